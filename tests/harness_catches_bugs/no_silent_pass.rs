//! Ways in which a harness could say "pass" of what it has not tested.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Number};
use proptest::test_runner::Config;

use crate::planted::bugs::*;
use crate::planted::{board::WithBug as BoardWithBug, digits::WithBug as DigitsWithBug};
use crate::{parsed, planted};

struct NoBug;

impl planted::digits::Bug for NoBug {
    const LONGEST: usize = 3;
}

impl planted::board::Bug for NoBug {}

#[test]
fn a_digit_solver_without_a_bug_passes() {
    digits::properties::assert_all_with::<DigitsWithBug<NoBug>>(Config::with_cases(50));
}

#[test]
#[ignore = "slow"]
fn a_board_solver_without_a_bug_passes() {
    board::properties::assert_all_with::<BoardWithBug<NoBug>>(Config::with_cases(20));
}

#[test]
fn a_trial_is_cut_to_what_the_solver_takes() {
    let mut trial = digits::properties::Trial::new(parsed("14325"));
    (trial.targets, trial.claimed_path) = (vec![parsed("321456")], vec![parsed("98765")]);
    assert_eq!(digits::properties::move_validity::<DigitsWithBug<NoBug>>(&trial), Ok(()));
}

#[test]
fn a_whole_game_is_compared_at_every_number_in_reach_or_not() {
    let trial = digits::properties::Trial::new(parsed("143"));
    let evidence = trial.comparison::<digits::fast::Search>().distances().unwrap();
    let in_reach = digits::fast::Search::new(trial.start).unwrap().finish() as u64;
    assert_eq!((evidence.compared, evidence.with_moves), (819, in_reach - 1));
    assert_eq!(evidence.equations_only, 0);
}

/// These targets are beyond the reference, and their neighbours have no route either.
#[test]
fn a_distance_needs_a_route() {
    let mut trial = digits::properties::Trial::new(parsed("33351"));
    (trial.targets, trial.survey) = (vec![parsed("24223")], 0);
    type NoPath = has_no_path_of_more_than_five_moves::Solver;
    assert_eq!(digits::properties::distances::<NoPath>(&trial), Ok(()));
    let violation = digits::properties::lexicographic_minimality::<NoPath>(&trial).unwrap_err();
    assert_eq!((violation.clause.id(), violation.expected.split(", ").count()), ("D8", 16));

    let moves: MoveSet = parsed("A=21345678,B=23456781");
    let search = board::fast::Search::new(Board::SOLVED, &moves);
    let mut trial = board::properties::Trial::new(Board::SOLVED, moves);
    trial.targets.extend(Board::all().find(|&board| search.distance(board) == Some(30)));
    trial.survey = 0;
    type NoWord = has_no_word_of_more_than_25_letters::Solver;
    let violation = board::properties::lexicographic_minimality::<NoWord>(&trial).unwrap_err();
    assert_eq!((violation.clause.id(), violation.expected.len()), ("B8", 2 + 30));
}

#[test]
fn an_answer_may_not_change() {
    struct Fickle;
    impl planted::digits::Bug for Fickle {
        fn distance(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            static WAS_ASKED: AtomicBool = AtomicBool::new(false);
            right.filter(|_| target.value() != 12 || !WAS_ASKED.swap(true, Relaxed))
        }
    }
    let mut trial = digits::properties::Trial::new(parsed("1432"));
    trial.targets.push(parsed("12"));
    let violation = digits::properties::distances::<DigitsWithBug<Fickle>>(&trial).unwrap_err();
    assert_eq!(violation.input, "1432 to 12");
}

/// A fuzz target that takes a case and an error to plant in it could otherwise never fail.
#[test]
fn a_fuzzers_case_leaves_bytes_for_the_values_that_follow() {
    fn next_byte<T: for<'a> arbitrary::Arbitrary<'a>>(length: usize) -> u8 {
        crate::fuzzed::<(T, u8)>(&vec![7; length]).1
    }
    for length in [1, 8, 500] {
        let after_each = [
            next_byte::<digits::cases::Case>(length),
            next_byte::<digits::cases::Replay>(length),
            next_byte::<digits::cases::Costly>(length),
            next_byte::<digits::properties::Trial>(length),
            next_byte::<board::cases::Case>(length),
            next_byte::<board::cases::Variation>(length),
            next_byte::<board::cases::Replay>(length),
            next_byte::<board::cases::Costly>(length),
            next_byte::<board::properties::Trial>(length),
        ];
        assert_eq!(after_each, [7; 9], "of {length} bytes");
    }
}

/// A fuzzer can pass a chain of comparisons only if this holds.
#[test]
fn one_byte_of_a_fuzzers_input_is_one_digit() {
    let with =
        |third_digit| -> digits::properties::Trial { crate::fuzzed(&[2, 0, 0, 1, 8, third_digit]) };
    let mut expected = with(3);
    assert_eq!(expected.start.value(), 29411);
    expected.start = parsed("29711");
    assert_eq!(with(6), expected);
}
