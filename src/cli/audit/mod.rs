//! `fewest audit`: the library's audit engine over child processes.

mod build;
mod examine;
mod hints;
mod process;
mod program;
mod render;
mod reproduce;
mod save;
mod subjects;
mod toolchains;
mod unix;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use fewest::Shard;
use fewest::judge::Edition;

use super::{EDITION_HELP, EditionName, TROUBLE, WRONG, interrupt, terminal};
use render::Table;

#[derive(clap::Args)]
#[command(
    override_usage = "fewest audit <EDITION> <PATH>... [OPTIONS]\n       fewest audit <EDITION> [OPTIONS] -- <COMMAND>...",
    after_help = "\
This limits a program's time, memory and output. It is no sandbox for hostile code.

Examples:
  fewest audit board magic.cpp
  fewest audit digits submissions/ --json
  fewest audit hdu1430 -- node magic.js"
)]
pub struct Args {
    #[arg(value_parser = EditionName, help = EDITION_HELP)]
    edition: &'static Edition,
    /// Sources in C, C++, Rust, Java or Python, executables, or folders of them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    /// A command to run instead, for any other language
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Seconds of runs for each program; shrinking may take as long again
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    budget: Duration,
    /// Try the whole domain, however long it takes
    #[arg(long, conflicts_with = "budget")]
    exhaustive: bool,
    /// Take the random cases from part K of N of the domain
    #[arg(long, value_name = "K/N", default_value_t)]
    shard: Shard,
    /// Fail on what is otherwise a warning: undefined behaviour, and digit targets of over 5 digits
    #[arg(long)]
    strict: bool,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Runs at once [default: the cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// CPU seconds for a run [default: the edition's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for a run [default: the edition's, with the language's allowance]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<NonZero<u32>>,
    /// One more file name under which to offer the input
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<String>,
    /// One more file name from which to take the answer
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<String>,
    /// Write each failing case there, as .in and .out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object a line for each program
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 1000000")
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    if matches!(name, "" | "." | "..") || name.contains('/') {
        return Err("give a file's name without a folder; each run has a folder of its own");
    }
    Ok(name.to_owned())
}

pub fn run(args: &Args) -> anyhow::Result<u8> {
    let same_name = args.input_file.is_some() && args.input_file == args.output_file;
    anyhow::ensure!(!same_name, "--input-file and --output-file must differ");
    let (subjects, errors) = subjects::find(&args.paths, &args.command);
    errors.iter().for_each(terminal::error);
    if subjects.is_empty() {
        return Ok(TROUBLE);
    }
    if let Some(folder) = &args.save {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", terminal::shown(folder)))?;
    }
    interrupt::defer()?;
    unix::prepare();

    let is_class = subjects.len() > 1 || args.paths.iter().any(|path| path.is_dir());
    let table = (is_class && !args.json).then(|| Table::begin(&subjects)).transpose()?;
    let (mut code, mut reports) = (if errors.is_empty() { 0 } else { TROUBLE }, Vec::new());
    for subject in subjects.iter().take_while(|_| !terminal::reader_has_left()) {
        let outcome = examine::examine(subject, args);
        interrupt::check()?;
        if let Some(table) = &table {
            table.row(subject, outcome.as_ref().ok())?;
        }
        match outcome {
            Ok(outcome) => {
                code = code.max(if outcome.passed() { 0 } else { WRONG });
                if args.json {
                    terminal::print_json(&render::as_json(subject, &outcome, args))?;
                } else if table.is_none() || !outcome.is_clean() {
                    reports.push(render::in_words(subject, &outcome));
                }
            }
            Err(error) => {
                terminal::error(&error.context(subject.name.clone()));
                code = TROUBLE;
            }
        }
    }
    let gap = if table.is_some() { "\n" } else { "" };
    reports.iter().try_for_each(|report| terminal::print(format_args!("{gap}{report}")))?;
    Ok(code)
}
