//! The assertions on graphs: each `check_` method on thousands of small queries, and on families that grow.

use super::families::Family;
use super::question::Question;
use super::run::{self, Generator, Origin};
use super::{Assertion, Graphs, Prepared, Query, shrink};
use crate::Violation;

/// Small graphs are nearly free.
const TRIALS: u32 = 20_000;

/// Each of these trials asks the solver several times.
const TRIALS_OF_K_PATHS: u32 = 4_000;
const TRIALS_OF_SEQUENCES: u32 = 10_000;

/// Each `assert_` method tries 20,000 small graphs (4,000 for k paths), and families of graphs that grow
/// to [`max_nodes`](Graphs::max_nodes) while the solver keeps up.
///
/// Seeds, counts, the clock and the watchdog work as in [`assert_all`](crate::harness::assert_all).
/// A failure panics with the smallest query that was found, the clause that is broken, and a regression
/// test. Up to three kinds of failure are reported together.
impl Graphs {
    /// Generates other graphs. This comes before `PROPTEST_RNG_SEED`.
    pub fn seed(mut self, seed: u64) -> Self {
        self.effort.seed = Some(seed);
        self
    }

    /// Tries so many small graphs, however long that takes. This comes before `PROPTEST_CASES`.
    pub fn trials(mut self, count: u32) -> Self {
        self.effort.trials = Some(count);
        self
    }

    /// Checks a solver with [`check_distance`](Graphs::check_distance).
    #[track_caller]
    pub fn assert_distance(&self, solver: impl Fn(&Query) -> Option<i64>) {
        self.assert(Assertion::Distance, &|query| self.check_distance(query, &solver));
    }

    /// Checks a solver with [`check_path`](Graphs::check_path).
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::Path, &|query| self.check_path(query, &solver));
    }

    /// Checks a solver with [`check_path_and_cost`](Graphs::check_path_and_cost).
    #[track_caller]
    pub fn assert_path_and_cost(&self, solver: impl Fn(&Query) -> Option<(Vec<usize>, i64)>) {
        self.assert(Assertion::PathAndCost, &|query| self.check_path_and_cost(query, &solver));
    }

    /// Checks a solver with [`check_first_path`](Graphs::check_first_path).
    #[track_caller]
    pub fn assert_first_path(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::FirstPath, &|query| self.check_first_path(query, &solver));
    }

    /// Checks a solver with [`check_all_paths`](Graphs::check_all_paths).
    #[track_caller]
    pub fn assert_all_paths(&self, solver: impl Fn(&Query) -> Vec<Vec<usize>>) {
        self.assert(Assertion::AllPaths, &|query| self.check_all_paths(query, &solver));
    }

    /// Checks a solver with [`check_k_paths`](Graphs::check_k_paths).
    #[track_caller]
    pub fn assert_k_paths(&self, solver: impl Fn(&Query, usize) -> Vec<Vec<usize>>) {
        self.assert(Assertion::KPaths, &|query| self.check_k_paths(query, &solver));
    }

    /// Checks a solver with [`check_negative_cycle`](Graphs::check_negative_cycle).
    #[track_caller]
    pub fn assert_negative_cycle(&self, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
        self.assert(Assertion::NegativeCycle, &|query| self.check_negative_cycle(query, &solver));
    }

    #[track_caller]
    fn assert(&self, assertion: Assertion, check: &dyn Fn(&Query) -> Result<(), Violation>) {
        self.validate(assertion);
        let count = match assertion {
            _ if self.is_prepared => TRIALS_OF_SEQUENCES,
            Assertion::KPaths => TRIALS_OF_K_PATHS,
            _ => TRIALS,
        };
        run::run(Question { graphs: self.clone(), assertion }, self.effort, count, check);
    }
}

impl<S> Prepared<'_, S> {
    /// As [`Graphs::assert_distance`], with several queries on each graph.
    #[track_caller]
    pub fn assert_distance(&self, solver: impl Fn(&mut S, &Query) -> Option<i64>) {
        self.graphs.assert(Assertion::Distance, &|query| self.check_distance(query, &solver));
    }

    /// As [`Graphs::assert_path`], with several queries on each graph.
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&mut S, &Query) -> Option<Vec<usize>>) {
        self.graphs.assert(Assertion::Path, &|query| self.check_path(query, &solver));
    }
}

impl Generator for Question {
    type Complexity = shrink::Size;

    const UNIT: &str = "nodes";
    const BOUND: &str = "max_nodes";
    const MODEST_SIZE: usize = run::SURE_SIZE;
    const TINY_SIZE: usize = 4;
    const SAFE_SIZE: usize = 8;

    fn families(&self) -> Vec<(&'static str, usize)> {
        let mut families =
            Family::ALL.map(|family| (family.name(), self.graphs.max_nodes)).to_vec();
        if self.graphs.is_prepared {
            families.extend(run::SEQUENCES);
        }
        families
    }

    fn generate(&self, Origin { shape, size, seed }: Origin) -> Option<Query> {
        self.generated(shape, size, seed)
    }

    fn leading_arguments(&self) -> String {
        format!("fewest::graphs::Assertion::{:?}, ", self.assertion)
    }

    fn complexity(query: &Query) -> shrink::Size {
        shrink::size(query)
    }

    fn units(query: &Query) -> usize {
        query.nodes
    }

    fn queries(query: &Query) -> usize {
        query.earlier.len() + 1
    }

    fn small_size(query: &Query) -> usize {
        query.nodes
    }

    fn has_moves(query: &Query) -> bool {
        let leaves = |from: usize, to: usize| from == query.start && to != from;
        query
            .edges
            .iter()
            .any(|&(from, to, _)| leaves(from, to) || (!query.is_directed && leaves(to, from)))
    }
}
