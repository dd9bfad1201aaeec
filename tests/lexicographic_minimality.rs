//! The fast solvers' paths and words are the references': the first of the shortest.

use std::collections::HashMap;

use fewest::board::{Board, MoveSet};
use fewest::harness::Property;
use fewest::{board, digits};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    /// Checks D8, D10, D11.
    #[test]
    fn digit_paths_equal_the_references(case in digits::cases::strategy()) {
        let expected = digits::reference::Search::new(case.start)?;
        let mut actual = digits::fast::Search::new(case.start)?;
        for target in case.targets {
            assert_eq!(actual.path(target), expected.path(target));
        }
    }

    /// Checks B6, B7, B8.
    #[test]
    fn board_words_equal_the_references(case in board::cases::variations()) {
        let expected = board::reference::Search::new(case.start, &case.moves);
        let actual = board::fast::Search::new(case.start, &case.moves);
        assert_eq!(actual.word(case.target), expected.word(case.target));
    }

    /// The reference cannot search such a game to its end, so it stops after a few moves.
    ///
    /// Checks D8, D10, D11.
    #[test]
    fn digit_paths_from_a_long_start_equal_the_references(start in "[1-9]{6,9}") {
        let expected = digits::reference::Search::nearest(start.parse()?, 100);
        let mut actual = digits::fast::Search::new(start.parse()?)?;
        for &target in expected.numbers() {
            assert_eq!(actual.path(target), expected.path(target));
        }
    }
}

// The same comparison as anybody's solver gets it: on the edge cases, and on 600 generated ones.

const PROPERTY: &[Property] = &[Property::LexicographicMinimality];

/// The whole searches of `distances.rs` check the paths from longer starts.
#[test]
fn digit_paths_hold_in_a_whole_run() {
    digits::properties::assert_each::<digits::fast::Search>(PROPERTY, 7, None);
}

#[test]
fn board_words_hold_in_a_whole_run() {
    board::properties::assert_each::<board::fast::Search>(PROPERTY, None);
}

/// The shortest words to a board are those to the boards one move nearer, each with that move added.
///
/// Checks B6, B7.
#[test]
fn counts_of_shortest_words_equal_the_references() {
    const SAMPLED: usize = 100;
    // Copies of a move multiply the counts, here to more than 64 bits.
    let copies = "A=73485612,B=32148765,C=73485612,D=32148765,E=73485612,F=32148765,G=73485612";
    let scrambled = "63728145".parse().unwrap();
    for (start, set) in [(Board::SOLVED, MoveSet::standard()), (scrambled, copies.parse().unwrap())]
    {
        let expected = board::reference::Search::new(start, &set);
        let mut counts = HashMap::from([(start, (0, 1_u128))]);
        for board in expected.boards() {
            let (distance, count) = counts[board];
            for (_, next) in board::reference::moves(*board, &set) {
                let entry = counts.entry(next).or_insert((distance + 1, 0));
                if entry.0 == distance + 1 {
                    entry.1 += count;
                }
            }
        }
        let mut by_count = expected.boards().to_vec();
        by_count.sort_by_key(|board| counts[board].1);
        let actual = board::fast::Search::new(start, &set);
        for target in by_count.iter().rev().step_by(by_count.len() / SAMPLED) {
            assert_eq!(actual.count_shortest(*target), counts[target].1, "to {target} with {set}");
        }
    }
}
