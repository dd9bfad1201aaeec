//! The digit game's fast solver, with a bug planted in it.

use std::marker::PhantomData;

use fewest::TooLarge;
use fewest::digits::{Implementation, Move, Number, Table, fast, properties};

/// Each hook gets the right answer and may spoil it. By default none does.
pub trait Bug {
    const LONGEST: usize = 6;

    fn distance(_start: Number, _target: Number, right: Option<usize>) -> Option<usize> {
        right
    }

    /// An empty path stands for none.
    fn path(_path: &mut Vec<Number>) {}

    fn moves(_number: Number, _moves: &mut Vec<(Move, Number)>) {}

    fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
        fast::replay(path)
    }

    fn table_entry(_start: Number, _target: Number, right: Option<usize>) -> Option<usize> {
        right
    }
}

pub struct WithBug<B>(fast::Search, Number, PhantomData<B>);

impl<B: Bug> Implementation for WithBug<B> {
    const MAX_START_LENGTH: usize = B::LONGEST;

    fn new(start: Number) -> Result<Self, TooLarge> {
        assert!(start.length() <= B::LONGEST, "the harness asked about {start}");
        Ok(WithBug(fast::Search::new(start)?, start, PhantomData))
    }

    fn distance(&mut self, target: Number) -> Option<usize> {
        B::distance(self.1, target, self.0.distance(target))
    }

    fn path(&mut self, target: Number) -> Option<Vec<Number>> {
        let mut path = self.0.path(target)?;
        B::path(&mut path);
        (!path.is_empty()).then_some(path)
    }

    /// In another order than the reference's, which is no bug.
    fn moves(number: Number, start: Number) -> Vec<(Move, Number)> {
        let mut moves = fast::moves(number, start);
        moves.reverse();
        B::moves(number, &mut moves);
        moves
    }

    fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
        B::replay(path)
    }

    fn table(&mut self, length: usize) -> Table {
        let entry = |target| B::table_entry(self.1, target, self.distance(target));
        Number::up_to(length).map(entry).collect()
    }
}

/// Makes the last number but one the greatest that will do.
pub fn take_the_greatest_detour(path: &mut [Number]) {
    let start = path[0];
    let [.., before, middle, end] = path else { return };
    let results = |number| fast::moves(number, start).into_iter().map(|(_, result)| result);
    let will_do = |&other: &Number| results(other).any(|n| n == *end);
    *middle = results(*before).filter(will_do).max().unwrap();
}

#[cfg(test)]
pub fn assert_each<I: Implementation>(
    properties: &[fewest::harness::Property],
    config: proptest::test_runner::Config,
) {
    properties::assert_each::<I>(properties, I::MAX_START_LENGTH, Some(config));
}

/// What the fuzz target `digit_long_starts` asserts.
#[cfg(not(test))]
pub fn costly_cases<I: Implementation>(
    case: fewest::digits::cases::Costly,
) -> Result<(), fewest::Violation> {
    use fewest::digits::cases::Costly;
    match case {
        Costly::Distances(trial) => properties::distances::<I>(&trial),
        Costly::Paths(trial) => properties::lexicographic_minimality::<I>(&trial),
        Costly::WholeSearch(start) => properties::whole_search::<I>(start),
    }
}

/// What the fuzz target `digit_replay` asserts.
#[cfg(not(test))]
pub fn replays<I: Implementation>(
    case: fewest::digits::cases::Replay,
) -> Result<(), fewest::Violation> {
    use fewest::digits::reference;
    assert_eq!(I::replay(&case.path), reference::replay(&case.path), "the solver breaks D6");
    for number in [case.path[0], case.path[case.path.len() - 1]] {
        let mut moves = I::moves(number, case.path[0]);
        moves.sort();
        assert_eq!(moves, reference::moves(number, case.path[0]), "the solver breaks D2 to D5");
    }
    Ok(())
}
