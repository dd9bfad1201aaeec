//! The references agree with a list of all simple paths, and each estimate is what it claims to be.

use fewest::graphs::{Assertion, Graphs, Grids, reference};
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::solvers;

/// A larger graph has too many simple paths to list.
const LISTED: usize = 6;

fn directions() -> [Graphs; 2] {
    [Graphs::directed(), Graphs::undirected()].map(|graphs| graphs.max_nodes(LISTED))
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..40)
}

proptest! {
    /// Checks S2, S3.
    #[test]
    fn the_cheapest_path_is_the_cheapest_of_all_simple_paths(bytes in bytes()) {
        let negative = Graphs::directed().max_nodes(LISTED).weights(-9..=9);
        for graphs in directions().into_iter().chain([negative]) {
            let query = graphs.starts(1..=2).goals(1..=2).read(Assertion::Path, &bytes);
            let all = solvers::paths_to_a_goal(&query);
            let found = reference::cheapest_path(&query).map(|(path, cost)| (cost as i64, path));
            assert_eq!(found.as_ref().map(|found| found.0), solvers::distance(&query));
            assert!(found.is_none_or(|found| all.contains(&found)));
        }
    }

    /// Checks S5, S6.
    #[test]
    fn the_first_and_all_cheapest_paths_are_those_of_the_list(bytes in bytes()) {
        for graphs in directions() {
            let query = graphs.read(Assertion::AllPaths, &bytes);
            assert_eq!(reference::cheapest_paths(&query), solvers::all_paths(&query));
            let query = graphs.starts(1..=2).goals(1..=2).read(Assertion::FirstPath, &bytes);
            assert_eq!(reference::first_path(&query), solvers::first_path(&query));
        }
    }

    /// Checks S7.
    #[test]
    fn the_two_lists_of_simple_paths_are_equal(bytes in bytes()) {
        for graphs in directions() {
            let query = graphs.read(Assertion::KPaths, &bytes);
            let listed = reference::simple_paths(&query).into_iter();
            let listed: Vec<_> = listed.map(|(path, cost)| (cost as i64, path)).collect();
            assert_eq!(listed, solvers::paths_to_a_goal(&query));
        }
    }

    /// Checks S8.
    #[test]
    fn a_negative_cycle_is_found_exactly_when_a_simple_path_closes_to_one(bytes in bytes()) {
        let graphs = Graphs::directed().max_nodes(LISTED);
        let query = graphs.read(Assertion::NegativeCycle, &bytes);
        let expected = solvers::negative_cycle(&query);
        assert_eq!(reference::negative_cycle(&query).is_some(), expected.is_some());
        assert_eq!(graphs.check_negative_cycle(&query, reference::negative_cycle), Ok(()));
    }

    #[test]
    fn every_estimate_is_admissible_and_consistent_if_that_is_asked_for(bytes in bytes()) {
        for graphs in directions().map(|graphs| graphs.goals(1..=2)) {
            let query = graphs.read(Assertion::Path, &bytes);
            for node in 0..query.nodes {
                let left = solvers::distance(&query.clone().with_ends(&[node], query.goals()));
                assert!((0..=left.unwrap_or(i64::MAX)).contains(&query.estimate(node)));
            }
            let query = graphs.consistent().read(Assertion::Path, &bytes);
            for node in 0..query.nodes {
                for (next, weight) in query.successors(node) {
                    assert!(query.estimate(node) <= weight + query.estimate(next));
                }
            }
        }
    }

    #[test]
    fn any_bytes_give_a_query_that_keeps_to_the_settings(bytes in vec(any::<u8>(), 0..200)) {
        let graphs = Graphs::undirected().simple().weights(3..=7).starts(2..=3).max_nodes(9);
        let query = graphs.read(Assertion::Distance, &bytes);
        assert!(query.nodes <= 9.min(bytes.len() + 3) && (2..=3).contains(&query.starts().len()));
        let mut pairs = std::collections::HashSet::new();
        for &(from, to, weight) in &query.edges {
            assert!(from != to && pairs.insert((from.min(to), from.max(to))));
            assert!((3..=7).contains(&weight));
        }
        let grid = Grids::eight_way().costs(2..=5).max_side(20).read(&bytes);
        assert!(grid.width.max(grid.height) <= 20.min(bytes.len() + 2));
        for end in [grid.start, grid.goal] {
            assert!((2..=5).contains(&grid.cost(end).unwrap()));
        }
    }
}

/// Checks S1, S2, S3, S4, S5, S6, S7, S8.
#[test]
fn a_list_of_all_simple_paths_passes_every_assertion() {
    let graphs = Graphs::directed().max_nodes(LISTED).trials(1000);
    graphs.assert_distance(solvers::distance);
    graphs.assert_path(solvers::first_path);
    graphs.assert_first_path(solvers::first_path);
    graphs.assert_all_paths(solvers::all_paths);
    graphs.assert_k_paths(solvers::k_paths);
    graphs.assert_negative_cycle(solvers::negative_cycle);
}

/// Checks S2, S4, S9.
#[test]
fn another_search_passes_on_every_kind_of_grid() {
    let eight = Grids::eight_way;
    for grids in [Grids::four_way(), eight().costs(0..=3), eight().cut_corners().diagonal(1.4)] {
        grids.max_side(24).trials(300).assert_path(solvers::path_on_a_grid);
    }
}
