//! Errors that both puzzles share.

use crate::text::quote;

/// Text that is not a number, board, move set, edition or shard. It displays as the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

impl ParseError {
    /// An error that reads `"12x" is not a number: cause`.
    pub(crate) fn not_a(kind: &str, text: &str, cause: impl std::fmt::Display) -> Self {
        ParseError(format!("{} is not {kind}: {cause}", quote(text)))
    }
}

/// A job that is too large for the engine or for the machine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// The system refused the memory for a search.
    #[error("not enough memory: a search from a start of {length} digits needs {mebibytes} MiB")]
    Memory {
        /// Digits in the start.
        length: usize,
        /// What the whole search needs.
        mebibytes: usize,
    },
    /// The start is longer than this job takes.
    #[error("{job} takes starts of up to {limit} digits, and this one has {length}")]
    Start {
        /// What was asked for.
        job: &'static str,
        /// Digits in the start.
        length: usize,
        /// The most that the job takes.
        limit: usize,
    },
}
