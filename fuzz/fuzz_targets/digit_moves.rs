//! The fast solver's moves and replays are the reference's, and its paths are legal.
//! `src/digits/properties/comparison.rs` asks the questions, and `src/harness/comparison.rs` compares.
#![no_main]

use fewest::digits::{fast, properties::Trial};

libfuzzer_sys::fuzz_target!(|trial: Trial| {
    let mut comparison = trial.comparison::<fast::Search>();
    comparison.move_validity().unwrap_or_else(|violation| panic!("the solver {violation}"));
});
