//! What the comparison needs of a reference, and the reference of any game: Dijkstra's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Game;
use super::game::{Cost, Route};

/// The most states that the reference settles for one game.
pub const MOST_STATES: usize = 1_000_000;

/// A plain search, which may have stopped before the end of the game.
pub(crate) trait Reference<G: Game> {
    /// Whether it went to the end, so that every state that it has not reached is unreachable.
    fn is_whole(&self) -> bool;

    fn distance(&self, target: &G::State) -> Option<usize>;

    fn route(&self, target: &G::State) -> Option<Route<G>>;

    fn knows(&self, target: &G::State) -> bool {
        self.is_whole() || self.distance(target).is_some()
    }

    /// Those of `targets` that it knows.
    fn known(&self, targets: &[G::State]) -> Vec<G::State> {
        targets.iter().filter(|target| self.knows(target)).cloned().collect()
    }
}

/// A state that the search has met.
struct Node<G: Game> {
    state: G::State,
    /// The cost of the cheapest route so far.
    distance: Cost,
    is_settled: bool,
    /// The last edge of that route.
    arrival: Option<usize>,
    /// The edges from this state.
    edges: Range<usize>,
}

/// A move between two nodes. It is kept only if it was on a cheapest route when it was made.
struct Edge<G: Game> {
    from: usize,
    step: G::Step,
    to: usize,
}

/// A cheapest route to each of the states nearest the start.
pub(crate) struct Search<G: Game> {
    nodes: Vec<Node<G>>,
    edges: Vec<Edge<G>>,
    indices: FxHashMap<G::State, usize>,
    /// The settled nodes, nearest first.
    settled: Vec<usize>,
    is_whole: bool,
    /// A step that costs nothing, if the search made one.
    pub(crate) free_step: Option<G::Step>,
}

impl<G: Game> Search<G> {
    /// Settles states, nearest first, until one `is_last`, none is left, or there are [`MOST_STATES`].
    ///
    /// Panics if a distance overflows, which is the game's fault.
    pub(crate) fn new(game: &G, mut is_last: impl FnMut(&G::State) -> bool) -> Self {
        let mut search = Search {
            nodes: Vec::new(),
            edges: Vec::new(),
            indices: FxHashMap::default(),
            settled: Vec::new(),
            is_whole: false,
            free_step: None,
        };
        let start = search.index_of(game.start());
        search.nodes[start].distance = 0;
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        let mut is_done = false;
        while let Some(Reverse((distance, index))) = queue.pop() {
            let node = &mut search.nodes[index];
            if node.is_settled {
                continue;
            }
            if is_done {
                return search;
            }
            assert!(
                distance <= usize::MAX as Cost,
                "the game is at fault: the costs overflow on the way to {:?} in {game:?}",
                node.state
            );
            node.is_settled = true;
            search.settled.push(index);
            is_done = is_last(&node.state) || search.settled.len() >= MOST_STATES;
            search.relax(game, index, &mut queue);
        }
        Search { is_whole: true, ..search }
    }

    /// Makes every move from a node, and queues each state to which that is the cheapest way so far.
    fn relax(&mut self, game: &G, from: usize, queue: &mut BinaryHeap<Reverse<(Cost, usize)>>) {
        let first_edge = self.edges.len();
        for (step, next) in game.moves(&self.nodes[from].state) {
            let cost = G::cost(&step) as Cost;
            if cost == 0 {
                self.free_step.get_or_insert_with(|| step.clone());
            }
            let distance = self.nodes[from].distance + cost;
            let to = self.index_of(next);
            let node = &mut self.nodes[to];
            if distance < node.distance {
                node.distance = distance;
                node.arrival = Some(self.edges.len());
                queue.push(Reverse((distance, to)));
            }
            if distance == node.distance {
                self.edges.push(Edge { from, step, to });
            }
        }
        self.nodes[from].edges = first_edge..self.edges.len();
    }

    fn index_of(&mut self, state: G::State) -> usize {
        match self.indices.entry(state) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.nodes.push(Node {
                    state: entry.key().clone(),
                    distance: Cost::MAX,
                    is_settled: false,
                    arrival: None,
                    edges: 0..0,
                });
                *entry.insert(self.nodes.len() - 1)
            }
        }
    }

    /// Makes each route the first of the cheapest. No step may be free.
    ///
    /// It follows the cheapest routes depth first, the least step first. So the first route to arrive
    /// anywhere is the first in order. Moves that share a step share a route, and go together.
    pub(crate) fn break_ties(&mut self) {
        let Search { nodes, edges, .. } = self;
        nodes.iter_mut().for_each(|node| node.arrival = None);
        let mut stack: Vec<Vec<usize>> = Vec::new();
        let mut arrived = vec![0];
        let mut onward = Vec::new();
        loop {
            for from in arrived.drain(..) {
                for edge in nodes[from].edges.clone() {
                    let Edge { step, to, .. } = &edges[edge];
                    let distance = nodes[from].distance + G::cost(step) as Cost;
                    if nodes[*to].arrival.is_none() && nodes[*to].distance == distance {
                        onward.push(edge);
                    }
                }
            }
            onward.sort_by_key(|&edge| &edges[edge].step);
            let by_step = onward.chunk_by(|&a, &b| edges[a].step == edges[b].step);
            stack.extend(by_step.rev().map(<[_]>::to_vec));
            onward.clear();
            let Some(with_least_step) = stack.pop() else { return };
            for edge in with_least_step {
                let to = edges[edge].to;
                if nodes[to].arrival.is_none() {
                    nodes[to].arrival = Some(edge);
                    arrived.push(to);
                }
            }
        }
    }

    /// The states that it has settled, nearest first.
    pub(crate) fn states(&self) -> Vec<&G::State> {
        self.settled.iter().map(|&index| &self.nodes[index].state).collect()
    }

    /// The states of the route to `target`, with both its ends.
    pub(crate) fn path(&self, target: &G::State) -> Option<Vec<G::State>> {
        let passed = self.edges_to(target)?.into_iter().map(|edge| edge.to);
        Some([0].into_iter().chain(passed).map(|index| self.nodes[index].state.clone()).collect())
    }

    fn node(&self, state: &G::State) -> Option<&Node<G>> {
        Some(&self.nodes[*self.indices.get(state)?]).filter(|node| node.is_settled)
    }

    fn edges_to(&self, target: &G::State) -> Option<Vec<&Edge<G>>> {
        let mut node = self.node(target)?;
        let mut edges = Vec::new();
        while let Some(edge) = node.arrival {
            edges.push(&self.edges[edge]);
            node = &self.nodes[self.edges[edge].from];
        }
        edges.reverse();
        Some(edges)
    }
}

impl<G: Game> Reference<G> for Search<G> {
    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn distance(&self, target: &G::State) -> Option<usize> {
        Some(self.node(target)?.distance as usize)
    }

    fn route(&self, target: &G::State) -> Option<Route<G>> {
        Some(self.edges_to(target)?.into_iter().map(|edge| edge.step.clone()).collect())
    }
}
