//! One grid, with the question where to go.

use super::steps::Steps;

/// The column and the row, from the top left.
pub(crate) type Cell = (usize, usize);

/// A grid with its start and its goal, which are open cells. A cell is `(x, y)`, from the top left.
/// [`Grids::query`](super::Grids::query) writes one down, and `Display` draws it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridQuery {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Where the path begins.
    pub start: (usize, usize),
    /// Where it ends.
    pub goal: (usize, usize),
    /// Row by row, with `None` for a wall.
    pub(super) costs: Vec<Option<u32>>,
    pub(super) steps: Steps,
    /// The start and the goal of each query that a prepared solver is asked before this one.
    pub(super) earlier: Vec<(Cell, Cell)>,
    /// It was read from a fuzzer's bytes, so a check that fails on it shrinks it.
    pub(super) is_fuzzed: bool,
}

/// The straight ones come first.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

impl GridQuery {
    /// What it costs to enter a cell. It is `None` for a wall, and for a cell outside the grid.
    pub fn cost(&self, cell: (usize, usize)) -> Option<u32> {
        if self.contains(cell) { self.costs[self.index(cell)] } else { None }
    }

    /// The legal steps from a cell, each with its cost. A wall has none.
    pub fn successors(&self, cell: (usize, usize)) -> Vec<((usize, usize), f64)> {
        let priced = |(next, cost): (Cell, u32)| {
            let factor = if is_diagonal(cell, next) { self.steps.factor } else { 1.0 };
            (next, factor * f64::from(cost))
        };
        let mut successors = Vec::with_capacity(DIRECTIONS.len());
        successors.extend(self.neighbours(cell).map(priced));
        successors
    }

    /// This query with walls on these cells. Panics if one is outside the grid.
    #[must_use]
    #[track_caller]
    pub fn with_walls(mut self, cells: &[(usize, usize)]) -> GridQuery {
        for &cell in cells {
            self.set(cell, None);
        }
        self
    }

    /// This query with these cells open, each at its cost. Panics if one is outside the grid.
    #[must_use]
    #[track_caller]
    pub fn with_costs(mut self, cells: &[((usize, usize), u32)]) -> GridQuery {
        for &(cell, cost) in cells {
            self.set(cell, Some(cost));
        }
        self
    }

    /// This query after others on the same grid, each given as its start and its goal. Only a
    /// [`prepared`](super::Grids::prepared) solver is asked those.
    #[must_use]
    pub fn after(self, queries: &[(Cell, Cell)]) -> GridQuery {
        GridQuery { earlier: queries.to_vec(), ..self }
    }

    /// The cells that one legal step leads to, each with its own cost.
    pub(super) fn neighbours(&self, (x, y): Cell) -> impl Iterator<Item = (Cell, u32)> {
        let is_open = |cell| self.cost(cell).is_some();
        let directions = match self.steps.has_diagonals {
            _ if !is_open((x, y)) => &[],
            true => &DIRECTIONS[..],
            false => &DIRECTIONS[..4],
        };
        directions.iter().filter_map(move |&(right, down)| {
            let next = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            let cost = self.cost(next)?;
            let is_blocked = is_diagonal((x, y), next)
                && !self.steps.cuts_corners
                && !(is_open((x, next.1)) && is_open((next.0, y)));
            (!is_blocked).then_some((next, cost))
        })
    }

    #[track_caller]
    pub(crate) fn set(&mut self, cell: Cell, cost: Option<u32>) {
        assert!(self.contains(cell), "bad query: {cell:?} is outside the grid");
        let index = self.index(cell);
        self.costs[index] = cost;
    }

    pub(super) fn contains(&self, (x, y): Cell) -> bool {
        x < self.width && y < self.height
    }

    pub(super) fn index(&self, (x, y): Cell) -> usize {
        y * self.width + x
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| (index % width, index / width))
    }
}

pub(super) fn is_diagonal(from: Cell, to: Cell) -> bool {
    from.0 != to.0 && from.1 != to.1
}
