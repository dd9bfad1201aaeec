//! What `fewest::graphs` costs beside a good Dijkstra.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

use fewest::graphs::{Assertion, Graphs, GridQuery, Grids, Query};

use crate::Bench;
use crate::measure::{by_turns, print};

const MILLION: usize = 1_000_000;

/// Dijkstra's search with a binary heap and dense arrays, on nodes that are numbered from 0.
fn dijkstra<Steps: IntoIterator<Item = (usize, i64)>>(
    nodes: usize,
    (start, goal): (usize, usize),
    successors: impl Fn(usize) -> Steps,
) -> Option<Vec<usize>> {
    let mut costs = vec![i64::MAX; nodes];
    let mut parents = vec![None; nodes];
    costs[start] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    loop {
        let Reverse((so_far, node)) = queue.pop()?;
        if node == goal {
            break;
        }
        if so_far > costs[node] {
            continue;
        }
        for (next, weight) in successors(node) {
            if so_far + weight < costs[next] {
                costs[next] = so_far + weight;
                parents[next] = Some(node);
                queue.push(Reverse((costs[next], next)));
            }
        }
    }
    let mut path: Vec<usize> = std::iter::successors(Some(goal), |&node| parents[node]).collect();
    path.reverse();
    Some(path)
}

fn on_a_graph(query: &Query) -> Option<Vec<usize>> {
    dijkstra(query.nodes, (query.start, query.goal), |node| query.successors(node))
}

fn on_a_grid(grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let node = |(x, y): (usize, usize)| y * grid.width + x;
    let cell = |node: usize| (node % grid.width, node / grid.width);
    let in_tenths = |(next, cost): (_, f64)| (node(next), (10.0 * cost).round() as i64);
    let successors = |from| grid.successors(cell(from)).into_iter().map(in_tenths);
    let path = dijkstra(grid.width * grid.height, (node(grid.start), node(grid.goal)), successors)?;
    Some(path.into_iter().map(cell).collect())
}

pub fn assertions_and_checks(_: &Bench) {
    let times = by_turns(
        3,
        &[&|| Graphs::directed().assert_path(on_a_graph), &|| {
            Grids::eight_way().diagonal(1.4).assert_path(on_a_grid)
        }],
    );
    print("one assertion, in process", ["on graphs", "on grids"], &times);

    let graphs = Graphs::directed().max_nodes(MILLION);
    for family in ["path", "lattice", "random"] {
        // As a user's own graph, it has no estimates.
        let generated = graphs.generate(Assertion::Path, family, MILLION, 0);
        let query =
            graphs.query(generated.nodes, &generated.edges, generated.start, generated.goal);
        let path = on_a_graph(&query.clone());
        // Each run of the solver gets a copy that has no index yet.
        let copies = std::cell::RefCell::new(vec![query.clone(); 5]);
        let times = by_turns(
            5,
            &[&|| _ = black_box(on_a_graph(&copies.borrow_mut().pop().unwrap())), &|| {
                graphs.check_path(&query, |_| path.clone()).unwrap()
            }],
        );
        let title = format!("one path in the family {family}, with a million nodes");
        print(&title, ["finding it", "checking it"], &times);
    }
}
