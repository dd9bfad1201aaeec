//! `fewest validate`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use fewest::audit::AnyProblem;
use fewest::printable;

use super::check::{FAIL, KATTIS_ACCEPT, KATTIS_REJECT};
use super::problem::ProblemArgs;
use super::{files, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Exit codes are testlib's: 0 valid, 3 not. With --kattis: 42 valid, 43 not.

Example:
  fewest validate digits *.in")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The inputs [default: stdin]
    files: Vec<PathBuf>,
    /// What testlib passes to a validator, and no problem needs
    #[arg(long = "testset", hide = true, aliases = ["group", "testOverviewLogFileName", "testMarkupFileName", "testCase", "testCaseFileName"])]
    testlib_settings: Vec<String>,
    /// Be an input validator for Kattis or DOMjudge
    #[arg(long)]
    kattis: bool,
}

pub fn run(args: &Args) -> u8 {
    let problem = match args.problem.chosen() {
        Ok(problem) => problem,
        Err(error) => {
            terminal::tell(format_args!("FAIL {}", printable(&format!("{error:#}"))));
            return FAIL;
        }
    };
    // Kattis gives the input on stdin, and a package's input_validator_flags as arguments.
    let files: Vec<_> = args
        .files
        .iter()
        .filter(|file| !args.kattis || file.exists() || file.extension().is_some())
        .collect();
    if files.is_empty() {
        return validate(args, &*problem, None);
    }
    let codes: Vec<u8> =
        files.into_iter().map(|file| validate(args, &*problem, Some(file))).collect();
    if codes.contains(&FAIL) { FAIL } else { codes.into_iter().max().unwrap_or_default() }
}

fn validate(args: &Args, problem: &dyn AnyProblem, file: Option<&Path>) -> u8 {
    let (valid, invalid) = if args.kattis { (KATTIS_ACCEPT, KATTIS_REJECT) } else { (0, FAIL) };
    let name = files::name(file);
    let (code, message) = match files::read(file).map(|bytes| problem.validate(&bytes)) {
        Ok(Ok(())) => return valid,
        Ok(Err(error)) => (invalid, format!("{name}: {error}")),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            (invalid, format!("{name}: {error}"))
        }
        Err(error) => (FAIL, format!("cannot read {name}: {error}")),
    };
    terminal::tell(format_args!("FAIL {message}"));
    code
}
