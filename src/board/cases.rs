//! Plain cases, for a comparison that you write yourself, and the costly cases of a fuzz target.
//!
//! Shallow, deep and tied targets are all common.

use super::properties::generate;
use super::{Board, MoveSet};
use crate::harness::source::Source;
#[cfg(feature = "arbitrary")]
use crate::harness::source::arbitrary_by;

/// The puzzle as the judges set it: the standard moves, from the solved board.
///
/// Under the `arbitrary` feature it implements `Arbitrary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board to reach.
    pub target: Board,
}

/// Any start and any move set. Some targets are unreachable.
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

fn standard_variation(source: &mut Source) -> Variation {
    let moves = MoveSet::standard();
    let target = generate::target(source, Board::SOLVED, &moves);
    Variation { start: Board::SOLVED, target, moves }
}

fn variation(source: &mut Source) -> Variation {
    let (start, moves) = generate::game(source);
    Variation { start, target: generate::target(source, start, &moves), moves }
}

/// A strategy for a [`Case`]. It shrinks towards shallow boards.
#[cfg(feature = "proptest")]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = Case> {
    let variations = crate::harness::strategy::Generated::by(standard_variation);
    proptest::strategy::Strategy::prop_map(variations, |it| Case { target: it.target })
}

/// A strategy for a [`Variation`]. It shrinks towards the solved board and few moves.
#[cfg(feature = "proptest")]
pub fn variations() -> impl proptest::strategy::Strategy<Value = Variation> {
    crate::harness::strategy::Generated::by(variation)
}

/// There are few forms, because `proptest!` allows only four steps of shrinking for each case that it runs.
#[cfg(feature = "proptest")]
impl crate::harness::shrink::Shrink for Variation {
    fn simpler(&self) -> crate::harness::shrink::Forms<Variation> {
        use super::reference;
        use crate::harness::shrink::{nearer, shorter};

        let Variation { start, target, moves } = self;
        let mut forms = Vec::new();
        if *start != Board::SOLVED {
            let target = target.seen_from(*start);
            forms.push(Variation { start: Board::SOLVED, target, ..self.clone() });
        }
        if !moves.is_standard() {
            let fewer = shorter(moves.images()).into_iter().flat_map(MoveSet::new);
            for moves in [MoveSet::standard()].into_iter().chain(fewer) {
                forms.push(Variation { moves, ..self.clone() });
            }
        }
        // A beginning or an end of the target's word leads to a nearer board.
        let word = reference::Search::new(*start, moves).word(*target).unwrap_or_default();
        for length in nearer(word.len() as i64, 0).into_iter().map(|length| length as usize) {
            for part in [&word[..length], &word[word.len() - length..]] {
                let target = reference::replay(*start, part, moves).expect("its letters are moves");
                forms.push(Variation { target, ..self.clone() });
            }
        }
        forms.dedup();
        Box::new(forms.into_iter())
    }
}

#[cfg(feature = "arbitrary")]
arbitrary_by!(Case, |source: &mut Source| Case { target: standard_variation(source).target });

#[cfg(feature = "arbitrary")]
arbitrary_by!(Variation, variation);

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
arbitrary_by!(Replay, |source: &mut Source| {
    let moves = generate::move_set(source);
    let word = generate::claimed_word(source, &moves);
    Replay { start: generate::shuffled(source, 8), word, moves }
});

/// A case in which every board is compared.
///
/// It takes a hundred times as long as an arbitrary `Trial`, so it suits a fuzz target of its own.
#[cfg(feature = "arbitrary")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costly {
    /// Its `survey` is the whole table.
    pub trial: super::properties::Trial,
}

#[cfg(feature = "arbitrary")]
arbitrary_by!(Costly, |source: &mut Source| {
    source.go_on_at_random();
    let (start, moves) = generate::game(source);
    Costly { trial: super::properties::Trial::new(start, moves) }
});
