//! Checks any solver against the specification, and finds its smallest failing input and the reason.
//!
//! In a test, [`assert_board`] or [`assert_digits`] is all it takes. [`Audit`] has the settings,
//! and gives the [`Report`] as data. `docs/library.md` has whole examples.
//!
//! ```
//! use fewest::audit::{self, Audit};
//!
//! // This solver knows no move at all.
//! let idle = audit::digits_fn(|start, targets| {
//!     targets.iter().map(|&target| (target == u64::from(start)).then_some(0)).collect()
//! });
//! let report = Audit::new(fewest::judge::Edition::named("digits")?).run(&idle)?;
//! assert_eq!(report.counterexample.unwrap().input, "11\n1\n1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod engine;
mod graphs;
mod puzzles;
mod report;
mod run;
mod solver;
mod test_input;
mod verdict;

pub use catalogue::{Fault, Finding, Part};
#[cfg(feature = "self-check")]
#[doc(hidden)]
pub use puzzles::cross_checks;
pub use puzzles::{Audit, Rating, TestCase, rate, test_set_for};
pub use puzzles::{assert_board, assert_digits, board_fn, digits_fn};
pub use report::{Counterexample, Report};
pub use run::Aborted;
pub use solver::{Failure, Solver};
pub use verdict::Verdict;
#[doc(hidden)]
pub use {
    engine::{AnyProblem, ExportedTest, Scoring, Settings, Statement},
    run::{Ending, Run, Runner},
    test_input::TestInput,
};
