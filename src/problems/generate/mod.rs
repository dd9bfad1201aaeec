//! The generators of [`graphs`](crate::graphs), kept within a statement's promises.

mod fit;
mod member;

use std::sync::Arc;

pub(crate) use fit::{enlarged, with_its_ends_in_place};
pub(crate) use member::{Family, Member};

use super::instance::{Graph, Grid, Instance};
use super::rules::{GraphRules, GridRules, Rules};
use crate::graphs::{Query, generate, grids};
use crate::harness::source::Source;
use fit::QueryCount;

/// A small instance. With narrow limits, a seed may give none.
pub(crate) fn small(rules: &Rules, seed: u64) -> Option<Instance> {
    match rules {
        Rules::Graph(rules) => small_graph(rules, *rules.nodes.end(), seed),
        Rules::Grid(rules) => small_grid(rules, *rules.sides.end(), seed),
    }
}

/// A random instance that is smaller than `other`, if the seed gives one.
pub(crate) fn smaller_than(other: &Instance, seed: u64) -> Option<Instance> {
    let instance = match other {
        Instance::Graph(Graph { rules, query, .. }) => small_graph(rules, query.nodes, seed)
            .filter(|it| matches!(it, Instance::Graph(graph) if graph.query.nodes <= query.nodes)),
        Instance::Grid(Grid { rules, query }) => {
            small_grid(rules, query.width.max(query.height), seed)
        }
    };
    instance.filter(|instance| instance.size() < other.size())
}

/// The library's generators need room for two nodes or cells.
const LEAST_ROOM: usize = 2;

fn small_graph(rules: &Arc<GraphRules>, most_nodes: usize, seed: u64) -> Option<Instance> {
    fit::graph(rules, seed, QueryCount::EachPair, |graphs, source| {
        let graphs = graphs.clone().max_nodes(most_nodes.max(LEAST_ROOM));
        Some(generate::query(&graphs, rules.assertion(), source))
    })
}

fn small_grid(rules: &Arc<GridRules>, longest_side: usize, seed: u64) -> Option<Instance> {
    let grids = rules.grids.clone().max_side(longest_side.max(LEAST_ROOM));
    fit::grid(rules, grids::generate::query(&grids, &mut Source::seeded(seed)))
}

/// The instance with the fewest nodes, edges and queries, or the fewest cells. `None` if no instance that
/// was tried keeps all the promises.
pub(crate) fn smallest(rules: &Rules) -> Option<Instance> {
    const SEEDS_TRIED: u64 = 100;
    let plainest = match rules {
        Rules::Graph(rules) => smallest_graph(rules),
        Rules::Grid(rules) => {
            let side = *rules.sides.start();
            let open = |width| rules.grids.query(width, side, (0, 0), (width - 1, side - 1));
            let as_grid = |query| Instance::Grid(Grid { rules: Arc::clone(rules), query });
            [side, side + 1].into_iter().find_map(|width| as_grid(open(width)).if_valid())
        }
    };
    plainest.or_else(|| (0..SEEDS_TRIED).find_map(|seed| small(rules, seed)))
}

fn smallest_graph(rules: &Arc<GraphRules>) -> Option<Instance> {
    // So many nodes have room for the fewest edges, even in a simple graph.
    let enough = (2 * rules.edges.least).isqrt() + 2;
    let least = *rules.nodes.start();
    let mut counts = [least, least + 1, least + 2, enough].into_iter();
    counts.find_map(|nodes| {
        let bare = Query::new(rules.graphs.is_directed, nodes, Vec::new(), 0, nodes - 1);
        fit::filled(rules, bare, QueryCount::Fewest, &mut Source::seeded(0))?.if_valid()
    })
}

/// A path whose cost is the greatest that the statement allows, or the least if it `is_negative`.
///
/// Its nodes and its edges are listed against its direction, so a search in rounds gains one edge in each.
/// Where no input may be built to slow a method down, a long one is listed in order instead.
pub(crate) fn extreme_path(rules: &Rules, is_negative: bool) -> Option<Instance> {
    let Rules::Graph(rules) = rules else { return None };
    let weights = rules.weights();
    let (sign, extreme) = if is_negative { (-1, *weights.start()) } else { (1, *weights.end()) };
    let bounds = [rules.weight_sum.filter(|_| !is_negative), rules.greatest_distance];
    let mut left = bounds.into_iter().flatten().fold(i64::MAX / 2, i64::min);
    let most_nodes = *rules.nodes.end();
    let mut edges = Vec::new();
    for to in 0..(most_nodes - 1).min(*rules.edges.with(most_nodes).end()) {
        let step = left.min(sign * extreme);
        if step <= 0 || !weights.contains(&(sign * step)) {
            break;
        }
        edges.push((to + 1, to, sign * step));
        left -= step;
    }
    let &(start, _, _) = edges.last()?;
    let mut query = Query::new(rules.graphs.is_directed, start + 1, edges, start, 0);
    if rules.allows_spfa && query.nodes > member::HARMLESS_LIMITS.0 {
        query = query.renamed(&Vec::from_iter((0..=start).rev().map(Some)))?;
        query.edges.reverse();
    }
    fit::filled(rules, query, QueryCount::Fewest, &mut Source::seeded(0))?.if_valid()
}

impl Graph {
    /// Whether the statement allows it, after any change that only renames its nodes.
    pub(crate) fn into_valid(self) -> Option<Instance> {
        Instance::Graph(with_its_ends_in_place(self)).if_valid()
    }
}
