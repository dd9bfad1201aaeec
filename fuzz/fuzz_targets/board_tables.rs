//! The board's costly cases: the fast solver's word and distance for every board are the reference's.
#![no_main]

use fewest::board::{cases::Costly, fast};

libfuzzer_sys::fuzz_target!(|case: Costly| {
    let mut comparison = case.trial.comparison::<fast::Search>();
    comparison
        .lexicographic_minimality()
        .unwrap_or_else(|violation| panic!("the solver {violation}"));
});
