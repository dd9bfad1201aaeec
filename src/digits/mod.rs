//! The digit game (Luogu P1132): clauses D1 to D11 of `spec.md`.
//!
//! [`reference`](mod@reference) is the rules on strings, and [`fast`] is the clever solver. Both are
//! an [`Implementation`], and they share only the value types. Three [`properties`] compare the fast
//! solver, or your own, with the reference. [`certify`] judges a claim without searching.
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
#[cfg(feature = "self-check")]
#[doc(hidden)]
pub mod cross_checks;
pub mod fast;
pub(crate) mod game;
mod implementation;
mod number;
mod obstacle;
pub mod properties;
pub mod reference;
#[cfg(any(feature = "proptest", feature = "audit"))]
pub(crate) mod simpler;
mod table;

pub use implementation::Implementation;
pub use number::{Move, Number, Target};
pub use obstacle::Obstacle;
pub use table::Table;

/// The most digits in a start that the judge sets.
pub(crate) const JUDGE_LENGTH: usize = 5;
