//! What several test files need.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use fewest::audit::{Fault, Solver};
use fewest::judge::{Edition, Input};
use fewest::oracle::{self, Engine, Settings};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Seeded, with room to shrink. A regression is kept as a plain test, not as a seed file.
pub fn cases(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1107);
    Config {
        cases,
        rng_seed,
        max_shrink_iters: 500,
        failure_persistence: None,
        ..Config::default()
    }
}

/// The first `count` values of a seeded strategy.
pub fn drawn<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(cases(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[track_caller]
pub fn parsed<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

pub fn edition(name: &str) -> &'static Edition {
    Edition::named(name).unwrap()
}

#[track_caller]
pub fn input(name: &str, text: impl AsRef<[u8]>) -> Input {
    edition(name).read(text.as_ref()).unwrap()
}

pub fn solved(input: &Input, engine: Engine) -> String {
    let (mut settings, mut output) = (Settings::default(), Vec::new());
    settings.engine = engine;
    oracle::solve(input, &settings, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file with this ending below a folder of the project: its path from there, and its text.
pub fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(in_project(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            found.extend(files(&path, ending));
        } else if path.ends_with(ending) {
            found.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found.sort();
    found
}

/// Whether `check` rejects the fault's output for `input`.
pub fn fails(fault: &Fault, input: &Input) -> bool {
    oracle::check(input, &fault.run(input).unwrap()).unwrap().is_err()
}
