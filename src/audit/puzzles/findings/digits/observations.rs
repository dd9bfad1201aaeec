//! What can be said of a digit solver's replies when no model predicts them.

use std::collections::BTreeSet;

use super::model::described;
use super::start_of;
use super::table::{Habits, Table, Unused, may_be_pruned};
use crate::audit::Finding;
use crate::audit::TestInput;
use crate::audit::catalogue::cause::DigitsMistake as Mistake;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::findings::lab::Lab;
use crate::audit::puzzles::findings::overall::{never_right, only_failure, with_first_output};
use crate::audit::puzzles::plan::digits::{every_layer, listed};
use crate::audit::{Part, Verdict};
use crate::digits::{Number, fast};
use crate::judge::input::Queries;
use crate::judge::output::Answer;
use crate::messages::{Message, say};
use crate::text::or_minus_one;

/// A search that reaches so many numbers may have run out of room.
const WIDE: usize = 300;

/// What a table shows, and its entry that shows it: a start, a target and what was said.
type Sighting = (Finding, Number, Number, Answer);

fn sighting(table: &Table, target: Number, part: Part, what: Message) -> Sighting {
    let entry = &table.entries[&target];
    let question = say!("start-to-target", start = table.start, target);
    let (does, right) = (described(entry.said), or_minus_one(entry.right));
    let what = say!("for-instance", what, question, does, right);
    (Finding::new(part, what), table.start, target, entry.said.clone())
}

/// The finding, unless the query is answered otherwise alone, and so the batch is to blame.
fn borne_out(lab: &mut Lab, (finding, start, target, said): Sighting) -> Option<Finding> {
    let reply = lab.ask_one(Queries::digits(start, [target.into()]))?;
    (!reply.passed() && reply.said == [said]).then_some(finding)
}

fn reach(start: Number) -> usize {
    fast::Search::new(start).map_or(usize::MAX, |mut search| search.finish())
}

pub(super) fn of_the_answers(lab: &mut Lab, reported: &Exchange) -> Vec<Finding> {
    let Some(start) = start_of(&reported.input.queries) else { return Vec::new() };
    let failed = lab.tried(|v| v == reported.verdict || v != Verdict::Pass && !v.is_about_cost());
    let failed = BTreeSet::from_iter(failed.filter_map(|case| start_of(&case)));
    let narrowest = failed.iter().copied().map(reach).min().unwrap_or(0);
    if failed.len() == 1 && narrowest < WIDE && lab.is_mostly_right() {
        let only_start = Finding::new(Part::Unknown, say!("only-start", start));
        return vec![only_failure(lab, reported).unwrap_or(only_start)];
    }

    let (tables, mark) = (Table::all(lab), Habits::of(lab).mark);
    let wrong = Vec::from_iter(tables.iter().filter(|table| table.nearest_error().is_some()));
    let mut sightings = if narrowest < WIDE { wrong_moves(&wrong, &tables) } else { Vec::new() };
    let search = wrong.first().and_then(|table| wrong_search(table, &tables));
    if sightings.is_empty() {
        sightings.extend(search);
    } else if may_be_pruned(&tables) {
        sightings = Vec::from_iter(search);
        sightings.iter_mut().for_each(|(finding, ..)| finding.part = Part::Unknown);
    }
    sightings.extend(tables.first().filter(|_| mark != Answer::MinusOne).and_then(|table| {
        let (&target, _) =
            table.entries.iter().find(|(_, e)| e.right.is_none() && *e.said == mark)?;
        Some(sighting(table, target, Part::Output, say!("not-minus-one")))
    }));
    let mut findings = Vec::from_iter(sightings.into_iter().filter_map(|one| borne_out(lab, one)));
    if reported.run.ending.is_some() {
        findings.extend(stopped(lab, reported));
    }
    if narrowest >= WIDE && !reported.verdict.is_about_cost() && reported.input.query_count() == 1 {
        let unit = 10_usize.pow(narrowest.ilog10());
        let count = narrowest / unit * unit;
        findings.push(Finding::new(Part::Search, say!("right-while-narrow", count)));
    }
    findings
}

/// What it gives for a start that it can leave, if that is not what the `theory` would have.
pub(super) fn of_the_start(lab: &mut Lab, theory: &[Mistake]) -> Option<Finding> {
    let is_out_of_step =
        |one: &Mistake| one.told().part == Part::Input || *one == Mistake::LastUnanswered;
    let off = |one: &Mistake| if let Mistake::CountOff(by) = *one { by } else { 0 };
    let (tables, due) = (Table::all(lab), theory.iter().map(off).sum::<i64>());
    let is_off = |table: &&Table| {
        table.entries[&table.start].said.parts().0 != due && table.reached().any(|(_, d)| d == 1)
    };
    let table =
        tables.iter().filter(is_off).nth(1).filter(|_| !theory.iter().any(is_out_of_step))?;
    let (start, said) = (table.start, table.entries[&table.start].said.clone());
    let question = say!("start-to-target", start, target = start);
    let what = say!("target-is-start-gives", question, does = described(&said));
    let part = if said == Answer::Distance(2) { Part::Search } else { Part::Output };
    borne_out(lab, (Finding::new(part, what), start, start, said))
}

/// The kinds of move that the `wrong` ones of `all` tables lack, or else one that they make up.
fn wrong_moves(wrong: &[&Table], all: &[Table]) -> Vec<Sighting> {
    let gaps = Vec::from_iter(wrong.iter().map(|&table| (table, table.gaps())));
    let nearest = |kind| {
        let unused = gaps
            .iter()
            .flat_map(|(table, (unused, _))| unused.iter().map(move |edge| (*table, *edge)));
        unused.filter(|(_, edge)| edge.kind == kind).min_by_key(|(_, edge)| edge.distance)
    };
    let mut lacking =
        Vec::from_iter([Part::Swap, Part::Delete, Part::Insert].into_iter().filter_map(nearest));
    let lacks_every_kind = lacking.len() == 3;
    // Right at the start no search can have gone wrong yet. An insertion needs a deletion before it.
    lacking.retain(|(_, edge)| edge.distance <= if edge.kind == Part::Insert { 2 } else { 0 });
    lacking.sort_by_cached_key(|(table, _)| table.start.length());

    // A search that errs does so on every kind of move alike, and from every start. A helper that
    // several moves share, such as a table of powers of ten, may be wrong only for some.
    let has_first_moves =
        |table: &Table| table.entries.values().all(|e| e.right != Some(1) || e.claimed == Some(1));
    let is_alike = lacking.iter().all(|(_, edge)| edge.kind == Part::Insert)
        || lacking.len() > 1
            && !all.iter().any(|table| table.start.length() > 2 && has_first_moves(table));
    let reaches_nothing = all.iter().all(|table| table.reached().all(|(_, moves)| moves != 1));
    // No move, right or wrong, puts a second number at distance 0.
    let confuses = all.iter().any(|table| table.reached().filter(|claim| claim.1 == 0).count() > 1);
    if lacks_every_kind && is_alike || reaches_nothing || confuses || wrong.len() < 2 {
        return Vec::new();
    }
    let told = |(table, Unused { kind, from, to, .. }): (&Table, Unused)| {
        let turns = match kind {
            Part::Swap => say!("swap-turns", from, to),
            Part::Delete => say!("deletion-turns", from, to),
            _ => say!("insertion-turns", from, to),
        };
        let is_near = from != table.start;
        let given = is_near.then(|| {
            say!("it-gives", number = from.value(), moves = table.entries[&from].said.parts().0)
        });
        let what = Message::joined(given.into_iter().chain([turns]), say!("semicolon"));
        sighting(table, to, kind, what)
    };
    let made_up = gaps.iter().filter_map(|(table, (_, claims))| Some((*table, *claims.first()?)));
    let nearest = made_up.min_by_key(|&(table, (_, moves))| (moves, table.start));
    let extra = nearest.filter(|_| lacking.is_empty()).and_then(extra_move);
    lacking.into_iter().map(told).chain(extra).collect()
}

/// The made-up move behind the nearest claim that no legal move supports.
fn extra_move((table, (to, moves)): (&Table, (Number, usize))) -> Option<Sighting> {
    let digits = to.to_string();
    let without = |at: usize| [&digits[..at], &digits[at + 1..]].concat().parse().ok();
    let is_before = |&from: &Number| moves > 0 && table.of(from) == Some(Some(moves - 1));
    if let Some(from) = (0..digits.len()).filter_map(without).find(is_before) {
        let what = say!("as-if-inserted", from, to);
        return Some(sighting(table, to, Part::Insert, what));
    }
    // Otherwise only a first move can be told apart, and only if it makes up no digit.
    let is_related = digits.chars().all(|digit| table.start.to_string().contains(digit));
    let part = if to.length() < table.start.length() { Part::Delete } else { Part::Swap };
    (moves == 1 && is_related).then(|| sighting(table, to, part, say!("no-such-move")))
}

/// How `table` is wrong, given that no move is to blame.
fn wrong_search(table: &Table, all: &[Table]) -> Option<Sighting> {
    let (&target, entry) = table.nearest_error()?;
    let how = match (entry.right, entry.claimed) {
        (_, None) => say!("not-reached"),
        (Some(right), Some(claimed)) if claimed > right => say!("not-shortest"),
        _ => say!("false-way"),
    };
    let knows_its_start = all.iter().any(|table| table.reached().any(|(_, moves)| moves == 1))
        || all.iter().all(|table| table.entries[&table.start].said.parts().0 == 0);
    Some(sighting(table, target, if knows_its_start { Part::Search } else { Part::Unknown }, how))
}

/// Where a solver crashes or exceeds a limit.
fn stopped(lab: &mut Lab, reported: &Exchange) -> Option<Finding> {
    let alike = lab.replies.iter().filter(|reply| reply.verdict == reported.verdict);
    let start = alike
        .filter_map(|reply| start_of(&reply.input.queries))
        .min_by_key(|start| start.length())?;
    let is_cost = reported.verdict.is_a_limit();
    if !is_cost && start.length() == 1 && lab.ask_one(every_layer(351))?.passed() {
        let question = reported.input.question();
        return Some(Finding::new(Part::Output, say!("only-when-unreachable", question)));
    }
    // A target that is unreachable needs the whole search. If that is in time, the batch is to blame.
    let single =
        Exchange::clone(lab.ask_one(listed(start.value(), &[if is_cost { 99_999 } else { 1 }]))?);
    let answered = lab.replies.iter().filter(|reply| reply.passed() && reply.said.len() > 9);
    let answered =
        Vec::from_iter(answered.filter_map(|reply| start_of(&reply.input.queries)).take(4));
    if single.passed() && is_cost {
        return Some(Finding::new(Part::Cost, say!("cost-grows-with-queries", start)));
    } else if answered.is_empty() {
        return never_right(lab, reported);
    }
    let (starts, verdict) = (Message::joined(answered.clone(), say!("comma")), reported.verdict);
    let seen = say!("stops-from", starts, verdict, start, numbers = reach(start));
    // From 21 no insertion is possible even without the cap.
    let (part, advice) = match (start.length(), answered.contains(&Number::trusted(21))) {
        _ if !is_cost => return Some(Finding::new(Part::Unknown, seen)),
        (..=2, true) => (Part::Insert, say!("look-for-digit-runaway")),
        (..=2, false) => (Part::Search, say!("look-for-digit-runaway")),
        _ => (Part::Cost, say!("look-for-slow-search")),
    };
    Some(Finding::new(part, with_first_output(seen, &single).and_then(advice)))
}
