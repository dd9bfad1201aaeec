//! Distances and canonical paths agree.
#![no_main]

libfuzzer_sys::fuzz_target!(|case: fewest::digits::cases::Case| {
    fewest::self_check::digit_case(&case);
});
