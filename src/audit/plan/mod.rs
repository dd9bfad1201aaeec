//! The order of an audit's cases. A slow program gets few runs, so the order decides what is found.

pub(super) mod boards;
pub(super) mod digits;

pub(super) use boards::starts_of;

use super::case::Case;
use super::random::Random;
use crate::Shard;
use crate::judge::{Edition, Puzzle};

/// Runs that are chosen without a look at the catalogue, so that it can measure them fairly.
const BLIND_RUNS: usize = 30;

/// Every case of an audit: the sample, the directed cases, then the shard's part of the domain in
/// a seeded order.
pub(super) fn cases(edition: &'static Edition, seed: u64, shard: Shard, strict: bool) -> Vec<Case> {
    let mut random = Random::new(seed);
    let mut cases = vec![Case::from(edition.sample().queries)];
    match edition.puzzle() {
        Puzzle::Digits => {
            cases.extend(digits::directed());
            if strict {
                // Late, so that a failure within the judge's data is likely to be found first.
                let long = digits::long_targets();
                let at = BLIND_RUNS - long.len();
                cases.splice(at..at, long);
            }
            cases.extend(digits::whole_domain(&mut random, shard));
        }
        Puzzle::Board => {
            cases.extend(boards::directed(edition).into_iter().map(Case::from));
            cases.extend(
                boards::whole_domain(edition, &mut random, shard).into_iter().map(Case::from),
            );
        }
    }
    cases
}

/// How many cases come before the random ones.
pub(super) fn directed_runs(edition: &'static Edition) -> usize {
    1 + match edition.puzzle() {
        Puzzle::Digits => digits::directed().len(),
        Puzzle::Board => boards::directed(edition).len(),
    }
}

/// `cases`, with the boards on which catalogued faults first fail slipped in after the blind runs.
///
/// Some faults are wrong on a handful of boards, which a short audit would never draw. Finding
/// those boards takes a moment, so it waits until a solver has come that far.
pub(super) fn with_witnesses(
    edition: &'static Edition,
    cases: &[Case],
) -> impl Iterator<Item = Case> + Send {
    let (blind, rest) = cases.split_at(BLIND_RUNS.min(cases.len()));
    let witnesses = std::iter::once(edition).flat_map(|edition| match edition.puzzle() {
        Puzzle::Digits => Vec::new(),
        Puzzle::Board => boards::asking_for(edition, &super::faults::witness_boards()),
    });
    blind.iter().cloned().chain(witnesses.map(Case::from)).chain(rest.iter().cloned())
}
