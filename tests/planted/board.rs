//! The board's fast solver, with a bug planted in it.

use std::marker::PhantomData;

use fewest::board::{Board, Implementation, MoveSet, fast};

/// Each hook gets what is right and may spoil it. By default none does.
pub trait Bug {
    fn moves_searched(set: &MoveSet) -> MoveSet {
        set.clone()
    }

    fn distance(_start: Board, _target: Board, right: Option<usize>) -> Option<usize> {
        right
    }

    fn has_word(_start: Board, _target: Board, _word: &str) -> bool {
        true
    }

    fn word(_set: &MoveSet, _word: &mut String) {}

    fn moves(_moves: &mut [(char, Board)]) {}

    fn word_replayed(word: &str) -> String {
        word.to_owned()
    }
}

pub struct WithBug<B>(fast::Search, MoveSet, Board, PhantomData<B>);

impl<B: Bug> Implementation for WithBug<B> {
    fn new(start: Board, set: &MoveSet) -> Self {
        WithBug(fast::Search::new(start, &B::moves_searched(set)), set.clone(), start, PhantomData)
    }

    fn distance(&self, target: Board) -> Option<usize> {
        B::distance(self.2, target, self.0.distance(target))
    }

    fn word(&self, target: Board) -> Option<String> {
        let mut word = self.0.word(target).filter(|word| B::has_word(self.2, target, word))?;
        B::word(&self.1, &mut word);
        Some(word)
    }

    /// In another order than the reference's, which is no bug.
    fn moves(board: Board, set: &MoveSet) -> Vec<(char, Board)> {
        let mut moves = fast::moves(board, set);
        B::moves(&mut moves);
        moves.reverse();
        moves
    }

    fn replay(start: Board, word: &str, set: &MoveSet) -> Result<Board, char> {
        fast::replay(start, &B::word_replayed(word), set)
    }
}

#[cfg(test)]
pub fn assert_each<I: Implementation>(
    properties: &[fewest::harness::Property],
    config: proptest::test_runner::Config,
) {
    fewest::board::properties::assert_each::<I>(properties, Some(config));
}

/// What the fuzz target `board_tables` asserts.
#[cfg(not(test))]
pub fn costly_cases<I: Implementation>(
    case: fewest::board::cases::Costly,
) -> Result<(), fewest::Violation> {
    fewest::board::properties::lexicographic_minimality::<I>(&case.trial)
}

/// What the fuzz target `board_replay` asserts.
#[cfg(not(test))]
pub fn replays<I: Implementation>(
    case: fewest::board::cases::Replay,
) -> Result<(), fewest::Violation> {
    let expected = fewest::board::reference::replay(case.start, &case.word, &case.moves);
    assert_eq!(I::replay(case.start, &case.word, &case.moves), expected, "the solver breaks B4");
    Ok(())
}
