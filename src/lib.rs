//! The executable specification of two shortest-path puzzles: the [digit game](digits) (Luogu
//! P1132) and the [magic board](board) (AcWing 1107, USACO "Magic Squares").
//!
//! Each puzzle has a plain reference, a fast solver, and certifiers that do no search. The rules
//! are the numbered [clauses](Clause) of `spec.md`.
//!
//! | To | Use |
//! |---|---|
//! | test your own solver in one line | [`audit::assert_board`], [`audit::assert_digits`] |
//! | get distances, paths and words | [`digits`], [`board`] |
//! | read a judge's input | [`judge`] |
//! | answer it, or judge an answer | [`oracle`] |
//! | certify the fast solvers | [`verify`] |
//!
//! The library never prints, exits or starts a process.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | the `fewest` command, and nothing to the library |
//! | `proptest` | strategies in `digits::cases` and `board::cases` |
//! | `arbitrary` | `Arbitrary` for the cases there |

pub mod audit;
pub mod board;
mod clause;
pub mod digits;
mod error;
pub mod judge;
pub mod oracle;
#[cfg(feature = "self-check")]
#[doc(hidden)]
pub mod self_check;
mod text;
pub mod verify;
mod work;

pub use clause::{Clause, Violation};
pub use error::{ParseError, TooLarge};
pub use text::printable;
pub use work::{Progress, Shard};

// The command words its messages with these too. They are not a supported interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use text::{counted, grouped};

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
