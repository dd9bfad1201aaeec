//! A grid as text, with two paths on it.

use std::fmt;
use std::ops::Range;

use super::GridQuery;
use super::query::Cell;
use crate::graphs::sequence;

const MOST_COLUMNS: usize = 40;
const MOST_ROWS: usize = 24;

pub(super) struct Picture<'a> {
    pub(super) query: &'a GridQuery,
    pub(super) expected: &'a [Cell],
    pub(super) actual: &'a [Cell],
    /// Of a large grid, the part around this cell is drawn.
    pub(super) focus: Cell,
}

impl Picture<'_> {
    fn mark(&self, cell: Cell) -> char {
        let is_wall = self.query.cost(cell).is_none();
        let is_on = |path: &[Cell]| !path.is_empty() && path.contains(&cell);
        match (is_on(self.expected), is_on(self.actual)) {
            _ if cell == self.query.start => 'S',
            _ if cell == self.query.goal => 'G',
            (_, true) if is_wall => '!',
            _ if is_wall => '#',
            (true, true) => '*',
            (true, false) => 'o',
            (false, true) => 'x',
            (false, false) => '.',
        }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GridQuery { width, height, start, goal, costs, .. } = self.query;
        write!(f, "from {start:?} to {goal:?} on a grid {width} wide and {height} high")?;
        let columns = around(self.focus.0, MOST_COLUMNS, *width);
        let rows = around(self.focus.1, MOST_ROWS, *height);
        if columns.len() < *width || rows.len() < *height {
            write!(f, ", drawn for x in {columns:?} and y in {rows:?}")?;
        }
        let shows_costs = costs.iter().flatten().any(|&cost| cost != 1);
        let digits = costs.iter().flatten().max().map_or(0, |cost| cost.to_string().len());
        for y in rows {
            let mut line = String::new();
            for x in columns.clone() {
                line.push(self.mark((x, y)));
                if shows_costs {
                    let cost =
                        self.query.cost((x, y)).map_or(String::new(), |cost| cost.to_string());
                    line += &format!("{cost:digits$}");
                }
                line.push(' ');
            }
            write!(f, "\n  {}", line.trim_end())?;
        }
        write!(f, "\nS start, G goal, # wall")?;
        if !self.expected.is_empty() || !self.actual.is_empty() {
            write!(f, ", o expected, x got, * both, ! got on a wall")?;
        }
        f.write_str(&sequence::line_of_earlier(&self.query.earlier))
    }
}

/// The grid as text, or the part around its start if it is large.
impl fmt::Display for GridQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Picture { query: self, expected: &[], actual: &[], focus: self.start }.fmt(f)
    }
}

/// At `most` so many of `0..length`, with `middle` among them.
fn around(middle: usize, most: usize, length: usize) -> Range<usize> {
    let first = middle.saturating_sub(most / 2).min(length.saturating_sub(most));
    first..length.min(first + most)
}
