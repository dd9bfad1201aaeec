//! Reading a class: first who the students are, and then what each of them submitted.

mod ambiguity;
mod candidates;
mod contest;
mod layout;
mod names;
mod sites;
mod submission;
mod unpacking;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use fewest::audit::AnyProblem;
use fewest::messages::{Message, say};
use fewest::printable;

use crate::cli::audit::args::{Args, Folders};
use crate::cli::audit::launch::Inherit;
use crate::cli::audit::subject::Kind;
use crate::cli::scratch::Scratch;
use crate::cli::{folder, interrupt, terminal};
use contest::Contest;
use layout::{Layout, Roster, Student};
use names::WorkNames;
pub use submission::Submission;

/// A folder with more entries than this is always a class, and never one program's project.
const LARGEST_PROJECT: usize = 30;

#[derive(Default)]
pub struct Class {
    /// One for each student, under a name that no other has.
    pub submissions: Vec<Submission>,
    /// What was wrong with the paths that gave no program.
    pub errors: Vec<anyhow::Error>,
    /// Whether a folder or a zip was given.
    pub has_folder: bool,
}

/// Reads a class from the paths on the command line.
pub struct Reader<'a> {
    pub args: &'a Args,
    pub problem: &'a dyn AnyProblem,
    /// Tells which files in a folder belong to no student.
    pub is_left_out: &'a dyn Fn(&Path) -> bool,
    /// Where each submission in turn is unpacked.
    pub scratch: &'a Scratch,
}

impl Reader<'_> {
    pub fn read(&self) -> Class {
        let (mut class, command) = (Class::default(), &self.args.command);
        if !command.is_empty() {
            let name = command.join(" ".as_ref());
            class
                .submissions
                .push(Submission::alone(name.as_ref(), Kind::Command(command.clone())));
        }
        for path in &self.args.paths {
            let is_a_folder = path.is_dir() || folder::is_zip(path);
            class.has_folder |= is_a_folder;
            match if is_a_folder { self.folder(path) } else { file(path) } {
                Ok(submissions) if submissions.iter().all(|it| it.programs.is_empty()) => {
                    class.errors.push(say!("no-program-in", path).into());
                    class.submissions.extend(submissions);
                }
                Ok(submissions) => class.submissions.extend(submissions),
                Err(error) => class.errors.push(error),
            }
        }
        class.submissions.iter_mut().for_each(Submission::limit_programs);
        class.tell_namesakes_apart();
        // Several files may be a class too, as in `class/*.py`.
        if class.has_folder || class.submissions.len() > 1 {
            let programs = class.submissions.iter_mut().flat_map(|it| &mut it.programs);
            programs.for_each(|program| program.inherit = Inherit::Minimum);
        }
        class
    }

    fn folder(&self, given: &Path) -> anyhow::Result<Vec<Submission>> {
        let top =
            folder::open(given, self.is_left_out).context(say!("cannot-read", name = given))?;
        let mut submissions = Vec::new();
        let work_names = &WorkNames::new(&self.problem.statement().task_names);
        for roster in Roster::all_in(&top, Path::new(""), work_names) {
            let contest = match &roster.layout {
                Layout::LemonLime(top) => {
                    Contest::read(top, self.args.task.as_deref(), self.problem)
                        .context(Message::from(given))?
                }
                _ => None,
            };
            let is_open = contest.is_none() && roster.site().is_none();
            let rosters = match (&contest, self.args.folders) {
                (Some(contest), _) => roster.split_regions(contest),
                (_, Some(Folders::Sections)) if is_open => {
                    roster.split(|level| !layout::is_ones_work(level, work_names))
                }
                _ => vec![roster],
            };
            for roster in rosters {
                let theirs = self.roster(&roster, contest.as_ref(), given)?;
                if is_open
                    && self.args.folders.is_none()
                    && let Some((section, students)) =
                        ambiguity::possible_section(&theirs, work_names)
                {
                    let [folder, first, second] =
                        [section, students[0], students[1]].map(printable);
                    bail!(say!("student-or-section", path = given, folder, first, second));
                }
                submissions.extend(theirs);
            }
        }
        Ok(submissions)
    }

    fn roster(
        &self,
        roster: &Roster,
        contest: Option<&Contest>,
        given: &Path,
    ) -> anyhow::Result<Vec<Submission>> {
        let (mut students, strays) = roster.students();
        interrupt::check()?;
        for stray in strays {
            terminal::warn(say!("beside-the-class", path = &given.join(stray)));
        }
        let folder: PathBuf = given.join(&roster.wrappers).components().collect();
        for student in students.iter_mut().filter(|student| student.full_name == student.name) {
            let section = folder.file_stem().unwrap_or_default().to_string_lossy();
            student.full_name = format!("{section}/{}", student.name);
        }
        if roster.site().is_some_and(|site| site.is_canvas) {
            students.iter_mut().for_each(unpacking::restore_canvas_names);
        }
        // A path into a zip cannot be opened anyway, so the wrappers are left out of it.
        let place = if given.is_dir() { &folder } else { given };
        let read = |student: &Student| {
            interrupt::check()?;
            Submission::read(student, contest, place, self.scratch)
        };
        let tell = |layout: Message, students: usize| {
            terminal::tell(say!("recognised", path = &folder, layout, students));
        };
        let is_plain = matches!(roster.layout, Layout::Plain) && self.args.folders.is_none();
        if is_plain && students.len() <= LARGEST_PROJECT {
            let whole = read(&Student::of_all(&students, &folder))?;
            interrupt::check()?;
            if ambiguity::is_one_project(&whole, roster.wrappers != Path::new("")) {
                tell(say!("project-layout"), 1);
                return Ok(vec![whole]);
            }
        }
        if !students.is_empty() {
            tell(roster.layout.message(), students.len());
        }
        let mut submissions = students.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        submissions.iter_mut().for_each(Submission::skip_tests_and_examples);
        Ok(submissions)
    }
}

fn file(path: &Path) -> anyhow::Result<Vec<Submission>> {
    let is_a_file = path.metadata().context(say!("cannot-read", name = path))?.is_file();
    let kind = Kind::of(path).filter(|_| is_a_file);
    let kind = kind.ok_or_else(|| say!("not-a-program", path))?;
    Ok(vec![Submission::alone(path, kind)])
}

impl Class {
    /// Namesakes get their numbers, or else their folders' names too.
    fn tell_namesakes_apart(&mut self) {
        let (mut bearers, mut taken) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
        self.submissions.iter().for_each(|it| *bearers.entry(it.student.clone()).or_default() += 1);
        for submission in &mut self.submissions {
            let is_shared = bearers[&submission.student] > 1;
            let mut name =
                if is_shared { &submission.full_name } else { &submission.student }.clone();
            while !taken.insert(name.clone()) {
                name.push('+');
            }
            submission.set_name(name);
        }
    }
}
