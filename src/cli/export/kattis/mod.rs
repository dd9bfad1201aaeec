//! A test set as a problem package in the legacy layout, which DOMjudge and problemtools both read.

mod board;
mod markup;
mod statement;

use std::path::Path;

use anyhow::{Context, ensure};
use fewest::audit::AnyProblem;
use fewest::judge::{Problem, Puzzle};
use fewest::messages::say;

use super::WrittenTest;
use super::place::Files;
use crate::cli::terminal;
use crate::cli::test_folder::record;

/// DOMjudge keeps 128 MB of the limit for Java's runtime and stack, and the heap gets the rest.
const MEGABYTES_FOR_JAVA: u64 = 256;

/// The one change that makes the digit game's solution wrong, though it still passes the sample.
const DIGITS_MISTAKE: (&str, &str) = ("j < length; j++", "j < length && j < i + 2; j++");

/// An edition's statement in TeX, its validator in checktestdata, and in C++ what follows the search.
fn kit(problem: &Problem) -> Option<(String, &'static str, &'static str)> {
    let (one_ctd, one_cpp) = (include_str!("one_board.ctd"), include_str!("one_board.cpp"));
    let (pairs_ctd, pairs_cpp) = (include_str!("pairs.ctd"), include_str!("pairs.cpp"));
    match problem.edition().name() {
        "p1132" => Some((statement::digits(), include_str!("digits.ctd"), "")),
        "acwing1107" | "p2730" | "usaco" => Some((statement::one_board(problem), one_ctd, one_cpp)),
        "hdu1430" => Some((statement::pairs(problem), pairs_ctd, pairs_cpp)),
        _ => None,
    }
}

pub fn package(problem: &Problem, tests: Vec<WrittenTest>, path: &Path) -> anyhow::Result<Files> {
    let edition = problem.edition();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_allowed = !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    ensure!(is_allowed, say!("kattis-name", name = &*name));
    let (statement, validator, main) =
        kit(problem).context(say!("no-statement", edition = edition.name()))?;
    let (title, search, mistake) = match edition.puzzle() {
        Puzzle::Digits => (say!("digits-title"), include_str!("digits.cpp").into(), DIGITS_MISTAKE),
        Puzzle::Board => (say!("board-title"), board::search(problem), board::mistake(problem)),
    };
    let (title, solution) = (terminal::localize(title), search + main);
    // A package keeps its identity from one export to the next.
    let variation = problem
        .statement()
        .arguments
        .bytes()
        .fold(0_u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
    let head = if problem.is_variation() { variation } else { 0x6a1f_0c52 };
    let uuid = format!("{head:08x}-3b7e-4d19-9c44-{:0>12}", edition.clause().id().to_lowercase());
    // The format has no value for the MIT licence. This one grants nothing that MIT does not.
    let config = format!(
        "name: {title}\nuuid: {uuid}\nsource: {}\nlicense: educational\nrights_owner: The fewest authors\n\
         validation: default\nvalidator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        edition.judges(),
        edition.memory_limit_mb() + MEGABYTES_FOR_JAVA
    );
    let statement_file = format!("problem_statement/problem.{}.tex", terminal::language().code);
    let fixed = [
        ("problem.yaml", config + &record(&problem.statement())),
        ("domjudge-problem.ini", format!("timelimit='{}'\n", edition.time_limit().as_secs())),
        (&statement_file, markup::for_problemtools(&title, &statement)),
        ("problem.html", markup::for_domjudge(&title, &statement)),
        ("input_validators/validate.ctd", validator.to_owned()),
        ("submissions/wrong_answer/wrong.cpp", solution.replace(mistake.0, mistake.1)),
        ("submissions/accepted/right.cpp", solution),
    ];
    let mut files: Files = fixed.map(|(name, text)| (name.to_owned(), text)).into();
    for (index, WrittenTest { name, purpose, input, answer }) in tests.into_iter().enumerate() {
        let group = if index == 0 { "sample" } else { "secret" };
        let texts = [("in", input), ("ans", answer), ("desc", terminal::localize(purpose) + "\n")];
        files.extend(
            texts.map(|(extension, text)| (format!("data/{group}/{name}.{extension}"), text)),
        );
    }
    Ok(files)
}
