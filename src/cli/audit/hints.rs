//! What a program's source and its process show about a failure, which its answers cannot.

use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use fewest::Clause;
use fewest::audit::Counterexample;
use fewest::messages::{Message, say};

use super::manner::Manner;
use super::outcome::Outcome;
use super::outline::code_of;
use super::program::Program;
use super::sources::{Relation, Sources};
use super::toolchains::Toolchain;

/// No more names than this are tried, and none after this time.
const MOST_NAMES: usize = 4;
const MOST_TIME: Duration = Duration::from_secs(3);

/// A program that reads nothing may pass the sample by chance, so names are also tried on tests.
const TESTS: usize = 4;

pub fn add(program: &Program, case: &mut Counterexample, to: &mut Outcome) {
    let warnings = program.build.iter().flat_map(|build| &build.warnings);
    to.notes.extend(warnings.map(|line| say!("compiler-warns", line)));
    let is_silent = case.actual.is_empty() && case.violation.clause == Clause::NONE_MISSING;
    let answer_file = program.record().answer_file.clone();
    if let Some(hint) = other_files(program, case) {
        to.blame(hint, case);
    } else if is_silent && let Some(file) = answer_file {
        to.hints.push(say!("left-empty", file = &file));
    } else if is_silent && let Some(file) = written(program).first() {
        to.blame(say!("prints-nothing", file), case);
    }
}

/// The first mark of a Chinese keyboard outside comments and strings, which no compiler takes.
pub fn full_width_mark(sources: &Sources, toolchain: &Toolchain) -> Option<Message> {
    let is_a_mark = |c: &char| matches!(c, '‘'..='”' | '\u{3000}'..='】' | '！'..='～');
    let mut files = sources.files.iter().filter(|file| file.relation == Relation::Named);
    files.find_map(|file| {
        let (text, code) = (String::from_utf8_lossy(&file.bytes), code_of(&file.bytes, toolchain));
        let mut lines = code.lines().zip(text.lines()).zip(1..);
        lines.find_map(|((code, line), number)| {
            let (mark, name) = (code.chars().find(is_a_mark)?, file.origin.file_name()?);
            let line = String::from_iter(line.trim().chars().take(100));
            Some(say!("full-width-mark", file = Path::new(name), line = number, mark, text = line))
        })
    })
}

/// The files of other names with which the program passes the sample, and does best on some tests.
fn other_files(program: &Program, case: &Counterexample) -> Option<Message> {
    let mut text = format!("{}\n", case.run.stderr).into_bytes();
    let read = |path| std::fs::File::open(path)?.take(4 << 20).read_to_end(&mut text);
    let _ = program.subject.file().map(read);
    let (mut names, own) = (file_names(&String::from_utf8_lossy(&text)), written(program));
    names.retain(|name| !program.manner.input_files.contains(name) && !own.contains(name));
    if names.is_empty() && own.is_empty() {
        return None;
    }

    let (problem, began) = (&program.setting.problem, Instant::now());
    let mut tests = Vec::from_iter(problem.tests().take(TESTS).map(|test| test.input.to_string()));
    tests.push(case.input.clone());
    let passes =
        |it: &Program, input: &str| it.try_on(input).is_ok_and(|failure| failure.is_none());
    let score = |it: &Program| match passes(it, &problem.sample()) {
        true => 1 + tests.iter().filter(|&input| passes(it, input)).count(),
        false => 0,
    };
    let (mut best, mut hint) = (None, None);
    for input in [None].into_iter().chain(names.iter().take(MOST_NAMES).map(Some)) {
        let mut manner = program.manner.clone();
        manner.input_files.extend(input.cloned());
        let reading = program.in_manner(manner.clone());
        let mut scores = vec![(score(&reading), input.map(|input| say!("reads", input)))];
        for answer in written(&reading).into_iter().take(MOST_NAMES) {
            let both = input.map(|input| say!("reads-and-writes", input, answer = &answer));
            let words = both.unwrap_or(say!("writes", answer = &answer));
            let manner = Manner { answer_files: vec![answer], ..manner.clone() };
            scores.push((score(&program.in_manner(manner)), Some(words)));
        }
        // The first score is that of the program as it was audited, which needs no hint.
        for (score, words) in scores {
            if Some(score) > best {
                (best, hint) = (Some(score), words);
            }
        }
        if input.is_some() && began.elapsed() > MOST_TIME {
            break;
        }
    }
    hint
}

/// The files of unknown names that it has left in its folder.
fn written(program: &Program) -> Vec<String> {
    program.record().other_files.clone().unwrap_or_default()
}

/// The strings in `text`, between quotation marks or NULs, that may name an input file, the likeliest
/// first. Such a string has a usual ending, or stands on a line that opens a file.
fn file_names(text: &str) -> Vec<String> {
    const ENDINGS: [&str; 3] = [".in", ".txt", ".dat"];
    const OPENERS: [&str; 5] = ["open", "assign", "file", "stream", "reader"];
    let holds = |text: &str, marks: &[&str]| marks.iter().any(|m| text.to_lowercase().contains(m));
    let is_plain = |name: &&str| {
        let is_allowed = |c: char| c.is_alphanumeric() || "._-".contains(c);
        (2..100).contains(&name.len())
            && !name.starts_with(['.', '-'])
            && name.chars().all(is_allowed)
    };
    let mut names = Vec::new();
    for line in text.split(['\n', '\0']) {
        let strings = line.split(['"', '\'']).map(|name| name.trim_start_matches("./"));
        let is_likely =
            |name: &&str| holds(name, &ENDINGS) || *name != line && holds(line, &OPENERS);
        names.extend(strings.filter(is_plain).filter(is_likely).map(String::from));
    }
    names.sort_by_key(|name| (!holds(name, &ENDINGS), !name.contains('.'), name.clone()));
    names.dedup();
    names
}
