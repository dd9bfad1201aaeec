//! A report in words.

use std::fmt;

use super::{Counterexample, Report};
use crate::audit::{Finding, Verdict};
use crate::messages::{Message, say};
use crate::text::{excerpt, joined, printable};

const SHOWN_LINES: usize = 14;

/// An input is shown whole up to this size, and otherwise in its first lines.
const WHOLE_INPUT_LINES: usize = 40;
const WHOLE_INPUT_BYTES: usize = 1_000;

impl Report {
    /// What the first line of a pass says of the solver `name`.
    #[doc(hidden)]
    pub fn right_on(&self, name: Message) -> Message {
        let Report { extent, seed, .. } = self;
        match self.covered == self.domain {
            true => say!("right-on-all", name, extent, seed = *seed),
            false => say!("right-on-part", name, extent, seed = *seed),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = &self.counterexample {
            let (verdict, clause) = (case.verdict, case.violation.clause);
            return write!(f, "{verdict}: the solver breaks {clause}\n\n{case}");
        }
        writeln!(f, "pass: {}", self.right_on("the solver".into()))?;
        let Some(case) = &self.warning else { return Ok(()) };
        write!(
            f,
            "\nwarning: {} on a target that is longer than the judge's\n\n{case}",
            case.verdict
        )
    }
}

impl Counterexample {
    /// Whether a report has room for all of the input.
    #[doc(hidden)]
    pub fn is_shown_whole(&self) -> bool {
        self.input.len() <= WHOLE_INPUT_BYTES && self.input.lines().count() <= WHOLE_INPUT_LINES
    }

    /// What was expected, and what was got. English has each on one line. The other languages have
    /// the real lines with `separator` between them, unless one answer of a batch is meant.
    #[doc(hidden)]
    pub fn answers(&self, separator: &str) -> [Message; 2] {
        let complaint = &self.complaint;
        let is_whole = self.queries == 1 || self.verdict == Verdict::WrongFormat;
        [(&self.expected, &complaint.expected), (&self.actual, &complaint.observed)].map(
            |(text, brief)| match is_whole && !text.is_empty() {
                true => first_lines(text, separator).with_english(brief),
                false => brief.clone(),
            },
        )
    }
}

fn first_lines(text: &str, separator: &str) -> Message {
    let shown =
        |line: &str| if line.is_empty() { say!("empty-line") } else { excerpt(line).into() };
    let more = text.lines().skip(SHOWN_LINES).count();
    let lines = text.lines().take(SHOWN_LINES).map(shown);
    Message::joined(lines.chain((more > 0).then(|| say!("more-lines", more))), separator)
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let complaint = &self.complaint;
        let input = match self.is_shown_whole() {
            true => Message::joined(self.input.lines(), "\n"),
            false => first_lines(&self.input, "\n"),
        };
        field(f, say!("label-input"), input)?;
        if let Some(drawing) = &self.drawing {
            field(f, say!("label-drawn"), drawing)?;
        }
        if let Some(query) = self.query {
            let (count, question) = (self.queries, &complaint.input);
            field(f, say!("label-query"), say!("query-of", query, count, question))?;
        }
        let [expected, got] = self.answers("\n");
        field(f, say!("label-expected"), expected)?;
        field(f, say!("label-got"), got)?;
        field(f, say!("label-because"), &complaint.reason)?;
        writeln!(f)?;
        if !self.repeats {
            writeln!(f, "  {}", say!("does-not-repeat"))?;
        } else if !self.is_smallest {
            writeln!(f, "  {}", say!("may-not-be-smallest"))?;
        }
        for line in joined(&self.findings, "\n").lines() {
            writeln!(f, "  {}", printable(line))?;
        }
        if self.is_cut_short {
            writeln!(f, "  {}", say!("experiments-cut-short"))?;
        }
        // The catalogue may know the very mistake, where experiments only place it.
        let has_a_cause = self.findings.iter().any(Finding::is_cause);
        for fault in self.hypotheses.iter().filter(|_| !has_a_cause) {
            writeln!(f, "  {}", say!("likely-cause", summary = fault.message()))?;
        }
        Ok(())
    }
}

/// Writes the lines of `text` in a column, with `label` before the first.
fn field(f: &mut fmt::Formatter<'_>, label: Message, text: impl fmt::Display) -> fmt::Result {
    let labels = std::iter::once(label).chain(std::iter::repeat(Message::from("")));
    text.to_string().lines().zip(labels).try_for_each(|(line, label)| {
        writeln!(f, "{}", format!("  {label:<11}{}", printable(line)).trim_end())
    })
}
