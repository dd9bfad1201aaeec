//! Everything that is done to one program: build it, audit it, and hold a pass to what its judge
//! would still reject.

use std::path::Path;

use fewest::audit::{Scoring, Settings, Verdict};
use fewest::messages::{Message, say};

use super::build::{Build, BuildError};
use super::launch::Launch;
use super::manner::Manner;
use super::outcome::{Concern, Outcome};
use super::program::Program;
use super::reproduce::{evidence, warning};
use super::sanitizers::Checked;
use super::score::{Scorecard, Tests};
use super::setting::Setting;
use super::sources::Sources;
use super::subject::{Kind, Subject};
use super::symptom::Symptom;
use super::toolchains::Toolchain;
use super::{canary, hints, house_rules, machine};
use crate::cli::{interrupt, meter::Meter};

/// `label` is for the progress bar.
pub fn examine(subject: &Subject, setting: &Setting, label: Message) -> anyhow::Result<Outcome> {
    let toolchain = match &subject.kind {
        Kind::Source(_, toolchain) => Some(*toolchain),
        Kind::Command(words) => Toolchain::for_command(words[0].as_ref()),
    };
    let mut outcome = examine_as(toolchain, subject, setting, &label)?;
    if let Some(older) = toolchain.and_then(|own| own.older)
        && outcome.cannot_start().is_some_and(|said| Symptom::Older.line_in(&said).is_some())
    {
        let seems_older = say!("seems-older", language = older.language, tool = older.tools[0]);
        let is_a_source = matches!(subject.kind, Kind::Source(..));
        match is_a_source.then(|| examine_as(Some(older), subject, setting, &label)) {
            Some(Ok(other)) if other.cannot_start().is_none() => {
                outcome = other;
                outcome.hints.insert(0, say!("was-run-as-older", language = older.language));
            }
            _ => outcome.hints.push(seems_older),
        }
    }
    interrupt::check()?;
    // In a class the teacher is the judge.
    outcome.fail_on(|warning| setting.args.strict || warning.is_certain && !setting.is_a_class);
    withhold_score(subject, &mut outcome);
    Ok(outcome)
}

/// A program has no score if it does not compile. A failing program has none if its submission has
/// a build file, because that file is never run and may build a different program.
fn withhold_score(subject: &Subject, outcome: &mut Outcome) {
    if outcome.compile_error.is_some() {
        outcome.score = None;
    } else if let Some(file) = subject.build_file.as_ref().filter(|_| !outcome.passed())
        && let Some(score) = outcome.score.take()
    {
        let file = Path::new(file);
        let note = say!("build-file-not-run", file, passed = score.passed(), tests = score.tests());
        outcome.notes.push(note);
    }
}

fn examine_as(
    toolchain: Option<&'static Toolchain>,
    subject: &Subject,
    setting: &Setting,
    label: &Message,
) -> anyhow::Result<Outcome> {
    let limits = setting.limits(toolchain);
    let (mut launch, mut build) = match &subject.kind {
        Kind::Command(words) => {
            let mut launch = Launch::of_command(words, toolchain, subject.inherit)?;
            launch.private_copy = subject.private_copy.clone();
            (launch, None)
        }
        Kind::Source(path, own) => {
            let tools = toolchain.unwrap_or(own);
            let sources = Sources::among(&subject.own_files, path, tools)?;
            let stray_mark = hints::full_width_mark(&sources, tools);
            match Build::new(sources, tools, setting.scratch, limits.memory, subject.inherit) {
                Ok(build) => (build.launch(""), Some(build)),
                Err(refusal) => {
                    let hints = Vec::from_iter(stray_mark);
                    return Ok(Outcome { hints, ..refused(refusal, tools, subject, setting)? });
                }
            }
        }
    };
    if setting.statement.is_line_by_line {
        if let Some(words) = build.as_ref().and_then(Build::in_place) {
            (launch, build) = (Launch::of_command(&words, toolchain, subject.inherit)?, None);
        }
        launch.flush_each_line();
    }
    let manner = Manner::lenient(setting, subject.task_files.as_ref());
    let (build, runs) = (build.as_ref(), Default::default());
    audit(Program { subject, setting, toolchain, build, launch, limits, manner, runs }, label)
}

/// A compile error, unless the machine is to blame.
fn refused(
    why: BuildError,
    tools: &'static Toolchain,
    subject: &Subject,
    setting: &Setting,
) -> anyhow::Result<Outcome> {
    machine::check_room(setting.scratch)?;
    let compile_error = Some(match why {
        BuildError::Machine(error) => return Err(error),
        BuildError::Output(said) => {
            canary::check(tools, setting.scratch, subject.inherit).map(|()| said.into())?
        }
        // After a limit, the canary could stall for just as long.
        BuildError::Other(why) => why,
    });
    Ok(Outcome { compile_error, ..Outcome::default() })
}

fn audit(program: Program, label: &Message) -> anyhow::Result<Outcome> {
    let setting @ Setting { args, scratch, tests, .. } = program.setting;
    let program = &program;
    let checked = Checked::new(program);
    let meter = Meter::new(label, true);
    let settings = Settings {
        exhaustive: args.exhaustive,
        strict: args.strict,
        progress: meter.progress.clone(),
        scoring: tests.as_ref().map_or(Scoring::None, Tests::scoring),
        ..setting.audit()
    };
    let mut report = setting.problem.audit(&settings, &checked)?;
    drop(meter);

    let score = tests.as_ref().map(|tests| Scorecard::new(tests, &report.verdicts));
    let mut outcome = Outcome { score, ..Outcome::default() };
    let record = program.record();
    (outcome.time, outcome.memory) = (record.slowest.0, record.largest.0);
    outcome.remarks.extend(record.is_timed_by_the_clock.then(|| say!("timed-by-the-clock")));
    drop(record);
    if let Some(case) = report.warning.take() {
        let text = say!("fails-on-long-targets");
        outcome.warnings.push(warning(Concern::LongTarget, text, case, program)?);
    }
    if let Some(mut case) = report.counterexample.take() {
        machine::check_room(scratch)?;
        // A runtime may be unable to start at all, and so may anything under a low limit.
        if let Some(Build { toolchain, .. }) = program.build
            && (case.verdict, report.runs) == (Verdict::Crash, 1)
        {
            canary::check(toolchain, scratch, program.subject.inherit)?;
        }
        hints::add(program, &mut case, &mut outcome);
        checked.explain(&mut case, &mut outcome)?;
        outcome.failure = Some(evidence(case, program)?);
    } else {
        house_rules::apply(program, &mut outcome)?;
    }
    if outcome.passed() {
        checked.second_pass(&mut outcome)?;
    }
    Ok(Outcome { report: Some(report), ..outcome })
}
