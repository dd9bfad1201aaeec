//! The references are checked against the equations, which need no search and are a proof on a whole table.

use fewest::{board, digits};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    /// Checks D7, D8, D9, D10, D11.
    #[test]
    fn the_digit_reference_meets_the_equations(start in "[1-9]{1,4}") {
        let start = start.parse()?;
        let search = digits::reference::Search::new(start)?;
        digits::certify::distances(start, |target| search.distance(target))?;
        digits::certify::paths(start, |target| search.path(target))?;
    }

    /// Checks B6, B7, B8.
    #[test]
    fn the_board_reference_meets_the_equations(case in board::cases::variations()) {
        let search = board::reference::Search::new(case.start, &case.moves);
        board::certify::words(case.start, &case.moves, |target| search.word(target))?;
    }
}

/// 143 has three swaps and three deletions.
#[test]
fn a_search_that_stops_has_whole_layers() {
    let reached = |count| {
        let search = digits::reference::Search::nearest(crate::parsed("143"), count);
        (search.numbers().len(), search.is_whole())
    };
    assert_eq!([1, 2, 7].map(reached), [(1, false), (7, false), (7, false)]);
    assert!(reached(usize::MAX).1);
}
