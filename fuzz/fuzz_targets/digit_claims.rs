//! The digit game's certifiers refuse exactly the tables that differ from the reference's.
#![no_main]

libfuzzer_sys::fuzz_target!(|case: ([u8; 3], Vec<(u16, Option<u8>)>, Vec<(u16, u8)>)| {
    let (start, distances, detours) = case;
    fewest::self_check::claimed_distances(start, &distances);
    fewest::self_check::claimed_paths(start, &detours);
});
