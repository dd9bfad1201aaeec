//! What another crate's fuzz target looks like. Here the fast solver stands in for yours.
#![no_main]

use fewest::board::{Board, MoveSet, cases::Case, fast};
use fewest::{judge::Edition, oracle};

libfuzzer_sys::fuzz_target!(|case: Case| {
    let word = fast::Search::new(Board::SOLVED, &MoveSet::standard()).word(case.target).unwrap();
    let input = Edition::named("board").unwrap().read(case.target.to_string().as_bytes()).unwrap();
    let output = format!("{}\n{word}\n", word.len());
    oracle::check(&input, output.as_bytes()).unwrap().unwrap_or_else(|why| panic!("{why}"));
});
