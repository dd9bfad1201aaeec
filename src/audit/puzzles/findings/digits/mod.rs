//! Experiments on a solver of the digit game: a whole table a run, from the shortest starts first.

pub(super) mod model;
mod observations;
mod table;

use super::prediction::{causes, confirmed};
use super::{lab::Lab, overall::also_costly};
use crate::audit::Finding;
use crate::audit::Part;
use crate::audit::catalogue::cause::{Cause, DigitsMistake as Mistake};
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::plan::planned::has_long_target;
use crate::digits::{JUDGE_LENGTH, Number, Target};
use crate::judge::input::{JUDGE_QUERIES, Queries};
use crate::messages::say;
use model::DigitsModel;

/// Starts of rising length. Between them they have equal, rising and falling neighbours, gaps of
/// every width, equal digits apart, and every digit.
const FIRST_STARTS: [u32; 15] =
    [7, 21, 25, 62, 143, 313, 358, 717, 951, 1443, 2648, 3351, 7159, 13524, 46287];
const FRESH_STARTS: [u32; 17] = [
    12, 94, 19, 273, 119, 836, 5862, 1379, 4416, 2772, 9119, 25363, 33351, 55573, 18181, 27483,
    91199,
];

pub(super) fn explore(lab: &mut Lab, first: &Exchange) {
    let mut starts = FIRST_STARTS.map(Number::trusted).to_vec();
    starts.extend(start_of(&first.input.queries).filter(|_| first.rejection.is_some()));
    starts.sort_by_cached_key(|start| start.length());
    lab.ask(starts.into_iter().map(table_from), 1);
}

fn start_of(queries: &Queries) -> Option<Number> {
    if let Queries::Digits { start, .. } = queries { Some(*start) } else { None }
}

/// A start with every target that a solver might think it reaches, rising: those whose digits stray
/// at most one from its range, and where there is room those that are a digit too long.
fn table_from(start: Number) -> Queries {
    let digits = || start.digits_from_last();
    let range = digits().min().unwrap_or(1) - 1..=digits().max().unwrap_or(9) + 1;
    let is_near = |target: &Number| {
        start.length() < 4 && target.length() <= start.length()
            || target.digits_from_last().all(|digit| range.contains(&digit))
    };
    let longest = if start.length() < 4 { start.length() + 1 } else { start.length() };
    let targets = Number::up_to(longest.min(JUDGE_LENGTH)).filter(is_near).take(JUDGE_QUERIES);
    Queries::digits(start, targets.map(Target::from))
}

/// Fresh starts, each with its table, and with the `reported` targets if a table has none like them.
pub(super) fn pool(reported: &Exchange) -> impl Iterator<Item = Queries> + Clone {
    let asked = &reported.input.queries;
    FRESH_STARTS.into_iter().map(Number::trusted).flat_map(move |start| {
        let alike = match asked {
            Queries::Digits { targets, .. } if targets.len() > 1 || has_long_target(asked) => {
                Some(Queries::digits(start, targets.iter()))
            }
            _ => None,
        };
        alike.into_iter().chain([table_from(start)])
    })
}

/// There are many pairs of wrong rules, so they wait until no single one will do.
fn theories(lab: &mut Lab, reported: &Exchange) -> Vec<Vec<Mistake>> {
    let mut with =
        |rules| confirmed::<DigitsModel>(lab, |lab| model::theories(lab, rules), pool(reported));
    Some(with(1)).filter(|theories| !theories.is_empty()).unwrap_or_else(|| with(2))
}

pub(super) fn findings(lab: &mut Lab, reported: &Exchange) -> Vec<Finding> {
    let theories = theories(lab, reported);
    let mut findings = causes(&theories, Cause::Digits, Mistake::told);
    if findings.is_empty() {
        lab.experiment(reported, explore);
        findings = observations::of_the_answers(lab, reported);
    }
    findings.extend(observations::of_the_start(lab, theories.first().map_or(&[], |theory| theory)));
    let late = lab.replies.iter().find(|reply| reply.verdict.is_about_cost());
    findings
        .extend(late.filter(|_| !reported.verdict.is_about_cost()).map(|late| also_costly(late)));
    findings
}

/// That the `reported` input, which has been shrunk, still holds a target that 32 bits do not.
pub(super) fn overflow(reported: &Exchange) -> Option<Finding> {
    let Queries::Digits { targets, .. } = &reported.input.queries else { return None };
    let overflows = targets.iter().any(|target| i32::try_from(target.value()).is_err());
    overflows.then(|| Finding::new(Part::Input, say!("target-overflows")))
}
