//! The generator of small graphs, for an assertion, a fuzzer and an audit alike.
//!
//! A graph first picks its size, its shape and its law of weights. Its nodes' names and its edges'
//! order are shuffled last, since many bugs hide when either is sorted.

use std::ops::RangeInclusive;

use super::adjacency::{Direction, Edge};
use super::reference::{self, Cost};
use super::weights::Weights;
use super::{Assertion, Graphs, Query, estimates, repair};
use crate::harness::source::Source;

/// The fewest and the most nodes, each with its share. The last is past a set of 64 bits.
const SIZES: &[(usize, (usize, usize))] =
    &[(520, (5, 8)), (250, (1, 4)), (210, (9, 16)), (19, (17, 40)), (1, (65, 80))];

/// A larger graph may have too many cheapest paths to list.
const MOST_NODES_FOR_ALL_PATHS: usize = 14;

/// A larger graph may have too many simple paths to list.
const MOST_NODES_FOR_K_PATHS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Sparse,
    ChainWithShortcuts,
    Dense,
    Acyclic,
    /// Each edge leads to the next layer, so paths have the same number of edges.
    Layers,
    /// The first node leads to all others, so a search has them all in its queue at once.
    StarWithCrossings,
}

const SHAPES: &[(usize, Shape)] = &[
    (7, Shape::Sparse),
    (5, Shape::ChainWithShortcuts),
    (3, Shape::Dense),
    (4, Shape::Acyclic),
    (2, Shape::Layers),
    (3, Shape::StarWithCrossings),
];

/// A small query that keeps to the settings. Most have under 17 nodes, and none has over 80, but for
/// those that several starts and goals add.
pub(crate) fn query(graphs: &Graphs, assertion: Assertion, source: &mut Source) -> Query {
    let mut query = without_estimates(graphs, assertion, source);
    if *graphs.weights_for(assertion).start() >= 0 {
        let law = estimates::Law::any(source);
        estimates::generate(graphs, law, &mut query, source);
    }
    query
}

pub(super) fn without_estimates(
    graphs: &Graphs,
    assertion: Assertion,
    source: &mut Source,
) -> Query {
    // Only `connected` ever needs a second attempt, when an edge had to go to break a negative cycle.
    until_valid(source, |source| repair::structure(graphs, attempt(graphs, assertion, source)))
}

/// Later attempts are left to chance, since a fuzzer's bytes would give the same one for ever.
pub(super) fn until_valid<T>(source: &mut Source, attempt: impl Fn(&mut Source) -> Option<T>) -> T {
    attempt(source).unwrap_or_else(|| {
        let mut source = Source::seeded(source.below(usize::MAX) as u64);
        loop {
            if let Some(valid) = attempt(&mut source) {
                return valid;
            }
        }
    })
}

fn attempt(graphs: &Graphs, assertion: Assertion, source: &mut Source) -> Query {
    let nodes = node_count(graphs, assertion, source);
    let shape = source.weighted(SHAPES);
    let mut pairs = pairs(shape, nodes, source);
    if source.chance_of(1, 3) {
        add_loops_and_parallels(&mut pairs, nodes, source);
    }
    let (starts, goals) = starts_and_goals(graphs, nodes, source);
    if graphs.is_connected {
        connect(graphs, &mut pairs, nodes, starts[0], source);
    }
    let range = graphs.weights_for(assertion);
    let mut edges = weighed(&pairs, &range, source);

    let is_acyclic = pairs.iter().all(|(from, to)| from < to);
    let asks_for_cycle = assertion == Assertion::NegativeCycle;
    let is_left_free = asks_for_cycle && source.chance_of(1, 4);
    if *range.start() < 0 && !is_acyclic && !is_left_free {
        break_negative_cycles(&mut edges, nodes, &range, source);
    }
    // This often makes one cycle, which is only just negative.
    if asks_for_cycle && !edges.is_empty() && source.chance_of(2, 3) {
        let at = source.below(edges.len());
        edges[at].2 = source.pick(&[edges[at].2 - 1, *range.start()]).max(*range.start());
    }

    let mut query = Query::new(graphs.is_directed, nodes, edges, 0, 0).with_ends(&starts, &goals);
    if *range.start() >= 0 && (shape == Shape::StarWithCrossings || source.chance_of(1, 4)) {
        add_near_tie(&mut query, &range);
    }
    if source.chance_of(7, 8) {
        query = with_shuffled_names(&query, source);
    }
    match source.below(8) {
        0 => {}
        1 => query.edges.reverse(),
        _ => source.shuffle(&mut query.edges),
    }
    turn_undirected_edges(&mut query, source);
    query
}

fn node_count(graphs: &Graphs, assertion: Assertion, source: &mut Source) -> usize {
    let affordable = match assertion {
        Assertion::AllPaths => MOST_NODES_FOR_ALL_PATHS,
        Assertion::KPaths => MOST_NODES_FOR_K_PATHS,
        _ => usize::MAX,
    };
    let (fewest, most) = source.weighted(SIZES);
    let most = most.min(affordable).min(graphs.max_nodes);
    let fewest = if fewest < most { fewest } else { most.div_ceil(2) };
    let nodes = fewest + source.below(most - fewest + 1);
    // Several starts and goals leave nothing to search, unless there are nodes besides them.
    let further_ends = graphs.starts.start().max(graphs.goals.start()) - 1;
    (nodes + 2 * further_ends).clamp(graphs.fewest_nodes(), graphs.max_nodes)
}

/// The ends of the edges. Paths tend to lead from the first node to the last.
fn pairs(shape: Shape, nodes: usize, source: &mut Source) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    if shape == Shape::ChainWithShortcuts {
        pairs.extend((1..nodes).map(|to| (to - 1, to)));
    }
    if shape == Shape::StarWithCrossings {
        pairs.extend((1..nodes).map(|to| (0, to)));
    }
    if matches!(shape, Shape::Sparse | Shape::ChainWithShortcuts | Shape::StarWithCrossings) {
        let most = if shape == Shape::Sparse { 3 * nodes } else { nodes };
        for _ in 0..source.below(most + 1) {
            pairs.push((source.below(nodes), source.below(nodes)));
        }
        return pairs;
    }
    let quarters = source.pick(&[4, 3, 2]);
    let width = source.pick(&[2, 3]);
    let layer = |node: usize| node.div_ceil(width);
    for from in 0..nodes {
        for to in 0..nodes {
            let may_join = match shape {
                Shape::Acyclic => from < to,
                Shape::Layers => layer(from) + 1 == layer(to),
                _ => from != to,
            };
            if may_join && source.chance_of(quarters, 4) {
                pairs.push((from, to));
            }
        }
    }
    pairs
}

fn add_loops_and_parallels(pairs: &mut Vec<(usize, usize)>, nodes: usize, source: &mut Source) {
    for _ in 0..=source.below(nodes) {
        if pairs.is_empty() || source.chance_of(1, 3) {
            let node = source.below(nodes);
            pairs.push((node, node));
        } else {
            pairs.push(source.pick(pairs));
        }
    }
}

fn weighed(
    pairs: &[(usize, usize)],
    range: &RangeInclusive<i64>,
    source: &mut Source,
) -> Vec<Edge> {
    let weights = Weights::pick(range, source);
    pairs.iter().map(|&(from, to)| (from, to, weights.next(from.abs_diff(to), source))).collect()
}

/// Gives each node a height, and makes no edge cheaper than its climb. The climbs round a cycle add up
/// to 0, so no cycle is negative. An edge that cannot be made so expensive goes.
fn break_negative_cycles(
    edges: &mut Vec<Edge>,
    nodes: usize,
    range: &RangeInclusive<i64>,
    source: &mut Source,
) {
    let deepest = edges.iter().map(|&(_, _, weight)| -weight).max().unwrap_or(0).max(1);
    let heights: Vec<i64> = (0..nodes).map(|_| source.between(0, deepest)).collect();
    for (from, to, weight) in edges.iter_mut() {
        *weight = (*weight).max(heights[*to] - heights[*from]);
    }
    edges.retain(|(_, _, weight)| range.contains(weight));
}

/// Adds an edge that makes the goal cheaper by 1, from the last node that a search settles before it. The
/// answer then shows a queue that is only slightly out of order.
fn add_near_tie(query: &mut Query, range: &RangeInclusive<i64>) {
    let distances = reference::distances(query);
    let Some(to_the_goal) = distances[query.goal] else { return };
    let edge = |(from, distance): (usize, &Option<Cost>)| {
        let weight = i64::try_from(to_the_goal - 1 - (*distance)?).ok()?;
        range.contains(&weight).then_some((from, query.goal, weight))
    };
    let lightest =
        distances.iter().enumerate().filter_map(edge).min_by_key(|&(_, _, weight)| weight);
    query.edges.extend(lightest);
}

/// Adds an edge to each node that `start` does not reach, from one that it does.
fn connect(
    graphs: &Graphs,
    pairs: &mut Vec<(usize, usize)>,
    nodes: usize,
    start: usize,
    source: &mut Source,
) {
    let edges = pairs.iter().map(|&(from, to)| (from, to, 0)).collect();
    let graph = Query::new(graphs.is_directed, nodes, edges, start, start);
    let neighbours = graph.neighbours(Direction::Leaving);
    let mut is_reached = vec![false; nodes];
    let mut reached = neighbours.postorder(&[start], &mut is_reached);
    for node in 0..nodes {
        if !is_reached[node] {
            pairs.push((source.pick(&reached), node));
            reached.extend(neighbours.postorder(&[node], &mut is_reached));
        }
    }
}

fn starts_and_goals(
    graphs: &Graphs,
    nodes: usize,
    source: &mut Source,
) -> (Vec<usize>, Vec<usize>) {
    let (start, goal) = if source.chance_of(3, 4) {
        (0, nodes - 1)
    } else {
        (source.below(nodes), source.below(nodes))
    };
    let mut candidates: Vec<usize> = (0..nodes).collect();
    let kept_for_goals = if graphs.has_distinct_ends { *graphs.goals.start() } else { 0 };
    let starts = ends(start, &graphs.starts, &candidates, nodes - kept_for_goals, source);
    if graphs.has_distinct_ends {
        candidates.retain(|node| !starts.contains(node));
    }
    let goal = if candidates.contains(&goal) { goal } else { source.pick(&candidates) };
    let goals = ends(goal, &graphs.goals, &candidates, candidates.len(), source);
    (starts, goals)
}

/// `first` and other `candidates`: as many as `count` allows, and at `most` so many.
fn ends(
    first: usize,
    count: &RangeInclusive<usize>,
    candidates: &[usize],
    most: usize,
    source: &mut Source,
) -> Vec<usize> {
    let (fewest, most) = (*count.start(), most.min(*count.end()));
    let mut ends = vec![first];
    if most > 1 {
        ends.extend(candidates.iter().filter(|&&node| node != first));
        source.shuffle(&mut ends[1..]);
        // Few are likelier, since many leave only short paths.
        let spread = source.below(most - fewest + 1);
        ends.truncate(fewest + source.below(spread + 1));
        source.shuffle(&mut ends);
    }
    ends
}

pub(super) fn with_shuffled_names(query: &Query, source: &mut Source) -> Query {
    let mut names: Vec<Option<usize>> = (0..query.nodes).map(Some).collect();
    source.shuffle(&mut names);
    query.renamed(&names).expect("every node has a name")
}

/// Writes about half of an undirected graph's edges the other way round.
pub(super) fn turn_undirected_edges(query: &mut Query, source: &mut Source) {
    if query.is_directed {
        return;
    }
    for (from, to, _) in &mut query.edges {
        if source.chance_of(1, 2) {
            std::mem::swap(from, to);
        }
    }
}
