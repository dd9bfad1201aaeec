//! The command line: its subcommands, and what their outcomes mean as exit codes.

mod audit;
mod check;
mod explain;
mod export;
mod faults;
mod files;
mod folder;
mod help;
mod interrupt;
mod meter;
mod problem;
mod problems;
mod rate;
mod scratch;
mod solve;
mod system;
mod terminal;
mod test_folder;
mod usage;
mod validate;
mod verify;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use fewest::judge::Puzzle;
use fewest::messages::{Language, Message, say};

/// The thing that was examined is wrong.
const WRONG: u8 = 1;

/// fewest could not do its job.
const TROUBLE: u8 = 2;

/// Differential testing of shortest-path programs, on graphs, grids, the digit game and the magic board
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  fewest audit p4779 dijkstra.cpp  find a program's smallest failing input
  fewest audit graph solve.py      test a library through JSON lines
  fewest explain digits 143 32     show the way to a target"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of reports and messages [default: the system's]
    #[arg(long, global = true, display_order = 100, value_parser = language_code())]
    lang: Option<&'static Language>,
}

fn language_code() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(Language::all().iter().map(|language| language.code))
        .map(|code| Language::of_locale(&code).expect("one of the codes"))
}

// Only the subcommand that is run has its arguments set up, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find a program's smallest failing input, the clause that it breaks, and the part that is wrong
    Audit(audit::Args),
    /// List the built-in problems, or print the file of one
    Problems(problems::Args),
    /// Show the way to a target, move by move
    Explain(explain::Args),
    /// Answer an input, byte for byte as its judge expects
    Solve(solve::Args),
    /// Judge a claimed output by the rules, and name the first clause that it breaks
    Check(check::Args),
    /// Check that an input has exactly the judge's layout and keeps to its bounds
    Validate(validate::Args),
    /// Write a small test set that catches the known mistakes
    Export(export::Args),
    /// Say which of your tests are bad, which faults they miss, and what to add
    Rate(rate::Args),
    /// List the catalogue of wrong solvers, each with its smallest failing input
    Faults(faults::Args),
    /// Check the fast solvers against the reference's rules on the judges' whole domain
    Verify(verify::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(fewest completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn puzzle_name() -> impl TypedValueParser<Value = Puzzle> {
    let puzzle = |name: String| if name == "digits" { Puzzle::Digits } else { Puzzle::Board };
    PossibleValuesParser::new(["digits", "board"]).map(puzzle)
}

/// Whether the command is `check` or `validate`, whose words and exit codes are for a judge to read.
fn is_for_a_judge() -> bool {
    let place = match env::args_os().nth(1).unwrap_or_default().as_encoded_bytes() {
        b"--lang" => 3,
        first if first.starts_with(b"--lang=") => 2,
        _ => 1,
    };
    env::args_os().nth(place).is_some_and(|name| name == "check" || name == "validate")
}

/// Why a command of the two puzzles takes no problem of graphs or grids, if it was given one.
fn refusal_of_a_problem() -> Option<Message> {
    let words = Vec::from_iter(env::args_os());
    words.windows(2).find_map(|pair| {
        let what = ["explain", "faults", "verify"].into_iter().find(|&name| pair[0] == name)?;
        let is_of_graphs = !matches!(problem::Name::of(&pair[1])?, problem::Name::Edition(_));
        is_of_graphs.then(|| say!("only-for-puzzles", what, problem = Path::new(&pair[1])))
    })
}

/// The language after `--lang`, on a command line that clap has not read to its end.
fn language_asked_for() -> Option<&'static Language> {
    let words = env::args_os().take_while(|word| word != "--");
    let words: Vec<_> = words.map(|word| word.to_string_lossy().into_owned()).collect();
    words.iter().enumerate().find_map(|(at, word)| match word.strip_prefix("--lang")? {
        "" => Language::of_locale(words.get(at + 1)?),
        joined => Language::of_locale(joined.strip_prefix('=')?),
    })
}

pub fn run() -> ExitCode {
    let is_for_a_judge = is_for_a_judge();
    // To a judge, 2 would blame the contestant.
    let trouble = if is_for_a_judge { check::FAIL } else { TROUBLE };
    if let Some(code) = system::begin(trouble) {
        return code.into();
    }
    let arguments = || env::args_os().map(check::with_two_dashes);
    let mut parsed = Cli::try_parse_from(arguments());
    terminal::choose_language(match &parsed {
        Err(help) if !help.use_stderr() => language_asked_for(),
        _ if is_for_a_judge => Some(Language::english()),
        Err(_) => language_asked_for(),
        Ok(cli) => cli.lang,
    });
    // Only now is the language known, in which help is to be shown.
    if parsed.is_err() && !terminal::language().is_english() {
        let matches = help::translated(Cli::command()).try_get_matches_from(arguments());
        parsed = matches.and(parsed);
    }
    let command = match parsed {
        Ok(cli) => cli.command,
        Err(help) if !help.use_stderr() => {
            let _ = terminal::print(help.render().ansi().to_string().trim_end());
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            if let Some(refusal) = refusal_of_a_problem() {
                terminal::error(&refusal.into());
                return trouble.into();
            }
            let verdict = if is_for_a_judge { "FAIL " } else { "" };
            terminal::tell(format_args!("{verdict}{}", usage::complaint(&error)));
            return trouble.into();
        }
    };
    let outcome = match command {
        Command::Audit(args) => audit::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => Ok(check::run(&args)),
        Command::Validate(args) => Ok(validate::run(&args)),
        Command::Export(args) => export::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Faults(args) => faults::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    let code = interrupt::exit_code().unwrap_or_else(|| {
        outcome.unwrap_or_else(|error| {
            terminal::error(&error);
            TROUBLE
        })
    });
    code.into()
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fewest", &mut script);
    terminal::print(String::from_utf8_lossy(&script).trim_end())?;
    Ok(0)
}
