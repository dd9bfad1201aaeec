//! A solver that is built once for a grid, and then asked many times.

use super::{GridQuery, Grids};
use crate::Violation;
use crate::graphs::sequence;

/// Settings, with the way to build a solver `S` for a grid. [`Grids::prepared`] makes one.
#[must_use]
pub struct PreparedGrids<'a, S> {
    pub(super) grids: Grids,
    prepare: Box<dyn Fn(&GridQuery) -> S + 'a>,
}

impl Grids {
    /// For a solver that is built once for a grid and then asked many times. `prepare` gets the first
    /// query, and each call of the solver gets the same grid with another start and goal (S12).
    pub fn prepared<'a, S>(&self, prepare: impl Fn(&GridQuery) -> S + 'a) -> PreparedGrids<'a, S> {
        PreparedGrids {
            grids: Grids { is_prepared: true, ..self.clone() },
            prepare: Box::new(prepare),
        }
    }
}

impl<S> PreparedGrids<'_, S> {
    /// [`Grids::check_path`] on each query that `query` comes [`after`](GridQuery::after), and then on
    /// `query`, all with one solver.
    #[track_caller]
    pub fn check_path(
        &self,
        query: &GridQuery,
        solver: impl Fn(&mut S, &GridQuery) -> Option<Vec<(usize, usize)>>,
    ) -> Result<(), Violation> {
        self.grids.check(query, &|query| {
            let mut last = GridQuery { is_fuzzed: false, ..query.clone() };
            let earlier = std::mem::take(&mut last.earlier);
            let between = |&(start, goal): &_| GridQuery { start, goal, ..last.clone() };
            let queries = earlier.iter().map(between).chain([last.clone()]);
            sequence::check(queries, &earlier, &*self.prepare, &|prepared, query| {
                self.grids.check_path(query, |query| solver(&mut prepared.borrow_mut(), query))
            })
        })
    }

    /// As [`Grids::read`], with earlier queries.
    #[track_caller]
    pub fn read(&self, bytes: &[u8]) -> GridQuery {
        self.grids.read(bytes)
    }

    /// As [`Grids::generate`], with earlier queries.
    #[track_caller]
    pub fn generate(&self, shape: &str, size: usize, seed: u64) -> GridQuery {
        self.grids.generate(shape, size, seed)
    }
}
