//! The three equations of `spec.md`, which judge an answer without a search.
//!
//! The first and the third have one form: an answer must be no worse than any other route that is
//! known to reach its target. The empty route reaches the start, and each move adds one more: the
//! route to where it begins, followed by that move.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Game;
use super::game::{Cost, cost, followed_by};
use crate::Violation;

pub(crate) type Result<T = (), E = Violation> = std::result::Result<T, E>;

/// How the answers about one target are wrong.
pub(crate) enum Broken<'a, G: Game> {
    Panic(String),
    /// No move makes the route's step at this index.
    IllegalStep {
        route: &'a [G::Step],
        at: usize,
    },
    WrongEnd {
        route: &'a [G::Step],
        end: G::State,
    },
    /// The route is more expensive or later than the other, or missing.
    Beaten {
        route: Option<&'a [G::Step]>,
        other: &'a [G::Step],
    },
    /// The distance is more than the other route costs, or missing.
    TooFar {
        distance: Option<usize>,
        other: &'a [G::Step],
    },
    /// The distance is not the cost of `right`, the cheapest route. `own` is the solver's route.
    Differs {
        distance: Option<usize>,
        own: Option<&'a [G::Step]>,
        right: Option<&'a [G::Step]>,
    },
    /// Nothing that the solver says shows a route of this cost.
    Unattained {
        distance: usize,
    },
}

/// Says which of a game's own clauses a broken equation is.
type Blame<G> = fn(&G, &<G as Game>::State, Broken<G>) -> Violation;

/// Checks claims about one game against the equations.
pub(crate) struct Equations<G: Game> {
    pub(crate) game: G,
    pub(crate) breaks_ties: bool,
    blame: Blame<G>,
    blamed: Cell<Option<G::State>>,
}

impl<G: Game> Equations<G> {
    pub(crate) fn new(game: G, breaks_ties: bool, blame: Blame<G>) -> Self {
        Equations { game, breaks_ties, blame, blamed: Cell::new(None) }
    }

    pub(crate) fn refuse<T>(&self, target: &G::State, broken: Broken<G>) -> Result<T> {
        self.blamed.set(Some(target.clone()));
        Err((self.blame)(&self.game, target, broken))
    }

    /// Takes the target of the last refusal.
    #[cfg(feature = "proptest")]
    pub(crate) fn blamed(&self) -> Option<G::State> {
        self.blamed.take()
    }

    /// Equation 2: the game's own moves replay `route` to `target`. Gives a state after each step.
    pub(crate) fn replays(&self, target: &G::State, route: &[G::Step]) -> Result<Vec<G::State>> {
        // A game may give several moves the same step, so a route may have several ends.
        let mut ends = vec![self.game.start()];
        let mut passed = Vec::new();
        for (at, step) in route.iter().enumerate() {
            let mut seen = FxHashSet::default();
            for from in std::mem::take(&mut ends) {
                for (name, next) in self.game.moves(&from) {
                    if name == *step && seen.insert(next.clone()) {
                        ends.push(next);
                    }
                }
            }
            let Some(end) = ends.first() else {
                return self.refuse(target, Broken::IllegalStep { route, at });
            };
            passed.push(end.clone());
        }
        if ends.contains(target) {
            return Ok(passed);
        }
        self.refuse(target, Broken::WrongEnd { route, end: ends.remove(0) })
    }

    /// Equations 1 and 3, of a distance.
    pub(crate) fn no_further(
        &self,
        target: &G::State,
        distance: Option<usize>,
        other: &[G::Step],
    ) -> Result {
        if distance.is_some_and(|distance| distance as Cost <= cost::<G>(other)) {
            return Ok(());
        }
        self.refuse(target, Broken::TooFar { distance, other })
    }

    /// Equations 1 and 3, of a route.
    pub(crate) fn no_later(
        &self,
        target: &G::State,
        route: Option<&[G::Step]>,
        other: &[G::Step],
    ) -> Result {
        if let Some(route) = route {
            let rank = |steps| (cost::<G>(steps), self.breaks_ties.then_some(steps));
            if rank(route) <= rank(other) {
                return Ok(());
            }
            // If it is no route at all, that is the more useful thing to hear.
            self.replays(target, route)?;
        }
        self.refuse(target, Broken::Beaten { route, other })
    }

    /// All three, of a whole table. It lists each state that is claimed to have a route.
    ///
    /// By induction on the true routes, only the true table passes. The routes are taken best first,
    /// so the entry that is refused is wrong itself, and not misled by a neighbour.
    pub(crate) fn hold_everywhere<'a>(
        &'a self,
        table: impl Iterator<Item = (&'a G::State, &'a [G::Step])>,
    ) -> Result {
        let mut in_order: Vec<_> = table.map(|(state, r)| (cost::<G>(r), r, state)).collect();
        in_order.sort_unstable_by_key(|&(cost, route, _)| (cost, route));
        let places: FxHashMap<&G::State, usize> = in_order.iter().map(|e| e.2).zip(0..).collect();
        let route_to = |state: &G::State| places.get(state).map(|&place| in_order[place].1);

        // A legal route with one more move is legal, which spares nearly all of them a replay.
        let mut is_legal = vec![false; in_order.len()];
        self.no_later(&self.game.start(), route_to(&self.game.start()), &[])?;
        for (place, &(_, route, state)) in in_order.iter().enumerate() {
            if !is_legal[place] {
                self.replays(state, route)?;
            }
            for (step, next) in self.game.moves(state) {
                let other = followed_by(route, &step);
                match places.get(&next) {
                    Some(&place) if in_order[place].1 == other => is_legal[place] = true,
                    _ => self.no_later(&next, route_to(&next), &other)?,
                }
            }
        }
        Ok(())
    }
}
