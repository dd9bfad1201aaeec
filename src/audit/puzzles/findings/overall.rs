//! What can be observed of a solver of either puzzle.

use super::lab::Lab;
use super::reply::quoted;
use crate::audit::TestInput;
use crate::audit::catalogue::finding::Finding;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::seen::Seen;
use crate::audit::{Ending, Part, Verdict};
use crate::messages::{Message, say};

/// That every run of the whole audit printed the same, if it did. A program that uses other files
/// does that, and its output then shows nothing of its search.
pub(super) fn same_output(lab: &Lab, reported: &Exchange) -> Option<Finding> {
    const LEAST_RUNS: usize = 5;
    let (seen, output) = (&lab.session.records, &reported.run.output);
    let what = match output.trim_ascii() {
        _ if seen.iter().any(|run| run.output.as_ref() != Some(output)) => return None,
        [] => say!("always-silent"),
        _ if seen.len() < LEAST_RUNS => return None,
        text => say!("always-prints", output = quoted(text)),
    };
    Some(Finding::new(Part::Unknown, what))
}

/// That the `reported` query is the only one that went wrong in the whole audit, if it is.
pub(super) fn only_failure(lab: &Lab, reported: &Exchange) -> Option<Finding> {
    let is_alike = |v: Verdict| v == reported.verdict || v != Verdict::Pass && !v.is_about_cost();
    let is_only =
        lab.is_mostly_right() && lab.tried(is_alike).all(|case| case == reported.input.queries);
    is_only.then(|| {
        Finding::new(Part::Unknown, say!("only-failure", question = reported.input.question()))
    })
}

/// That no run of the whole audit passed, if none did.
pub(super) fn never_right(lab: &Lab, reported: &Exchange) -> Option<Finding> {
    let seen = &lab.session.records;
    let mut what =
        with_first_output(say!("never-right", question = reported.input.question()), reported);
    if reported.verdict.is_about_cost() {
        what = what.and_then(say!("look-for-at-once"));
    }
    let is_never = seen.len() > 1 && seen.iter().all(|run| run.verdict != Verdict::Pass);
    is_never.then(|| Finding::new(Part::Unknown, what))
}

/// What a safe language said as it stopped, or else what the solver's memory checker says.
pub(super) fn memory_error(lab: &Lab, reported: &Exchange) -> Option<Finding> {
    const PAST_AN_ARRAY: [&str; 4] =
        ["IndexError", "IndexOutOfBounds", "index out of bounds", "index out of range"];
    let is_past = |line: &&str| PAST_AN_ARRAY.iter().any(|mark| line.contains(mark));
    let is_silent = |run: &Seen| {
        run.output.as_ref().is_none_or(|text| text.is_empty()) && run.verdict != Verdict::Pass
    };
    let what = match (reported.run.stderr.lines().find(is_past), &reported.run.ending) {
        (_, Some((Ending::Undefined, how))) => how.clone(),
        _ if reported.verdict.is_about_cost() => return None,
        // A program that waits for a file of its own works on unset values, and that is not its mistake.
        (_, None) if lab.session.records.iter().all(is_silent) => return None,
        // Nothing is past an array when a search has only run dry.
        (Some(line), Some(_)) if line.contains("empty") => return None,
        (Some(line), Some(_)) => {
            say!("past-an-array", line = String::from_iter(line.trim().chars().take(300)))
        }
        _ => say!("checker-says", line = lab.session.runner.memory_error(&reported.input)?),
    };
    Some(Finding::new(Part::MemoryError, what))
}

/// `what`, and what a run that did not end normally had printed by then.
pub(super) fn with_first_output(what: Message, stopped: &Exchange) -> Message {
    let printed = stopped.run.output.trim_ascii();
    if printed.is_empty() || stopped.run.ending.is_none() {
        return what;
    }
    what.and_then(say!(
        "printed-first",
        question = stopped.input.question(),
        output = quoted(printed)
    ))
}

/// That a solver whose report is about something else is too slow or too large as well.
pub(super) fn also_costly(late: &Exchange) -> Finding {
    let what = say!("also-costly", verdict = late.verdict, question = late.input.question());
    Finding::new(Part::Cost, what)
}

/// That the number which a solver prints is off `by` so much.
pub(super) fn count_off(by: i64) -> Message {
    let (is_low, by) = (by < 0, by.unsigned_abs());
    if is_low { say!("count-too-low", by) } else { say!("count-too-high", by) }
}
