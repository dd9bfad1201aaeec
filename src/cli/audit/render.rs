//! An outcome as a report, as a row of a table, and as JSON.

use std::iter::{once, repeat};
use std::time::Duration;

use fewest::audit::{Counterexample, Finding, Report, Verdict};
use fewest::messages::{Message, judge_names, say};
use fewest::{Violation, printable};
use serde_json::{Value, json};

use super::ending::last_words;
use super::outcome::{Concern, Evidence, Outcome, Warning};
use super::score::Scorecard;
use super::setting::Setting;
use super::subject::Subject;
use crate::cli::terminal::{BAD, CAUTION, GOOD, labelled, localize, printable_lines};

const COMPILER_LINES: usize = 20;
const OUTPUT_LINES: usize = 6;

/// A wrong format's reason quotes an output of so many bytes whole.
const SURELY_QUOTED: usize = 60;

/// The verdict, then the likeliest cause and its evidence, and last whatever else was seen.
pub fn in_words(subject: &Subject, outcome: &Outcome) -> String {
    let name = Message::from(printable(&subject.name));
    let label = say!("label", verdict = outcome.verdict_message());
    let note = |note: &Message| labelled(CAUTION, say!("note-label"), note);
    let right_answers = |label, report: &Report| {
        let cost = localize(say!("most-taken", cost = cost(outcome.time, outcome.memory)));
        let right = report.right_on(name.clone());
        format!("{}\n      {cost}", labelled(GOOD, label, right))
    };
    let rejected = outcome.report.as_ref().filter(|_| outcome.rejection.is_some());
    let mut parts = vec![match (rejected, &outcome.failure, &outcome.report) {
        (Some(_), ..) => {
            let judge = judge_names(outcome.judge);
            labelled(BAD, label, say!("breaks-a-house-rule", name = &name, judge))
        }
        (_, Some(Evidence { case, .. }), _) => {
            labelled(BAD, label, say!("breaks", name = &name, clause = case.violation.clause))
        }
        (.., Some(report)) if outcome.passed() => right_answers(label, report),
        _ => labelled(BAD, label, &name),
    }];
    parts.extend(outcome.hints.iter().map(note));
    if let Some(message) = &outcome.compile_error {
        let lines = first_lines(&localize(message), COMPILER_LINES);
        parts.push(format!("  {}", lines.join("\n  ")));
    }
    parts.extend(outcome.failure.iter().map(details));
    if let Some(card) = &outcome.score {
        let (percent, passed, tests) = (card.percent().to_string(), card.passed(), card.tests());
        parts.push(localize(say!("score", percent, passed, tests)));
    }
    parts.extend(outcome.warnings.iter().map(warning_in_words));
    parts.extend(rejected.map(|report| right_answers(say!("answers-label"), report)));
    parts.extend(outcome.notes.iter().chain(&outcome.remarks).map(note));
    parts.join("\n\n")
}

fn warning_in_words(Warning { text, evidence, .. }: &Warning) -> String {
    let line = labelled(CAUTION, say!("warning-label"), text);
    let Some(evidence @ Evidence { case, .. }) = evidence else {
        return format!("{line}\n  {}", localize(say!("strict-fails-it")));
    };
    let how = say!("breaking", verdict = case.verdict, clause = case.violation.clause);
    format!("{line}\n  {}\n\n{}", localize(how), details(evidence))
}

/// Foreign text as at most so many safe lines.
fn first_lines(text: &str, most: usize) -> Vec<String> {
    let text = printable_lines(text);
    let clipped = |line: &str| line.chars().take(200).collect();
    let more = text.lines().nth(most).map(|_| "...".to_owned());
    text.lines().take(most).map(clipped).chain(more).collect()
}

fn cost(time: Duration, memory: u64) -> Message {
    let time = Message::from(format!("{} ms", time.as_micros().div_ceil(1000)));
    let megabytes = memory.div_ceil(1 << 20);
    if memory == 0 { time } else { say!("time-and-memory", time, megabytes) }
}

/// The case, what the program did on it, and how to see that again.
fn details(Evidence { case, reproduce: [_, short], saved, whole_input }: &Evidence) -> String {
    let output = &*String::from_utf8_lossy(&case.run.output);
    let observed = &case.violation.observed;
    let is_quoted_whole = case.verdict == Verdict::WrongFormat && output.len() <= SURELY_QUOTED;
    let says_more = !is_quoted_whole && !output.split_whitespace().eq(observed.split_whitespace());
    // A crash has its stderr in its reason.
    let stderr =
        last_words(&case.run.stderr).into_iter().filter(|_| case.verdict != Verdict::Crash);
    let safe = |message: &Message| printable(&localize(message));
    let saved = saved.as_ref().map(|path| say!("saved", path));
    let saved = saved.or(whole_input.as_ref().map(|path| say!("whole-input", path)));
    let fields = [
        (say!("printed-label"), first_lines(if says_more { output } else { "" }, OUTPUT_LINES)),
        (say!("stderr-label"), stderr.map(|line| printable(&line)).collect()),
        (say!("took-label"), vec![safe(&cost(case.run.time, case.run.memory))]),
        (say!("reproduce-label"), vec![safe(short)]),
        (say!("saved-label"), saved.iter().map(safe).collect()),
    ];
    let lines = fields.into_iter().flat_map(|(label, lines)| {
        let labelled = once(label).chain(repeat("".into())).zip(lines);
        labelled.map(|(label, line)| localize(format_args!("  {label:<12}{line}")))
    });
    let lines: Vec<_> = lines.map(|line| line.trim_end().to_owned()).collect();
    format!("{}\n\n{}", localize(case).trim_end(), lines.join("\n"))
}

/// The failure in a few words, unless the program passed.
pub fn what_fails(outcome: &Outcome) -> Option<Message> {
    let Some(message) = &outcome.compile_error else {
        let Counterexample { violation, complaint, .. } = &outcome.failure.as_ref()?.case;
        // To a Chinese reader, an id such as P1 alone is a problem on Luogu.
        let clause = Message::from(violation.clause).with_english(violation.clause.id());
        return Some(say!("clause-on", clause, input = &complaint.input));
    };
    let said = localize(message);
    let error = said.lines().find(|line| line.to_lowercase().contains("error"));
    // A linker gives its reason after an address. Its line with "error" only says that it failed.
    let after_address = said.lines().find_map(|line| line.split_once("+0x")?.1.split_once("): "));
    // Go's errors lack that word, and follow a heading that begins with `#`.
    let first = said.lines().find(|line| !line.starts_with('#'));
    let line = after_address.map(|(_, reason)| reason).or(error).or(first);
    Some(String::from_iter(line.unwrap_or_default().trim().chars().take(100)).into())
}

pub fn as_json(subject: &Subject, outcome: &Outcome, setting: &Setting) -> Value {
    let (report, failure) = (outcome.report.as_ref(), outcome.failure.as_ref());
    let notes = outcome.notes.iter().chain(&outcome.hints).map(Message::to_string);
    let warnings = outcome.warnings.iter().map(one_line).chain(notes);
    // Programs that read this have always found the place of the answer among the remarks.
    let misplaced = outcome.warnings.iter().filter(|w| w.concern == Concern::AnswerPlace);
    let failed_for_it =
        outcome.hints.first().filter(|_| outcome.rejection == Some(Concern::AnswerPlace));
    let remarks = outcome.remarks.iter().chain(misplaced.map(|it| &it.text)).chain(failed_for_it);
    let finding = |finding: &Finding| {
        let (part, text) = (finding.part().to_string(), finding.text());
        let mut object = json!({ "part": part, "text": text, "cause": finding.is_cause() });
        finding.image().into_iter().for_each(|image| object["image"] = image.to_string().into());
        object
    };
    json!({
        "program": subject.name,
        "edition": setting.statement.name,
        "verdict": outcome.verdict(),
        "runs": report.map_or(0, |report| report.runs),
        "covered": report.map_or(0, |report| report.covered),
        "domain": setting.problem.domain(),
        "seed": setting.args.seed,
        "time_ms": outcome.time.as_micros().div_ceil(1000) as u64,
        "memory_mb": outcome.memory.div_ceil(1 << 20),
        "score": outcome.score.as_ref().map(Scorecard::percent),
        "tests": outcome.score.as_ref().map(Scorecard::as_json),
        "warnings": warnings.map(|text| text.replace('\n', "; ")).collect::<Vec<_>>(),
        "remarks": remarks.map(Message::to_string).collect::<Vec<_>>(),
        "findings": outcome.findings().iter().map(finding).collect::<Vec<_>>(),
        "hypotheses": failure.iter().flat_map(|f| &f.case.hypotheses).map(|fault| fault.name()).collect::<Vec<_>>(),
        "counterexample": failure.map(|Evidence { case, reproduce: [whole, _], saved, whole_input }| json!({
            "input": case.input,
            "expected": case.expected,
            "actual": case.actual,
            "stderr": last_words(&case.run.stderr).join("\n"),
            "clause": case.violation.clause.id(),
            "reason": case.violation.reason,
            "smallest": case.is_smallest,
            "repeats": case.repeats,
            "reproduce": whole.to_string(),
            "saved": saved.as_ref().or(whole_input.as_ref()).map(|path| path.to_string_lossy()),
        })),
        "compiler_message": outcome.compile_error.as_ref().map(Message::to_string),
    })
}

/// For JSON, and so in English.
fn one_line(Warning { text, evidence, .. }: &Warning) -> String {
    let Some(Evidence { case, .. }) = evidence else { return text.to_string() };
    let Violation { clause, input, reason, .. } = &case.violation;
    format!("{text}: {}, breaking {} on {input}: {reason}", case.verdict, clause.id())
}
