//! The generators give each hard kind of case its share.

use arbitrary::{Arbitrary, Unstructured};
use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Move, Number};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, TestCaseError, TestError, TestRunner};

use crate::support::{cases as seeded, generated};

#[track_caller]
fn assert_share<T>(kind: &str, percent: usize, cases: &[T], is_of_kind: impl Fn(&T) -> bool) {
    let share = 100 * cases.iter().filter(|case| is_of_kind(case)).count() / cases.len();
    assert!(share >= percent, "{kind}: {share}% of the cases, and at least {percent}% are due");
}

/// What a fuzzer's first, random inputs become.
fn from_random_bytes<T: for<'a> Arbitrary<'a>>(count: usize) -> Vec<T> {
    let inputs = generated(vec(any::<u8>(), 200), count);
    inputs.iter().map(|bytes| T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()).collect()
}

#[test]
fn digit_cases() {
    for cases in [generated(digits::cases::strategy(), 150), from_random_bytes(150)] {
        let mut paths: Vec<Option<Vec<Number>>> = Vec::new();
        let mut tied = Vec::new();
        for case in cases {
            let mut search = digits::fast::Search::new(case.start).unwrap();
            for target in case.targets {
                let path = search.path(target);
                // A second way into any number of the path is a second shortest path.
                let mut has_another_way = |pair: &[Number]| {
                    let swapped = digits::fast::moves(pair[1], case.start).into_iter();
                    let mut origins =
                        swapped.filter(|m| matches!(m.0, Move::Swap { .. })).map(|m| m.1);
                    origins.any(|origin| {
                        origin != pair[0] && search.distance(origin) == search.distance(pair[0])
                    })
                };
                tied.push(
                    path.as_ref().is_some_and(|path| path.windows(2).any(&mut has_another_way)),
                );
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
        assert_share("tied", 17, &tied, |&tied| tied);
    }
}

#[test]
fn standard_boards() {
    let search = board::fast::Search::new(Board::SOLVED, &MoveSet::standard());
    for cases in [generated(board::cases::strategy(), 400), from_random_bytes(400)] {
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
    for cases in [generated(board::cases::variations(), 1000), from_random_bytes(1000)] {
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

/// A kind of trial, the least share that it must have in percent, and whether a trial is of it.
type Kind = (&'static str, usize, bool);

trait Kinds {
    fn kinds(&self) -> Vec<Kind>;
}

impl Kinds for digits::properties::Trial {
    fn kinds(&self) -> Vec<Kind> {
        let mut search = digits::fast::Search::new(self.start).unwrap();
        let paths: Vec<_> = self.targets.iter().map(|&target| search.path(target)).collect();
        // A second way into any number of a path is a second shortest path.
        let mut has_another_way = |pair: &[digits::Number]| {
            let swaps = digits::fast::moves(pair[1], pair[1]).into_iter().map(|m| m.1);
            let mut others = swaps.filter(|&n| n.length() == pair[1].length() && n != pair[0]);
            others.any(|origin| search.distance(origin) == search.distance(pair[0]))
        };
        let is_tied = paths.iter().flatten().any(|path| path.windows(2).any(&mut has_another_way));
        let claimed = &self.claimed_path;
        let refused = digits::reference::replay(claimed).err().map(|index| claimed[index]);
        vec![
            ("a start of six digits or more", 25, self.start.length() >= 6),
            ("a target six moves away or more", 10, paths.iter().flatten().any(|p| p.len() > 6)),
            ("a target with several shortest paths", 12, is_tied),
            ("an unreachable target", 15, paths.contains(&None)),
            ("an illegal path", 15, refused.is_some()),
            ("a path past the cap", 3, refused.is_some_and(|n| n.length() > claimed[0].length())),
        ]
    }
}

impl Kinds for board::properties::Trial {
    fn kinds(&self) -> Vec<Kind> {
        let search = board::fast::Search::new(self.start, &self.moves);
        let distances: Vec<_> =
            self.targets.iter().map(|&target| search.distance(target)).collect();
        let deepest = distances.iter().flatten().max();
        let replayed = board::reference::replay(self.start, &self.claimed_word, &self.moves);
        vec![
            ("the standard moves", 10, self.moves == board::MoveSet::standard()),
            ("a target 15 moves away or more", 25, deepest >= Some(&15)),
            ("a target more than 22 moves away", 5, deepest > Some(&22)),
            (
                "a target with several shortest words",
                25,
                self.targets.iter().any(|&t| search.count_shortest(t) > 1),
            ),
            ("an unreachable target", 15, distances.contains(&None)),
            ("an illegal word", 20, replayed.is_err()),
        ]
    }
}

#[track_caller]
fn assert_mix<T: Kinds>(trials: Vec<T>) {
    let kinds: Vec<Vec<Kind>> = trials.iter().map(T::kinds).collect();
    for (index, &(kind, least, _)) in kinds[0].iter().enumerate() {
        assert_share(kind, least, &kinds, |of_trial| of_trial[index].2);
    }
}

#[test]
fn trials_have_their_mix_from_a_strategy_and_from_bytes() {
    assert_mix(generated(digits::properties::Trial::strategy(7), 300));
    assert_mix(generated(any::<board::properties::Trial>(), 500));
    let mut from_bytes = from_random_bytes(800);
    for case in from_random_bytes(300) {
        if let digits::cases::Costly::Distances(trial) = case {
            from_bytes.push(trial);
        }
    }
    assert_mix::<digits::properties::Trial>(from_bytes);
    assert_mix::<board::properties::Trial>(from_random_bytes(500));
}

#[test]
fn a_test_draws_starts_of_every_length() {
    let trials = generated(any::<digits::properties::Trial>(), 2000);
    assert!((1..=9).all(|length| trials.iter().any(|trial| trial.start.length() == length)));
}

/// A fuzzer can pass a chain of comparisons only if this holds.
#[test]
fn in_a_replay_a_byte_stands_for_a_digit_or_a_letter() {
    fn case<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
        T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
    }
    let first = |bytes: &[u8]| case::<digits::cases::Replay>(bytes).path[0].value();
    assert_eq!([first(&[3, 6, 2, 7]), first(&[3, 6, 4, 7])], [7381, 7581]);
    let word = |bytes: &[u8]| case::<board::cases::Replay>(bytes).word;
    assert_eq!([word(&[0, 0, 0, 4, 0, 2, 1]), word(&[0, 0, 0, 4, 0, 1, 1])], ["CBAA", "BBAA"]);
}

#[test]
fn a_filtered_strategy_shrinks_within_its_filter() {
    fn least<S: Strategy>(trials: S) -> S::Value {
        let config = Config { max_shrink_iters: 100_000, ..seeded(1) };
        match TestRunner::new(config).run(&trials, |_| Err(TestCaseError::fail("any will do"))) {
            Err(TestError::Fail(_, trial)) => trial,
            other => panic!("{other:?}"),
        }
    }
    let long = digits::properties::Trial::strategy(9).prop_filter("long", |t| t.start.length() > 3);
    assert_eq!(least(long).start.value(), 1111);
    let walking = board::properties::Trial::strategy().prop_filter("walks", |t| t.walk.len() > 2);
    assert_eq!(least(walking).walk.len(), 3);
}
