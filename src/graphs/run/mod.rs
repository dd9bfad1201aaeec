//! A whole run, for graphs and grids alike.
//!
//! A hang cannot be shrunk, so the order is from the harmless to the dangerous: tiny queries, the families
//! up to a modest size, the other small queries, and then the families at full size.

mod case;
mod growth;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use self::case::Case;
pub(super) use self::case::{Generator, Origin};
pub(super) use self::growth::SURE_SIZE;
use self::growth::{Growth, Stop};
use super::report;
use super::sequence::{MANY_QUERIES, RARE_LONG_QUERIES};
use super::subject::SMALL;
use crate::Violation;
use crate::harness::Evidence;
use crate::harness::runner::{Failure, Runner, Test, Wrong};
use crate::harness::strategy::Generated;

/// One small query in so many comes first and is tiny.
const TINY_PART: u32 = 20;

/// Shrinking can get stuck above the smallest case, so it is tried from so many failures of each kind.
const FAILURES_OF_A_KIND: usize = 24;

/// No further failure is looked for after this.
const TIME_FOR_FAILURES: Duration = Duration::from_secs(5);

/// So many cases that passed are kept, to ask between the repeats of a failure.
const PASSES_KEPT: usize = 32;

const TIME_FOR_REPEATS: Duration = Duration::from_secs(1);

/// The families that a prepared solver gets besides, each with the number of queries that it grows to.
pub(super) const SEQUENCES: [(&str, usize); 2] =
    [(MANY_QUERIES, 4_096), (RARE_LONG_QUERIES, 1 << 16)];

/// The settings `seed` and `trials`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Effort {
    pub(super) seed: Option<u64>,
    pub(super) trials: Option<u32>,
}

/// Panics with the smallest query of each kind of failure that `check` finds, and their regression tests.
#[track_caller]
pub(super) fn run<G: Generator>(
    generator: G,
    effort: Effort,
    default_count: u32,
    check: &dyn Fn(&G::Query) -> Result<(), Violation>,
) {
    let generator = Arc::new(generator);
    let settings = generator.settings_as_rust();
    let passes = RefCell::new(Vec::new());
    let test = Test {
        name: &|case: &Case<G>| case.name(&settings),
        check: &|case| {
            check(&case.query).map_err(|violation| wrong(&*generator, case, &violation))?;
            let mut passes = passes.borrow_mut();
            if passes.len() < PASSES_KEPT && G::small_size(&case.query) <= G::SAFE_SIZE {
                passes.push(case.clone());
            }
            Ok(Evidence::of_one(G::has_moves(&case.query)))
        },
    };
    let runner = Runner::with(effort.seed, effort.trials, default_count);
    let mut run = Run { generator: &generator, test: &test, runner };

    let failures = match run.try_all().map_err(|stop| *stop) {
        Ok(summary) => return run.runner.pass(&summary),
        Err(Stop::Exploded(case, violation)) => vec![run.explosion(case, &violation)],
        Err(Stop::Wrong(first)) => {
            let mut failures = run.smallest_of_each_kind(first);
            let passes = passes.borrow().clone();
            for failure in &mut failures {
                failure.wrong.report += &format!("\n\n{}", run.advice(&failure.trial, &passes));
            }
            failures
        }
    };
    run.runner.fail(&failures);
}

fn wrong<G: Generator>(generator: &G, case: &Case<G>, violation: &Violation) -> Wrong {
    let kind = report::kind(generator, &case.query, violation);
    Wrong { kind, report: format!("the solver {violation}") }
}

struct Run<'a, G: Generator> {
    generator: &'a Arc<G>,
    test: &'a Test<'a, Case<G>>,
    runner: Runner,
}

impl<G: Generator> Run<'_, G> {
    /// A pass gives the sentence on how large the inputs got.
    fn try_all(&mut self) -> Result<String, Box<Stop<G>>> {
        let (tiny, any) = (self.small_queries(G::TINY_SIZE), self.small_queries(G::MODEST_SIZE));
        let (runner, test) = (&mut self.runner, self.test);
        let mut growth = Growth::new(self.generator, test, runner);
        runner.try_generated_up_to(runner.count() / TINY_PART, &tiny, test).map_err(Stop::Wrong)?;
        growth.up_to_the_modest_size(runner)?;
        runner.try_generated(&any, test).map_err(Stop::Wrong)?;
        growth.by_doubling(runner)?;
        Ok(growth.summary())
    }

    fn small_queries(&self, size: usize) -> Generated<Case<G>> {
        let generator = Arc::clone(self.generator);
        Generated::by(move |source| {
            let origin = Origin { shape: SMALL, size, seed: source.below(usize::MAX) as u64 };
            Case::generate(&generator, origin).expect("all settings have small queries")
        })
    }

    /// Goes on after the `first` failure, with queries so small that no solver is likely to hang on them.
    /// The smallest failure comes first.
    fn smallest_of_each_kind(&mut self, first: Failure<Case<G>>) -> Vec<Failure<Case<G>>> {
        let queries = self.small_queries(G::small_size(&first.trial.query).max(G::SAFE_SIZE));
        let failures = RefCell::new(vec![first]);
        let has_enough = |kind: &str| {
            let failures = failures.borrow();
            failures.iter().filter(|failure| failure.wrong.kind == kind).count()
                >= FAILURES_OF_A_KIND
        };
        let check = |case: &Case<G>| match (self.test.check)(case) {
            Err(wrong) if has_enough(&wrong.kind) => Ok(Evidence::default()),
            verdict => verdict,
        };
        let test = Test { name: self.test.name, check: &check };
        self.runner.end_trials_after(TIME_FOR_FAILURES);
        while let Err(failure) = self.runner.try_generated(&queries, &test) {
            failures.borrow_mut().push(failure);
        }

        let mut failures = failures.into_inner();
        failures.sort_by_cached_key(|failure| G::complexity(&failure.trial.query));
        let mut smallest: Vec<Failure<Case<G>>> = Vec::new();
        for failure in failures {
            if smallest.iter().all(|other| other.wrong.kind != failure.wrong.kind) {
                smallest.push(failure);
            }
        }
        smallest
    }

    /// A regression test that fails as the run did.
    fn advice(&self, case: &Case<G>, passes: &[Case<G>]) -> String {
        if self.repeats_alone(case, passes) {
            return case.regression_test();
        }
        format!(
            "This failure may not repeat alone, since the solver does not always answer a query in the \
             same way. If it keeps state between queries, test it with `prepared`, which finds the \
             sequence of queries that it gets wrong.\n\n{}",
            self.rerun("")
        )
    }

    /// Whether `case` fails and the `passes` pass again, when they are asked in turn.
    fn repeats_alone(&self, case: &Case<G>, passes: &[Case<G>]) -> bool {
        let passes_now = |case| self.runner.time_of_a_pass(case, self.test).is_some();
        let began = Instant::now();
        let mut others = passes.iter().take_while(|_| began.elapsed() < TIME_FOR_REPEATS);
        !passes_now(case) && others.all(|other| passes_now(other) && !passes_now(case))
    }

    fn explosion(&self, case: Case<G>, violation: &Violation) -> Failure<Case<G>> {
        let mut wrong = wrong(&**self.generator, &case, violation);
        let remark = format!("// The slow query is {}.\n", case.as_rust());
        wrong.report += &format!("\n\n{}", self.rerun(&remark));
        Failure::unshrunk(case, wrong)
    }

    /// A regression test that repeats the whole run, after a `remark`.
    fn rerun(&self, remark: &str) -> String {
        let (seed, count) = (self.runner.seed(), self.runner.count());
        let (receiver, method) = (self.generator.receiver_as_rust(), self.generator.method());
        let statements = format!(
            "{remark}let settings = settings.seed({seed}).trials({count});\n\
             {receiver}.assert_{method}(solver);"
        );
        report::regression_test(&**self.generator, &statements)
    }
}
