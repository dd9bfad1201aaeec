//! Right solvers that share no code with the references.

use std::collections::BTreeMap;

use fewest::graphs::{GridQuery, Query};

/// Every path from `start` that repeats no node, with its cost.
pub fn paths_from(query: &Query, start: usize) -> Vec<(i64, Vec<usize>)> {
    let mut paths = vec![(0, vec![start])];
    let mut extended = 0;
    while let Some((cost, path)) = paths.get(extended).cloned() {
        for (next, weight) in cheapest_edges(query, path[path.len() - 1]) {
            if !path.contains(&next) {
                paths.push((cost + weight, [&path[..], &[next]].concat()));
            }
        }
        extended += 1;
    }
    paths
}

/// Those from any start to any goal: the cheapest first, and of those the least.
pub fn paths_to_a_goal(query: &Query) -> Vec<(i64, Vec<usize>)> {
    let mut paths: Vec<_> =
        query.starts().iter().flat_map(|&start| paths_from(query, start)).collect();
    paths.retain(|(_, path)| query.goals().contains(&path[path.len() - 1]));
    paths.sort();
    paths
}

pub fn distance(query: &Query) -> Option<i64> {
    Some(paths_to_a_goal(query).first()?.0)
}

pub fn first_path(query: &Query) -> Option<Vec<usize>> {
    Some(paths_to_a_goal(query).into_iter().next()?.1)
}

pub fn all_paths(query: &Query) -> Vec<Vec<usize>> {
    let least = distance(query);
    let cheapest = paths_to_a_goal(query).into_iter().filter(|&(cost, _)| Some(cost) == least);
    cheapest.map(|(_, path)| path).collect()
}

pub fn k_paths(query: &Query, k: usize) -> Vec<Vec<usize>> {
    paths_to_a_goal(query).into_iter().take(k).map(|(_, path)| path).collect()
}

/// Closes each path whose first node the start reaches.
pub fn negative_cycle(query: &Query) -> Option<Vec<usize>> {
    let from_the_start = paths_from(query, query.start);
    let is_reached = |&node: &usize| from_the_start.iter().any(|(_, path)| path.contains(&node));
    for first in (0..query.nodes).filter(is_reached) {
        for (cost, path) in paths_from(query, first) {
            let closing = cheapest_edges(query, path[path.len() - 1]).remove(&first);
            if closing.is_some_and(|weight| cost + weight < 0) {
                return Some(path);
            }
        }
    }
    None
}

/// The `pathfinding` crate's Dijkstra. Costs are in billionths, which orders the paths of small grids.
pub fn path_on_a_grid(grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let whole = |(next, cost): (_, f64)| (next, (cost * 1e9).round() as u64);
    let successors = |&cell: &_| grid.successors(cell).into_iter().map(whole);
    Some(pathfinding::prelude::dijkstra(&grid.start, successors, |&cell| cell == grid.goal)?.0)
}

fn cheapest_edges(query: &Query, from: usize) -> BTreeMap<usize, i64> {
    let mut cheapest = BTreeMap::new();
    for (to, weight) in query.successors(from) {
        let least = cheapest.entry(to).or_insert(weight);
        *least = weight.min(*least);
    }
    cheapest
}
