//! The simpler forms of a graph: fewer nodes, fewer edges, lesser weights, and then plainer names.
//!
//! A change is only described until its form is wanted, since each form of a large graph is large.

use std::ops::Range;

use super::adjacency::{Direction, Edge};
use super::query::names_of_the_kept;
use super::sequence::Cut;
use super::weights::plainest;
use super::{Assertion, Graphs, Query, reference, repair};
use crate::harness::shrink::{Forms, nearer, parts};

/// A kind of change is tried in fewer places on a larger graph: about this, over its nodes and edges.
const WORK_FOR_EACH_KIND: usize = 10_000;

const MOST_PLACES: usize = 32;

/// With more edges than this, weights and estimates change only all together.
const MANY_EDGES: usize = 120;

/// Changes to two nodes or two edges at once are tried only if there are so few.
const FEW: usize = 12;

/// Compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    nodes: usize,
    edges: usize,
    /// The starts, the goals and the earlier queries.
    ends: usize,
    weights: u128,
    estimates: i128,
    /// Of two graphs that differ only in their names, one that begins at 0 and ends at the last node.
    names: (usize, usize, Vec<Edge>),
}

pub(crate) fn size(query: &Query) -> Size {
    Size {
        nodes: query.nodes,
        edges: query.edges.len(),
        ends: query.starts.len() + query.goals.len() + query.earlier.len(),
        weights: query.edges.iter().map(|edge| u128::from(edge.2.unsigned_abs())).sum(),
        estimates: query.estimates.iter().flatten().map(|&estimate| i128::from(estimate)).sum(),
        names: (query.start, query.nodes - query.goal, query.edges.clone()),
    }
}

/// The boldest come first. Each keeps to the settings, and has a lesser [`size`].
pub(crate) fn simpler(graphs: &Graphs, assertion: Assertion, query: &Query) -> Forms<Query> {
    let original = Original::new(query.clone(), plainest(&graphs.weights_for(assertion)));
    let own_size = size(query);
    let graphs = graphs.clone();
    let forms = original.changes().into_iter().filter_map(move |change| original.changed(change));
    let repaired = forms.filter_map(move |form| repair::repaired(&graphs, assertion, form));
    Box::new(repaired.filter(move |form| size(form) < own_size))
}

enum Change {
    FewerQueries(Cut),
    /// Of the nodes in depth-first order.
    RemoveNodes(Range<usize>),
    /// Of the nodes by distance. This shortens a path at either end or in the middle.
    ContractNodes(Range<usize>),
    RemoveEdges(Range<usize>),
    ContractEdge {
        at: usize,
        keeps_from: bool,
    },
    Merge {
        gone: usize,
        kept: usize,
    },
    Bypass(usize),
    MoveStart(usize),
    MoveGoal(usize),
    RemoveStart(usize),
    RemoveGoal(usize),
    /// No weight stays further than this from the plainest.
    CapWeights(i64),
    HalveWeights,
    LowerAllWeights {
        by: i64,
    },
    /// A tie between two paths survives only if both get cheaper.
    LowerWeights {
        edges: Vec<usize>,
        by: i64,
    },
    ClearEstimates,
    SetEstimate {
        node: usize,
        estimate: i64,
    },
    SortEdges,
    /// Names the nodes in the order of their distance.
    SortNodes,
    SwapNames {
        one: usize,
        other: usize,
        sorts_edges: bool,
    },
}

/// The query that is being simplified.
struct Original {
    query: Query,
    plain: i64,
    /// All but the start and the goal. Nodes that hang together are near each other here.
    depth_first: Vec<usize>,
    /// The unreachable nodes come last.
    by_distance: Vec<usize>,
}

impl Original {
    fn new(query: Query, plain: i64) -> Original {
        let roots: Vec<usize> = std::iter::once(query.start).chain(0..query.nodes).collect();
        let order = |direction| {
            query.neighbours(direction).postorder(&roots, &mut vec![false; query.nodes])
        };
        let mut depth_first = order(Direction::Both);
        depth_first.retain(|&node| node != query.start && node != query.goal);

        // Each edge counts as at least 1 here, which keeps a path in order whatever its weights.
        let mut positive = query.clone();
        for (_, _, weight) in &mut positive.edges {
            *weight = (*weight).max(1);
        }
        let distances = reference::distances(&positive);
        let mut by_distance: Vec<usize> = (0..query.nodes).collect();
        by_distance.sort_by_key(|&node| (distances[node].is_none(), distances[node]));
        Original { query, plain, depth_first, by_distance }
    }

    fn changes(&self) -> Vec<Change> {
        let Query { nodes, edges, starts, goals, .. } = &self.query;
        let places = (WORK_FOR_EACH_KIND / (nodes + edges.len())).clamp(2, MOST_PLACES);
        let mut changes: Vec<_> =
            Cut::all(self.query.earlier.len()).map(Change::FewerQueries).collect();
        if edges.len() > MANY_EDGES {
            // Each of these makes all later forms quicker to try.
            changes.extend([Change::ClearEstimates, Change::CapWeights(1), Change::SortNodes]);
        }
        changes.extend(self.of_many_nodes_or_edges(places));
        for at in 0..edges.len().min(places) {
            changes.extend([true, false].map(|keeps_from| Change::ContractEdge { at, keeps_from }));
        }
        if *nodes <= FEW {
            changes.extend(self.depth_first.iter().map(|&node| Change::Bypass(node)));
            for node in 0..*nodes {
                changes.extend((0..node).map(|kept| Change::Merge { gone: node, kept }));
                changes.extend([Change::MoveStart(node), Change::MoveGoal(node)]);
            }
        }
        changes.extend((0..starts.len().min(places)).map(Change::RemoveStart));
        changes.extend((0..goals.len().min(places)).map(Change::RemoveGoal));
        changes.extend(self.of_weights());
        changes.extend(self.of_estimates());
        changes.push(Change::SortEdges);
        if *nodes <= FEW {
            for (one, other) in pairs_below(*nodes) {
                let swap = |sorts_edges| Change::SwapNames { one, other, sorts_edges };
                changes.extend([true, false].map(swap));
            }
        }
        changes
    }

    /// Those that take the greatest share of the graph come first.
    fn of_many_nodes_or_edges(&self, places: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut add = |length: usize, change: fn(Range<usize>) -> Change| {
            for part in parts(length, places) {
                changes.push(((length / part.len()).ilog2(), change(part)));
            }
        };
        add(self.depth_first.len(), Change::RemoveNodes);
        add(self.query.nodes, Change::ContractNodes);
        add(self.query.edges.len(), Change::RemoveEdges);
        changes.sort_by_key(|&(halvings, _)| halvings);
        changes.into_iter().map(|(_, change)| change).collect()
    }

    /// Every great step comes before any small one, so that a weight falls by halves and never creeps.
    fn of_weights(&self) -> Vec<Change> {
        let edges = &self.query.edges;
        let excess = |at: usize| (edges[at].2 - self.plain).abs();
        let mut heavy: Vec<usize> = (0..edges.len()).filter(|&at| excess(at) > 0).collect();
        let Some(greatest) = heavy.iter().map(|&at| excess(at)).max() else { return Vec::new() };
        if edges.len() > MANY_EDGES {
            heavy.clear();
        }
        let mut changes = vec![Change::CapWeights(0), Change::CapWeights(1), Change::HalveWeights];
        for &at in &heavy {
            changes.push(Change::LowerWeights { edges: vec![at], by: excess(at) });
        }
        for by in (0..=greatest.ilog2()).rev().map(|power| 1 << power) {
            changes.push(Change::LowerAllWeights { by });
            let enough: Vec<usize> = heavy.iter().copied().filter(|&at| excess(at) >= by).collect();
            changes.extend(enough.iter().map(|&at| Change::LowerWeights { edges: vec![at], by }));
            if enough.len() <= FEW {
                for (one, other) in pairs_below(enough.len()) {
                    changes
                        .push(Change::LowerWeights { edges: vec![enough[one], enough[other]], by });
                }
            }
        }
        changes
    }

    fn of_estimates(&self) -> Vec<Change> {
        let Some(estimates) = self.query.nonzero_estimates() else { return Vec::new() };
        let mut changes = vec![Change::ClearEstimates];
        if self.query.edges.len() <= MANY_EDGES {
            for (node, &own) in estimates.iter().enumerate() {
                let lesser = nearer(own, 0).into_iter();
                changes.extend(lesser.map(|estimate| Change::SetEstimate { node, estimate }));
            }
        }
        changes
    }

    /// The form may break the settings, and need not be smaller.
    fn changed(&self, change: Change) -> Option<Query> {
        let (query, plain) = (&self.query, self.plain);
        let lowered = |weight: i64, by: i64| weight - (weight - plain).clamp(-by, by);
        match change {
            Change::FewerQueries(cut) => {
                let mut form = query.clone();
                Some(match cut.apply(&mut form.earlier) {
                    Some((start, goal)) => form.with_ends(&[start], &[goal]),
                    None => form,
                })
            }
            Change::RemoveNodes(part) => without(query, &self.depth_first[part]),
            Change::ContractNodes(part) => contracted(query, &self.by_distance[part]),
            Change::RemoveEdges(part) => edited(query, |form| drop(form.edges.drain(part))),
            Change::ContractEdge { at, keeps_from } => {
                let (from, to, _) = query.edges[at];
                let rest = edited(query, |form| _ = form.edges.remove(at))?;
                if keeps_from { merged(&rest, &[to], from) } else { merged(&rest, &[from], to) }
            }
            Change::Merge { gone, kept } => merged(query, &[gone], kept),
            Change::Bypass(node) => bypassed(query, node),
            Change::MoveStart(node) => {
                without(&query.clone().with_ends(&[node], query.goals()), &[query.start])
            }
            Change::MoveGoal(node) => {
                without(&query.clone().with_ends(query.starts(), &[node]), &[query.goal])
            }
            Change::RemoveStart(at) => {
                let starts = all_but(query.starts(), at)?;
                Some(query.clone().with_ends(&starts, query.goals()))
            }
            Change::RemoveGoal(at) => {
                let goals = all_but(query.goals(), at)?;
                Some(query.clone().with_ends(query.starts(), &goals))
            }
            Change::CapWeights(cap) => reweighed(query, |it| it.clamp(plain - cap, plain + cap)),
            Change::HalveWeights => reweighed(query, |weight| plain + (weight - plain) / 2),
            Change::LowerAllWeights { by } => reweighed(query, |weight| lowered(weight, by)),
            Change::LowerWeights { edges, by } => edited(query, |form| {
                for at in edges {
                    form.edges[at].2 = lowered(form.edges[at].2, by);
                }
            }),
            Change::ClearEstimates => {
                query.nonzero_estimates()?;
                Some(query.clone().with_estimates(&vec![0; query.nodes]))
            }
            Change::SetEstimate { node, estimate } => {
                let mut estimates = query.estimates.clone()?;
                estimates[node] = estimate;
                Some(query.clone().with_estimates(&estimates))
            }
            Change::SortEdges => Some(with_sorted_edges(query.clone())),
            Change::SortNodes => {
                let mut names = vec![None; query.nodes];
                for (name, &node) in self.by_distance.iter().enumerate() {
                    names[node] = Some(name);
                }
                query.renamed(&names).map(with_sorted_edges)
            }
            Change::SwapNames { one, other, sorts_edges } => {
                let form = query.swapped(one, other);
                Some(if sorts_edges { with_sorted_edges(form) } else { form })
            }
        }
    }
}

fn pairs_below(bound: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..bound).flat_map(|one| (0..one).map(move |other| (one, other)))
}

/// `None` if nothing would be left.
fn all_but(ends: &[usize], at: usize) -> Option<Vec<usize>> {
    (ends.len() > 1).then(|| [&ends[..at], &ends[at + 1..]].concat())
}

fn edited(query: &Query, edit: impl FnOnce(&mut Query)) -> Option<Query> {
    let mut form = query.clone();
    edit(&mut form);
    Some(form)
}

fn reweighed(query: &Query, new_weight: impl Fn(i64) -> i64) -> Option<Query> {
    edited(query, |form| form.edges.iter_mut().for_each(|edge| edge.2 = new_weight(edge.2)))
}

fn with_sorted_edges(mut query: Query) -> Query {
    query.edges.sort_unstable();
    query
}

fn all_except(query: &Query, gone: &[usize]) -> Vec<bool> {
    query.marks(gone).into_iter().map(|is_gone| !is_gone).collect()
}

fn without(query: &Query, gone: &[usize]) -> Option<Query> {
    query.keeping(&all_except(query, gone))
}

/// `kept` takes over the edges of those that are `gone`, and their place as a start or a goal.
fn merged(query: &Query, gone: &[usize], kept: usize) -> Option<Query> {
    let mut names = names_of_the_kept(&all_except(query, gone));
    let name = names[kept]?;
    for &node in gone {
        names[node] = Some(name);
    }
    query.renamed(&names)
}

/// The nodes become one, and the edges between them go.
fn contracted(query: &Query, nodes: &[usize]) -> Option<Query> {
    let (&kept, gone) = nodes.split_first().filter(|(_, gone)| !gone.is_empty())?;
    let is_inside = query.marks(nodes);
    let is_outer = |&(from, to, _): &Edge| !is_inside[from] || !is_inside[to];
    merged(&edited(query, |form| form.edges.retain(is_outer))?, gone, kept)
}

/// Each way through `node` becomes one edge, so that no distance changes.
fn bypassed(query: &Query, node: usize) -> Option<Query> {
    let mut form = query.clone();
    for (from, arriving) in query.predecessors(node) {
        for (to, leaving) in query.successors(node) {
            if from < to || (query.is_directed && from != to) {
                form.edges.push((from, to, arriving + leaving));
            }
        }
    }
    without(&form, &[node])
}
