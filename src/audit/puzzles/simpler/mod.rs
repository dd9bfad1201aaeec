//! The simpler forms of a failing input: fewer queries first, and then lesser ones.
//!
//! Cheap guesses come first, so that a slow program gets a small case before the time ends. Then
//! every smaller case follows in order, which is what makes the result the smallest.

mod boards;
mod digits;

use super::Exchange;
use super::plan::planned::Planned;
use crate::harness::shrink::{Forms, fewer};
use crate::judge::Problem;
use crate::judge::input::Queries;

/// A failure that needs more queries than this is about their number, and not their values.
const FEW_QUERIES: usize = 4;

pub(super) fn forms(problem: &Problem, failure: &Exchange) -> Forms<Planned> {
    let queries = failure.input.queries.clone();
    let lesser = match &queries {
        Queries::Digits { start, targets } => digits::lesser(*start, targets.to_vec()),
        Queries::Boards(cases) => boards::lesser(problem, cases),
    };
    let selections = fewer(queries.len(), failure.query()).into_iter();
    let shorter = selections.map(move |kept| queries.only(|index| kept.contains(index)).into());
    Box::new(shorter.chain(lesser))
}

/// A lesser start comes in a batch with all its targets, which is no use to a reader until it has shrunk.
pub(super) fn reads_better(simpler: &Queries, than: &Queries) -> bool {
    let size = |queries: &Queries| match queries {
        Queries::Digits { start, targets } => {
            let count = targets.len();
            Some((count > FEW_QUERIES, start.length(), count, *start, targets.to_vec()))
        }
        Queries::Boards(_) => None,
    };
    size(simpler) <= size(than)
}
