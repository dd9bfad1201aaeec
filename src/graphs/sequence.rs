//! Several queries to one prepared solver, on graphs and grids alike. `End` is a node or a cell.

use std::cell::RefCell;

use crate::harness::messages::{guarded, listed};
use crate::harness::shrink::{nearer, parts};
use crate::harness::source::Source;
use crate::{Clause, Violation};

/// The shape of many queries between any two places, for a cache that fills up.
pub(super) const MANY_QUERIES: &str = "many-queries";

/// The shape of [`rare_long_queries`].
pub(super) const RARE_LONG_QUERIES: &str = "rare-long-queries";

/// How many earlier queries there are on a member of a family, where each is expensive.
pub(super) const EARLIER_ON_A_FAMILY: usize = 2;

pub(super) const MOST_EARLIER_ON_A_SMALL_QUERY: usize = 7;

/// The starts and goals of `count` queries before `last`. Many share an end with another query, since a
/// solver's memory is most often keyed by too little.
pub(super) fn related_queries<End: Copy>(
    last: (End, End),
    count: usize,
    places: &[End],
    source: &mut Source,
) -> Vec<(End, End)> {
    let mut queries = vec![last];
    for _ in 0..count {
        let (start, goal) = source.pick(&queries);
        let (one, other) = (source.pick(places), source.pick(places));
        queries.push(source.weighted(&[
            (4, (one, other)),
            (2, (start, other)),
            (2, (one, goal)),
            (1, (goal, start)),
            (1, (goal, other)),
            (1, (start, goal)),
        ]));
    }
    queries.split_off(1)
}

/// The queries before a last `long` one. The long ones are 2^k - 1 and then 2^k queries apart, which are
/// the periods of a narrow counter that marks the nodes of the current search.
pub(super) fn rare_long_queries<Ends: Copy>(long: Ends, short: Ends, size: usize) -> Vec<Ends> {
    let period = 1 << size.max(2).ilog2();
    [vec![long], vec![short; period - 2], vec![long], vec![short; period - 1]].concat()
}

/// A change that leaves fewer queries.
pub(super) enum Cut {
    /// This earlier query becomes the last.
    EndAt(usize),
    Remove(std::ops::Range<usize>),
}

impl Cut {
    pub(super) fn all(earlier: usize) -> impl Iterator<Item = Cut> {
        const MOST_PLACES: usize = 8;
        let places = if earlier > MOST_PLACES.pow(3) { 1 } else { MOST_PLACES };
        let ends = nearer(earlier as i64, 0).into_iter().map(|at| Cut::EndAt(at as usize));
        ends.chain(parts(earlier, places).into_iter().map(Cut::Remove))
    }

    /// Cuts the `earlier` queries, and gives the new last one if there is one.
    pub(super) fn apply<Ends>(self, earlier: &mut Vec<Ends>) -> Option<Ends> {
        match self {
            Cut::EndAt(at) => earlier.drain(at..).next(),
            Cut::Remove(part) => {
                earlier.drain(part);
                None
            }
        }
    }
}

/// The line that lists the earlier queries below a query, if there are any.
pub(super) fn line_of_earlier(earlier: &[impl std::fmt::Debug]) -> String {
    match earlier {
        [] => String::new(),
        _ => format!("\nafter the queries (start, goal): {}", listed(earlier)),
    }
}

/// Checks a prepared solver's answer to one query.
pub(super) type Check<'a, Solver, Query> =
    &'a dyn Fn(&RefCell<Solver>, &Query) -> Result<(), Violation>;

/// Prepares one solver on the first of the `queries`, and checks its answer to each. `ends` lists their
/// starts and goals.
pub(super) fn check<Query: ToString, Ends: std::fmt::Debug, Solver>(
    queries: impl Iterator<Item = Query>,
    ends: &[Ends],
    prepare: &dyn Fn(&Query) -> Solver,
    check: Check<Solver, Query>,
) -> Result<(), Violation> {
    let new_solver = |query: &Query| guarded(|| query.to_string(), || RefCell::new(prepare(query)));
    let mut queries = queries.peekable();
    let solver = new_solver(queries.peek().expect("there is a query"))?;
    for (asked, query) in queries.enumerate() {
        let Err(mut violation) = check(&solver, &query) else { continue };
        if asked > 0 {
            violation.input += &line_of_earlier(&ends[..asked]);
            if new_solver(&query).and_then(|solver| check(&solver, &query)).is_ok() {
                violation.clause = Clause::EARLIER_QUERIES;
                violation.reason += "; a newly prepared solver answers rightly";
            }
        }
        return Err(violation);
    }
    Ok(())
}
