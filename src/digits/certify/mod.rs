//! Judges claimed distances and paths without searching.
//!
//! [`path`] proves only that one path is legal. [`distances`] and [`paths`] prove a whole table
//! right. All trust the reference's moves, and nothing of the fast solver.

pub(crate) mod lanes;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Number, reference};
use crate::clause::Breach;
use crate::text::{counted, joined, or_minus_one};
use crate::work::share;
use crate::{Clause, Progress, Violation};

/// Stands for "no path" where a distance is a byte.
pub(crate) const UNREACHED: u8 = u8::MAX;

/// A claimed distance as a byte. True ones are far smaller, so cutting it short hides no error.
#[inline]
pub(crate) fn as_byte(distance: Option<usize>) -> u8 {
    distance.map_or(UNREACHED, |distance| distance.min(200) as u8)
}

/// Checks that `path` leads from `start` to `target` by legal moves (D5, D6).
pub fn path(start: Number, target: Number, path: &[Number]) -> Result<(), Violation> {
    let breach = if path.first() != Some(&start) {
        (Clause::PATH, "the path does not begin at the start".to_owned())
    } else if let Err(index) = reference::replay(path) {
        let (from, to) = (path[index - 1], path[index]);
        if to.length() > start.length() {
            (Clause::LENGTH_CAP, format!("{to} is longer than the start"))
        } else {
            (Clause::PATH, format!("no move turns {from} into {to}"))
        }
    } else if path.last() != Some(&target) {
        (Clause::PATH, "the path does not end at the target".to_owned())
    } else {
        return Ok(());
    };
    Err(Violation::new(breach, question(start, target), "a legal path", joined(path, ", ")))
}

/// Checks `claim` on every number that is no longer than `start` (D7 to D10).
///
/// The start must have 0, and every other number one more than the least of the numbers that lead
/// to it, or `None` if none of those is reached. Only the true distances do that. The violation
/// returned is the nearest to the start, which is sure to be wrong itself and not misled by a
/// neighbour. A distance that nothing supports breaks D9, even if the number is out of reach:
/// telling D7 from D9 would take a search.
///
/// ```
/// use fewest::digits::{Number, certify};
/// let start: Number = "12".parse()?;
/// let too_eager = |target| Some(usize::from(target != start));
/// assert_eq!(certify::distances(start, too_eager).unwrap_err().input, "12 to 3");
/// # Ok::<(), fewest::ParseError>(())
/// ```
pub fn distances(
    start: Number,
    claim: impl FnMut(Number) -> Option<usize>,
) -> Result<(), Violation> {
    let table: Vec<u8> = Number::up_to(start.length()).map(claim).map(as_byte).collect();
    table_of_bytes(start, &table, 1, &Progress::default())
}

/// [`distances`] for a table in rising order of its numbers.
pub(crate) fn table_of_bytes(
    start: Number,
    claimed: &[u8],
    threads: usize,
    progress: &Progress,
) -> Result<(), Violation> {
    const TASK: usize = 10_000;
    let implied: Vec<AtomicU8> = claimed.iter().map(|_| AtomicU8::new(UNREACHED)).collect();
    implied[start.index()].store(0, Relaxed);
    share(threads, (0..).step_by(TASK).zip(claimed.chunks(TASK)), |(first, distances)| {
        progress.report(first, claimed.len());
        for (index, &distance) in (first..).zip(distances).filter(|&(_, &d)| d != UNREACHED) {
            for (_, next) in reference::moves(Number::nth(index), start) {
                implied[next.index()].fetch_min(distance + 1, Relaxed);
            }
        }
    });
    let entries = claimed.iter().copied().zip(implied.into_iter().map(AtomicU8::into_inner));
    let wrong = entries.enumerate().filter(|(_, (claimed, implied))| claimed != implied);
    let Some((index, (claimed, implied))) = wrong.min_by_key(|&(_, (c, i))| c.min(i)) else {
        return Ok(());
    };
    let observed = (claimed != UNREACHED).then_some(usize::from(claimed));
    let (breach, expected) = if claimed < implied {
        let moves = counted(claimed.into(), "move");
        ((Clause::ATTAINED, format!("no path has {moves}")), format!("more than {claimed}, or -1"))
    } else {
        let clause = if observed.is_some() { Clause::SHORTEST_PATH } else { Clause::REACHABLE };
        ((clause, format!("a path has {}", counted(implied.into(), "move"))), implied.to_string())
    };
    let input = question(start, Number::nth(index));
    Err(Violation::new(breach, input, expected, or_minus_one(observed)))
}

/// Checks that `claim` gives the canonical path to every number no longer than `start` (D11).
///
/// Every path must be legal, their lengths must pass [`distances`], and no number's path may come
/// after a neighbour's path followed by that number.
pub fn paths(
    start: Number,
    mut claim: impl FnMut(Number) -> Option<Vec<Number>>,
) -> Result<(), Violation> {
    let mut in_order: Vec<(Vec<Number>, Number)> =
        Number::up_to(start.length()).filter_map(|target| Some((claim(target)?, target))).collect();
    in_order.sort_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
    let mut claimed: HashMap<Number, &[Number]> = HashMap::new();
    for (own, target) in &in_order {
        // Most paths add one move to a path that has passed, and need no replay from the start.
        let extends_a_legal_path = matches!(own[..], [.., last, end] if end == *target
            && claimed.get(&last).is_some_and(|before| own.split_last() == Some((&end, before)))
            && reference::moves(last, start).iter().any(|&(_, next)| next == end));
        if !extends_a_legal_path {
            path(start, *target, own)?;
        }
        claimed.insert(*target, own);
    }
    distances(start, |target| Some(claimed.get(&target)?.len() - 1))?;
    for (before, number) in &in_order {
        for (_, next) in reference::moves(*number, start) {
            let (own, rival) = (claimed[&next], [before.as_slice(), &[next]].concat());
            if own.len() == rival.len() && own > &rival[..] {
                let breach: Breach =
                    (Clause::FIRST_PATH, "a path as short has a lesser number first".to_owned());
                let (expected, observed) = (joined(rival, ", "), joined(own, ", "));
                return Err(Violation::new(breach, question(start, next), expected, observed));
            }
        }
    }
    Ok(())
}

/// A query in words.
pub(crate) fn question(start: Number, target: impl std::fmt::Display) -> String {
    format!("{start} to {target}")
}
