//! The comparison at every reachable state.

use super::checker::Checker;
use super::comparison::{SAMPLE_SIZE, lexicographic_minimality, sample};
use super::reference::{MOST_STATES, Reference};
use super::{Game, Implementation, Trial};
use crate::Violation;
use crate::text::grouped;

/// So many of the nearest states are asked about in the other order, with a sample of the rest.
const ASKED_BACKWARDS: usize = 1000;

/// Why a solver was not shown to be right on one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofError {
    /// The implementation is wrong.
    Disagreement(Violation),
    /// The reference would have to search more than [`MOST_STATES`], so the solver was not asked.
    TooManyStates,
}

impl From<Violation> for ProofError {
    fn from(violation: Violation) -> ProofError {
        ProofError::Disagreement(violation)
    }
}

impl std::fmt::Display for ProofError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ProofError::Disagreement(violation) => write!(f, "the implementation {violation}"),
            ProofError::TooManyStates => write!(
                f,
                "the reference would have to search more than {} states, so nothing was checked",
                grouped(MOST_STATES as u64)
            ),
        }
    }
}

impl std::error::Error for ProofError {}

/// Compares the route and the distance of every reachable state with the reference's, and counts
/// those states.
///
/// One solver is asked nearest first, and another, about a sample, furthest first. Nothing is asked
/// about unreachable states, unless you name them with [`prove_with`]. A game that is too
/// large is refused before a solver is made.
pub fn prove<G: Game, I: Implementation<G>>(game: &G) -> Result<usize, ProofError> {
    prove_with::<G, I>(game, [])
}

/// [`prove`], which also asks about each of `targets`, reachable or not.
pub fn prove_with<G: Game, I: Implementation<G>>(
    game: &G,
    targets: impl IntoIterator<Item = G::State>,
) -> Result<usize, ProofError> {
    let comparison = Trial { survey: usize::MAX, ..Trial::new(game.clone()) }.comparison::<I>();
    let reference = &comparison.reference;
    if !reference.is_whole() {
        return Err(ProofError::TooManyStates);
    }
    let reachable = Vec::from_iter(reference.states().into_iter().cloned());
    let count = reachable.len();
    let mut backwards = sample(&reachable, ASKED_BACKWARDS, SAMPLE_SIZE);
    backwards.reverse();
    let forwards = reachable.into_iter().chain(targets).collect();
    for states in [forwards, backwards] {
        let mut solver = comparison.new_solver()?;
        let mut solver = Checker::new(&comparison.equations, &mut *solver);
        lexicographic_minimality(reference, &mut solver, &states)?;
    }
    Ok(count)
}
