//! Bellman and Ford's search: try every edge, once for each node.

use super::tree::{Cycle, Tree};
use crate::graphs::adjacency::Neighbours;

pub(super) fn search(neighbours: &Neighbours, sources: &[usize]) -> Result<Tree, Cycle> {
    let nodes = neighbours.nodes();
    let mut tree = Tree::new(nodes, sources);
    let mut last_improved = None;
    for _ in 0..nodes {
        last_improved = None;
        for from in 0..nodes {
            for &(to, weight) in neighbours.of(from) {
                if tree.relax(from, to, weight) {
                    last_improved = Some(to);
                }
            }
        }
        if last_improved.is_none() {
            break;
        }
    }
    // Only a negative cycle lets a node get cheaper in the last round.
    match last_improved {
        Some(node) => Err(tree.cycle_behind(node)),
        None => Ok(tree),
    }
}
