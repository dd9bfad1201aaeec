//! A program's score on a set of tests.

use fewest::audit::{Aborted, Audit, Solver, Verdict};
use fewest::judge::Input;

use crate::cli::test_folder::Test;

/// Each test's name and verdict, in order.
#[derive(Clone)]
pub struct Scorecard(Vec<(String, Verdict)>);

impl Scorecard {
    pub fn of(program: &impl Solver, tests: &[Test], audit: Audit) -> Result<Scorecard, Aborted> {
        let verdicts =
            audit.verdicts(program, &Vec::from_iter(tests.iter().map(|it| &it.input)))?;
        Ok(Scorecard(tests.iter().zip(verdicts).map(|(it, v)| (it.name.clone(), v)).collect()))
    }

    pub fn tests(&self) -> usize {
        self.0.len()
    }

    pub fn passed(&self) -> usize {
        self.0.iter().filter(|(_, verdict)| *verdict == Verdict::Pass).count()
    }

    /// The inputs of those of its `tests` that were passed, or of those that were not.
    pub fn inputs(&self, tests: &[Test], passed: bool) -> Vec<Input> {
        let wanted =
            tests.iter().zip(&self.0).filter(|(_, mark)| (mark.1 == Verdict::Pass) == passed);
        wanted.map(|(test, _)| test.input.clone()).collect()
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
