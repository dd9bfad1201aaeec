//! Audits the given programs in turn, student by student.

mod grade_sheet;
mod reading;
mod row;
mod table;

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use fewest::audit::AnyProblem;
use fewest::messages::{Message, say};
use fewest::printable;

use super::args::Args;
use super::score::Tests;
use super::setting::Setting;
use super::subject::Subject;
use super::{examine, render, reproduce, save};
use crate::cli::scratch::Scratch;
use crate::cli::system::Supervision;
use crate::cli::test_folder::TestFolder;
use crate::cli::{TROUBLE, WRONG, interrupt, terminal};
use grade_sheet::GradeSheet;
use reading::{Class, Reader, Submission};
use row::{Grade, Row};
use table::Table;

/// An empty file that marks a folder of reports inside a class, so that it is not read as a
/// student.
const REPORTS_MARK: &str = ".fewest-reports";

/// From this many students on, progress is printed on stderr after each tenth of them.
const LARGE_CLASS: usize = 50;

pub fn run(args: &Args) -> anyhow::Result<u8> {
    let same_name = args.input_file.is_some() && args.input_file == args.output_file;
    ensure!(!same_name, say!("same-file-names"));
    let chosen = args.problem.certified()?;
    if args.exhaustive {
        chosen.puzzle_for("--exhaustive")?;
    }
    let problem = &*chosen;
    interrupt::defer()?;
    let scratch = &Scratch::new()?;
    let _supervision = Supervision::begin(scratch.path()).context(say!("cannot-supervise"))?;
    let tests = tests(args, problem)?;
    let is_left_out = &|path: &Path| is_the_teachers(path, args);
    let class = Reader { args, problem, is_left_out, scratch }.read();
    interrupt::check()?;
    class.errors.iter().for_each(terminal::error);
    if class.submissions.is_empty() {
        return Ok(TROUBLE);
    }
    if let Some(folder) = &args.save {
        prepare(folder, args).context(say!("cannot-write-in", path = folder))?;
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or_else(cores, usize::from);
    let is_a_class = class.has_folder;
    reproduce::remove_old_scripts();
    let statement = problem.statement();
    let setting = Setting { args, problem, statement, tests, is_a_class, jobs, scratch };
    Grading::begin(&class, &setting)?.run(&class)
}

/// The usable tests of `--tests`. Without that flag, a grade sheet is scored on the exported set.
fn tests(args: &Args, problem: &dyn AnyProblem) -> anyhow::Result<Option<Tests>> {
    let Some(path) = &args.tests else {
        return Ok(args.csv.as_ref().map(|_| Tests::Exported));
    };
    let folder = TestFolder::read(path, problem)?;
    for (file, why) in folder.invalid.iter().chain(&folder.wrong) {
        terminal::warn(say!("test-left-out", path = &path.join(file), why = why.clone()));
    }
    for (file, why) in &folder.unused {
        terminal::warn(say!("file-left-out", path = &path.join(file), why = why.clone()));
    }
    folder.ensure_fit(path, problem, 0)?;
    ensure!(!folder.sound.is_empty(), say!("no-sound-test", path));
    Ok(Some(Tests::given(folder.sound)))
}

/// Whether `path`, in a class's folder, holds the tests or something that fewest wrote.
fn is_the_teachers(path: &Path, args: &Args) -> bool {
    let mut given = args.save.iter().chain(&args.tests).flat_map(|given| given.canonicalize());
    given.any(|given| path.canonicalize().is_ok_and(|path| path == given))
        || path.join(REPORTS_MARK).exists()
        || GradeSheet::is_at(path)
}

/// Creates the folder for reports, and checks that it can be written before anything runs.
fn prepare(folder: &Path, args: &Args) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder)?;
    let folder = folder.canonicalize()?;
    let mut classes = args.paths.iter().flat_map(|path| path.canonicalize());
    let is_in_a_class = classes.any(|class| folder.starts_with(&class) && folder != class);
    if is_in_a_class { fs::write(folder.join(REPORTS_MARK), "") } else { Ok(()) }
}

struct Grading<'a> {
    setting: &'a Setting<'a>,
    sheet: Option<GradeSheet>,
    table: Option<Table>,
    /// What is printed after the table.
    reports: Vec<String>,
    /// The number of programs in the class.
    programs: usize,
    /// How many of them have had their turn.
    audited: usize,
    code: u8,
}

impl<'a> Grading<'a> {
    fn begin(class: &Class, setting: &'a Setting<'a>) -> anyhow::Result<Grading<'a>> {
        let sheet = setting.args.csv.as_deref().map(GradeSheet::new).transpose()?;
        let names = class.submissions.iter().flat_map(|submission| {
            let others = Row::without_a_run(submission).into_iter().map(|row| row.name);
            submission.programs.iter().map(|subject| subject.name.clone()).chain(others)
        });
        let programs = class.submissions.iter().map(|submission| submission.programs.len()).sum();
        let has_table = (programs > 1 || class.has_folder) && !setting.args.json;
        let table = has_table.then(|| Table::begin(names)).transpose()?;
        let code = if class.errors.is_empty() { 0 } else { TROUBLE };
        Ok(Grading { setting, sheet, table, reports: Vec::new(), programs, audited: 0, code })
    }

    fn run(mut self, class: &Class) -> anyhow::Result<u8> {
        let (students, args) = (class.submissions.len(), self.setting.args);
        for (submission, turn) in class.submissions.iter().zip(1..) {
            // Nobody would see more results. The exit code must not claim that every program
            // passed.
            if terminal::reader_has_left() && args.csv.is_none() && args.save.is_none() {
                return Ok(if self.code == 0 { TROUBLE } else { self.code });
            }
            let rows = self.grade(submission)?;
            self.sheet.as_mut().map_or(Ok(()), |sheet| sheet.add(&submission.student, rows))?;
            let is_a_tenth = students >= LARGE_CLASS && turn % (students / 10) == 0;
            if is_a_tenth && !interrupt::has_come() {
                terminal::tell(say!("progress", done = turn, students));
            }
        }
        self.sheet.map_or(Ok(()), GradeSheet::save)?;
        self.reports.iter().try_for_each(terminal::print)?;
        if self.audited < self.programs && self.programs > 1 {
            terminal::tell(say!("cut-short", done = self.audited, programs = self.programs));
        }
        Ok(self.code)
    }

    fn grade(&mut self, submission: &Submission) -> anyhow::Result<Vec<Row>> {
        let mut rows = Vec::new();
        for (subject, turn) in submission.programs.iter().zip(1..) {
            let has_another = !rows.is_empty() || turn < submission.programs.len();
            let Some(grade) = self.audit(submission, subject, has_another)? else { continue };
            let row = Row { name: subject.name.clone(), below: subject.below.clone(), grade };
            rows.push(self.shown(row)?);
        }
        // An unreadable file does not matter if the student has a pass.
        let is_best = |row: &Row| matches!(&row.grade, Grade::Audited(it) if it.passed());
        if let Some(row) = Row::without_a_run(submission).filter(|_| !rows.iter().any(is_best)) {
            let name = Message::from(printable(&row.name));
            if let Grade::NotAudited(why) = &row.grade {
                terminal::error(&name.heading(why).into());
                self.code = TROUBLE;
            } else if self.table.is_none() {
                terminal::warn(name.heading(say!("nothing-submitted")));
            }
            rows.push(self.shown(row)?);
        }
        Ok(rows)
    }

    fn shown(&self, row: Row) -> anyhow::Result<Row> {
        let table = self.table.as_ref().filter(|_| !interrupt::has_come());
        table.map_or(Ok(()), |table| table.add(&row)).map(|()| row)
    }

    /// Returns `None` if the source turns out to be a module and its student `has_another` program.
    fn audit(
        &mut self,
        submission: &Submission,
        subject: &Subject,
        has_another: bool,
    ) -> anyhow::Result<Option<Grade>> {
        let (setting, args) = (self.setting, self.setting.args);
        let label = match self.programs {
            1 => say!("auditing"),
            programs => say!("auditing-one-of", turn = self.audited + 1, programs),
        };
        let examined = (!interrupt::has_come()).then(|| {
            submission.unpack_alone(setting.scratch).context(say!("cannot-write-scratch"))?;
            examine::examine(subject, setting, label)
        });
        let Some(examined) = examined.filter(|_| !interrupt::has_come()) else {
            return Ok(Some(Grade::NotAudited(say!("interrupted"))));
        };
        self.audited += 1;
        let outcome = match examined {
            Ok(outcome) if has_another && outcome.lacks_a_main() => return Ok(None),
            Ok(outcome) => outcome,
            Err(error) => {
                let why = terminal::reason(&error);
                terminal::error(&error.context(subject.name.clone()));
                self.code = TROUBLE;
                return Ok(Some(Grade::NotAudited(why)));
            }
        };
        self.code = self.code.max(if outcome.passed() { 0 } else { WRONG });
        let report = terminal::localize(render::in_words(subject, &outcome));
        let saved = args.save.as_ref().map(|to| save::report(to, &subject.case_name, &report));
        if let Some(Err(error)) = saved {
            terminal::error(&error);
            self.code = TROUBLE;
        }
        if args.json {
            terminal::print_json(&render::as_json(subject, &outcome, setting))?;
        } else if self.table.is_none() {
            terminal::print(report)?;
        } else if !outcome.is_clean() {
            self.reports.push(format!("\n{report}"));
        }
        Ok(Some(Grade::Audited(Box::new(outcome))))
    }
}
