//! Which answers to one query pass, and which clause each of the others breaks.

use fewest::Violation;
use fewest::graphs::{Graphs, Grids, Query};

#[track_caller]
fn assert_verdict(outcome: Result<(), Violation>, expected: &str) {
    let verdict =
        outcome.map_or_else(|it| format!("{}: {}", it.clause.id(), it.reason), |()| "ok".into());
    assert_eq!(verdict, expected);
}

/// From 0 to 3, by 1 or by 2 at a cost of 3, or straight at a cost of 4. The node 4 is unreachable.
fn diamond() -> Query {
    let edges = [(0, 1, 9), (0, 1, 1), (1, 3, 2), (0, 2, 2), (2, 3, 1), (0, 3, 4), (3, 0, 1)];
    Graphs::directed().query(5, &edges, 0, 3)
}

fn lists(paths: &[&[usize]]) -> Vec<Vec<usize>> {
    paths.iter().map(|path| path.to_vec()).collect()
}

/// Checks S2, S3.
#[test]
fn a_distance_is_the_least_cost_or_within_its_factor() {
    for (factor, goal, distance, verdict) in [
        (1.0, 3, Some(3), "ok"),
        (1.0, 3, Some(2), "S3: no path is so cheap"),
        (1.0, 3, Some(4), "S3: another path is cheaper"),
        (1.0, 3, None, "S2: a goal is reachable"),
        (1.0, 4, None, "ok"),
        (1.0, 4, Some(i64::MAX), "S2: no goal is reachable"),
        (4.0 / 3.0, 3, Some(4), "ok"),
        (1.33, 3, Some(4), "S3: that is more than 1.33 times the least cost"),
    ] {
        let query = diamond().with_ends(&[0], &[goal]);
        let graphs = Graphs::directed().within(factor);
        assert_verdict(graphs.check_distance(&query, |_| distance), verdict);
    }
}

/// Checks S1, S4, S5.
#[test]
fn a_path_is_a_cheapest_one_and_a_first_path_the_least_of_those() {
    let graphs = Graphs::directed();
    for (path, verdict) in [
        (&[0, 1, 3][..], "ok"),
        (&[0, 2, 3], "ok"),
        (&[0, 3], "S4: another path is cheaper"),
        (&[], "S1: the path has no nodes, not even its start"),
        (&[1, 3], "S1: the path begins at 1, which is no start"),
        (&[0, 1], "S1: the path ends at 1, which is no goal"),
        (&[0, 1, 2, 3], "S1: no edge leads from 1 to 2"),
        (&[0, 5, 3], "S1: there is no node 5"),
    ] {
        assert_verdict(graphs.check_path(&diamond(), |_| Some(path.to_vec())), verdict);
    }
    let later = graphs.check_first_path(&diamond(), |_| Some(vec![0, 2, 3]));
    assert_verdict(later, "S5: a path as cheap has 1 where this has 2");

    let free_cycle = graphs.query(3, &[(0, 1, 0), (1, 0, 0), (0, 2, 1)], 0, 2);
    assert_verdict(graphs.check_path(&free_cycle, |_| Some(vec![0, 1, 0, 2])), "ok");
}

/// Checks S6.
#[test]
fn all_paths_are_listed_once_in_any_order() {
    for (paths, verdict) in [
        (lists(&[&[0, 2, 3], &[0, 1, 3]]), "ok"),
        (lists(&[]), "S6: [0, 1, 3] is missing"),
        (lists(&[&[0, 1, 3]]), "S6: [0, 2, 3] is missing"),
        (lists(&[&[0, 1, 3], &[0, 1, 3], &[0, 2, 3]]), "S6: [0, 1, 3] is listed twice"),
        (lists(&[&[0, 1, 3], &[0, 2, 3], &[0, 3]]), "S6: [0, 3] is not a cheapest path"),
    ] {
        assert_verdict(Graphs::directed().check_all_paths(&diamond(), |_| paths.clone()), verdict);
    }
}

/// Checks S7.
#[test]
fn k_paths_are_simple_different_and_cheapest_first() {
    let (one, other): (&[usize], &[usize]) = (&[0, 1, 3], &[0, 2, 3]);
    for (paths, verdict) in [
        (lists(&[other, one, &[0, 3]]), "ok"),
        (lists(&[one, other]), "S7: it gives 2 paths, and not 3"),
        (lists(&[one, one]), "S7: in path number 2, [0, 1, 3], an earlier path is repeated"),
        (lists(&[one, &[0, 3]]), "S7: in path number 2, [0, 3], the cost is 4, and should be 3"),
        (lists(&[&[0, 3, 0, 3]]), "S7: in path number 1, [0, 3, 0, 3], a node is repeated"),
        (lists(&[one, other, &[0, 3], &[0, 3, 0, 3]]), "S7: it gives 4 paths, and not 3"),
    ] {
        let first = |_: &Query, k| paths.iter().take(k).cloned().collect();
        assert_verdict(Graphs::directed().check_k_paths(&diamond(), first), verdict);
    }
}

/// Checks S8.
#[test]
fn a_cycle_is_negative_and_in_reach() {
    let edges = [(0, 1, 0), (1, 0, 0), (1, 2, 1), (2, 1, -2), (3, 3, -1)];
    let graphs = Graphs::directed();
    for (cycle, verdict) in [
        (Some(vec![2, 1]), "ok"),
        (None, "S8: the start reaches a negative cycle"),
        (Some(vec![]), "S8: the cycle has no nodes"),
        (Some(vec![1, 2, 1]), "S8: a node is repeated, which not even the first may be"),
        (Some(vec![0, 1]), "S8: the cycle costs 0, which is not negative"),
        (Some(vec![0, 1, 2]), "S8: no edge leads from 2 to 0"),
        (Some(vec![3]), "S8: the start does not reach the cycle"),
    ] {
        let query = graphs.query(4, &edges, 0, 0);
        assert_verdict(graphs.check_negative_cycle(&query, |_| cycle.clone()), verdict);
    }
}

/// Checks S9.
#[test]
fn a_step_on_a_grid_is_one_that_the_settings_allow() {
    let (four, eight) = (Grids::four_way, Grids::eight_way);
    let step = "S9: the step from (0, 0) to";
    for (grids, between, verdict) in [
        (four(), &[(0, 1)][..], "ok".to_owned()),
        (eight(), &[(0, 1)], "ok".to_owned()),
        (eight().cut_corners(), &[], "ok".to_owned()),
        (eight().cut_corners().diagonal(2.0), &[(0, 1)], "ok".to_owned()),
        (eight().cut_corners(), &[(0, 1)], "S4: another path is cheaper".to_owned()),
        (four(), &[], format!("{step} (1, 1) is diagonal, which needs eight_way()")),
        (
            eight(),
            &[],
            format!("{step} (1, 1) cuts the corner of a wall, which needs cut_corners()"),
        ),
        (four(), &[(1, 0)], format!("{step} (1, 0) enters a wall")),
        (four(), &[(2, 0)], format!("{step} (2, 0) leaves the grid")),
        (four(), &[(0, 2)], format!("{step} (0, 2) skips cells, and a path lists every cell")),
    ] {
        let query = grids.query(2, 3, (0, 0), (1, 1)).with_walls(&[(1, 0)]);
        let path = [&[(0, 0)], between, &[(1, 1)]].concat();
        assert_verdict(grids.check_path(&query, |_| Some(path.clone())), &verdict);
    }
}

/// The two paths differ by a part in 10¹⁸, which no `f64` can tell.
///
/// Checks S4.
#[test]
fn costs_with_the_root_of_two_are_compared_exactly() {
    let grids = Grids::eight_way().costs(0..=u32::MAX);
    let (by_the_diagonal, by_the_sides) = (vec![(0, 0), (1, 1)], vec![(0, 0), (0, 1), (1, 1)]);
    // The square of the first is twice that of the second, plus 1 in one row and minus 1 in the other.
    for (straight, diagonal, cheaper, costlier) in [
        (768_398_401, 543_339_720, &by_the_diagonal, &by_the_sides),
        (1_855_077_841, 1_311_738_121, &by_the_sides, &by_the_diagonal),
    ] {
        let costs = [((1, 0), u32::MAX), ((0, 1), straight - diagonal), ((1, 1), diagonal)];
        let query = grids.query(2, 2, (0, 0), (1, 1)).with_costs(&costs);
        assert_verdict(grids.check_path(&query, |_| Some(cheaper.clone())), "ok");
        let refused = grids.check_path(&query, |_| Some(costlier.clone()));
        assert_verdict(refused, "S4: another path is cheaper");
    }
}
