//! The generators give each hard kind of case its share. `docs/testing.md` states the shares.

use arbitrary::{Arbitrary, Unstructured};
use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Move, Number};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::support::drawn;

#[track_caller]
fn assert_share<T>(kind: &str, percent: usize, cases: &[T], is_of_kind: impl Fn(&T) -> bool) {
    let share = 100 * cases.iter().filter(|case| is_of_kind(case)).count() / cases.len();
    assert!(share >= percent, "{kind}: {share}% of the cases, and at least {percent}% are due");
}

/// What a fuzzer's first, random inputs become.
fn from_random_bytes<T: for<'a> Arbitrary<'a>>(count: usize) -> Vec<T> {
    let inputs = drawn(vec(any::<u8>(), 200), count);
    inputs.iter().map(|bytes| T::arbitrary(&mut Unstructured::new(bytes)).unwrap()).collect()
}

#[test]
fn digit_cases() {
    for cases in [drawn(digits::cases::strategy(), 150), from_random_bytes(150)] {
        let mut paths: Vec<Option<Vec<Number>>> = Vec::new();
        let mut tied = Vec::new();
        for case in cases {
            let mut search = digits::fast::Search::new(case.start).unwrap();
            for target in case.targets {
                let path = search.path(target);
                // A second way into any number of the path is a second shortest path.
                let mut has_rival = |pair: &[Number]| {
                    let swapped = digits::fast::moves(pair[1], case.start).into_iter();
                    let mut origins =
                        swapped.filter(|m| matches!(m.0, Move::Swap { .. })).map(|m| m.1);
                    origins.any(|origin| {
                        origin != pair[0] && search.distance(origin) == search.distance(pair[0])
                    })
                };
                tied.push(path.as_ref().is_some_and(|path| path.windows(2).any(&mut has_rival)));
                paths.push(path);
            }
        }
        let inserts =
            |path: &Vec<Number>| path.windows(2).any(|pair| pair[0].length() < pair[1].length());
        assert_share("unreachable", 15, &paths, Option::is_none);
        assert_share("six moves or more", 20, &paths, |path| {
            path.as_ref().is_some_and(|p| p.len() > 6)
        });
        assert_share("inserting", 35, &paths, |path| path.as_ref().is_some_and(inserts));
        assert_share("tied", 20, &tied, |&tied| tied);
    }
}

#[test]
fn standard_boards() {
    let search = board::fast::Search::new(Board::SOLVED, &MoveSet::standard());
    for cases in [drawn(board::cases::strategy(), 400), from_random_bytes(400)] {
        assert_share("15 moves or more", 45, &cases, |case| {
            search.distance(case.target) >= Some(15)
        });
        assert_share("6 moves or fewer", 10, &cases, |case| {
            search.distance(case.target) <= Some(6)
        });
        assert_share("tied", 50, &cases, |case| search.count_shortest(case.target) > 1);
    }
}

#[test]
fn board_variations() {
    for cases in [drawn(board::cases::variations(), 200), from_random_bytes(200)] {
        let facts = |case: &board::cases::Variation| {
            let search = board::fast::Search::new(case.start, &case.moves);
            (search.distance(case.target), search.count_shortest(case.target))
        };
        let facts: Vec<_> = cases.iter().map(facts).collect();
        assert_share("unreachable", 20, &facts, |(distance, _)| distance.is_none());
        assert_share("six moves or more", 15, &facts, |&(distance, _)| distance >= Some(6));
        assert_share("tied", 10, &facts, |&(_, words)| words > 1);
    }
}
