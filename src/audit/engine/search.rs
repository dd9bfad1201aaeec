//! The order of an audit: the fixed cases, the generated ones, and last the optional ones.

use std::time::{Duration, Instant};

use super::exchange::Exchange;
use super::session::{Scored, Session};
use super::settings::{Scoring, Settings};
use super::{Explained, Specification};
use crate::Progress;
use crate::audit::{Aborted, Report, Runner};

type Found<S> = Result<Option<Exchange<<S as Specification>::Input>>, Aborted>;

/// Fails only if a run could not be made before any failure was seen.
pub(crate) fn audit<S: Specification>(
    specification: &S,
    settings: &Settings,
    runner: &dyn Runner<S::Input>,
) -> Result<Report, Aborted> {
    let mut session = Session::new(specification, runner, settings.jobs);
    let (verdicts, mut failure) = score(&mut session, settings.scoring)?;
    if failure.is_none() {
        failure = try_fixed_cases(&mut session, settings)?;
    }
    if failure.is_none() {
        failure = try_generated_cases(&mut session, settings)?;
    }
    session.runs_left = usize::MAX;
    session.allow(Duration::MAX);
    if failure.is_none() {
        failure = session.find(specification.optional_cases())?;
    }

    let coverage = specification.coverage(settings.shard, &session.records);
    let mut report = Report::new(session.records.len(), coverage, settings.seed, verdicts);
    while let Some(found) = failure.take() {
        session.allow(settings.time_to_explain());
        let was_optional = specification.is_optional(&found.input);
        let Explained { smallest, counterexample } = specification.explain(&mut session, found)?;
        if settings.strict || !was_optional || !specification.is_optional(&smallest.input) {
            report.counterexample = Some(counterexample);
        } else {
            report.warning = Some(counterexample);
            // Explaining it may have shown a failure that counts.
            failure = session.any_failure.take();
        }
    }
    Ok(report)
}

fn score<S: Specification>(
    session: &mut Session<S>,
    scoring: Scoring,
) -> Result<Scored<S>, Aborted> {
    let specification = session.specification;
    match scoring {
        Scoring::None => Ok((Vec::new(), None)),
        Scoring::Exported => session.score(&mut specification.tests().into_iter().map(|it| it.1)),
        Scoring::Given(texts) => session.score(&mut texts.iter().map(|text| {
            specification.case(specification.read(text.as_bytes()).expect("a valid input"))
        })),
    }
}

fn try_fixed_cases<S: Specification>(session: &mut Session<S>, settings: &Settings) -> Found<S> {
    let specification = session.specification;
    // The sample runs alone: it is the likeliest to fail, and the first to warm any cache.
    if let Some(failure) = session.find([specification.sample()])? {
        return Ok(Some(failure));
    }
    session.runs_left = settings.runs.saturating_sub(session.records.len());
    let tests = specification.tests().into_iter().map(|(_, case)| case);
    session.find(tests.chain(specification.smallest_cases()))
}

fn try_generated_cases<S: Specification>(
    session: &mut Session<S>,
    settings: &Settings,
) -> Found<S> {
    let began = Instant::now();
    let budget = (!settings.exhaustive).then_some(settings.budget);
    session.allow(budget.unwrap_or(Duration::MAX));
    loop {
        let runs = &session.records;
        let runs_before = runs.len();
        let cases = session.specification.generated_cases(settings.seed, settings.shard, runs);
        let (listener, count) = (settings.progress.clone(), cases.size_hint().0);
        session.progress = Progress::new(move |done, _| match budget {
            Some(budget) => {
                listener.report(began.elapsed().as_millis() as usize, budget.as_millis() as usize)
            }
            None => listener.report(done as usize, count),
        });
        let failure = session.find(cases)?;
        session.progress = Progress::default();
        let is_spent = session.is_out_of_time() || session.runs_left == 0;
        if failure.is_some() || is_spent || session.records.len() == runs_before {
            return Ok(failure);
        }
    }
}
