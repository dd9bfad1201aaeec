//! An outcome as a report, as a row of a table, and as JSON.

use fewest::audit::{Counterexample, Verdict};
use fewest::{counted, printable};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::Args;
use super::examine::{Finding, Findings, Outcome};
use super::subjects::Subject;
use crate::cli::terminal::{self, BAD, CAUTION, GOOD, printable_lines, shown, styled};

const COMPILER_LINES: usize = 20;

pub fn in_words(subject: &Subject, outcome: &Outcome) -> String {
    let name = printable(&subject.name);
    let found = match outcome {
        Outcome::Audited(found) => found,
        Outcome::CompileError(message) => {
            let message = printable_lines(message);
            let lines: String =
                message.lines().take(COMPILER_LINES).flat_map(|line| ["\n  ", line]).collect();
            let more = if message.lines().count() > COMPILER_LINES { "\n  ..." } else { "" };
            return format!("{} {name}\n{lines}{more}", styled(BAD, "compile error:"));
        }
    };
    let mut parts = vec![match &found.failure {
        Some(failure) => {
            let verdict = styled(BAD, format_args!("{}:", failure.case.verdict));
            format!(
                "{verdict} {name} breaks {}\n\n{}",
                failure.case.violation.clause,
                details(failure)
            )
        }
        None => format!(
            "{} {name} is right on {} (seed {})",
            styled(GOOD, "pass:"),
            found.report.coverage(),
            found.report.seed
        ),
    }];
    for (kind, warning) in &found.warnings {
        let (verdict, clause) = (warning.case.verdict, warning.case.violation.clause);
        parts.push(format!(
            "{} {kind}\n  {verdict}, breaking {clause}; --strict makes it a failure\n\n{}",
            styled(CAUTION, "warning:"),
            details(warning)
        ));
    }
    parts.extend(
        found
            .notes
            .iter()
            .chain(&found.remarks)
            .map(|note| format!("{} {}", styled(CAUTION, "note:"), printable(note))),
    );
    parts.join("\n\n")
}

fn details(finding: &Finding) -> String {
    let saved = finding
        .saved
        .as_ref()
        .map(|path| format!("\n  saved:        {}, and its answer as .out", shown(path)));
    format!(
        "{}  reproduce:    {}{}",
        finding.case,
        printable(&finding.reproduce),
        saved.unwrap_or_default()
    )
}

/// A row for each program, printed as soon as it is known.
pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn begin(subjects: &[Subject]) -> anyhow::Result<Table> {
        let widths = subjects.iter().map(|subject| printable(&subject.name).width());
        let table = Table { name_width: widths.fold("program".len(), usize::max) };
        table.line("program", anstyle::Style::new(), "verdict", "detail")?;
        Ok(table)
    }

    pub fn row(&self, subject: &Subject, outcome: Option<&Outcome>) -> anyhow::Result<()> {
        let (style, verdict, detail) = match outcome {
            None => (CAUTION, "not audited".to_owned(), String::new()),
            Some(Outcome::CompileError(message)) => {
                let line = message.lines().find(|line| line.to_lowercase().contains("error"));
                let detail: String = line.unwrap_or_default().chars().take(100).collect();
                (BAD, "compile error".to_owned(), printable(&detail))
            }
            Some(Outcome::Audited(found)) => match &found.failure {
                Some(Finding { case, .. }) => {
                    let cause =
                        case.hypotheses.first().map(|fault| format!("; likely {}", fault.name()));
                    let detail = format!(
                        "{} on {}{}",
                        case.violation.clause.id(),
                        case.violation.input,
                        cause.unwrap_or_default()
                    );
                    (BAD, case.verdict.to_string(), detail)
                }
                None if found.warnings.is_empty() => {
                    (GOOD, "pass".to_owned(), found.report.coverage())
                }
                None => (
                    CAUTION,
                    "pass".to_owned(),
                    format!(
                        "{}; {}",
                        found.report.coverage(),
                        counted(found.warnings.len(), "warning")
                    ),
                ),
            },
        };
        self.line(&printable(&subject.name), style, &verdict, &detail)
    }

    fn line(
        &self,
        name: &str,
        style: anstyle::Style,
        verdict: &str,
        detail: &str,
    ) -> anyhow::Result<()> {
        let gaps = [self.name_width - name.width(), "compile error".len() - verdict.len()]
            .map(|gap| " ".repeat(gap + 2));
        terminal::print(
            format!("{name}{}{}{}{detail}", gaps[0], styled(style, verdict), gaps[1]).trim_end(),
        )
    }
}

pub fn as_json(subject: &Subject, outcome: &Outcome, args: &Args) -> Value {
    let (found, message) = match outcome {
        Outcome::Audited(found) => (Some(&**found), None),
        Outcome::CompileError(message) => (None, Some(message)),
    };
    let failure = found.and_then(|found| found.failure.as_ref());
    let verdict =
        |_: &Findings| failure.map_or(Verdict::Pass, |failure| failure.case.verdict).name();
    let warnings = found
        .iter()
        .flat_map(|found| &found.warnings)
        .map(|(kind, warning)| one_line(kind, &warning.case));
    let notes = found.iter().flat_map(|found| found.notes.iter().cloned());
    json!({
        "program": subject.name,
        "edition": args.edition.name(),
        "verdict": found.map_or("compile-error", verdict),
        "runs": found.map_or(0, |found| found.report.runs),
        "covered": found.map_or(0, |found| found.report.covered),
        "domain": fewest::audit::Audit::new(args.edition).domain(),
        "seed": args.seed,
        "warnings": warnings.chain(notes).collect::<Vec<_>>(),
        "remarks": found.iter().flat_map(|found| &found.remarks).collect::<Vec<_>>(),
        "hypotheses": failure.iter().flat_map(|f| &f.case.hypotheses).map(|fault| fault.name()).collect::<Vec<_>>(),
        "counterexample": failure.map(|Finding { case, reproduce, saved }| json!({
            "input": case.input,
            "expected": case.expected,
            "actual": case.actual,
            "clause": case.violation.clause.id(),
            "reason": case.violation.reason,
            "smallest": case.is_smallest,
            "reproduce": reproduce,
            "saved": saved.as_ref().map(|path| path.to_string_lossy()),
        })),
        "compiler_message": message,
    })
}

fn one_line(kind: &str, case: &Counterexample) -> String {
    let violation = &case.violation;
    format!(
        "{kind}: {}, breaking {} on {}: {}",
        case.verdict,
        violation.clause.id(),
        violation.input,
        violation.reason.replace('\n', "; ")
    )
}
