//! How good somebody's own tests are.

use std::cmp::Reverse;

use super::{TestCase, test_set_for};
use crate::audit::Fault;
use crate::judge::{Input, Problem};

/// What a set of tests does to the catalogue of faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The faults that fail at least one test.
    pub caught: Vec<&'static Fault>,
    /// The faults that pass them all, though the exported set catches them.
    pub missed: Vec<&'static Fault>,
    /// A few tests that together catch what was missed.
    pub additions: Vec<TestCase>,
}

/// Runs every catalogued fault on `inputs`, which must keep to the judge's bounds.
///
/// ```
/// let problem = fewest::judge::Edition::named("board")?.into();
/// let rating = fewest::audit::rate(&problem, &[problem.sample()]);
/// assert!(rating.missed.iter().any(|fault| fault.name() == "order-acb"));
/// # Ok::<(), fewest::ParseError>(())
/// ```
pub fn rate(problem: &Problem, inputs: &[Input]) -> Rating {
    let faults = Fault::of_puzzle(problem.edition().puzzle());
    let (caught, mut missed): (Vec<_>, Vec<_>) =
        faults.partition(|fault| inputs.iter().any(|input| fault.fails(input)));
    let with_its_catch = |test: TestCase| {
        let catch: Vec<&Fault> = missed.iter().copied().filter(|f| f.fails(&test.input)).collect();
        (test, catch)
    };
    let mut offers: Vec<_> = test_set_for(problem).into_iter().map(with_its_catch).collect();
    missed.retain(|fault| offers.iter().any(|(_, catch)| catch.contains(fault)));

    // Each time, the test that catches the most of what is left, and of those the smallest.
    let mut additions = Vec::new();
    while let Some((test, catch)) = (offers.iter().filter(|(_, catch)| !catch.is_empty()))
        .min_by_key(|(test, catch)| (Reverse(catch.len()), test.input.query_count()))
        .cloned()
    {
        offers.iter_mut().for_each(|(_, other)| other.retain(|fault| !catch.contains(fault)));
        additions.push(test);
    }
    Rating { caught, missed, additions }
}
