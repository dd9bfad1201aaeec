//! The ratios in `docs/speed.md`.
//!
//!     cargo bench --bench speed -- [SECTION...] [--digits PROGRAM]... [--board PROGRAM]...
//!
//! Each PROGRAM is an outside solver, to be timed beside the others. The sections are listed in
//! `SECTIONS`; with none named, all run.

mod graphs;
mod inputs;
mod measure;
mod problems;
mod sections;
mod textbook;

use std::path::PathBuf;

/// What the sections share.
struct Bench {
    scratch: tempfile::TempDir,
    digits_programs: Vec<PathBuf>,
    board_programs: Vec<PathBuf>,
}

type Section = (&'static str, fn(&Bench));

const SECTIONS: [Section; 8] = [
    ("search", sections::search),
    ("solve", sections::solve),
    ("long", sections::long),
    ("verify", sections::verify),
    ("growth", sections::growth),
    ("audit", sections::audit),
    ("problems", problems::default_audits),
    ("graphs", graphs::assertions_and_checks),
];

fn main() {
    let mut args = std::env::args().skip(1);
    let (mut digits_programs, mut board_programs, mut chosen) =
        (Vec::new(), Vec::new(), Vec::new());
    while let Some(arg) = args.next() {
        match arg.as_str() {
            // The benchmark starts itself in these three roles.
            "--textbook-digits" => return textbook::solve_digits(),
            "--textbook-board" => return textbook::solve_board(),
            "--peak-of" => return measure::print_peak_of(args.collect()),
            "--digits" => digits_programs.push(args.next().expect("a program's path").into()),
            "--board" => board_programs.push(args.next().expect("a program's path").into()),
            "--bench" => {}
            name => chosen.push(*SECTIONS.iter().find(|s| s.0 == name).expect("a section's name")),
        }
    }
    let bench = Bench { scratch: tempfile::tempdir().unwrap(), digits_programs, board_programs };
    for (_, section) in if chosen.is_empty() { SECTIONS.to_vec() } else { chosen } {
        section(&bench);
    }
}
