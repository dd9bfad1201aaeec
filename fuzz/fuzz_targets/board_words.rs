//! The fast solver's words are the reference's.
//! `src/board/properties/comparison.rs` asks the questions, and `src/harness/comparison.rs` compares.
#![no_main]

use fewest::board::{fast, properties::Trial};

libfuzzer_sys::fuzz_target!(|trial: Trial| {
    let mut comparison = trial.comparison::<fast::Search>();
    comparison
        .lexicographic_minimality()
        .unwrap_or_else(|violation| panic!("the solver {violation}"));
});
