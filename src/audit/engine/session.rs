//! Running test cases on a solver until a deadline, and remembering the runs.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::Specification;
use super::exchange::Exchange;
use crate::Progress;
use crate::audit::{Aborted, Runner, Verdict};
use crate::work::share;

/// Why cases were left untried.
pub(super) enum Stop {
    /// The time or the count of runs was used up.
    Spent,
    Aborted(Aborted),
}

type Failure<S> = Exchange<<S as Specification>::Input>;

/// The verdict on each test, and the first failure.
pub(super) type Scored<S> = (Vec<Verdict>, Option<Failure<S>>);

pub(crate) struct Session<'a, S: Specification> {
    pub(crate) specification: &'a S,
    pub(crate) runner: &'a dyn Runner<S::Input>,
    jobs: usize,
    /// No run starts after this.
    deadline: Option<Instant>,
    pub(super) runs_left: usize,
    /// Takes the place of the time limit while a hang is shrunk.
    pub(super) shorter_limit: Option<Duration>,
    /// Told of each run, with the count of those before it in the same scan.
    pub(super) progress: Progress,
    pub(crate) records: Vec<S::Record>,
    /// The fingerprints of the cases that need no second run.
    settled: HashSet<u64>,
    /// A failure on a case that is not optional, whatever was being looked for when it was seen.
    pub(super) any_failure: OnceLock<Failure<S>>,
}

/// What a scan has kept of its runs, in the order of their cases.
struct Scan<T> {
    kept: Vec<T>,
    stop: Option<Stop>,
}

impl<'a, S: Specification> Session<'a, S> {
    pub(crate) fn new(specification: &'a S, runner: &'a dyn Runner<S::Input>, jobs: usize) -> Self {
        Session {
            specification,
            runner,
            jobs,
            deadline: None,
            runs_left: usize::MAX,
            shorter_limit: None,
            progress: Progress::default(),
            records: Vec::new(),
            settled: HashSet::new(),
            any_failure: OnceLock::new(),
        }
    }

    /// Sets the deadline so far ahead. `Duration::MAX` sets none.
    pub(crate) fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now().checked_add(time);
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.time_left().is_zero()
    }

    /// The first of `cases` that fails, of those that there is time for.
    pub(crate) fn find(
        &mut self,
        cases: impl IntoIterator<Item = S::Case, IntoIter: Send>,
    ) -> Result<Option<Failure<S>>, Aborted> {
        match self.first_failure(&mut cases.into_iter(), None) {
            Ok(failure) => Ok(failure),
            Err(Stop::Spent) => Ok(None),
            Err(Stop::Aborted(aborted)) => Err(aborted),
        }
    }

    /// Runs `cases` until one fails, in the way of the `wanted` verdict if that is given. It skips those that have
    /// been run before without doing so.
    pub(super) fn first_failure(
        &mut self,
        cases: &mut (dyn Iterator<Item = S::Case> + Send),
        wanted: Option<Verdict>,
    ) -> Result<Option<Failure<S>>, Stop> {
        let settled = std::mem::take(&mut self.settled);
        let mut queued = HashSet::new();
        let mut new_cases = cases.filter(|case| {
            let fingerprint = fingerprint(case);
            !settled.contains(&fingerprint) && queued.insert(fingerprint)
        });
        let specification = self.specification;
        let is_wanted = |run: &Failure<S>| {
            !run.passed()
                && wanted.is_none_or(|own| specification.is_the_same_failure(run.verdict, own))
        };
        let keep = |_, run| is_wanted(&run).then(|| Box::new(run));
        let mut scan = self.scan(&mut new_cases, &keep, Option::is_some);
        self.settled = settled;
        let failure = scan.kept.pop_if(|(_, failure)| failure.is_some());
        self.settled.extend(scan.kept.iter().map(|&(fingerprint, _)| fingerprint));
        match (failure, scan.stop) {
            (Some((_, Some(failure))), _) => Ok(Some(*failure)),
            (_, Some(stop)) => Err(stop),
            (_, None) => Ok(None),
        }
    }

    /// Runs all of `tests`. The session remembers only the runs up to the first failure,
    /// so that scoring changes nothing in the report.
    pub(super) fn score(
        &mut self,
        tests: &mut (dyn Iterator<Item = S::Case> + Send),
    ) -> Result<Scored<S>, Aborted> {
        let earliest = AtomicUsize::new(usize::MAX);
        let keep = |index, run: Failure<S>| {
            let is_earliest = !run.passed() && earliest.fetch_min(index, Relaxed) > index;
            (run.verdict, is_earliest.then(|| Box::new(run)))
        };
        let runs_before = self.records.len();
        let scan = self.scan(tests, &keep, |_| false);
        if let Some(Stop::Aborted(aborted)) = scan.stop {
            return Err(aborted);
        }
        let mut verdicts = Vec::new();
        let mut first_failure = None;
        for (fingerprint, (verdict, failure)) in scan.kept {
            verdicts.push(verdict);
            match (&first_failure, failure) {
                (None, None) => drop(self.settled.insert(fingerprint)),
                (None, Some(failure)) => {
                    self.records.truncate(runs_before + verdicts.len());
                    first_failure = Some(*failure);
                }
                (Some(_), _) => {}
            }
        }
        Ok((verdicts, first_failure))
    }

    /// Runs `cases` until the time is up or one exceeds a limit, which is expensive to repeat. A run that
    /// cannot be made ends them too, since no verdict rests on it.
    pub(crate) fn until_a_limit(&mut self, cases: Vec<S::Case>) -> Vec<Exchange<S::Input>> {
        let scan =
            self.scan(&mut cases.into_iter(), &|_, run| run, |run| run.verdict.is_about_cost());
        let passed = scan.kept.iter().filter(|(_, run)| run.passed());
        self.settled.extend(passed.map(|&(fingerprint, _)| fingerprint));
        scan.kept.into_iter().map(|(_, run)| run).collect()
    }

    /// Runs `cases` up to the first that `is_last`. Gives each one's fingerprint with what `keep` makes of
    /// its place and its run.
    ///
    /// Whatever ran past that case on another thread is forgotten, so the number of jobs changes
    /// nothing but the speed.
    fn scan<T: Send>(
        &mut self,
        cases: &mut (dyn Iterator<Item = S::Case> + Send),
        keep: &(dyn Fn(usize, Exchange<S::Input>) -> T + Sync),
        is_last: fn(&T) -> bool,
    ) -> Scan<(u64, T)> {
        let last_needed = AtomicUsize::new(usize::MAX);
        let is_spent = AtomicBool::new(false);
        let (runs_left, deadline) = (self.runs_left, self.deadline);
        let may_run = |&(index, _): &(usize, S::Case)| {
            let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
            is_spent.fetch_or(index >= runs_left || is_late, Relaxed);
            last_needed.load(Relaxed) == usize::MAX && !is_spent.load(Relaxed)
        };
        let mut queue = cases.enumerate().peekable();
        // A lone case is not worth a thread.
        let first = queue.next();
        let jobs = if queue.peek().is_some() { self.jobs } else { 1 };
        let queue = first.into_iter().chain(queue).take_while(may_run).fuse();

        let Session { specification, runner, progress, any_failure, shorter_limit, .. } = &*self;
        let results = Mutex::new(Vec::new());
        share(jobs, queue, |(index, case)| {
            let fingerprint = fingerprint(&case);
            let input = specification.input(&case);
            let result = Exchange::within(*shorter_limit, *runner, input).map(|run| {
                if !run.passed() && !specification.is_optional(&run.input) {
                    any_failure.get_or_init(|| run.clone());
                }
                (specification.record(case, &run), keep(index, run))
            });
            if result.as_ref().map_or(true, |(_, kept)| is_last(kept)) {
                last_needed.fetch_min(index, Relaxed);
            }
            results.lock().expect("panics are caught").push((index, fingerprint, result));
            progress.report(index + 1, 0);
        });

        let mut results = results.into_inner().expect("panics are caught");
        results.retain(|&(index, ..)| index <= last_needed.load(Relaxed));
        results.sort_by_cached_key(|&(index, ..)| index);
        let mut all_kept = Vec::new();
        for (_, fingerprint, result) in results {
            let (record, kept) = match result {
                Ok(run) => run,
                Err(aborted) => return Scan { kept: all_kept, stop: Some(Stop::Aborted(aborted)) },
            };
            self.runs_left -= 1;
            self.records.push(record);
            all_kept.push((fingerprint, kept));
        }
        Scan { kept: all_kept, stop: is_spent.into_inner().then_some(Stop::Spent) }
    }
}

/// A case may be megabytes long, so it is remembered by its hash.
pub(crate) fn fingerprint(case: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    case.hash(&mut hasher);
    hasher.finish()
}
