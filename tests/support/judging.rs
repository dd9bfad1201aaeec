//! What the tests of the judges' formats and of the audit need.

use fewest::audit::{Failure, Fault, Solver};
use fewest::judge::{Edition, Input};
use fewest::oracle::{self, Engine, Settings};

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

/// Whether `check` rejects the fault's output for `input`.
pub fn fails(fault: &Fault, input: &Input) -> bool {
    oracle::check(input, &fault.run(input).unwrap()).unwrap().is_err()
}

/// A right solver, which `spoil` may then make wrong, given the input's text.
pub struct Spoilt<F>(pub F);

impl<F: Fn(&str, String) -> Result<String, Failure> + Sync> Solver for Spoilt<F> {
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
        self.0(&input.to_string(), solved(input, Engine::Fast)).map(String::into_bytes)
    }
}

/// A built-in problem of graphs or grids, with each `KEY=VALUE` of `settings` applied.
#[track_caller]
pub fn graph_problem(name: &str, settings: &[&str]) -> fewest::problems::GraphProblem {
    let (_, file) = fewest::problems::BUILT_IN.iter().find(|problem| problem.0 == name).unwrap();
    let settings = Vec::from_iter(settings.iter().map(ToString::to_string));
    let parsed = fewest::problems::GraphProblem::parse(name, file.as_bytes(), &settings);
    parsed.unwrap_or_else(|why| panic!("{name}: {why}"))
}
