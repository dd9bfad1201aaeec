//! What an audit found, as data and in words.

use std::fmt;

use super::diagnose::Diagnosis;
use super::session::{Cause, Finding};
use super::{Aborted, Fault};
use crate::board::Board;
use crate::judge::input::Asks;
use crate::judge::{Edition, Input};
use crate::text::{counted, grouped, joined, printable, quote};
use crate::{Violation, oracle};

/// How a solver fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing that was tried went wrong.
    Pass,
    /// An answer breaks a rule of the puzzle, or is missing or extra.
    WrongAnswer,
    /// The output is not laid out as the edition has it.
    WrongFormat,
    /// It did not end normally, or was caught in undefined behaviour.
    Crash,
    /// It took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It wrote too much.
    OutputLimit,
}

impl Verdict {
    /// Its permanent name in JSON, such as `wrong-answer`. It displays with a space instead.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::WrongFormat => "wrong-format",
            Verdict::Crash => "crash",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('-', " "))
    }
}

/// The outcome of an audit. It displays as a report for a person to read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The edition that the solver was held to.
    pub edition: &'static Edition,
    /// The cases that were tried, up to the first failure.
    pub runs: u64,
    /// The different pairs of a start and a target that were answered rightly in those runs.
    pub covered: u64,
    /// All such pairs: of numbers of up to five digits; or the 40,320 boards, from the solved board
    /// and in `hdu1430` also from 63728145 and 21345678.
    pub domain: u64,
    /// Whether the runs got through the edges, the extremes and every distance.
    pub tried_extremes: bool,
    /// The seed of the random cases.
    pub seed: u64,
    /// The smallest failing case, unless the solver passed.
    pub counterexample: Option<Counterexample>,
    /// A failure only on digit targets of more than five digits, if the audit was not strict.
    pub warning: Option<Counterexample>,
}

impl Report {
    /// The verdict on the counterexample, or a pass.
    pub fn verdict(&self) -> Verdict {
        self.counterexample.as_ref().map_or(Verdict::Pass, |case| case.verdict)
    }

    /// What was covered, in words: `412 of 40,320 boards in 412 runs`.
    pub fn coverage(&self) -> String {
        let unit = match self.edition.input.asks() {
            Asks::Distances | Asks::FromAnyStart(_) => "pairs of a start and a target",
            Asks::OneBoard | Asks::WithinCaps(_) => "boards",
        };
        let part = if self.covered == self.domain {
            "all".to_owned()
        } else {
            format!("{} of", grouped(self.covered))
        };
        format!("{part} {} {unit} in {}", grouped(self.domain), counted(self.runs as usize, "run"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = &self.counterexample {
            return write!(
                f,
                "{}: the solver breaks {}\n\n{case}",
                case.verdict, case.violation.clause
            );
        }
        writeln!(f, "pass: right on {} (seed {})", self.coverage(), self.seed)?;
        self.warning.iter().try_for_each(|case| {
            write!(f, "\nwarning: {} on a target of more than five digits\n\n{case}", case.verdict)
        })
    }
}

/// A case on which a solver fails. It displays as indented lines, with foreign text made safe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// How it fails.
    pub verdict: Verdict,
    /// The input, as the judge's text.
    pub input: String,
    /// A right output, as the judge's text.
    pub expected: String,
    /// The solver's own output, raw. It is empty if the run did not end normally.
    pub actual: String,
    /// The broken clause, which is a fact, with the query that breaks it.
    pub violation: Violation,
    /// Whether shrinking ran to its end. If not, a smaller case may fail too.
    pub is_smallest: bool,
    /// The catalogued faults that match every answer seen. This is a guess at the cause.
    pub hypotheses: Vec<&'static Fault>,
    /// How many answers those faults were held to.
    pub answers_seen: u64,
    /// The wrong query's place in a batch, and the board that it asks for.
    query: Option<(usize, usize)>,
    drawn: Option<Board>,
}

impl Counterexample {
    pub(super) fn new(
        finding: Finding,
        is_smallest: bool,
        diagnosis: Diagnosis,
    ) -> Result<Self, Aborted> {
        let (input, query) = (&finding.input, finding.query());
        let expected = oracle::answer_text(input).map_err(|error| Aborted(error.to_string()))?;
        let violation = match finding.cause {
            Cause::Rejected(rejection) if !rejection.is_format => rejection.violation,
            Cause::Rejected(rejection) => {
                let Violation { clause, reason, .. } = rejection.violation;
                Violation::new(
                    (clause, reason),
                    all_questions(input),
                    quote(&expected),
                    quote(&finding.output),
                )
            }
            Cause::Failed(clause, how) => {
                let expected = oracle::described(input, &expected);
                Violation::new(
                    (clause, how),
                    all_questions(input),
                    expected,
                    "no answer that counts",
                )
            }
        };
        let query =
            query.filter(|_| finding.verdict == Verdict::WrongAnswer && input.query_count() > 1);
        Ok(Counterexample {
            verdict: finding.verdict,
            input: input.to_string(),
            expected,
            actual: String::from_utf8_lossy(&finding.output).into_owned(),
            violation,
            is_smallest,
            hypotheses: diagnosis.faults,
            answers_seen: diagnosis.answers,
            query: query.map(|query| (query + 1, input.query_count())),
            drawn: (input.edition().input.asks() == Asks::OneBoard)
                .then(|| input.queries.boards()[0].target),
        })
    }
}

fn all_questions(input: &Input) -> String {
    match input.query_count() {
        1 => oracle::question(input, 0),
        count => format!("{} and {} more", oracle::question(input, 0), grouped(count as u64 - 1)),
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN_LINES: usize = 14;
        let mut field = |label: &str, text: &str| {
            let labels = std::iter::once(label).chain(std::iter::repeat(""));
            labels
                .zip(text.lines())
                .try_for_each(|(label, line)| writeln!(f, "  {label:<11}{}", printable(line)))
        };
        let mut lines: Vec<String> =
            self.input.lines().take(SHOWN_LINES).map(String::from).collect();
        if let more @ 1.. = self.input.lines().skip(SHOWN_LINES).count() {
            lines.push(format!("... and {}", counted(more, "more line")));
        }
        field("input", &lines.join("\n"))?;
        if let Some(board) = self.drawn {
            field("drawn", &joined(board.rows().map(|row| joined(row, " ")), "\n"))?;
        }
        if let Some((query, count)) = self.query {
            field("query", &format!("{query} of {count}: {}", self.violation.input))?;
        }
        field("expected", &self.violation.expected)?;
        field("got", &self.violation.observed)?;
        field("because", &self.violation.reason)?;
        writeln!(f)?;
        if !self.is_smallest {
            writeln!(f, "  shrinking ran out of time, so a smaller input may fail too")?;
        }
        let seen = counted(self.answers_seen as usize, "answer");
        for fault in &self.hypotheses {
            writeln!(f, "  likely cause: {} (matches all {seen} seen)", fault.summary())?;
        }
        if self.hypotheses.is_empty()
            && matches!(self.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
        {
            writeln!(f, "  likely cause: unknown; no catalogued fault explains every answer seen")?;
        }
        Ok(())
    }
}
