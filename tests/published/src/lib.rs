//! Published crates, checked with `fewest::graphs`: their right functions pass, and their bugs are found.
//!
//! Each function has the settings that its own documentation requires, and no others.
#![cfg(test)]

mod adapters;
mod right;
mod wrong;

const SEEDS: [u64; 3] = [1107, 1132, 2730];
