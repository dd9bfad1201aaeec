//! `fewest::graphs`: its references, its generators, what it accepts and refuses, and its reports.

mod answers;
mod families;
mod growth;
mod near_ties;
mod prepared;
mod references;
mod reports;
mod searches;
mod settings;
mod shares;
mod solvers;

use std::panic::{AssertUnwindSafe, catch_unwind};

#[track_caller]
fn assert_says(alarm: &str, parts: &[&str]) {
    for part in parts {
        assert!(alarm.contains(part), "{part:?} is not in:\n{alarm}");
    }
}

/// The message with which `run` fails.
#[track_caller]
fn alarm(run: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(run)).expect_err("it passed");
    panic
        .downcast_ref::<&str>()
        .map(|text| text.to_string())
        .unwrap_or_else(|| *panic.downcast().unwrap())
}
