//! Everyday searches: right ones however plain, and Dijkstra's with one mistake at a time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use fewest::graphs::{GridQuery, Query};

pub fn path_and_cost(query: &Query) -> Option<(Vec<usize>, i64)> {
    pathfinding::prelude::dijkstra(&query.start, |&n| query.successors(n), |&n| n == query.goal)
}

pub fn path(query: &Query) -> Option<Vec<usize>> {
    Some(path_and_cost(query)?.0)
}

pub fn distance(query: &Query) -> Option<i64> {
    Dijkstra::RIGHT.distance(query)
}

#[derive(Clone, Copy)]
pub struct Dijkstra {
    pub infinity: i64,
    pub most_expansions: usize,
    pub queue_capacity: usize,
    pub queues_on_a_tie: bool,
    /// Sums are compared after this.
    pub rounded: fn(i64) -> i64,
}

impl Dijkstra {
    pub const RIGHT: Dijkstra = Dijkstra {
        infinity: i64::MAX,
        most_expansions: usize::MAX,
        queue_capacity: usize::MAX,
        queues_on_a_tie: false,
        rounded: |cost| cost,
    };

    pub fn distance(self, query: &Query) -> Option<i64> {
        let mut costs = vec![self.infinity; query.nodes];
        costs[query.start] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, query.start))]);
        let mut expansions = 0;
        while let Some(Reverse((so_far, node))) = queue.pop() {
            if so_far > costs[node] {
                continue;
            }
            expansions += 1;
            if expansions > self.most_expansions {
                break;
            }
            for (next, weight) in query.successors(node) {
                let (cost, known) = ((self.rounded)(so_far + weight), (self.rounded)(costs[next]));
                let is_better = cost < known || (cost == known && self.queues_on_a_tie);
                if is_better && queue.len() < self.queue_capacity {
                    costs[next] = so_far + weight;
                    queue.push(Reverse((costs[next], next)));
                }
            }
        }
        Some(costs[query.goal]).filter(|&cost| cost != self.infinity)
    }
}

pub fn dijkstra_without_a_heap(query: &Query) -> Option<i64> {
    let mut costs = vec![None; query.nodes];
    let mut is_settled = vec![false; query.nodes];
    costs[query.start] = Some(0);
    loop {
        let open = (0..query.nodes).filter(|&node| !is_settled[node]);
        let (so_far, node) = open.filter_map(|node| Some((costs[node]?, node))).min()?;
        if node == query.goal {
            return Some(so_far);
        }
        is_settled[node] = true;
        for (next, weight) in query.successors(node) {
            costs[next] = Some(costs[next].unwrap_or(i64::MAX).min(so_far + weight));
        }
    }
}

/// Every round is run, whether anything changes or not.
pub fn bellman_ford(query: &Query) -> Option<i64> {
    let mut costs: Vec<Option<i64>> = vec![None; query.nodes];
    costs[query.start] = Some(0);
    for _ in 1..query.nodes {
        for &(from, to, weight) in &query.edges {
            if let Some(so_far) = costs[from] {
                costs[to] = Some(costs[to].unwrap_or(i64::MAX).min(so_far + weight));
            }
        }
    }
    costs[query.goal]
}

pub fn floyd_warshall(query: &Query) -> Option<i64> {
    const FAR: i64 = 1 << 60;
    let mut table = vec![vec![FAR; query.nodes]; query.nodes];
    table[query.start][query.start] = 0;
    for &(from, to, weight) in &query.edges {
        table[from][to] = table[from][to].min(weight);
    }
    for via in 0..query.nodes {
        for from in 0..query.nodes {
            for to in 0..query.nodes {
                table[from][to] = table[from][to].min(table[from][via] + table[via][to]);
            }
        }
    }
    Some(table[query.start][query.goal]).filter(|&cost| cost < FAR / 2)
}

/// Keeps a whole path for each node.
pub fn copies_paths(query: &Query) -> Option<Vec<usize>> {
    let mut paths: Vec<Option<Vec<usize>>> = vec![None; query.nodes];
    let mut queue = BinaryHeap::from([Reverse((0, vec![query.start]))]);
    while let Some(Reverse((so_far, path))) = queue.pop() {
        let node = path[path.len() - 1];
        if paths[node].is_none() {
            for (next, weight) in query.successors(node) {
                queue.push(Reverse((so_far + weight, [&path[..], &[next]].concat())));
            }
            paths[node] = Some(path);
        }
    }
    paths[query.goal].take()
}

/// A breadth-first search that keeps a whole path for each cell.
pub fn copies_paths_on_a_grid(grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let index = |(x, y): (usize, usize)| y * grid.width + x;
    let mut paths = vec![None; grid.width * grid.height];
    paths[index(grid.start)] = Some(vec![grid.start]);
    let mut queue = VecDeque::from([grid.start]);
    while let Some(cell) = queue.pop_front() {
        for (next, _) in grid.successors(cell) {
            if paths[index(next)].is_none() {
                paths[index(next)] = Some([paths[index(cell)].as_deref()?, &[next]].concat());
                queue.push_back(next);
            }
        }
    }
    paths[index(grid.goal)].take()
}

/// Dijkstra's search with the open cells in a list, for steps that all cost the same.
pub fn without_a_heap_on_a_grid(grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let index = |(x, y): (usize, usize)| y * grid.width + x;
    let cells = || (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y)));
    let mut reached = vec![None; grid.width * grid.height];
    reached[index(grid.start)] = Some((0, grid.start));
    let mut settled = HashSet::new();
    while !settled.contains(&grid.goal) {
        let known = cells().filter_map(|cell| Some((reached[index(cell)]?.0, cell)));
        let (steps, cell) = known.filter(|(_, cell)| !settled.contains(cell)).min()?;
        settled.insert(cell);
        for (next, _) in grid.successors(cell) {
            reached[index(next)].get_or_insert((steps + 1, cell));
        }
    }
    let before = |&cell: &_| reached[index(cell)].filter(|_| cell != grid.start).map(|it| it.1);
    let mut path: Vec<_> = std::iter::successors(Some(grid.goal), before).collect();
    path.reverse();
    Some(path)
}

/// Takes a diagonal step to cost `factor`, whatever the grid says.
pub fn with_a_diagonal_of(factor: f64, grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let price = |(next, cost): (_, f64)| {
        (next, if cost > 1.0 { (factor * 1e9) as u64 } else { 1_000_000_000 })
    };
    let successors = |&cell: &_| grid.successors(cell).into_iter().map(price);
    Some(pathfinding::prelude::dijkstra(&grid.start, successors, |&cell| cell == grid.goal)?.0)
}
