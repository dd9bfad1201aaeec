//! The parts of a solver, in which a finding places a mistake.

use std::fmt;

use crate::messages::{Message, say};

/// A part of a solver. It displays as its permanent name in JSON, such as `move-C` or `tie-break`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// It misreads or misunderstands the input.
    Input,
    /// It has this move of the board wrong, or lacks it.
    Move(char),
    /// It has the digit game's swap wrong, or lacks it.
    Swap,
    /// It has the deletion wrong, or lacks it.
    Delete,
    /// It has the insertion or the length cap wrong, or lacks it.
    Insert,
    /// It has the moves right, but loses states or is not shortest.
    Search,
    /// It gives a valid shortest word that is not the first.
    TieBreak,
    /// It has the length right, and traces or prints the letters wrongly.
    Word,
    /// It has the count, the layout or a special case wrong, or prints something extra.
    Output,
    /// It is right on one query, and wrong in a batch.
    Queries,
    /// It is too slow or too large.
    Cost,
    /// It leaves an array, or reads an unset value.
    MemoryError,
    /// What was observed does not place the mistake.
    Unknown,
}

impl Part {
    fn names(self) -> (&'static str, Message) {
        match self {
            Part::Input => ("input", say!("the-reading")),
            Part::Move(letter) => ("move", say!("the-move", letter)),
            Part::Swap => ("swap", say!("the-swap")),
            Part::Delete => ("delete", say!("the-deletion")),
            Part::Insert => ("insert", say!("the-insertion")),
            Part::Search => ("search", say!("the-search")),
            Part::TieBreak => ("tie-break", say!("the-tie-break")),
            Part::Word => ("word", say!("the-word")),
            Part::Output => ("output", say!("the-output")),
            Part::Queries => ("queries", say!("the-queries")),
            Part::Cost => ("cost", say!("the-cost")),
            Part::MemoryError => ("memory-error", say!("the-memory")),
            Part::Unknown => ("unknown", say!("no-part")),
        }
    }
}

/// The part in a sentence.
impl From<Part> for Message {
    fn from(part: Part) -> Message {
        part.names().1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Part::Move(letter) => write!(f, "move-{letter}"),
            _ => f.write_str(self.names().0),
        }
    }
}
