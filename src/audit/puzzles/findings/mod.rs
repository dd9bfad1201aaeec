//! Which part of a solver is wrong, found out by experiment.
//!
//! A finding is a cause or an observation. Only `prediction.rs` can establish a cause. Everything
//! else here observes, in words that claim no more than was seen. The same cases are asked however
//! busy the machine is, until the audit's time ends.

mod board;
mod catalogued;
mod contrasts;
#[cfg(feature = "self-check")]
pub mod cross_checks;
mod digits;
mod lab;
mod layout;
mod overall;
mod prediction;
mod reply;

pub(super) use lab::Lab;

use super::Exchange;
use super::plan::{self, planned::has_long_target};
use crate::audit::{Counterexample, Ending, Finding, Part, Verdict};
use crate::judge::Puzzle;
use catalogued::{Catalogued, likely_faults};
use prediction::fitting;
use reply::Reply;

impl Lab<'_, '_> {
    /// Asks cases of rising size, after the `first` failure, and gives the failure to shrink. A wrong
    /// answer says more than an exceeded limit, and a small case is the sooner shrunk.
    pub(super) fn explore(&mut self, first: Exchange) -> Exchange {
        if is_beyond_experiment(&first) {
            return first;
        }
        match self.problem.edition().puzzle() {
            Puzzle::Digits => self.experiment(&first, digits::explore),
            Puzzle::Board => self.experiment(&first, board::explore),
        }
        let is_limit = first.verdict.is_a_limit();
        // An experiment may ask far more queries than the first failure needs.
        let is_no_larger = |reply: &&Reply| {
            first.rejection.is_none() || reply.input.query_count() <= first.input.query_count()
        };
        let wrong = self.replies.iter().find(|reply| is_limit && reply.rejection.is_some());
        let alike = self.replies.iter().filter(is_no_larger).find(|r| r.verdict == first.verdict);
        let telling = wrong.or(alike).map_or(&first, |reply| reply).clone();
        // One that is wrong on a small case is told if it is also too slow on the largest.
        if !is_limit && self.replies.iter().all(|reply| reply.run.ending.is_none()) {
            self.ask(plan::largest_batch(&self.problem), 1);
        }
        self.replies.push(Reply::read(first));
        telling
    }

    /// Adds to `case` what is to be said of the `reported` run. If its failure does not repeat, no
    /// experiment counts.
    pub(super) fn conclude(&mut self, reported: &Exchange, case: &mut Counterexample) {
        let repeats = case.repeats;
        self.replies.push(Reply::read(reported.clone()));
        let faults = if repeats { likely_faults(self, reported) } else { Vec::new() };
        let mut findings = match is_beyond_experiment(reported) {
            _ if !repeats => Vec::new(),
            true => Vec::from_iter(digits::overflow(reported)),
            false => self.findings(reported),
        };
        // Whatever else was seen may come of an array that is too small.
        let is_vague = |first: &Finding| match first.part {
            Part::Search | Part::Queries | Part::Word | Part::Unknown => !first.is_cause(),
            part => part == Part::Output && !first.is_cause() && reported.verdict == Verdict::Crash,
        };
        if findings.first().is_none_or(is_vague) {
            findings.splice(..0, overall::memory_error(self, reported));
        }
        // The experiments since their test may have refuted them.
        case.hypotheses = fitting::<Catalogued>(self, faults).concat();
        case.is_cut_short = self.is_cut_short && !findings.iter().any(Finding::is_cause);
        case.findings = findings;
    }

    /// The puzzle's own findings, and what can be seen in either puzzle.
    fn findings(&mut self, reported: &Exchange) -> Vec<Finding> {
        if let Some(same) = overall::same_output(self, reported) {
            return vec![contrasts::asked_otherwise(self, &[]).unwrap_or(same)];
        }
        // This comes first, so that a cause is checked against its replies too.
        let batch = contrasts::in_a_batch(self, reported);
        let mut findings = match self.problem.edition().puzzle() {
            Puzzle::Digits => digits::findings(self, reported),
            Puzzle::Board => board::findings(self, reported),
        };
        let causes = findings.iter().filter(|finding| finding.is_cause()).count();
        let is_outdone = |one: &Finding| {
            batch.iter().any(|batch| causes == 0 && [batch.part, Part::Unknown].contains(&one.part))
        };
        findings.retain(|one| !is_outdone(one));
        let at = findings.iter().position(|other| other.part == Part::Cost);
        let layout = layout::of(&self.replies, reported, findings.is_empty() && batch.is_none());
        let at = at.unwrap_or(findings.len());
        let is_told = batch.as_ref().is_some_and(|batch| batch.part == Part::Output);
        findings.splice(at..at, layout.filter(|_| !is_told));
        findings.splice(causes..causes, batch);
        if causes == 0
            && let Some(other) = contrasts::asked_otherwise(self, &findings)
        {
            return vec![other];
        }
        if findings.is_empty() {
            let only = overall::only_failure(self, reported);
            findings.extend(only.or_else(|| overall::never_right(self, reported)));
        }
        findings
    }
}

/// A sanitizer has said all that there is to say, and long targets are a matter of their own.
fn is_beyond_experiment(failure: &Exchange) -> bool {
    let is_undefined = matches!(failure.run.ending, Some((Ending::Undefined, _)));
    is_undefined || has_long_target(&failure.input.queries)
}
