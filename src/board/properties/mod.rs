//! Three properties that compare any [`Implementation`] of the magic board with the reference:
//! [`distances`], [`move_validity`] and [`lexicographic_minimality`].
//!
//! Each runs the [`Comparison`] of one [`Trial`]. A pass is evidence about
//! that case, not a proof; [`verify`](crate::verify) gives the proof.
//!
//! ```
//! use fewest::board::{Board, MoveSet, properties, properties::Trial, fast};
//!
//! let mut trial = Trial::new(Board::SOLVED, MoveSet::standard());
//! trial.targets.push("26845731".parse()?);
//! properties::distances::<fast::Search>(&trial)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "proptest")]
mod assert;
mod comparison;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub(super) mod generate;
mod moves;
#[cfg(feature = "proptest")]
mod shrink;
mod trial;

#[cfg(feature = "proptest")]
pub use assert::{assert_all, assert_all_with, assert_each};
pub use comparison::Comparison;
pub use trial::Trial;

use super::Implementation;
use crate::Violation;

/// [`Comparison::distances`] for one case.
pub fn distances<I: Implementation>(trial: &Trial) -> Result<(), Violation> {
    trial.comparison::<I>().distances().map(drop)
}

/// [`Comparison::move_validity`] for one case.
pub fn move_validity<I: Implementation>(trial: &Trial) -> Result<(), Violation> {
    trial.comparison::<I>().move_validity().map(drop)
}

/// [`Comparison::lexicographic_minimality`] for one case.
pub fn lexicographic_minimality<I: Implementation>(trial: &Trial) -> Result<(), Violation> {
    trial.comparison::<I>().lexicographic_minimality().map(drop)
}
