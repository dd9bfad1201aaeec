//! The shape of each family. Each function builds as much as fits, and gives the goal.
//!
//! None relies on the order of the edges, since solvers read them forwards or backwards.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::builder::{Builder, START};
use crate::graphs::adjacency::pair;

const ROWS_OF_A_NARROW_LATTICE: usize = 8;

/// So many nodes that wait in the queue at a great cost raise its mean above the cost of a hub.
const DECOYS: usize = 8;

/// Weights near the greatest make the cost great too.
pub(super) fn path(builder: &mut Builder) -> Option<usize> {
    let spread = (builder.greatest - builder.least) / 64;
    Some(path_within(builder, builder.greatest - spread, builder.greatest))
}

pub(super) fn negative_path(builder: &mut Builder) -> Option<usize> {
    let spread = (builder.greatest - builder.least) / 64;
    Some(path_within(builder, builder.least, builder.least + spread))
}

fn path_within(builder: &mut Builder, least: i64, greatest: i64) -> usize {
    let mut end = START;
    for _ in 0..builder.room_for(1, 1) {
        let weight = builder.source.between(least, greatest);
        end = builder.extend(end, weight);
    }
    end
}

/// A cycle through every node that costs nothing.
pub(super) fn long_cycle(builder: &mut Builder) -> Option<usize> {
    let mut end = START;
    for _ in 0..builder.nodes_left().min(builder.edges_left().checked_sub(1)?) {
        end = builder.extend(end, 0);
    }
    builder.add_edge(end, START, 0);
    Some(end)
}

/// The goal lies behind the most expensive ray.
pub(super) fn star(builder: &mut Builder) -> Option<usize> {
    let last_ray = builder.extend(START, builder.greatest);
    let goal = builder.extend(last_ray, builder.least);
    for _ in 0..builder.room_for(1, 1) {
        let weight = builder.any_weight().min(builder.greatest - 1);
        builder.extend(START, weight);
    }
    Some(goal)
}

/// Two long routes of great weights, whose costs differ by 1. The costlier one leads until its last
/// edge, so it reaches the goal first.
pub(super) fn near_tie(builder: &mut Builder) -> Option<usize> {
    let greatest = builder.greatest;
    let goal = builder.add_node();
    let mut cheaper = builder.extend(START, greatest);
    let mut costlier = builder.extend(START, greatest - 1);
    let spread = (greatest - builder.least) / 64;
    for _ in 0..(builder.nodes_left() / 2).min(builder.edges_left().checked_sub(2)? / 2) {
        let weight = builder.source.between(greatest - spread, greatest);
        cheaper = builder.extend(cheaper, weight);
        costlier = builder.extend(costlier, weight);
    }
    builder.add_edge(cheaper, goal, greatest - 2);
    builder.add_edge(costlier, goal, greatest);
    Some(goal)
}

/// Layers of two nodes with equal weights, so that each layer doubles the number of cheapest paths.
pub(super) fn layers(builder: &mut Builder) -> Option<usize> {
    let mut layer = START..START + 1;
    for _ in 0..builder.room_for(2, 4) {
        let next = builder.add_nodes(2);
        join_all(builder, layer, next.clone(), 1);
        layer = next;
    }
    layer.last()
}

fn join_all(builder: &mut Builder, sources: Range<usize>, targets: Range<usize>, weight: i64) {
    for from in sources {
        for to in targets.clone() {
            builder.add_edge(from, to, weight);
        }
    }
}

pub(super) fn equal_lattice(builder: &mut Builder) -> Option<usize> {
    let rows = lattice_nodes(builder).isqrt();
    lattice(builder, rows, |builder, _| builder.least)
}

pub(super) fn square_lattice(builder: &mut Builder) -> Option<usize> {
    let rows = lattice_nodes(builder).isqrt();
    lattice(builder, rows, |builder, _| builder.any_weight())
}

/// Changing rows is nearly free, so paths with more edges keep turning out cheaper.
pub(super) fn narrow_lattice(builder: &mut Builder) -> Option<usize> {
    let rows = ROWS_OF_A_NARROW_LATTICE.min(lattice_nodes(builder).isqrt());
    lattice(
        builder,
        rows,
        |builder, changes_rows| if changes_rows { 1 } else { builder.any_weight() },
    )
}

fn lattice_nodes(builder: &Builder) -> usize {
    let edges_for_each_node = if builder.graphs.is_directed { 4 } else { 2 };
    builder.limits.nodes.min(builder.limits.edges / edges_for_each_node)
}

/// Neighbours are joined both ways. `weight` is told whether its edge changes rows.
fn lattice(
    builder: &mut Builder,
    rows: usize,
    weight: impl Fn(&mut Builder, bool) -> i64,
) -> Option<usize> {
    let nodes = lattice_nodes(builder).checked_div(rows)? * rows;
    for node in builder.add_nodes(nodes - 1) {
        let above = (node % rows > 0).then(|| (node - 1, true));
        let to_the_left = node.checked_sub(rows).map(|other| (other, false));
        for (other, changes_rows) in above.into_iter().chain(to_the_left) {
            let forwards = weight(builder, changes_rows);
            builder.add_edge(other, node, forwards);
            if builder.graphs.is_directed {
                let backwards = weight(builder, changes_rows);
                builder.add_edge(node, other, backwards);
            }
        }
    }
    Some(nodes - 1)
}

/// Each node of a cheap chain offers the hubs a slightly better cost, and the hubs lead to many leaves.
/// A search that scans a hub for each offer takes quadratic time.
pub(super) fn fan(builder: &mut Builder) -> Option<usize> {
    let hubs = add_hubs(builder);
    let fall = builder.least + 1;
    let affordable = ((builder.greatest - builder.least) / fall) as usize + 1;
    let steps = affordable.min(builder.room_for(1, 1 + hubs.len()) / 2);
    let mut end = START;
    for steps_left in (0..steps as i64).rev() {
        end = builder.extend(end, builder.least);
        join_all(builder, end..end + 1, hubs.clone(), builder.least + steps_left * fall);
    }
    add_leaves(builder, hubs).filter(|_| steps > 0)
}

/// As [`fan`], but each node of the chain is first offered a great cost, and then a detour makes it cheap.
/// So a queue that places a node by its first cost serves the hubs before it.
pub(super) fn fan_with_detours(builder: &mut Builder) -> Option<usize> {
    let hubs = add_hubs(builder);
    let fall = 2 * builder.least + 1;
    let affordable = ((builder.greatest - builder.least) / 4 * 3 / fall) as usize + 1;
    let steps = affordable.min(builder.room_for(2, 3 + hubs.len()) / 2);
    // Half as much again as the first offer is enough, and keeps the sum of all weights low.
    let great = (builder.least + 1 + steps as i64 * fall * 3 / 2).min(builder.greatest);
    for _ in 0..DECOYS.min(builder.room_for(1, 1) / 8) {
        builder.extend(START, great - 1);
    }
    let mut end = START;
    for steps_left in (0..steps as i64).rev() {
        let detour = builder.extend(end, builder.least);
        end = builder.extend(end, great);
        builder.add_edge(detour, end, builder.least);
        join_all(builder, end..end + 1, hubs.clone(), builder.least + steps_left * fall);
    }
    add_leaves(builder, hubs).filter(|_| steps > 0)
}

/// Several hubs use up the edges that one could not without parallel edges.
fn add_hubs(builder: &mut Builder) -> Range<usize> {
    let nodes = builder.limits.nodes.max(1);
    builder.add_nodes(builder.limits.edges.div_ceil(nodes).min(nodes / 4).max(1))
}

/// The goal lies behind the last leaf, further away than any offer to a hub.
fn add_leaves(builder: &mut Builder, hubs: Range<usize>) -> Option<usize> {
    let leaves = builder.add_nodes(builder.room_for(1, hubs.len()).checked_sub(1)?);
    join_all(builder, hubs, leaves.clone(), builder.least);
    Some(builder.extend(leaves.last()?, builder.greatest))
}

/// Each diamond has a cheap side and one that costs more, by half as much as in the diamond before. A
/// search that takes the costly sides first counts through all their combinations.
pub(super) fn diamonds(builder: &mut Builder) -> Option<usize> {
    let least = builder.least;
    let powers = (builder.greatest - least).max(1).ilog2() + 1;
    let mut end = START;
    for power in (0..powers).rev().cycle().take(builder.room_for(3, 4)) {
        let cheap_side = builder.extend(end, least);
        let costly_side = builder.extend(end, least);
        end = builder.extend(cheap_side, least);
        builder.add_edge(costly_side, end, least + (1 << power));
    }
    Some(end)
}

pub(super) fn random(builder: &mut Builder) -> Option<usize> {
    let spanned = builder.room_for(1, 1);
    let others = if builder.graphs.is_connected { spanned } else { builder.nodes_left() };
    let nodes = START..builder.add_nodes(others).end;
    add_random_edges(builder, nodes, builder.edges_left());
    builder.furthest_node()
}

/// Two random halves. In a directed graph, one edge leads from the goal's half to the start's.
pub(super) fn unreachable(builder: &mut Builder) -> Option<usize> {
    let near = START..builder.add_nodes(builder.nodes_left() / 2).end;
    let far = builder.add_nodes(builder.nodes_left());
    let goal = far.clone().last()?;
    if builder.graphs.is_directed {
        builder.add_edge(goal, START, builder.least);
    }
    add_random_edges(builder, near, builder.edges_left() / 2);
    add_random_edges(builder, far, builder.edges_left());
    Some(goal)
}

/// A random tree from the first of the nodes, and then other edges, up to `count` in all.
fn add_random_edges(builder: &mut Builder, nodes: Range<usize>, count: usize) {
    let (is_directed, is_simple) = (builder.graphs.is_directed, builder.graphs.is_simple);
    let pairs = nodes.len() * (nodes.len() - 1) / if is_directed { 1 } else { 2 };
    let count = if is_simple { count.min(pairs) } else { count };
    let mut taken = FxHashSet::default();
    let mut added = 0;
    while added < count {
        let is_of_the_tree = added + 1 < nodes.len();
        let from = builder.source.below(if is_of_the_tree { added + 1 } else { nodes.len() });
        let to = if is_of_the_tree { added + 1 } else { builder.source.below(nodes.len()) };
        if !is_simple || (from != to && taken.insert(pair(is_directed, from, to))) {
            let weight = builder.any_weight();
            builder.add_edge(nodes.start + from, nodes.start + to, weight);
            added += 1;
        }
    }
}

/// An edge that skips nodes costs more than the steps that it skips, so each node improves all later ones.
pub(super) fn complete(builder: &mut Builder) -> Option<usize> {
    let is_directed = builder.graphs.is_directed;
    let ordered_pairs = builder.limits.edges.saturating_mul(if is_directed { 1 } else { 2 });
    let mut nodes = builder.limits.nodes.min(ordered_pairs.isqrt() + 1);
    if nodes * nodes.checked_sub(1)? > ordered_pairs {
        nodes -= 1;
    }
    for to in builder.add_nodes(nodes - 1) {
        for from in 0..to {
            let skipped = (to - from - 1) as i64;
            let weight = builder.least.saturating_add(skipped.saturating_mul(builder.least + 1));
            builder.add_edge(from, to, weight);
            if is_directed {
                let backwards = builder.any_weight();
                builder.add_edge(to, from, backwards);
            }
        }
    }
    Some(nodes - 1)
}
