//! `fewest validate`.

use std::io::ErrorKind;
use std::path::PathBuf;

use fewest::judge::Edition;

use super::check::{FAIL, KATTIS_ACCEPT, KATTIS_REJECT};
use super::{EDITION_HELP, EditionName, files, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Exit codes are testlib's: 0 valid, 3 not. With --kattis: 42 valid, 43 not.

Example:
  fewest validate digits 01.in")]
pub struct Args {
    #[arg(value_parser = EditionName, help = EDITION_HELP)]
    edition: &'static Edition,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// Be an input validator for Kattis or DOMjudge
    #[arg(long)]
    kattis: bool,
}

pub fn run(args: &Args) -> u8 {
    let (valid, invalid) = if args.kattis { (KATTIS_ACCEPT, KATTIS_REJECT) } else { (0, FAIL) };
    let name = files::name(args.file.as_deref());
    let (code, message) =
        match files::read(args.file.as_deref()).map(|bytes| args.edition.validate(&bytes)) {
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
