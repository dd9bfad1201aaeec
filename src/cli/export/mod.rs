//! `fewest export`.

mod formats;
mod kattis;
mod place;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use fewest::audit::AnyProblem;
use fewest::messages::{Message, say};

use super::problem::ProblemArgs;
use super::terminal;
use super::test_folder::Test;
use super::{folder, interrupt};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  fewest export p4779 test\n  fewest export digits data.zip --format luogu"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The folder or zip to make; it must not exist, unless as an empty folder
    path: PathBuf,
    /// The system that will read it
    #[arg(long, default_value = "oj")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A folder of .in and .out, for online-judge-tools or a shell loop
    Oj,
    /// A zip with config.yml
    Luogu,
    /// A zip with config.yaml
    Hydro,
    /// A legacy-layout package for DOMjudge or Kattis
    Kattis,
}

pub fn run(args: &Args) -> anyhow::Result<u8> {
    let (problem, path) = (args.problem.certified()?, &args.path);
    let statement = problem.statement();
    let needs_a_checker = args.format != Format::Oj && statement.needs_a_checker;
    ensure!(!needs_a_checker, say!("needs-a-checker", edition = &statement.name));
    let is_zip = folder::is_zip(path);
    ensure!(!(is_zip && args.format == Format::Oj), say!("makes-a-folder"));
    let for_kattis = (args.format == Format::Kattis).then(|| problem.puzzle_for("--format kattis"));
    let for_kattis = for_kattis.transpose()?;
    let tests = written_tests(&*problem)?;
    let purposes =
        Vec::from_iter(tests.iter().map(|test| (test.name.clone(), test.purpose.clone())));
    interrupt::defer()?;
    let written = match (args.format, for_kattis) {
        // DOMjudge wants `problem.yaml` at the root of a zip, and the zip of a folder has it deeper.
        (_, Some(puzzle)) if is_zip => {
            place::zip(path, &kattis::package(puzzle, tests, &path.with_extension(""))?)
        }
        (_, Some(puzzle)) => place::folder(path, &kattis::package(puzzle, tests, path)?),
        (Format::Luogu, _) => place::zip(path, &formats::luogu(&statement, tests)),
        (Format::Hydro, _) => place::zip(path, &formats::hydro(&statement, tests)),
        _ => place::folder(path, &formats::oj(&statement, tests)),
    };
    written.context(say!("cannot-export", path))?;

    for (name, purpose) in &purposes {
        terminal::print(format_args!("{name}  {purpose}"))?;
    }
    let puzzle = &statement.arguments;
    terminal::print(say!("exported", tests = purposes.len(), puzzle, path))?;
    if statement.needs_a_checker {
        terminal::print(say!("judge-with", edition = &statement.name, puzzle))?;
    }
    Ok(0)
}

/// One test as the text of its two files.
struct WrittenTest {
    name: String,
    purpose: Message,
    input: String,
    answer: String,
}

fn written_tests(problem: &dyn AnyProblem) -> anyhow::Result<Vec<WrittenTest>> {
    let mut tests = Vec::new();
    for (index, test) in problem.tests().enumerate() {
        let (input, answer) = (test.input.to_string(), test.input.answer()?);
        tests.push(WrittenTest {
            name: Test::name_at(index),
            purpose: test.purpose,
            input,
            answer,
        });
    }
    Ok(tests)
}
