//! Plain functions as solvers, and the one-line audits of them.

use std::time::Duration;

use super::Audit;
use crate::audit::{Failure, Report, Solver};
use crate::judge::input::Queries;
use crate::judge::output::Answer;
use crate::judge::{Edition, Input};
use crate::oracle::written;

/// A function that gives the answers to the inputs that it can take, and what to say of any other.
struct Plain<F>(F, &'static str);

impl<F: Fn(&Input) -> Option<Vec<Answer>> + Sync> Solver for Plain<F> {
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
        let answers = self.0(input).ok_or_else(|| Failure::Aborted(self.1.to_string()))?;
        Ok(written(input.edition(), answers))
    }
}

/// A solver from a function that takes the target's cells, clockwise, and gives the word.
pub fn board_fn(word: impl Fn([u8; 8]) -> String + Sync) -> impl Solver {
    let answers = move |input: &Input| {
        let [case] = input.queries.boards() else { return None };
        let is_plain = case.start == input.problem().start() && case.cap.is_none();
        is_plain.then(|| vec![Answer::word(Some(word(case.target.cells())))])
    };
    Plain(answers, "board_fn needs an edition that asks for one board")
}

/// A solver from a function that takes a start and its targets, and gives a distance for each, or
/// `None` for -1.
pub fn digits_fn(distances: impl Fn(u32, &[u64]) -> Vec<Option<u32>> + Sync) -> impl Solver {
    let answers = move |input: &Input| {
        let Queries::Digits { start, targets } = &input.queries else { return None };
        let targets = Vec::from_iter(targets.iter().map(|target| target.value()));
        let answer = |distance: Option<u32>| Answer::distance(distance.map(|d| d as usize));
        Some(distances(start.value(), &targets).into_iter().map(answer).collect())
    };
    Plain(answers, "digits_fn needs the edition p1132")
}

/// Audits a solver of the board, as [`board_fn`] takes it: on the exported tests, and then on all 40,320
/// boards or for ten seconds.
///
/// # Panics
///
/// As [`Audit::assert`] does.
///
/// ```should_panic
/// fewest::audit::assert_board(|_| "BCABCCB".to_owned());
/// ```
#[track_caller]
pub fn assert_board(word: impl Fn([u8; 8]) -> String + Sync) {
    Audit::new(Edition::named("board").expect("an edition")).assert(&board_fn(word));
}

/// Audits a solver of the digit game, as [`digits_fn`] takes it, on numbers of up to five digits: on
/// the exported tests, and then for 1,000 runs or ten seconds.
///
/// # Panics
///
/// As [`Audit::assert`] does.
#[track_caller]
pub fn assert_digits(distances: impl Fn(u32, &[u64]) -> Vec<Option<u32>> + Sync) {
    Audit::new(Edition::named("digits").expect("an edition"))
        .runs(1000)
        .assert(&digits_fn(distances));
}

impl Audit {
    /// An audit for a test. The variable `FEWEST_SECONDS` takes the place of the budget.
    /// A pass prints how much was tried.
    ///
    /// # Panics
    ///
    /// With the report, if the solver fails.
    #[track_caller]
    pub fn assert(mut self, solver: &dyn Solver) -> Report {
        const LONGER: &str = "FEWEST_SECONDS";
        if let Ok(given) = std::env::var(LONGER) {
            let budget = given.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
            let refuse = || panic!("{LONGER} must be a number of seconds, and is {given}");
            self = self.budget(budget.unwrap_or_else(refuse));
        }
        let report = self.run(solver).unwrap_or_else(|why| panic!("{why}"));
        assert!(report.counterexample.is_none(), "{report}");
        let tried = report.right_on("the solver".into());
        match report.covered == report.domain {
            true => eprintln!("{tried}"),
            false => eprintln!("{tried}; {LONGER} gives a slow solver longer"),
        }
        report
    }
}
