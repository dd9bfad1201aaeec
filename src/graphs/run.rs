//! A whole run, for graphs and grids alike: small trials, the rest, and then the largest.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use crate::Violation;
use crate::harness::Evidence;
use crate::harness::runner::{Check, Failure, Runner};
use crate::harness::shrink::Shrink;
use crate::harness::source::Source;
use crate::harness::strategy::Drawn;

/// One trial in so many comes first and is tiny. A hang cannot be shrunk, so it should show on those.
const TINY_PART: u32 = 20;

/// Shrinking can get stuck above the smallest case, so it is tried from so many failures.
const FAILURES: usize = 24;

/// No further failure is looked for after this.
const TIME_FOR_FAILURES: Duration = Duration::from_secs(5);

/// The settings `seed` and `trials`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Effort {
    pub(super) seed: Option<u64>,
    pub(super) trials: Option<u32>,
}

/// Which trial is wanted of a generator.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    Tiny,
    Any,
    Largest,
}

/// A query with its settings. Its `Debug` is what the watchdog prints.
pub(super) trait Trial: Shrink + 'static {
    /// A lesser size is a smaller case.
    type Size: Ord;

    fn size(&self) -> Self::Size;

    /// Whether a move leads from the start to anywhere else.
    fn has_moves(&self) -> bool;

    /// The settings, as a Rust expression.
    fn settings(&self) -> String;

    /// What follows `assert_` and `check_` in the methods' names.
    fn assertion(&self) -> &'static str;

    /// The query, as a Rust expression that uses `settings`, unless that would be long.
    fn query(&self) -> Option<String>;
}

/// Panics with the smallest trial that `check` refuses, and a regression test.
#[track_caller]
pub(super) fn run<T: Trial>(
    effort: Effort,
    default_count: u32,
    draw: impl Fn(Scale, &mut Source) -> T + 'static,
    check: &dyn Fn(&T) -> Result<(), Violation>,
) {
    let mut runner = Runner::with(effort.seed, effort.trials, default_count);
    let rerun = format!(".seed({}).trials({})", runner.seed(), runner.count());
    let check = &mut |trial: &T| match check(trial) {
        Ok(()) => Ok(Evidence::of_one(trial.has_moves())),
        Err(violation) => {
            Err(format!("the solver {violation}\n\n{}", regression_test(trial, &rerun)))
        }
    };

    let draw = Rc::new(draw);
    let draw_largest = Rc::clone(&draw);
    let largest = Drawn::by(move |source| draw_largest(Scale::Largest, source));
    let tiny_left = Cell::new(runner.count() / TINY_PART);
    let trials = Drawn::by(move |source| {
        let left = tiny_left.replace(tiny_left.get().saturating_sub(1));
        draw(if left > 0 { Scale::Tiny } else { Scale::Any }, source)
    });

    let outcome = match runner.try_drawn(&trials, check) {
        Ok(()) => {
            let largest = runner.draw(&largest);
            runner.try_extreme(largest, check)
        }
        Err(first) => Err(smallest(first, &mut runner, &trials, check)),
    };
    runner.end(outcome);
}

/// Goes on drawing after the `first` failure, and keeps the one that shrinks furthest.
fn smallest<T: Trial>(
    first: Failure<T>,
    runner: &mut Runner,
    trials: &Drawn<T>,
    check: Check<T>,
) -> Failure<T> {
    let mut smallest = first;
    runner.end_trials_after(TIME_FOR_FAILURES);
    for _ in 1..FAILURES {
        let Err(other) = runner.try_drawn(trials, check) else { break };
        if other.trial.size() < smallest.trial.size() {
            smallest = other;
        }
    }
    smallest
}

fn regression_test(trial: &impl Trial, rerun: &str) -> String {
    let (settings, assertion) = (trial.settings(), trial.assertion());
    let body = match trial.query() {
        Some(query) => format!(
            "let query = {query};\n    \
             settings.check_{assertion}(&query, solver).unwrap_or_else(|why| panic!(\"{{why}}\"));"
        ),
        None => format!(
            "// The query is too long to write down, so it is drawn again.\n    \
             settings{rerun}.assert_{assertion}(solver);"
        ),
    };
    format!(
        "As a regression test, in which `solver` is your closure:\n\n\
         #[test]\nfn regression() {{\n    let settings = fewest::graphs::{settings};\n    {body}\n}}"
    )
}

/// A list for a regression test, unless it is too long to print.
pub(super) fn rust_slice(items: &[impl fmt::Debug]) -> Option<String> {
    const LONGEST: usize = 120;
    (items.len() <= LONGEST).then(|| format!("&{items:?}"))
}
