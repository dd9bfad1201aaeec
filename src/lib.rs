//! The executable specification of two shortest-path puzzles.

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
#[doc(hidden)]
#[cfg(feature = "cli")]
pub use text::{counted, grouped};
pub use work::{Progress, Shard};
