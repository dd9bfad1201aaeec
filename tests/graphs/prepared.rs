//! Solvers that keep state between queries.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use fewest::graphs::{Assertion, Graphs, GridQuery, Grids, Query};

use crate::{alarm, assert_says, searches, solvers};

/// Dijkstra's search, which marks the nodes of each query with a new stamp in place of clearing them.
#[derive(Default)]
struct Searcher {
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    keeps_its_queue: bool,
    stamps: HashMap<usize, u64>,
    stamp: u64,
    period: u64,
}

impl Searcher {
    fn right(_: &Query) -> Searcher {
        Searcher { period: u64::MAX, ..Searcher::default() }
    }

    fn keeping_its_queue(query: &Query) -> Searcher {
        Searcher { keeps_its_queue: true, ..Searcher::right(query) }
    }

    fn distance(&mut self, query: &Query) -> Option<i64> {
        self.stamp = (self.stamp + 1) % self.period;
        if !self.keeps_its_queue {
            self.queue.clear();
        }
        self.queue.push(Reverse((0, query.start)));
        loop {
            let Reverse((cost, node)) = self.queue.pop()?;
            if node == query.goal {
                return Some(cost);
            }
            if self.stamps.insert(node, self.stamp) != Some(self.stamp) {
                let onward = query.successors(node).into_iter();
                self.queue.extend(onward.map(|(next, weight)| Reverse((cost + weight, next))));
            }
        }
    }
}

fn quick() -> Graphs {
    Graphs::directed().trials(500).max_nodes(40)
}

/// Checks S12.
#[test]
fn a_queue_that_is_kept_is_shown_with_two_queries_and_its_regression_test_fails_alike() {
    let alarm =
        alarm(|| quick().prepared(Searcher::keeping_its_queue).assert_distance(Searcher::distance));
    let query = "let query = settings.query(2, &[(1, 0, 0), (1, 1, 0)], 0, 1).after(&[(1, 0)]);";
    assert_says(
        &alarm,
        &["breaks S12", query, "settings.prepared(prepare).check_distance(&query, solver)"],
    );

    let query = quick().query(2, &[(1, 0, 0), (1, 1, 0)], 0, 1).after(&[(1, 0)]);
    let verdict = |prepare: fn(&Query) -> Searcher| {
        quick().prepared(prepare).check_distance(&query, Searcher::distance)
    };
    assert_eq!(verdict(Searcher::keeping_its_queue).unwrap_err().clause.id(), "S12");
    assert_eq!(verdict(Searcher::right), Ok(()));
}

#[test]
fn a_stamp_that_wraps_round_is_found() {
    for period in [255, 256] {
        let prepare = |_: &Query| Searcher { period, ..Searcher::default() };
        let alarm =
            alarm(|| quick().trials(20).prepared(prepare).assert_distance(Searcher::distance));
        assert_says(&alarm, &["breaks S12", &format!("{} more ...]", period - 24)]);
    }
}

#[test]
fn a_solver_that_is_wrong_alone_breaks_the_clause_that_it_would_alone() {
    let query = quick().query(2, &[(0, 1, 5)], 0, 1).after(&[(0, 0)]);
    let verdict = quick().prepared(|_| ()).check_distance(&query, |(), _| Some(0));
    assert_eq!(verdict.unwrap_err().clause.id(), "S3");
}

#[test]
fn each_query_of_a_sequence_keeps_the_promises_of_the_settings() {
    // Each query is validated, and refused with a panic if it breaks one.
    let graphs = Graphs::directed().connected().distinct_ends().consistent().goals(1..=2);
    let prepared = graphs.prepared(|query| query.edges.clone());
    for seed in 0..300 {
        let query = prepared.generate(Assertion::Path, "small", 12, seed);
        let verdict = prepared.check_path(&query, |edges, query| {
            assert_eq!(*edges, query.edges);
            Some(fewest::graphs::reference::cheapest_path(query)?.0)
        });
        assert_eq!(verdict, Ok(()));
    }
}

/// Checks S12.
#[test]
fn a_cache_of_paths_that_is_keyed_by_the_goal_alone_is_found_on_grids() {
    let cached = |cache: &mut HashMap<_, _>, grid: &GridQuery| {
        Option::clone(cache.entry(grid.goal).or_insert_with(|| solvers::path_on_a_grid(grid)))
    };
    let grids = Grids::four_way().trials(200);
    let alarm = alarm(|| grids.prepared(|_| HashMap::new()).assert_path(cached));
    assert_says(&alarm, &["breaks S12", ".after(&[(("]);
}

#[test]
fn state_that_a_plain_assertion_cannot_replay_gets_a_warning() {
    let searcher = RefCell::new(Searcher::keeping_its_queue(&quick().query(1, &[], 0, 0)));
    let stateful = alarm(|| quick().assert_distance(|query| searcher.borrow_mut().distance(query)));
    assert_says(
        &stateful,
        &["may not repeat alone", "`prepared`", "settings.assert_distance(solver);"],
    );

    let stateless = alarm(|| quick().assert_distance(|query| Some(searches::distance(query)? / 2)));
    assert!(!stateless.contains("repeat alone"), "{stateless}");
}

#[test]
#[ignore = "slow"]
fn right_solvers_pass_under_the_defaults() {
    Graphs::directed().prepared(Searcher::right).assert_distance(Searcher::distance);
    Grids::eight_way().prepared(|_| ()).assert_path(|(), grid| solvers::path_on_a_grid(grid));
}
