//! The right answers for a graph.
//!
//! A small graph gets Bellman and Ford's plain search. A large one gets Dijkstra's, or Tarjan's form of
//! Bellman and Ford's if a weight is negative. The tests compare all three.

mod bellman_ford;
mod dijkstra;
mod subtree_disassembly;
mod tree;

use rustc_hash::FxHashMap;

pub(super) use self::dijkstra::dijkstra;
pub(crate) use self::tree::Cost;
use self::tree::{Cycle, Tree};
use super::Query;
use super::adjacency::{Direction, Neighbours, pair};

/// The plain search may take a round for each node, so it is kept for graphs of up to so many.
const MOST_NODES_FOR_BELLMAN_FORD: usize = 80;

/// A list of paths is refused if it takes more steps than this to make, besides one for each node.
const MOST_STEPS: usize = 2_000_000;

/// The cheapest paths from `sources`, or a negative cycle that they reach. Once a node that
/// `is_enough` has its least cost, those that cost more need not have theirs.
fn search(
    query: &Query,
    direction: Direction,
    sources: &[usize],
    is_enough: impl Fn(usize) -> bool,
) -> Result<Tree, Cycle> {
    let neighbours = query.neighbours(direction);
    if query.nodes <= MOST_NODES_FOR_BELLMAN_FORD {
        bellman_ford::search(&neighbours, sources)
    } else if query.has_negative_weight() {
        subtree_disassembly::search(&neighbours, sources)
    } else {
        Ok(dijkstra(&neighbours, sources.iter().map(|&source| (source, 0)), is_enough))
    }
}

fn without_cycle(query: &Query, found: Result<Tree, Cycle>) -> Tree {
    found.unwrap_or_else(|_| panic!("bad query: it has a negative cycle\n{query}"))
}

/// Each node's distance from the starts, which reach no negative cycle.
pub(crate) fn distances(query: &Query) -> Vec<Option<Cost>> {
    without_cycle(query, search(query, Direction::Leaving, query.starts(), |_| false)).costs
}

/// Each node's distance to the goals, which no negative cycle reaches.
pub(super) fn distances_to_the_goals(query: &Query) -> Vec<Option<Cost>> {
    without_cycle(query, search(query, Direction::Arriving, query.goals(), |_| false)).costs
}

/// The distance from each node to each, by Floyd and Warshall's method. There is no negative cycle, and
/// every path's cost fits an `i64` twice over.
#[cfg(feature = "audit")]
pub(crate) fn all_distances(query: &Query) -> Vec<Vec<Option<i64>>> {
    const NO_PATH: i64 = i64::MAX;
    let neighbours = query.neighbours(Direction::Leaving);
    let mut table = vec![vec![NO_PATH; query.nodes]; query.nodes];
    for (from, row) in table.iter_mut().enumerate() {
        row[from] = 0;
        for &(to, weight) in neighbours.of(from) {
            row[to] = row[to].min(weight);
        }
    }
    for via in 0..query.nodes {
        let onward = table[via].clone();
        for row in table.iter_mut().filter(|row| row[via] != NO_PATH) {
            let so_far = row[via];
            for (known, &rest) in row.iter_mut().zip(&onward) {
                if rest != NO_PATH && so_far + rest < *known {
                    *known = so_far + rest;
                }
            }
        }
    }
    let distance = |cost: i64| (cost != NO_PATH).then_some(cost);
    table.into_iter().map(|row| row.into_iter().map(distance).collect()).collect()
}

/// A cheapest path from any start to any goal, with its cost.
///
/// # Panics
///
/// If a start reaches a negative cycle.
pub fn cheapest_path(query: &Query) -> Option<(Vec<usize>, i128)> {
    let is_goal = query.marks(query.goals());
    let found = search(query, Direction::Leaving, query.starts(), |node| is_goal[node]);
    let tree = without_cycle(query, found);
    let reached = query.goals().iter().filter_map(|&goal| Some((tree.costs[goal]?, goal)));
    let (cost, goal) = reached.min()?;
    let mut path: Vec<usize> = tree.way_back(goal).collect();
    path.reverse();
    Some((path, cost))
}

/// Of the cheapest paths, the least as a list of nodes.
///
/// # Panics
///
/// If a weight is under 1.
pub fn first_path(query: &Query) -> Option<Vec<usize>> {
    assert!(query.edges.iter().all(|edge| edge.2 >= 1), "bad query: a weight is under 1\n{query}");
    let left = distances_to_the_goals(query);
    let neighbours = query.neighbours(Direction::Leaving);
    let starts = query.starts().iter().filter_map(|&start| Some((left[start]?, start)));
    let (_, mut node) = starts.min()?;
    let mut path = vec![node];
    while let Some(&next) = onward(&neighbours, &left, node).first() {
        path.push(next);
        node = next;
    }
    Some(path)
}

/// Every cheapest path from the start to the goal, in order. Weights must be at least 1.
///
/// # Panics
///
/// If listing them takes more than two million steps.
pub fn cheapest_paths(query: &Query) -> Vec<Vec<usize>> {
    let left = distances_to_the_goals(query);
    let neighbours = query.neighbours(Direction::Leaving);
    paths_by(query, &|node| onward(&neighbours, &left, node))
}

/// Every path from the start to the goal that repeats no node, with its cost, cheapest first.
///
/// # Panics
///
/// If listing them takes more than two million steps.
pub fn simple_paths(query: &Query) -> Vec<(Vec<usize>, i128)> {
    let neighbours = query.neighbours(Direction::Leaving);
    let choices = |node| sorted(neighbours.of(node).iter().map(|&(next, _)| next));
    let mut priced = Vec::new();
    for path in paths_by(query, &choices) {
        let cost = cost(query, &path).expect("the path follows edges");
        priced.push((path, cost));
    }
    priced.sort_unstable_by(|(one, a), (other, b)| (a, one).cmp(&(b, other)));
    priced
}

/// A negative cycle that the start reaches: its nodes in order, with the first not repeated.
pub fn negative_cycle(query: &Query) -> Option<Vec<usize>> {
    search(query, Direction::Leaving, query.starts(), |_| false).err()
}

/// A negative cycle, whether the start reaches it or not: its nodes in order, with the first not repeated.
pub fn negative_cycle_anywhere(query: &Query) -> Option<Vec<usize>> {
    if !query.has_negative_weight() {
        return None;
    }
    let all: Vec<usize> = (0..query.nodes).collect();
    search(query, Direction::Leaving, &all, |_| false).err()
}

/// For each node, whether one of `sources` reaches it.
pub(crate) fn reachable(query: &Query, sources: &[usize]) -> Vec<bool> {
    let mut is_reached = vec![false; query.nodes];
    query.neighbours(Direction::Leaving).postorder(sources, &mut is_reached);
    is_reached
}

/// What `path` costs by the cheapest of parallel edges, or the first step for which there is no edge.
pub(super) fn cost(query: &Query, path: &[usize]) -> Result<Cost, usize> {
    let step = |from, to| pair(query.is_directed, from, to);
    let steps = || path.windows(2).map(|ends| step(ends[0], ends[1]));
    let mut cheapest: FxHashMap<_, Option<i64>> = steps().map(|step| (step, None)).collect();
    for &(from, to, weight) in &query.edges {
        if let Some(known) = cheapest.get_mut(&step(from, to)) {
            *known = Some(known.map_or(weight, |known| known.min(weight)));
        }
    }
    steps().enumerate().map(|(at, step)| cheapest[&step].map(Cost::from).ok_or(at)).sum()
}

/// The nodes that follow `node` on a cheapest path, in order. `left` is the cost from each to a goal.
fn onward(neighbours: &Neighbours, left: &[Option<Cost>], node: usize) -> Vec<usize> {
    let is_on_the_way = |&&(next, weight): &&(usize, i64)| {
        left[next].is_some_and(|rest| Some(Cost::from(weight) + rest) == left[node])
    };
    sorted(neighbours.of(node).iter().filter(is_on_the_way).map(|&(next, _)| next))
}

/// The paths to the goal that repeat no node, and go from each node to one of its `choices`.
fn paths_by(query: &Query, choices: &dyn Fn(usize) -> Vec<usize>) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    let mut path = Vec::new();
    let mut is_on_path = vec![false; query.nodes];
    // Each node that is still to be tried, with the number of nodes that come before it.
    let mut untried = vec![(query.start, 0)];
    for _ in 0..MOST_STEPS + query.nodes {
        let Some((node, before)) = untried.pop() else { return paths };
        for left in path.drain(before..) {
            is_on_path[left] = false;
        }
        path.push(node);
        is_on_path[node] = true;
        if node == query.goal {
            paths.push(path.clone());
            continue;
        }
        for next in choices(node).into_iter().rev().filter(|&next| !is_on_path[next]) {
            untried.push((next, path.len()));
        }
    }
    panic!("bad query: it has too many paths to list\n{query}");
}

fn sorted(nodes: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut nodes: Vec<usize> = nodes.collect();
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}
