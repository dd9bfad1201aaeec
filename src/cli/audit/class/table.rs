//! The table of a class's results on the terminal.

use anstyle::Style;
use fewest::audit::Part;
use fewest::messages::{Message, say};
use fewest::printable;
use unicode_width::UnicodeWidthStr;

use super::row::{Grade, Row};
use crate::cli::audit::outcome::Outcome;
use crate::cli::audit::render::what_fails;
use crate::cli::terminal::{self, BAD, CAUTION, GOOD, styled};

const VERDICT_WIDTH: usize = "compile error".len();

/// A row for each program, printed as soon as it is known.
pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn begin(names: impl Iterator<Item = String>) -> anyhow::Result<Table> {
        let heading = terminal::localize(say!("program-heading"));
        let widths = names.map(|name| printable(&name).width());
        let table = Table { name_width: widths.fold(heading.width(), usize::max) };
        table.line(&heading, Style::new(), [say!("verdict-heading"), say!("detail-heading")])?;
        Ok(table)
    }

    pub fn add(&self, row: &Row) -> anyhow::Result<()> {
        let (style, verdict, detail) = match &row.grade {
            Grade::Audited(it) if !it.passed() => (BAD, it.verdict_message(), detail(it)),
            Grade::Audited(it) if it.warnings.is_empty() => {
                (GOOD, it.verdict_message(), detail(it))
            }
            Grade::Audited(it) => (CAUTION, it.verdict_message(), detail(it)),
            Grade::NotAudited(_) => (CAUTION, say!("not-audited"), "".into()),
            Grade::NoProgram => (BAD, say!("no-program"), "".into()),
        };
        self.line(&printable(&row.name), style, [verdict, detail])
    }

    fn line(&self, name: &str, style: Style, cells: [Message; 2]) -> anyhow::Result<()> {
        let [verdict, detail] = cells.map(|cell| printable(&terminal::localize(cell)));
        let gap = |text: &str, width: usize| " ".repeat(2 + width.saturating_sub(text.width()));
        let (first, second) = (gap(name, self.name_width), gap(&verdict, VERDICT_WIDTH));
        terminal::print(
            format!("{name}{first}{}{second}{detail}", styled(style, verdict)).trim_end(),
        )
    }
}

fn detail(outcome: &Outcome) -> Message {
    let mut details = Vec::from_iter(
        outcome.score.as_ref().map(|s| say!("brief-score", percent = s.percent().to_string())),
    );
    let extent = outcome.report.as_ref().map(|report| report.extent.clone());
    details.extend(what_fails(outcome).or(extent));
    for part in outcome.findings().iter().filter_map(|finding| in_words(finding.part())) {
        if !details.contains(&part) {
            details.push(part);
        }
    }
    let notes = outcome.hints.len() + outcome.notes.len() + outcome.remarks.len();
    let warnings = outcome.warnings.len();
    details.extend((warnings > 0).then(|| say!("warnings", warnings)));
    details.extend((notes > 0).then(|| say!("notes", notes)));
    Message::joined(details, say!("semicolon"))
}

/// Returns `None` if the part that is wrong is unknown.
fn in_words(part: Part) -> Option<Message> {
    let translated = match part {
        Part::Input => say!("part-input"),
        Part::Move(letter) => say!("part-move", letter),
        Part::Swap => say!("part-swap"),
        Part::Delete => say!("part-delete"),
        Part::Insert => say!("part-insert"),
        Part::Search => say!("part-search"),
        Part::TieBreak => say!("part-tie-break"),
        Part::Word => say!("part-word"),
        Part::Output => say!("part-output"),
        Part::Queries => say!("part-queries"),
        Part::Cost => say!("part-cost"),
        Part::MemoryError => say!("part-memory-error"),
        _ => return None,
    };
    Some(translated.with_english(part.to_string()))
}
