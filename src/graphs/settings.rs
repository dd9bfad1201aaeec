//! Which graphs to try, and what to ask about them.

use std::ops::RangeInclusive;

use super::Query;
use super::factor::Factor;

/// Twice what an index of 16 bits can count.
pub(super) const DEFAULT_MAX_NODES: usize = 1 << 17;

const DEFAULT_WEIGHT: i64 = 100;

/// What a solver of graphs is asked for. Each has its `assert_` and its `check_` method on [`Graphs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assertion {
    /// The cost of a cheapest path.
    Distance,
    /// Any cheapest path.
    Path,
    /// The least of the cheapest paths.
    FirstPath,
    /// Every cheapest path.
    AllPaths,
    /// The k cheapest paths that repeat no node.
    KPaths,
    /// A negative cycle.
    NegativeCycle,
    /// Any cheapest path, with its cost.
    PathAndCost,
}

impl Assertion {
    /// What follows `assert_` and `check_` in its methods' names.
    pub(super) fn name(self) -> &'static str {
        match self {
            Assertion::Distance => "distance",
            Assertion::Path => "path",
            Assertion::FirstPath => "first_path",
            Assertion::AllPaths => "all_paths",
            Assertion::KPaths => "k_paths",
            Assertion::NegativeCycle => "negative_cycle",
            Assertion::PathAndCost => "path_and_cost",
        }
    }

    /// A cycle that costs nothing gives cheapest paths without end, and none of them need be first.
    pub(super) fn needs_positive_weights(self) -> bool {
        matches!(self, Assertion::FirstPath | Assertion::AllPaths)
    }

    pub(super) fn takes_several_ends(self) -> bool {
        self.takes_a_factor() || self == Assertion::FirstPath
    }

    pub(super) fn takes_a_factor(self) -> bool {
        matches!(self, Assertion::Distance | Assertion::Path | Assertion::PathAndCost)
    }
}

/// The graphs on which a search is tried.
///
/// With no setting but the direction, they have loops, parallel edges, edges and cycles that cost
/// nothing, many ties, and unreachable goals. Narrow that to what your search promises to handle.
/// Settings that cannot be used make an assertion panic with their names, before any trial.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Graphs {
    pub(crate) is_directed: bool,
    pub(super) weights: Option<RangeInclusive<i64>>,
    pub(crate) is_simple: bool,
    pub(crate) is_connected: bool,
    pub(crate) has_distinct_ends: bool,
    pub(crate) has_cycles_anywhere: bool,
    pub(super) is_consistent: bool,
    pub(crate) starts: RangeInclusive<usize>,
    pub(crate) goals: RangeInclusive<usize>,
    pub(super) within: Factor,
    pub(super) max_nodes: usize,
    /// One solver is asked several queries.
    pub(super) is_prepared: bool,
    #[cfg(feature = "proptest")]
    pub(super) effort: super::run::Effort,
}

impl Graphs {
    /// Graphs whose edges lead one way.
    pub fn directed() -> Self {
        Graphs {
            is_directed: true,
            weights: None,
            is_simple: false,
            is_connected: false,
            has_distinct_ends: false,
            has_cycles_anywhere: false,
            is_consistent: false,
            starts: 1..=1,
            goals: 1..=1,
            within: Factor::EXACT,
            max_nodes: DEFAULT_MAX_NODES,
            is_prepared: false,
            #[cfg(feature = "proptest")]
            effort: Default::default(),
        }
    }

    /// Graphs whose edges lead both ways.
    pub fn undirected() -> Self {
        Graphs { is_directed: false, ..Graphs::directed() }
    }

    /// By default `0..=100`. First paths and all paths take `1..=100`, and negative cycles `-100..=100`.
    /// Those costs stay below 2²⁴, so a solver may cast them to `f32`.
    ///
    /// Negative weights need a directed graph, and form no negative cycle unless one is asked about.
    /// No weight may lie beyond ±2⁵³.
    pub fn weights(self, range: RangeInclusive<i64>) -> Self {
        Graphs { weights: Some(range), ..self }
    }

    /// No loops and no parallel edges. By default there are both.
    pub fn simple(self) -> Self {
        Graphs { is_simple: true, ..self }
    }

    /// The start reaches every node. By default many nodes are unreachable, and often the goal is (S14).
    pub fn connected(self) -> Self {
        Graphs { is_connected: true, ..self }
    }

    /// The start is never a goal. By default it sometimes is (S15).
    pub fn distinct_ends(self) -> Self {
        Graphs { has_distinct_ends: true, ..self }
    }

    /// A negative cycle counts wherever it lies, reachable or not. By default the start must reach it (S10).
    pub fn cycles_anywhere(self) -> Self {
        Graphs { has_cycles_anywhere: true, ..self }
    }

    /// Only consistent estimates, which fall along an edge by no more than its weight. By default they
    /// are admissible, and often not consistent.
    pub fn consistent(self) -> Self {
        Graphs { is_consistent: true, ..self }
    }

    /// How many starts there are, by default one. With more, the answer is the best from any start to
    /// any goal. This is for distances and single paths.
    pub fn starts(self, count: RangeInclusive<usize>) -> Self {
        Graphs { starts: count, ..self }
    }

    /// How many goals there are, as [`starts`](Graphs::starts) has it.
    pub fn goals(self, count: RangeInclusive<usize>) -> Self {
        Graphs { goals: count, ..self }
    }

    /// A distance or a path may cost this many times the least, as weighted A* promises.
    pub fn within(self, factor: f64) -> Self {
        Graphs { within: Factor(factor), ..self }
    }

    /// No graph has more nodes than this, and the families grow to it while the solver keeps up. The
    /// default is 131,072, and the limit is 2,097,152. A solver with a fixed capacity needs it.
    pub fn max_nodes(self, nodes: usize) -> Self {
        Graphs { max_nodes: nodes, ..self }
    }

    /// Writes a query down, as a regression test does.
    pub fn query(
        &self,
        nodes: usize,
        edges: &[(usize, usize, i64)],
        start: usize,
        goal: usize,
    ) -> Query {
        let allows_negative = self.weights.as_ref().is_some_and(|range| *range.start() < 0);
        let mut query = Query::new(self.is_directed, nodes, edges.to_vec(), start, goal);
        if !allows_negative && !query.has_negative_weight() {
            query.estimates = Some(vec![0; nodes]);
        }
        query
    }

    pub(crate) fn weights_for(&self, assertion: Assertion) -> RangeInclusive<i64> {
        let least = match assertion {
            Assertion::NegativeCycle => -DEFAULT_WEIGHT,
            _ if assertion.needs_positive_weights() => 1,
            _ => 0,
        };
        self.weights.clone().unwrap_or(least..=DEFAULT_WEIGHT)
    }

    /// The starts are different nodes, and so are the goals.
    pub(super) fn fewest_nodes(&self) -> usize {
        let (starts, goals) = (*self.starts.start(), *self.goals.start());
        if self.has_distinct_ends { starts.saturating_add(goals) } else { starts.max(goals) }
    }
}
