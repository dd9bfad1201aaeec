//! The rounds of JSON lines. Batches and graphs grow only while the solver keeps up, so that no right
//! solver comes near a limit, however plain it is.

use std::time::Duration;

use super::case::{Case, FULL_INPUT, Piece, Record};
use super::listed;
use super::plan::{Seeds, small_instances};
use crate::harness::shrink::Forms;
use crate::problems::generate::{Family, Member};
use crate::problems::rules::{Asks, Rules};

const LARGEST_BATCH: usize = 4_096;
const BATCHES_IN_A_ROUND: usize = 2;

/// The members of one run have about so many nodes or cells in all, unless one alone has more.
const NODES_IN_A_RUN: usize = 32_768;

/// A size doubles only if the last one took no longer than this, beyond the solver's start. A cubic
/// solver then needs eight times as long, which is half of the built-in limit.
const KEEPS_UP: Duration = Duration::from_millis(600);

/// It doubles twice if the last one took no longer than this.
const IS_QUICK: Duration = Duration::from_millis(60);

/// Memory may grow fourfold with each doubling.
const MOST_MEMORY: u64 = 256 << 20;

pub(super) fn next_round(rules: &Rules, mut seeds: Seeds, runs: &[Record]) -> Forms<Case> {
    let cases = larger_members(rules, &mut seeds, runs);
    let count = batch_size(runs);
    let rules = rules.clone();
    let batches = (0..BATCHES_IN_A_ROUND).map(move |_| {
        let batch = small_instances(&rules, (0..count).map(|_| seeds.next()));
        batch.into_iter().map(listed).collect::<Case>()
    });
    Box::new(batches.filter(|batch| !batch.is_empty()).chain(cases))
}

/// What `run` took beyond the start of the process, which is about all that the sample takes.
fn work_of(run: &Record, runs: &[Record]) -> Duration {
    run.time.saturating_sub(runs.first().map_or(Duration::ZERO, |sample| sample.time))
}

fn batch_size(runs: &[Record]) -> usize {
    let batches = runs.iter().filter(|run| run.member.is_none());
    let Some(largest) = batches.max_by_key(|run| run.instances) else { return 1 };
    let factor = if work_of(largest, runs) <= KEEPS_UP { 4 } else { 1 };
    (largest.instances * factor).min(LARGEST_BATCH)
}

fn size_of(member: &Member) -> usize {
    match member.family {
        Family::Graph(..) => member.limits.0,
        Family::Grid(..) => member.limits.0 * member.limits.1,
    }
}

/// Every family at the next size, unless the solver has fallen behind or the limits are reached.
fn larger_members(rules: &Rules, seeds: &mut Seeds, runs: &[Record]) -> Vec<Case> {
    let size_in = |run: &Record| run.member.as_ref().map(size_of);
    let Some(last_size) = runs.iter().filter_map(size_in).max() else { return Vec::new() };
    let last_runs = || runs.iter().filter(|run| size_in(run) == Some(last_size));
    let slowest = last_runs().map(|run| work_of(run, runs)).max().unwrap_or_default();
    let memory = last_runs().map(|run| run.memory).max().unwrap_or_default();
    let size = match slowest {
        _ if memory > MOST_MEMORY || slowest > KEEPS_UP => return Vec::new(),
        _ if slowest > IS_QUICK => last_size * 2,
        _ => last_size * 4,
    };
    let families = Family::all(rules);
    let members = Vec::from_iter(families.iter().map(|it| it.of_size(size, seeds.next())));
    if members.iter().all(|member| size_of(member) <= last_size) {
        return Vec::new();
    }
    // A table has a distance for each pair of nodes.
    let is_a_table = rules.asks() == Asks::Table;
    let room = if is_a_table { FULL_INPUT / (size * size) } else { NODES_IN_A_RUN / size };
    let in_one_run = members.chunks(room.max(1));
    in_one_run.map(|members| members.iter().cloned().map(Piece::Member).collect()).collect()
}
