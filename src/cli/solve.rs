//! `fewest solve`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::ValueEnum;
use fewest::board::MoveSet;
use fewest::judge::{Edition, Puzzle};
use fewest::oracle::{self, Engine, Settings, SolveError};

use super::meter::Meter;
use super::terminal;
use super::{EDITION_HELP, EditionName, files};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 2 6 8 4 5 7 3 1 | fewest solve board")]
pub struct Args {
    #[arg(value_parser = EditionName, help = EDITION_HELP)]
    edition: &'static Edition,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// The implementation; the reference takes starts of up to 6 digits
    #[arg(long, default_value = "fast")]
    engine: EngineName,
    /// Other moves for the board, like A=87654321,B=41236785; an unreachable board is -1
    #[arg(long, value_name = "SET")]
    moves: Option<MoveSet>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    Fast,
    Reference,
}

pub fn run(args: Args) -> anyhow::Result<u8> {
    let is_board = args.edition.puzzle() == Puzzle::Board;
    ensure!(is_board || args.moves.is_none(), "--moves is for the board, not the digit game");
    let input = files::read_input(args.edition, args.file.as_deref())?;
    input.notes().iter().for_each(terminal::warn);

    let meter = Meter::new("searching", false);
    let mut settings = Settings::default();
    settings.engine = match args.engine {
        EngineName::Fast => Engine::Fast,
        EngineName::Reference => Engine::Reference,
    };
    settings.moves = args.moves.unwrap_or_default();
    settings.progress = meter.progress.clone();
    match oracle::solve(&input, &settings, &mut Answers(&meter)) {
        Err(SolveError::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {}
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
