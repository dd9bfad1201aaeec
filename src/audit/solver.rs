//! A solver of a judge's edition, as the library's users write it.

use std::time::Instant;

use super::{Aborted, Ending, Run, Runner};
use crate::judge::Input;

/// Anything that answers an edition's input: a closure, a catalogued fault, a child process.
///
/// Every `Fn(&str) -> String` is one, from the judge's input text to its output text.
pub trait Solver: Sync {
    /// The output for `input`, which displays in the judge's layout. A panic counts as a crash.
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure>;

    /// What a memory checker objects to when the solver runs on `input`, if it has such a checker.
    /// An audit asks this about a failing input that nothing else has explained.
    fn memory_error(&self, _input: &Input) -> Option<String> {
        None
    }
}

impl Runner<Input> for &dyn Solver {
    fn run(&self, input: &Input) -> Result<Run, Aborted> {
        let began = Instant::now();
        let run = match Solver::run(*self, input) {
            Ok(output) => Run { output, ..Run::default() },
            Err(Failure::Crash(how)) => Run::ended(Ending::Crash, how),
            Err(Failure::TimeLimit(how)) => Run::ended(Ending::TimeLimit, how),
            Err(Failure::MemoryLimit(how)) => Run::ended(Ending::MemoryLimit, how),
            Err(Failure::OutputLimit(how)) => Run::ended(Ending::OutputLimit, how),
            Err(Failure::Undefined(how)) => Run::ended(Ending::Undefined, how),
            Err(Failure::Aborted(why)) => return Err(Aborted::new(why)),
        };
        Ok(Run { time: began.elapsed(), ..run })
    }

    fn memory_error(&self, input: &Input) -> Option<String> {
        Solver::memory_error(*self, input)
    }
}

impl<F: Fn(&str) -> String + Sync> Solver for F {
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
        Ok(self(&input.to_string()).into_bytes())
    }
}

/// Why a run gave no output to judge. Each holds what happened, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It did not end normally (P3).
    Crash(String),
    /// It took too long (P4).
    TimeLimit(String),
    /// It used too much memory (P5).
    MemoryLimit(String),
    /// It wrote too much (P6).
    OutputLimit(String),
    /// It was caught in a memory error or undefined behaviour (P7).
    Undefined(String),
    /// The run could not be made, through no fault of the solver. This ends the audit.
    Aborted(String),
}
