//! Three properties that compare any [`Implementation`] of the digit game with the reference:
//! [`distances`], [`move_validity`] and [`lexicographic_minimality`].
//!
//! Each runs the [`Comparison`] of one [`Trial`]. A pass is evidence about
//! that case, not a proof; [`verify`](crate::verify) gives the proof. [`whole_search`] checks a long start
//! at depths that the reference cannot reach.
//!
//! ```
//! use fewest::digits::{properties, properties::Trial, fast};
//!
//! let mut trial = Trial::new("143".parse()?);
//! trial.targets.push("32".parse()?);
//! properties::distances::<fast::Search>(&trial)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "proptest")]
mod assert;
mod comparison;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub(super) mod generate;
pub(crate) mod moves;
#[cfg(feature = "proptest")]
mod shrink;
mod trial;
mod walk;
mod whole_search;

#[cfg(feature = "proptest")]
pub use assert::{assert_all, assert_all_with, assert_each};
pub use comparison::Comparison;
pub use trial::Trial;
pub use whole_search::whole_search;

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
