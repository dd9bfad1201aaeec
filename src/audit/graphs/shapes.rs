//! Each family's shape in words, and the methods that it is known to slow down.

use crate::graphs::families::Family as Graph;
use crate::graphs::grids::families::Family as Grid;
use crate::messages::{Message, say};
use crate::problems::generate::Family;
use crate::problems::instance::Instance;

/// Whether it is made of many small graphs.
pub(super) fn is_joined(family: &Family) -> bool {
    matches!(family, Family::Graph(_, Graph::SmallGraphsAtTheStart | Graph::SmallGraphsInARow))
}

pub(super) fn purpose(family: &Family) -> Message {
    say!("large-member", shape = name(family))
}

/// What to say of a member on which a program exceeded a limit.
pub(super) fn slowed_by(family: &Family, instance: &Instance) -> Message {
    let seen = say!("slow-shape", instance = instance.in_words(), shape = name(family));
    match victims(family) {
        Some(methods) => seen.and_then(say!("known-to-slow", methods)),
        None => seen.and_then(say!("slows-no-method")),
    }
}

fn name(family: &Family) -> Message {
    match family {
        Family::Graph(_, family) => match family {
            Graph::Path => say!("shape-path"),
            Graph::NegativePath => say!("shape-negative-path"),
            Graph::Star => say!("shape-star"),
            Graph::NearTie => say!("shape-near-tie"),
            Graph::Layers => say!("shape-layers"),
            Graph::EqualLattice => say!("shape-equal-lattice"),
            Graph::Lattice => say!("shape-lattice"),
            Graph::NarrowLattice => say!("shape-narrow-lattice"),
            Graph::Fan => say!("shape-fan"),
            Graph::FanWithDetours => say!("shape-fan-with-detours"),
            Graph::Diamonds => say!("shape-diamonds"),
            Graph::Random => say!("shape-random"),
            Graph::Unreachable => say!("shape-unreachable"),
            Graph::Complete => say!("shape-complete"),
            Graph::SmallGraphsAtTheStart => say!("shape-joined-at-the-start"),
            Graph::SmallGraphsInARow => say!("shape-joined-in-a-row"),
            Graph::LongCycle => say!("shape-long-cycle"),
        },
        Family::Grid(_, family) => match family {
            Grid::Corridor => say!("shape-corridor"),
            Grid::OpenField => say!("shape-open-field"),
            Grid::Branches => say!("shape-branches"),
            Grid::Maze => say!("shape-maze"),
            Grid::Rooms => say!("shape-rooms"),
            Grid::ScatteredWalls => say!("shape-scattered-walls"),
            Grid::WalledInGoal => say!("shape-walled-in-goal"),
            Grid::FarDetour => say!("shape-far-detour"),
            Grid::TwoLongRoutes => say!("shape-two-long-routes"),
            Grid::DiagonalsJustWin | Grid::DiagonalsJustLose => say!("shape-diagonals"),
        },
    }
}

fn victims(family: &Family) -> Option<Message> {
    Some(match family {
        Family::Graph(_, Graph::Path | Graph::NegativePath | Graph::NearTie | Graph::LongCycle) => {
            say!("slows-rounds")
        }
        Family::Graph(_, Graph::Layers | Graph::EqualLattice) => say!("slows-ties"),
        Family::Graph(_, Graph::Lattice | Graph::NarrowLattice | Graph::SmallGraphsInARow) => {
            say!("slows-spfa")
        }
        Family::Graph(_, Graph::Fan | Graph::Complete) => say!("slows-stale-entries"),
        Family::Graph(_, Graph::FanWithDetours) => say!("slows-spfa-variants"),
        Family::Graph(_, Graph::Diamonds) => say!("slows-stacks"),
        Family::Graph(_, Graph::Star) => say!("slows-scans"),
        Family::Grid(_, Grid::Corridor | Grid::Maze) => say!("slows-copied-paths"),
        Family::Grid(
            _,
            Grid::OpenField | Grid::Rooms | Grid::ScatteredWalls | Grid::WalledInGoal,
        ) => {
            say!("slows-late-marking")
        }
        _ => return None,
    })
}
