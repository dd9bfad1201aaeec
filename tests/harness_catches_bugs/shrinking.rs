//! What the one line, `assert_all`, says of a planted bug.

use fewest::{board, digits};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::alarm;
use crate::planted::bugs::*;

#[track_caller]
fn assert_says(assert_all: fn(), parts: &[&str]) {
    let alarm = alarm(assert_all).replace('\\', "/");
    parts.iter().for_each(|part| assert!(alarm.contains(part), "no {part:?} in:\n{alarm}"));
}

#[test]
fn a_failure_is_shown_shrunk_with_its_clause() {
    assert_says(
        digits::properties::assert_all::<takes_a_later_last_step::Solver>,
        &["breaks D11", "input     112 to 1\n", "shrunk to Trial { start: 112, targets: [1], "],
    );
}

#[test]
#[ignore = "slow"]
fn a_wrong_move_is_named() {
    use digits::properties::assert_all;
    assert_says(
        assert_all::<deletes_a_single_9::Solver>,
        &["the moves on 9, in a game from 9\n", "Delete { at: 0 }, which gives 9, is no move"],
    );
    assert_says(
        assert_all::<never_inserts_an_8_late::Solver>,
        &["digit: 8 }, which", "is missing"],
    );
    assert_says(
        board::properties::assert_all::<names_the_moves_from_a::Solver>,
        &["because   Z gives 23156784\n"],
    );
}

#[test]
#[ignore = "slow"]
fn paths_words_and_move_sets_are_shrunk_too() {
    use board::properties::assert_all;
    assert_says(
        digits::properties::assert_all::<replays_without_the_cap_from_four_digits_on::Solver>,
        &["the replay of [1113, 11123]\n", "11123 is longer than the start"],
    );
    assert_says(
        assert_all::<replays_lower_case_too::Solver>,
        &["the replay of \"a\" from 1 2 3 4 5 6 7 8 with A=87654321,B=41236785,C=17245368\n"],
    );
    assert_says(assert_all::<has_0_for_an_unreachable_board::Solver>, &[" with A=12345678\n"]);
}

#[test]
fn a_panic_names_its_case_and_its_place() {
    assert_says(
        digits::properties::assert_all::<overflows_at_12_moves::Solver>,
        &["input     3351 to ", "planted/bugs.rs:", "multiply with overflow"],
    );
}

/// The least case on which `is_wrong` holds, as far as a `proptest!` of 20 cases shrinks it.
fn shrunk_in_80_steps<S: Strategy>(
    cases: S,
    seed: u64,
    is_wrong: impl Fn(&S::Value) -> bool,
) -> S::Value {
    let config = Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() };
    let mut runner = TestRunner::new(config);
    let mut trees = std::iter::repeat_with(|| cases.new_tree(&mut runner).unwrap());
    let mut tree = trees.find(|tree| is_wrong(&tree.current())).unwrap();
    let mut has_another = tree.simplify();
    for _ in 0..80 {
        if !has_another {
            return tree.current();
        }
        has_another = if is_wrong(&tree.current()) { tree.simplify() } else { tree.complicate() };
    }
    panic!("with the seed {seed}, shrinking is cut short at {:?}", tree.current());
}

#[test]
fn a_plain_case_is_shrunk_within_the_steps_that_proptest_allows() {
    for seed in 0..10 {
        let case = shrunk_in_80_steps(digits::cases::strategy(), seed, |case| {
            let mut search = digits::fast::Search::new(case.start).unwrap();
            case.targets.iter().any(|&target| search.distance(target) >= Some(4))
        });
        assert!(case.targets.len() == 1 && case.start.length() <= 4, "{case:?}");
    }
    let search = board::fast::Search::new(board::Board::SOLVED, &board::MoveSet::standard());
    let is_deep = |case: &board::cases::Case| search.distance(case.target) >= Some(7);
    let case = shrunk_in_80_steps(board::cases::strategy(), 0, is_deep);
    assert_eq!(search.distance(case.target), Some(7));
}
