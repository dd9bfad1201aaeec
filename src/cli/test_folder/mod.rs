//! Somebody's tests, as any judge lays them out, sorted into the sound ones and the bad ones.

mod other_moves;
mod pairs;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use fewest::audit::{AnyProblem, Statement, TestInput};
use fewest::judge::{InputError, plain_text};
use fewest::messages::{Message, say};
use fewest::printable;

use super::folder::{self, Node, Unpacker};
use super::meter::Meter;
use super::terminal;
use other_moves::OtherMoves;

/// The start of the line by which an export records its edition and variation.
const RECORD: &str = "# made for: ";

/// The files of an export that have that line.
const RECORDING_FILES: [&str; 4] = ["PUZZLE", "config.yml", "config.yaml", "problem.yaml"];

/// A file's path below the folder, and what there is to say of it.
pub type Remark = (String, Message);

/// A file's path below the folder, and its contents.
type File = (String, Vec<u8>);

pub struct Test {
    pub name: String,
    /// In the judge's exact layout.
    pub input: String,
}

#[derive(Default)]
pub struct TestFolder {
    pub count: usize,
    /// The inputs that are valid, and that have a right answer file.
    pub sound: Vec<Test>,
    pub invalid: Vec<Remark>,
    pub wrong: Vec<Remark>,
    /// Answers that have no input, and wrong ones beside a right one.
    pub unused: Vec<Remark>,
    /// Inputs that are read rightly, but do not have exactly the judge's layout.
    pub untidy: Vec<Remark>,
    /// How many inputs have only wrong answers.
    misfits: usize,
    other_moves: OtherMoves,
}

/// The line that an export records.
pub fn record(statement: &Statement) -> String {
    format!("{RECORD}{}\n", statement.arguments)
}

impl Test {
    /// The name of an export's test. Luogu allows one run of digits, and Hydro wants it last.
    pub fn name_at(index: usize) -> String {
        format!("case{:02}", index + 1)
    }
}

impl TestFolder {
    /// Refuses an export that was made for another problem.
    pub fn read(path: &Path, problem: &dyn AnyProblem) -> anyhow::Result<TestFolder> {
        let top = folder::open(path, &|_| false).context(say!("cannot-read", name = path))?;
        let mut unpacker = Unpacker::default();
        let files: BTreeMap<_, _> = top.iter().flat_map(|it| unpacker.files(it.0, it.1)).collect();
        let mut read = |name: &str| {
            let place = &path.join(name);
            let bytes = unpacker.read(&files[name]).context(say!("cannot-read", name = place))?;
            anyhow::Ok((name.to_owned(), bytes))
        };
        // A Kattis package has its tests in data/secret, and its record at its top.
        let above = ["..", "../.."].map(|up| path.join(up).join("problem.yaml"));
        let mut records: Vec<Vec<u8>> = above.iter().flat_map(std::fs::read).collect();
        for (name, node) in &files {
            // A folder or zip that cannot be read may hold tests, so that is an error.
            let is_a_record = RECORDING_FILES.iter().any(|it| Path::new(name).ends_with(it));
            if is_a_record || matches!(node, Node::Unreadable(_)) {
                records.push(read(name)?.1);
            }
        }

        let (pairs, unpaired) = pairs::of(files.keys());
        ensure!(!pairs.is_empty(), say!("no-test-in", path));
        let unused = unpaired.iter().map(|&name| (name.into(), say!("unpaired"))).collect();
        let mut tests = TestFolder { count: pairs.len(), unused, ..TestFolder::default() };
        let meter = Meter::new(say!("reading-tests"), true);
        for (done, (input, answers)) in pairs.iter().enumerate() {
            meter.progress.report(done, pairs.len());
            let answers = answers.iter().map(|name| read(name)).collect::<Result<_, _>>()?;
            tests.add(read(input)?, answers, problem).with_context(|| input.to_string())?;
        }

        // Another edition's export will do if all of it fits, but another variation's never does.
        let (given, fits) =
            (problem.statement().arguments, tests.misfits == 0 && tests.invalid.is_empty());
        let flags =
            |arguments: &str| arguments.split_once(" --").map(|(_, flags)| flags.to_owned());
        let records = String::from_utf8_lossy(&records.join(&b'\n')).into_owned();
        for made_for in records.lines().filter_map(|line| line.strip_prefix(RECORD)) {
            let will_do = made_for == given || fits && flags(made_for) == flags(&given);
            ensure!(will_do, say!("made-for-another", path, recorded = printable(made_for), given));
        }
        Ok(tests)
    }

    fn add(
        &mut self,
        (name, bytes): File,
        answers: Vec<File>,
        problem: &dyn AnyProblem,
    ) -> anyhow::Result<()> {
        let input = match valid_input(&bytes, problem) {
            Ok(input) => input,
            Err(error) => {
                self.invalid.push((name, terminal::localize(error).into()));
                return Ok(());
            }
        };
        let untidiness = problem.validate(&bytes).err();
        self.untidy
            .extend(untidiness.map(|error| (name.clone(), terminal::localize(error).into())));
        let mut wrong = Vec::new();
        for (file, text) in &answers {
            let Err(rejection) = input.check_answer_file(text)? else {
                self.other_moves.add_right(text);
                continue;
            };
            let right = input.answer()?.into_bytes();
            if wrong.len() + 1 == answers.len() {
                self.other_moves.add_wrong(&rejection, text, &right);
            }
            let line = first_difference(&right, &plain_text(text));
            wrong.push((file.clone(), say!("at-line", line, why = terminal::localize(rejection))));
        }
        if answers.is_empty() {
            self.wrong.push((name, say!("no-answer-file")));
        } else if wrong.len() == answers.len() {
            self.misfits += 1;
            self.wrong.extend(wrong);
        } else {
            self.unused.extend(wrong);
            let name = name.strip_suffix(".in").unwrap_or(&name).to_owned();
            self.sound.push(Test { name, input: input.to_string() });
        }
        Ok(())
    }

    /// Fails if the answers are those of other moves, or if most are wrong, and more than `few`. The
    /// rest are then right by chance.
    pub fn ensure_fit(
        &self,
        path: &Path,
        problem: &dyn AnyProblem,
        few: usize,
    ) -> anyhow::Result<()> {
        let (wrong, answers) = (self.misfits, self.misfits + self.sound.len());
        let fits = wrong <= self.sound.len().max(few) && !self.other_moves.are_shown();
        let given = problem.statement().arguments;
        ensure!(fits, say!("answers-do-not-fit", wrong, answers, path, given));
        Ok(())
    }
}

/// The input, if it can be read and keeps to the judge's bounds, however it is laid out.
fn valid_input(bytes: &[u8], problem: &dyn AnyProblem) -> Result<Box<dyn TestInput>, InputError> {
    let input = problem.read(bytes)?;
    let Err(error) = problem.validate(input.to_string().as_bytes()) else { return Ok(input) };
    // The file's own lines, once they are trimmed, give the place that its author knows.
    let text = String::from_utf8_lossy(&plain_text(bytes)).into_owned();
    let trimmed: String =
        text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    Err(problem.validate(trimmed.as_bytes()).err().unwrap_or(error))
}

/// The first line of `answer` that has a token which the right answer does not have there.
fn first_difference(right: &[u8], answer: &[u8]) -> usize {
    let (right, answer) = (String::from_utf8_lossy(right), String::from_utf8_lossy(answer));
    let mut tokens = right.split_whitespace();
    let agrees = |line: &&str| line.split_whitespace().all(|token| tokens.next() == Some(token));
    1 + answer.lines().take_while(agrees).count()
}
