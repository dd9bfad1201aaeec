//! A graph that is being built within limits.

use std::ops::{Range, RangeInclusive};

use crate::graphs::adjacency::Edge;
use crate::graphs::{Graphs, Query, reference};
use crate::harness::source::Source;

/// The node from which every family is searched.
pub(super) const START: usize = 0;

/// The most nodes and the most edges that a graph may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) nodes: usize,
    pub(crate) edges: usize,
}

/// It begins with the start alone.
pub(super) struct Builder<'a, 'bytes> {
    pub(super) graphs: &'a Graphs,
    pub(super) least: i64,
    pub(super) greatest: i64,
    pub(super) limits: Limits,
    pub(super) source: &'a mut Source<'bytes>,
    nodes: usize,
    edges: Vec<Edge>,
}

impl<'a, 'bytes> Builder<'a, 'bytes> {
    pub(super) fn new(
        graphs: &'a Graphs,
        weights: RangeInclusive<i64>,
        limits: Limits,
        source: &'a mut Source<'bytes>,
    ) -> Self {
        let (least, greatest) = weights.into_inner();
        Builder { graphs, least, greatest, limits, source, nodes: 1, edges: Vec::new() }
    }

    pub(super) fn nodes_left(&self) -> usize {
        self.limits.nodes.saturating_sub(self.nodes)
    }

    pub(super) fn edges_left(&self) -> usize {
        self.limits.edges.saturating_sub(self.edges.len())
    }

    /// How many more pieces fit, each of so many nodes and edges.
    pub(super) fn room_for(&self, nodes: usize, edges: usize) -> usize {
        (self.nodes_left() / nodes).min(self.edges_left() / edges)
    }

    pub(super) fn add_node(&mut self) -> usize {
        self.add_nodes(1).start
    }

    pub(super) fn add_nodes(&mut self, count: usize) -> Range<usize> {
        self.nodes += count;
        self.nodes - count..self.nodes
    }

    /// A weight outside the range becomes the nearest one inside it.
    pub(super) fn add_edge(&mut self, from: usize, to: usize, weight: i64) {
        self.edges.push((from, to, weight.clamp(self.least, self.greatest)));
    }

    /// Adds a node and an edge to it.
    pub(super) fn extend(&mut self, from: usize, weight: i64) -> usize {
        let to = self.add_node();
        self.add_edge(from, to, weight);
        to
    }

    pub(super) fn any_weight(&mut self) -> i64 {
        self.source.between(self.least, self.greatest)
    }

    /// The reachable node that is furthest from the start, so that no search ends early by luck.
    pub(super) fn furthest_node(&self) -> Option<usize> {
        let graph =
            Query::new(self.graphs.is_directed, self.nodes, self.edges.clone(), START, START);
        let distances = reference::distances(&graph);
        (START + 1..self.nodes).max_by_key(|&node| distances[node])
    }

    /// `None` if the limits were too small for the shape.
    pub(super) fn finish(self, goal: usize) -> Option<Query> {
        let fits = self.nodes <= self.limits.nodes && self.edges.len() <= self.limits.edges;
        (fits && goal != START)
            .then(|| Query::new(self.graphs.is_directed, self.nodes, self.edges, START, goal))
    }
}
