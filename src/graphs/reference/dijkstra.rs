//! Dijkstra's search, for weights that are not negative.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::{Cost, Tree};
use crate::graphs::adjacency::Neighbours;

/// Each source begins at its own cost. The search ends at the first settled node that `is_enough`.
pub(in crate::graphs) fn dijkstra(
    neighbours: &Neighbours,
    sources: impl Iterator<Item = (usize, Cost)>,
    is_enough: impl Fn(usize) -> bool,
) -> Tree {
    let mut tree = Tree::new(neighbours.nodes(), &[]);
    let mut queue = BinaryHeap::new();
    for (source, cost) in sources {
        tree.costs[source] = Some(cost);
        queue.push(Reverse((cost, source)));
    }
    while let Some(Reverse((cost, node))) = queue.pop() {
        if tree.costs[node] != Some(cost) {
            continue;
        }
        if is_enough(node) {
            break;
        }
        for &(next, weight) in neighbours.of(node) {
            if tree.relax(node, next, weight) {
                queue.push(Reverse((cost + Cost::from(weight), next)));
            }
        }
    }
    tree
}
