//! The audit of a solver against any problem: try test cases, then shrink and explain the first failure.
//!
//! The engine sees a problem only through [`Specification`], and a solver only through a
//! [`Runner`](super::Runner).

mod any_problem;
mod exchange;
mod search;
mod session;
mod settings;
mod shrink;
mod statement;

use std::hash::Hash;

pub use any_problem::{AnyProblem, ExportedTest};
pub(super) use exchange::Exchange;
pub(super) use search::audit;
pub(super) use session::{Session, fingerprint};
pub use settings::{Scoring, Settings};
pub use statement::Statement;

use super::report::Coverage;
use super::{Aborted, Counterexample, TestInput, Verdict};
use crate::Shard;
use crate::harness::shrink::Forms;
use crate::judge::InputError;
use crate::messages::Message;

/// All that an audit needs to know of a problem.
pub(crate) trait Specification: Sync + Sized {
    /// A test case. It may be only a recipe for its input, so that a plan of thousands is small.
    type Case: Hash + Send;
    type Input: TestInput + Clone + 'static;
    /// What is remembered of every run.
    type Record: Send;

    fn statement(&self) -> Statement;

    fn input(&self, case: &Self::Case) -> Self::Input;

    fn case(&self, input: Self::Input) -> Self::Case;

    /// Reads an input as people really save it.
    fn read(&self, bytes: &[u8]) -> Result<Self::Input, InputError>;

    /// Checks that an input has exactly the judge's layout, and keeps all the statement's promises.
    fn validate(&self, bytes: &[u8]) -> Result<(), InputError>;

    /// The sample, or else a small input. It is the first of the tests.
    fn sample(&self) -> Self::Case;

    /// The exported tests, each with its purpose.
    fn tests(&self) -> Vec<(Message, Self::Case)>;

    /// The other fixed cases, which run whatever the budget is.
    fn smallest_cases(&self) -> Vec<Self::Case>;

    /// The next cases to run while the budget lasts, after the `runs` so far. They are asked for until
    /// none is new.
    fn generated_cases(&self, seed: u64, shard: Shard, runs: &[Self::Record]) -> Forms<Self::Case>;

    /// Cases that the judge probably never sets. Unless the audit is strict, they can only give a warning.
    fn optional_cases(&self) -> Vec<Self::Case> {
        Vec::new()
    }

    fn is_optional(&self, _input: &Self::Input) -> bool {
        false
    }

    /// The simpler forms of a failing case, the boldest first.
    fn simpler(&self, failure: &Exchange<Self::Input>) -> Forms<Self::Case>;

    /// Whether a simpler form with the verdict `found` takes the place of a failure with the verdict `own`.
    fn is_the_same_failure(&self, found: Verdict, own: Verdict) -> bool {
        found == own
    }

    /// Whether a simpler form is also the better one to show. It may be a detour, such as a batch.
    fn reads_better(&self, _simpler: &Self::Input, _than: &Self::Input) -> bool {
        true
    }

    fn record(&self, case: Self::Case, exchange: &Exchange<Self::Input>) -> Self::Record;

    /// How much the `runs` have shown to be right.
    fn coverage(&self, shard: Shard, runs: &[Self::Record]) -> Coverage;

    /// The smallest form of `failure`, with whatever can be found out about it before the session's deadline.
    fn explain(
        &self,
        session: &mut Session<Self>,
        failure: Exchange<Self::Input>,
    ) -> Result<Explained<Self::Input>, Aborted>;
}

/// A failure that has been shrunk, and its report.
pub(crate) struct Explained<Input> {
    pub(crate) smallest: Exchange<Input>,
    pub(crate) counterexample: Counterexample,
}
