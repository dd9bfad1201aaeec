//! The index behind `successors` and `predecessors`.
//!
//! A query's edges are a public field, so they may change after the index was built. The index therefore
//! holds only their positions, and is given up at the first sign that they have moved. Not every move
//! leaves a sign, so no verdict may rest on that: a solver cannot change the query that it is lent, and the
//! clones that it makes of it get no index.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::adjacency::{Adjacency, Direction, Edge};

/// So few edges are scanned about as quickly as they are looked up.
const FEW_EDGES: usize = 48;

/// Built on first use. It is no part of a query's value: a clone starts empty, and all are equal.
#[derive(Default)]
pub(super) struct Index {
    built: OnceLock<Built>,
    is_given_up: AtomicBool,
    /// How many solvers have the query just now.
    borrowers: AtomicUsize,
}

struct Built {
    /// The addresses at which the edges began and ended.
    addresses: [usize; 2],
    positions: Adjacency<usize>,
}

impl Built {
    fn new(nodes: usize, edges: &[Edge], direction: Direction) -> Built {
        let positions = Adjacency::new(nodes, edges, direction, |_, position| position);
        Built { addresses: addresses(edges), positions }
    }

    /// `None` if the edges are seen to have changed.
    fn look_up(
        &self,
        edges: &[Edge],
        direction: Direction,
        node: usize,
    ) -> Option<Vec<(usize, i64)>> {
        if self.addresses != addresses(edges) || node >= self.positions.nodes() {
            return None;
        }
        let positions = self.positions.of(node);
        let mut neighbours = Vec::with_capacity(positions.len());
        for &position in positions {
            neighbours.push(direction.across(edges[position], node)?);
        }
        Some(neighbours)
    }
}

fn addresses(edges: &[Edge]) -> [usize; 2] {
    let range = edges.as_ptr_range();
    [range.start.addr(), range.end.addr()]
}

impl Index {
    /// The other end and the weight of each of `node`'s edges.
    pub(super) fn neighbours(
        &self,
        nodes: usize,
        edges: &[Edge],
        direction: Direction,
        node: usize,
    ) -> Vec<(usize, i64)> {
        if edges.len() > FEW_EDGES && node < nodes && !self.is_given_up.load(Relaxed) {
            let built = self.built.get_or_init(|| Built::new(nodes, edges, direction));
            match built.look_up(edges, direction, node) {
                Some(neighbours) => return neighbours,
                None => self.is_given_up.store(true, Relaxed),
            }
        }
        edges.iter().filter_map(|&edge| direction.across(edge, node)).collect()
    }

    pub(super) fn while_lent<T>(&self, call: impl FnOnce() -> T) -> T {
        self.borrowers.fetch_add(1, Relaxed);
        let result = call();
        self.borrowers.fetch_sub(1, Relaxed);
        result
    }

    pub(super) fn is_built(&self) -> bool {
        self.built.get().is_some()
    }
}

impl Clone for Index {
    fn clone(&self) -> Index {
        let never_had_one = self.is_given_up.load(Relaxed) && !self.is_built();
        let is_a_solvers = never_had_one || self.borrowers.load(Relaxed) > 0;
        Index { is_given_up: is_a_solvers.into(), ..Index::default() }
    }
}

impl PartialEq for Index {
    fn eq(&self, _: &Index) -> bool {
        true
    }
}

impl Eq for Index {}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
