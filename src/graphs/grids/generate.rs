//! The generator of small grids: a size, a layout, costs, and the two ends.

use super::query::Cell;
use super::{GridQuery, Grids, repair};
use crate::graphs::generate::until_valid;
use crate::graphs::weights::Weights;
use crate::harness::source::Source;

/// The least and the greatest length of a side.
type Side = (usize, usize);

/// The two sides, each pair with its share. Solvers that pack a row into words change at 32, 64 and 128.
const SIZES: &[(usize, (Side, Side))] = &[
    (60, ((2, 6), (2, 6))),
    (74, ((4, 12), (4, 12))),
    (30, ((10, 24), (10, 24))),
    (10, ((1, 1), (1, 12))),
    (4, ((1, 1), (13, 140))),
    (7, ((2, 10), (31, 40))),
    (7, ((2, 10), (63, 72))),
    (2, ((2, 6), (127, 136))),
    (4, ((31, 40), (31, 40))),
    (2, ((63, 72), (63, 72))),
];

#[derive(Clone, Copy)]
enum Layout {
    Open,
    FewWalls,
    Scattered,
    /// Straight and slanting bars, which make dead ends and corners that touch.
    Bars,
    Rooms,
    Maze,
}

const LAYOUTS: &[(usize, Layout)] = &[
    (7, Layout::Scattered),
    (2, Layout::Open),
    (3, Layout::FewWalls),
    (3, Layout::Bars),
    (3, Layout::Rooms),
    (2, Layout::Maze),
];

/// A small query that keeps to the settings. Most sides are under 25 cells, and none is over 140.
pub(crate) fn query(grids: &Grids, source: &mut Source) -> GridQuery {
    // Only `distinct_ends` ever needs a second attempt.
    until_valid(source, |source| repair::repaired(grids, attempt(grids, source)))
}

fn attempt(grids: &Grids, source: &mut Source) -> GridQuery {
    let (one, other) = source.weighted(SIZES);
    let mut sides = [one, other]
        .map(|(least, greatest)| (least + source.below(greatest - least + 1)).min(grids.max_side));
    source.shuffle(&mut sides);
    let [width, height] = sides;
    let mut query = grids.query(width, height, (0, 0), (0, 0));
    let open = Some(*grids.costs.start());

    match source.weighted(LAYOUTS) {
        Layout::Open => {}
        Layout::FewWalls => {
            for _ in 0..=source.below(3) {
                query.set(any_cell(&query, source), None);
            }
        }
        Layout::Scattered => {
            scatter_walls(&mut query, source.pick(&[10, 15, 20, 25, 30, 40]), source)
        }
        Layout::Bars => add_bars(&mut query, source),
        Layout::Rooms => add_rooms(&mut query, open, source),
        Layout::Maze => {
            dig_maze(&mut query, open, source);
            add_holes(&mut query, source.below(1 + width * height / 6), open, source);
        }
    }
    (query.start, query.goal) = ends(&query, source);
    query.set(query.start, open);
    query.set(query.goal, open);
    add_costs(grids, &mut query, source);
    query
}

fn any_cell(query: &GridQuery, source: &mut Source) -> Cell {
    (source.below(query.width), source.below(query.height))
}

pub(super) fn scatter_walls(query: &mut GridQuery, percent: usize, source: &mut Source) {
    for cost in &mut query.costs {
        if source.chance_of(percent, 100) {
            *cost = None;
        }
    }
}

fn add_bars(query: &mut GridQuery, source: &mut Source) {
    let longest = query.width.max(query.height);
    for _ in 0..=source.below(1 + longest / 2) {
        let (right, down) = source.pick(&[(1, 0), (0, 1), (1, 0), (0, 1), (1, 1), (-1, 1)]);
        let mut cell = any_cell(query, source);
        for _ in 0..=source.below(longest) {
            if query.contains(cell) {
                query.set(cell, None);
            }
            cell = (cell.0.wrapping_add_signed(right), cell.1 + down);
        }
    }
}

/// Walls at even spaces. Most rooms have a door to the right and a door below.
pub(super) fn add_rooms(query: &mut GridQuery, open: Option<u32>, source: &mut Source) {
    let (across, down) = (2 + source.below(6), 2 + source.below(6));
    for (x, y) in query.cells() {
        if x % (across + 1) == across || y % (down + 1) == down {
            query.set((x, y), None);
        }
    }
    for (left, top) in query.cells().filter(|(x, y)| x % (across + 1) == 0 && y % (down + 1) == 0) {
        let right_door = (left + across, top + source.below(down.min(query.height - top)));
        let lower_door = (left + source.below(across.min(query.width - left)), top + down);
        for door in [right_door, lower_door] {
            if query.contains(door) && source.chance_of(7, 8) {
                query.set(door, open);
            }
        }
    }
}

/// Digs depth first between the cells with even coordinates.
pub(super) fn dig_maze(query: &mut GridQuery, open: Option<u32>, source: &mut Source) {
    query.costs.fill(None);
    query.set((0, 0), open);
    let mut way: Vec<Cell> = vec![(0, 0)];
    while let Some(&(x, y)) = way.last() {
        let mut undug =
            vec![(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
        undug.retain(|&cell| query.contains(cell) && query.cost(cell).is_none());
        if undug.is_empty() {
            way.pop();
            continue;
        }
        let next = source.pick(&undug);
        query.set((x.midpoint(next.0), y.midpoint(next.1)), open);
        query.set(next, open);
        way.push(next);
    }
}

/// Holes in a maze give a choice of paths.
pub(super) fn add_holes(
    query: &mut GridQuery,
    count: usize,
    open: Option<u32>,
    source: &mut Source,
) {
    for _ in 0..count {
        query.set(any_cell(query, source), open);
    }
}

fn ends(query: &GridQuery, source: &mut Source) -> (Cell, Cell) {
    let (right, bottom) = (query.width - 1, query.height - 1);
    let corner = source.pick(&[(0, 0), (right, 0), (0, bottom), (right, bottom)]);
    let opposite = (right - corner.0, bottom - corner.1);
    let (one, other) = (any_cell(query, source), any_cell(query, source));
    source.weighted(&[
        (24, (one, other)),
        (10, (corner, opposite)),
        (5, (one, corner)),
        (1, (one, one)),
    ])
}

/// Cells cost the same in square patches, which are often single cells.
pub(super) fn add_costs(grids: &Grids, query: &mut GridQuery, source: &mut Source) {
    let (least, greatest) = (*grids.costs.start(), *grids.costs.end());
    if least == greatest {
        return;
    }
    let weights = Weights::pick(&(least.into()..=greatest.into()), source);
    let side = source.pick(&[1, 1, 2, 4]);
    let across = query.width.div_ceil(side);
    let mut patches = Vec::new();
    for _ in 0..across * query.height.div_ceil(side) {
        let span = source.below(4);
        patches.push(weights.next(span, source) as u32);
    }
    for (x, y) in query.cells() {
        if query.cost((x, y)).is_some() {
            query.set((x, y), Some(patches[y / side * across + x / side]));
        }
    }
}
