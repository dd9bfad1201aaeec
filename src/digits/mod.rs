//! The digit game (Luogu P1132): clauses D1 to D11 of `spec.md`.
//!
//! [`reference`](mod@reference) and [`fast`] offer the same functions and share only the value
//! types. [`certify`] judges a claim without searching.
//!
//! ```
//! use fewest::digits::{Number, fast, reference};
//!
//! let (start, target): (Number, Number) = ("143".parse()?, "32".parse()?);
//! assert_eq!(fast::Search::new(start)?.distance(target), Some(4));
//! assert_eq!(fast::Search::new(start)?.path(target), reference::Search::new(start)?.path(target));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod cases;
pub mod certify;
pub mod fast;
mod number;
mod obstacle;
pub mod reference;

pub use number::{Move, Number, Target};
pub use obstacle::Obstacle;

/// The most digits in a start that the judge sets.
pub(crate) const JUDGE_LENGTH: usize = 5;
