//! A class's grade sheet.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fewest::audit::Verdict;
use fewest::messages::{Message, say};
use fewest::printable;
use tempfile::NamedTempFile;

use super::row::{Grade, Row};
use crate::cli::audit::ending::last_words;
use crate::cli::audit::outcome::Outcome;
use crate::cli::audit::render;
use crate::cli::terminal;

const COLUMNS: [&str; 10] = [
    "student", "program", "verdict", "score", "part", "finding", "detail", "counts", "tests",
    "tried",
];

/// Without a byte order mark, Excel reads the names in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file that is written only once it is whole.
pub struct GradeSheet {
    path: PathBuf,
    rows: csv::Writer<Vec<u8>>,
}

impl GradeSheet {
    /// Checks that `path` is free and can be written, before anything runs.
    pub fn new(path: &Path) -> anyhow::Result<GradeSheet> {
        ensure!(path.symlink_metadata().is_err(), say!("sheet-exists", path));
        draft_beside(path).context(say!("cannot-write-sheet", path))?;
        let rows = csv::Writer::from_writer(BYTE_ORDER_MARK.into());
        let mut sheet = GradeSheet { path: path.into(), rows };
        sheet.write(COLUMNS.map(Message::from))?;
        Ok(sheet)
    }

    pub fn save(self) -> anyhow::Result<()> {
        let bytes = self.rows.into_inner()?;
        let saved = draft_beside(&self.path).and_then(|mut draft| {
            draft.write_all(&bytes)?;
            Ok(draft.persist_noclobber(&self.path)?)
        });
        saved.map(drop).context(say!("cannot-write-sheet", path = &self.path))
    }

    /// Whether the file at `path` is a grade sheet that any release of fewest wrote.
    pub fn is_at(path: &Path) -> bool {
        let mut head = [0; 40];
        path.extension().is_some_and(|extension| extension == "csv")
            && path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
            && String::from_utf8_lossy(&head).contains(&COLUMNS[..4].join(","))
    }

    /// Adds all of a student's rows. The best comes first, and is the one that counts.
    pub fn add(&mut self, student: &str, mut rows: Vec<Row>) -> anyhow::Result<()> {
        rows.sort_by_key(|row| Reverse(rank(&row.grade)));
        let is_incomplete = rows.iter().skip(1).any(|row| has_no_score(&row.grade));
        for (row, place) in rows.iter().zip(0..) {
            let [verdict, score, part, finding, detail, tests, tried] = match &row.grade {
                Grade::Audited(outcome) => cells(outcome, is_incomplete && place == 0),
                Grade::NotAudited(why) => {
                    ["not-audited", "", "", "", &terminal::localize(why), "", ""].map(Message::from)
                }
                Grade::NoProgram => {
                    let why = terminal::localize(say!("nothing-submitted"));
                    ["no-program", "0", "", &why, "", "", ""].map(Message::from)
                }
            };
            let (student, program) = (student.into(), (&row.below).into());
            let counts = if place == 0 { "yes" } else { "no" }.into();
            self.write([
                student, program, verdict, score, part, finding, detail, counts, tests, tried,
            ])?;
        }
        Ok(())
    }

    fn write(&mut self, cells: [Message; COLUMNS.len()]) -> anyhow::Result<()> {
        let as_text = |cell: Message| {
            let cell = terminal::localize(cell);
            let is_formula =
                cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            format!("{}{}", if is_formula { "'" } else { "" }, printable(&cell))
        };
        Ok(self.rows.write_record(cells.map(as_text))?)
    }
}

/// A file that is removed unless it is renamed. Unlike a temporary file, it has the usual
/// permissions.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.with_file_name("");
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}

fn has_no_score(grade: &Grade) -> bool {
    match grade {
        Grade::Audited(outcome) => outcome.score.is_none(),
        Grade::NotAudited(_) => true,
        Grade::NoProgram => false,
    }
}

/// Orders a student's rows by the tests passed, and then by the verdict. A row without a score
/// ranks above a zero, since the teacher may give it more.
fn rank(grade: &Grade) -> (usize, bool, bool, bool) {
    let Grade::Audited(outcome) = grade else { return (0, false, false, true) };
    let tests_passed = outcome.score.as_ref().map_or(0, |score| score.passed());
    let is_flawless = outcome.passed() && outcome.warnings.is_empty();
    (tests_passed, is_flawless, outcome.passed(), has_no_score(grade))
}

/// The verdict, score, part, finding, detail, tests, and how much was tried.
fn cells(outcome: &Outcome, is_incomplete: bool) -> [Message; 7] {
    let (score, findings) = (outcome.score.as_ref(), outcome.findings());
    let warnings = outcome.warnings.iter().map(|warning| warning.text.clone());
    let mut details = render::what_fails(outcome).map_or_else(|| warnings.collect(), |it| vec![it]);
    // A crash may be for want of a library, and then its zero is the teacher's to reconsider.
    let crash = outcome.failure.as_ref().filter(|it| it.case.verdict == Verdict::Crash);
    let stderr =
        crash.map(|it| last_words(&it.case.run.stderr).join(" ")).filter(|it| !it.is_empty());
    details.extend(stderr.map(|line| say!("on-stderr", line)));
    let notes = outcome.notes.iter().filter(|_| !outcome.passed());
    details.extend(outcome.hints.iter().chain(notes).cloned());
    details.extend((is_incomplete && !outcome.passed()).then(|| say!("another-has-no-score")));
    [
        outcome.verdict().into(),
        score.map(|score| score.percent().to_string()).unwrap_or_default().into(),
        findings.first().map(|finding| finding.part().to_string()).unwrap_or_default().into(),
        Message::joined(findings.iter().map(|finding| finding.message()), say!("full-stop")),
        Message::joined(details, say!("full-stop")),
        score.map(|score| score.letters()).unwrap_or_default().into(),
        outcome.report.as_ref().map(|report| report.extent.clone()).unwrap_or("".into()),
    ]
}
