//! One run of a solver, and whatever can make one.

use std::time::Duration;

use super::Verdict;
use crate::Clause;
use crate::messages::Message;

/// How the engine sees a solver. The command's programs are runners of plain text.
#[doc(hidden)]
pub trait Runner<Input: ?Sized>: Sync {
    /// One run, with all that can be seen of it.
    fn run(&self, input: &Input) -> Result<Run, Aborted>;

    /// One run that is given up after `time`, which is less than the limit, if the runner can do that.
    fn run_within(&self, input: &Input, _time: Duration) -> Result<Run, Aborted> {
        self.run(input)
    }

    /// What a memory checker objects to when the solver runs on `input`, if there is such a checker.
    fn memory_error(&self, _input: &Input) -> Option<String> {
        None
    }
}

/// An audit that ended without a verdict. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Aborted(Message);

impl Aborted {
    #[doc(hidden)]
    pub fn new(why: impl Into<Message>) -> Aborted {
        Aborted(why.into())
    }
}

/// All that can be seen of one run.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The answer, or of a run that did not end normally the beginning of what it printed.
    pub output: Vec<u8>,
    /// How many whole lines it printed, if it did not end normally.
    pub lines: usize,
    /// What it or its runtime complained of.
    pub stderr: String,
    /// How it ended, if not normally.
    pub ending: Option<(Ending, Message)>,
    pub time: Duration,
    /// The most bytes in use, or 0 if that is not known.
    pub memory: u64,
}

/// Runs are alike if they end alike. Their cost and their complaints vary by chance.
impl PartialEq for Run {
    fn eq(&self, other: &Run) -> bool {
        self.ending == other.ending
    }
}

impl Eq for Run {}

impl Run {
    pub(crate) fn ended(ending: Ending, how: String) -> Run {
        Run { ending: Some((ending, Message::from(&how))), stderr: how, ..Run::default() }
    }
}

/// How a run ended, if not normally.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Crash,
    /// A crash on memory that is not its own, which may be the end of its stack.
    InvalidAccess,
    Undefined,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Ending {
    pub(super) fn judged(self) -> (Verdict, Clause) {
        match self {
            Ending::Crash | Ending::InvalidAccess => (Verdict::Crash, Clause::ENDS_NORMALLY),
            Ending::Undefined => (Verdict::Crash, Clause::WELL_DEFINED),
            Ending::TimeLimit => (Verdict::TimeLimit, Clause::TIME),
            Ending::MemoryLimit => (Verdict::MemoryLimit, Clause::MEMORY),
            Ending::OutputLimit => (Verdict::OutputLimit, Clause::OUTPUT_SIZE),
        }
    }
}
