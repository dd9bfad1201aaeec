//! What several test files need.
#![allow(dead_code, reason = "each test binary uses a part")]

#[cfg(all(feature = "cli", unix))]
pub mod desk;
#[cfg(feature = "audit")]
mod judging;

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};
use walkdir::WalkDir;

#[cfg(feature = "audit")]
pub use judging::*;

/// Seeded, with room to shrink. `PROPTEST_RNG_SEED` picks other cases. A regression is kept as a plain
/// test, not as a seed file.
pub fn cases(cases: u32) -> Config {
    let rng_seed = match Config::default().rng_seed {
        RngSeed::Random => RngSeed::Fixed(1107),
        given => given,
    };
    Config {
        cases,
        rng_seed,
        // Unoptimised, as dependencies are here, the default generator is slower than most tests.
        rng_algorithm: RngAlgorithm::XorShift,
        max_shrink_iters: 500,
        failure_persistence: None,
        ..Config::default()
    }
}

/// The first `count` values of a seeded strategy.
pub fn generated<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(cases(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[track_caller]
pub fn parsed<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file with this ending below a folder of the project: its path from there, and its text.
pub fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let entries = WalkDir::new(in_project(folder)).sort_by_file_name().into_iter();
    let named = |path: PathBuf| {
        let name = path.strip_prefix(in_project("")).unwrap().to_str().unwrap().replace('\\', "/");
        name.ends_with(ending).then(|| (name, std::fs::read_to_string(path).unwrap()))
    };
    entries.filter_map(|entry| named(entry.unwrap().into_path())).collect()
}
