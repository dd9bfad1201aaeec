//! The command line of `fewest audit`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use fewest::Shard;
use fewest::messages::{Message, say};

use crate::cli::problem::ProblemArgs;

#[derive(clap::Args)]
#[command(
    override_usage = "fewest audit <PROBLEM> <PATH>... [OPTIONS]\n       fewest audit <PROBLEM> [OPTIONS] -- <COMMAND>...",
    after_help = "\
This limits a program's time, memory and output. It is no sandbox for hostile code.

Examples:
  fewest audit board magic.cpp
  fewest audit p4779 dijkstra.cpp
  fewest audit graph solve.py --set answer=distance
  fewest audit lab3.toml class.zip --csv marks.csv --save reports
  fewest audit hdu1430 -- ruby magic.rb"
)]
pub struct Args {
    #[command(flatten)]
    pub(super) problem: ProblemArgs,
    /// Sources in C, C++, Rust, Pascal, Go, Java, Python or JavaScript, executables, or folders or
    /// zips of them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub(super) paths: Vec<PathBuf>,
    /// A command to run instead, for any other language
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    /// Seconds of random cases for each program, on top of the fixed cases, which always run
    /// [default: 10, or 5 for a judge's graph or grid]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) budget: Option<Duration>,
    /// Try a puzzle's whole domain, however long it takes
    #[arg(long, conflicts_with = "budget")]
    pub(super) exhaustive: bool,
    /// Take the random cases from part K of N of the domain
    #[arg(long, value_name = "K/N", default_value_t)]
    pub(super) shard: Shard,
    /// Fail on what is otherwise a warning: undefined behaviour, digit targets of over 5 digits, and
    /// every rule of the judge's own
    #[arg(long)]
    pub(super) strict: bool,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// Runs at once [default: the cores]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub(super) jobs: Option<u16>,
    /// CPU seconds for a run [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    /// Megabytes for a run [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB")]
    pub(super) memory_limit: Option<NonZero<u32>>,
    /// One more file name under which to offer the input
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub(super) input_file: Option<String>,
    /// One more file name from which to take the answer
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub(super) output_file: Option<String>,
    /// Write each failing case there, as .in and .out, and each report as .txt
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    /// Write a grade sheet, with a row for each program
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Score each program on the tests in this folder or zip [default with --csv: the exported set]
    #[arg(long, value_name = "DIR")]
    pub(super) tests: Option<PathBuf>,
    /// What the folders at the top of a class are, where their names leave it open
    #[arg(long, value_name = "KIND")]
    pub(super) folders: Option<Folders>,
    /// The task of a LemonLime contest to mark, by the name of its sources
    #[arg(long, value_name = "NAME")]
    pub(super) task: Option<String>,
    /// Print one JSON object a line for each program
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Folders {
    Students,
    Sections,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("give-seconds"))
}

fn jobs(text: &str) -> Result<u16, Message> {
    text.parse().ok().filter(|jobs| (1..=1024).contains(jobs)).ok_or_else(|| say!("give-jobs"))
}

pub fn file_name(text: &str) -> Result<String, Message> {
    let name = text.strip_prefix("./").unwrap_or(text);
    if matches!(name, "" | "." | "..") || name.contains(std::path::is_separator) {
        return Err(say!("give-a-bare-name"));
    }
    Ok(name.to_owned())
}
