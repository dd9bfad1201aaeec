//! `fewest export`.

mod formats;
mod kattis;
mod place;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use fewest::audit::{AnyProblem, test_set_for};
use fewest::judge::Edition;
use fewest::messages::say;

use super::terminal;
use super::variation::Variation;
use super::{EDITION_HELP, EditionName, folder, interrupt};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  fewest export board test\n  fewest export digits data.zip --format luogu"
)]
pub struct Args {
    #[arg(value_parser = EditionName, help = EDITION_HELP)]
    edition: &'static Edition,
    /// The folder or zip to make; it must not exist, unless as an empty folder
    path: PathBuf,
    /// The system that will read it
    #[arg(long, default_value = "oj")]
    format: Format,
    #[command(flatten)]
    variation: Variation,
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
    let (edition, path, problem) =
        (args.edition, &args.path, args.variation.certified(args.edition)?);
    let needs_a_checker = args.format != Format::Oj && edition.accepts_any_word();
    ensure!(!needs_a_checker, say!("needs-a-checker", edition = edition.name()));
    let is_zip = folder::is_zip(path);
    ensure!(!(is_zip && args.format == Format::Oj), say!("makes-a-folder"));
    let tests = test_set_for(&problem);
    interrupt::defer()?;
    let written = match args.format {
        Format::Oj => place::folder(path, &formats::oj(&problem, &tests)),
        Format::Luogu => place::zip(path, &formats::luogu(&problem, &tests)),
        Format::Hydro => place::zip(path, &formats::hydro(&problem, &tests)),
        // DOMjudge wants `problem.yaml` at the root of a zip, and the zip of a folder has it deeper.
        Format::Kattis if is_zip => {
            place::zip(path, &kattis::package(&problem, &tests, &path.with_extension(""))?)
        }
        Format::Kattis => place::folder(path, &kattis::package(&problem, &tests, path)?),
    };
    written.context(say!("cannot-export", path))?;

    for (name, test) in formats::named(&tests) {
        terminal::print(format_args!("{name}  {}", test.purpose()))?;
    }
    let puzzle = &problem.statement().arguments;
    terminal::print(say!("exported", tests = tests.len(), puzzle, path))?;
    if edition.accepts_any_word() {
        terminal::print(say!("judge-with", edition = edition.name(), puzzle))?;
    }
    Ok(0)
}
