//! The mistakes that a finding can name as a cause.

use crate::audit::catalogue::board_model::Mistake as BoardMistake;
use crate::judge::output::Answer;

/// A mistake that has stood the test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Board(BoardMistake),
    Digits(DigitsMistake),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DigitsMistake {
    /// The one of the wrong rules at this place in their list.
    Rule(usize),
    Depth(u8),
    CountOff(i64),
    /// Each move adds this much to the distance.
    CountScaled(i64),
    /// What it gives in the place of -1.
    Unreachable(Answer),
    UnreachableSkipped,
    AnswersLate,
    AnswersEarly,
    LastUnanswered,
}
