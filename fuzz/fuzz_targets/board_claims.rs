//! The board's certifier refuses exactly the tables that differ from the reference's.
#![no_main]

use fewest::board::cross_checks::{Claims, planted_words};

libfuzzer_sys::fuzz_target!(|claims: Claims| {
    planted_words(&claims.case, &claims.edits);
});
