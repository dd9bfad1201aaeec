//! The one loop of every `assert_` function: try test cases, shrink one that fails, and panic with it.

use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::Evidence;
use super::settings::{MINUTE, Settings};
use super::usage::timed;
use super::watchdog::{SUSPICIOUS, Watchdog};
use crate::panics;
use crate::text::{counted, grouped};

/// A run has shown too little to pass unless it checked a sixth of its cases.
const LEAST_PART: u32 = 6;

/// A run has shown too little unless it compared one route with a move in it for every ten cases.
const CASES_PER_ROUTE: u64 = 10;

/// One panic reports at most so many failures.
const MOST_FAILURES: usize = 3;

/// What a run does with each test case.
pub(crate) struct Test<'a, T> {
    /// The text that names a case if the solver hangs or aborts on it. It is made for every case.
    pub(crate) name: &'a dyn Fn(&T) -> String,
    /// A case counts towards a pass only if its evidence has an answer that was compared.
    pub(crate) check: &'a dyn Fn(&T) -> Result<Evidence, Wrong>,
}

/// How the solver is wrong on one test case.
pub(crate) struct Wrong {
    /// Shrinking keeps a simpler case only if it fails with the same kind.
    pub(crate) kind: String,
    pub(crate) report: String,
}

impl Wrong {
    /// A failure that may shrink to any other.
    pub(crate) fn of_any_kind(report: String) -> Wrong {
        Wrong { kind: String::new(), report }
    }
}

/// A test case that failed, as far as it was shrunk.
pub(crate) struct Failure<T> {
    pub(crate) trial: T,
    pub(crate) wrong: Wrong,
    is_smallest: bool,
}

impl<T> Failure<T> {
    /// A failure that shrinking has no meaning for.
    pub(crate) fn unshrunk(trial: T, wrong: Wrong) -> Self {
        Failure { trial, wrong, is_smallest: true }
    }
}

/// One run, and what it has shown so far.
pub(crate) struct Runner {
    settings: Settings,
    /// How the caller's user sets the count of cases in code.
    count_setting: &'static str,
    random: TestRunner,
    watchdog: Watchdog,
    /// When the generated cases end, if no count was asked for.
    deadline: Option<Instant>,
    /// What is printed after a case that hangs or aborts.
    footnote: String,
    fixed: usize,
    generated: u32,
    /// The generated cases that count towards a pass.
    checked: u32,
    evidence: Evidence,
}

impl Runner {
    /// A run with the `given` settings, or else of `default_count` cases.
    #[track_caller]
    pub(crate) fn new(given: Option<Config>, default_count: u32) -> Runner {
        let has_count = given.is_some();
        let config = given.unwrap_or_else(|| Config::with_cases(default_count));
        Runner::start(Settings::new(config, has_count), "PROPTEST_CASES")
    }

    /// A run with the settings `seed` and `trials` of a graph or a grid.
    #[track_caller]
    pub(crate) fn with(seed: Option<u64>, trials: Option<u32>, default_count: u32) -> Runner {
        let mut config = Config::with_cases(trials.unwrap_or(default_count));
        if let Some(seed) = seed {
            config.rng_seed = RngSeed::Fixed(seed);
        }
        Runner::start(Settings::new(config, trials.is_some()), "the setting `trials`")
    }

    fn start(settings: Settings, count_setting: &'static str) -> Runner {
        Runner {
            count_setting,
            random: TestRunner::new(settings.config.clone()),
            watchdog: Watchdog::start(&settings),
            deadline: settings.time.and_then(|time| Instant::now().checked_add(time)),
            footnote: format!("found with PROPTEST_RNG_SEED={}", settings.config.rng_seed),
            fixed: 0,
            generated: 0,
            checked: 0,
            evidence: Evidence::default(),
            settings,
        }
    }

    pub(crate) fn seed(&self) -> RngSeed {
        self.settings.config.rng_seed
    }

    /// How many cases are to be generated.
    pub(crate) fn count(&self) -> u32 {
        self.settings.config.cases
    }

    /// Sets the clock of the generated cases, even if their count was asked for.
    pub(crate) fn end_trials_after(&mut self, time: Duration) {
        self.deadline = Some(Instant::now() + time);
        self.settings.patience = None;
    }

    /// A whole run: the `edge_cases`, and then those of `strategy`.
    #[track_caller]
    pub(crate) fn run<S: Strategy>(
        mut self,
        edge_cases: Vec<S::Tree>,
        strategy: S,
        test: &Test<S::Value>,
    ) {
        for case in edge_cases {
            if let Err(failure) = self.try_fixed(case, test) {
                self.fail(&[failure]);
            }
        }
        match self.try_generated(&strategy, test) {
            Ok(()) => self.pass(""),
            Err(failure) => self.fail(&[failure]),
        }
    }

    /// Tries one case with the clock stopped, and gives the time of its check.
    pub(crate) fn try_fixed<T: ValueTree>(
        &mut self,
        case: T,
        test: &Test<T::Value>,
    ) -> Result<Duration, Failure<T::Value>> {
        let value = case.current();
        let began = Instant::now();
        let (outcome, time) = timed(|| self.watched(&value, test, Duration::MAX));
        drop(value);
        let evidence = outcome.map_err(|wrong| self.shrink(case, wrong, test))?;
        self.evidence += evidence;
        self.fixed += 1;
        self.deadline = self.deadline.and_then(|deadline| deadline.checked_add(began.elapsed()));
        Ok(time)
    }

    /// Generates cases until one fails, or until their count or their time is used up. After a failure,
    /// another call goes on with the rest.
    pub(crate) fn try_generated<S: Strategy>(
        &mut self,
        strategy: &S,
        test: &Test<S::Value>,
    ) -> Result<(), Failure<S::Value>> {
        self.try_generated_up_to(self.count(), strategy, test)
    }

    /// As [`try_generated`](Runner::try_generated), until the run has generated `count` cases.
    pub(crate) fn try_generated_up_to<S: Strategy>(
        &mut self,
        count: u32,
        strategy: &S,
        test: &Test<S::Value>,
    ) -> Result<(), Failure<S::Value>> {
        while self.generated < count && self.has_time() {
            self.generated += 1;
            let case = self.generate(strategy);
            let outcome = self.watched(&case.current(), test, SUSPICIOUS);
            let evidence = outcome.map_err(|wrong| self.shrink(case, wrong, test))?;
            self.checked += u32::from(evidence.compared > 0);
            self.evidence += evidence;
        }
        Ok(())
    }

    /// Tries a case again, without counting it or shrinking it. It is `None` if the case fails.
    pub(crate) fn time_of_a_pass<T>(&self, case: &T, test: &Test<T>) -> Option<Duration> {
        let (outcome, time) = timed(|| self.watched(case, test, Duration::MAX));
        outcome.ok().map(|_| time)
    }

    /// A seed from the run's random source.
    pub(crate) fn another_seed(&mut self) -> u64 {
        self.random.rng().next_u32().into()
    }

    /// One case of `strategy`, from the run's random source.
    pub(crate) fn generate<S: Strategy>(&mut self, strategy: &S) -> S::Tree {
        let case = strategy.new_tree(&mut self.random);
        case.unwrap_or_else(|why| panic!("the generator gave no case: {why}"))
    }

    /// Panics with the first three of `failures`.
    #[track_caller]
    pub(crate) fn fail<T>(self, failures: &[Failure<T>]) -> ! {
        let failures = &failures[..failures.len().min(MOST_FAILURES)];
        let mut message = format!("found with PROPTEST_RNG_SEED={}", self.seed());
        for (at, failure) in failures.iter().enumerate() {
            if failures.len() > 1 {
                message += &format!("\n\nfailure {} of {}", at + 1, failures.len());
            }
            if !failure.is_smallest {
                message += ", and shrinking was cut short";
            }
            message += &format!("\n{}", failure.wrong.report);
        }
        panic!("{message}");
    }

    /// Prints how much was checked, followed by the caller's `remark`. Panics if that is too little.
    #[track_caller]
    pub(crate) fn pass(self, remark: &str) {
        let Runner { fixed, generated, checked, evidence, .. } = self;
        let wanted = self.count();
        assert!(checked >= self.least(), "{}", self.why_too_few());
        assert!(
            evidence.with_moves * CASES_PER_ROUTE >= checked.into(),
            "too little was compared to pass: in {}, only {} answers were about a state that a \
             move leads to. Change the generator, so that moves lead from its starts to its targets",
            counted(checked as usize, "case"),
            evidence.with_moves
        );
        let mut summary = format!(
            "passed {} and {checked} of {wanted} generated cases, with the seed {}: {} answers were \
             compared with the reference",
            counted(fixed, "fixed case"),
            self.seed(),
            grouped(evidence.compared)
        );
        if evidence.equations_only > 0 {
            summary +=
                &format!(", and {} met the equations only", grouped(evidence.equations_only));
        }
        if checked < generated {
            let beyond = counted((generated - checked) as usize, "case");
            summary += &format!(". Too far for the reference, and not counted: {beyond}");
        }
        eprintln!("{}", format!("{summary}. {remark}").trim_end());
    }

    /// How many cases a pass must have checked.
    fn least(&self) -> u32 {
        self.count().div_ceil(LEAST_PART)
    }

    fn has_time(&self) -> bool {
        if self.deadline.is_none_or(|deadline| Instant::now() < deadline) {
            return true;
        }
        // A run that is short of a pass goes on while it is on course for one.
        let is_on_course =
            |patience: Duration| self.time_taken() * self.least() < patience * self.checked;
        self.checked < self.least() && self.settings.patience.is_some_and(is_on_course)
    }

    /// How long the generated cases have taken, once their time is up.
    fn time_taken(&self) -> Duration {
        let overtime = self.deadline.map(|deadline| deadline.elapsed()).unwrap_or_default();
        self.settings.time.unwrap_or_default() + overtime
    }

    fn why_too_few(&self) -> String {
        let Runner { generated, checked, count_setting, .. } = *self;
        let (least, wanted) = (self.least(), self.count());
        let shortfall = format!(
            "too little was checked to pass: {checked} of {wanted} cases, where {least} are needed."
        );
        // More time cannot help if so few of the cases count.
        if u64::from(checked) * u64::from(LEAST_PART) < generated.into() {
            return format!(
                "{shortfall} In {} of the {generated} that were tried, the reference searched {} \
                 states and did not get to the target. Generate smaller games or nearer targets",
                generated - checked,
                grouped(super::MOST_STATES as u64)
            );
        }
        // Twice the time that would just do, since the speed varies.
        let time = self.time_taken().as_secs_f64();
        let seconds = (2.0 * time * f64::from(least) / f64::from(checked.max(1))).ceil();
        let seconds = if checked == 0 { seconds.max(MINUTE.as_secs_f64()) } else { seconds };
        format!(
            "{shortfall} The time ran out. Optimise the build with opt-level = 2 under \
             [profile.test], give it longer with FEWEST_SECONDS={seconds}, or ask for fewer cases \
             with {count_setting}, which turns the clock off"
        )
    }

    /// Checks `case` under the watchdog, which prints it once it has taken `printed_after`.
    fn watched<T>(
        &self,
        case: &T,
        test: &Test<T>,
        printed_after: Duration,
    ) -> Result<Evidence, Wrong> {
        let text = format!("{}\n{}", (test.name)(case), self.footnote);
        self.watchdog.watch(text, printed_after, || (test.check)(case))
    }

    /// The simplest form of `case` that is still `wrong` in the same way.
    fn shrink<T: ValueTree>(
        &mut self,
        mut case: T,
        wrong: Wrong,
        test: &Test<T::Value>,
    ) -> Failure<T::Value> {
        let _quiet = panics::Repeats::silenced();
        let footnote = |wrong: &Wrong| format!("It came up after this failure:\n{}", wrong.report);
        self.footnote = footnote(&wrong);
        let mut failure = Failure { trial: case.current(), wrong, is_smallest: false };
        let began = Instant::now();
        let mut steps_left = self.settings.config.max_shrink_iters;
        let mut has_another = case.simplify();
        while has_another && steps_left > 0 && began.elapsed() < self.settings.shrinking_time {
            let value = case.current();
            has_another = match self.watched(&value, test, SUSPICIOUS) {
                Err(wrong) if wrong.kind == failure.wrong.kind => {
                    self.footnote = footnote(&wrong);
                    failure.trial = value;
                    failure.wrong = wrong;
                    case.simplify()
                }
                _ => case.complicate(),
            };
            steps_left -= 1;
        }
        Failure { is_smallest: !has_another, ..failure }
    }
}
