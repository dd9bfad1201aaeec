//! Checks an implementation against the reference's rules on every input of a finite domain.
//!
//! [`digits`], [`start`] and [`board`] certify the fast solvers, and each has a form that takes any
//! implementation. With the feature `audit`, the certified answers are then compared with what `fewest solve` prints.
//!
//! ```
//! let summary = fewest::verify::start("12345".parse()?, &Default::default())?;
//! assert_eq!(summary.reachable_pairs, 1999);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The functions of these modules are generic or `#[inline]`, so that only a crate which proves compiles them. They
// would be a seventh of the core's build.
mod boards;
#[cfg(feature = "audit")]
mod printed;
mod starts;
mod tally;

pub use boards::{BoardSummary, board, board_of};
#[cfg(all(feature = "audit", feature = "self-check"))]
#[doc(hidden)]
pub use printed::{distances as printed_distances, words as printed_words};
pub use starts::{digits, digits_of, start, start_of};
pub use tally::DigitsSummary;

use std::fmt;

use crate::{TooLarge, Violation};

/// Why a verification did not succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The implementation is wrong. This is the smallest case that was found.
    Disagreement(Violation),
    /// The job could not be done.
    TooLarge(TooLarge),
}

impl From<Violation> for Error {
    fn from(violation: Violation) -> Error {
        Error::Disagreement(violation)
    }
}

impl From<TooLarge> for Error {
    fn from(refusal: TooLarge) -> Error {
        Error::TooLarge(refusal)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Disagreement(violation) => write!(f, "the solver {violation}"),
            Error::TooLarge(refusal) => refusal.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
