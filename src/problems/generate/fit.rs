//! From a graph or a grid of the library to one that a statement allows.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::graphs::{Graphs, GridQuery, Query, grids};
use crate::harness::source::Source;
use crate::problems::answer::all_pairs;
use crate::problems::instance::{Graph, Grid, Instance};
use crate::problems::rules::{GraphRules, GridRules};

/// The range of weights is narrowed so many times at most, to meet a limit on their sum or on a distance.
const MOST_NARROWINGS: usize = 12;

/// How many queries a graph gets, if the problem has a list of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum QueryCount {
    Fewest,
    /// One for each pair of nodes, as far as the limits allow.
    EachPair,
    Most,
}

/// What `generate` makes under the widest range of weights with which the promises are kept.
pub(super) fn graph(
    rules: &Arc<GraphRules>,
    seed: u64,
    query_count: QueryCount,
    generate: impl Fn(&Graphs, &mut Source) -> Option<Query>,
) -> Option<Instance> {
    let (least, greatest) = rules.weights().into_inner();
    let mut graphs = rules.graphs.clone();
    for attempt in 0..MOST_NARROWINGS {
        let source = &mut Source::seeded(seed);
        let query = generate(&graphs, source)?;
        let instance = filled(rules, query, query_count, source)?;
        let Instance::Graph(graph) = &instance else { return None };
        instance.has_an_answer().ok()?;
        let Some(bound) = narrower_weight(graph, attempt == 0) else {
            return instance.if_valid();
        };
        let narrower = (-bound).clamp(least, greatest)..=bound.clamp(least, greatest);
        if narrower == graphs.weights_for(rules.assertion()) {
            break;
        }
        graphs = graphs.weights(narrower);
    }
    None
}

/// The bound on the weights, with either sign, to try next, if the weights or a distance exceed their limit.
///
/// The first try supposes that all weights fall in proportion. If that was not enough, then the shape has few
/// great weights, and the more of them the wider the range is, so that their sum grows as a square.
fn narrower_weight(graph: &Graph, is_the_first_try: bool) -> Option<i64> {
    const TIMES_THE_MEAN: f64 = 8.0;
    const GENTLEST_CUT: f64 = 0.85;
    // The next graph has other random weights.
    const MARGIN: f64 = 0.98;
    let sum = graph.rules.weight_sum.map(|most| (graph.weight_sum(), most));
    let distance =
        graph.rules.greatest_distance.map(|most| (graph.greatest_distance().abs(), most));
    let mut amounts = [sum, distance].into_iter().flatten();
    let (amount, most) = amounts.find(|&(amount, most)| amount > most.into())?;
    let edges = &graph.query.edges;
    let greatest = edges.iter().map(|&(_, _, weight)| weight.abs()).max()?;
    let share = most as f64 / amount as f64;
    let narrower = match is_the_first_try {
        true => greatest as f64 * share,
        false => (greatest as f64 * share.sqrt().min(GENTLEST_CUT))
            .min(TIMES_THE_MEAN * most as f64 / edges.len() as f64),
    };
    Some((narrower * MARGIN) as i64)
}

/// `query` with as many nodes, edges and queries as the limits need, and with its ends in their places.
pub(super) fn filled(
    rules: &Arc<GraphRules>,
    mut query: Query,
    query_count: QueryCount,
    source: &mut Source,
) -> Option<Instance> {
    query.nodes = query.nodes.max(*rules.nodes.start());
    let nodes = query.nodes;
    let allowed = rules.edges.with(nodes);
    query.edges.truncate(*allowed.end());
    match rules.has_estimates {
        true => query.estimates.get_or_insert_default().resize(nodes, 0),
        false => query.estimates = None,
    }
    // The list of queries has no start of its own, so it is the first node that must reach the others.
    if rules.queries.is_some() {
        query = query.swapped(query.start, 0);
    }
    let mut graph = Graph { rules: Arc::clone(rules), query, pairs: Vec::new() };
    add_edges(&mut graph, *allowed.start());
    if let Some(queries) = rules.queries {
        let (fewest, most) = queries.with(nodes).into_inner();
        let count = match query_count {
            QueryCount::Fewest => fewest,
            QueryCount::EachPair => most.min(nodes * nodes).max(fewest),
            QueryCount::Most => most,
        };
        graph.pairs = pairs(&graph, count, source)?;
    }
    Some(Instance::Graph(with_its_ends_in_place(graph)))
}

/// Adds edges from the start until the graph is connected, if it must be, and then any until it has `least`.
fn add_edges(graph: &mut Graph, least: usize) {
    let rules = Arc::clone(&graph.rules);
    let weights = rules.weights();
    let nodes = graph.query.nodes;
    if rules.graphs.is_connected {
        graph.connect_from(graph.query.start);
    }
    if graph.query.edges.len() >= least {
        return;
    }
    // A new edge has the greatest weight where a lesser one could close a negative cycle.
    let weight = if *weights.start() < 0 { *weights.end() } else { rules.plain_weight() };
    let edges = graph.query.edges.iter();
    let mut taken: FxHashSet<_> = edges.map(|&(from, to, _)| graph.pair_of(from, to)).collect();
    let forwards = (1..nodes).flat_map(|to| (0..to).map(move |from| (from, to)));
    for (from, to) in forwards.clone().chain(forwards.map(|(from, to)| (to, from))) {
        if graph.query.edges.len() == least {
            return;
        }
        if taken.insert(graph.pair_of(from, to)) {
            graph.query.edges.push((from, to, weight));
        }
    }
    graph.query.edges.resize(least, (0, nodes - 1, weight));
}

/// The graph's own start and goal come first. Then come all the other pairs if they fit, and else random ones.
fn pairs(graph: &Graph, count: usize, source: &mut Source) -> Option<Vec<(usize, usize)>> {
    let Query { nodes, start, goal, .. } = graph.query;
    let mut others = match nodes * nodes <= count {
        true => all_pairs(nodes),
        false => (0..count).map(|_| (source.below(nodes), source.below(nodes))).collect(),
    };
    source.shuffle(&mut others);
    others.retain(|&pair| pair != (start, goal));
    let mut pairs = [vec![(start, goal)], others].concat();
    pairs.retain(|(start, goal)| start != goal || !graph.rules.graphs.has_distinct_ends);
    pairs.first()?;
    Some(pairs.into_iter().cycle().take(count).collect())
}

/// Renames the nodes so that a fixed start is the first, and a fixed goal is the last.
pub(crate) fn with_its_ends_in_place(mut graph: Graph) -> Graph {
    let last = graph.query.nodes - 1;
    if graph.rules.has_fixed_start && graph.query.start != 0 {
        graph.query = graph.query.swapped(graph.query.start, 0);
    }
    let Query { start, goal, .. } = graph.query;
    if graph.rules.has_fixed_goal && goal != last {
        graph.query = match graph.rules.has_fixed_start && start == goal {
            true => graph.query.with_ends(&[start], &[last]),
            false => graph.query.swapped(goal, last),
        };
    }
    graph
}

/// A grid that is too small for the limits gets walls on its right and below.
pub(super) fn grid(rules: &Arc<GridRules>, mut query: GridQuery) -> Option<Instance> {
    let least = *rules.sides.start();
    if query.width.min(query.height) < least {
        query = enlarged(rules, &query, query.width.max(least), query.height.max(least))?;
    }
    Instance::Grid(Grid { rules: Arc::clone(rules), query }).if_valid()
}

/// The same cells on a grid of that size, with walls for any new ones, as far as the settings allow.
pub(crate) fn enlarged(
    rules: &GridRules,
    query: &GridQuery,
    width: usize,
    height: usize,
) -> Option<GridQuery> {
    let mut larger = rules.grids.query(width, height, query.start, query.goal);
    for cell in larger.cells() {
        larger.set(cell, query.cost(cell));
    }
    grids::repair::repaired(&rules.grids, larger)
}
