//! The fast solver's distances are the reference's.
//! `src/digits/properties/comparison.rs` asks the questions, and `src/harness/comparison.rs` compares.
#![no_main]

use fewest::digits::{fast, properties::Trial};

libfuzzer_sys::fuzz_target!(|trial: Trial| {
    let mut comparison = trial.comparison::<fast::Search>();
    comparison.distances().unwrap_or_else(|violation| panic!("the solver {violation}"));
});
