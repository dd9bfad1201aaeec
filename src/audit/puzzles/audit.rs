//! The audit of a puzzle's solver from Rust.

use std::time::Duration;

use super::statement::DEFAULT_BUDGET;
use super::{Exchange, Session, coverage};
use crate::audit::engine::{self, Settings, Specification};
use crate::audit::{Aborted, Counterexample, Fault, Report, Solver};
use crate::judge::{Edition, Input, Problem};
use crate::{Progress, Shard, oracle};

/// The settings of an audit. By default it has ten seconds, one thread, and the seed 0.
///
/// ```
/// use fewest::audit::{Audit, Verdict};
///
/// let sample_only = |_: &str| "7\nBCABCCB\n".to_owned();
/// let report = Audit::new(fewest::judge::Edition::named("usaco")?).runs(100).run(&sample_only)?;
/// assert_eq!(report.verdict(), Verdict::WrongAnswer);
/// assert_eq!(report.counterexample.unwrap().input, "1 2 3 4 5 6 7 8\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Audit {
    problem: Problem,
    settings: Settings<'static>,
}

impl Audit {
    /// An audit under this edition's rules and formats.
    pub fn new(edition: &'static Edition) -> Audit {
        Audit::of(edition.into())
    }

    /// An audit under a problem's own moves and start.
    pub fn of(problem: Problem) -> Audit {
        Audit { problem, settings: Settings::new(DEFAULT_BUDGET) }
    }

    /// Tries generated cases for this long. The fixed cases run first, however long they take: the
    /// [exported tests](super::test_set_for) and the smallest cases. Shrinking and explaining a failure may
    /// take twice the budget more, or two seconds if that is longer. `Duration::MAX` sets no limit.
    pub fn budget(mut self, budget: Duration) -> Audit {
        self.settings.budget = budget;
        self
    }

    /// Tries at most this many cases, and always the sample. A small count leaves fixed cases untried.
    /// Shrinking is not counted, nor the four runs with long digit targets that end an audit.
    pub fn runs(mut self, runs: usize) -> Audit {
        self.settings.runs = runs;
        self
    }

    /// Goes on through the whole domain. The budget then limits only what follows a failure.
    pub fn exhaustive(mut self, exhaustive: bool) -> Audit {
        self.settings.exhaustive = exhaustive;
        self
    }

    /// Picks the order of the random cases. The same seed gives the same cases.
    pub fn seed(mut self, seed: u64) -> Audit {
        self.settings.seed = seed;
        self
    }

    /// Takes the random cases from one part of the domain. Every shard runs all the others.
    pub fn shard(mut self, shard: Shard) -> Audit {
        self.settings.shard = shard;
        self
    }

    /// Runs this many cases at once. It changes the speed, and not which failure is found.
    pub fn jobs(mut self, jobs: usize) -> Audit {
        self.settings.jobs = jobs;
        self
    }

    /// Fails a solver that is wrong only on digit targets of more than five digits, which
    /// otherwise gets a warning.
    pub fn strict(mut self, strict: bool) -> Audit {
        self.settings.strict = strict;
        self
    }

    /// Reports the cases tried out of all, or with a budget the milliseconds used out of it.
    pub fn progress(mut self, progress: Progress) -> Audit {
        self.settings.progress = progress;
        self
    }

    /// The size of the problem's domain, as [`Report::domain`] gives it.
    pub fn domain(&self) -> u64 {
        coverage::domain(&self.problem)
    }

    /// Audits `solver`. Fails only if the solver says that a run could not be made.
    pub fn run(&self, solver: &dyn Solver) -> Result<Report, Aborted> {
        oracle::certify(&self.problem).map_err(Aborted::new)?;
        engine::audit(&self.problem, &self.settings, &solver)
    }

    /// Tries only `inputs`, and gives the first failure as it is: not shrunk, and with no cause.
    pub fn try_inputs(
        &self,
        solver: &dyn Solver,
        inputs: &[Input],
    ) -> Result<Option<Counterexample>, Aborted> {
        for input in inputs {
            if let Some(failure) = Exchange::failure_on(&solver, input.clone())? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

impl Fault {
    /// Searches for its smallest failing input, which takes up to a second or so.
    pub fn smallest_failure(&self) -> Counterexample {
        const NO_ABORT: &str = "a fault runs on every case of its edition";
        let problem = Problem::from(self.edition());
        let solver: &dyn Solver = self;
        let mut session = Session::new(&problem, &solver, 1);
        let tests = problem.tests().into_iter().map(|(_, case)| case);
        let failure = session.find(tests.chain(problem.optional_cases())).expect(NO_ABORT);
        let failure = failure.expect("a test shows that every fault is wrong");
        session.shrink(failure, Duration::MAX, None).expect(NO_ABORT).counterexample
    }
}
