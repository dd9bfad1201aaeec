//! Inputs grow while the solver keeps up: mistakes of scale are found, and plain solvers pass.

use std::cell::Cell;
use std::process::Command;
use std::time::Duration;

use fewest::graphs::{Assertion, Graphs, GridQuery, Grids, Query};

use crate::searches::{self, Dijkstra};
use crate::{alarm, assert_says, solvers};

fn quick() -> Graphs {
    Graphs::directed().trials(200)
}

/// The query of the call of `generate` in a report.
fn generated_by(report: &str, assertion: Assertion) -> Query {
    let call = format!("let query = settings.generate(fewest::graphs::Assertion::{assertion:?}, ");
    let (arguments, _) = report.split_once(&call).expect(report).1.split_once(')').unwrap();
    let arguments: Vec<&str> = arguments.split(", ").collect();
    let (size, seed) = (arguments[1].parse().unwrap(), arguments[2].parse().unwrap());
    quick().generate(assertion, arguments[0].trim_matches('"'), size, seed)
}

const IN_A_CHILD: &str = "FEWEST_TEST_IN_A_CHILD";

fn is_in_a_child() -> bool {
    std::env::var_os(IN_A_CHILD).is_some()
}

/// The command that runs one slow test of this file in a process of its own.
fn child(test: &str) -> Command {
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--ignored", "--exact", &format!("growth::{test}")]).env(IN_A_CHILD, "1");
    child
}

#[test]
fn a_limit_on_expansions_shrinks_to_the_size_at_which_it_starts() {
    let gives_up = Dijkstra { most_expansions: 1000, ..Dijkstra::RIGHT };
    let alarm = alarm(|| quick().assert_distance(|query| gives_up.distance(query)));
    assert_says(&alarm, &["breaks S2", "in a directed graph of 1,002 nodes"]);
}

#[test]
fn a_bounded_queue_is_found() {
    let has_64_entries = Dijkstra { queue_capacity: 64, ..Dijkstra::RIGHT };
    let alarm = alarm(|| quick().assert_distance(|query| has_64_entries.distance(query)));
    assert_says(&alarm, &["the solver breaks S", "fn regression()"]);
}

#[test]
fn a_search_that_prefers_a_window_around_its_ends_is_wrong_on_a_far_detour() {
    let within_a_window = |grid: &GridQuery| {
        let below: Vec<_> = (0..grid.width).map(|x| (x, 40)).collect();
        solvers::path_on_a_grid(&grid.clone().with_walls(&below))
    };
    for grids in [Grids::four_way(), Grids::eight_way().cut_corners()] {
        let query = grids.generate("far-detour", 131_072, 0);
        assert_eq!(grids.check_path(&query, within_a_window).unwrap_err().clause.id(), "S4");
    }
}

#[test]
fn max_nodes_and_max_side_are_reached_and_not_exceeded() {
    let (most_nodes, longest_side) = (Cell::new(0), Cell::new(0));
    quick().max_nodes(1_025).assert_distance(|query| {
        most_nodes.set(most_nodes.get().max(query.nodes));
        searches::distance(query)
    });
    Grids::four_way().trials(50).max_side(21).assert_path(|grid| {
        longest_side.set(longest_side.get().max(grid.width).max(grid.height));
        solvers::path_on_a_grid(grid)
    });
    assert_eq!((most_nodes.get(), longest_side.get()), (1_025, 21));
}

#[test]
fn a_large_failure_shrinks_to_the_small_graph_inside_it() {
    // The mistake is switched on late, so that a large graph is the first to show it.
    let has_met_a_large_graph = Cell::new(false);
    let drops_parallel_edges = |query: &Query| {
        has_met_a_large_graph.set(has_met_a_large_graph.get() || query.nodes > 2_000);
        let mut query = query.clone();
        let mut seen = std::collections::HashSet::new();
        query
            .edges
            .retain(|&(from, to, _)| seen.insert((from, to)) || !has_met_a_large_graph.get());
        searches::distance(&query)
    };
    let alarm = alarm(|| quick().max_nodes(2_400).assert_distance(drops_parallel_edges));
    assert_says(&alarm, &["in a directed graph of 2 nodes", "[(0, 1, 1), (0, 1, 0)]"]);
}

#[test]
fn a_query_that_is_too_long_to_print_is_generated_again_by_its_regression_test() {
    let counts_in_a_byte = |query: &Query| searches::path(query).filter(|path| path.len() < 256);
    let alarm = alarm(|| quick().assert_path(counts_in_a_byte));
    assert!(alarm.contains("in a directed graph of 256 nodes") && alarm.len() < 1500, "{alarm}");
    let query = generated_by(&alarm, Assertion::Path);
    assert!(quick().check_path(&query, counts_in_a_byte).is_err());
}

#[test]
fn no_large_grid_is_tried_after_a_failure_on_a_small_one() {
    let cannot_go_left = |grid: &GridQuery| {
        let cells = grid.width * grid.height;
        assert!(cells <= 36, "it was asked about {cells} cells");
        solvers::path_on_a_grid(grid).filter(|_| grid.goal.0 >= grid.start.0)
    };
    let alarm = alarm(|| Grids::four_way().assert_path(cannot_go_left));
    assert!(alarm.contains("breaks S2") && !alarm.contains("it was asked about"), "{alarm}");
}

/// Checks S13.
#[test]
#[ignore = "slow"]
fn a_time_that_explodes_fails_with_its_graph() {
    let on_ties = Dijkstra { queues_on_a_tie: true, ..Dijkstra::RIGHT };
    let graphs = Graphs::directed().weights(1..=100);
    let alarm = alarm(|| graphs.assert_distance(|query| on_ties.distance(query)));
    assert_says(&alarm, &["breaks S13", "\"layers\"", "// The slow query is settings.query("]);
}

/// Checks S13.
#[test]
#[ignore = "slow"]
fn a_stall_of_the_machine_is_no_explosion() {
    let calls = Cell::new(0);
    quick().max_nodes(300).assert_distance(|query| {
        if calls.replace(calls.get() + 1) % 100 == 99 {
            std::thread::sleep(Duration::from_millis(400));
        }
        searches::distance(query)
    });
}

#[test]
#[ignore = "slow"]
fn an_index_of_16_bits_is_found_under_the_defaults() {
    let narrow = |query: &Query| searches::distance(query).filter(|_| query.nodes <= 1 << 16);
    let alarm = alarm(|| Graphs::directed().assert_distance(narrow));
    assert_says(&alarm, &["in a directed graph of 65,537 nodes"]);
}

/// It runs in a child, since the memory that other tests have used would stop the growth.
#[test]
#[ignore = "slow"]
fn max_nodes_and_max_side_mean_what_they_say_above_the_default() {
    if !is_in_a_child() {
        let output = child("max_nodes_and_max_side_mean_what_they_say_above_the_default").output();
        return assert_says(&String::from_utf8(output.unwrap().stdout).unwrap(), &["ok. 1 passed"]);
    }
    let most_nodes = Cell::new(0);
    // This assertion has only three families.
    quick().max_nodes(1_000_000).assert_all_paths(|query| {
        most_nodes.set(most_nodes.get().max(query.nodes));
        fewest::graphs::reference::cheapest_paths(query)
    });
    assert_eq!(most_nodes.get(), 1_000_000);

    let widest = Cell::new(0);
    Grids::four_way().trials(50).max_side(200_000).assert_path(|grid| {
        widest.set(widest.get().max(grid.width));
        solvers::path_on_a_grid(grid)
    });
    assert_eq!(widest.get(), 200_000);
}

/// It runs in a child, since the watchdog ends the process.
#[test]
#[ignore = "slow"]
fn a_hang_on_a_large_graph_is_printed_with_lines_that_rerun_it() {
    let hangs_on = |query: &Query| query.edges.len() >= 1_000;
    if is_in_a_child() {
        return quick().assert_distance(|query| {
            if hangs_on(query) {
                std::thread::sleep(Duration::MAX);
            }
            searches::distance(query)
        });
    }
    let mut child = child("a_hang_on_a_large_graph_is_printed_with_lines_that_rerun_it");
    let output = child.env("PROPTEST_TIMEOUT", "2000").output().unwrap();
    let printed = String::from_utf8(output.stderr).unwrap();
    assert_says(&printed, &["To rerun it:\nlet settings = fewest::graphs::Graphs::directed();"]);
    assert!(hangs_on(&generated_by(&printed, Assertion::Distance)));
}

mod plain_solvers_pass {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn dijkstra() {
        Graphs::directed().assert_path_and_cost(searches::path_and_cost);
    }

    #[test]
    #[ignore = "slow"]
    fn dijkstra_without_a_heap() {
        Graphs::undirected().assert_distance(searches::dijkstra_without_a_heap);
    }

    #[test]
    #[ignore = "slow"]
    fn dijkstra_without_a_heap_on_grids() {
        Grids::four_way().assert_path(searches::without_a_heap_on_a_grid);
    }

    #[test]
    #[ignore = "slow"]
    fn bellman_ford() {
        Graphs::directed().weights(-100..=100).assert_distance(searches::bellman_ford);
    }

    #[test]
    #[ignore = "slow"]
    fn floyd_warshall() {
        Graphs::directed().assert_distance(searches::floyd_warshall);
    }

    #[test]
    #[ignore = "slow"]
    fn copying_paths() {
        Graphs::directed().assert_path(searches::copies_paths);
    }

    #[test]
    #[ignore = "slow"]
    fn copying_paths_on_grids() {
        Grids::four_way().assert_path(searches::copies_paths_on_a_grid);
    }
}
