//! What is wrong with a path on a grid, as data.

use std::fmt;

use super::query::Cell;
use super::{GridQuery, Grids, reference};
use crate::Clause;

/// Why a path is wrong. `at` is a position in its list of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// There is no answer, although the goal is reachable.
    MissedGoal,
    EmptyPath,
    WrongStart {
        cell: Cell,
    },
    WrongEnd {
        at: usize,
        cell: Cell,
    },
    IllegalStep {
        at: usize,
        from: Cell,
        to: Cell,
        why: Illegal,
    },
    PathTooExpensive,
}

/// Why a step is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    LeavesTheGrid,
    EntersAWall,
    StaysPut,
    SkipsCells,
    CutsACorner,
    IsDiagonal,
}

impl Flaw {
    pub(crate) fn clause(self) -> Clause {
        match self {
            Flaw::MissedGoal => Clause::IN_REACH,
            Flaw::PathTooExpensive => Clause::CHEAPEST_PATH,
            _ => Clause::LEGAL_STEPS,
        }
    }

    /// Where in the list of cells it shows, if it does in one place.
    pub(super) fn position(self) -> Option<usize> {
        match self {
            Flaw::WrongStart { .. } => Some(0),
            Flaw::WrongEnd { at, .. } | Flaw::IllegalStep { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Flaw::*;
        match self {
            MissedGoal => write!(f, "the goal is reachable"),
            EmptyPath => write!(f, "the path has no cells, not even its start"),
            WrongStart { cell } => write!(f, "the path begins at {cell:?}, and not at the start"),
            WrongEnd { cell, .. } => write!(f, "the path ends at {cell:?}, and not at the goal"),
            IllegalStep { from, to, why, .. } => {
                write!(f, "the step from {from:?} to {to:?} {why}")
            }
            PathTooExpensive => write!(f, "another path is cheaper"),
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Illegal::LeavesTheGrid => "leaves the grid",
            Illegal::EntersAWall => "enters a wall",
            Illegal::StaysPut => "stays where it is",
            Illegal::SkipsCells => "skips cells, and a path lists every cell",
            Illegal::CutsACorner => "cuts the corner of a wall, which needs cut_corners()",
            Illegal::IsDiagonal => "is diagonal, which needs eight_way()",
        })
    }
}

impl Grids {
    /// `cheapest` is the reference's path.
    pub(crate) fn flaw_of_path(
        &self,
        query: &GridQuery,
        cheapest: Option<&[Cell]>,
        actual: Option<&[Cell]>,
    ) -> Option<Flaw> {
        let Some(path) = actual else { return cheapest.map(|_| Flaw::MissedGoal) };
        if let Some(flaw) = flaw_of_steps(query, path) {
            return Some(flaw);
        }
        let cost = reference::cost(query, path);
        let least = cheapest.map(|cheapest| reference::cost(query, cheapest));
        let least =
            least.filter(|&least| least <= cost).expect("the reference misses no cheaper path");
        (!self.within.allows(cost, least)).then_some(Flaw::PathTooExpensive)
    }
}

/// Why `path` is no path from the start to the goal, whatever it costs.
pub(crate) fn flaw_of_steps(query: &GridQuery, path: &[Cell]) -> Option<Flaw> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Some(Flaw::EmptyPath);
    };
    if first != query.start {
        return Some(Flaw::WrongStart { cell: first });
    }
    for at in 1..path.len() {
        let (from, to) = (path[at - 1], path[at]);
        let why = if query.neighbours(from).any(|(next, _)| next == to) {
            continue;
        } else if !query.contains(to) {
            Illegal::LeavesTheGrid
        } else if query.cost(to).is_none() {
            Illegal::EntersAWall
        } else if from == to {
            Illegal::StaysPut
        } else if from.0.abs_diff(to.0) > 1 || from.1.abs_diff(to.1) > 1 {
            Illegal::SkipsCells
        } else if query.steps.has_diagonals {
            Illegal::CutsACorner
        } else {
            Illegal::IsDiagonal
        };
        return Some(Flaw::IllegalStep { at, from, to, why });
    }
    (last != query.goal).then_some(Flaw::WrongEnd { at: path.len(), cell: last })
}
