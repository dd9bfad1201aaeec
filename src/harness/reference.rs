//! What the comparison needs of a reference, and the reference of any game: Dijkstra's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Game;
use super::game::{Cost, Route};

/// A plain search, which may have stopped before the end of the game.
pub(crate) trait Reference<G: Game> {
    /// The states that it has settled, nearest first. No other state is nearer than the last.
    fn states(&self) -> Vec<G::State>;

    /// Whether every other state is out of reach.
    fn is_whole(&self) -> bool;

    fn distance(&self, target: &G::State) -> Option<usize>;

    fn route(&self, target: &G::State) -> Option<Route<G>>;

    fn knows(&self, target: &G::State) -> bool {
        self.is_whole() || self.distance(target).is_some()
    }
}

/// The first of the cheapest routes to the states nearest the start.
pub(crate) struct Search<G: Game> {
    /// Each settled state with its distance, nearest first.
    settled: Vec<(G::State, usize)>,
    places: FxHashMap<G::State, usize>,
    /// For each state but the start, the place of the one before it on its route, and the step between.
    last_moves: Vec<Option<(usize, G::Step)>>,
    is_whole: bool,
}

impl<G: Game> Search<G> {
    /// Settles all the `targets` and at `least` so many states, but never more than `most`.
    ///
    /// Panics if a step costs nothing or a distance overflows, which is the game's fault.
    pub(crate) fn new(game: &G, targets: &[G::State], least: usize, most: usize) -> Self {
        let (settled, places, last_moves) = Default::default();
        let mut search = Search { settled, places, last_moves, is_whole: false };
        search.is_whole = search.settle(game, targets, least, most);
        search.break_ties(game);
        search
    }

    /// Finds the distances, and says whether no state is left.
    fn settle(&mut self, game: &G, targets: &[G::State], least: usize, most: usize) -> bool {
        let mut wanted: FxHashSet<&G::State> = targets.iter().collect();
        // States have no order, so the queue holds their places in `offered`.
        let mut offered = vec![game.start()];
        let mut queue = BinaryHeap::from([Reverse((0 as Cost, 0))]);
        while let Some(Reverse((distance, offer))) = queue.pop() {
            let state = offered[offer].clone();
            if self.places.contains_key(&state) {
                continue;
            }
            let has_enough = wanted.is_empty() && self.settled.len() >= least.max(1);
            if has_enough || self.settled.len() >= most {
                return false;
            }
            for (step, next) in game.moves(&state) {
                let cost = G::cost(&step) as Cost;
                assert!(cost >= 1, "the game is at fault: {step:?} costs nothing in {game:?}");
                if !self.places.contains_key(&next) {
                    queue.push(Reverse((distance + cost, offered.len())));
                    offered.push(next);
                }
            }
            let Ok(distance) = usize::try_from(distance) else {
                panic!(
                    "the game is at fault: the costs overflow on the way to {state:?} in {game:?}"
                );
            };
            wanted.remove(&state);
            self.places.insert(state.clone(), self.settled.len());
            self.settled.push((state, distance));
        }
        true
    }

    /// Follows the cheapest routes depth first, the least step first. So the first route to arrive
    /// anywhere is the first in order. Moves that share a step share a route, and go together.
    fn break_ties(&mut self, game: &G) {
        self.last_moves = vec![None; self.settled.len()];
        let mut stack = Vec::new();
        let mut arrived = vec![0];
        loop {
            let mut onward = Vec::new();
            for place in arrived.drain(..) {
                onward.extend(self.cheapest_moves(game, place));
            }
            onward.sort();
            stack.extend(onward.chunk_by(|a, b| a.0 == b.0).rev().map(<[_]>::to_vec));
            let Some(moves) = stack.pop() else { return };
            for (step, from, to) in moves {
                if self.last_moves[to].is_none() {
                    self.last_moves[to] = Some((from, step));
                    arrived.push(to);
                }
            }
        }
    }

    /// The moves that continue a cheapest route, each with the places of its two ends.
    fn cheapest_moves(&self, game: &G, from: usize) -> Vec<(G::Step, usize, usize)> {
        let (state, distance) = &self.settled[from];
        let mut cheapest = Vec::new();
        for (step, next) in game.moves(state) {
            if let Some(&to) = self.places.get(&next)
                && distance.checked_add(G::cost(&step)) == Some(self.settled[to].1)
            {
                cheapest.push((step, from, to));
            }
        }
        cheapest
    }
}

impl<G: Game> Reference<G> for Search<G> {
    fn states(&self) -> Vec<G::State> {
        self.settled.iter().map(|(state, _)| state.clone()).collect()
    }

    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn distance(&self, target: &G::State) -> Option<usize> {
        Some(self.settled[*self.places.get(target)?].1)
    }

    fn route(&self, target: &G::State) -> Option<Route<G>> {
        let mut place = *self.places.get(target)?;
        let mut route = Vec::new();
        while let Some((before, step)) = &self.last_moves[place] {
            route.push(step.clone());
            place = *before;
        }
        route.reverse();
        Some(route)
    }
}
