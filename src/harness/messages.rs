//! A wrong answer as a violation, for a game that has no clauses of its own.

use std::fmt::Debug;

use super::Game;
use super::equations::{Broken, Result};
use super::game::cost;
use crate::text::{counted, joined, printable};
use crate::{Clause, Violation, panics};

pub(super) fn blame<G: Game>(game: &G, target: &G::State, broken: Broken<G>) -> Violation {
    let input = format!("{target:?} in {game:?}");
    let priced = |route: &[G::Step], at| {
        format!("{} at a cost of {}", listed_around(route, at), cost::<G>(route))
    };
    let against = |other: &[G::Step]| match other {
        [] => Clause::EMPTY_ROUTE,
        _ => Clause::BEST_ROUTE,
    };
    let distance_of = |distance: Option<usize>| match distance {
        Some(distance) => format!("a distance of {distance}"),
        None => "no distance".to_owned(),
    };
    let illegal = |route: &[G::Step], at, reason| {
        Violation::of(
            Clause::ROUTE,
            &input,
            "a route to the target",
            listed_around(route, at),
            reason,
        )
    };
    match broken {
        Broken::Panic(panic) => panicked(input, &panic),
        Broken::IllegalStep { route, at } => {
            let reason = format!("after {}, there is no move {:?}", counted(at, "step"), route[at]);
            illegal(route, at, reason)
        }
        Broken::WrongEnd { route, end } => {
            illegal(route, route.len(), format!("the route ends at {end:?}"))
        }
        Broken::Beaten { route: None, other } => {
            let reason = "a route reaches the target";
            Violation::of(against(other), input, priced(other, 0), "no route", reason)
        }
        Broken::Beaten { route: Some(own), other } => {
            let at = first_difference(own, other);
            let reason = if cost::<G>(own) > cost::<G>(other) {
                format!("another route is cheaper; the two part at step {}", at + 1)
            } else {
                let (late, early) = (&own[at], &other[at]);
                format!(
                    "a route as cheap comes earlier, since at step {} {early:?} is before {late:?}; \
                     if any will do, unset BREAKS_TIES",
                    at + 1
                )
            };
            Violation::of(against(other), input, priced(other, at), priced(own, at), reason)
        }
        Broken::TooFar { distance, other } => {
            let expected = format!("a distance of {} or less", cost::<G>(other));
            let reason = format!("the target is reached by {}", priced(other, 0));
            Violation::of(against(other), input, expected, distance_of(distance), reason)
        }
        Broken::Differs { distance, own, right } => {
            let at = own.zip(right).map_or(0, |(own, right)| first_difference(own, right));
            let mut observed = distance_of(distance);
            if let Some(own) = own {
                observed += &format!(", with the route {}", priced(own, at));
            }
            let Some(right) = right else {
                let reason = "the target is unreachable";
                return Violation::of(Clause::ROUTE, input, "no distance", observed, reason);
            };
            let is_too_near =
                distance.is_some_and(|distance| (distance as u128) < cost::<G>(right));
            let clause = if is_too_near { Clause::ROUTE } else { against(right) };
            let expected = format!("a distance of {}", cost::<G>(right));
            let reason = format!("the cheapest route is {}", priced(right, at));
            Violation::of(clause, input, expected, observed, reason)
        }
        Broken::Unattained { distance } => {
            let (expected, observed) = ("the cost of its route", distance_of(Some(distance)));
            let reason = "it gives no route that is so cheap";
            Violation::of(Clause::ROUTE, input, expected, observed, reason)
        }
    }
}

pub(crate) fn first_difference<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// A list, whole if it is short, and otherwise its first items.
pub(crate) fn listed<T: Debug>(items: &[T]) -> String {
    listed_around(items, 0)
}

/// A list, whole if it is short, and otherwise the items around index `at`.
pub(crate) fn listed_around<T: Debug>(items: &[T], at: usize) -> String {
    const SHOWN: usize = 24;
    let from = at.saturating_sub(SHOWN / 2).min(items.len().saturating_sub(SHOWN));
    let to = items.len().min(from + SHOWN);
    let mut parts: Vec<String> = items[from..to].iter().map(|item| format!("{item:?}")).collect();
    if from > 0 {
        parts.insert(0, format!("... {from} more"));
    }
    if to < items.len() {
        parts.push(format!("{} more ...", items.len() - to));
    }
    format!("[{}]", joined(parts, ", "))
}

/// A panic, which an overflow is too, breaks P3.
pub(crate) fn panicked(question: String, panic: &str) -> Violation {
    let reason = format!("it {}", printable(panic));
    Violation::of(Clause::ENDS_NORMALLY, question, "an answer", "a panic", reason)
}

/// Makes one call of an implementation, about `question`.
pub(crate) fn guarded<T>(question: impl FnOnce() -> String, call: impl FnOnce() -> T) -> Result<T> {
    panics::caught(call).map_err(|panic| panicked(question(), &panic))
}
