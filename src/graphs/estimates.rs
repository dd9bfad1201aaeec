//! Estimates for A*: generating them, and making them what the settings promise.

use super::adjacency::Direction;
use super::reference::{self, Cost};
use super::{Graphs, Query};
use crate::harness::source::Source;

/// How a node's estimate depends on its distance to a goal.
#[derive(Clone, Copy)]
pub(super) enum Law {
    Zero,
    Exact,
    Half,
    /// The furthest from consistent, which makes a search come back to nodes that it has closed.
    ExactOrZero,
    AnyAdmissible,
}

impl Law {
    pub(super) fn any(source: &mut Source) -> Law {
        source.weighted(&[
            (1, Law::Zero),
            (2, Law::Exact),
            (1, Law::Half),
            (5, Law::ExactOrZero),
            (3, Law::AnyAdmissible),
        ])
    }
}

pub(super) fn generate(graphs: &Graphs, law: Law, query: &mut Query, source: &mut Source) {
    if matches!(law, Law::Zero) {
        query.estimates = Some(vec![0; query.nodes]);
        return;
    }
    let estimates = bounds(query).into_iter().map(|bound| match law {
        Law::Zero => 0,
        Law::Exact => bound,
        Law::Half => bound / 2,
        Law::ExactOrZero => source.pick(&[bound, 0]),
        Law::AnyAdmissible => source.between(0, bound),
    });
    query.estimates = Some(estimates.collect());
    if graphs.is_consistent {
        make_consistent(query);
    }
}

/// Lowers the estimates until they are admissible, and consistent if that is asked for.
pub(super) fn repair(graphs: &Graphs, query: &mut Query) {
    let Some(estimates) = query.nonzero_estimates() else { return };
    let lowered = estimates.iter().zip(bounds(query)).map(|(&estimate, bound)| estimate.min(bound));
    query.estimates = Some(lowered.collect());
    if graphs.is_consistent {
        make_consistent(query);
    }
}

/// Lowers each estimate to the least sum of a path from its node and the estimate where that path ends.
fn make_consistent(query: &mut Query) {
    let Some(estimates) = query.nonzero_estimates() else { return };
    let sources = estimates.iter().map(|&estimate| Cost::from(estimate)).enumerate();
    let tree = reference::dijkstra(&query.neighbours(Direction::Arriving), sources, |_| false);
    query.estimates = Some(tree.costs.into_iter().flatten().map(|cost| cost as i64).collect());
}

pub(super) fn are_consistent(query: &Query) -> bool {
    let Some(estimates) = query.nonzero_estimates() else { return true };
    query.edges.iter().all(|&(from, to, weight)| {
        let fall = estimates[from] - estimates[to];
        (if query.is_directed { fall } else { fall.abs() }) <= weight
    })
}

pub(super) fn are_admissible(query: &Query) -> bool {
    if query.estimates.as_ref().is_some_and(|estimates| estimates.len() != query.nodes) {
        return false;
    }
    let Some(estimates) = query.nonzero_estimates() else { return true };
    let distances = reference::distances_to_the_goals(query);
    let is_admissible = |(&estimate, distance): (&i64, Option<Cost>)| {
        estimate >= 0 && distance.is_none_or(|distance| Cost::from(estimate) <= distance)
    };
    estimates.iter().zip(distances).all(is_admissible)
}

/// Each node's distance to a goal, or the greatest such distance if it reaches none.
fn bounds(query: &Query) -> Vec<i64> {
    let distances = reference::distances_to_the_goals(query);
    let greatest = distances.iter().flatten().copied().max().unwrap_or(0);
    distances.into_iter().map(|distance| distance.unwrap_or(greatest) as i64).collect()
}
