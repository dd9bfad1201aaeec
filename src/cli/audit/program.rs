//! A program as a solver: a clean folder for each run, a fair second try, and a record of them all.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::Duration;

use fewest::audit::{Aborted, Counterexample, Run, Runner};

use super::build::Build;
use super::launch::Launch;
use super::manner::Manner;
use super::process::{self, End, Execution, Limits};
use super::setting::Setting;
use super::subject::Subject;
use super::toolchains::Toolchain;
use super::{ending, machine};
use crate::cli::scratch::patiently;
use crate::cli::system::{Exit, REPLAY_INPUT};

/// Of a run that did not end normally, so many bytes of output are kept.
const OUTPUT_KEPT: usize = 400;

pub struct Program<'a> {
    pub subject: &'a Subject,
    pub setting: &'a Setting<'a>,
    pub toolchain: Option<&'static Toolchain>,
    /// What it was built from, if fewest built it.
    pub build: Option<&'a Build>,
    pub launch: Launch,
    pub limits: Limits,
    pub manner: Manner,
    pub runs: Runs,
}

#[derive(Default)]
pub struct Runs {
    /// Held to read by every run, and to write by one that must be alone.
    company: RwLock<()>,
    record: Mutex<Record>,
}

/// What the runs so far have shown, beyond their answers.
#[derive(Default)]
pub struct Record {
    /// The most that a run took, with its input.
    pub slowest: (Duration, Option<String>),
    pub largest: (u64, Option<String>),
    /// Whether the system gave no CPU time.
    pub is_timed_by_the_clock: bool,
    /// The answer file that it writes, once it has written one.
    pub answer_file: Option<String>,
    /// The other files that its first run left in its folder.
    pub other_files: Option<Vec<String>>,
    /// Whether a run has waited out the clock even at its second try.
    is_known_to_hang: bool,
}

impl<'a> Program<'a> {
    /// The same program, asked in another way, with a record of its own.
    pub fn in_manner(&self, manner: Manner) -> Program<'a> {
        Program { launch: self.launch.clone(), manner, runs: Runs::default(), ..*self }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.runs.record.lock().expect("nothing panics under this lock")
    }

    /// Its failure on `input`, if it has one.
    pub fn try_on(&self, input: &str) -> Result<Option<Counterexample>, Aborted> {
        self.setting.problem.try_input(self, input)
    }

    /// A run that is near the time limit, or only waited, may have been slowed by its neighbours or
    /// by a cold disk. It is run again, alone.
    fn run_fairly(&self, text: &str) -> io::Result<Execution> {
        let company = self.runs.company.read();
        let first = self.run_once(text, self.limits)?;
        drop(company);
        let is_in_doubt = match first.end {
            End::Slow => true,
            End::OverWall => !self.record().is_known_to_hang,
            End::OverCpu => first.was_starved,
            _ => false,
        };
        if !is_in_doubt {
            return Ok(first);
        }
        let _alone = self.runs.company.write();
        let second = self.run_once(text, self.limits)?;
        self.record().is_known_to_hang |= matches!(second.end, End::OverWall | End::Busy);
        Ok(match second.end {
            End::Exited(_) if first.end == End::Slow && self.is_wrong(text, &first.run.output) => {
                Execution { end: End::Exited(Exit::Code(0)), ..first }
            }
            // A busy machine slows a program's every instruction too, so a close call proves nothing.
            End::Slow if second.was_starved => Execution { end: End::Busy, ..second },
            End::Busy if first.end != End::Slow => first,
            _ => second,
        })
    }

    /// Only lateness gets a second try, so the answer of a late run still counts.
    fn is_wrong(&self, input: &str, output: &[u8]) -> bool {
        let input = self.setting.problem.read(input.as_bytes());
        input.is_ok_and(|input| matches!(input.check(output), Ok(Err(_))))
    }

    /// What an audit is told of an execution.
    fn seen(&self, execution: io::Result<Execution>, limits: Limits) -> Result<Run, Aborted> {
        let cannot = |error| machine::cannot_run(self.launch.words[0].as_ref(), &error);
        let mut it = execution.map_err(cannot).map_err(Aborted::new)?;
        if let Some(build) = self.build.filter(|_| !it.run.stderr.is_empty()) {
            it.run.stderr = build.in_users_terms(&it.run.stderr);
        }
        let ending = ending::of(&it, limits, !self.launch.sanitizers.is_empty())?;
        if ending.is_some() {
            it.run.lines = it.run.output.iter().filter(|&&byte| byte == b'\n').count();
            it.run.output.truncate(OUTPUT_KEPT);
        }
        self.record().is_timed_by_the_clock |= it.is_clock;
        Ok(Run { ending, ..it.run })
    }

    fn run_once(&self, text: &str, limits: Limits) -> io::Result<Execution> {
        let (scratch, manner) = (self.setting.scratch.inner()?, &self.manner);
        let (folder, text) = (scratch.path(), text.replace('\n', manner.line_end));
        let own_name = [REPLAY_INPUT.to_owned()];
        let names = if manner.input_files.is_empty() { &own_name[..] } else { &manner.input_files };
        let input = folder.join(&names[0]);
        fs::write(&input, &text)?;
        for alias in names[1..].iter().map(|name| folder.join(name)) {
            // Not every file system has links, and some take two of the names for one.
            if fs::hard_link(&input, &alias).is_err() && !alias.exists() {
                fs::write(alias, &text)?;
            }
        }
        let stdin = manner.has_stdin.then(|| patiently(|| File::open(&input))).transpose()?;
        let mut command = self.launch.command(folder);
        command.stdin(stdin.map_or(Stdio::null(), Stdio::from));
        let given = (text.len() * names.len()) as u64;
        let mut run = process::run(command, folder, given, limits)?;
        self.take_the_answer(&mut run, folder, names)?;
        Ok(run)
    }

    /// Puts the answer in the place of stdout, and notes which files were written.
    fn take_the_answer(&self, it: &mut Execution, at: &Path, given: &[String]) -> io::Result<()> {
        let size = |name: &String| {
            at.join(name).symlink_metadata().ok().filter(|file| file.is_file()).map(|it| it.len())
        };
        // A file that was only opened does not take the place of an answer on stdout.
        let has_printed = self.manner.has_stdout && !it.run.output.trim_ascii().is_empty();
        let mut written = self.manner.answer_files.iter().filter(|name| size(name).is_some());
        let filled = written.clone().find(|name| size(name) > Some(0));
        let answer_file = filled.or(written.next().filter(|_| !has_printed));
        match answer_file {
            Some(name) if matches!(it.end, End::Exited(Exit::Code(0)) | End::Slow) => {
                it.run.output = patiently(|| fs::read(at.join(name)))?;
            }
            None if !self.manner.has_stdout => it.run.output.clear(),
            _ => {}
        }
        let mut record = self.record();
        record.answer_file = record.answer_file.take().or(answer_file.cloned());
        record.other_files.get_or_insert_with(|| {
            let names = fs::read_dir(at).into_iter().flatten().flatten();
            let names = names.map(|entry| entry.file_name().to_string_lossy().into_owned());
            let known = || given.iter().chain(&self.manner.answer_files);
            names.filter(|name| !known().any(|known| known.eq_ignore_ascii_case(name))).collect()
        });
        Ok(())
    }
}

impl Runner<str> for Program<'_> {
    fn run(&self, input: &str) -> Result<Run, Aborted> {
        let run = self.seen(self.run_fairly(input), self.limits)?;
        let mut record = self.record();
        if run.time > record.slowest.0 {
            record.slowest = (run.time, Some(input.to_owned()));
        }
        if run.memory > record.largest.0 {
            record.largest = (run.memory, Some(input.to_owned()));
        }
        Ok(run)
    }

    fn run_within(&self, input: &str, time: Duration) -> Result<Run, Aborted> {
        let limits = Limits { cpu: time.min(self.limits.cpu), ..self.limits };
        self.seen(self.run_once(input, limits), limits)
    }
}
