//! Costs that nearly tie, and great weights.

use fewest::graphs::{Graphs, GridQuery, Grids, Query};

use crate::searches::{self, Dijkstra};
use crate::{alarm, assert_says};

fn great_weights() -> Graphs {
    Graphs::directed().weights(0..=1_000_000_000).trials(1_000)
}

#[test]
fn sums_that_are_compared_as_f32_are_found_at_the_least_weight_that_they_round() {
    let in_f32 = Dijkstra { rounded: |cost| cost as f32 as i64, ..Dijkstra::RIGHT };
    let alarm = alarm(|| great_weights().assert_distance(|query| in_f32.distance(query)));
    assert_says(&alarm, &["breaks S3", "expected  16777216, by", "got       16777217"]);
}

#[test]
fn a_small_infinity_shrinks_to_exactly_its_value() {
    let small = Dijkstra { infinity: 0x3f3f_3f3f, ..Dijkstra::RIGHT };
    let alarm = alarm(|| great_weights().assert_distance(|query| small.distance(query)));
    assert_says(&alarm, &["in a directed graph of 3 nodes", "expected  1061109567, by [0, 1, 2]"]);
    assert!(!alarm.contains("cut short"), "{alarm}");
}

/// Checks S9.
#[test]
fn a_near_tie_tells_a_rounded_diagonal_from_the_root_of_two_on_either_side() {
    for grids in [Grids::eight_way(), Grids::eight_way().cut_corners()] {
        for (shape, rounded) in [("diagonals-just-win", 1.415), ("diagonals-just-lose", 1.414)] {
            let query = grids.generate(shape, 131_072, 0);
            let verdict = |factor| {
                grids.check_path(&query, |grid| searches::with_a_diagonal_of(factor, grid))
            };
            assert_eq!(verdict(std::f64::consts::SQRT_2), Ok(()));
            assert_eq!(verdict(rounded).unwrap_err().clause.id(), "S4");
        }
    }
}

#[test]
fn a_heuristic_that_is_scaled_to_break_ties_is_found() {
    let scaled = |grid: &GridQuery| {
        let successors = |&cell: &_| grid.successors(cell).into_iter().map(|(next, _)| (next, 100));
        let heuristic =
            |&(x, y): &(usize, usize)| 101 * (x.abs_diff(grid.goal.0) + y.abs_diff(grid.goal.1));
        Some(
            pathfinding::prelude::astar(&grid.start, successors, heuristic, |&cell| {
                cell == grid.goal
            })?
            .0,
        )
    };
    let alarm = alarm(|| Grids::four_way().trials(20).assert_path(scaled));
    assert_says(&alarm, &["breaks S4"]);
}

/// Its queue is in order but for one exchange, and it corrects every distance that it does not stop at.
#[test]
fn a_queue_that_is_slightly_out_of_order_is_found() {
    let exchanges_two = |query: &Query| {
        let mut costs = vec![i64::MAX; query.nodes];
        costs[query.start] = 0;
        let mut open = vec![query.start];
        while !open.is_empty() {
            open.sort_by_key(|&node| costs[node]);
            let node = open.remove(usize::from(open.len() == 11));
            if node == query.goal {
                return Some(costs[node]);
            }
            for (next, weight) in query.successors(node) {
                if costs[node] + weight < costs[next] {
                    costs[next] = costs[node] + weight;
                    open.retain(|&other| other != next);
                    open.push(next);
                }
            }
        }
        None
    };
    let alarm = alarm(|| Graphs::directed().max_nodes(16).assert_distance(exchanges_two));
    assert_says(&alarm, &["breaks S3"]);
}

#[test]
#[ignore = "slow"]
fn a_diagonal_of_one_and_a_half_or_of_seven_fifths_is_found_on_every_seed() {
    for (seed, factor) in (0..6).zip([1.5, 1.4].into_iter().cycle()) {
        let grids = Grids::eight_way().seed(seed).trials(500);
        let alarm = alarm(|| grids.assert_path(|grid| searches::with_a_diagonal_of(factor, grid)));
        assert_says(&alarm, &["breaks S4"]);
    }
}
