//! The fast solvers' distances are the references'.

use fewest::harness::Property;
use fewest::{board, digits};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    /// Checks D7, D8, D9, D10.
    #[test]
    fn digit_distances_equal_the_references(case in digits::cases::strategy()) {
        let expected = digits::reference::Search::new(case.start)?;
        let mut actual = digits::fast::Search::new(case.start)?;
        for target in case.targets {
            assert_eq!(actual.distance(target), expected.distance(target));
        }
    }

    /// Checks B5, B6, B8.
    #[test]
    fn board_distances_equal_the_references(case in board::cases::variations()) {
        let expected = board::reference::Search::new(case.start, &case.moves);
        let actual = board::fast::Search::new(case.start, &case.moves);
        assert_eq!(actual.distance(case.target), expected.distance(case.target));
    }

    /// The reference cannot search such a game to its end, so it stops after a few moves.
    ///
    /// Checks D8, D9, D10.
    #[test]
    fn digit_distances_from_a_long_start_equal_the_references(start in "[1-9]{6,9}") {
        let expected = digits::reference::Search::nearest(start.parse()?, 100);
        let mut actual = digits::fast::Search::new(start.parse()?)?;
        for &target in expected.numbers() {
            assert_eq!(actual.distance(target), expected.distance(target), "to {target}");
        }
    }
}

// The same comparison as anybody's solver gets it: on the edge cases, and on 600 generated ones.

#[test]
fn digit_distances_hold_in_a_whole_run() {
    digits::properties::assert_each::<digits::fast::Search>(&[Property::Distances], 9, None);
}

#[test]
fn board_distances_hold_in_a_whole_run() {
    board::properties::assert_each::<board::fast::Search>(&[Property::Distances], None);
}

// No reference gets to the end of a long search, so the equations check it there.

/// This start reaches nearly every number, and is its own mirror image.
///
/// Checks D7, D8, D9, D10, D11.
#[test]
fn a_whole_search_of_nine_digits_meets_the_equations() {
    whole_search("919159191");
}

/// These reach the most numbers, have no digit twice, or reach the furthest.
///
/// Checks D7, D8, D9, D10, D11.
#[test]
fn whole_searches_of_seven_and_eight_digits_meet_the_equations() {
    ["9195191", "2815936", "3333351", "29473618"].into_iter().for_each(whole_search);
}

fn whole_search(start: &str) {
    let verdict = digits::properties::whole_search::<digits::fast::Search>(start.parse().unwrap());
    verdict.unwrap_or_else(|violation| panic!("the solver {violation}"));
}
