//! The fifteen judges' statements, written down again with nothing of the problem files or their validator.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::numbers;

#[derive(Clone, Copy)]
enum Promise {
    SumAtMost(i64),
    /// The first node is the start, and reaches every node.
    Connected,
    Undirected,
    Simple,
    FromZero,
    NoNegativeCycle,
    DistinctEnds,
    /// The count at this place of the first line is at most the square of the nodes.
    WithinTheSquare(usize),
    AnswerAtMost(i64),
}
use Promise::*;

pub struct Statement {
    pub name: &'static str,
    /// The limits on the counts with which the first line begins.
    pub counts: &'static [RangeInclusive<i64>],
    /// `None` for a grid.
    weights: Option<RangeInclusive<i64>>,
    promises: &'static [Promise],
}

const fn graph(
    name: &'static str,
    counts: &'static [RangeInclusive<i64>],
    weights: RangeInclusive<i64>,
    promises: &'static [Promise],
) -> Statement {
    Statement { name, counts, weights: Some(weights), promises }
}

const BILLION: i64 = 1_000_000_000;
const INT: i64 = i32::MAX as i64;

#[rustfmt::skip]
pub const ALL: &[Statement] = &[
    graph("p3371", &[1..=10_000, 1..=500_000], 0..=INT, &[SumAtMost(INT)]),
    graph("p4779", &[1..=100_000, 1..=200_000], 0..=BILLION, &[SumAtMost(BILLION), Connected]),
    graph("b3647", &[1..=100, 1..=4_500], 1..=1_000, &[Undirected, Connected]),
    graph("acwing850", &[1..=150_000, 1..=150_000], 0..=10_000, &[AnswerAtMost(BILLION)]),
    graph("acwing851", &[1..=100_000, 1..=100_000], -10_000..=10_000, &[NoNegativeCycle]),
    graph("acwing852", &[1..=2_000, 1..=10_000], -10_000..=10_000, &[]),
    graph("acwing854", &[1..=200, 1..=20_000, 1..=40_000], -10_000..=10_000, &[NoNegativeCycle, WithinTheSquare(2)]),
    graph("cf20c", &[2..=100_000, 0..=100_000], 1..=1_000_000, &[]),
    graph("cses1671", &[1..=100_000, 1..=200_000], 1..=BILLION, &[Connected]),
    graph("cses1672", &[1..=500, 1..=250_000, 1..=100_000], 1..=BILLION, &[WithinTheSquare(1)]),
    graph("cses1197", &[1..=2_500, 1..=5_000], -BILLION..=BILLION, &[]),
    graph("grl1a", &[1..=100_000, 0..=500_000], 0..=10_000, &[FromZero, Simple]),
    graph("library-checker", &[2..=500_000, 1..=500_000], 0..=BILLION, &[FromZero, Simple, DistinctEnds]),
    Statement { name: "acwing844", counts: &[1..=100, 1..=100], weights: None, promises: &[Connected] },
    Statement { name: "cses1193", counts: &[1..=1_000, 1..=1_000], weights: None, promises: &[] },
];

impl Statement {
    /// The counts of the first line. Panics unless the input keeps every promise.
    pub fn size_if_valid(&self, input: &str) -> Vec<i64> {
        let header = numbers(input.lines().next().unwrap()).remove(0);
        let is_valid =
            self.counts.iter().zip(&header).all(|(limits, count)| limits.contains(count))
                && match &self.weights {
                    Some(weights) => self.is_a_valid_graph(&numbers(input), weights),
                    None => self.is_a_valid_grid(&header, input),
                };
        assert!(is_valid, "{}:\n{}", self.name, &input[..input.len().min(500)]);
        header
    }

    fn is_a_valid_graph(&self, lines: &[Vec<i64>], weights: &RangeInclusive<i64>) -> bool {
        let header = &lines[0];
        let (edges, queries) = lines[1..].split_at(header[1] as usize);
        let first = if self.promises.iter().any(|it| matches!(it, FromZero)) { 0 } else { 1 };
        let ends = &header[self.counts.len()..];
        let mut nodes = lines[1..].iter().flat_map(|line| &line[..2]).chain(ends);
        let is_undirected = self.promises.iter().any(|it| matches!(it, Undirected));
        let from =
            |sources: &[i64]| distances(header[0] as usize + 1, edges, is_undirected, sources);
        let is_kept = |promise: &Promise| match *promise {
            SumAtMost(most) => edges.iter().map(|edge| edge[2]).sum::<i64>() <= most,
            Connected => {
                ends.iter().all(|&it| it == 1) && !from(&[1]).unwrap()[1..].contains(&None)
            }
            Simple => {
                let pairs = HashSet::<_>::from_iter(edges.iter().map(|edge| &edge[..2]));
                pairs.len() == edges.len() && pairs.iter().all(|pair| pair[0] != pair[1])
            }
            NoNegativeCycle => from(&Vec::from_iter(1..=header[0])).is_some(),
            DistinctEnds => ends[0] != ends[1],
            WithinTheSquare(place) => header[place] <= header[0] * header[0],
            AnswerAtMost(most) => from(&[1]).unwrap()[header[0] as usize] <= Some(most),
            Undirected | FromZero => true,
        };
        queries.len() as i64 == if self.counts.len() > 2 { header[2] } else { 0 }
            && nodes.all(|node| (first..first + header[0]).contains(node))
            && edges.iter().all(|edge| weights.contains(&edge[2]))
            && self.promises.iter().all(is_kept)
    }

    fn is_a_valid_grid(&self, header: &[i64], input: &str) -> bool {
        let rows = Vec::from_iter(input.lines().skip(1).map(|row| row.replace(' ', "")));
        let (cells, width) = (rows.concat().into_bytes(), header[1] as usize);
        let has_its_size =
            rows.len() as i64 == header[0] && rows.iter().all(|row| row.len() == width);
        if self.promises.is_empty() {
            let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
            return has_its_size && count(b'A') == 1 && count(b'B') == 1;
        }
        let mut edges = Vec::new();
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == b'0') {
            let right = Some(cell + 1).filter(|next| next % width != 0);
            let open =
                right.into_iter().chain([cell + width]).filter(|&it| cells.get(it) == Some(&b'0'));
            edges.extend(open.map(|next| vec![cell as i64, next as i64, 1]));
        }
        let reaches_the_goal = distances(cells.len(), &edges, true, &[0]).unwrap().pop().flatten();
        has_its_size && cells[0] == b'0' && reaches_the_goal.is_some()
    }
}

/// Dijkstra's search, which may visit a node again. `None` if a path gets so long that it has a negative cycle.
fn distances(
    nodes: usize,
    edges: &[Vec<i64>],
    is_undirected: bool,
    sources: &[i64],
) -> Option<Vec<Option<i64>>> {
    let mut successors = vec![Vec::new(); nodes];
    for edge in edges {
        successors[edge[0] as usize].push((edge[1] as usize, edge[2]));
        if is_undirected {
            successors[edge[1] as usize].push((edge[0] as usize, edge[2]));
        }
    }
    let mut distances = vec![None; nodes];
    let mut heap =
        std::collections::BinaryHeap::from_iter(sources.iter().map(|&it| (0, 0, it as usize)));
    while let Some((negated, steps, node)) = heap.pop() {
        if distances[node].is_some_and(|known| known <= -negated) {
            continue;
        }
        (steps <= nodes).then_some(())?;
        distances[node] = Some(-negated);
        heap.extend(
            successors[node].iter().map(|&(next, weight)| (negated - weight, steps + 1, next)),
        );
    }
    Some(distances)
}
