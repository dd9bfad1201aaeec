//! The assertions on graphs: each `check_` method on thousands of queries.

use std::fmt;
use std::sync::Arc;

use super::run::{self, Scale, rust_slice};
use super::settings::MOST_NODES;
use super::{Assertion, Graphs, Query, families, generate, shrink};
use crate::Violation;
use crate::harness::shrink::{Forms, Shrink};
use crate::harness::source::Source;

/// Small graphs are nearly free.
const TRIALS: u32 = 20_000;

/// Each of these trials asks the solver several times.
const TRIALS_OF_K_PATHS: u32 = 4_000;

const TINY_NODES: usize = 4;

/// Each `assert_` method tries 20,000 graphs (4,000 for k paths), and then one path of 300 nodes.
///
/// Seeds, counts, the clock and the watchdog work as in [`assert_all`](crate::harness::assert_all).
/// A failure panics with the smallest query that was found, the clause that is broken, and a regression
/// test.
impl Graphs {
    /// Draws other trials. This comes before `PROPTEST_RNG_SEED`.
    pub fn seed(mut self, seed: u64) -> Self {
        self.effort.seed = Some(seed);
        self
    }

    /// Tries so many graphs, however long that takes. This comes before `PROPTEST_CASES`.
    pub fn trials(mut self, count: u32) -> Self {
        self.effort.trials = Some(count);
        self
    }

    /// Holds a solver to [`check_distance`](Graphs::check_distance).
    #[track_caller]
    pub fn assert_distance(&self, solver: impl Fn(&Query) -> Option<i64>) {
        self.assert(Assertion::Distance, &|query| self.check_distance(query, &solver));
    }

    /// Holds a solver to [`check_path`](Graphs::check_path).
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::Path, &|query| self.check_path(query, &solver));
    }

    /// Holds a solver to [`check_first_path`](Graphs::check_first_path).
    #[track_caller]
    pub fn assert_first_path(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::FirstPath, &|query| self.check_first_path(query, &solver));
    }

    /// Holds a solver to [`check_all_paths`](Graphs::check_all_paths).
    #[track_caller]
    pub fn assert_all_paths(&self, solver: impl Fn(&Query) -> Vec<Vec<usize>>) {
        self.assert(Assertion::AllPaths, &|query| self.check_all_paths(query, &solver));
    }

    /// Holds a solver to [`check_k_paths`](Graphs::check_k_paths).
    #[track_caller]
    pub fn assert_k_paths(&self, solver: impl Fn(&Query, usize) -> Vec<Vec<usize>>) {
        self.assert(Assertion::KPaths, &|query| self.check_k_paths(query, &solver));
    }

    /// Holds a solver to [`check_negative_cycle`](Graphs::check_negative_cycle).
    #[track_caller]
    pub fn assert_negative_cycle(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::NegativeCycle, &|query| self.check_negative_cycle(query, &solver));
    }

    #[track_caller]
    fn assert(&self, assertion: Assertion, check: &dyn Fn(&Query) -> Result<(), Violation>) {
        self.validate(assertion);
        let graphs = Arc::new(self.clone());
        let tiny_nodes = self.max_nodes.min(TINY_NODES).max(self.fewest_nodes());
        let tiny = self.clone().max_nodes(tiny_nodes);
        let draw = move |scale, source: &mut Source| {
            let query = match scale {
                Scale::Tiny => generate::query(&tiny, assertion, source),
                Scale::Any => generate::query(&graphs, assertion, source),
                Scale::Largest => {
                    let limits =
                        families::Limits { nodes: graphs.max_nodes, edges: graphs.max_nodes };
                    let path = families::Family::Path.query(&graphs, assertion, limits, source);
                    path.unwrap_or_else(|| generate::query(&graphs, assertion, source))
                }
            };
            Trial { graphs: Arc::clone(&graphs), assertion, query }
        };
        let count = if assertion == Assertion::KPaths { TRIALS_OF_K_PATHS } else { TRIALS };
        run::run(self.effort, count, draw, &|trial| check(&trial.query));
    }
}

#[derive(Clone)]
struct Trial {
    graphs: Arc<Graphs>,
    assertion: Assertion,
    query: Query,
}

impl Trial {
    fn with(&self, query: Query) -> Trial {
        Trial { graphs: Arc::clone(&self.graphs), assertion: self.assertion, query }
    }
}

impl fmt::Debug for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.query, f)
    }
}

impl Shrink for Trial {
    fn simpler(&self) -> Forms<Trial> {
        let forms = shrink::simpler(&self.graphs, self.assertion, &self.query);
        let trial = self.clone();
        Box::new(forms.map(move |query| trial.with(query)))
    }
}

impl run::Trial for Trial {
    type Size = shrink::Size;

    fn size(&self) -> shrink::Size {
        shrink::size(&self.query)
    }

    fn has_moves(&self) -> bool {
        let Query { start, .. } = self.query;
        self.query.successors(start).iter().any(|&(next, _)| next != start)
    }

    fn settings(&self) -> String {
        let Graphs { starts, goals, max_nodes, .. } = &*self.graphs;
        let weights = self.graphs.weights_for(self.assertion);
        let calls = [
            (self.graphs.is_directed, "Graphs::directed()".to_owned()),
            (!self.graphs.is_directed, "Graphs::undirected()".to_owned()),
            (self.graphs.weights.is_some(), format!(".weights({weights:?})")),
            (self.graphs.is_simple, ".simple()".to_owned()),
            (self.graphs.is_consistent, ".consistent()".to_owned()),
            (*starts != (1..=1), format!(".starts({starts:?})")),
            (*goals != (1..=1), format!(".goals({goals:?})")),
            (*max_nodes != MOST_NODES, format!(".max_nodes({max_nodes})")),
            (true, self.graphs.within.as_rust()),
        ];
        calls.into_iter().filter_map(|(is_set, call)| is_set.then_some(call)).collect()
    }

    fn assertion(&self) -> &'static str {
        self.assertion.name()
    }

    fn query(&self) -> Option<String> {
        let Query { nodes, edges, start, goal, starts, goals, .. } = &self.query;
        let mut rust = format!("settings.query({nodes}, {}, {start}, {goal})", rust_slice(edges)?);
        if starts.len() + goals.len() > 2 {
            rust += &format!(".with_ends({}, {})", rust_slice(starts)?, rust_slice(goals)?);
        }
        if let Some(estimates) = self.query.nonzero_estimates() {
            rust += &format!(".with_estimates({})", rust_slice(estimates)?);
        }
        Some(rust)
    }
}
