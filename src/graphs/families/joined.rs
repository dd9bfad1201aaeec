//! Many small graphs as one, so that a single run meets their rare cases. Each function gives the goal.

use super::builder::{Builder, START};
use crate::graphs::{Assertion, Query, generate, reference};

/// The graph is full once so many small ones in a row have not fitted.
const MOST_MISFITS: usize = 8;

/// They all share their start.
pub(super) fn at_the_start(builder: &mut Builder) -> Option<usize> {
    while let Some(piece) = piece(builder, |_| true) {
        attach(builder, &piece, START);
    }
    builder.furthest_node()
}

/// The goal of each is the start of the next.
pub(super) fn in_a_row(builder: &mut Builder) -> Option<usize> {
    let leads_on =
        |it: &Query| it.start != it.goal && reference::reachable(it, &[it.start])[it.goal];
    let mut end = START;
    while let Some(piece) = piece(builder, leads_on) {
        end = attach(builder, &piece, end);
    }
    Some(end)
}

/// A small graph that `is_wanted`, has no negative cycle, and fits.
fn piece(builder: &mut Builder, is_wanted: impl Fn(&Query) -> bool) -> Option<Query> {
    let graphs = builder.graphs.clone().weights(builder.least..=builder.greatest);
    let graphs = graphs.starts(1..=1).goals(1..=1).max_nodes(builder.nodes_left().max(1) + 1);
    let mut misfits = 0;
    while misfits < MOST_MISFITS {
        let piece = generate::without_estimates(&graphs, Assertion::Distance, builder.source);
        if piece.nodes - 1 > builder.nodes_left() || piece.edges.len() > builder.edges_left() {
            misfits += 1;
        } else if piece.nodes > 1 && is_wanted(&piece) {
            return Some(piece);
        }
    }
    None
}

/// Adds `piece` with its start on the node `at`, and gives the node that its goal became.
fn attach(builder: &mut Builder, piece: &Query, at: usize) -> usize {
    let name = |node: usize| if node == piece.start { at } else { builder.add_node() };
    let names: Vec<usize> = (0..piece.nodes).map(name).collect();
    for &(from, to, weight) in &piece.edges {
        builder.add_edge(names[from], names[to], weight);
    }
    names[piece.goal]
}
