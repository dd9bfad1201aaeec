//! Which grids to try, and what is wrong with settings that cannot be used.

use std::f64::consts::SQRT_2;
use std::ops::RangeInclusive;

use super::GridQuery;
use super::steps::Steps;
use crate::graphs::factor::Factor;
use crate::graphs::validation::GREATEST_SIZE;

/// Twice what a coordinate of 16 bits can count. The families grow to so many cells.
pub(super) const DEFAULT_MAX_SIDE: usize = 1 << 17;

/// A query of the user's own may have this many. The costs of its paths are then still ordered exactly.
const MOST_CELLS: usize = 1 << 24;

/// The grids on which a search is tried: open fields, scattered walls, rooms and mazes, single rows
/// and columns, and sides past 32 and 64.
///
/// Settings that cannot be used make an assertion panic with their names, before any trial.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Grids {
    pub(super) steps: Steps,
    pub(crate) costs: RangeInclusive<u32>,
    pub(super) within: Factor,
    pub(super) max_side: usize,
    /// One solver is asked several queries.
    pub(super) is_prepared: bool,
    pub(crate) has_distinct_ends: bool,
    /// The start reaches the goal.
    pub(crate) is_connected: bool,
    /// The start is at the top left, and the goal at the bottom right.
    pub(crate) has_corner_ends: bool,
    #[cfg(feature = "proptest")]
    pub(super) effort: crate::graphs::run::Effort,
}

impl Grids {
    /// A step leads up, down, left or right.
    pub fn four_way() -> Self {
        Grids {
            steps: Steps::new(false),
            costs: 1..=1,
            within: Factor::EXACT,
            max_side: DEFAULT_MAX_SIDE,
            is_prepared: false,
            has_distinct_ends: false,
            is_connected: false,
            has_corner_ends: false,
            #[cfg(feature = "proptest")]
            effort: Default::default(),
        }
    }

    /// A diagonal step costs √2 times as much, and needs both cells beside it to be open.
    pub fn eight_way() -> Self {
        Grids { steps: Steps::new(true), ..Grids::four_way() }
    }

    /// Another factor than √2, from 1 to 2: 1 for a king's moves, or 1.4 for costs of 10 and 14.
    pub fn diagonal(self, factor: f64) -> Self {
        Grids { steps: self.steps.with_factor(factor), ..self }
    }

    /// A diagonal step needs only its own two cells.
    pub fn cut_corners(self) -> Self {
        Grids { steps: Steps { cuts_corners: true, ..self.steps }, ..self }
    }

    /// A step costs what the cell that it enters costs. By default `1..=1`.
    pub fn costs(self, range: RangeInclusive<u32>) -> Self {
        Grids { costs: range, ..self }
    }

    /// The start is never the goal. By default it sometimes is (S15).
    pub fn distinct_ends(self) -> Self {
        Grids { has_distinct_ends: true, ..self }
    }

    /// A path may cost this many times the least, as weighted A* promises.
    pub fn within(self, factor: f64) -> Self {
        Grids { within: Factor(factor), ..self }
    }

    /// No grid is wider or higher than this. The default is 131,072, and the limit is 2,097,152. A solver
    /// with a fixed capacity or narrow coordinates needs it.
    ///
    /// The families grow to 131,072 cells, or to this many if that is more, while the solver keeps up.
    pub fn max_side(self, cells: usize) -> Self {
        Grids { max_side: cells, ..self }
    }

    /// Writes a query down, as a regression test does: an open field, at the least of the costs.
    ///
    /// # Panics
    ///
    /// If it would have more than 2²⁴ cells.
    #[track_caller]
    pub fn query(
        &self,
        width: usize,
        height: usize,
        start: (usize, usize),
        goal: (usize, usize),
    ) -> GridQuery {
        let cells = width.saturating_mul(height);
        assert!(cells <= MOST_CELLS, "bad query: {width} by {height} is over {MOST_CELLS} cells");
        let costs = vec![Some(*self.costs.start()); cells];
        GridQuery {
            width,
            height,
            start,
            goal,
            costs,
            steps: self.steps,
            earlier: Vec::new(),
            is_fuzzed: false,
        }
    }

    /// The cells that the families grow to.
    pub(super) fn most_cells(&self) -> usize {
        self.max_side.max(DEFAULT_MAX_SIDE).min(self.max_side.saturating_mul(self.max_side))
    }

    #[track_caller]
    pub(super) fn validate(&self) {
        let Steps { has_diagonals, cuts_corners, factor, .. } = self.steps;
        let why = if self.costs.is_empty() {
            format!("costs({:?}) is an empty range", self.costs)
        } else if !(1.0..=2.0).contains(&factor) {
            format!("diagonal({factor:?}) needs a factor from 1 to 2")
        } else if !has_diagonals && factor != SQRT_2 {
            format!("diagonal({factor:?}) needs Grids::eight_way(), and not four_way()")
        } else if !has_diagonals && cuts_corners {
            "cut_corners() needs Grids::eight_way(), and not four_way()".to_owned()
        } else if self.max_side < 2 {
            format!("max_side({}) leaves nothing to search", self.max_side)
        } else if self.max_side > GREATEST_SIZE {
            format!("max_side({}) is over the limit of {GREATEST_SIZE}", self.max_side)
        } else if let Err(why) = self.within.validate() {
            why
        } else {
            return;
        };
        panic!("bad settings: {why}");
    }

    /// Panics if a user's own query has no right answer, so that no solver is blamed for it.
    #[track_caller]
    pub(super) fn validate_query(&self, query: &GridQuery) {
        self.validate();
        let is_whole = query.width.checked_mul(query.height) == Some(query.costs.len());
        assert!(is_whole, "bad query: its width or its height was assigned");
        assert!(query.steps == self.steps, "bad query: it was made under other settings");
        assert!(
            self.is_prepared || query.earlier.is_empty(),
            "bad query: it comes after other queries, which needs prepared()"
        );
        assert!(
            !self.has_distinct_ends || query.start != query.goal,
            "bad query: the start is the goal, against distinct_ends() (S15)"
        );
        for end in [query.start, query.goal] {
            assert!(query.cost(end).is_some(), "bad query: {end:?} is not an open cell");
        }
    }
}
