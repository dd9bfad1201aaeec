//! `fewest check`, which speaks the protocols of testlib, Kattis and LemonLime.
//!
//! Judges read what it says, so that is English in every locale.

mod report;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use fewest::audit::TestInput;
use fewest::{counted, printable};

use super::problem::ProblemArgs;
use super::{files, terminal};
use report::{Form, Report};

/// testlib's exit codes. The last is for a failure of the checker or of the judge's own files.
const OK: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
pub const FAIL: u8 = 3;
pub const KATTIS_ACCEPT: u8 = 42;
pub const KATTIS_REJECT: u8 = 43;

#[derive(clap::Args)]
#[command(
    override_usage = "fewest check <PROBLEM> <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]\n       \
                      fewest check <PROBLEM> <INPUT> <OUTPUT> <ANSWER> <FULL_SCORE> <SCORE_FILE> <MESSAGE_FILE>\n       \
                      fewest check --kattis <PROBLEM> <INPUT> <ANSWER> <FEEDBACK_DIR> < OUTPUT",
    after_help = "\
Exit codes are testlib's: 0 ok, 1 wrong answer, 2 wrong format, 3 the check itself failed.
With --kattis: 42 accepted, 43 rejected, 3 the check itself failed.
Called as LemonLime calls a checker: 0 for any verdict, 3 the check itself failed.

Example:
  fewest check ioi96 INPUT.TXT OUTPUT.TXT"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The input
    input: PathBuf,
    /// The claimed output; with --kattis, the judge's answer
    output: PathBuf,
    /// The judge's answer, which is itself checked; with --kattis, the feedback folder
    #[arg(required_if_eq("kattis", "true"))]
    answer: Option<PathBuf>,
    /// testlib's report file; or LemonLime's three arguments; or Kattis's validator_flags, which no
    /// problem needs
    #[arg(hide = true)]
    more: Vec<PathBuf>,
    /// Write testlib's report as XML; also -appes
    #[arg(long, requires = "more", conflicts_with = "kattis")]
    appes: bool,
    /// What testlib passes to a checker, and no problem needs
    #[arg(long = "testset", hide = true, alias = "group")]
    testlib_settings: Vec<String>,
    /// Be an output validator for Kattis or DOMjudge
    #[arg(long)]
    kattis: bool,
}

/// testlib's `-appes` has one dash, which would be read as five short flags.
pub fn with_two_dashes(word: OsString) -> OsString {
    if word.eq_ignore_ascii_case("-appes") { "--appes".into() } else { word }
}

pub fn run(args: &Args) -> u8 {
    let (output, answer) = match args.kattis {
        true => (None, Some(args.output.as_path())),
        false => (Some(args.output.as_path()), args.answer.as_deref()),
    };
    let problem = args.problem.certified();
    let input = problem.and_then(|problem| files::read_input(&*problem, Some(&args.input)));
    let warnings = input.as_ref().map(|input| input.warnings().to_vec()).unwrap_or_default();
    let failed = |error: anyhow::Error| (FAIL, printable(&format!("{error:#}")));
    let (code, reason) = input.and_then(|it| judge(&*it, output, answer)).unwrap_or_else(failed);
    let mut report = Report { code, reason };
    let code = write_reports(args, &report).unwrap_or_else(|error| {
        (report.code, report.reason) = failed(error);
        FAIL
    });
    terminal::tell(report.line());
    warnings.iter().for_each(terminal::warn);
    code
}

/// Writes the files that the judge's protocol asks for, and gives its exit code.
fn write_reports(args: &Args, report: &Report) -> Result<u8> {
    match (&args.more[..], &args.answer) {
        (_, Some(folder)) if args.kattis => {
            report.write(&folder.join("judgemessage.txt"), Form::Line)?;
            Ok(match report.code {
                OK => KATTIS_ACCEPT,
                FAIL => FAIL,
                _ => KATTIS_REJECT,
            })
        }
        ([], _) => Ok(report.code),
        ([file], _) => {
            report.write(file, if args.appes { Form::Xml } else { Form::Reason })?;
            Ok(report.code)
        }
        ([full, score_file, message_file], _) => {
            let full = full.to_string_lossy().parse::<u32>();
            let full = full.context("LemonLime's fourth argument is the full score")?;
            let score = if report.code == OK { full } else { 0 };
            report.write_with_score(message_file, score, score_file)?;
            Ok(if report.code == FAIL { FAIL } else { 0 })
        }
        _ => bail!("after the answer comes testlib's report file, or LemonLime's three arguments"),
    }
}

/// testlib's code, and the reason.
fn judge(
    input: &dyn TestInput,
    output: Option<&Path>,
    answer: Option<&Path>,
) -> Result<(u8, String)> {
    if answer.is_some()
        && let Err(rejection) = input.check_answer_file(&files::read_named(answer)?)?
    {
        bail!("the answer file {} is itself wrong: {rejection}", files::name(answer));
    }
    let claimed = match files::read(output) {
        // As in testlib, an output that is missing or too large is the contestant's fault.
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::FileTooLarge) => {
            return Ok((WRONG_FORMAT, format!("cannot read {}: {error}", files::name(output))));
        }
        read => read.with_context(|| format!("cannot read {}", files::name(output)))?,
    };
    Ok(match input.check(&claimed)? {
        Ok(()) => (OK, counted(input.query_count(), "right answer")),
        Err(rejection) if rejection.is_format => (WRONG_FORMAT, rejection.to_string()),
        Err(rejection) => (WRONG_ANSWER, rejection.to_string()),
    })
}
