//! Each bitset kernel, with and without threads, agrees with the reference's moves.
#![no_main]

/// Each digit more costs ninefold, so the longest caps are seldom generated.
fn cap(pick: u8) -> u8 {
    if pick < 253 { pick % 7 } else { 7 + pick % 2 }
}

libfuzzer_sys::fuzz_target!(|case: (u8, u8, bool, Vec<(u8, [u8; 9])>)| {
    let (pick, kernel, threaded, frontier) = case;
    fewest::digits::cross_checks::kernels(cap(pick), kernel, threaded, &frontier);
});
