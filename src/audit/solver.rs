//! The one trait through which an audit sees a solver.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::judge::Input;

/// Anything that answers an edition's input: a closure, a catalogued fault, a child process.
///
/// Every `Fn(&str) -> String` is one, from the judge's input text to its output text.
pub trait Solver: Sync {
    /// The output for `input`, which displays in the judge's layout. A panic counts as a crash.
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure>;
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

/// An audit that ended without a verdict. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Aborted(pub(super) String);

thread_local! {
    static IN_SOLVER: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `solver`, and turns a panic into a crash.
///
/// Shrinking repeats a panic hundreds of times, so a hook keeps those quiet and saves the place for
/// the report. Every other panic goes on to the hook that was there before.
pub(super) fn run_caught(solver: &dyn Solver, input: &Input) -> Result<Vec<u8>, Failure> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| match IN_SOLVER.get() {
            true => LAST_PANIC.set(Some(info.to_string().replacen(":\n", ": ", 1))),
            false => earlier(info),
        }));
    });
    let was_in_solver = IN_SOLVER.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| solver.run(input)));
    IN_SOLVER.set(was_in_solver);
    outcome.unwrap_or_else(|_| Err(Failure::Crash(LAST_PANIC.take().unwrap_or("panicked".into()))))
}
