//! The digit game as a game of the harness, and which of its clauses each broken equation is.

use super::{Implementation, Number, Table, reference};
use crate::harness::Game;
use crate::harness::checker::Answers;
use crate::harness::equations::{Broken, Equations, Result};
use crate::harness::messages::{guarded, panicked};
use crate::harness::reference::Reference;
use crate::text::{counted, joined, or_minus_one};
use crate::{Clause, Violation};

/// The game from one start. A step is the next number, so a route is a path without its start.
#[derive(Clone, Debug)]
pub(crate) struct DigitGame(pub(crate) Number);

impl Game for DigitGame {
    type State = Number;
    type Step = Number;

    fn start(&self) -> Number {
        self.0
    }

    fn moves(&self, &from: &Number) -> Vec<(Number, Number)> {
        reference::moves(from, self.0).into_iter().map(|(_, next)| (next, next)).collect()
    }

    /// A move is undone by a swap, by a deletion, or by putting any digit anywhere.
    fn origins(&self, &to: &Number) -> Vec<Number> {
        let mut origins: Vec<Number> = reference::moves(to, to).iter().map(|m| m.1).collect();
        if to.length() < self.0.length() {
            for unit in (0..=to.length() as u32).map(|places| 10_u32.pow(places)) {
                let (before, after) = (to.value() / unit, to.value() % unit);
                let with = |digit| Number::trusted((before * 10 + digit) * unit + after);
                origins.extend((1..=9).map(with));
            }
        }
        origins.sort_unstable();
        origins.dedup();
        origins
    }
}

impl Reference<DigitGame> for reference::Search {
    fn is_whole(&self) -> bool {
        self.is_whole()
    }

    fn distance(&self, &target: &Number) -> Option<usize> {
        self.distance(target)
    }

    fn route(&self, &target: &Number) -> Option<Vec<Number>> {
        Some(self.path(target)?.split_off(1))
    }
}

/// A solver of the game from one start.
pub(crate) struct Started<I> {
    solver: I,
    start: Number,
}

impl<I: Implementation> Started<I> {
    pub(crate) fn new(start: Number) -> Result<Self> {
        let asked = || format!("the start {start}");
        let solver = guarded(asked, || I::new(start))?.map_err(|refusal| {
            Violation::of(Clause::ENDS_NORMALLY, asked(), "a search", "a refusal", refusal)
        })?;
        Ok(Started { solver, start })
    }

    pub(crate) fn table(&mut self, length: usize) -> Result<Table> {
        guarded(|| format!("the table of {}", self.start), || self.solver.table(length))
    }
}

impl<I: Implementation> Answers<DigitGame> for Started<I> {
    fn distance(&mut self, &target: &Number) -> Option<usize> {
        self.solver.distance(target)
    }

    fn route(&mut self, &target: &Number) -> Option<Vec<Number>> {
        Some(route_of(self.start, &self.solver.path(target)?))
    }
}

/// Leads the route of a path that does not begin at the start. No move makes it.
const ELSEWHERE: Number = Number::trusted(0);

pub(crate) fn route_of(start: Number, path: &[Number]) -> Vec<Number> {
    path.strip_prefix(&[start]).map_or_else(|| [&[ELSEWHERE], path].concat(), <[Number]>::to_vec)
}

pub(crate) fn equations(start: Number) -> Equations<DigitGame> {
    Equations::new(DigitGame(start), true, blame)
}

fn blame(&DigitGame(start): &DigitGame, &target: &Number, broken: Broken<DigitGame>) -> Violation {
    let path = |route: &[Number]| match route {
        [ELSEWHERE, path @ ..] => path.to_vec(),
        _ => [&[start], route].concat(),
    };
    let shown = |route: &[Number]| joined(path(route), ", ");
    let asked = question(start, target);
    let illegal = |(clause, reason): (Clause, String), route| {
        Violation::of(clause, &asked, "a legal path", shown(route), reason)
    };
    match broken {
        Broken::Panic(panic) => panicked(asked, &panic),
        Broken::IllegalStep { route: route @ [ELSEWHERE, ..], .. } => {
            illegal((Clause::PATH, "the path does not begin at the start".into()), route)
        }
        Broken::IllegalStep { route, at } => illegal(illegal_step(&path(route), at + 1), route),
        Broken::WrongEnd { route, .. } => {
            illegal((Clause::PATH, "the path does not end at the target".into()), route)
        }
        Broken::Beaten { route, other } => {
            let (clause, reason) = match route {
                None => (Clause::REACHABLE, "a path reaches the target"),
                Some(own) if own.len() > other.len() => {
                    (Clause::SHORTEST_PATH, "another path is shorter")
                }
                Some(_) => (Clause::FIRST_PATH, "a path as short has a lesser number first"),
            };
            Violation::of(clause, asked, shown(other), or_minus_one(route.map(shown)), reason)
        }
        Broken::TooFar { distance, other } => wrong_distance(asked, Some(other.len()), distance),
        Broken::Differs { distance, right, .. } => {
            wrong_distance(asked, right.map(<[Number]>::len), distance)
        }
        Broken::Unattained { distance } if target.length() > start.length() => {
            wrong_distance(asked, None, Some(distance))
        }
        Broken::Unattained { distance } => {
            let expected = format!("more than {distance}, or -1");
            let reason = format!("no path has {}", counted(distance, "move"));
            Violation::of(Clause::ATTAINED, asked, expected, distance, reason)
        }
    }
}

/// The clause that the number at `index` of `path` breaks, and why no move gives it.
pub(super) fn illegal_step(path: &[Number], index: usize) -> (Clause, String) {
    let (from, to) = (path[index - 1], path[index]);
    if to.length() > path[0].length() {
        (Clause::LENGTH_CAP, format!("{to} is longer than the start"))
    } else {
        (Clause::PATH, format!("no move turns {from} into {to}"))
    }
}

/// The violation of claiming a distance that differs from `right`: the true one, or else the length
/// of some path that is shorter than the claim.
pub(crate) fn wrong_distance(
    asked: String,
    right: Option<usize>,
    claimed: Option<usize>,
) -> Violation {
    let moves = |count| counted(count, "move");
    let (clause, reason) = match (right, claimed) {
        (None, _) => (Clause::UNREACHABLE, "no path reaches the target".into()),
        (Some(right), None) => (Clause::REACHABLE, format!("a path has {}", moves(right))),
        (Some(right), Some(claimed)) if claimed < right => {
            (Clause::ATTAINED, format!("no path has {}", moves(claimed)))
        }
        (Some(right), _) => (Clause::SHORTEST_PATH, format!("a path has {}", moves(right))),
    };
    Violation::of(clause, asked, or_minus_one(right), or_minus_one(claimed), reason)
}

pub(crate) fn question(start: Number, target: Number) -> String {
    format!("{start} to {target}")
}
