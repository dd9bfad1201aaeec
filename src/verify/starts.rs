//! The distances from every start, and the canonical paths from some.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{DigitsSummary, Error};
use crate::digits::certify::lanes::{Graph, LANES};
use crate::digits::certify::{self};
use crate::digits::game::{Started, equations, question, wrong_distance};
use crate::digits::properties::Trial;
use crate::digits::properties::moves::{same_moves_along, same_replay};
use crate::digits::{Implementation, JUDGE_LENGTH, Number, Table, fast};
use crate::harness::checker::Checker;
use crate::harness::messages::guarded;
use crate::work::{cores, share};
use crate::{Progress, Shard, TooLarge};

/// Paths are certified from every start of up to this length, and from [`LONG_PATH_STARTS`].
const ALL_PATHS_LENGTH: usize = 3;

/// Of four and of five digits: a rising start, the one that reaches furthest, and a wide one.
const LONG_PATH_STARTS: [u32; 6] = [1234, 3351, 9119, 12345, 33351, 91199];

/// Targets that each start is asked for before its search is run to the end.
const EARLY_QUESTIONS: usize = 8;

/// Certifies the distance from each start of the shard to each target, both of up to five digits.
///
/// Canonical paths are certified from every start of up to three digits, and from 1234, 3351,
/// 9119, 12345, 33351 and 91199. It uses every core, and reports progress in starts.
#[inline]
pub fn digits(shard: Shard, progress: &Progress) -> Result<Vec<DigitsSummary>, Error> {
    digits_of::<fast::Search>(shard, progress)
}

/// [`digits`] for any implementation. One that takes only shorter starts is asked only for those.
pub fn digits_of<I: Implementation>(
    shard: Shard,
    progress: &Progress,
) -> Result<Vec<DigitsSummary>, Error> {
    let longest = JUDGE_LENGTH.min(I::MAX_START_LENGTH);
    let numbers = Number::up_to(longest);
    let starts: Vec<Number> = numbers.filter(|start| shard.holds(start.index())).collect();
    let done = AtomicUsize::new(0);
    let report = |more| progress.report(done.fetch_add(more, Relaxed) + more, starts.len());
    let of_length = |length| {
        let own: Vec<Number> = starts.iter().copied().filter(|s| s.length() == length).collect();
        if let Some(&first) = own.first() {
            let numbers = Vec::from_iter([first].into_iter().chain(Number::up_to(length)));
            same_moves_along(I::moves, &numbers)?;
            same_replay(I::replay, &numbers)?;
        }
        certify_length(length, &own, certify_task::<I>, &report)
    };
    (1..=longest).map(of_length).collect()
}

/// The paths from one start, or the distances from a batch.
struct Task<'a> {
    starts: &'a [Number],
    is_paths: bool,
}

impl Task<'_> {
    /// Of several failures the least is reported. A wrong distance spoils paths, so it comes first.
    fn order(&self) -> (Number, bool) {
        (self.starts[0], self.is_paths)
    }
}

#[inline]
fn certify_length(
    length: usize,
    starts: &[Number],
    certify: fn(&Graph, &Task) -> Result<DigitsSummary, Error>,
    report: &(dyn Fn(usize) + Sync),
) -> Result<DigitsSummary, Error> {
    let summary = DigitsSummary { length, ..DigitsSummary::default() };
    let Some(&first) = starts.first() else { return Ok(summary) };
    let graph = Graph::new(first, cores());
    // Paths take longest, so they go first, and no core is left alone with them at the end.
    let with_paths = starts
        .chunks(1)
        .filter(|one| length <= ALL_PATHS_LENGTH || LONG_PATH_STARTS.contains(&one[0].value()));
    let tasks = (with_paths.map(|starts| Task { starts, is_paths: true }))
        .chain(starts.chunks(LANES).map(|starts| Task { starts, is_paths: false }));

    let (summary, failures) = (Mutex::new(summary), Mutex::new(Vec::new()));
    let could_be_least = |task: &Task| {
        failures.lock().expect("no panic").iter().all(|(failed, _)| task.order() < *failed)
    };
    share(cores(), tasks.filter(could_be_least), |task| match certify(&graph, &task) {
        Ok(part) => {
            summary.lock().expect("no panic").add(&part);
            report(part.starts as usize);
        }
        Err(error) => failures.lock().expect("no panic").push((task.order(), error)),
    });
    match failures.into_inner().expect("no panic").into_iter().min_by_key(|failure| failure.0) {
        Some((_, error)) => Err(error),
        None => Ok(summary.into_inner().expect("no panic")),
    }
}

fn certify_task<I: Implementation>(graph: &Graph, task: &Task) -> Result<DigitsSummary, Error> {
    if task.is_paths {
        certify_paths::<I>(task.starts[0])
    } else {
        certify_batch::<I>(graph, task.starts)
    }
}

/// Certifies every distance from one start, and up to five digits every path too.
///
/// It uses every core, and reports progress in targets. The reference makes its moves on each number in
/// reach, so a wide start of nine digits takes about an hour of CPU time, and a gigabyte.
#[inline]
pub fn start(start: Number, progress: &Progress) -> Result<DigitsSummary, Error> {
    start_of::<fast::Search>(start, progress)
}

/// [`start`] for any implementation.
pub fn start_of<I: Implementation>(
    start: Number,
    progress: &Progress,
) -> Result<DigitsSummary, Error> {
    let (length, limit) = (start.length(), I::MAX_START_LENGTH);
    if length > limit {
        return Err(TooLarge::Start { job: "verify", length, limit }.into());
    }
    let table = ask::<I>(start)?;
    certify::table(start, &table, cores(), progress)?;
    #[cfg(feature = "audit")]
    super::printed::distances(start, &table)?;
    let mut summary = DigitsSummary { length, ..DigitsSummary::default() };
    summary.count(&table);
    if length <= JUDGE_LENGTH {
        summary.add(&certify_paths::<I>(start)?);
    }
    Ok(summary)
}

fn certify_batch<I: Implementation>(
    graph: &Graph,
    starts: &[Number],
) -> Result<DigitsSummary, Error> {
    let tables: Vec<Table> =
        starts.iter().map(|&start| ask::<I>(start)).collect::<Result<_, _>>()?;
    if let Some(lane) = graph.first_wrong(starts, &tables) {
        // The plain certifier says what is wrong.
        certify::table(starts[lane], &tables[lane], 1, &Progress::default())?;
        unreachable!("the two certifiers disagree on the start {}", starts[lane]);
    }
    let mut summary = DigitsSummary::default();
    for (&start, table) in starts.iter().zip(&tables) {
        summary.count(table);
        // One start for each choice of digits, and those that reach furthest.
        if start.digits_from_last().is_sorted() || LONG_PATH_STARTS.contains(&start.value()) {
            #[cfg(feature = "audit")]
            super::printed::distances(start, table)?;
            let walk = start.to_string().repeat(3).into_bytes();
            let mut sampled = Trial { walk, survey: 0, ..Trial::new(start) }.comparison::<I>();
            sampled.distances()?;
            sampled.move_validity()?;
            sampled.lexicographic_minimality()?;
        }
    }
    Ok(summary)
}

/// The distances from `start` to the numbers that are no longer than it. The longer ones, of up to
/// five digits, must have none.
fn ask<I: Implementation>(start: Number) -> Result<Table, Error> {
    let within_cap = Number::count_up_to(start.length());
    let ask_all = || {
        let mut search = I::new(start)?;
        // The first answers come from a search that is still under way, as they do in `solve`.
        let early: [_; EARLY_QUESTIONS] = std::array::from_fn(|turn| {
            let target = Number::nth((start.index() + turn * turn * 1009) % within_cap);
            (target, search.distance(target))
        });
        Ok::<_, TooLarge>((early, search.table(start.length().max(JUDGE_LENGTH))))
    };
    let (early, mut table) = guarded(|| format!("the start {start}"), ask_all)??;
    let mut too_long = table.bytes.iter().zip(0..).skip(within_cap);
    if let Some((_, index)) = too_long.find(|&(&byte, _)| byte != Table::UNREACHED) {
        let target = Number::nth(index);
        return Err(wrong_distance(question(start, target), None, table.distance(target)).into());
    }
    table.bytes.resize(within_cap, Table::UNREACHED);
    if let Some(&(target, answer)) = early.iter().find(|&&(target, d)| d != table.distance(target))
    {
        // One of the two is wrong, and if the table passes, it is the early answer.
        certify::table(start, &table, 1, &Progress::default())?;
        return Err(wrong_distance(question(start, target), table.distance(target), answer).into());
    }
    Ok(table)
}

fn certify_paths<I: Implementation>(start: Number) -> Result<DigitsSummary, Error> {
    let targets = Vec::from_iter(Number::up_to(start.length()));
    Checker::new(&equations(start), &mut Started::<I>::new(start)?).all_hold(&targets)?;
    Ok(DigitsSummary { path_starts: 1, ..DigitsSummary::default() })
}
