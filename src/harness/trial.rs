//! One game of a user's own, and which states a solver is asked about.

use rustc_hash::FxHashSet;

use super::checker::{Answers, Checker};
use super::comparison::{self, Compare, Evidence, SAMPLE_SIZE, sample};
use super::equations::{Equations, Result};
use super::game::Cost;
use super::messages::{blame, guarded};
use super::reference::{Reference, Search};
use super::{Game, Implementation};
use crate::Violation;

/// So many of the nearest states are all of a small game, and few enough for a solver that searches
/// anew for each question.
const NEAREST_STATES: usize = 300;

/// A test case: one game, and the questions to put about it. Every value is valid.
///
/// Its three properties are for fuzz targets and regression tests. Each makes a new solver, and a
/// pass is evidence about this case alone. Under the feature `arbitrary`, it is `Arbitrary` if its
/// game is, and then it has a walk but no targets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial<G: Game> {
    /// The game.
    pub game: G,
    /// States to ask about, reachable or not. The reference searches until it has settled them all, or
    /// the whole game, or [`MOST_STATES`](super::MOST_STATES).
    pub targets: Vec<G::State>,
    /// How many of the states nearest the start are compared too. So is a sample of those further out
    /// that the reference passes on its way to the targets.
    pub survey: usize,
    /// A walk to one more target. Each byte chooses among the moves that continue a cheapest route. It
    /// goes no deeper than the reference went.
    pub walk: Vec<u8>,
}

impl<G: Game> Trial<G> {
    /// A case that asks about the 300 states nearest the start. Add to its `targets` to ask more.
    pub fn new(game: G) -> Self {
        Trial { game, targets: Vec::new(), survey: NEAREST_STATES, walk: Vec::new() }
    }

    /// Runs the reference's search, to compare `I` with it.
    ///
    /// # Panics
    ///
    /// If a step of the game costs nothing, or a distance does not fit a `usize`.
    pub fn comparison<'a, I: Implementation<G> + 'a>(&self) -> Comparison<'a, G> {
        Comparison::new(self, |game| Box::new(I::new(game)), I::BREAKS_TIES)
    }

    /// [`Comparison::distances`] for this case.
    pub fn distances<I: Implementation<G>>(&self) -> Result<(), Violation> {
        self.comparison::<I>().distances().map(drop)
    }

    /// [`Comparison::move_validity`] for this case.
    pub fn move_validity<I: Implementation<G>>(&self) -> Result<(), Violation> {
        self.comparison::<I>().move_validity().map(drop)
    }

    /// [`Comparison::lexicographic_minimality`] for this case.
    pub fn lexicographic_minimality<I: Implementation<G>>(&self) -> Result<(), Violation> {
        self.comparison::<I>().lexicographic_minimality().map(drop)
    }
}

/// The reference's search for one [`Trial`], ready to be compared with a solver. Each property asks a
/// new one.
pub struct Comparison<'a, G: Game> {
    pub(super) trial: Trial<G>,
    /// How many states beyond the trial's `survey` are asked about.
    pub(super) sample_size: usize,
    pub(super) reference: Search<G>,
    pub(super) equations: Equations<G>,
    new_solver: NewSolver<'a, G>,
}

type NewSolver<'a, G> = fn(&G) -> Box<dyn Answers<G> + 'a>;

impl<'a, G: Game> Comparison<'a, G> {
    fn new(trial: &Trial<G>, new_solver: NewSolver<'a, G>, breaks_ties: bool) -> Self {
        let game = &trial.game;
        let mut unsettled: FxHashSet<&G::State> = trial.targets.iter().collect();
        let mut count = 0;
        let mut reference = Search::new(game, |state| {
            unsettled.remove(state);
            count += 1;
            unsettled.is_empty() && count >= trial.survey
        });
        if let Some(step) = &reference.free_step {
            panic!("the game is at fault: {step:?} costs nothing in {game:?}");
        }
        if breaks_ties {
            reference.break_ties();
        }
        Comparison {
            trial: trial.clone(),
            sample_size: SAMPLE_SIZE,
            reference,
            equations: Equations::new(game.clone(), breaks_ties, blame),
            new_solver,
        }
    }

    /// Every distance is the cost of a cheapest route, and there is none only if no route exists.
    pub fn distances(&mut self) -> Result<Evidence, Violation> {
        self.ask(comparison::distances)
    }

    /// Every route is made of the game's moves, and ends at its target.
    pub fn move_validity(&mut self) -> Result<Evidence, Violation> {
        self.ask(comparison::move_validity)
    }

    /// Every route costs what the distance says, and is the first of the cheapest. Any cheapest one
    /// will do if the solver does not [break ties](Implementation::BREAKS_TIES).
    pub fn lexicographic_minimality(&mut self) -> Result<Evidence, Violation> {
        self.ask(comparison::lexicographic_minimality)
    }

    /// Asks a new solver about the targets, the sample and the end of the walk.
    fn ask(&self, compare: Compare<G>) -> Result<Evidence> {
        let Comparison { trial, reference, .. } = self;
        let states = sample(&reference.states(), trial.survey, self.sample_size);
        let mut solver = self.new_solver()?;
        let mut solver = Checker::new(&self.equations, &mut *solver);
        // In a game that has no end, a search may never return from a question that is deeper.
        if !reference.is_whole() {
            let furthest = states.iter().filter_map(|state| reference.distance(state)).max();
            solver.depth_limit = Some(furthest.unwrap_or(0) as Cost);
        }
        let first: Vec<_> = trial.targets.iter().chain(states).cloned().collect();
        let mut evidence = compare(reference, &mut solver, &first)?;
        // A search that keeps its work may answer otherwise once it has gone past the targets.
        let mut last = Vec::from_iter(solver.walk(&trial.walk)?);
        last.extend(reference.known(&trial.targets));
        evidence += compare(reference, &mut solver, &last)?;
        Ok(evidence)
    }

    pub(super) fn new_solver(&self) -> Result<Box<dyn Answers<G> + 'a>> {
        let game = &self.trial.game;
        guarded(|| format!("{game:?}"), || (self.new_solver)(game))
    }
}

#[cfg(feature = "arbitrary")]
impl<'a, G: Game + arbitrary::Arbitrary<'a>> arbitrary::Arbitrary<'a> for Trial<G> {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let game = bytes.arbitrary()?;
        let walk = bytes.bytes((bytes.len() / 2).min(LONGEST_WALK))?.to_vec();
        Ok(Trial { walk, ..Trial::new(game) })
    }

    fn arbitrary_take_rest(mut bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let game = bytes.arbitrary()?;
        let walk = bytes.bytes(bytes.len().min(LONGEST_WALK))?.to_vec();
        Ok(Trial { walk, ..Trial::new(game) })
    }
}

#[cfg(feature = "arbitrary")]
const LONGEST_WALK: usize = 64;
