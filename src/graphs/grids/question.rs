//! The queries that settings for grids give, and how those are written down.

use std::f64::consts::SQRT_2;

use super::families::{Family, HEIGHT_OF_TWO_LONG_ROUTES};
use super::query::Cell;
use super::settings::DEFAULT_MAX_SIDE;
use super::{GridQuery, Grids, generate, repair, shrink};
use crate::graphs::report::slice_as_rust;
use crate::graphs::sequence::{self, MANY_QUERIES, RARE_LONG_QUERIES};
use crate::graphs::subject::{SMALL, Subject};
use crate::harness::shrink::Forms;
use crate::harness::source::Source;
use crate::text::quote;

/// The shape of a corridor that is as wide as the settings allow.
pub(super) const ROW: &str = "row";

/// The shape of a corridor that is as high as the settings allow.
pub(super) const COLUMN: &str = "column";

/// The side of the grid on which many queries are asked.
const SIDE_FOR_MANY_QUERIES: usize = 8;

/// The cells of the row on which long queries are rare.
const CELLS_FOR_RARE_LONG_QUERIES: usize = 6;

impl Grids {
    /// The query that a fuzzer's `bytes` stand for. Any bytes will do.
    ///
    /// If [`check_path`](Grids::check_path) fails on this query, it shrinks it, and ends the violation's
    /// reason with a regression test.
    ///
    /// # Panics
    ///
    /// If the settings cannot be used.
    #[track_caller]
    pub fn read(&self, bytes: &[u8]) -> GridQuery {
        self.validate();
        GridQuery { is_fuzzed: true, ..self.small(2 + bytes.len(), &mut Source::of(bytes)) }
    }

    /// A query that an assertion generates. A report gives this call for a query that is too long to print.
    ///
    /// `shape` is the name of a family, such as `"row"` or `"maze"`, and the grid has at most `size` cells.
    /// Or it is `"small"`, and no side is longer than `size`. Another release may give another query.
    ///
    /// # Panics
    ///
    /// If the settings cannot be used, or give no such query.
    #[track_caller]
    pub fn generate(&self, shape: &str, size: usize, seed: u64) -> GridQuery {
        self.validate();
        let Some(query) = self.generated(shape, size, seed) else {
            panic!("bad query: these settings give no {} of size {size}", quote(shape));
        };
        query
    }

    pub(super) fn generated(&self, shape: &str, size: usize, seed: u64) -> Option<GridQuery> {
        let source = &mut Source::seeded(seed);
        let cells = size.clamp(1, self.most_cells());
        let long = cells.min(self.max_side);
        let short = (cells / long).min(self.max_side);
        let query = match shape {
            SMALL => return Some(self.small(size, source)),
            MANY_QUERIES if self.is_prepared => {
                let side = SIDE_FOR_MANY_QUERIES.min(self.max_side);
                let query = Family::ScatteredWalls.query(self, side, side, source)?;
                return Some(self.after_related_queries(query, size, source));
            }
            RARE_LONG_QUERIES if self.is_prepared => return Some(self.rare_long_queries(size)),
            ROW => Family::Corridor.query(self, long, short, source)?,
            COLUMN => Family::Corridor.query(self, short, long, source)?,
            _ => {
                let family = Family::ALL.into_iter().find(|family| family.name() == shape)?;
                let height = match family {
                    Family::TwoLongRoutes => HEIGHT_OF_TWO_LONG_ROUTES.min(self.max_side),
                    _ => cells.isqrt().min(self.max_side),
                };
                family.query(self, (cells / height).min(self.max_side), height, source)?
            }
        };
        Some(self.after_related_queries(query, sequence::EARLIER_ON_A_FAMILY, source))
    }

    fn small(&self, longest_side: usize, source: &mut Source) -> GridQuery {
        let query =
            generate::query(&self.clone().max_side(longest_side.clamp(2, self.max_side)), source);
        let count = 1 + source.below(sequence::MOST_EARLIER_ON_A_SMALL_QUERY);
        self.after_related_queries(query, count, source)
    }

    fn after_related_queries(
        &self,
        mut query: GridQuery,
        count: usize,
        source: &mut Source,
    ) -> GridQuery {
        if self.is_prepared {
            let open: Vec<Cell> =
                query.cells().filter(|&cell| query.cost(cell).is_some()).collect();
            query.earlier =
                sequence::related_queries((query.start, query.goal), count, &open, source);
            repair::earlier_queries(self, &mut query);
        }
        query
    }

    fn rare_long_queries(&self, size: usize) -> GridQuery {
        let width = CELLS_FOR_RARE_LONG_QUERIES.min(self.max_side);
        let (start, goal) = ((0, 0), (width - 1, 0));
        let earlier = sequence::rare_long_queries((start, goal), (start, (1, 0)), size);
        self.query(width, 1, start, goal).after(&earlier)
    }
}

impl Subject for Grids {
    type Query = GridQuery;

    fn simpler(&self, query: &GridQuery) -> Forms<GridQuery> {
        shrink::simpler(self, query)
    }

    fn starts_at_a_goal(&self, query: &GridQuery) -> bool {
        !self.is_prepared && query.start == query.goal
    }

    fn settings_as_rust(&self) -> String {
        let Grids { steps, costs, within, max_side, .. } = self;
        let calls = [
            (!steps.has_diagonals, "Grids::four_way()".to_owned()),
            (steps.has_diagonals, "Grids::eight_way()".to_owned()),
            (steps.factor != SQRT_2, format!(".diagonal({:?})", steps.factor)),
            (steps.cuts_corners, ".cut_corners()".to_owned()),
            (*costs != (1..=1), format!(".costs({costs:?})")),
            (self.has_distinct_ends, ".distinct_ends()".to_owned()),
            (*max_side != DEFAULT_MAX_SIDE, format!(".max_side({max_side})")),
            (true, within.as_rust()),
        ];
        calls.into_iter().filter_map(|(is_set, call)| is_set.then_some(call)).collect()
    }

    fn query_as_rust(&self, query: &GridQuery, most_items: usize) -> Option<String> {
        let GridQuery { width, height, start, goal, .. } = *query;
        let mut walls: Vec<Cell> = Vec::new();
        let mut costs: Vec<(Cell, u32)> = Vec::new();
        for cell in query.cells() {
            match query.cost(cell) {
                None => walls.push(cell),
                Some(cost) if cost != *self.costs.start() => costs.push((cell, cost)),
                Some(_) => {}
            }
        }
        let mut rust = format!("settings.query({width}, {height}, {start:?}, {goal:?})");
        if !walls.is_empty() {
            rust += &format!(".with_walls({})", slice_as_rust(&walls, most_items)?);
        }
        if !costs.is_empty() {
            rust += &format!(".with_costs({})", slice_as_rust(&costs, most_items)?);
        }
        if !query.earlier.is_empty() {
            rust += &format!(".after({})", slice_as_rust(&query.earlier, most_items)?);
        }
        Some(rust)
    }

    fn method(&self) -> &'static str {
        "path"
    }

    fn is_prepared(&self) -> bool {
        self.is_prepared
    }
}
