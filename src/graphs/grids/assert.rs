//! The assertion on grids: `check_path` on thousands of small queries, and on families that grow.

use super::families::Family;
use super::question::{COLUMN, ROW};
use super::{GridQuery, Grids, PreparedGrids, shrink};
use crate::Violation;
use crate::graphs::run::{self, Generator, Origin};

const TRIALS: u32 = 5_000;

/// Each of these trials asks the solver several times.
const TRIALS_OF_SEQUENCES: u32 = 2_000;

impl Grids {
    /// Generates other grids. This comes before `PROPTEST_RNG_SEED`.
    pub fn seed(mut self, seed: u64) -> Self {
        self.effort.seed = Some(seed);
        self
    }

    /// Tries so many small grids, however long that takes. This comes before `PROPTEST_CASES`.
    pub fn trials(mut self, count: u32) -> Self {
        self.effort.trials = Some(count);
        self
    }

    /// Runs [`check_path`](Grids::check_path) on 5,000 small grids, and on families of grids that grow to
    /// 131,072 cells while the solver keeps up.
    ///
    /// Seeds, counts, the clock and the watchdog work as in [`assert_all`](crate::harness::assert_all).
    ///
    /// # Panics
    ///
    /// With the smallest failing grid that was found, the clause that is broken, and a regression test.
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&GridQuery) -> Option<Vec<(usize, usize)>>) {
        self.assert(TRIALS, &|query| self.check_path(query, &solver));
    }

    #[track_caller]
    fn assert(&self, count: u32, check: &dyn Fn(&GridQuery) -> Result<(), Violation>) {
        self.validate();
        run::run(self.clone(), self.effort, count, check);
    }
}

impl<S> PreparedGrids<'_, S> {
    /// As [`Grids::assert_path`], with several queries on each grid.
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&mut S, &GridQuery) -> Option<Vec<(usize, usize)>>) {
        self.grids.assert(TRIALS_OF_SEQUENCES, &|query| self.check_path(query, &solver));
    }
}

impl Generator for Grids {
    type Complexity = shrink::Size;

    const UNIT: &str = "cells";
    const BOUND: &str = "max_side";
    /// The cells of the largest small grid, so that a time that explodes does so on a family first.
    const MODEST_SIZE: usize = 72 * 72;
    const TINY_SIZE: usize = 4;
    const SAFE_SIZE: usize = 6;

    fn families(&self) -> Vec<(&'static str, usize)> {
        let names = [ROW, COLUMN].into_iter().chain(Family::ALL.map(Family::name));
        let mut families: Vec<_> = names.map(|name| (name, self.most_cells())).collect();
        if self.is_prepared {
            families.extend(run::SEQUENCES);
        }
        families
    }

    fn generate(&self, Origin { shape, size, seed }: Origin) -> Option<GridQuery> {
        self.generated(shape, size, seed)
    }

    fn leading_arguments(&self) -> String {
        String::new()
    }

    fn complexity(query: &GridQuery) -> shrink::Size {
        shrink::size(query)
    }

    fn units(query: &GridQuery) -> usize {
        query.width * query.height
    }

    fn queries(query: &GridQuery) -> usize {
        query.earlier.len() + 1
    }

    fn small_size(query: &GridQuery) -> usize {
        query.width.max(query.height)
    }

    fn has_moves(query: &GridQuery) -> bool {
        query.neighbours(query.start).next().is_some()
    }
}
