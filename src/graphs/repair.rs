//! Makes a query keep to the settings, by taking away from it.

use rustc_hash::FxHashSet;

use super::adjacency::{Direction, Edge, pair};
use super::{Assertion, Graphs, Query, estimates, reference};

/// The query as the settings allow it, and no larger, if there is such a thing.
pub(crate) fn repaired(graphs: &Graphs, assertion: Assertion, query: Query) -> Option<Query> {
    let mut query = structure(graphs, query)?;
    let weights = graphs.weights_for(assertion);
    if !query.edges.iter().all(|(_, _, weight)| weights.contains(weight)) {
        return None;
    }
    if assertion != Assertion::NegativeCycle && reference::negative_cycle_anywhere(&query).is_some()
    {
        return None;
    }
    estimates::repair(graphs, &mut query);
    earlier_queries(graphs, &mut query);
    Some(query)
}

/// The part of [`repaired`] that does not look at weights or estimates.
pub(super) fn structure(graphs: &Graphs, mut query: Query) -> Option<Query> {
    if graphs.is_simple {
        make_simple(&mut query);
    }
    if graphs.is_connected {
        query = reachable_part(query)?;
    }
    let has_allowed_ends = graphs.starts.contains(&query.starts.len())
        && graphs.goals.contains(&query.goals.len())
        && !(graphs.has_distinct_ends && has_a_start_as_a_goal(&query));
    has_allowed_ends.then_some(query)
}

/// Drops the earlier queries that break the settings.
pub(super) fn earlier_queries(graphs: &Graphs, query: &mut Query) {
    if graphs.has_distinct_ends {
        query.earlier.retain(|(start, goal)| start != goal);
    }
    if graphs.is_connected && !query.earlier.is_empty() {
        // A node reaches all others exactly when it reaches one that does.
        let mut reaches_all = vec![false; query.nodes];
        query.neighbours(Direction::Arriving).postorder(&[query.start], &mut reaches_all);
        query.earlier.retain(|&(start, _)| reaches_all[start]);
    }
}

pub(crate) fn has_a_start_as_a_goal(query: &Query) -> bool {
    let is_start = query.marks(query.starts());
    query.goals().iter().any(|&goal| is_start[goal])
}

pub(super) fn is_simple(query: &Query) -> bool {
    query.edges.iter().all(keeps_it_simple(query))
}

/// Drops the loops, and all but the first of parallel edges.
fn make_simple(query: &mut Query) {
    let keeps_it_simple = keeps_it_simple(query);
    query.edges.retain(keeps_it_simple);
}

/// Says of each edge in turn whether it is neither a loop nor parallel to an earlier one.
fn keeps_it_simple(query: &Query) -> impl FnMut(&Edge) -> bool + use<> {
    let is_directed = query.is_directed;
    let mut seen = FxHashSet::with_capacity_and_hasher(query.edges.len(), Default::default());
    move |&(from, to, _)| from != to && seen.insert(pair(is_directed, from, to))
}

/// If no goal is left, the last reachable node becomes the goal.
fn reachable_part(mut query: Query) -> Option<Query> {
    let is_reached = reference::reachable(&query, &[query.start]);
    if !is_reached.contains(&false) {
        return Some(query);
    }
    if !query.goals().iter().any(|&goal| is_reached[goal]) {
        let last = is_reached.iter().rposition(|&is_reached| is_reached)?;
        let starts = query.starts.clone();
        query = query.with_ends(&starts, &[last]);
    }
    query.keeping(&is_reached)
}
