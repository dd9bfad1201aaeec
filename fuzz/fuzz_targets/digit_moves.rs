//! The moves on numbers of up to nine digits agree.
#![no_main]

libfuzzer_sys::fuzz_target!(|number: (u8, [u8; 9])| {
    fewest::self_check::digit_moves(number.0, number.1);
});
