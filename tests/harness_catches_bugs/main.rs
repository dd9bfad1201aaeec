//! The harness is seen to ring: on bugs planted in both fast solvers, and on solvers of another game.

mod alarms;
mod any_game;
mod far_targets;
mod no_silent_pass;
mod one_goal;
#[path = "../planted/mod.rs"]
mod planted;
mod proofs;
mod references;
mod shrinking;
mod summaries;
mod whole_process;
mod whole_searches;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

use fewest::harness::Property;
use proptest::test_runner::Config;

/// The trials of `assert_all`, whose count [`whole_process`] checks against this.
const TRIALS: u32 = 600;

#[track_caller]
fn parsed<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The message with which `run` fails.
#[track_caller]
fn alarm(run: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(run)).expect_err("the bug got through").downcast().unwrap()
}

/// What a user's `assert_all` tries, but with no clock, and with no time spent on shrinking.
fn unshrunk() -> Config {
    Config { max_shrink_iters: 0, ..Config::with_cases(TRIALS) }
}

fn property_named(name: &str) -> Property {
    match name {
        "distances" => Property::Distances,
        "move_validity" => Property::MoveValidity,
        "lexicographic_minimality" => Property::LexicographicMinimality,
        _ => panic!("{name} is no property"),
    }
}

#[track_caller]
fn is_caught(assert_property: impl FnOnce(Config), clause: &str) {
    let alarm = alarm(|| assert_property(unshrunk()));
    assert!(alarm.contains(&format!(": the implementation breaks {clause} ")), "{alarm}");
}

/// The case that a fuzz target of this type gets for these bytes.
fn fuzzed<T: for<'a> arbitrary::Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(arbitrary::Unstructured::new(bytes)).unwrap()
}
