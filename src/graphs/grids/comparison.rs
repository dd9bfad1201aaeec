//! A solver's path on one grid, compared with the reference's.

use super::flaws::{Flaw, flaw_of_steps};
use super::picture::Picture;
use super::query::{Cell, is_diagonal};
use super::{GridQuery, Grids, reference};
use crate::Violation;
use crate::graphs::report;
use crate::harness::messages::{first_difference, guarded, listed_around};

impl Grids {
    /// Puts one query to a solver. A path is every cell on it as `(x, y)`, with both ends, and any
    /// cheapest one passes (S2, S4, S9). The solver's panic is a violation too.
    ///
    /// # Panics
    ///
    /// If the settings or the query cannot be used.
    #[track_caller]
    pub fn check_path(
        &self,
        query: &GridQuery,
        solver: impl Fn(&GridQuery) -> Option<Vec<(usize, usize)>>,
    ) -> Result<(), Violation> {
        self.check(query, &|query| {
            let actual = guarded(|| query.to_string(), || solver(query))?;
            self.judge_path(query, actual.as_deref())
        })
    }

    /// What every `check_` method does around its own comparison.
    #[track_caller]
    pub(super) fn check(
        &self,
        query: &GridQuery,
        compare: &dyn Fn(&GridQuery) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        self.validate_query(query);
        match compare(query) {
            Err(violation) if query.is_fuzzed => {
                Err(report::shrunk(self, query, violation, compare))
            }
            verdict => verdict,
        }
    }

    fn judge_path(&self, query: &GridQuery, actual: Option<&[Cell]>) -> Result<(), Violation> {
        let expected = reference::cheapest_path(query);
        let expected = expected.as_deref();
        let Some(flaw) = self.flaw_of_path(query, expected, actual) else { return Ok(()) };
        let parting = expected.zip(actual).map_or(0, |(one, other)| first_difference(one, other));
        let at = flaw.position().unwrap_or(parting);
        let reason = match flaw {
            Flaw::PathTooExpensive => self.within.reason(),
            _ => flaw.to_string(),
        };
        let focus = actual.and_then(|path| path.get(at.saturating_sub(1))).copied();
        let picture = Picture {
            query,
            expected: expected.unwrap_or_default(),
            actual: actual.unwrap_or_default(),
            focus: focus.unwrap_or(query.start),
        };
        let (expected, actual) = (priced(query, expected, at), priced(query, actual, at));
        Err(Violation::of(flaw.clause(), picture, expected, actual, reason))
    }
}

/// The part of `path` around index `at`, with its cost if it has one.
fn priced(query: &GridQuery, path: Option<&[Cell]>, at: usize) -> String {
    let Some(path) = path else { return "no path".to_owned() };
    let cells = listed_around(path, at);
    if flaw_of_steps(query, path).is_some() {
        return cells;
    }
    let (mut straight, mut diagonal) = (0, 0);
    for pair in path.windows(2) {
        let sum = if is_diagonal(pair[0], pair[1]) { &mut diagonal } else { &mut straight };
        *sum += query.cost(pair[1]).map_or(0, u64::from);
    }
    if diagonal == 0 {
        return format!("{cells} at a cost of {straight}");
    }
    let total = straight as f64 + diagonal as f64 * query.steps.factor;
    format!("{cells} at a cost of {total:.3} ({straight} straight, {diagonal} diagonal)")
}
