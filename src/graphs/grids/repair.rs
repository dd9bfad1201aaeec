//! Makes a grid keep to the settings.

use super::{GridQuery, Grids, reference};

/// The query as the settings allow it, and no larger, if there is such a thing.
pub(crate) fn repaired(grids: &Grids, mut query: GridQuery) -> Option<GridQuery> {
    if grids.has_corner_ends {
        query.start = (0, 0);
        query.goal = (query.width - 1, query.height - 1);
    }
    for end in [query.start, query.goal] {
        query.set(end, query.cost(end).or(Some(*grids.costs.start())));
    }
    if grids.has_distinct_ends && query.start == query.goal {
        return None;
    }
    if grids.is_connected {
        dig_to_the_start(grids, &mut query);
    }
    earlier_queries(grids, &mut query);
    Some(query)
}

/// Drops the earlier queries that break the settings.
pub(super) fn earlier_queries(grids: &Grids, query: &mut GridQuery) {
    let mut earlier = std::mem::take(&mut query.earlier);
    earlier.retain(|&(start, goal)| {
        let are_open = query.cost(start).is_some() && query.cost(goal).is_some();
        are_open && !(grids.has_distinct_ends && start == goal)
    });
    query.earlier = earlier;
}

/// Opens walls from the goal towards the start, up to the first cell that the start reaches.
fn dig_to_the_start(grids: &Grids, query: &mut GridQuery) {
    let mut is_reached = vec![false; query.costs.len()];
    for cell in reference::reachable(query) {
        is_reached[query.index(cell)] = true;
    }
    let (start, mut cell) = (query.start, query.goal);
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    while !is_reached[query.index(cell)] {
        query.set(cell, query.cost(cell).or(Some(*grids.costs.start())));
        if cell.0.abs_diff(start.0) > cell.1.abs_diff(start.1) {
            cell.0 = towards(cell.0, start.0);
        } else {
            cell.1 = towards(cell.1, start.1);
        }
    }
}
