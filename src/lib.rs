//! The executable specification of two shortest-path puzzles.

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
