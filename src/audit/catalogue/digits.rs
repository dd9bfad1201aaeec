//! Mistakes in solvers of the digit game.

use std::collections::HashSet;

use super::digits_model::Change;
use super::{Fault, Model, Name, last_line_twice};
use crate::Clause;
use crate::audit::Part;
use crate::digits::{JUDGE_LENGTH, Number, Target, fast};
use crate::judge::input::is_long;
use crate::judge::output::Answer;

pub(super) type Spoil = fn(&[Target], &mut Vec<Option<usize>>);

fn fault(name: Name, clause: Clause, model: Model) -> Fault {
    Fault { name, edition: "p1132", clause, model }
}

/// Makes faults that have one rule of the search wrong.
fn wrong(part: Option<Part>) -> impl Fn(Name, Clause, Change) -> Fault {
    move |name, clause, change| fault(name, clause, Model::Rule(part, change))
}

/// A right search, whose distances are spoilt as the queries are answered.
fn spoilt(name: Name, clause: Clause, spoil: Spoil) -> Fault {
    fault(name, clause, Model::Spoilt(spoil))
}

pub(super) fn spoilt_distances(start: Number, targets: &[Target], spoil: Spoil) -> Vec<Answer> {
    let mut search = fast::Search::new(start).expect("a search of the judge's size");
    let mut distances = targets.iter().map(|target| search.distance(target.number()?)).collect();
    spoil(targets, &mut distances);
    distances.into_iter().map(Answer::distance).collect()
}

pub(super) fn faults() -> impl Iterator<Item = Fault> {
    [insertions(), missing_moves(), limits(), queries()].into_iter().flatten()
}

fn insertions() -> Vec<Fault> {
    let insert = wrong(Some(Part::Insert));
    vec![
        insert("left-not-strict", Clause::UNREACHABLE, |r| {
            r.fits = |left, new, right| left <= new && new < right
        }),
        insert("right-not-strict", Clause::UNREACHABLE, |r| {
            r.fits = |left, new, right| left < new && new <= right
        }),
        insert("neither-strict", Clause::UNREACHABLE, |r| {
            r.fits = |left, new, right| left <= new && new <= right
        }),
        insert("falling-neighbours", Clause::ATTAINED, |r| {
            r.fits = |left, new, right| left.min(right) < new && new < left.max(right)
        }),
        insert("insert-in-front", Clause::UNREACHABLE, |r| r.gaps = |digits, at| at < digits.len()),
        insert("only-next-digit", Clause::SHORTEST_PATH, |r| {
            r.fits = |left, new, right| left + 1 == new && new < right
        }),
        insert("first-gap-only", Clause::SHORTEST_PATH, |r| {
            r.gaps = |digits, at| at == 1 && at < digits.len()
        }),
        insert("no-insertions", Clause::REACHABLE, |r| r.gaps = |_, _| false),
        insert("cap-one-more", Clause::UNREACHABLE, |r| r.cap = |n, _| n + 1),
        insert("cap-one-less", Clause::REACHABLE, |r| r.cap = |n, _| n - 1),
        insert("cap-five", Clause::UNREACHABLE, |r| r.cap = |_, _| JUDGE_LENGTH),
        insert("cap-of-target", Clause::UNREACHABLE, |r| r.cap = |_, n| n),
    ]
}

fn missing_moves() -> Vec<Fault> {
    let [swap, delete, search] = [Part::Swap, Part::Delete, Part::Search].map(Some).map(wrong);
    vec![
        swap("neighbour-swaps", Clause::SHORTEST_PATH, |r| {
            r.swaps = |_, left, right| left + 1 == right
        }),
        swap("last-never-swapped", Clause::REACHABLE, |r| {
            r.swaps = |digits, _, right| right + 1 < digits.len()
        }),
        delete("first-never-deleted", Clause::SHORTEST_PATH, |r| r.deletes = |_, at| at > 0),
        delete("two-digits-stay", Clause::REACHABLE, |r| r.deletes = |digits, _| digits.len() > 2),
        search("target-to-start", Clause::REACHABLE, |r| {
            r.gaps = |_, _| true;
            r.fits = |_, _, _| true;
            r.deletes =
                |d, at| at > 0 && d.get(at + 1).is_some_and(|&b| d[at - 1] < d[at] && d[at] < b);
        }),
    ]
}

fn limits() -> Vec<Fault> {
    let limit = wrong(None);
    vec![
        limit("depth-10", Clause::REACHABLE, |r| r.max_depth = 10),
        limit("queue-5000", Clause::REACHABLE, |r| r.queue_size = 5000),
        limit("number-hash-collision", Clause::UNREACHABLE, |r| r.hash_size = Some(9973)),
        spoilt("batch-5000", Clause::NONE_MISSING, |_, all| all.truncate(5000)),
        spoilt("table-100000", Clause::UNREACHABLE, |targets, all| {
            all.iter_mut().zip(targets).filter(|(_, t)| is_long(**t)).for_each(|d| *d.0 = Some(0))
        }),
        spoilt("targets-32-bit", Clause::REACHABLE, |targets, all| {
            let fitting = targets.iter().take_while(|t| i32::try_from(t.value()).is_ok());
            all[fitting.count()..].fill(None);
        }),
    ]
}

fn queries() -> Vec<Fault> {
    let twice = Model::Text(last_line_twice);
    vec![
        spoilt("zero-means-unseen", Clause::REACHABLE, |_, all| {
            all.iter_mut().for_each(|d| *d = d.filter(|&d| d > 0))
        }),
        spoilt("unreachable-is-zero", Clause::UNREACHABLE, |_, all| {
            all.iter_mut().for_each(|d| *d = d.or(Some(0)))
        }),
        spoilt("counts-numbers", Clause::SHORTEST_PATH, |_, all| {
            all.iter_mut().flatten().for_each(|d| *d += 1)
        }),
        spoilt("answer-not-reset", Clause::UNREACHABLE, |_, all| {
            (1..all.len()).for_each(|query| all[query] = all[query].or(all[query - 1]))
        }),
        spoilt("marks-not-cleared", Clause::REACHABLE, |targets, all| {
            let mut asked = HashSet::new();
            all.iter_mut()
                .zip(targets)
                .filter(|(_, t)| !asked.insert(**t))
                .for_each(|d| *d.0 = None)
        }),
        fault("one-query-too-many", Clause::NOTHING_EXTRA, twice),
    ]
}
