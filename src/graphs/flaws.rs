//! What is wrong with a distance, a path or a cycle, as data. Each check takes linear time.

use std::fmt;

use super::reference::{self, Cost};
use super::{Graphs, Query};
use crate::Clause;

/// Why an answer about a graph is wrong. `at` is a position in the answer's list of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// There is no answer, although a goal is reachable.
    MissedGoal,
    /// There is a distance, although no goal is reachable.
    UnreachableGoal,
    DistanceTooSmall,
    DistanceTooGreat,
    EmptyPath,
    WrongStart {
        node: usize,
    },
    WrongEnd {
        at: usize,
        node: usize,
    },
    NoSuchNode {
        at: usize,
        node: usize,
    },
    NoSuchEdge {
        at: usize,
        from: usize,
        to: usize,
    },
    PathTooExpensive {
        cost: Cost,
    },
    /// There is no answer, although there is a negative cycle that counts.
    MissedCycle,
    EmptyCycle,
    RepeatedNode {
        node: usize,
    },
    CycleNotNegative {
        cost: Cost,
    },
    UnreachableCycle,
}

impl Flaw {
    /// The clause that a distance or a path breaks. Any flaw of a cycle breaks
    /// [`clause_of_cycles`](Graphs::clause_of_cycles).
    pub(crate) fn clause(self) -> Clause {
        match self {
            Flaw::MissedGoal | Flaw::UnreachableGoal => Clause::IN_REACH,
            Flaw::DistanceTooSmall | Flaw::DistanceTooGreat => Clause::LEAST_COST,
            Flaw::PathTooExpensive { .. } => Clause::CHEAPEST_PATH,
            _ => Clause::ALONG_EDGES,
        }
    }

    /// Where in the list of nodes it shows, if it does in one place.
    pub(super) fn position(self) -> Option<usize> {
        match self {
            Flaw::WrongStart { .. } => Some(0),
            Flaw::WrongEnd { at, .. }
            | Flaw::NoSuchNode { at, .. }
            | Flaw::NoSuchEdge { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Flaw::*;
        match self {
            MissedGoal => write!(f, "a goal is reachable"),
            UnreachableGoal => write!(f, "no goal is reachable"),
            DistanceTooSmall => write!(f, "no path is so cheap"),
            DistanceTooGreat | PathTooExpensive { .. } => write!(f, "another path is cheaper"),
            EmptyPath => write!(f, "the path has no nodes, not even its start"),
            WrongStart { node } => write!(f, "the path begins at {node}, which is no start"),
            WrongEnd { node, .. } => write!(f, "the path ends at {node}, which is no goal"),
            NoSuchNode { node, .. } => write!(f, "there is no node {node}"),
            NoSuchEdge { from, to, .. } => write!(f, "no edge leads from {from} to {to}"),
            MissedCycle => write!(f, "the graph has a negative cycle"),
            EmptyCycle => write!(f, "the cycle has no nodes"),
            RepeatedNode { .. } => write!(f, "a node is repeated, which not even the first may be"),
            CycleNotNegative { cost } => write!(f, "the cycle costs {cost}, which is not negative"),
            UnreachableCycle => write!(f, "the start does not reach the cycle"),
        }
    }
}

impl Graphs {
    /// `least` is the reference's distance.
    pub(crate) fn flaw_of_distance(
        &self,
        least: Option<Cost>,
        actual: Option<Cost>,
    ) -> Option<Flaw> {
        match (least, actual) {
            (None, None) => None,
            (None, Some(_)) => Some(Flaw::UnreachableGoal),
            (Some(_), None) => Some(Flaw::MissedGoal),
            (Some(least), Some(actual)) if actual < least => Some(Flaw::DistanceTooSmall),
            (Some(least), Some(actual)) if self.within.allows(actual, least) => None,
            (Some(_), Some(_)) => Some(Flaw::DistanceTooGreat),
        }
    }

    /// `least` is the reference's distance.
    pub(crate) fn flaw_of_path(
        &self,
        query: &Query,
        least: Option<Cost>,
        actual: Option<&[usize]>,
    ) -> Option<Flaw> {
        let Some(path) = actual else { return least.map(|_| Flaw::MissedGoal) };
        let cost = match path_cost(query, path) {
            Ok(cost) => cost,
            Err(flaw) => return Some(flaw),
        };
        let least =
            least.filter(|&least| least <= cost).expect("the reference misses no cheaper path");
        (!self.within.allows(cost, least)).then_some(Flaw::PathTooExpensive { cost })
    }

    /// The cycle's first node is not repeated at its end.
    pub(crate) fn flaw_of_cycle(&self, query: &Query, actual: Option<&[usize]>) -> Option<Flaw> {
        let Some(cycle) = actual else {
            return self.negative_cycle(query).map(|_| Flaw::MissedCycle);
        };
        let Some(&first) = cycle.first() else { return Some(Flaw::EmptyCycle) };
        if let Some(node) = first_repeat(query, cycle) {
            return Some(Flaw::RepeatedNode { node });
        }
        match walk_cost(query, &[cycle, &[first]].concat()) {
            Err(flaw) => Some(flaw),
            Ok(cost) if cost >= 0 => Some(Flaw::CycleNotNegative { cost }),
            Ok(_) if self.has_cycles_anywhere => None,
            Ok(_) if reference::reachable(query, query.starts())[first] => None,
            Ok(_) => Some(Flaw::UnreachableCycle),
        }
    }

    /// A negative cycle that counts under these settings.
    pub(crate) fn negative_cycle(&self, query: &Query) -> Option<Vec<usize>> {
        if self.has_cycles_anywhere {
            reference::negative_cycle_anywhere(query)
        } else {
            reference::negative_cycle(query)
        }
    }

    pub(crate) fn clause_of_cycles(&self) -> Clause {
        if self.has_cycles_anywhere { Clause::CYCLE_ANYWHERE } else { Clause::NEGATIVE_CYCLE }
    }
}

/// The cost of a path from a start to a goal.
pub(crate) fn path_cost(query: &Query, path: &[usize]) -> Result<Cost, Flaw> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Flaw::EmptyPath);
    };
    if !query.starts().contains(&first) {
        return Err(Flaw::WrongStart { node: first });
    }
    let cost = walk_cost(query, path)?;
    if !query.goals().contains(&last) {
        return Err(Flaw::WrongEnd { at: path.len(), node: last });
    }
    Ok(cost)
}

/// The cost of going from each node to the next.
pub(crate) fn walk_cost(query: &Query, nodes: &[usize]) -> Result<Cost, Flaw> {
    if let Some(at) = nodes.iter().position(|&node| node >= query.nodes) {
        return Err(Flaw::NoSuchNode { at, node: nodes[at] });
    }
    let no_edge = |at: usize| Flaw::NoSuchEdge { at, from: nodes[at], to: nodes[at + 1] };
    reference::cost(query, nodes).map_err(no_edge)
}

/// The first of the graph's nodes to be listed a second time.
pub(crate) fn first_repeat(query: &Query, nodes: &[usize]) -> Option<usize> {
    let mut is_listed = vec![false; query.nodes];
    let mut known = nodes.iter().copied().filter(|&node| node < query.nodes);
    known.find(|&node| std::mem::replace(&mut is_listed[node], true))
}
