//! The three properties on hundreds of trials.

use std::fmt::Debug;

use proptest::strategy::Strategy;
use proptest::test_runner::Config;

use super::equations::Result;
use super::reference::Reference;
use super::runner::{Runner, Test, Wrong};
use super::{Comparison, Evidence, Game, Implementation, MOST_STATES, Trial};

pub(crate) const TRIALS: u32 = 600;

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

    fn of<G: Game>(self, comparison: &mut Comparison<G>) -> Result<Evidence> {
        match self {
            Property::MoveValidity => comparison.move_validity(),
            Property::Distances => comparison.distances(),
            Property::LexicographicMinimality => comparison.lexicographic_minimality(),
        }
    }
}

/// Asks each of `properties`. A failure is the report, with the trial that `with_targets` makes.
pub(crate) fn check_all<G: Game, T: Debug>(
    properties: &[Property],
    mut comparison: Comparison<G>,
    with_targets: impl Fn(Vec<G::State>) -> T,
) -> Result<Evidence, Wrong> {
    let mut evidence = Evidence::default();
    for property in properties {
        let mut violation = match property.of(&mut comparison) {
            Ok(more) => {
                evidence += more;
                continue;
            }
            Err(violation) => violation,
        };
        // The report names the target that failed, unless it fails only after the trial's own.
        let mut targets = comparison.questions.targets.clone();
        if let Some(failed_at) = comparison.failed_at.take() {
            comparison.questions.targets = vec![failed_at];
            if let Err(again) = property.of(&mut comparison) {
                (violation, targets) = (again, comparison.questions.targets);
            }
        }
        let (name, trial) = (property.name(), with_targets(targets));
        let report = format!("{name}: the implementation {violation}\nshrunk to {trial:?}");
        return Err(Wrong { kind: String::new(), report });
    }
    Ok(evidence)
}

/// Compares `I` with the reference on 600 of `games`, each with a target that may be out of reach.
///
/// The trials are the same every time, unless `PROPTEST_RNG_SEED` changes them, and `PROPTEST_CASES`
/// sets another count. Without that, the run ends after a minute, or after `FEWEST_SECONDS`. A pass
/// prints how much was compared, which `cargo test -- --show-output` shows.
///
/// If one trial takes a minute, or `FEWEST_SECONDS` if that is longer, a watchdog prints it and ends
/// the whole test process with a failure.
///
/// # Panics
///
/// With the shrunk game and the rule, if `I` is wrong or panics. Also if the clock ended the run
/// before 100 trials, or if hardly any game had a move from its start.
#[track_caller]
pub fn assert_all<G: Game, I: Implementation<G>>(games: impl Strategy<Value = (G, G::State)>) {
    run::<G, I>(games, None);
}

/// [`assert_all`] with the count of trials and the seed of `config`, however long that takes.
///
/// Its `timeout` is how long the watchdog waits.
#[track_caller]
pub fn assert_all_with<G: Game, I: Implementation<G>>(
    games: impl Strategy<Value = (G, G::State)>,
    config: Config,
) {
    run::<G, I>(games, Some(config));
}

#[track_caller]
fn run<G: Game, I: Implementation<G>>(
    games: impl Strategy<Value = (G, G::State)>,
    config: Option<Config>,
) {
    let runner = Runner::new(config, TRIALS);
    let trials =
        games.prop_map(|(game, target)| Trial { targets: vec![target], ..Trial::new(game) });
    let check = |trial: &Trial<G>| {
        let reference = trial.search(MOST_STATES);
        let is_checked = trial.targets.iter().all(|target| reference.knows(target));
        let comparison = trial.compared_with::<I>(reference);
        let evidence =
            check_all(Property::ALL, comparison, |targets| Trial { targets, ..trial.clone() })?;
        Ok(if is_checked { evidence } else { Evidence::default() })
    };
    runner.run(Vec::new(), trials, &Test { name: &|trial| format!("{trial:?}"), check: &check });
}
