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

impl<S: Specification> Session<'_, S> {
    /// Shrinks `failure` for at most `time`, and sees whether the result fails again.
    ///
    /// A run that cannot be made only ends the shrinking, because the failure has been seen.
    pub(crate) fn shrink(
        &mut self,
        failure: Exchange<S::Input>,
        time: Duration,
    ) -> Result<Explained<S::Input>, Aborted> {
        let specification = self.specification;
        let verdict = failure.verdict;
        let began = Instant::now();
        let time_left = self.time_left();
        self.allow(time.min(time_left));
        if verdict == Verdict::TimeLimit {
            self.runs_left = RUNS_FOR_A_TIME_LIMIT;
        }

        let mut smallest = failure.clone();
        let mut is_finished = true;
        shrink(
            failure,
            |failure| specification.simpler(failure),
            |mut forms| {
                let found = self.first_failure(&mut forms, Some(verdict));
                is_finished = found.is_ok();
                let found = found.ok().flatten()?;
                if specification.reads_better(&found.input, &smallest.input) {
                    smallest = found.clone();
                }
                Some(found)
            },
        );
        self.runs_left = usize::MAX;
        self.allow(time_left.saturating_sub(began.elapsed()));

        let mut counterexample = smallest.counterexample()?;
        counterexample.repeats = self.repeats(&smallest);
        counterexample.is_smallest = is_finished && counterexample.repeats;
        Ok(Explained { smallest, counterexample })
    }

    /// Whether no further run of `failure` passes. One is always made, and more if they are cheap.
    fn repeats(&self, failure: &Exchange<S::Input>) -> bool {
        for _ in 0..REPEATS {
            let again = Exchange::with(self.runner, failure.input.clone());
            if again.is_ok_and(|run| run.passed()) {
                return false;
            }
            if failure.verdict.is_a_limit() || self.is_out_of_time() {
                break;
            }
        }
        true
    }
}
