//! The magic board (AcWing 1107, USACO "Magic Squares"): clauses B1 to B10 of `spec.md`.
//!
//! [`reference`](mod@reference) is the rules on strings, and [`fast`] is the clever solver. Both are
//! an [`Implementation`], and they share only the value types. Three [`properties`] compare the fast
//! solver, or your own, with the reference. [`certify`] judges a claim without searching.
//!
//! ```
//! use fewest::board::{Board, MoveSet, fast, reference};
//!
//! let (target, moves) = ("2 6 8 4 5 7 3 1".parse()?, MoveSet::standard());
//! let word = fast::Search::new(Board::SOLVED, &moves).word(target);
//! assert_eq!(word.as_deref(), Some("BCABCCB"));
//! assert_eq!(reference::replay(Board::SOLVED, "BCABCCB", &moves), Ok(target));
//! # Ok::<(), fewest::ParseError>(())
//! ```

#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod cases;
mod cells;
pub mod certify;
#[cfg(feature = "self-check")]
#[doc(hidden)]
pub mod cross_checks;
pub mod fast;
pub(crate) mod game;
mod implementation;
mod move_set;
pub mod properties;
pub mod reference;
#[cfg(any(feature = "proptest", feature = "audit"))]
pub(crate) mod simpler;

pub use cells::Board;
pub use implementation::Implementation;
pub use move_set::MoveSet;
