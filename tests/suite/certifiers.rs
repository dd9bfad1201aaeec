//! The certifiers refuse every planted error, and blame the right entry and clause.

use fewest::Violation;
use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Number, reference};
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{cases, parsed};

fn in_words(verdict: Result<(), Violation>) -> String {
    let Violation { clause, input, expected, observed, reason, .. } = verdict.unwrap_err();
    format!("{clause:?} | {input} | {expected} | {observed} | {reason}")
}

/// Checks D8, D9, D10.
#[test]
fn a_wrong_distance_is_reported_as_data() {
    let (start, target): (Number, Number) = (parsed("143"), parsed("32"));
    let search = reference::Search::new(start).unwrap();
    let with = |claim| {
        in_words(digits::certify::distances(start, |n| {
            if n == target { claim } else { search.distance(n) }
        }))
    };
    assert_eq!(with(None), "D8 | 143 to 32 | 4 | -1 | a path has 4 moves");
    assert_eq!(with(Some(1)), "D9 | 143 to 32 | more than 1, or -1 | 1 | no path has 1 move");
    assert_eq!(with(Some(5)), "D10 | 143 to 32 | 4 | 5 | a path has 4 moves");
    for large in [200, 253, 254, 255, 260, usize::MAX] {
        assert_eq!(
            with(Some(large)),
            format!("D10 | 143 to 32 | 4 | {large} | a path has 4 moves")
        );
    }
}

/// Checks D5, D6.
#[test]
fn an_illegal_step_is_named() {
    let path: Vec<Number> = ["143", "13", "32"].map(parsed).into();
    assert_eq!(
        in_words(digits::certify::path(path[0], path[2], &path)),
        "D6 | 143 to 32 | a legal path | 143, 13, 32 | no move turns 13 into 32"
    );
}

/// Checks D8, B8.
#[test]
fn an_empty_table_is_refused() {
    assert_eq!(
        in_words(digits::certify::distances(parsed("1"), |_| None)),
        "D8 | 1 to 1 | 0 | -1 | a path has 0 moves"
    );
    assert!(in_words(digits::certify::paths(parsed("1"), |_| None)).starts_with("D8"));
    assert_eq!(
        in_words(board::certify::words(Board::SOLVED, &MoveSet::standard(), |_| None)),
        r#"B8 | 1 2 3 4 5 6 7 8 | "" | -1 | the empty word reaches the target"#
    );
}

/// Checks B3, B4.
#[test]
fn a_wrong_word_is_reported_with_its_start_and_moves() {
    let (start, set) = (parsed("21345678"), parsed("A=87654321"));
    assert_eq!(
        in_words(board::certify::word(start, Board::SOLVED, &set, "A")),
        "B4 | 1 2 3 4 5 6 7 8 from 2 1 3 4 5 6 7 8 with A=87654321 | a word that reaches 12345678 | A | \
         the word reaches 8 7 6 5 4 3 1 2, not the target"
    );
    assert!(in_words(board::certify::word(start, start, &set, "B")).ends_with(r#""B" is no move"#));
}

proptest! {
    #![proptest_config(cases(200))]

    /// Checks D8, D9, D10.
    #[test]
    fn planted_distances(digits: [u8; 3], edits in vec((any::<u16>(), prop::option::of(0..10_u8)), 0..4)) {
        digits::cross_checks::planted_distances(digits, &edits);
    }

    /// Checks D6, D10, D11.
    #[test]
    fn planted_paths(digits: [u8; 3], edits in vec((any::<u16>(), 0..12_u8), 0..3)) {
        digits::cross_checks::planted_paths(digits, &edits);
    }
}

proptest! {
    #![proptest_config(cases(16))]

    /// Checks B3, B4, B6, B7, B8.
    #[test]
    fn planted_words(case in board::cases::variations(), edits in vec((0..8_u8, vec(0..8_u8, 0..5)), 0..3)) {
        board::cross_checks::planted_words(&case, &edits);
    }
}
