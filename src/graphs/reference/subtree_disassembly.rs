//! Bellman and Ford's search with a queue, for large graphs with negative weights.
//!
//! Two things keep it quick. The strongly connected components are finished in topological order, so an
//! acyclic graph takes one pass. And when a node gets cheaper, its descendants leave the tree until the
//! gain reaches them, which is Tarjan's subtree disassembly. That also finds a negative cycle as it closes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::{Cycle, Tree};
use crate::graphs::adjacency::{Direction, Neighbours};

pub(super) fn search(neighbours: &Neighbours, sources: &[usize]) -> Result<Tree, Cycle> {
    let nodes = neighbours.nodes();
    let components = components(neighbours);
    let mut tree = Tree::new(nodes, sources);
    // A child stays listed after it has found another parent.
    let mut children = vec![Vec::new(); nodes];
    let mut is_due = vec![false; nodes];
    // Within a component, the first to come is the first to be served.
    let mut queue = BinaryHeap::new();
    let mut arrivals = 0_u64..;
    for &source in sources {
        is_due[source] = true;
        queue.push(Reverse((components[source], arrivals.next(), source)));
    }
    while let Some(Reverse((_, _, from))) = queue.pop() {
        if !std::mem::take(&mut is_due[from]) {
            continue;
        }
        for &(to, weight) in neighbours.of(from) {
            if !tree.relax(from, to, weight) {
                continue;
            }
            if !std::mem::replace(&mut is_due[to], true) {
                queue.push(Reverse((components[to], arrivals.next(), to)));
            }
            let mut outdated = vec![to];
            while let Some(node) = outdated.pop() {
                if node == from {
                    return Err(tree.cycle_behind(to));
                }
                for child in std::mem::take(&mut children[node]) {
                    if tree.parents[child] == Some(node) {
                        is_due[child] = false;
                        outdated.push(child);
                    }
                }
            }
            children[from].push(to);
        }
    }
    Ok(tree)
}

/// A number for each node's strongly connected component, by Kosaraju's method. No edge leads to a
/// lesser number.
fn components(neighbours: &Neighbours) -> Vec<usize> {
    let nodes = neighbours.nodes();
    let all: Vec<usize> = (0..nodes).collect();
    let mut edges = Vec::new();
    for from in 0..nodes {
        edges.extend(neighbours.of(from).iter().map(|&(to, weight)| (from, to, weight)));
    }
    let backwards = Neighbours::along(nodes, &edges, Direction::Arriving);
    let finished = neighbours.postorder(&all, &mut vec![false; nodes]);
    let mut components = vec![0; nodes];
    let mut has_component = vec![false; nodes];
    for (number, &root) in finished.iter().rev().enumerate() {
        for node in backwards.postorder(&[root], &mut has_component) {
            components[node] = number;
        }
    }
    components
}
