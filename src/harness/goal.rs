//! A solver that takes a game and gives one answer: the cheapest way from the start to any goal.

use super::messages::{guarded, listed, listed_around};
use super::reference::{Reference, Search};
use super::{Evidence, Game, ProofError};
use crate::{Clause, Violation};

/// Checks the cost that `solver` gives for one game, as `assert_distance` does for hundreds. It is for
/// regression tests and fuzz targets.
///
/// If the reference settles [`MOST_STATES`](super::MOST_STATES) without meeting a goal, the solver is
/// not asked, and the error is [`ProofError::TooManyStates`].
pub fn check_distance<G: Game>(
    game: &G,
    is_goal: impl Fn(&G, &G::State) -> bool,
    solver: impl Fn(&G) -> Option<usize>,
) -> Result<(), ProofError> {
    compare_distance(game, &is_goal, &solver).map(drop)
}

/// Checks the path that `solver` gives for one game, as `assert_path` does for hundreds. See
/// [`check_distance`].
pub fn check_path<G: Game>(
    game: &G,
    is_goal: impl Fn(&G, &G::State) -> bool,
    solver: impl Fn(&G) -> Option<Vec<G::State>>,
) -> Result<(), ProofError> {
    compare_path(game, &is_goal, &solver).map(drop)
}

type IsGoal<'a, G> = &'a dyn Fn(&G, &<G as Game>::State) -> bool;

/// A path lists its states, with both its ends.
type Path<G> = Vec<<G as Game>::State>;

pub(super) fn compare_distance<G: Game>(
    game: &G,
    is_goal: IsGoal<G>,
    solver: &dyn Fn(&G) -> Option<usize>,
) -> Result<Evidence, ProofError> {
    let expected = cheapest(game, is_goal)?;
    let actual = guarded(|| format!("{game:?}"), || solver(game))?;
    let observed = || actual.map_or("no distance".into(), |cost| format!("a distance of {cost}"));
    same_cost(game, expected, actual.map(|cost| cost as u128), observed)
}

pub(super) fn compare_path<G: Game>(
    game: &G,
    is_goal: IsGoal<G>,
    solver: &dyn Fn(&G) -> Option<Path<G>>,
) -> Result<Evidence, ProofError> {
    let expected = cheapest(game, is_goal)?;
    let Some(path) = guarded(|| format!("{game:?}"), || solver(game))? else {
        return same_cost(game, expected, None, || "no path".into());
    };
    let cost = cost_of(game, is_goal, &path).map_err(|(at, reason)| {
        let observed = listed_around(&path, at);
        Violation::of(Clause::ROUTE, format!("{game:?}"), "a path to a goal", observed, reason)
    })?;
    same_cost(game, expected, Some(cost), || format!("{} at a cost of {cost}", listed(&path)))
}

/// The reference's answer: a cheapest path to a goal with its cost, if a goal is reachable.
fn cheapest<G: Game>(game: &G, is_goal: IsGoal<G>) -> Result<Option<(Path<G>, u128)>, ProofError> {
    let mut goal = None;
    let search = Search::new(game, |state| {
        goal = is_goal(game, state).then(|| state.clone());
        goal.is_some()
    });
    match goal {
        Some(goal) => Ok(search.path(&goal).zip(search.distance(&goal).map(|cost| cost as u128))),
        None if search.is_whole() => Ok(None),
        None => Err(ProofError::TooManyStates),
    }
}

/// Compares the solver's cost with the reference's. `observed` words the solver's answer.
fn same_cost<G: Game>(
    game: &G,
    expected: Option<(Path<G>, u128)>,
    actual: Option<u128>,
    observed: impl Fn() -> String,
) -> Result<Evidence, ProofError> {
    let refusal = |clause, expected: &str, reason: &str| {
        Err(Violation::of(clause, format!("{game:?}"), expected, observed(), reason).into())
    };
    let Some((path, cost)) = expected else {
        return match actual {
            None => Ok(Evidence::of_one(false)),
            Some(_) => refusal(Clause::ROUTE, "no answer", "no goal is reachable"),
        };
    };
    let has_moves = path.len() > 1;
    let clause = match actual {
        Some(actual) if actual == cost => return Ok(Evidence::of_one(has_moves)),
        Some(actual) if actual < cost => Clause::ROUTE,
        _ if has_moves => Clause::BEST_ROUTE,
        _ => Clause::EMPTY_ROUTE,
    };
    refusal(clause, &format!("a cost of {cost}"), &format!("a cheapest path is {}", listed(&path)))
}

/// The cost of a legal path to a goal, or else the index at which it goes wrong, and why.
fn cost_of<G: Game>(
    game: &G,
    is_goal: IsGoal<G>,
    path: &[G::State],
) -> Result<u128, (usize, String)> {
    let start = game.start();
    if path.first() != Some(&start) {
        return Err((0, format!("the path does not begin with the start, {start:?}")));
    }
    let mut total = 0;
    for at in 1..path.len() {
        let (from, to) = (&path[at - 1], &path[at]);
        let moves = game.moves(from).into_iter().filter(|(_, next)| next == to);
        let Some(cost) = moves.map(|(step, _)| G::cost(&step)).min() else {
            return Err((at, format!("no move leads from {from:?} to {to:?}")));
        };
        total += cost as u128;
    }
    let end = &path[path.len() - 1];
    if !is_goal(game, end) {
        return Err((path.len(), format!("the path ends at {end:?}, which is no goal")));
    }
    Ok(total)
}
