//! The distances from every start, and the canonical paths from some.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Error, guarded};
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

/// What was certified for the starts of one length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DigitsSummary {
    /// Digits in each start.
    pub length: usize,
    /// Starts whose distance to every target was certified.
    pub starts: u64,
    /// Starts whose canonical paths were certified too.
    pub path_starts: u64,
    /// Pairs of a start and a target that it reaches, itself included.
    pub reachable_pairs: u64,
    /// Their distances, added up.
    pub distance_sum: u64,
    /// The greatest of them.
    pub max_distance: u64,
}

impl DigitsSummary {
    fn count(&mut self, table: &[u8]) {
        self.starts += 1;
        // Sums of 16 bits keep the loop in vector registers, and a chunk cannot overflow them.
        for chunk in table.chunks(256) {
            let marks = chunk.iter().map(|entry| entry.wrapping_add(1));
            let reached: u16 = marks.clone().map(|mark| u16::from(mark.min(1))).sum();
            let distances = marks.map(|mark| mark.saturating_sub(1));
            self.reachable_pairs += u64::from(reached);
            self.distance_sum += u64::from(distances.clone().map(u16::from).sum::<u16>());
            self.max_distance = self.max_distance.max(distances.fold(0, u8::max).into());
        }
    }

    fn add(&mut self, other: &DigitsSummary) {
        self.starts += other.starts;
        self.path_starts += other.path_starts;
        self.reachable_pairs += other.reachable_pairs;
        self.distance_sum += other.distance_sum;
        self.max_distance = self.max_distance.max(other.max_distance);
    }
}

/// Certifies the distance from each start of the shard to each target, both of up to five digits.
///
/// Canonical paths are certified from every start of up to three digits, and from 1234, 3351,
/// 9119, 12345, 33351 and 91199. It uses every core, and reports progress in starts.
pub fn digits(shard: Shard, progress: &Progress) -> Result<Vec<DigitsSummary>, Error> {
    let numbers = Number::up_to(JUDGE_LENGTH);
    let targets: Vec<Rank> = numbers.clone().map(Rank::from).collect();
    let starts: Vec<Number> = numbers.filter(|start| shard.holds(start.index())).collect();
    let done = AtomicUsize::new(0);
    let of_length = |length| {
        let own: Vec<Number> = starts.iter().copied().filter(|s| s.length() == length).collect();
        let summary = Mutex::new(DigitsSummary { length, ..DigitsSummary::default() });
        let Some(&first) = own.first() else { return Ok(summary.into_inner().expect("unshared")) };
        let graph = Graph::new(first, cores());
        // Batches begin in order, so none that is skipped could have held a smaller case.
        let failures = Mutex::new(Vec::new());
        let all_well = |_: &_| failures.lock().is_ok_and(|failures| failures.is_empty());
        share(cores(), own.chunks(LANES).take_while(all_well), |batch| {
            match certify_batch(&graph, batch, &targets) {
                Ok(part) => summary.lock().expect("no panic").add(&part),
                Err(error) => failures.lock().expect("no panic").push((batch[0], error)),
            }
            progress.report(done.fetch_add(batch.len(), Relaxed) + batch.len(), starts.len());
        });
        match failures.into_inner().expect("no panic").into_iter().min_by_key(|f| f.0) {
            Some((_, error)) => Err(error),
            None => Ok(summary.into_inner().expect("no panic")),
        }
    };
    (1..=JUDGE_LENGTH).map(of_length).collect()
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
        certify_paths(start)?;
        summary.path_starts = 1;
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
    for (&start, table) in starts.iter().zip(&tables) {
        summary.count(table);
        if start.length() <= ALL_PATHS_LENGTH || LONG_PATH_STARTS.contains(&start.value()) {
            certify_paths(start)?;
            summary.path_starts += 1;
        }
    }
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

fn certify_paths(start: Number) -> Result<(), Error> {
    guarded(format!("the paths from {start}"), || {
        let mut search = fast::Search::new(start)?;
        Ok(certify::paths(start, |target| search.path(target))?)
    })
}
