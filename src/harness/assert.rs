//! The assertions, each of which tests a solver on hundreds of generated games.

use proptest::strategy::Strategy;
use proptest::test_runner::Config;

use super::comparison::SAMPLE_SIZE;
use super::equations::Result;
use super::reference::Reference;
use super::runner::{Runner, Test, Wrong};
use super::{Comparison, Evidence, Game, Implementation, ProofError, Trial, goal};

pub(crate) const CASES: u32 = 600;

/// Beyond a search of so many states, the sample gets thinner. A solver may search anew for each
/// question, and the run's time is better spent on more games.
const FULLY_SAMPLED_STATES: usize = 5000;

const LEAST_SAMPLE_SIZE: usize = 3;

/// Tests a solver that gives the cost of the cheapest way from a game's start to any goal, or `None` if
/// no goal is reachable. A step may cost 0.
///
/// The run is that of [`assert_all`]. A game counts towards a pass only if the reference meets a goal or
/// the end of the game within [`MOST_STATES`](super::MOST_STATES).
///
/// # Panics
///
/// With the shrunk game, if the solver is wrong or panics. Also if too few games were checked, or if
/// hardly any of them needed a move to reach a goal.
#[track_caller]
pub fn assert_distance<G: Game>(
    games: impl Strategy<Value = G>,
    is_goal: impl Fn(&G, &G::State) -> bool,
    solver: impl Fn(&G) -> Option<usize>,
) {
    run_to_a_goal(games, "check_distance", &|game| goal::compare_distance(game, &is_goal, &solver));
}

/// [`assert_distance`] for a solver that gives a path: its states, from the start to any goal. Any
/// cheapest path passes.
#[track_caller]
pub fn assert_path<G: Game>(
    games: impl Strategy<Value = G>,
    is_goal: impl Fn(&G, &G::State) -> bool,
    solver: impl Fn(&G) -> Option<Vec<G::State>>,
) {
    run_to_a_goal(games, "check_path", &|game| goal::compare_path(game, &is_goal, &solver));
}

/// `for_one_game` names the function that repeats a failure.
#[track_caller]
fn run_to_a_goal<G: Game>(
    games: impl Strategy<Value = G>,
    for_one_game: &str,
    compare: &dyn Fn(&G) -> Result<Evidence, ProofError>,
) {
    let check = |game: &G| match compare(game) {
        Ok(evidence) => Ok(evidence),
        Err(ProofError::TooManyStates) => Ok(Evidence::default()),
        Err(ProofError::Disagreement(violation)) => Err(Wrong::of_any_kind(format!(
            "the solver {violation}\nshrunk to {game:?}\n\
             For a regression test, pass that game to fewest::harness::{for_one_game}."
        ))),
    };
    let test = Test { name: &|game| format!("{game:?}"), check: &check };
    Runner::new(None, CASES).run(Vec::new(), games, &test);
}

/// Compares `I` with the reference on 600 of `games`, each with a target that may be unreachable.
///
/// A game counts towards a pass only if the reference settles its target, or the whole game, within
/// [`MOST_STATES`](super::MOST_STATES). A pass prints how much was compared, which
/// `cargo test -- --show-output` shows.
///
/// The games are the same every time, unless `PROPTEST_RNG_SEED` changes them. `PROPTEST_CASES` sets
/// another count. Without it, the run ends after `FEWEST_SECONDS`, or else after a minute; a run that is
/// then on course to check 100 games within four minutes goes on until it has.
///
/// If one game takes a minute, or `FEWEST_SECONDS` if that is longer, a watchdog prints it and ends
/// the whole test process with a failure. On Unix, a game on which the solver aborts is printed too.
///
/// # Panics
///
/// With the shrunk game and the rule, if `I` is wrong or panics. Also if fewer than a sixth of the games
/// were checked, or if hardly any had a move from its start.
#[track_caller]
pub fn assert_all<G: Game, I: Implementation<G>>(games: impl Strategy<Value = (G, G::State)>) {
    run(games, Trial::comparison::<I>, None);
}

/// [`assert_all`] with the count of cases and the seed of `config`, however long that takes. Its
/// `timeout` is how long the watchdog waits.
#[track_caller]
pub fn assert_all_with<G: Game, I: Implementation<G>>(
    games: impl Strategy<Value = (G, G::State)>,
    config: Config,
) {
    run(games, Trial::comparison::<I>, Some(config));
}

#[track_caller]
fn run<'a, G: Game>(
    games: impl Strategy<Value = (G, G::State)>,
    comparison: fn(&Trial<G>) -> Comparison<'a, G>,
    config: Option<Config>,
) {
    let trials =
        games.prop_map(|(game, target)| Trial { targets: vec![target], ..Trial::new(game) });
    let check = |trial: &Trial<G>| {
        let mut comparison = comparison(trial);
        let thinned = SAMPLE_SIZE * FULLY_SAMPLED_STATES / comparison.reference.states().len();
        comparison.sample_size = thinned.clamp(LEAST_SAMPLE_SIZE, SAMPLE_SIZE);
        let is_checked = trial.targets.iter().all(|target| comparison.reference.knows(target));
        let evidence = check_all(Property::ALL, &mut comparison)?;
        let unchecked = Evidence { equations_only: evidence.equations_only, ..Evidence::default() };
        Ok(if is_checked { evidence } else { unchecked })
    };
    let test = Test { name: &|trial| format!("{trial:?}"), check: &check };
    Runner::new(config, CASES).run(Vec::new(), trials, &test);
}

/// One of the three properties.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Property {
    MoveValidity,
    Distances,
    LexicographicMinimality,
}

impl Property {
    pub(crate) const ALL: &[Property] =
        &[Property::MoveValidity, Property::Distances, Property::LexicographicMinimality];

    fn name(self) -> &'static str {
        match self {
            Property::MoveValidity => "move_validity",
            Property::Distances => "distances",
            Property::LexicographicMinimality => "lexicographic_minimality",
        }
    }
}

/// What [`check_all`] needs of a comparison, whether of a user's game or of a puzzle.
pub(crate) trait Properties {
    fn check(&mut self, property: Property) -> Result<Evidence>;

    /// Makes the state of the last violation the trial's only target. False if it was about no state.
    fn narrow(&mut self) -> bool;

    fn trial(&self) -> String;
}

/// Checks each of `properties`. A failure names the state that is wrong as the trial's target, unless it
/// is wrong only after the trial's own targets.
pub(crate) fn check_all(
    properties: &[Property],
    comparison: &mut dyn Properties,
) -> Result<Evidence, Wrong> {
    let mut evidence = Evidence::default();
    for &property in properties {
        evidence += comparison.check(property).map_err(|mut violation| {
            let mut trial = comparison.trial();
            if comparison.narrow()
                && let Err(again) = comparison.check(property)
            {
                violation = again;
                trial = comparison.trial();
            }
            let name = property.name();
            Wrong::of_any_kind(format!("{name}: the implementation {violation}\nshrunk to {trial}"))
        })?;
    }
    Ok(evidence)
}

impl<G: Game> Properties for Comparison<'_, G> {
    fn check(&mut self, property: Property) -> Result<Evidence> {
        match property {
            Property::MoveValidity => self.move_validity(),
            Property::Distances => self.distances(),
            Property::LexicographicMinimality => self.lexicographic_minimality(),
        }
    }

    fn narrow(&mut self) -> bool {
        self.trial.targets = Vec::from_iter(self.equations.blamed());
        !self.trial.targets.is_empty()
    }

    fn trial(&self) -> String {
        format!("{:?}", self.trial)
    }
}
