//! The fast solver's moves and replays are the reference's, and its words are legal.
//! `src/board/properties/comparison.rs` asks the questions, and `src/harness/comparison.rs` compares.
#![no_main]

use fewest::board::{fast, properties::Trial};

libfuzzer_sys::fuzz_target!(|trial: Trial| {
    let mut comparison = trial.comparison::<fast::Search>();
    comparison.move_validity().unwrap_or_else(|violation| panic!("the solver {violation}"));
});
