//! The distances from every start, and the canonical paths from some.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{DigitsSummary, Error, guarded};
use crate::digits::certify::lanes::{Graph, LANES};
use crate::digits::certify::{self, UNREACHED, as_byte};
use crate::digits::fast::rank::Rank;
use crate::digits::{JUDGE_LENGTH, Number, fast};
use crate::text::or_minus_one;
use crate::work::{cores, share};
use crate::{Clause, Progress, Shard, TooLarge, Violation};

/// Paths are certified from every start of up to this length, and from [`LONG_PATH_STARTS`].
const ALL_PATHS_LENGTH: usize = 3;

/// Of four and of five digits: a rising start, the one that reaches furthest, and a wide one.
const LONG_PATH_STARTS: [u32; 6] = [1234, 3351, 9119, 12345, 33351, 91199];

/// The longest start that [`start`] takes. Nine digits would take the reference half an hour.
const LONGEST_SINGLE_START: usize = 8;

/// Targets that each start is asked for before its search is run to the end.
const EARLY_QUESTIONS: usize = 8;

/// Certifies the distance from each start of the shard to each target, both of up to five digits.
///
/// Canonical paths are certified from every start of up to three digits, and from 1234, 3351,
/// 9119, 12345, 33351 and 91199. It uses every core, and reports progress in starts.
pub fn digits(shard: Shard, progress: &Progress) -> Result<Vec<DigitsSummary>, Error> {
    let numbers = Number::up_to(JUDGE_LENGTH);
    let targets: Vec<Rank> = numbers.clone().map(Rank::from).collect();
    let starts: Vec<Number> = numbers.filter(|start| shard.holds(start.index())).collect();
    let done = AtomicUsize::new(0);
    let report = |more| progress.report(done.fetch_add(more, Relaxed) + more, starts.len());
    let of_length = |length| {
        let own: Vec<Number> = starts.iter().copied().filter(|s| s.length() == length).collect();
        certify_length(length, &own, &targets, report)
    };
    (1..=JUDGE_LENGTH).map(of_length).collect()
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

fn certify_length(
    length: usize,
    starts: &[Number],
    targets: &[Rank],
    report: impl Fn(usize) + Sync,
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

    let (summary, failures) = (Mutex::new(summary), Mutex::new(BTreeMap::new()));
    let could_be_least = |task: &Task| {
        failures.lock().expect("no panic").keys().all(|failed| task.order() < *failed)
    };
    share(cores(), tasks.filter(could_be_least), |task| {
        let outcome = if task.is_paths {
            certify_paths(task.starts[0])
        } else {
            certify_batch(&graph, task.starts, targets)
        };
        match outcome {
            Ok(part) => {
                summary.lock().expect("no panic").add(&part);
                report(part.starts as usize);
            }
            Err(error) => _ = failures.lock().expect("no panic").insert(task.order(), error),
        }
    });
    match failures.into_inner().expect("no panic").pop_first() {
        Some((_, error)) => Err(error),
        None => Ok(summary.into_inner().expect("no panic")),
    }
}

/// Certifies every distance from one start of up to eight digits, and up to five every path too.
///
/// It uses every core, and reports progress in targets.
pub fn start(start: Number, progress: &Progress) -> Result<DigitsSummary, Error> {
    let length = start.length();
    if length > LONGEST_SINGLE_START {
        return Err(TooLarge::Start { job: "verify", length, limit: LONGEST_SINGLE_START }.into());
    }
    let table = ask(start, Number::up_to(length.max(JUDGE_LENGTH)).map(Rank::from))?;
    certify::table_of_bytes(start, &table, cores(), progress)?;
    let mut summary = DigitsSummary { length, ..DigitsSummary::default() };
    summary.count(&table);
    if length <= JUDGE_LENGTH {
        summary.add(&certify_paths(start)?);
    }
    Ok(summary)
}

fn certify_batch(
    graph: &Graph,
    starts: &[Number],
    targets: &[Rank],
) -> Result<DigitsSummary, Error> {
    let ask_all = |&start| ask(start, targets.iter().copied());
    let tables: Vec<Vec<u8>> = starts.iter().map(ask_all).collect::<Result<_, _>>()?;
    if let Some(lane) = graph.first_wrong(starts, &tables) {
        // The plain certifier says what is wrong.
        certify::table_of_bytes(starts[lane], &tables[lane], 1, &Progress::default())?;
        unreachable!("the two certifiers disagree on the start {}", starts[lane]);
    }
    let mut summary = DigitsSummary::default();
    tables.iter().for_each(|table| summary.count(table));
    Ok(summary)
}

/// Asks the fast solver for each of `targets`, which are all the numbers up to some length.
/// Gives the answers for those no longer than the start, and checks that the rest are -1.
fn ask(start: Number, targets: impl Iterator<Item = Rank>) -> Result<Vec<u8>, Error> {
    guarded(format!("the start {start}"), || {
        let mut search = fast::Search::new(start)?;
        let within_cap = Number::count_up_to(start.length());
        // The first answers come from a search that is still under way, as they do in `solve`.
        let spread = |turn| (start.index() + turn * turn * 1009) % within_cap;
        let early: [_; EARLY_QUESTIONS] = std::array::from_fn(|turn| {
            (spread(turn), as_byte(search.distance(Number::nth(spread(turn)))))
        });
        search.finish();
        let marks = search.marks_for([]);
        // One less than a mark is the distance, and for no mark it is `UNREACHED`.
        let mut table: Vec<u8> = targets.map(|target| marks.of(target).wrapping_sub(1)).collect();
        for (index, answer) in early {
            if answer != table[index] {
                let breach = (Clause::REACHABLE, "the answer changed as the search went on");
                return Err(contradiction(breach, start, index, table[index], answer));
            }
        }
        if let Some(index) = (within_cap..table.len()).find(|&index| table[index] != UNREACHED) {
            let breach = (Clause::LENGTH_CAP, "the target is longer than the start");
            return Err(contradiction(breach, start, index, UNREACHED, table[index]));
        }
        table.truncate(within_cap);
        Ok(table)
    })
}

fn contradiction(
    (clause, reason): (Clause, &str),
    start: Number,
    target_index: usize,
    expected: u8,
    observed: u8,
) -> Error {
    let [expected, observed] =
        [expected, observed].map(|d| or_minus_one((d != UNREACHED).then_some(d)));
    let input = certify::question(start, Number::nth(target_index));
    Violation::new((clause, reason.to_owned()), input, expected, observed).into()
}

fn certify_paths(start: Number) -> Result<DigitsSummary, Error> {
    guarded(format!("the paths from {start}"), || {
        let mut search = fast::Search::new(start)?;
        certify::paths(start, |target| search.path(target))?;
        Ok(DigitsSummary { path_starts: 1, ..DigitsSummary::default() })
    })
}
