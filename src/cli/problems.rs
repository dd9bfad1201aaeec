//! `fewest problems`.

use anyhow::bail;
use fewest::judge::{Edition, Puzzle};
use fewest::messages::{judge_names, say};
use fewest::problems::{BUILT_IN, GraphProblem};

use super::problem::{Name, NameParser};
use super::terminal::print;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fewest problems\n  fewest problems p4779 > lab3.toml")]
pub struct Args {
    /// Print this problem's file, to copy and change
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    name: Option<Name>,
}

pub fn run(args: &Args) -> anyhow::Result<u8> {
    match &args.name {
        None => list()?,
        Some(Name::BuiltIn { file, .. }) => print(file.trim_end())?,
        Some(Name::Edition(edition)) => bail!(say!("puzzle-has-no-file", name = edition.name())),
        Some(Name::File(path)) => bail!(say!("not-built-in", path)),
    }
    Ok(0)
}

fn list() -> anyhow::Result<()> {
    for &(name, file) in BUILT_IN {
        let summary = GraphProblem::parse(name, file.as_bytes(), &[])?.summary();
        print(format_args!("{name:<17}{summary}"))?;
    }
    for edition in Edition::all() {
        let judges = judge_names(edition.judges());
        let summary = match edition.puzzle() {
            Puzzle::Digits => say!("the-digit-game", judges),
            Puzzle::Board => say!("the-magic-board", judges),
        };
        print(format_args!("{:<17}{summary}", edition.name()))?;
    }
    Ok(())
}
