//! The audit engine as a library.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use fewest::Clause;
use fewest::audit::{self, Audit, Failure, Fault, Solver, Verdict};
use fewest::board::{Board, MoveSet, fast};
use fewest::judge::{Edition, Problem};
use fewest::oracle::Engine;
use pretty_assertions::assert_eq;

use crate::support::{Spoilt, edition, input, parsed, solved};

/// An audit that only its count of runs ends.
fn audit_of(name: &str, runs: usize) -> Audit {
    Audit::new(edition(name)).budget(Duration::MAX).runs(runs)
}

fn right() -> impl Solver {
    Spoilt(|_: &str, output| Ok(output))
}

fn word(cells: [u8; 8]) -> String {
    fast::Search::new(Board::SOLVED, &MoveSet::standard()).word(Board::new(cells).unwrap()).unwrap()
}

/// The inputs that an audit of a right solver asks.
fn asked(audit: &Audit) -> Vec<String> {
    let inputs = Mutex::new(Vec::new());
    let recorder = Spoilt(|input: &str, output| {
        inputs.lock().unwrap().push(input.to_owned());
        Ok(output)
    });
    audit.run(&recorder).unwrap();
    inputs.into_inner().unwrap()
}

#[test]
fn both_real_solvers_pass_with_no_hypothesis() {
    for edition in Edition::all() {
        // The reference searches anew for every run, and in hdu1430 for every start.
        let reference_runs = if edition.name() == "hdu1430" { 1 } else { 8 };
        for (engine, runs) in [(Engine::Fast, 60), (Engine::Reference, reference_runs)] {
            let solver = |text: &str| solved(&input(edition.name(), text), engine);
            let report = audit_of(edition.name(), runs).strict(true).run(&solver).unwrap();
            assert_eq!((report.counterexample, report.warning), (None, None));
            assert!((runs..=runs + 4).contains(&(report.runs as usize)), "{}", report.runs);
        }
    }
}

#[test]
fn every_case_is_valid_and_none_is_asked_twice() {
    for edition in Edition::all() {
        let inputs =
            asked(&audit_of(edition.name(), if edition.name() == "p1132" { 60 } else { 400 }));
        inputs.iter().for_each(|text| edition.validate(text.as_bytes()).unwrap());
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), inputs.len(), "{edition:?}");
    }
}

#[test]
fn the_seed_decides_the_cases() {
    let with = |seed| asked(&audit_of("board", 100).seed(seed));
    assert_eq!(with(7), with(7));
    assert_ne!(with(7), with(8));
}

#[test]
fn coverage_is_what_was_asked() {
    let audit = audit_of("digits", 45);
    let mut pairs = HashSet::new();
    for text in asked(&audit) {
        let numbers: Vec<u64> = text.lines().map(parsed).collect();
        pairs.extend(
            numbers[2..]
                .iter()
                .filter(|&&target| target < 100_000)
                .map(|&target| (numbers[0], target)),
        );
    }
    let report = audit.run(&right()).unwrap();
    assert_eq!((report.covered, report.domain), (pairs.len() as u64, 66_429 * 66_429));
    assert_eq!(
        audit_of("board", 100).run(&right()).unwrap().to_string(),
        "pass: the solver is right on the part that was tried: \
         100 of 40,320 boards (under 1%) in 100 runs (seed 0)\n"
    );
}

#[test]
fn exhaustive_shards_cover_the_domain_once() {
    let covered = |name, shard: &str, seed| {
        Audit::new(edition(name))
            .exhaustive(true)
            .shard(parsed(shard))
            .seed(seed)
            .run(&right())
            .unwrap()
            .covered
    };
    for (name, domain) in [("board", 40_320), ("sicily1151", 40_320), ("hdu1430", 120_960)] {
        assert_eq!(covered(name, "1/2", 1) + covered(name, "2/2", 2), domain, "{name}");
    }
    assert_eq!(covered("digits", "2/20000", 0), 4 * 66_429);
}

#[test]
fn jobs_change_nothing_but_the_speed() {
    let fault = Fault::named("board-hash-collision").unwrap();
    assert_eq!(audit_of("board", 100).jobs(4).run(fault), audit_of("board", 100).run(fault));
}

#[test]
fn a_fault_outside_the_catalogue_gets_no_cause() {
    let solver =
        audit::board_fn(
            |cells| if cells[..3] == [3, 1, 4] { word(cells) + "AA" } else { word(cells) },
        );
    let case = Audit::new(edition("board"))
        .exhaustive(true)
        .budget(Duration::MAX)
        .run(&solver)
        .unwrap()
        .counterexample
        .unwrap();
    let smallest = Board::all()
        .map(Board::cells)
        .filter(|c| c[..3] == [3, 1, 4])
        .min_by_key(|&c| (word(c).len(), word(c)));
    assert_eq!(parsed::<Board>(&case.input).cells(), smallest.unwrap());
    assert_eq!((case.violation.clause, case.hypotheses.len()), (Clause::SHORTEST_WORD, 0));
    assert!(!case.to_string().contains("likely cause"));
}

#[test]
fn a_cause_is_dropped_when_one_later_answer_contradicts_it() {
    let fault = Fault::named("order-bac").unwrap();
    let nearly = Spoilt(|text: &str, right: String| match right.starts_with("19") {
        true => Ok("0\n".to_owned()),
        false => Ok(String::from_utf8(fault.run(&input("board", text))?).unwrap()),
    });
    let case = audit_of("board", 100).run(&nearly).unwrap().counterexample.unwrap();
    assert_eq!((&*case.input, case.hypotheses), ("5 8 7 6 3 2 1 4\n", vec![]));
}

#[test]
fn a_crash_in_a_batch_is_shrunk_without_knowing_the_query() {
    let solver = Spoilt(|text: &str, output| {
        match text.lines().skip(2).any(|target| target.ends_with("77")) && text.starts_with('3') {
            true => Err(Failure::Crash("boom \x1b[2J".into())),
            false => Ok(output),
        }
    });
    let case = audit_of("digits", 40).run(&solver).unwrap().counterexample.unwrap();
    assert_eq!((case.verdict, &*case.input), (Verdict::Crash, "3\n1\n77\n"));
    assert!(case.to_string().contains(r"boom \u{1b}[2J"));
}

#[test]
fn a_crash_that_needs_a_batch_shows_the_first_five_answers() {
    for (queries, expected) in [(5, "0, 0, 0, 0, 0"), (6, "0, 0, 0, 0, 0, ...")] {
        let solver = Spoilt(|text: &str, output| match text.lines().skip(2).count() < queries {
            true => Ok(output),
            false => Err(Failure::Crash("the batch is too large".into())),
        });
        let case = audit_of("digits", 40).run(&solver).unwrap().counterexample.unwrap();
        assert_eq!(case.violation.expected, expected);
    }
}

#[test]
fn a_long_start_is_lowered_before_the_thousands_of_shorter_ones_are_tried() {
    let solver = Spoilt(|text: &str, output| {
        let start = text.lines().next().unwrap();
        if start == "1211" {
            return Err(Failure::Aborted("the sweep of four digits has begun".into()));
        }
        if start.len() < 5 || !start.contains('3') {
            return Ok(output);
        }
        Ok(format!("9{output}"))
    });
    let case = audit_of("digits", 40).run(&solver).unwrap().counterexample.unwrap();
    assert_eq!(&*case.input, "11113\n1\n1\n");
}

#[test]
fn long_targets_are_a_warning_unless_strict() {
    let fault = Fault::named("table-100000").unwrap();
    let report = audit_of("digits", 5).run(fault).unwrap();
    assert_eq!(report.verdict(), Verdict::Pass);
    assert_eq!(
        report.warning.map(|case| (case.input, case.hypotheses)),
        Some(("1\n1\n111111\n".to_owned(), vec![fault]))
    );
}

#[test]
fn no_budget_ends_an_audit_before_the_exported_tests() {
    let variation = Problem::from(edition("usaco")).with_moves(parsed("X=23145678")).unwrap();
    for problem in Edition::all().iter().map(Problem::from).chain([variation]) {
        let asked = asked(&Audit::of(problem.clone()).budget(Duration::ZERO));
        let is_asked = |test: &audit::TestCase| asked.contains(&test.input.to_string());
        assert!(audit::test_set_for(&problem).iter().all(is_asked), "{problem:?}");
    }
    let small_buffer = Spoilt(|_: &str, output: String| Ok(output.chars().take(1 << 17).collect()));
    let report = Audit::new(edition("digits")).budget(Duration::ZERO).run(&small_buffer).unwrap();
    assert!(report.counterexample.is_some());
}

#[test]
fn no_budget_ends_an_audit_before_the_smallest_cases() {
    let hasty = |name| Audit::new(edition(name)).budget(Duration::ZERO);
    let first_lines = asked(&hasty("digits")).into_iter().map(|text| parsed(text[..2].trim()));
    let starts: HashSet<u32> = first_lines.collect();
    assert!((1..100).filter(|start| start % 10 != 0).all(|start| starts.contains(&start)));

    let on_one_near_board = audit::board_fn(|cells| match word(cells) {
        word if word == "CBC" => "CCB".to_owned(),
        word => word,
    });
    let report = hasty("board").run(&on_one_near_board).unwrap();
    assert_eq!(report.counterexample.unwrap().expected, "3\nCBC\n");
}

#[test]
fn a_report_admits_that_shrinking_was_cut_short() {
    let runs = Mutex::new(0);
    let on_the_sample = Spoilt(|_: &str, output: String| {
        *runs.lock().unwrap() += 1;
        match *runs.lock().unwrap() {
            ..300 => Ok(output.replace("7\nBCABCCB", "0")),
            _ => Err(Failure::Aborted("the machine is too busy".into())),
        }
    });
    let case = audit_of("board", 100).run(&on_the_sample).unwrap().counterexample.unwrap();
    assert_eq!((&*case.input, case.is_smallest), ("2 6 8 4 5 7 3 1\n", false));
    assert!(case.to_string().contains("not every smaller input was tried"));
}

#[test]
fn a_wrong_answer_that_is_seen_while_a_warning_is_shrunk_fails_the_solver() {
    let solver = Spoilt(|text: &str, output: String| match text {
        _ if text.lines().any(|line| line.len() > 5) => Err(Failure::Crash("too long".into())),
        _ if text.starts_with("1\n50000\n1\n2\n") => Ok(output.replacen('0', "1", 1)),
        _ => Ok(output),
    });
    let report = audit_of("digits", 5).run(&solver).unwrap();
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_strict_audit_tries_the_long_targets_however_little_time_it_has() {
    let audit = Audit::new(edition("digits")).budget(Duration::ZERO).strict(true);
    let report = audit.run(Fault::named("table-100000").unwrap()).unwrap();
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_fault_refuses_a_start_that_its_table_cannot_hold() {
    let nine_digits = input("digits", "111111111 1 1");
    let run = |name| Fault::named(name).unwrap().run(&nine_digits);
    let refusal = "cap-one-more takes starts of up to 8 digits, and this one has 9";
    assert_eq!(run("cap-one-more"), Err(Failure::Aborted(refusal.into())));
    assert_eq!(run("counts-numbers"), Ok(b"9\n".to_vec()));
}

#[test]
fn one_line_tries_every_board() {
    let asked = Mutex::new(HashSet::new());
    audit::assert_board(|cells| {
        asked.lock().unwrap().insert(cells);
        word(cells)
    });
    assert_eq!(asked.into_inner().unwrap().len(), Board::COUNT);
}

/// What a test of this binary prints when `assert_board` and `assert_digits` have so many seconds.
fn printed_by(test: &str, seconds: &str) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test, "--exact", "--nocapture"]).env("FEWEST_SECONDS", seconds);
    String::from_utf8(command.output().unwrap().stderr).unwrap()
}

#[test]
fn one_line_says_how_much_it_tried() {
    for (seconds, wanted) in [
        ("600", "the solver is right on all 40,320 boards"),
        ("0", "the solver is right on the part that was tried"),
        ("soon", "FEWEST_SECONDS must be a number of seconds"),
    ] {
        let printed = printed_by("audit::one_line_tries_every_board", seconds);
        assert!(printed.contains(wanted), "{printed}");
    }
    let printed = printed_by("audit::a_test_of_a_part_passes", "600");
    assert!(printed.contains("100 runs (seed 0); FEWEST_SECONDS gives a slow solver"), "{printed}");
}

#[test]
fn a_test_of_a_part_passes() {
    assert_eq!(audit_of("board", 100).assert(&right()).covered, 100);
}

#[test]
fn a_test_tries_the_extremes_however_little_time_it_has() {
    for name in ["word-buffer-21", "queue-5000"] {
        let fault = Fault::named(name).unwrap();
        let audit = Audit::new(fault.edition()).budget(Duration::ZERO);
        let panic = catch_unwind(AssertUnwindSafe(|| audit.assert(fault))).unwrap_err();
        assert!(panic.downcast::<String>().unwrap().starts_with("wrong answer"), "{name}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that() {
    let runs = Mutex::new(0);
    let flaky = Spoilt(|_: &str, output| {
        *runs.lock().unwrap() += 1;
        if *runs.lock().unwrap() % 10 == 0 {
            Err(Failure::Crash("by chance".into()))
        } else {
            Ok(output)
        }
    });
    let case = audit_of("board", 100).run(&flaky).unwrap().counterexample.unwrap();
    assert_eq!((case.repeats, case.is_smallest, case.findings.len()), (false, false, 0));
    assert!(case.to_string().contains("the failure does not repeat"));
}

#[test]
fn a_solver_that_cannot_run_gives_no_verdict() {
    let broken = Spoilt(|_: &str, _| Err(Failure::Aborted("no power".into())));
    assert_eq!(audit_of("board", 5).run(&broken).unwrap_err().to_string(), "no power");
    assert!(audit_of("hdu1430", 5).run(&audit::board_fn(word)).is_err());
    assert!(audit_of("board", 5).run(Fault::named("depth-10").unwrap()).is_err());
}

/// Checks P3.
#[test]
fn one_line_reports_a_panic_with_its_place_and_smallest_case() {
    let panic = catch_unwind(|| {
        audit::assert_board(|cells| {
            ["", "A", "B", "C"][word(cells).len().pow(2)].replace('A', &word(cells))
        })
    });
    let report = *panic.unwrap_err().downcast::<String>().unwrap();
    for part in [
        "crash: the solver breaks P3",
        "input      5 8 7 6 3 2 1 4",
        "tests/slow/audit.rs:",
        "index out of bounds",
    ] {
        assert!(report.contains(part), "{report}");
    }
}
