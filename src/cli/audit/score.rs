//! A program's score on a set of tests.

use fewest::audit::{Scoring, Verdict};

use crate::cli::test_folder::Test;

/// The tests on which programs are scored.
pub enum Tests {
    Exported,
    Given { names: Vec<String>, inputs: Vec<String> },
}

impl Tests {
    pub fn given(tests: Vec<Test>) -> Tests {
        let (names, inputs) = tests.into_iter().map(|test| (test.name, test.input)).unzip();
        Tests::Given { names, inputs }
    }

    pub fn scoring(&self) -> Scoring<'_> {
        match self {
            Tests::Exported => Scoring::Exported,
            Tests::Given { inputs, .. } => Scoring::Given(inputs),
        }
    }

    fn name_at(&self, index: usize) -> String {
        match self {
            Tests::Exported => Test::name_at(index),
            Tests::Given { names, .. } => names[index].clone(),
        }
    }
}

/// Each test's name and verdict, in order.
#[derive(Clone)]
pub struct Scorecard(Vec<(String, Verdict)>);

impl Scorecard {
    pub fn new(tests: &Tests, verdicts: &[Verdict]) -> Scorecard {
        let named = verdicts.iter().enumerate().map(|(index, &it)| (tests.name_at(index), it));
        Scorecard(named.collect())
    }

    pub fn tests(&self) -> usize {
        self.0.len()
    }

    pub fn passed(&self) -> usize {
        self.0.iter().filter(|(_, verdict)| *verdict == Verdict::Pass).count()
    }

    /// To one decimal, and 100 only if every test was passed.
    pub fn percent(&self) -> f64 {
        let tenths = (self.passed() as f64 * 1000.0 / self.tests() as f64).round();
        tenths.min(if self.passed() < self.tests() { 999.0 } else { 1000.0 }) / 10.0
    }

    /// A letter for each test that was run, as judges show them.
    pub fn letters(&self) -> String {
        let letter = |verdict| match verdict {
            Verdict::Pass => 'A',
            Verdict::TimeLimit => 'T',
            Verdict::MemoryLimit => 'M',
            Verdict::OutputLimit => 'O',
            Verdict::Crash => 'R',
            _ => 'W',
        };
        self.0.iter().map(|&(_, verdict)| letter(verdict)).collect()
    }

    pub fn as_json(&self) -> serde_json::Value {
        let test = |(name, verdict): &(String, Verdict)| serde_json::json!({ "name": name, "verdict": verdict.name() });
        self.0.iter().map(test).collect()
    }
}
