//! Questions to one solver: why an answer that differs from the reference's is wrong, and which
//! further questions check an answer against the equations where the reference has none.

use super::equations::{Broken, Equations, Result};
use super::game::{Cost, Route, cost, followed_by};
use super::{Game, Implementation};
use crate::panics;

/// The equations are asked on the moves from so many of the last states of a route.
const LAST_STATES: usize = 32;

/// Any solver of a game, as an object, so that the harness is compiled once for each game.
pub(crate) trait Answers<G: Game> {
    fn distance(&mut self, target: &G::State) -> Option<usize>;
    fn route(&mut self, target: &G::State) -> Option<Route<G>>;
}

impl<G: Game, I: Implementation<G>> Answers<G> for I {
    fn distance(&mut self, target: &G::State) -> Option<usize> {
        Implementation::distance(self, target)
    }

    fn route(&mut self, target: &G::State) -> Option<Route<G>> {
        Implementation::route(self, target)
    }
}

/// Moves, each with its result.
type Moves<G> = Vec<(<G as Game>::Step, <G as Game>::State)>;

/// A move into a state, with the distance that the solver claims for where it begins.
struct Arrival<G: Game> {
    origin: G::State,
    distance: usize,
    step: G::Step,
}

impl<G: Game> Arrival<G> {
    fn total(&self) -> Cost {
        self.distance as Cost + G::cost(&self.step) as Cost
    }
}

/// A solver under test. A panic of its own comes back as a violation.
pub(crate) struct Checker<'a, G: Game> {
    pub(crate) equations: &'a Equations<G>,
    solver: &'a mut dyn Answers<G>,
    /// On a game that may have no end, no question of the checker's own goes deeper than this.
    pub(crate) depth_limit: Option<Cost>,
}

impl<'a, G: Game> Checker<'a, G> {
    pub(crate) fn new(equations: &'a Equations<G>, solver: &'a mut dyn Answers<G>) -> Self {
        Checker { equations, solver, depth_limit: None }
    }

    pub(crate) fn distance(&mut self, target: &G::State) -> Result<Option<usize>> {
        panics::caught(|| self.solver.distance(target))
            .or_else(|panic| self.equations.refuse(target, Broken::Panic(panic)))
    }

    pub(crate) fn route(&mut self, target: &G::State) -> Result<Option<Route<G>>> {
        panics::caught(|| self.solver.route(target))
            .or_else(|panic| self.equations.refuse(target, Broken::Panic(panic)))
    }

    /// The solver's route, once it has been seen to replay.
    fn legal_route(&mut self, target: &G::State) -> Result<Option<Route<G>>> {
        let Some(route) = self.route(target)? else { return Ok(None) };
        self.equations.replays(target, &route)?;
        Ok(Some(route))
    }

    /// Refuses a `distance` that is not the cost of the `right` route.
    pub(crate) fn refuse_distance(
        &mut self,
        target: &G::State,
        distance: Option<usize>,
        right: Option<Route<G>>,
    ) -> Result {
        let own = self.route(target).unwrap_or_default();
        let (own, right) = (own.as_deref(), right.as_deref());
        self.equations.refuse(target, Broken::Differs { distance, own, right })
    }

    /// Refuses a `route` that is not the `right` one, unless any cheapest will do and it is one.
    pub(crate) fn refuse_unless_tied(
        &self,
        target: &G::State,
        route: Option<Route<G>>,
        right: Option<&[G::Step]>,
    ) -> Result {
        if let Some(route) = &route {
            self.equations.replays(target, route)?;
        }
        if let Some(right) = right {
            self.equations.no_later(target, route.as_deref(), right)?;
        }
        let is_tied = route.as_deref().map(cost::<G>) == right.map(cost::<G>);
        assert!(
            is_tied && !self.equations.breaks_ties,
            "{route:?} beats the reference's {right:?}; do the moves of {:?} change between calls?",
            self.equations.game
        );
        Ok(())
    }

    /// Walks away from the start, always by a move that the solver claims to be on a cheapest route.
    /// That gets deep with no search. Gives the end, unless that is the start.
    pub(crate) fn walk(&mut self, choices: &[u8]) -> Result<Option<G::State>> {
        let mut route = Vec::new();
        let mut here = self.equations.game.start();
        for &choice in choices {
            let mut outward = self.outward(&here, &route)?;
            if outward.is_empty() {
                break;
            }
            let (step, next) = outward.remove(usize::from(choice) % outward.len());
            route.push(step);
            here = next;
        }
        Ok((!route.is_empty()).then_some(here))
    }

    /// Checks the `claim` for `target` against the moves into it, and those from the end of its route.
    pub(crate) fn distance_meets_the_equations(
        &mut self,
        target: &G::State,
        claim: Option<usize>,
    ) -> Result {
        let Some(distance) = claim else {
            let Some(arrival) = self.cheapest_arrival(target, None)? else {
                return Ok(());
            };
            let other =
                followed_by(&self.witness(&arrival.origin, arrival.distance)?, &arrival.step);
            return self.equations.no_further(target, None, &other);
        };
        let route = self.witness(target, distance)?;
        self.depth_limit = self.depth_limit.map(|limit| limit.max(distance as Cost));
        let passed = self.equations.replays(target, &route)?;
        for (at, state) in passed.iter().enumerate().rev().take(LAST_STATES) {
            self.outward(state, &route[..=at])?;
        }
        Ok(())
    }

    /// Checks the `route` to `target` against its distance, and the route by every move into it.
    pub(crate) fn route_meets_the_equations(
        &mut self,
        target: &G::State,
        route: Option<Route<G>>,
    ) -> Result {
        let distance = self.distance(target)?;
        if let Some(route) = &route {
            self.equations.replays(target, route)?;
            self.equations.no_further(target, distance, route)?;
        }
        let mut others = Vec::new();
        if let Some(distance) = distance {
            others.push(self.witness(target, distance)?);
        }
        for arrival in self.inward(target, distance)? {
            if let Some(to_origin) = self.legal_route(&arrival.origin)? {
                others.push(followed_by(&to_origin, &arrival.step));
            }
        }
        match others.iter().min_by_key(|&other| (cost::<G>(other), other)) {
            Some(best) => self.equations.no_later(target, route.as_deref(), best),
            None => Ok(()),
        }
    }

    /// Checks the distance of each state one move on from `from` against `route`, which reaches `from`.
    /// Gives the moves that are claimed to be the last of a cheapest route, in order.
    pub(crate) fn outward(&mut self, from: &G::State, route: &[G::Step]) -> Result<Moves<G>> {
        let mut outward = Vec::new();
        for (step, next) in self.equations.game.moves(from) {
            let other = followed_by(route, &step);
            let other_cost = cost::<G>(&other);
            if self.depth_limit.is_some_and(|limit| other_cost > limit) {
                continue;
            }
            let distance = self.distance(&next)?;
            self.equations.no_further(&next, distance, &other)?;
            if distance.is_some_and(|distance| distance as Cost == other_cost) {
                outward.push((step, next));
            }
        }
        outward.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Ok(outward)
    }

    /// The moves into `target` that reach it at its `claim` or less, if the other claims are true.
    fn inward(&mut self, target: &G::State, claim: Option<usize>) -> Result<Vec<Arrival<G>>> {
        // An origin may be deeper than its target, or unreachable.
        let is_limited = self.depth_limit.is_some();
        if is_limited && claim.is_some() {
            return Ok(Vec::new());
        }
        let most = claim.map_or(Cost::MAX, |claim| claim as Cost);
        let mut inward = Vec::new();
        for origin in self.equations.game.origins(target) {
            let distance = match self.distance(&origin) {
                // A user's origin may be no state of the game at all.
                Err(_) if is_limited => None,
                answer => answer?,
            };
            let Some(distance) = distance.filter(|&d| (d as Cost) < most) else { continue };
            for (step, next) in self.equations.game.moves(&origin) {
                let arrival = Arrival { origin: origin.clone(), distance, step };
                if next == *target && arrival.total() <= most {
                    inward.push(arrival);
                }
            }
        }
        Ok(inward)
    }

    fn cheapest_arrival(
        &mut self,
        at: &G::State,
        claim: Option<usize>,
    ) -> Result<Option<Arrival<G>>> {
        Ok(self.inward(at, claim)?.into_iter().min_by_key(Arrival::total))
    }

    /// A legal route that costs `claim`, which is the solver's distance for `target`.
    ///
    /// It follows the claimed distances back to the start, and checks each against the way that it finds.
    /// Where the origins give out, the solver's own route must stand in for the rest.
    pub(crate) fn witness(&mut self, target: &G::State, claim: usize) -> Result<Route<G>> {
        let mut way_back = Vec::new();
        let (mut state, mut distance) = (target.clone(), claim);
        while let Some(arrival) = self.cheapest_arrival(&state, Some(distance))? {
            way_back.push((arrival.step, state, distance));
            (state, distance) = (arrival.origin, arrival.distance);
        }
        let is_start = state == self.equations.game.start();
        let own = if is_start { Some(Vec::new()) } else { self.route(&state)? };
        let Some(mut route) = own.filter(|own| cost::<G>(own) <= distance as Cost) else {
            return self.equations.refuse(&state, Broken::Unattained { distance });
        };
        self.equations.replays(&state, &route)?;
        self.equations.no_further(&state, Some(distance), &route)?;
        for (step, state, distance) in way_back.into_iter().rev() {
            route.push(step);
            self.equations.no_further(&state, Some(distance), &route)?;
        }
        Ok(route)
    }

    /// Checks every answer about `states` against the equations, which proves them, and gives the routes.
    /// No move may lead out of `states`.
    pub(crate) fn all_hold(&mut self, states: &[G::State]) -> Result<Vec<Option<Route<G>>>> {
        let routes: Vec<_> = states.iter().map(|state| self.route(state)).collect::<Result<_>>()?;
        let claims = states.iter().zip(&routes);
        let table = claims.clone().filter_map(|(state, route)| Some((state, route.as_deref()?)));
        self.equations.hold_everywhere(table)?;
        for (state, route) in claims {
            let distance = self.distance(state)?;
            if distance.map(|distance| distance as Cost) != route.as_deref().map(cost::<G>) {
                self.refuse_distance(state, distance, route.clone())?;
            }
        }
        Ok(routes)
    }
}
