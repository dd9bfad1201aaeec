//! The promises of a statement. Right programs rely on each, so every input must keep them all.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::instance::{Graph, Grid, Instance};
use super::rules::Field;
use crate::graphs::reference::{self, Cost};
use crate::graphs::{grids, repair};
use crate::messages::{Message, say};

/// A promise that an instance does not keep.
pub(super) struct Broken {
    /// The line of its text that shows it, from 0.
    pub(super) line: usize,
    pub(super) cause: Message,
}

type Kept = Result<(), Broken>;

fn ensure(is_kept: bool, line: usize, cause: impl FnOnce() -> Message) -> Kept {
    if is_kept { Ok(()) } else { Err(Broken { line, cause: cause() }) }
}

fn within<T>(range: &RangeInclusive<T>, value: T, line: usize, what: fn() -> Message) -> Kept
where
    T: Copy + PartialOrd + ToString,
{
    ensure(range.contains(&value), line, || {
        let [value, least, most] = [value, *range.start(), *range.end()].map(|it| it.to_string());
        say!("out-of-range", what = what(), value, least, most)
    })
}

impl Instance {
    /// Fails if it has no right answer, whatever the statement's limits are.
    pub(super) fn has_an_answer(&self) -> Kept {
        match self {
            Instance::Graph(Graph { rules, query, .. }) => {
                let is_free_of_cycles = rules.asks.is_about_cycles()
                    || reference::negative_cycle_anywhere(query).is_none();
                ensure(is_free_of_cycles, 0, || say!("has-a-negative-cycle"))
            }
            Instance::Grid(Grid { query, .. }) => {
                let are_open = query.cost(query.start).and(query.cost(query.goal)).is_some();
                ensure(are_open, 0, || say!("end-is-a-wall"))
            }
        }
    }

    pub(super) fn keeps_its_promises(&self) -> Kept {
        match self {
            Instance::Graph(graph) => {
                graph.keeps_to_its_limits()?;
                graph.has_valid_ends()?;
                self.has_an_answer()?;
                graph.keeps_its_other_promises()
            }
            Instance::Grid(grid) => {
                self.has_an_answer()?;
                grid.keeps_its_promises()
            }
        }
    }

    /// The instance, if it keeps every promise.
    pub(crate) fn if_valid(self) -> Option<Instance> {
        self.keeps_its_promises().is_ok().then_some(self)
    }
}

impl Graph {
    fn keeps_to_its_limits(&self) -> Kept {
        let Graph { rules, query, pairs } = self;
        within(&rules.nodes, query.nodes, 0, || say!("the-count-of-nodes"))?;
        let edges = rules.edges.with(query.nodes);
        within(&edges, query.edges.len(), 0, || say!("the-count-of-edges"))?;
        if let Some(queries) = rules.queries {
            within(&queries.with(query.nodes), pairs.len(), 0, || say!("the-count-of-queries"))?;
        }
        let weights = rules.weights();
        for (&(_, _, weight), line) in query.edges.iter().zip(1..) {
            within(&weights, weight, line, || say!("the-weight"))?;
        }
        let Some(most) = rules.weight_sum else { return Ok(()) };
        let sum = self.weight_sum();
        ensure(sum <= most.into(), 0, || say!("weights-add-up", sum = sum.to_string(), most))
    }

    pub(super) fn weight_sum(&self) -> Cost {
        self.query.edges.iter().map(|&(_, _, weight)| Cost::from(weight)).sum()
    }

    fn has_valid_ends(&self) -> Kept {
        let Graph { rules, query, pairs } = self;
        let first = rules.name_of(0);
        ensure(!rules.has_fixed_start || query.start == 0, 0, || say!("start-is-fixed", first))?;
        let is_last = query.goal + 1 == query.nodes;
        ensure(!rules.has_fixed_goal || is_last, 0, || say!("goal-is-fixed"))?;
        within(&rules.graphs.starts, query.starts().len(), 0, || say!("the-count-of-starts"))?;
        within(&rules.graphs.goals, query.goals().len(), 0, || say!("the-count-of-goals"))?;
        if !rules.graphs.has_distinct_ends {
            return Ok(());
        }
        for (&(start, goal), line) in pairs.iter().zip(1 + query.edges.len()..) {
            ensure(start != goal, line, || say!("start-is-the-goal"))?;
        }
        let are_distinct = rules.queries.is_some() || !repair::has_a_start_as_a_goal(query);
        ensure(are_distinct, 0, || say!("start-is-the-goal"))
    }

    fn keeps_its_other_promises(&self) -> Kept {
        let Graph { rules, query, .. } = self;
        if rules.graphs.is_simple {
            let mut seen = FxHashSet::default();
            for (&(from, to, _), line) in query.edges.iter().zip(1..) {
                ensure(from != to, line, || say!("edge-is-a-loop"))?;
                ensure(seen.insert(self.pair_of(from, to)), line, || say!("edge-is-parallel"))?;
            }
        }
        if rules.graphs.is_connected {
            let start = if rules.header.contains(&Field::Queries) { 0 } else { query.start };
            let unreached = reference::reachable(query, &[start]).iter().position(|&it| !it);
            ensure(unreached.is_none(), 0, || {
                let node = rules.name_of(unreached.unwrap_or_default());
                say!("node-is-unreachable", node, start = rules.name_of(start))
            })?;
        }
        if let Some(most) = rules.greatest_distance {
            within(&(-most as Cost..=most.into()), self.greatest_distance(), 0, || {
                say!("a-distance")
            })?;
        }
        if query.estimates.is_some() {
            let repaired = repair::repaired(&rules.graphs, rules.assertion(), query.clone());
            let is_unchanged = repaired.is_some_and(|it| it.estimates == query.estimates);
            ensure(is_unchanged, 0, || say!("estimates-are-too-great"))?;
        }
        Ok(())
    }

    /// The ends of an edge, in a form that is the same for all edges parallel to it.
    pub(crate) fn pair_of(&self, from: usize, to: usize) -> (usize, usize) {
        if self.query.is_directed { (from, to) } else { (from.min(to), from.max(to)) }
    }
}

impl Grid {
    fn keeps_its_promises(&self) -> Kept {
        let Grid { rules, query } = self;
        within(&rules.sides, query.height, 0, || say!("the-height"))?;
        within(&rules.sides, query.width, 0, || say!("the-width"))?;
        for cost in query.cells().filter_map(|cell| query.cost(cell)) {
            within(&rules.grids.costs, cost, 0, || say!("the-cost-of-a-cell"))?;
        }
        let are_distinct = !rules.grids.has_distinct_ends || query.start != query.goal;
        ensure(are_distinct, 0, || say!("start-is-the-goal"))?;
        let has_a_path =
            !rules.grids.is_connected || grids::reference::cheapest_path(query).is_some();
        ensure(has_a_path, 0, || say!("grid-has-no-path"))
    }
}
