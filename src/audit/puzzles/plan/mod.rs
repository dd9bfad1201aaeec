//! The order of an audit's cases after the exported tests. A slow program gets few runs, so the
//! order decides what is found.

pub(crate) mod boards;
pub(crate) mod digits;
pub(crate) mod planned;

use crate::Shard;
use crate::audit::catalogue::layers::Layers;
use crate::judge::input::{Queries, QueryShape};
use crate::judge::{Problem, Puzzle};
use crate::random::Random;
use planned::Planned;

/// The digit game's starts of every shape, and then the shard's part of the domain in a seeded order.
pub(super) fn generated(problem: &Problem, seed: u64, shard: Shard) -> Vec<Planned> {
    let random = &mut Random::new(seed);
    match problem.edition().puzzle() {
        Puzzle::Digits => {
            digits::shapes().into_iter().chain(digits::whole_domain(random, shard)).collect()
        }
        Puzzle::Board => {
            boards::whole_domain(problem, random, shard).into_iter().map(Planned::from).collect()
        }
    }
}

/// Every start of up to two digits, or the boards within three moves.
pub(crate) fn smallest(problem: &Problem) -> Vec<Planned> {
    match problem.edition().puzzle() {
        Puzzle::Digits => digits::smallest().collect(),
        Puzzle::Board => boards::smallest(problem).into_iter().map(Planned::from).collect(),
    }
}

/// The most expensive input, if the edition has large batches.
pub(crate) fn largest_batch(problem: &Problem) -> Option<Queries> {
    match problem.shape() {
        QueryShape::Distances => Some(digits::largest_batch(digits::WIDEST)),
        QueryShape::FromAnyStart(most) => {
            let layers = Layers::of(problem.moves());
            Some(boards::from_random_starts(layers.deepest(most), &layers, &mut Random::new(0)))
        }
        _ => None,
    }
}

pub(crate) fn long_targets(problem: &Problem) -> Vec<Planned> {
    match problem.edition().puzzle() {
        Puzzle::Digits => digits::long_targets(),
        Puzzle::Board => Vec::new(),
    }
}
