//! The digit game's costly cases: starts of up to nine digits, whole tables and whole searches.
#![no_main]

use fewest::digits::{cases::Costly, fast, properties};

libfuzzer_sys::fuzz_target!(|case: Costly| {
    let verdict = match case {
        Costly::Distances(trial) => properties::distances::<fast::Search>(&trial),
        Costly::Paths(trial) => properties::lexicographic_minimality::<fast::Search>(&trial),
        Costly::WholeSearch(start) => properties::whole_search::<fast::Search>(start),
    };
    verdict.unwrap_or_else(|violation| panic!("the solver {violation}"));
});
