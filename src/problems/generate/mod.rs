//! The generators of [`graphs`](crate::graphs), kept within a statement's promises.

mod fit;
mod member;

use std::sync::Arc;

pub(crate) use fit::{enlarged, with_its_ends_in_place};
pub(crate) use member::{Family, Member};

use super::instance::{Graph, Grid, Instance};
use super::rules::{GraphRules, Rules};
use crate::graphs::{Query, generate, grids};
use crate::harness::source::Source;

/// A small instance. With narrow limits, a seed may give none.
pub(crate) fn small(rules: &Rules, seed: u64) -> Option<Instance> {
    match rules {
        Rules::Graph(rules) => fit::graph(rules, seed, |graphs, source| {
            Some(generate::query(graphs, rules.assertion(), source))
        }),
        Rules::Grid(rules) => {
            let query = grids::generate::query(&rules.grids, &mut Source::seeded(seed));
            fit::grid(rules, query)
        }
    }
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
        fit::filled(rules, bare, |least| *least.start(), &mut Source::seeded(0))?.if_valid()
    })
}

/// A path whose cost is the greatest that the statement allows, if the problem is about distances.
pub(crate) fn longest(rules: &Rules) -> Option<Instance> {
    let Rules::Graph(rules) = rules else { return None };
    let weights = rules.weights();
    let bounds = [rules.weight_sum, rules.greatest_distance];
    let mut left = bounds.into_iter().flatten().fold(i64::MAX / 2, i64::min);
    let most_nodes = *rules.nodes.end();
    let mut edges = Vec::new();
    for from in 0..(most_nodes - 1).min(*rules.edges.with(most_nodes).end()) {
        let weight = left.min(*weights.end());
        if weight <= 0 || !weights.contains(&weight) || rules.asks.is_about_cycles() {
            break;
        }
        edges.push((from, from + 1, weight));
        left -= weight;
    }
    let &(_, goal, _) = edges.last()?;
    // Against their order, the edges take a round each to relax.
    edges.reverse();
    let query = Query::new(rules.graphs.is_directed, goal + 1, edges, 0, goal);
    fit::filled(rules, query, |least| *least.start(), &mut Source::seeded(0))?.if_valid()
}

impl Graph {
    /// Whether the statement allows it, after any change that only renames its nodes.
    pub(crate) fn into_valid(self) -> Option<Instance> {
        Instance::Graph(with_its_ends_in_place(self)).if_valid()
    }
}
