//! The assertion on grids: `check_path` on thousands of queries.

use std::f64::consts::SQRT_2;
use std::fmt;
use std::sync::Arc;

use super::query::Cell;
use super::settings::CORRIDOR;
use super::{GridQuery, Grids, families, generate, shrink};
use crate::Violation;
use crate::graphs::run::{self, Scale, rust_slice};
use crate::harness::shrink::{Forms, Shrink};
use crate::harness::source::Source;

const TRIALS: u32 = 5_000;

const TINY_SIDE: usize = 4;

impl Grids {
    /// Draws other trials. This comes before `PROPTEST_RNG_SEED`.
    pub fn seed(mut self, seed: u64) -> Self {
        self.effort.seed = Some(seed);
        self
    }

    /// Tries so many grids, however long that takes. This comes before `PROPTEST_CASES`.
    pub fn trials(mut self, count: u32) -> Self {
        self.effort.trials = Some(count);
        self
    }

    /// Holds a solver to [`check_path`](Grids::check_path) on 5,000 grids, and then on one corridor of
    /// 70,000 cells.
    ///
    /// Seeds, counts, the clock and the watchdog work as in [`assert_all`](crate::harness::assert_all).
    ///
    /// # Panics
    ///
    /// With the smallest failing grid that was found, the clause that is broken, and a regression test.
    #[track_caller]
    pub fn assert_path(&self, solver: impl Fn(&GridQuery) -> Option<Vec<(usize, usize)>>) {
        self.assert(&|query| self.check_path(query, &solver));
    }

    #[track_caller]
    fn assert(&self, check: &dyn Fn(&GridQuery) -> Result<(), Violation>) {
        self.validate();
        let grids = Arc::new(self.clone());
        let tiny = self.clone().max_side(self.max_side.min(TINY_SIDE));
        let draw = move |scale, source: &mut Source| {
            let query = match scale {
                Scale::Tiny => generate::query(&tiny, source),
                Scale::Any => generate::query(&grids, source),
                Scale::Largest => {
                    let width = grids.max_side;
                    let height = (2 * CORRIDOR.div_ceil(width) - 1).min(width);
                    families::Family::Corridor
                        .query(&grids, width, height, source)
                        .expect("it has a corridor")
                }
            };
            Trial { grids: Arc::clone(&grids), query }
        };
        run::run(self.effort, TRIALS, draw, &|trial| check(&trial.query));
    }
}

#[derive(Clone)]
struct Trial {
    grids: Arc<Grids>,
    query: GridQuery,
}

impl fmt::Debug for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.query, f)
    }
}

impl Shrink for Trial {
    fn simpler(&self) -> Forms<Trial> {
        let grids = Arc::clone(&self.grids);
        let forms = shrink::simpler(&self.grids, &self.query);
        Box::new(forms.map(move |query| Trial { grids: Arc::clone(&grids), query }))
    }
}

impl run::Trial for Trial {
    type Size = shrink::Size;

    fn size(&self) -> shrink::Size {
        shrink::size(&self.query)
    }

    fn has_moves(&self) -> bool {
        self.query.neighbours(self.query.start).next().is_some()
    }

    fn settings(&self) -> String {
        let Grids { steps, costs, within, max_side, .. } = &*self.grids;
        let calls = [
            (!steps.has_diagonals, "Grids::four_way()".to_owned()),
            (steps.has_diagonals, "Grids::eight_way()".to_owned()),
            (steps.factor != SQRT_2, format!(".diagonal({:?})", steps.factor)),
            (steps.cuts_corners, ".cut_corners()".to_owned()),
            (*costs != (1..=1), format!(".costs({costs:?})")),
            (*max_side != CORRIDOR, format!(".max_side({max_side})")),
            (true, within.as_rust()),
        ];
        calls.into_iter().filter_map(|(is_set, call)| is_set.then_some(call)).collect()
    }

    fn assertion(&self) -> &'static str {
        "path"
    }

    fn query(&self) -> Option<String> {
        let GridQuery { width, height, start, goal, .. } = self.query;
        let mut walls: Vec<Cell> = Vec::new();
        let mut costs: Vec<(Cell, u32)> = Vec::new();
        for cell in self.query.cells() {
            match self.query.cost(cell) {
                None => walls.push(cell),
                Some(cost) if cost != *self.grids.costs.start() => costs.push((cell, cost)),
                Some(_) => {}
            }
        }
        let mut rust = format!("settings.query({width}, {height}, {start:?}, {goal:?})");
        if !walls.is_empty() {
            rust += &format!(".with_walls({})", rust_slice(&walls)?);
        }
        if !costs.is_empty() {
            rust += &format!(".with_costs({})", rust_slice(&costs)?);
        }
        Some(rust)
    }
}
