//! The properties on the edge cases and on hundreds of generated cases.

use proptest::test_runner::Config;

use super::{Comparison, Trial};
use crate::digits::Implementation;
use crate::harness::assert::{CASES, Properties, check_all};
use crate::harness::equations::Result;
use crate::harness::runner::{Runner, Test, Wrong};
use crate::harness::{Evidence, Property};

/// Compares `I` with the reference: first on every [edge case](Trial::extremes), however long that
/// takes, and then on generated cases as [`harness::assert_all`](crate::harness::assert_all) does.
///
/// # Panics
///
/// With the shrunk case and its clause, if `I` is wrong or panics. Also if it is so slow that too
/// little was checked.
#[track_caller]
pub fn assert_all<I: Implementation>() {
    assert_each::<I>(Property::ALL, I::MAX_START_LENGTH, None);
}

/// [`assert_all`] with `config`, as [`harness::assert_all_with`](crate::harness::assert_all_with) takes it.
#[track_caller]
pub fn assert_all_with<I: Implementation>(config: Config) {
    assert_each::<I>(Property::ALL, I::MAX_START_LENGTH, Some(config));
}

/// [`assert_all`] for some of the properties, and for starts of up to `longest` digits. This crate's own
/// tests take the properties one at a time.
#[doc(hidden)]
#[track_caller]
pub fn assert_each<I: Implementation>(
    properties: &[Property],
    longest: usize,
    config: Option<Config>,
) {
    let check = |trial: &Trial| check_all(properties, &mut trial.comparison::<I>());
    run(longest, config, &check);
}

#[track_caller]
fn run(longest: usize, config: Option<Config>, check: &dyn Fn(&Trial) -> Result<Evidence, Wrong>) {
    let edge_cases = Trial::extremes(longest).into_iter().map(Into::into).collect();
    let test = Test { name: &|trial| format!("{trial:?}"), check };
    Runner::new(config, CASES).run(edge_cases, Trial::generated(longest), &test);
}

impl<I: Implementation> Properties for Comparison<I> {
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
