//! Settings and queries that cannot be used are named, and no solver is asked.
#![allow(clippy::reversed_empty_ranges, reason = "they are the bad settings")]

use fewest::graphs::{Graphs, Grids};

use crate::alarm;

fn unasked<Query, Answer>(_: &Query) -> Answer {
    unreachable!("a trial was run")
}

#[track_caller]
fn assert_refused(run: impl FnOnce(), message: &str) {
    let alarm = alarm(run);
    assert!(alarm.starts_with(message), "{alarm}");
}

#[test]
fn bad_settings_of_graphs_are_named() {
    let directed = Graphs::directed;
    for (graphs, message) in [
        (directed().weights(5..=1), "weights(5..=1) is an empty range"),
        (Graphs::undirected().weights(-1..=1), "weights(-1..=1) is negative in an undirected"),
        (directed().weights(0..=i64::MAX), "weights(0..=9223372036854775807) is so great that"),
        (directed().weights(-1..=1).within(2.0), "weights(-1..=1) allows negative costs"),
        (directed().within(0.5), "within(0.5) needs a factor of at least 1"),
        (directed().within(f64::NAN), "within(NaN) needs a factor of at least 1"),
        (directed().starts(0..=2), "starts(0..=2) allows a query with none"),
        (directed().goals(2..=1), "goals(2..=1) is an empty range"),
        (directed().goals(5..=5).max_nodes(4), "goals(5..=5) needs more than the 4 nodes"),
        (directed().max_nodes(1), "max_nodes(1) leaves nothing to search"),
        (directed().max_nodes(usize::MAX), "max_nodes(18446744073709551615) is over the limit of"),
        (directed().cycles_anywhere(), "cycles_anywhere() has no meaning for assert_path"),
        (directed().goals(4..=4).max_nodes(4).distinct_ends(), "distinct_ends() needs more than"),
    ] {
        assert_refused(|| graphs.assert_path(unasked), &format!("bad settings: {message}"));
    }
}

#[test]
fn an_assertion_is_refused_where_it_has_no_meaning() {
    let from_zero = Graphs::directed().weights(0..=9);
    let under_one = "bad settings: weights(0..=9) allows weights under 1";
    assert_refused(|| from_zero.assert_first_path(unasked), under_one);
    assert_refused(|| from_zero.assert_all_paths(unasked), under_one);
    let never_negative = "bad settings: weights(0..=9) has no negative weight";
    assert_refused(|| from_zero.assert_negative_cycle(unasked), never_negative);
    let two_goals = Graphs::directed().goals(1..=2);
    assert_refused(|| two_goals.assert_all_paths(unasked), "bad settings: goals(1..=2) has no");
    let near = Graphs::directed().within(2.0);
    assert_refused(|| near.assert_first_path(unasked), "bad settings: within(2.0) has no");
}

#[test]
fn bad_settings_of_grids_are_named() {
    let (four, eight) = (Grids::four_way, Grids::eight_way);
    for (grids, message) in [
        (four().costs(2..=1), "costs(2..=1) is an empty range"),
        (eight().diagonal(0.9), "diagonal(0.9) needs a factor from 1 to 2"),
        (eight().diagonal(f64::NAN), "diagonal(NaN) needs a factor from 1 to 2"),
        (four().diagonal(1.0), "diagonal(1.0) needs Grids::eight_way()"),
        (four().cut_corners(), "cut_corners() needs Grids::eight_way()"),
        (four().within(0.0), "within(0.0) needs a factor of at least 1"),
        (four().max_side(1), "max_side(1) leaves nothing to search"),
        (four().max_side(3_000_000), "max_side(3000000) is over the limit of 2097152"),
    ] {
        assert_refused(|| grids.assert_path(unasked), &format!("bad settings: {message}"));
    }
}

#[test]
fn a_query_with_no_right_answer_blames_no_solver() {
    let graphs = Graphs::directed();
    for (query, message) in [
        (graphs.query(2, &[(0, 2, 1)], 0, 1), "it names the node 2, but its nodes are 0..2"),
        (graphs.query(2, &[(1, 1, -1)], 0, 1), "it has a negative cycle"),
        (graphs.query(2, &[(0, 1, 1)], 0, 1).with_estimates(&[2, 0]), "each node needs one"),
    ] {
        let check = || _ = graphs.check_path(&query, unasked);
        assert_refused(check, &format!("bad query: {message}"));
    }
    let grids = Grids::four_way();
    let walled_in = grids.query(2, 2, (0, 0), (1, 1)).with_walls(&[(1, 1)]);
    assert_refused(
        || _ = grids.check_path(&walled_in, unasked),
        "bad query: (1, 1) is not an open",
    );
}

/// Checks S14, S15.
#[test]
fn a_query_that_breaks_a_promise_of_the_settings_blames_no_solver() {
    let directed = Graphs::directed;
    let edges = [(0, 1, 1), (0, 1, 2), (1, 2, 9)];
    let query = directed().query(4, &edges, 0, 2).with_estimates(&[5, 0, 0, 0]);
    for (graphs, query, message) in [
        (Graphs::undirected(), query.clone(), "it was made under other settings"),
        (directed().weights(1..=8), query.clone(), "a weight lies outside weights()"),
        (directed().simple(), query.clone(), "it has a loop or parallel edges"),
        (directed().consistent(), query.clone(), "an estimate falls along an edge"),
        (directed().connected(), query.clone(), "the start does not reach every node"),
        (directed().distinct_ends(), query.clone().with_ends(&[2], &[2]), "a start is a goal"),
        (directed(), query.after(&[(1, 2)]), "it comes after other queries"),
    ] {
        assert_refused(|| _ = graphs.check_path(&query, unasked), &format!("bad query: {message}"));
    }
    let grids = Grids::four_way().distinct_ends();
    let in_place = grids.query(2, 2, (0, 0), (0, 0));
    assert_refused(|| _ = grids.check_path(&in_place, unasked), "bad query: the start is the goal");
}
