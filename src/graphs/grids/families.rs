//! Families of large grids. Each is one layout at any size, and shows mistakes that small grids hide.

use super::query::Cell;
use super::{GridQuery, Grids, generate, reference, repair};
use crate::harness::source::Source;

pub(super) const HEIGHT_OF_TWO_LONG_ROUTES: usize = 6;

/// One layout of grid. The comment on each says which mistakes it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// It winds to and fro. Limits on expansions, narrow distances, deep recursion, and copied paths.
    Corridor,
    /// A bounded queue, and a cell that is queued once for each cheapest path to it.
    OpenField,
    /// A bounded queue, since a great share of all cells is equally far from the start.
    Branches,
    Maze,
    Rooms,
    ScatteredWalls,
    /// A search that must visit everything to find that the goal is unreachable.
    WalledInGoal,
    /// A search that keeps to a window around its ends.
    FarDetour,
    /// A heuristic that is slightly too great, as one that is scaled to break ties is.
    TwoLongRoutes,
    /// A diagonal step that costs slightly too much.
    DiagonalsJustWin,
    /// A diagonal step that costs slightly too little.
    DiagonalsJustLose,
}

impl Family {
    pub(crate) const ALL: [Family; 11] = [
        Family::Corridor,
        Family::OpenField,
        Family::Branches,
        Family::Maze,
        Family::Rooms,
        Family::ScatteredWalls,
        Family::WalledInGoal,
        Family::FarDetour,
        Family::TwoLongRoutes,
        Family::DiagonalsJustWin,
        Family::DiagonalsJustLose,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Family::Corridor => "corridor",
            Family::OpenField => "open-field",
            Family::Branches => "branches",
            Family::Maze => "maze",
            Family::Rooms => "rooms",
            Family::ScatteredWalls => "scattered-walls",
            Family::WalledInGoal => "walled-in-goal",
            Family::FarDetour => "far-detour",
            Family::TwoLongRoutes => "two-long-routes",
            Family::DiagonalsJustWin => "diagonals-just-win",
            Family::DiagonalsJustLose => "diagonals-just-lose",
        }
    }

    /// The family's member of that size, or `None` if the settings allow none. Only the near ties, which
    /// are the last three, may be smaller.
    pub(crate) fn query(
        self,
        grids: &Grids,
        width: usize,
        height: usize,
        source: &mut Source,
    ) -> Option<GridQuery> {
        let middle = (width / 2, height / 2);
        let mut query = grids.query(width, height, middle, middle);
        let open = Some(*grids.costs.start());
        match self {
            Family::Corridor => wind_corridor(&mut query, *grids.costs.end()),
            Family::OpenField => {}
            Family::Branches => {
                query.costs.fill(None);
                dig_branches(&mut query, middle, (width / 4, height / 4), open);
            }
            Family::Maze => {
                generate::dig_maze(&mut query, open, source);
                generate::add_holes(&mut query, width * height / 64, open, source);
                query.start = (middle.0 / 2 * 2, middle.1 / 2 * 2);
            }
            Family::Rooms => generate::add_rooms(&mut query, open, source),
            Family::ScatteredWalls => generate::scatter_walls(&mut query, 20, source),
            Family::WalledInGoal if grids.is_connected => return None,
            Family::WalledInGoal => wall_in_the_goal(&mut query),
            Family::FarDetour => dig_far_detour(&mut query, plain_cost(grids)),
            Family::TwoLongRoutes => return two_long_routes(grids, width, height),
            Family::DiagonalsJustWin => return near_tie(grids, width, height, true),
            Family::DiagonalsJustLose => return near_tie(grids, width, height, false),
        }
        query.set(query.start, query.cost(query.start).or(open));
        if !matches!(self, Family::Corridor | Family::WalledInGoal | Family::FarDetour) {
            query.goal = *reference::reachable(&query).last()?;
        }
        if !matches!(self, Family::Corridor | Family::FarDetour) {
            generate::add_costs(grids, &mut query, source);
        }
        repair::repaired(grids, query)
    }
}

/// Every other row is a wall with a gap at one end.
fn wind_corridor(query: &mut GridQuery, cost: u32) {
    let right = query.width - 1;
    let far_end = |lane: usize| if lane.is_multiple_of(2) { right } else { 0 };
    for (x, y) in query.cells() {
        query.set((x, y), (y % 2 == 0 || x == far_end(y / 2)).then_some(cost));
    }
    let bottom = query.height - 1;
    query.start = (0, 0);
    query.goal = (far_end(bottom / 2), bottom);
}

/// An H whose four tips are each the middle of an H of half the size.
fn dig_branches(query: &mut GridQuery, (x, y): Cell, (across, down): Cell, open: Option<u32>) {
    if across < 2 || down < 2 {
        return;
    }
    for column in x - across..=x + across {
        query.set((column, y), open);
    }
    for column in [x - across, x + across] {
        for row in y - down..=y + down {
            query.set((column, row), open);
        }
        for row in [y - down, y + down] {
            dig_branches(query, (column, row), (across / 2, down / 2), open);
        }
    }
}

fn wall_in_the_goal(query: &mut GridQuery) {
    let (right, bottom) = (query.width - 1, query.height - 1);
    query.goal = (right, bottom);
    for cell in query.cells() {
        if cell != query.goal && cell.0 + 1 >= right && cell.1 + 1 >= bottom {
            query.set(cell, None);
        }
    }
}

/// The ends are the top corners. A zigzag joins them within the top three rows, and a shorter route runs
/// down the sides and along a row far below.
fn dig_far_detour(query: &mut GridQuery, cost: u32) {
    let right = query.width - 1;
    let depth = (query.width / 6).min(query.height - 1);
    for (x, y) in query.cells() {
        let is_on_the_zigzag = y <= 2 && (x % 2 == 0 || y == x % 4 - 1);
        let is_on_the_detour = y == depth || (y < depth && (x == 0 || x == right));
        query.set((x, y), (is_on_the_zigzag || is_on_the_detour).then_some(cost));
    }
    query.start = (0, 0);
    query.goal = (right, 0);
}

/// The cheaper route turns away from the goal at once. The other makes straight for it, and then has a
/// slightly longer way round a wall.
///
/// ```text
/// . . . . . . .
/// . # # # # # .
/// S . . . . # G
/// # # # # . # .
/// # # # # . # .
/// # # # # . . .
/// ```
fn two_long_routes(grids: &Grids, width: usize, height: usize) -> Option<GridQuery> {
    if width.min(height) < HEIGHT_OF_TWO_LONG_ROUTES || grids.has_corner_ends {
        return None;
    }
    let right = width - 1;
    let mut query = grids.query(width, HEIGHT_OF_TWO_LONG_ROUTES, (0, 2), (right, 2));
    for (x, y) in query.cells() {
        let is_open = match y {
            0 => true,
            1 => x == 0 || x == right,
            2 => x != right - 1,
            3 | 4 => x == right - 2 || x == right,
            _ => x >= right - 2,
        };
        query.set((x, y), is_open.then_some(plain_cost(grids)));
    }
    Some(query)
}

/// The least cost, unless that is 0 and would make all routes tie.
fn plain_cost(grids: &Grids) -> u32 {
    1.clamp(*grids.costs.start(), *grids.costs.end())
}

/// Two routes whose costs are as near as the size allows: a V of diagonal steps below the two ends, and
/// three sides of a rectangle above them.
///
/// Each arm of the V has `run + 1` columns, and the rectangle is `rise` rows high, or one more if its
/// corners can be cut. The V then costs more by twice `run * (factor - 1) - rise`.
fn near_tie(grids: &Grids, width: usize, height: usize, diagonals_win: bool) -> Option<GridQuery> {
    let steps = grids.steps;
    if !steps.has_diagonals || grids.has_corner_ends {
        return None;
    }
    let mut nearest: Option<(i128, usize, usize)> = None;
    for run in 2..width.saturating_sub(1) / 2 {
        let excess = run as i128 * (steps.diagonal - steps.straight);
        let rise =
            if diagonals_win { excess / steps.straight + 1 } else { (excess - 1) / steps.straight };
        let gap = (excess - rise * steps.straight).abs();
        let fits = rise >= 2 && run + rise as usize + 4 <= height;
        if fits && nearest.is_none_or(|(least, _, _)| gap < least) {
            nearest = Some((gap, run, rise as usize));
        }
    }
    let (_, run, rise) = nearest?;
    let (arm, top) = (run + 1, rise + usize::from(steps.cuts_corners));
    // A diagonal step that may cut no corner needs the cells beside it.
    let margin = usize::from(!steps.cuts_corners);
    let mut query = grids.query(2 * arm + 1, top + arm + 1 + margin, (0, top), (2 * arm, top));
    for (x, y) in query.cells() {
        let is_on_the_rectangle = y == 0 || (y < top && (x == 0 || x == 2 * arm));
        let is_on_the_v = y >= top && y.abs_diff(top + arm - x.abs_diff(arm)) <= margin;
        query.set((x, y), (is_on_the_rectangle || is_on_the_v).then_some(plain_cost(grids)));
    }
    Some(query)
}
