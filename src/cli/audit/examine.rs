//! Everything that is done to one program: build it, audit it, and audit it again with sanitizers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use fewest::Clause;
use fewest::audit::{Audit, Counterexample, Failure, Report, Solver, Verdict};

use super::build::{Build, CompileError};
use super::process::Limits;
use super::program::{FileNames, Program};
use super::subjects::{Kind, Subject};
use super::toolchains::{Allowance, allowance_of_command};
use super::{Args, hints, reproduce, save};
use crate::cli::meter::Meter;

const OUTPUT_LIMIT: u64 = 8 << 20;

/// The pass with sanitizers stops at whichever of these comes first, or at the user's budget.
const SANITIZED_RUNS: usize = 30;
const SANITIZED_BUDGET: Duration = Duration::from_secs(3);

pub enum Outcome {
    CompileError(String),
    Audited(Box<Findings>),
}

pub struct Findings {
    /// The main pass, for what it covered.
    pub report: Report,
    pub failure: Option<Finding>,
    /// Each with what kind of finding it is.
    pub warnings: Vec<(&'static str, Finding)>,
    /// Hints, and what could not be checked.
    pub notes: Vec<String>,
    /// What a pass does not promise. These are no fault of the program.
    pub remarks: Vec<String>,
}

/// A counterexample, with how to see it again.
pub struct Finding {
    pub case: Counterexample,
    pub reproduce: String,
    pub saved: Option<PathBuf>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        matches!(self, Outcome::Audited(found) if found.failure.is_none())
    }

    /// Whether there is nothing to say but that it passed.
    pub fn is_clean(&self) -> bool {
        matches!(self, Outcome::Audited(found) if self.passed() && found.warnings.is_empty() && found.notes.is_empty())
    }
}

struct Examination<'a> {
    subject: &'a Subject,
    args: &'a Args,
    limits: Limits,
    scratch: &'a Path,
}

pub fn examine(subject: &Subject, args: &Args) -> anyhow::Result<Outcome> {
    let scratch = tempfile::Builder::new()
        .prefix("fewest-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let scratch = &std::path::absolute(scratch.path())?;
    let examination =
        |allowance| Examination { subject, args, limits: limits(args, allowance), scratch };
    match &subject.kind {
        Kind::Command(words) => examination(allowance_of_command(words[0].as_ref()))
            .run(with_absolute_paths(words), None),
        Kind::Source(path, toolchain) => {
            let examination = examination(toolchain.allowance);
            match Build::new(path, toolchain, scratch, examination.limits.memory)? {
                Ok(build) => examination.run(build.command(), Some(&build)),
                Err(CompileError(message)) => Ok(Outcome::CompileError(message)),
            }
        }
    }
}

/// A limit that the user gives is exact.
fn limits(args: &Args, allowance: Allowance) -> Limits {
    let megabytes =
        args.edition.memory_limit_mb() * allowance.memory_factor + allowance.extra_megabytes;
    Limits {
        cpu: args.time_limit.unwrap_or(args.edition.time_limit() * allowance.time_factor),
        memory: args.memory_limit.map_or(megabytes, |given| given.get().into()) << 20,
        output: OUTPUT_LIMIT,
    }
}

/// Runs happen in other folders. A folder that shares the program's name does not hide it.
fn with_absolute_paths(words: &[OsString]) -> Vec<OsString> {
    let absolute = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        let is_path = if index == 0 { path.is_file() } else { path.exists() };
        std::path::absolute(path).ok().filter(|_| is_path).map_or_else(|| word.clone(), Into::into)
    };
    words.iter().enumerate().map(absolute).collect()
}

impl Examination<'_> {
    fn run(&self, command: Vec<OsString>, build: Option<&Build>) -> anyhow::Result<Outcome> {
        let args = self.args;
        let program = Program::new(command, self.limits, FileNames::new(args), false, self.scratch);
        let meter = Meter::new("auditing", true);
        let audit =
            self.audit().budget(args.budget).exhaustive(args.exhaustive).strict(args.strict);
        let mut report = audit.progress(meter.progress.clone()).run(&program)?;
        drop(meter);

        let (failure, warning) = (report.counterexample.take(), report.warning.take());
        let mut found = Findings {
            report,
            failure: None,
            warnings: Vec::new(),
            notes: Vec::new(),
            remarks: Vec::new(),
        };
        if let Some(case) = warning {
            let kind = "it fails on a target of more than five digits, which the statement allows \
                        and the judge probably never uses";
            found.warnings.push((kind, self.finding(case, &program, build)?));
        }
        if let Some(case) = failure {
            if found.report.runs == 1 {
                found.notes =
                    hints::after_failing_the_sample(self.subject, args.edition, &program, &case);
            }
            let is_unexplained = case.hypotheses.is_empty() && found.notes.is_empty();
            let may_be_memory = matches!(case.verdict, Verdict::Crash | Verdict::WrongAnswer);
            if let Some(build) = build.filter(|_| is_unexplained && may_be_memory) {
                found.notes.extend(self.memory_error_in(&case, build)?);
            }
            found.failure = Some(self.finding(case, &program, build)?);
        } else {
            found.remarks = hints::after_passing(&found.report, &program);
            build.map_or(Ok(()), |build| self.sanitize(build, &mut found))?;
        }
        Ok(Outcome::Audited(Box::new(found)))
    }

    fn audit(&self) -> Audit {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.args.jobs.map_or_else(cores, usize::from);
        Audit::new(self.args.edition).seed(self.args.seed).shard(self.args.shard).jobs(jobs)
    }

    /// Sanitizers cost time and memory, so these limits are wide and prove nothing.
    fn sanitized_program(&self, build: &Build) -> Program {
        let Limits { cpu, memory, output } = self.limits;
        let limits = Limits { cpu: cpu * 10, memory: memory * 4 + (1 << 30), output };
        Program::new(build.command(), limits, FileNames::new(self.args), true, self.scratch)
    }

    /// What sanitizers say of a failing case. They give the line of an array that is too small.
    fn memory_error_in(
        &self,
        case: &Counterexample,
        build: &Build,
    ) -> anyhow::Result<Option<String>> {
        let Some(Ok(build)) = build.sanitized()? else { return Ok(None) };
        let input = self.args.edition.read(case.input.as_bytes())?;
        let Err(Failure::Undefined(what)) = self.sanitized_program(&build).run(&input) else {
            return Ok(None);
        };
        Ok(Some(format!(
            "on this input, a build with sanitizers says: {}",
            build.in_users_terms(&what)
        )))
    }

    /// The second pass, of a source that has passed the first.
    fn sanitize(&self, build: &Build, found: &mut Findings) -> anyhow::Result<()> {
        let build = match build.sanitized()? {
            None => return Ok(()),
            Some(Ok(build)) => build,
            Some(Err(_)) => {
                let why = "the compiler cannot build it with sanitizers";
                found.notes.push(format!("memory errors were not looked for: {why}"));
                return Ok(());
            }
        };
        let program = self.sanitized_program(&build);
        // Long targets are a finding here only if they have not been one already.
        let audit =
            self.audit().runs(SANITIZED_RUNS).budget(SANITIZED_BUDGET.min(self.args.budget));
        let report = audit.run(&program)?;
        let long = report.warning.filter(|_| found.warnings.is_empty());
        let Some(case) = report.counterexample.or(long) else { return Ok(()) };

        let is_evidence = case.violation.clause == Clause::WELL_DEFINED
            || matches!(case.verdict, Verdict::WrongAnswer | Verdict::WrongFormat);
        if !is_evidence {
            let why = case.violation.reason.replace('\n', "; ");
            found
                .notes
                .push(format!("the search for memory errors ended early: with sanitizers, {why}"));
        } else if self.args.strict {
            found.failure = Some(self.finding(case, &program, Some(&build))?);
        } else {
            let kind = "built with sanitizers, it shows a memory error or undefined behaviour";
            found.warnings.push((kind, self.finding(case, &program, Some(&build))?));
        }
        Ok(())
    }

    fn finding(
        &self,
        mut case: Counterexample,
        program: &Program,
        build: Option<&Build>,
    ) -> anyhow::Result<Finding> {
        if let Some(build) = build {
            case.violation.reason = build.in_users_terms(&case.violation.reason);
        }
        let saved = self
            .args
            .save
            .as_ref()
            .map(|folder| save::case(folder, &self.subject.case_name, &case))
            .transpose()?;
        let reproduce =
            reproduce::command(self.subject, build, program, &case.input, saved.as_deref());
        Ok(Finding { case, reproduce, saved })
    }
}
