//! The three properties: a solver's answers, compared with the reference's.
//!
//! Both puzzles and every other game come here. Only a target that lies beyond the reference's search
//! is left to the equations, which are weaker evidence.

use super::Game;
use super::checker::Checker;
use super::equations::Result;
use super::reference::Reference;

/// One of [`distances`], [`move_validity`] and [`lexicographic_minimality`].
pub(crate) type Compare<G> =
    fn(&dyn Reference<G>, &mut Checker<G>, &[<G as Game>::State]) -> Result<Evidence>;

/// Every distance is the cost of a cheapest route, and there is none only if no route exists.
pub(crate) fn distances<G: Game>(
    reference: &dyn Reference<G>,
    solver: &mut Checker<G>,
    targets: &[G::State],
) -> Result<Evidence> {
    for target in targets {
        let actual = solver.distance(target)?;
        if !reference.knows(target) {
            solver.distance_meets_the_equations(target, actual)?;
        } else if actual != reference.distance(target) {
            solver.refuse_distance(target, actual, reference.route(target))?;
        }
    }
    Ok(Evidence::of(reference, targets))
}

/// Every route is made of the reference's moves, and ends at its target.
pub(crate) fn move_validity<G: Game>(
    reference: &dyn Reference<G>,
    solver: &mut Checker<G>,
    targets: &[G::State],
) -> Result<Evidence> {
    for target in targets {
        let Some(actual) = solver.route(target)? else { continue };
        if Some(&actual) != reference.route(target).as_ref() {
            solver.equations.replays(target, &actual)?;
        }
    }
    Ok(Evidence::of(reference, targets))
}

/// Every route is the first of the cheapest, and costs what the distance says.
pub(crate) fn lexicographic_minimality<G: Game>(
    reference: &dyn Reference<G>,
    solver: &mut Checker<G>,
    targets: &[G::State],
) -> Result<Evidence> {
    for target in targets {
        let actual = solver.route(target)?;
        if !reference.knows(target) {
            solver.route_meets_the_equations(target, actual)?;
            continue;
        }
        let expected = reference.route(target);
        if actual != expected {
            solver.refuse_unless_tied(target, actual, expected.as_deref())?;
        }
        let distance = solver.distance(target)?;
        if distance != reference.distance(target) {
            solver.refuse_distance(target, distance, expected)?;
        }
    }
    Ok(Evidence::of(reference, targets))
}

/// How many answers a property checked, by the kind of evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Answers that were compared with the reference's.
    pub compared: u64,
    /// Those of them whose target is reachable, and is not the start.
    pub with_moves: u64,
    /// Answers beyond the reference's search, which only met the equations.
    pub equations_only: u64,
}

impl Evidence {
    /// One answer that was compared with the reference's.
    pub(crate) fn of_one(has_moves: bool) -> Evidence {
        Evidence { compared: 1, with_moves: has_moves.into(), equations_only: 0 }
    }

    fn of<G: Game>(reference: &dyn Reference<G>, targets: &[G::State]) -> Evidence {
        let mut evidence = Evidence::default();
        for target in targets {
            match reference.distance(target) {
                None if !reference.is_whole() => evidence.equations_only += 1,
                distance => evidence += Evidence::of_one(distance > Some(0)),
            }
        }
        evidence
    }
}

impl std::ops::AddAssign for Evidence {
    fn add_assign(&mut self, more: Evidence) {
        self.compared += more.compared;
        self.with_moves += more.with_moves;
        self.equations_only += more.equations_only;
    }
}

/// The size of a [`sample`], unless there is a reason for another.
pub(crate) const SAMPLE_SIZE: usize = 96;

/// The `nearest` so many of `states`, and `size` of the rest: an even spread, and the furthest few.
pub(crate) fn sample<State: Clone>(states: &[State], nearest: usize, size: usize) -> Vec<State> {
    let furthest = size / 3;
    let (near, rest) = states.split_at(nearest.min(states.len()));
    let (middle, far) = rest.split_at(rest.len().saturating_sub(furthest));
    let spread = middle.iter().step_by(middle.len().div_ceil(size - furthest).max(1));
    near.iter().chain(spread).chain(far).cloned().collect()
}
