//! The properties on the extremes and on hundreds of trials.

use proptest::test_runner::Config;

use super::Trial;
use crate::digits::Implementation;
use crate::harness::Property;
use crate::harness::assert::{TRIALS, check_all};
use crate::harness::runner::{Runner, Test};

/// Compares `I` with the reference: first on every [extreme](Trial::extremes), however long that
/// takes, and then on drawn trials as [`harness::assert_all`](crate::harness::assert_all) does.
///
/// # Panics
///
/// With the shrunk trial and its clause, if `I` is wrong or panics. Also if it is so slow that too
/// little was tried.
#[track_caller]
pub fn assert_all<I: Implementation>() {
    assert_each::<I>(Property::ALL, None);
}

/// [`assert_all`] with `config`, as [`harness::assert_all_with`](crate::harness::assert_all_with) takes it.
#[track_caller]
pub fn assert_all_with<I: Implementation>(config: Config) {
    assert_each::<I>(Property::ALL, Some(config));
}

/// [`assert_all`] for some of the properties. This crate's own tests take them one at a time.
#[doc(hidden)]
#[track_caller]
pub fn assert_each<I: Implementation>(properties: &[Property], config: Option<Config>) {
    let check = |trial: &Trial| {
        check_all(properties, trial.comparison::<I>(), |targets| Trial { targets, ..trial.clone() })
    };
    let extremes = Trial::extremes(I::MAX_START_LENGTH).into_iter().map(Into::into).collect();
    Runner::new(config, TRIALS).run(
        extremes,
        Trial::drawn(I::MAX_START_LENGTH),
        &Test { name: &|trial| format!("{trial:?}"), check: &check },
    );
}
