//! `fewest solve`.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use fewest::messages::say;
use fewest::oracle::{self, Engine, Settings, SolveError};

use super::files;
use super::meter::Meter;
use super::problem::{Chosen, ProblemArgs};
use super::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 2 6 8 4 5 7 3 1 | fewest solve board")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// The implementation of a puzzle; the reference takes starts of up to 6 digits
    #[arg(long, default_value = "fast", value_parser = ["fast", "reference"])]
    engine: String,
}

pub fn run(args: Args) -> anyhow::Result<u8> {
    let (problem, file) = (args.problem.chosen()?, args.file.as_deref());
    if let Some(name) = file.filter(|file| !file.exists()).and_then(Path::to_str) {
        let is_a_query = name.chars().all(|c| c.is_ascii_digit() || ", ".contains(c));
        ensure!(!is_a_query, say!("query-is-no-file", name));
    }
    let Chosen::Puzzle(problem) = &problem else {
        // A graph has only the reference.
        let answer = files::read_input(&*problem, file)?.answer()?;
        terminal::print(answer.strip_suffix('\n').unwrap_or(&answer))?;
        return Ok(0);
    };
    let input = problem.read(&files::read_named(file)?).with_context(|| files::name(file))?;
    input.warnings().iter().for_each(terminal::warn);

    let meter = Meter::new(say!("searching"), false);
    let mut settings = Settings::default();
    settings.engine = if args.engine == "fast" { Engine::Fast } else { Engine::Reference };
    settings.progress = meter.progress.clone();
    match oracle::solve(&input, &settings, &mut Answers(&meter)) {
        Err(SolveError::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(SolveError::TooLarge(refusal)) => bail!(refusal),
        outcome => outcome?,
    }
    Ok(0)
}

/// Stdout, written with the progress bar out of the way.
struct Answers<'a>(&'a Meter);

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.clear();
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
