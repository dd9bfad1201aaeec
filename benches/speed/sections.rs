//! What is measured.

use std::ffi::OsString;
use std::hint::black_box;
use std::path::{Path, PathBuf};

use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Number};

use crate::measure::{Job, Time, by_turns, jobs_by_turns, print};
use crate::{Bench, inputs, textbook};

pub const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");

impl Bench {
    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }
}

pub fn job(name: &str, program: impl Into<OsString>, args: &str, input: &Path) -> Job {
    let words = [program.into()].into_iter().chain(args.split_whitespace().map(Into::into));
    Job { name: name.to_owned(), words: words.collect(), input: input.to_owned() }
}

fn textbook_job(role: &str, input: &Path) -> Job {
    job("textbook", std::env::current_exe().unwrap(), role, input)
}

fn compare(title: &str, rounds: usize, jobs: &[Job]) -> Vec<Time> {
    let times = jobs_by_turns(rounds, jobs);
    print(title, jobs.iter().map(|job| job.name.as_str()), &times);
    println!("  peak memory of {}: {:.1} MiB", jobs[0].name, jobs[0].peak());
    times
}

/// The searches alone, in this process.
pub fn search(_: &Bench) {
    let names = ["fast", "textbook", "reference"];
    let start: Number = "91199".parse().unwrap();
    let times = by_turns(
        15,
        &[
            &|| _ = black_box(digits::fast::Search::new(start).unwrap().finish()),
            &|| _ = black_box(textbook::distances(start.value())),
            &|| _ = black_box(digits::reference::Search::new(start)),
        ],
    );
    print("every distance from 91199, in process", names, &times);

    // Under other letters' order the built-in table does not apply, so the fast solver searches.
    let set: MoveSet = "A=87654321,B=17245368,C=41236785".parse().unwrap();
    let times = by_turns(
        15,
        &[
            &|| _ = black_box(board::fast::Search::new(Board::SOLVED, &set)),
            &|| _ = black_box(textbook::last_moves()),
            &|| _ = black_box(board::reference::Search::new(Board::SOLVED, &set)),
        ],
    );
    print("every board under three given moves, in process", names, &times);
}

/// `fewest solve` on each judge's hardest input.
pub fn solve(bench: &Bench) {
    for (title, puzzle, input, outside) in [
        (
            "start 91199, 50,000 random targets",
            "digits",
            inputs::digits(50_000),
            &bench.digits_programs,
        ),
        ("board 4 3 1 2 5 6 7 8", "board", "4 3 1 2 5 6 7 8\n".to_owned(), &bench.board_programs),
    ] {
        let input = &bench.file(puzzle, &input);
        let mut jobs = vec![
            job("fewest solve", FEWEST, &format!("solve {puzzle}"), input),
            textbook_job(&format!("--textbook-{puzzle}"), input),
            job("reference", FEWEST, &format!("solve {puzzle} --engine reference"), input),
        ];
        jobs.extend(outside.iter().map(|path| job(&path.to_string_lossy(), path, "", input)));
        jobs.iter()
            .for_each(|job| assert!(job.output() == jobs[0].output(), "{} differs", job.name));
        jobs.push(job("fewest --version", FEWEST, "--version", input));
        compare(&format!("{title}, whole process"), 101, &jobs);
    }
}

/// Starts of eight and nine digits.
pub fn long(bench: &Bench) {
    let [eight, nine] =
        ["31415926", "314159265"].map(|start| bench.file(start, &inputs::every_distance(start)));
    let solving = |name, input| job(name, FEWEST, "solve digits", input);
    compare(
        "every distance from 31415926, whole process",
        3,
        &[solving("fewest solve", &eight), textbook_job("--textbook-digits", &eight)],
    );
    let both = [solving("from 31415926", &eight), solving("from 314159265", &nine)];
    compare("one digit more, whole process", 9, &both);
    println!("  peak memory of {}: {:.1} MiB", both[1].name, both[1].peak());
}

/// The whole domain, against a string search from a sample of the starts.
pub fn verify(bench: &Bench) {
    const ONE_IN: usize = 499;
    let nothing = &bench.file("nothing", "");
    let on_all = job("", FEWEST, "verify", nothing);
    let mut on_one = job("", "taskset", "--cpu-list 0", nothing);
    on_one.words.extend(on_all.words.clone());
    let sample = || {
        Number::up_to(5)
            .step_by(ONE_IN)
            .for_each(|start| _ = black_box(digits::reference::Search::new(start)))
    };
    let times = by_turns(3, &[&|| on_all.run(), &|| on_one.run(), &sample]);
    print("fewest verify", ["on every core", "on one core"], &times);
    let strings = times[2].wall * ONE_IN as f64;
    println!(
        "  CPU: {:.1} s, against {strings:.0} s for the reference: {:.0}x",
        times[0].cpu,
        strings / times[0].cpu
    );
}

/// Ten times the queries, in each edition whose input has more than one.
pub fn growth(bench: &Bench) {
    for (edition, make) in [
        ("p1132", inputs::digits as fn(usize) -> String),
        ("hdu1430", inputs::hdu),
        ("sicily1151", inputs::sicily),
    ] {
        let sized = |(name, count)| {
            job(name, FEWEST, &format!("solve {edition}"), &bench.file(name, &make(count)))
        };
        let jobs = [("1 million", 1_000_000), ("10 million", 10_000_000)].map(sized);
        // Both sides run for as long, so that a busy machine disturbs them alike.
        let mut times = by_turns(5, &[&|| (0..10).for_each(|_| jobs[0].run()), &|| jobs[1].run()]);
        times[0].wall /= 10.0;
        let names = jobs.iter().map(|job| job.name.as_str());
        print(&format!("ten times the queries, {edition}"), names, &times);
        println!("  peak memory of 10 million: {:.2}x", jobs[1].peak() / jobs[0].peak());
    }
}

/// An audit's cost for each run of a trivial right program, which is `fewest solve board`.
pub fn audit(bench: &Bench) {
    let input = &bench.file("board", "2 6 8 4 5 7 3 1\n");
    let trivial = job("", FEWEST, "solve board", input);
    let mut audit =
        job("", FEWEST, "audit board --exhaustive --shard 1/10 --jobs 1 --json --", input);
    audit.words.extend(trivial.words.clone());
    let runs = serde_json::from_str::<serde_json::Value>(&audit.output()).unwrap()["runs"]
        .as_u64()
        .unwrap();
    let times = by_turns(5, &[&|| (0..runs).for_each(|_| trivial.run()), &|| audit.run()]);
    print(&format!("{runs} runs, one at a time"), ["spawn and wait", "fewest audit"], &times);
}
