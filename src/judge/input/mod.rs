//! Inputs: what they ask, and one file for each way of laying that out.

mod capped_rows;
pub(crate) mod clean_lines;
mod clockwise;
mod pairs;
mod scanner;
mod start_and_targets;
mod strict;
mod targets;

use std::fmt;

pub(super) use capped_rows::CappedRows;
pub(super) use clockwise::Clockwise;
pub(super) use pairs::Pairs;
pub(crate) use scanner::Scanner;
pub(crate) use start_and_targets::JUDGE_QUERIES;
pub(super) use start_and_targets::StartAndTargets;
pub(crate) use strict::Strict;
pub(crate) use targets::Targets;

use super::MAX_BYTES;
use crate::board::Board;
use crate::digits::{Number, Target};
use crate::messages::{Message, say};

/// The name of a part of a text, which costs nothing until something is wrong with that part.
pub(crate) type Part = fn() -> Message;

/// One way of laying queries out as text.
pub(crate) trait InputLayout: Sync {
    /// Reads forgivingly.
    fn read(&self, scanner: &mut Scanner) -> Result<Queries, InputError>;

    /// Reads exactly, and checks the judge's bounds.
    fn validate(&self, strict: &mut Strict) -> Result<(), InputError>;

    /// Writes the exact form.
    fn write(&self, queries: &Queries, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// A board on one line of a message, with its cells as the input has them.
    fn board(&self, board: Board) -> String {
        format!("{board:#}")
    }

    /// What a generated input may ask.
    fn shape(&self) -> QueryShape;
}

/// What a layout can ask, and how much of it fewest puts into one run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QueryShape {
    /// A start and a batch of targets.
    Distances,
    /// One board, from the problem's start.
    OneBoard,
    /// This many boards, each from its own start.
    FromAnyStart(usize),
    /// Boards, each with a cap on the moves.
    WithinCaps { cases: usize, greatest_cap: u32 },
}

/// What an input asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Queries {
    Digits { start: Number, targets: Targets },
    Boards(Vec<BoardQuery>),
}

/// Whether a target has more than five digits, which the judge's data probably never does.
pub(crate) fn is_long(target: Target) -> bool {
    target.value() > 99_999
}

/// One case of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardQuery {
    pub(crate) start: Board,
    pub(crate) target: Board,
    /// The most moves allowed.
    pub(crate) cap: Option<u32>,
}

impl BoardQuery {
    pub(crate) fn to(target: Board) -> BoardQuery {
        BoardQuery { start: Board::SOLVED, target, cap: None }
    }

    /// The target as seen from the start. Its word from the solved board is this query's.
    pub(crate) fn board(&self) -> Board {
        self.target.seen_from(self.start)
    }

    pub(crate) fn allows(&self, moves: usize) -> bool {
        self.cap.is_none_or(|cap| moves <= cap as usize)
    }
}

impl Queries {
    pub(crate) fn digits(start: Number, targets: impl IntoIterator<Item = Target>) -> Queries {
        Queries::Digits { start, targets: targets.into_iter().collect() }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Queries::Digits { targets, .. } => targets.len(),
            Queries::Boards(cases) => cases.len(),
        }
    }

    /// Those that `keep` picks by index.
    pub(crate) fn only(&self, keep: impl Fn(usize) -> bool) -> Queries {
        let kept = (0..self.len()).filter(|&index| keep(index));
        match self {
            Queries::Digits { start, targets } => {
                let all = targets.to_vec();
                Queries::digits(*start, kept.map(|index| all[index]))
            }
            Queries::Boards(cases) => Queries::Boards(kept.map(|index| cases[index]).collect()),
        }
    }

    /// The board cases, of which the digit game has none.
    pub(crate) fn boards(&self) -> &[BoardQuery] {
        match self {
            Queries::Digits { .. } => &[],
            Queries::Boards(cases) => cases,
        }
    }
}

/// Where and why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct InputError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1.
    pub column: usize,
    cause: Message,
}

impl InputError {
    /// What is wrong there.
    pub fn cause(&self) -> String {
        self.cause.to_string()
    }

    pub(crate) fn message(&self) -> Message {
        say!("at-place", line = self.line, column = self.column, cause = &self.cause)
    }

    /// An error that is about a whole line.
    pub(crate) fn on_line(line: usize, cause: Message) -> InputError {
        InputError { line, column: 1, cause }
    }

    /// The error at byte `offset` of `text`.
    #[cold]
    pub(crate) fn at(text: &[u8], offset: usize, cause: Message) -> InputError {
        let (line, column) = line_and_column(text, offset);
        InputError { line, column, cause }
    }
}

pub(crate) fn within_size(bytes: &[u8]) -> Result<(), InputError> {
    if bytes.len() > MAX_BYTES {
        return Err(InputError::at(bytes, MAX_BYTES, say!("input-too-large")));
    }
    Ok(())
}

/// Where byte `offset` of `text` stands. Lines end with LF, CRLF or CR.
fn line_and_column(text: &[u8], offset: usize) -> (usize, usize) {
    let ends_line = |&at: &usize| match text[at] {
        b'\r' => text.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    let (line, begin) = (0..offset).filter(ends_line).fold((1, 0), |(n, _), at| (n + 1, at + 1));
    (line, offset - begin + 1)
}
