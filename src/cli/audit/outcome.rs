//! What is known of one program once it has been examined.

use std::path::PathBuf;
use std::time::Duration;

use fewest::audit::{Counterexample, Finding, Report, Verdict};
use fewest::messages::{Message, say};

use super::score::Scorecard;

#[derive(Default)]
pub struct Outcome {
    /// Why it does not compile, here or on its judge.
    pub compile_error: Option<Message>,
    /// The main pass, for what it covered.
    pub report: Option<Report>,
    pub failure: Option<Evidence>,
    pub warnings: Vec<Warning>,
    /// The judge's own rule for which it failed, though its answers were right.
    pub rejection: Option<Concern>,
    /// The judge whose own rules were applied.
    pub judge: &'static str,
    /// What to change first, where no experiment on the answers could show it.
    pub hints: Vec<Message>,
    /// What else was seen, or could not be checked.
    pub notes: Vec<Message>,
    /// What a pass does not promise. These are no fault of the program.
    pub remarks: Vec<Message>,
    /// The most that a run took.
    pub time: Duration,
    pub memory: u64,
    pub score: Option<Scorecard>,
}

/// Something that the judge may reject, though the program's answers are right.
pub struct Warning {
    pub concern: Concern,
    pub text: Message,
    /// Whether the judge is sure to reject the program for it.
    pub is_certain: bool,
    /// The run that shows it. Without one, the judge would not compile the program.
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    /// The judge looks for the answer in another place.
    AnswerPlace,
    /// Any other of the judge's own rules.
    HouseRule,
    LongTarget,
    Undefined,
}

/// A counterexample, with how to see it again.
pub struct Evidence {
    pub case: Counterexample,
    /// The whole command, and the short one that a report shows.
    pub reproduce: [Message; 2],
    /// The input's file under `--save`.
    pub saved: Option<PathBuf>,
    /// The file that the script reads, if the input is too long for the report.
    pub whole_input: Option<PathBuf>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.compile_error.is_none() && self.failure.is_none()
    }

    /// Whether there is nothing to say but that it passed.
    pub fn is_clean(&self) -> bool {
        let others = [&self.hints, &self.notes, &self.remarks];
        self.passed() && self.warnings.is_empty() && others.into_iter().all(Vec::is_empty)
    }

    /// The verdict's permanent name.
    pub fn verdict(&self) -> &'static str {
        match &self.failure {
            Some(failure) => failure.case.verdict.name(),
            None if self.passed() => "pass",
            None => "compile-error",
        }
    }

    /// The verdict for a person.
    pub fn verdict_message(&self) -> Message {
        match &self.failure {
            Some(failure) => failure.case.verdict.into(),
            None if self.passed() => Verdict::Pass.into(),
            None => say!("compile-error"),
        }
    }

    /// What its tool or its runtime said, if it did not compile or crashed on the sample.
    pub fn cannot_start(&self) -> Option<String> {
        let at_once = self.report.as_ref().is_some_and(|report| report.runs == 1);
        let crash = self.failure.as_ref().filter(|it| at_once && it.case.verdict == Verdict::Crash);
        let compiler = self.compile_error.as_ref().map(Message::to_string);
        compiler.or(crash.map(|crash| crash.case.run.stderr.clone()))
    }

    pub fn findings(&self) -> &[Finding] {
        self.failure.as_ref().map_or(&[], |failure| &failure.case.findings)
    }

    /// Whether its source turned out to have no `main`.
    pub fn lacks_a_main(&self) -> bool {
        self.compile_error == Some(say!("no-main"))
    }

    /// Gives `hint` as the cause of `case`. Its answers then say nothing about its search.
    pub fn blame(&mut self, hint: Message, case: &mut Counterexample) {
        self.hints.push(hint);
        case.findings.clear();
        case.hypotheses.clear();
    }

    /// If it has passed, makes the first warning that `counts` its failure.
    pub fn fail_on(&mut self, counts: impl Fn(&Warning) -> bool) {
        let first = self.warnings.iter().position(counts).filter(|_| self.passed());
        let Some(first) = first else { return };
        let Warning { concern, text, evidence, .. } = self.warnings.remove(first);
        let is_a_rule = matches!(concern, Concern::AnswerPlace | Concern::HouseRule);
        self.rejection = is_a_rule.then_some(concern);
        match evidence {
            Some(_) => self.hints.insert(0, text),
            None => self.compile_error = Some(text),
        }
        self.failure = evidence;
    }
}
