//! The simpler forms of a grid: fewer rows and columns, fewer walls, lesser costs, and nearer ends.

use std::ops::Range;

use super::query::Cell;
use super::{GridQuery, Grids, repair};
use crate::graphs::sequence::Cut;
use crate::harness::shrink::{Forms, nearer, parts};

/// All the forms of one kind and size have about so many cells between them.
const CELLS_FOR_EACH_KIND: usize = 100_000;

const MOST_PLACES: usize = 64;

/// Changes to a row and a column at once are tried only on so few cells.
const FEW_CELLS: usize = 150;

/// Compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    cells: usize,
    earlier_queries: usize,
    walls: usize,
    costs: u64,
    between_the_ends: usize,
}

pub(crate) fn size(query: &GridQuery) -> Size {
    let (start, goal) = (query.start, query.goal);
    Size {
        cells: query.costs.len(),
        earlier_queries: query.earlier.len(),
        walls: query.costs.iter().filter(|cost| cost.is_none()).count(),
        costs: query.costs.iter().flatten().map(|&cost| u64::from(cost)).sum(),
        between_the_ends: start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1),
    }
}

/// The boldest come first. Each keeps to the settings, and has a lesser [`size`].
pub(crate) fn simpler(grids: &Grids, query: &GridQuery) -> Forms<GridQuery> {
    let least = *grids.costs.start();
    let original = Original {
        walls: query.cells().filter(|&cell| query.cost(cell).is_none()).collect(),
        expensive: query.cells().filter(|&cell| query.cost(cell) > Some(least)).collect(),
        query: query.clone(),
        least,
    };
    let own_size = size(query);
    let grids = grids.clone();
    let forms = original.changes().into_iter().filter_map(move |change| original.changed(change));
    let repaired = forms.filter_map(move |form| repair::repaired(&grids, form));
    Box::new(repaired.filter(move |form| size(form) < own_size))
}

enum Change {
    FewerQueries(Cut),
    Remove {
        columns: Range<usize>,
        rows: Range<usize>,
    },
    OpenWalls(Range<usize>),
    /// Of the expensive cells.
    LeastCosts(Range<usize>),
    HalveCosts,
    SetCost(Cell, u32),
    MoveStart(Cell),
    MoveGoal(Cell),
}

/// The query that is being simplified.
struct Original {
    query: GridQuery,
    least: u32,
    walls: Vec<Cell>,
    /// The cells that cost more than the least.
    expensive: Vec<Cell>,
}

impl Original {
    fn changes(&self) -> Vec<Change> {
        let query = &self.query;
        let places = (CELLS_FOR_EACH_KIND / query.costs.len()).clamp(2, MOST_PLACES);
        let mut changes: Vec<_> = Cut::all(query.earlier.len()).map(Change::FewerQueries).collect();
        changes.extend(self.of_rows_or_columns(places));
        changes.extend(parts(self.walls.len(), places).into_iter().map(Change::OpenWalls));
        changes.extend(parts(self.expensive.len(), places).into_iter().map(Change::LeastCosts));
        changes.push(Change::HalveCosts);
        for &cell in self.expensive.iter().take(places) {
            let cost = query.cost(cell).unwrap_or(self.least);
            let lesser = nearer(cost.into(), self.least.into()).into_iter();
            changes.extend(lesser.map(|cost| Change::SetCost(cell, cost as u32)));
        }
        if query.costs.len() <= FEW_CELLS {
            // Only this shortens a diagonal and leaves it one.
            let cross = |(x, y)| Change::Remove { columns: x..x + 1, rows: y..y + 1 };
            changes.extend(query.cells().map(cross));
        }
        changes.extend(query.neighbours(query.start).map(|(cell, _)| Change::MoveStart(cell)));
        changes.extend(query.neighbours(query.goal).map(|(cell, _)| Change::MoveGoal(cell)));
        changes
    }

    /// Those that take the greatest share of the grid come first.
    fn of_rows_or_columns(&self, places: usize) -> Vec<Change> {
        let GridQuery { width, height, .. } = self.query;
        let mut changes = Vec::new();
        for columns in parts(width, places) {
            changes.push(((width / columns.len()).ilog2(), Change::Remove { columns, rows: 0..0 }));
        }
        for rows in parts(height, places) {
            changes.push(((height / rows.len()).ilog2(), Change::Remove { columns: 0..0, rows }));
        }
        changes.sort_by_key(|&(halvings, _)| halvings);
        changes.into_iter().map(|(_, change)| change).collect()
    }

    /// The form may break the settings, and need not be smaller.
    fn changed(&self, change: Change) -> Option<GridQuery> {
        let least = self.least;
        let mut form = self.query.clone();
        let mut make_plain =
            |cells: &[Cell]| cells.iter().for_each(|&it| form.set(it, Some(least)));
        match change {
            Change::FewerQueries(cut) => {
                (form.start, form.goal) =
                    cut.apply(&mut form.earlier).unwrap_or((form.start, form.goal));
            }
            Change::Remove { columns, rows } => return without(&self.query, columns, rows),
            Change::OpenWalls(part) => make_plain(&self.walls[part]),
            Change::LeastCosts(part) => make_plain(&self.expensive[part]),
            Change::HalveCosts => {
                form.costs.iter_mut().flatten().for_each(|cost| *cost = least.midpoint(*cost));
            }
            Change::SetCost(cell, cost) => form.set(cell, Some(cost)),
            Change::MoveStart(cell) => form.start = cell,
            Change::MoveGoal(cell) => form.goal = cell,
        }
        Some(form)
    }
}

/// An end that lay in those columns or rows moves to the next, which may be a wall.
fn without(query: &GridQuery, columns: Range<usize>, rows: Range<usize>) -> Option<GridQuery> {
    let (width, height) = (query.width - columns.len(), query.height - rows.len());
    if width == 0 || height == 0 {
        return None;
    }
    let shifted =
        |at: usize, gone: &Range<usize>| at - (at.clamp(gone.start, gone.end) - gone.start);
    let moved =
        |(x, y): Cell| (shifted(x, &columns).min(width - 1), shifted(y, &rows).min(height - 1));
    let kept = query.cells().filter(|(x, y)| !columns.contains(x) && !rows.contains(y));
    Some(GridQuery {
        width,
        height,
        start: moved(query.start),
        goal: moved(query.goal),
        costs: kept.map(|cell| query.cost(cell)).collect(),
        earlier: query.earlier.iter().map(|&(start, goal)| (moved(start), moved(goal))).collect(),
        ..*query
    })
}
