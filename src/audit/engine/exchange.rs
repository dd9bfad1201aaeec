//! One run of a solver, judged.

use std::time::Duration;

use crate::audit::{Aborted, Counterexample, Ending, Run, Runner, TestInput, Verdict};
use crate::oracle::Rejection;
use crate::{Clause, panics};

#[derive(Clone)]
pub(crate) struct Exchange<Input> {
    pub(crate) input: Input,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    /// What is wrong with the output of a run that ended normally.
    pub(crate) rejection: Option<Rejection>,
}

impl<Input: TestInput + Clone> Exchange<Input> {
    pub(crate) fn with(runner: &dyn Runner<Input>, input: Input) -> Result<Self, Aborted> {
        Exchange::within(None, runner, input)
    }

    /// A run under a shorter time limit, if one is given.
    pub(crate) fn within(
        time: Option<Duration>,
        runner: &dyn Runner<Input>,
        input: Input,
    ) -> Result<Self, Aborted> {
        let run =
            || time.map_or_else(|| runner.run(&input), |time| runner.run_within(&input, time));
        let crashed = |panic| Ok(Run::ended(Ending::Crash, panic));
        let run = panics::caught(run).unwrap_or_else(crashed)?;
        Exchange::judged(input, run)
    }

    pub(crate) fn judged(input: Input, run: Run) -> Result<Self, Aborted> {
        let (verdict, rejection) = match run.ending {
            Some((ending, _)) => (ending.judged().0, None),
            None => match input.check(&run.output).map_err(Aborted::new)? {
                Ok(()) => (Verdict::Pass, None),
                Err(rejection) if rejection.is_format => (Verdict::WrongFormat, Some(rejection)),
                Err(rejection) => (Verdict::WrongAnswer, Some(rejection)),
            },
        };
        Ok(Exchange { input, run, verdict, rejection })
    }

    /// The failure on `input`, if there is one. It is run a second time, but it is not shrunk.
    pub(crate) fn failure_on(
        runner: &dyn Runner<Input>,
        input: Input,
    ) -> Result<Option<Counterexample>, Aborted> {
        let first = Exchange::with(runner, input.clone())?;
        if first.passed() {
            return Ok(None);
        }
        let mut counterexample = first.counterexample()?;
        counterexample.repeats = !Exchange::with(runner, input)?.passed();
        Ok(Some(counterexample))
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// The first query with a wrong answer, if the output shows it.
    pub(crate) fn query(&self) -> Option<usize> {
        let rejection = self.rejection.as_ref()?;
        (rejection.violation.clause != Clause::NOTHING_EXTRA).then_some(rejection.query)
    }

    pub(crate) fn counterexample(&self) -> Result<Counterexample, Aborted> {
        let wrong_query = self.query().filter(|_| self.verdict == Verdict::WrongAnswer);
        Counterexample::new(&self.input, &self.run, self.rejection.as_ref(), wrong_query)
    }
}
