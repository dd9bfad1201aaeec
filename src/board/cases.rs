//! Plain cases, for a comparison that you write yourself.
//!
//! Each is a part of a [`Trial`], so shallow, deep and tied targets are all common.

use super::properties::{Trial, draw};
use super::{Board, MoveSet};
use crate::harness::source::Source;

/// The puzzle as the judges set it: the standard moves, from the solved board.
///
/// Under the `arbitrary` feature it implements `Arbitrary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board to reach.
    pub target: Board,
}

/// Any start and any move set. Some targets are out of reach.
///
/// Under the `arbitrary` feature it implements `Arbitrary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The board to begin with.
    pub start: Board,
    /// The board to reach.
    pub target: Board,
    /// The moves.
    pub moves: MoveSet,
}

/// A trial of the standard puzzle, which asks about one target and nothing else.
fn standard_trial(source: &mut Source) -> Trial {
    let target = draw::target(source, Board::SOLVED, &MoveSet::standard());
    Trial { targets: vec![target], ..Trial::new(Board::SOLVED, MoveSet::standard()) }
}

fn variation_of(Trial { start, moves, targets, .. }: Trial) -> Variation {
    Variation { start, target: targets.first().copied().unwrap_or(start), moves }
}

fn case_of(trial: Trial) -> Case {
    Case { target: variation_of(trial).target }
}

/// A strategy for a [`Case`]. It shrinks towards shallow boards.
#[cfg(feature = "proptest")]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = Case> {
    proptest::strategy::Strategy::prop_map(
        crate::harness::strategy::Drawn::by(standard_trial),
        case_of,
    )
}

/// A strategy for a [`Variation`]. It shrinks towards the solved board and few moves.
#[cfg(feature = "proptest")]
pub fn variations() -> impl proptest::strategy::Strategy<Value = Variation> {
    proptest::strategy::Strategy::prop_map(Trial::strategy(), variation_of)
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Case {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(case_of(standard_trial(&mut Source::reading(bytes)?)))
    }
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Variation {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.arbitrary().map(variation_of)
    }
}

/// A word to replay, legal or not. It needs no search, so a fuzzer tries thousands in a second.
#[cfg(feature = "arbitrary")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The board to begin with.
    pub start: Board,
    /// It may hold characters that are no moves.
    pub word: String,
    /// The moves.
    pub moves: MoveSet,
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Replay {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let (moves, word, start) = draw::replay(&mut Source::reading(bytes)?);
        Ok(Replay { start, word, moves })
    }
}
