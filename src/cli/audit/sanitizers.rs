//! A second build of a source, which stops at memory errors and reports undefined behaviour (P7).

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::bail;
use fewest::audit::{
    Aborted, Counterexample, Ending, Finding, Part, Run, Runner, Settings, Verdict,
};
use fewest::messages::say;

use super::ending::{Defect, defect};
use super::machine::stack_cap_below;
use super::outcome::{Concern, Outcome};
use super::program::Program;
use super::reproduce::{evidence, warning};
use crate::cli::system::HAS_SANITIZERS;

/// The pass with sanitizers can only add a warning, so it has less time for generated cases and for shrinking.
const BUDGET: Duration = Duration::from_secs(1);

/// Sanitizers take no longer than this to start, and slow a program no more than so many times.
const START: Duration = Duration::from_millis(500);
const SLOWDOWN: u32 = 10;

/// A program with its second build, which is made when it is first needed.
pub struct Checked<'a> {
    plain: &'a Program<'a>,
    sanitized: OnceLock<Option<Program<'a>>>,
}

impl<'a> Checked<'a> {
    pub fn new(plain: &'a Program<'a>) -> Checked<'a> {
        Checked { plain, sanitized: OnceLock::new() }
    }

    /// The program with the first sanitizers under which it gets through the sample in good time.
    fn sanitized(&self) -> Option<&Program<'a>> {
        let plain = self.plain;
        let build = plain.build.filter(|_| HAS_SANITIZERS)?;
        let with = |&sanitizers: &&'static str| {
            let mut program = plain.in_manner(plain.manner.clone());
            program.launch = build.sanitized(sanitizers)?;
            // They cost time and memory, so the limits are wide and prove nothing.
            program.limits.memory = plain.limits.memory * 4 + (1 << 30);
            program.limits.cpu = START + plain.record().slowest.0 * SLOWDOWN;
            let sample = program.run(&plain.setting.problem.sample()).ok()?;
            program.limits.cpu = plain.limits.cpu * SLOWDOWN;
            (!matches!(sample.ending, Some((Ending::TimeLimit, _)))).then_some(program)
        };
        self.sanitized.get_or_init(|| build.toolchain.sanitizers.iter().find_map(with)).as_ref()
    }

    fn defect_on(&self, input: &str) -> Option<(Defect, String)> {
        defect(&self.sanitized()?.run(input).ok()?.stderr)
    }

    /// Adds what sanitizers say of a failure. It is an error if the machine's stack is to blame.
    pub fn explain(&self, case: &mut Counterexample, to: &mut Outcome) -> anyhow::Result<()> {
        let (plain, crashed) = (self.plain, case.verdict == Verdict::Crash);
        // Only a crash or a compiler's warning is worth a build that the audit has not asked for.
        let is_warned_of = plain.build.is_some_and(|build| !build.warnings.is_empty());
        let is_worth_it = self.sanitized.get().is_some() || crashed || is_warned_of;
        let input = is_worth_it.then_some(&case.input);
        let cap = stack_cap_below(plain.limits.memory, plain.toolchain).filter(|_| crashed);
        let is_told = case.findings.iter().any(|finding| finding.part() == Part::MemoryError);
        let has_a_cause = case.findings.iter().any(Finding::is_cause);
        let is_invalid_access = matches!(case.run.ending, Some((Ending::InvalidAccess, _)));
        match (input.and_then(|input| self.defect_on(input)), cap) {
            (Some((Defect::FullStack, _)), Some(cap)) => bail!(say!("overflowed-a-cap", cap)),
            (Some((Defect::NoReturn, place)), _) if has_a_cause => {
                to.notes.push(say!("does-not-return", place));
            }
            (Some((Defect::NoReturn, place)), _) => to.blame(say!("does-not-return", place), case),
            (Some((Defect::Other, line)), _) => to.notes.push(say!("undefined-behaviour", line)),
            (Some(_), _) if is_told => {}
            (Some((_, line)), _) => to.notes.push(say!("sanitizers-say", line)),
            (None, cap) => to.notes.extend(cap.filter(|_| is_invalid_access)),
        }
        Ok(())
    }

    /// Looks for defects in a source that has passed.
    pub fn second_pass(&self, outcome: &mut Outcome) -> anyhow::Result<()> {
        let Program { build, setting, limits, toolchain, .. } = *self.plain;
        let Some(&best) = build.and_then(|build| build.toolchain.sanitizers.first()) else {
            return Ok(());
        };
        if !HAS_SANITIZERS {
            outcome.remarks.push(say!("not-sanitized", why = say!("no-sanitizers")));
            return Ok(());
        }
        let runs = setting.statement.sanitized_runs;
        let settings = Settings { runs, budget: BUDGET, ..setting.audit() };
        let audited = self.sanitized().map(|it| (it, setting.problem.audit(&settings, it)));
        let Some((program, Ok(report))) = audited else {
            outcome.notes.push(say!("not-sanitized", why = say!("sanitizers-do-not-work")));
            return Ok(());
        };
        if program.launch.sanitizers != best {
            outcome.remarks.push(say!("partly-sanitized"));
        }
        // Long targets are a warning here only if they have not been one already.
        let is_new = outcome.warnings.iter().all(|warning| warning.concern != Concern::LongTarget);
        let Some(case) = report.counterexample.or(report.warning.filter(|_| is_new)) else {
            return Ok(());
        };
        let is_evidence = match defect(&case.run.stderr) {
            Some((Defect::FullStack, _)) => stack_cap_below(limits.memory, toolchain).is_none(),
            found => found.is_some() || case.run.ending.is_none(),
        };
        if case.run.ending.is_none() && !case.repeats {
            outcome.failure = Some(evidence(case, program)?);
        } else if is_evidence {
            let warning = warning(Concern::Undefined, say!("shows-a-defect"), case, program)?;
            outcome.warnings.insert(0, warning);
        } else {
            outcome.notes.push(say!("sanitizers-ended-early", why = case.complaint.reason));
        }
        Ok(())
    }
}

impl Runner<str> for Checked<'_> {
    fn run(&self, input: &str) -> Result<Run, Aborted> {
        self.plain.run(input)
    }

    fn run_within(&self, input: &str, time: Duration) -> Result<Run, Aborted> {
        self.plain.run_within(input, time)
    }

    fn memory_error(&self, input: &str) -> Option<String> {
        let (found, line) = self.defect_on(input)?;
        matches!(found, Defect::FullStack | Defect::MemoryError).then_some(line)
    }
}
