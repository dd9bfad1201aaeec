//! Asking a solver for an experiment's cases, and keeping its replies.

use std::collections::HashSet;

use super::reply::Reply;
use crate::audit::Verdict;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::Session;
use crate::audit::puzzles::plan;
use crate::judge::Problem;
use crate::judge::input::Queries;
use crate::oracle;

pub(crate) struct Lab<'s, 'a> {
    pub(crate) session: &'s mut Session<'a>,
    pub(super) problem: Problem,
    /// In the order in which they were asked.
    pub(super) replies: Vec<Reply>,
    /// Whether there was no time for some case.
    pub(super) is_cut_short: bool,
}

impl<'s, 'a> Lab<'s, 'a> {
    pub(crate) fn new(session: &'s mut Session<'a>) -> Self {
        let problem = session.specification.clone();
        Lab { problem, session, replies: Vec::new(), is_cut_short: false }
    }

    pub(super) fn reply(&self, case: &Queries) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.input.queries == *case)
    }

    /// Asks those of `cases` that are new. A run over a limit is expensive, so it stops once `patience` of
    /// the cases have been one. So a second call only goes on where the time ended.
    pub(super) fn ask(&mut self, cases: impl IntoIterator<Item = Queries>, patience: usize) {
        let (mut cases, mut known) = (Vec::from_iter(cases), HashSet::new());
        cases.retain(|case| known.insert(case.clone()));
        loop {
            let mut late = 0;
            let due = cases.iter().take_while(|case| {
                late += usize::from(self.reply(case).is_some_and(|r| r.verdict.is_about_cost()));
                late < patience
            });
            let new = Vec::from_iter(due.filter(|case| self.reply(case).is_none()).cloned());
            let has_new = !new.is_empty();
            let exchanges = self.session.until_a_limit(new.into_iter().map(Into::into).collect());
            if exchanges.is_empty() {
                return self.is_cut_short |= has_new;
            }
            self.replies.extend(exchanges.into_iter().map(Reply::read));
        }
    }

    /// Asks a puzzle's standing cases and some around `failure`, as `explore` picks them.
    pub(super) fn experiment(&mut self, failure: &Exchange, explore: fn(&mut Lab, &Exchange)) {
        self.is_cut_short = false;
        explore(self, failure);
        if failure.verdict.is_a_limit() && self.replies.iter().any(|reply| reply.passed()) {
            self.ask(plan::smallest(&self.problem).iter().map(|case| case.queries()), 1);
        }
    }

    /// Whether so much has gone right that a failure which stands alone can be called rare.
    pub(super) fn is_mostly_right(&self) -> bool {
        !self.is_cut_short && self.replies.iter().filter(|reply| reply.passed()).count() >= 10
    }

    /// The replies of the whole audit that ended normally, those of its search and shrinking too.
    pub(super) fn recalled(&self) -> impl Iterator<Item = Reply> {
        self.session.records.iter().filter_map(|seen| {
            let input = self.problem.asking(seen.case.queries());
            let is_known = seen.verdict == Verdict::Pass && !input.edition().accepts_any_word();
            let right = || oracle::answer_text(&input).ok().filter(|_| is_known);
            let output = seen.output.clone().or_else(|| Some(right()?.into_bytes()))?;
            Reply::of(input, output)
        })
    }

    /// The reply to one case, if there is time to ask it or it has been asked.
    pub(super) fn ask_one(&mut self, case: Queries) -> Option<&Reply> {
        self.ask([case.clone()], 1);
        self.reply(&case)
    }

    /// Every case of the whole audit whose verdict is `wanted`, cut down to its one wrong query if
    /// that is known.
    pub(super) fn tried(&self, wanted: impl Fn(Verdict) -> bool) -> impl Iterator<Item = Queries> {
        let runs = self.session.records.iter().filter(move |run| wanted(run.verdict));
        runs.map(|run| run.case.queries().only(|at| run.only_wrong.is_none_or(|only| at == only)))
    }
}
