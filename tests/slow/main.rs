//! The slow tests: the audit against its whole catalogue, and the command against other toolchains.
//! A plain `cargo test` does not build them. Run them with `cargo test --test slow`.

mod audit;
#[cfg(all(feature = "cli", unix))]
mod cli;
mod faults;
mod findings;
mod generators;
mod limits;
#[cfg(all(feature = "cli", unix))]
mod manual;
mod problems;
#[path = "../support/stranger.rs"]
mod stranger;
#[path = "../support/mod.rs"]
mod support;
mod test_sets;
mod variations;
