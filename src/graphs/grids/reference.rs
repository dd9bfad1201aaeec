//! The right answer for a grid: Dijkstra's search, on costs that are whole numbers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::GridQuery;
use super::query::{Cell, is_diagonal};

/// A cheapest path from the start to the goal.
pub(crate) fn cheapest_path(query: &GridQuery) -> Option<Vec<Cell>> {
    let mut costs = vec![i128::MAX; query.costs.len()];
    let mut parents = vec![query.start; query.costs.len()];
    costs[query.index(query.start)] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, query.start))]);
    loop {
        let Reverse((so_far, cell)) = queue.pop()?;
        if cell == query.goal {
            break;
        }
        if so_far > costs[query.index(cell)] {
            continue;
        }
        for (next, _) in query.neighbours(cell) {
            let cost = so_far + step_cost(query, cell, next);
            if cost < costs[query.index(next)] {
                costs[query.index(next)] = cost;
                parents[query.index(next)] = cell;
                queue.push(Reverse((cost, next)));
            }
        }
    }
    let parent = |&cell: &Cell| (cell != query.start).then(|| parents[query.index(cell)]);
    let mut path: Vec<Cell> = std::iter::successors(Some(query.goal), parent).collect();
    path.reverse();
    Some(path)
}

/// The cells that the start reaches, those of the fewest steps first.
pub(super) fn reachable(query: &GridQuery) -> Vec<Cell> {
    let mut is_reached = vec![false; query.costs.len()];
    is_reached[query.index(query.start)] = true;
    let mut reached = vec![query.start];
    let mut expanded = 0;
    while let Some(&cell) = reached.get(expanded) {
        for (next, _) in query.neighbours(cell) {
            if !std::mem::replace(&mut is_reached[query.index(next)], true) {
                reached.push(next);
            }
        }
        expanded += 1;
    }
    reached
}

/// What a legal path costs, in the unit of [`Steps`](super::steps::Steps).
pub(super) fn cost(query: &GridQuery, path: &[Cell]) -> i128 {
    path.windows(2).map(|pair| step_cost(query, pair[0], pair[1])).sum()
}

fn step_cost(query: &GridQuery, from: Cell, to: Cell) -> i128 {
    let unit = if is_diagonal(from, to) { query.steps.diagonal } else { query.steps.straight };
    unit * i128::from(query.cost(to).expect("a legal step enters an open cell"))
}
