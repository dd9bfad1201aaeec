//! The two traits: the rules, and a solver of them.

use std::fmt::Debug;
use std::hash::Hash;

/// The rules, written plainly. One value is one game: its start, and whatever else may vary.
pub trait Game: Clone + Debug {
    /// A position.
    type State: Clone + Eq + Hash + Debug;

    /// A move's name. Its order breaks ties: of two routes that cost the same, the first is the
    /// one with the lesser step where they first differ.
    type Step: Clone + Ord + Debug;

    /// Where every route begins.
    fn start(&self) -> Self::State;

    /// Every legal move on `from` with its result, in any order.
    fn moves(&self, from: &Self::State) -> Vec<(Self::Step, Self::State)>;

    /// What a step costs. A step that has a weight carries it.
    ///
    /// It may be 0 for a solver with one goal. For an [`Implementation`] it is at least 1.
    fn cost(_step: &Self::Step) -> usize {
        1
    }

    /// States from which a move may lead to `to`. By default, those to which its own moves lead.
    ///
    /// They matter only where the solver finds no route to a target that is too far for the reference.
    /// Each is checked against [`moves`](Game::moves), so a poor list raises no false alarm.
    fn origins(&self, to: &Self::State) -> Vec<Self::State> {
        self.moves(to).into_iter().map(|(_, state)| state).collect()
    }
}

/// The solver under test.
pub trait Implementation<G: Game> {
    /// False for a solver that promises any cheapest route, as A* does.
    const BREAKS_TIES: bool = true;

    /// Prepares to answer for this game.
    fn new(game: &G) -> Self;

    /// The first of the cheapest routes from the start to `target`, or `None` if there is no route.
    fn route(&mut self, target: &G::State) -> Option<Vec<G::Step>>;

    /// What that route costs.
    fn distance(&mut self, target: &G::State) -> Option<usize> {
        let route = self.route(target)?;
        Some(usize::try_from(cost::<G>(&route)).expect("the costs overflow"))
    }
}

pub(crate) type Route<G> = Vec<<G as Game>::Step>;

/// Wider than a distance, so that no sum of an expensive detour overflows.
pub(crate) type Cost = u128;

pub(crate) fn cost<G: Game>(route: &[G::Step]) -> Cost {
    route.iter().map(|step| G::cost(step) as Cost).sum()
}

pub(crate) fn followed_by<Step: Clone>(route: &[Step], step: &Step) -> Vec<Step> {
    [route, std::slice::from_ref(step)].concat()
}
