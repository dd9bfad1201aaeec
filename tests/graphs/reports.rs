//! Wrong searches are found under the default settings, and each report is small and ready to use.

use fewest::graphs::{Assertion, Graphs, GridQuery, Grids, Query, reference};
use pathfinding::prelude::{astar, bfs};
use pretty_assertions::assert_eq;

use crate::{alarm, assert_says};

fn right(query: &Query) -> Option<Vec<usize>> {
    Some(reference::cheapest_path(query)?.0)
}

/// Takes the path of the fewest edges, whatever they cost.
fn ignores_weights(query: &Query) -> Option<Vec<usize>> {
    let successors = |&node: &usize| query.successors(node).into_iter().map(|(next, _)| next);
    bfs(&query.start, successors, |&node| node == query.goal)
}

#[test]
fn the_manual_shows_a_real_report() {
    let alarm = alarm(|| Graphs::directed().assert_path(ignores_weights));
    let (_seed, report) = alarm.split_once('\n').unwrap();
    assert!(include_str!("../../docs/graphs.md").contains(report), "{report}");
}

#[test]
fn the_regression_test_of_that_report_fails_until_the_solver_is_fixed() {
    let settings = fewest::graphs::Graphs::directed();
    let query = settings.query(3, &[(0, 1, 0), (0, 2, 1), (1, 2, 0)], 0, 2);
    assert!(settings.check_path(&query, ignores_weights).is_err());
    assert_eq!(settings.check_path(&query, right), Ok(()));
}

#[test]
fn a_regression_test_has_the_settings_the_ends_and_the_estimates() {
    let graphs = Graphs::undirected().weights(2..=9).simple().starts(2..=2).within(1.5);
    let trusts_estimates = |query: &Query| right(query).filter(|_| query.estimate(query.start) < 2);
    let alarm = alarm(|| graphs.assert_path(trusts_estimates));
    let settings = "Graphs::undirected().weights(2..=9).simple().starts(2..=2).within(1.5);";
    let query = "query(2, &[(0, 1, 2)], 0, 1).with_ends(&[0, 1], &[1]).with_estimates(&[2, 0]);";
    assert!(alarm.contains(settings) && alarm.contains(query), "{alarm}");
}

#[test]
fn a_panic_is_shrunk_like_any_other_failure() {
    let has_room_for_four = |query: &Query| right(query).inspect(|path| _ = [0; 5][path.len()]);
    let alarm = alarm(|| Graphs::directed().assert_path(has_room_for_four));
    let place = format!("it panicked at {}", file!());
    assert!(alarm.contains("in a directed graph of 5 nodes"), "{alarm}");
    assert!(alarm.contains("breaks P3") && alarm.contains(&place), "{alarm}");
}

#[test]
fn the_smallest_failure_of_each_kind_is_reported() {
    let twice_wrong = |query: &Query| ignores_weights(query).filter(|path| path.len() > 1);
    let alarm = alarm(|| Graphs::directed().trials(2_000).assert_path(twice_wrong));
    let (first, second) = alarm.split_once("failure 2 of 2").expect(&alarm);
    assert_says(first, &["breaks S2", "query(1, &[], 0, 0)"]);
    assert_says(second, &["breaks S4", "query(3, &[(0, 1, 0), (0, 2, 1), (1, 2, 0)], 0, 2)"]);
}

#[test]
fn a_failure_under_a_fuzzer_gets_the_report_of_an_assertion() {
    let inputs = || {
        (0..=255).map(|step: u8| {
            (0..60).map(|at: u8| at.wrapping_mul(at).wrapping_mul(step) ^ step).collect::<Vec<u8>>()
        })
    };
    let graphs = Graphs::directed();
    let check = |bytes: Vec<u8>| {
        graphs.check_path(&graphs.read(Assertion::Path, &bytes), ignores_weights).err()
    };
    let report = format!("the solver {}", inputs().find_map(check).unwrap());
    assert!(include_str!("../../docs/graphs.md").contains(&report), "{report}");

    let grids = Grids::four_way();
    let check =
        |bytes: Vec<u8>| grids.check_path(&grids.read(&bytes), |grid| Some(vec![grid.start])).err();
    let report = inputs().find_map(check).unwrap().to_string();
    assert_says(&report, &["fn regression()", "let query = settings.query("]);
    assert!(
        report.contains("2 wide and 1 high") || report.contains("1 wide and 2 high"),
        "{report}"
    );
}

#[test]
fn a_check_has_no_estimates_where_its_assertion_has_none() {
    let asks_for_one = |query: &Query| (query.estimate(0) > 0).then(Vec::new);
    let alarm = alarm(|| Graphs::directed().trials(100).assert_negative_cycle(asks_for_one));
    assert_says(&alarm, &["breaks P3", "settings.query(1, &[], 0, 0);"]);
    let settings = Graphs::directed();
    let verdict = settings.check_negative_cycle(&settings.query(1, &[], 0, 0), asks_for_one);
    assert_eq!(verdict.unwrap_err().clause.id(), "P3");
}

/// Checks S10.
#[test]
fn a_search_from_the_start_fails_where_a_cycle_counts_anywhere() {
    let graphs = Graphs::directed().cycles_anywhere().trials(1_000).max_nodes(100);
    graphs.assert_negative_cycle(reference::negative_cycle_anywhere);
    let alarm = alarm(|| graphs.assert_negative_cycle(reference::negative_cycle));
    assert_says(&alarm, &["breaks S10", ".cycles_anywhere()", "query(2, &[(1, 1, -1)], 0, 1)"]);
}

/// Checks S11.
#[test]
fn a_right_path_with_a_wrong_cost_is_found() {
    let counts_edges =
        |query: &Query| right(query).map(|path| (path.clone(), path.len() as i64 - 1));
    let graphs = Graphs::directed().connected().distinct_ends().trials(500);
    let alarm = alarm(|| graphs.assert_path_and_cost(counts_edges));
    let query = "settings.query(2, &[(0, 1, 0)], 0, 1)";
    assert_says(
        &alarm,
        &["breaks S11", ".connected().distinct_ends();", query, "check_path_and_cost"],
    );
}

#[test]
fn a_grid_is_drawn_with_both_paths() {
    // That estimate is too great where a step may be diagonal.
    let by_manhattan_distance = |grid: &GridQuery| {
        let in_tenths = |(next, cost): (_, f64)| (next, (10.0 * cost).round() as usize);
        let successors = |&cell: &_| grid.successors(cell).into_iter().map(in_tenths);
        let estimate =
            |&(x, y): &(usize, usize)| 10 * (x.abs_diff(grid.goal.0) + y.abs_diff(grid.goal.1));
        Some(astar(&grid.start, successors, estimate, |&cell| cell == grid.goal)?.0)
    };
    let grids = Grids::eight_way().diagonal(1.4).trials(300);
    let alarm = alarm(|| grids.assert_path(by_manhattan_distance));
    assert!(alarm.contains("breaks S4") && alarm.contains(".with_walls("), "{alarm}");

    let query = grids.query(3, 2, (0, 0), (2, 0)).with_walls(&[(2, 1)]);
    let detour = grids.check_path(&query, |_| Some(vec![(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]));
    assert_eq!(
        detour.unwrap_err().input,
        "from (0, 0) to (2, 0) on a grid 3 wide and 2 high\n  S o G\n  x x !\n\
         S start, G goal, # wall, o expected, x got, * both, ! got on a wall"
    );
}
