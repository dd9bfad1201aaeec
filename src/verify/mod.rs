//! Holds the fast solvers to the reference's rules on every input of a finite domain.
//!
//! Each function asks a fast solver exactly as `fewest solve` does, and has the answers certified.
//!
//! ```
//! let summary = fewest::verify::start("12345".parse()?, &Default::default())?;
//! assert_eq!(summary.reachable_pairs, 1999);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod starts;
mod tally;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use boards::{BoardSummary, board};
pub use starts::{digits, start};
pub use tally::DigitsSummary;

use crate::{Clause, TooLarge, Violation};

/// Why a verification did not succeed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A fast solver is wrong. This is the smallest case that was found.
    #[error("the fast solver {0}")]
    Disagreement(#[from] Violation),
    /// The job could not be done.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// Runs `check`, and reports a panic of the solver as a violation on `input`.
fn guarded<T>(input: impl ToString, check: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|_| {
        let breach = (Clause::ENDS_NORMALLY, "the solver panicked".to_owned());
        Err(Violation::new(breach, input, "an answer", "a panic").into())
    })
}
