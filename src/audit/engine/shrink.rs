//! From any failure to the smallest one with the same verdict.

use std::time::{Duration, Instant};

use super::exchange::Exchange;
use super::session::Session;
use super::{Explained, Specification};
use crate::audit::{Aborted, Verdict};
use crate::harness::shrink::shrink;

/// Each try at a time limit is expensive, and which case is the least to exceed it is a matter of chance.
const RUNS_FOR_A_TIME_LIMIT: usize = 8;

/// The smallest case is run this many times more. A solver that fails at random seldom fails them all.
const REPEATS: usize = 8;

/// The simpler failures that were found.
struct Descent<Input> {
    first: Option<Exchange<Input>>,
    /// The simplest, if there was more than one.
    last: Option<Exchange<Input>>,
    /// Whether every form of the simplest was tried.
    is_finished: bool,
}

impl<S: Specification> Session<'_, S> {
    /// Shrinks `failure` for at most `time`, and sees whether the result fails again.
    ///
    /// A `shorter_limit` makes a hang quick to shrink. What is found under it counts only if it fails under
    /// the real limit too. A run that cannot be made only ends the shrinking, since the failure has been seen.
    pub(crate) fn shrink(
        &mut self,
        failure: Exchange<S::Input>,
        time: Duration,
        shorter_limit: Option<Duration>,
    ) -> Result<Explained<S::Input>, Aborted> {
        let began = Instant::now();
        let time_left = self.time_left();
        self.allow(time.min(time_left));
        if failure.verdict == Verdict::TimeLimit && shorter_limit.is_none() {
            self.runs_left = RUNS_FOR_A_TIME_LIMIT;
        }
        self.shorter_limit = shorter_limit;
        let Descent { first, last, mut is_finished } = self.descend(&failure);
        self.shorter_limit = None;
        self.runs_left = usize::MAX;
        self.allow(time_left.saturating_sub(began.elapsed()));

        let mut smallest = failure;
        let mut is_confirmed = false;
        if shorter_limit.is_none() {
            smallest = last.or(first).unwrap_or(smallest);
        } else {
            for form in [last, first].into_iter().flatten() {
                let again = Exchange::with(self.runner, form.input).ok();
                if let Some(again) = again.filter(|run| run.verdict == smallest.verdict) {
                    (smallest, is_confirmed) = (again, true);
                    break;
                }
                is_finished = false;
            }
        }
        let mut counterexample = smallest.counterexample()?;
        counterexample.repeats = is_confirmed || self.repeats(&smallest);
        counterexample.is_smallest = is_finished && counterexample.repeats;
        Ok(Explained { smallest, counterexample })
    }

    fn descend(&mut self, failure: &Exchange<S::Input>) -> Descent<S::Input> {
        let specification = self.specification;
        let mut descent = Descent { first: None, last: None, is_finished: true };
        shrink(
            failure.clone(),
            |failure| specification.simpler(failure),
            |mut forms| {
                let found = self.first_failure(&mut forms, Some(failure.verdict));
                descent.is_finished = found.is_ok();
                let found = found.ok().flatten()?;
                let best = descent.last.as_ref().or(descent.first.as_ref()).unwrap_or(failure);
                if specification.reads_better(&found.input, &best.input) {
                    match descent.first {
                        None => descent.first = Some(found.clone()),
                        Some(_) => descent.last = Some(found.clone()),
                    }
                }
                Some(found)
            },
        );
        descent
    }

    /// Whether no further run of `failure` passes. An exceeded limit is expensive, so it is repeated once
    /// at most.
    fn repeats(&self, failure: &Exchange<S::Input>) -> bool {
        let is_expensive = failure.verdict.is_a_limit();
        let (least, most) = if is_expensive { (0, 1) } else { (1, REPEATS) };
        for turn in 0..most {
            if turn >= least && self.is_out_of_time() {
                break;
            }
            let again = Exchange::with(self.runner, failure.input.clone());
            if again.is_ok_and(|run| run.passed()) {
                return false;
            }
        }
        true
    }
}
