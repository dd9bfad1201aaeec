//! The differential checks that `cargo test` and `cargo fuzz` share. Not a supported interface.
//!
//! Each takes a generated case, or plain numbers and bytes that any value of is a case, and panics
//! with that case in words if the witnesses disagree.

mod claims;
mod kernels;
mod readers;
mod solvers;

pub use claims::{claimed_distances, claimed_paths, claimed_words};
pub use kernels::kernels;
pub use readers::{answers_round_trip, clean_lines, input_bytes, output_bytes};
pub use solvers::{board_ranks, board_variation, digit_case, digit_moves, digit_ranks};

use std::fmt::{Debug, Display};

use crate::{Clause, Violation};

/// Panics with `input` and both answers unless they are equal.
#[track_caller]
fn agree<T: PartialEq + Debug>(clause: Clause, input: impl Display, reference: T, fast: T) {
    assert!(
        reference == fast,
        "disagreement under {clause}\n  input      {input}\n  reference  {reference:?}\n  fast       {fast:?}"
    );
}

#[track_caller]
fn certified(verdict: Result<(), Violation>) {
    verdict.unwrap_or_else(|violation| panic!("the fast solver {violation}"));
}
