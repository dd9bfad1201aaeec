//! Words agree from any start, under any move set.
#![no_main]

libfuzzer_sys::fuzz_target!(|case: fewest::board::cases::Variation| {
    fewest::self_check::board_variation(&case);
});
