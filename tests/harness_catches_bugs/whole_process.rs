//! What a run prints, and how its process ends. The ignored tests are run here as processes of their own.

use std::hint::black_box;
use std::process::Command;

use fewest::harness::{Implementation, assert_all};
use proptest::prelude::*;

use crate::TRIALS;
use crate::far_targets::{Climber, Ladder};

/// Whether a test of this binary passes with these variables, and what it prints.
fn run(test: &str, variables: &[(&str, &str)]) -> (bool, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test, "--exact", "--include-ignored", "--nocapture"]);
    let output = command.env_clear().envs(variables.iter().copied()).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_pass_says_how_much_was_tried_and_too_little_is_no_pass() {
    let passed =
        |trials, seed| format!("and {trials} of {trials} generated cases, with the seed {seed}: ");
    let no_time = ("FEWEST_SECONDS", "0");
    for (variables, expected) in [
        (&[][..], passed(TRIALS, 1107)),
        (&[no_time, ("PROPTEST_CASES", "7"), ("PROPTEST_RNG_SEED", "5")], passed(7, 5)),
        (&[("PROPTEST_CASES", "1")], "answers were compared with the reference.".into()),
        (&[no_time], "too little was checked to pass: 0 of 600 cases, where 100 are".into()),
        (&[("PROPTEST_CASES", "0")], "a run of 0 cases shows nothing".into()),
        (&[("PROPTEST_CASES", "1e5")], "PROPTEST_CASES must be a whole number".into()),
        (&[("PROPTEST_CASES", "100_000")], "such as 100000, and not \"100_000\"".into()),
        (&[("PROPTEST_CASES", "")], "PROPTEST_CASES must be a whole number".into()),
        (&[("PROPTEST_RNG_SEED", "0x7")], "PROPTEST_RNG_SEED must be a whole number".into()),
        (&[("PROPTEST_TIMEOUT", "5s")], "PROPTEST_TIMEOUT must be a whole number of".into()),
        (&[("FEWEST_SECONDS", "soon")], "FEWEST_SECONDS must be a number".into()),
    ] {
        let (_, printed) = run("whole_process::a_right_solver", variables);
        assert!(printed.contains(&expected), "with {variables:?}:\n{printed}");
    }
}

#[test]
#[ignore = "slow"]
fn the_advice_of_a_run_that_ran_out_of_time_works() {
    let test = "whole_process::a_slow_solver";
    let (passed, printed) = run(test, &[("FEWEST_SECONDS", "0.01")]);
    assert!(!passed && printed.contains("fewer cases with PROPTEST_CASES"), "{printed}");
    let advice = printed.split_once("FEWEST_SECONDS=").unwrap().1;
    let seconds = advice.split(',').next().unwrap();
    assert!(run(test, &[("FEWEST_SECONDS", seconds)]).0, "{printed}");
    assert!(run(test, &[("FEWEST_SECONDS", "0.01"), ("PROPTEST_CASES", "20")]).0);
}

#[test]
fn no_clock_cuts_the_extremes_or_the_shrinking() {
    let test = "shrinking::a_panic_names_its_case_and_its_place";
    assert!(run(test, &[("FEWEST_SECONDS", "0")]).0);
}

#[test]
fn every_solver_of_a_test_is_run_under_a_timeout_or_a_fork() {
    for variable in [("PROPTEST_TIMEOUT", "50000"), ("PROPTEST_FORK", "true")] {
        let (passed, printed) = run("whole_process::a_right_and_then_a_wrong_solver", &[variable]);
        assert!(!passed && printed.contains("the implementation breaks G3"), "{printed}");
    }
}

#[test]
fn a_solver_that_never_returns_fails_with_its_input() {
    let (passed, printed) = run(
        "whole_process::a_solver_that_hangs",
        &[("PROPTEST_TIMEOUT", "300"), ("FEWEST_SECONDS", "600")],
    );
    assert!(printed.contains("only slow, raise PROPTEST_TIMEOUT."), "{printed}");
    assert!(
        !passed && printed.contains("unshrunk:\nTrial { game: Ladder { rungs: 7,"),
        "{printed}"
    );
}

#[test]
#[ignore = "slow"]
fn the_input_of_a_hang_is_printed_before_the_memory_runs_out() {
    let (_, printed) = run("whole_process::a_solver_that_hangs", &[("PROPTEST_TIMEOUT", "3000")]);
    let early = "this case is taking long:\nTrial { game: Ladder { rungs: 7,";
    assert!(printed.contains(early), "{printed}");
}

#[test]
fn the_last_case_traced_is_the_one_that_ended_the_process() {
    let (passed, printed) = run("whole_process::a_solver_that_aborts", &[("FEWEST_TRACE", "1")]);
    let last = printed.rsplit("trying ").next().unwrap();
    assert!(!passed && last.starts_with("Trial { game: Ladder { rungs: 7,"), "{printed}");
}

#[test]
#[cfg(unix)]
fn an_abort_names_its_case_and_no_other_tests() {
    for (test, cause) in [
        ("a_solver_that_aborts", "too high"),
        ("a_solver_that_overflows_its_stack", "has overflowed its stack"),
        ("a_solver_that_runs_out_of_memory", "memory allocation of"),
        ("a_solver_whose_worker_overflows_its_stack", "has overflowed its stack"),
    ] {
        // The output is captured, as in a plain `cargo test`, and another run is going on.
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.arg(format!("whole_process::{test}")).arg("whole_process::a_solver_that_hangs");
        command.args(["--exact", "--include-ignored", "--test-threads=2"]);
        let output = command.env_clear().output().unwrap();
        let printed = String::from_utf8(output.stderr).unwrap();
        let (_, after) = printed.split_once(&format!("whole_process::{test}: ")).expect(&printed);
        assert!(after.lines().nth(1).unwrap().contains("Ladder { rungs: 7,"), "{printed}");
        assert!(!output.status.success() && printed.contains(cause), "{printed}");
        assert!(test.contains("worker") || !printed.contains("that_hangs"), "{printed}");
    }
}

#[test]
fn a_panic_of_a_worker_thread_is_not_repeated_while_shrinking() {
    let (_, printed) = run("whole_process::a_solver_whose_worker_panics", &[]);
    assert_eq!(printed.matches("thread '<unnamed>'").count(), 1, "{printed}");
    assert!(printed.contains("because   it panicked: too high") && !printed.contains('\x1b'));
}

fn ladders() -> impl Strategy<Value = (Ladder, usize)> {
    (2..40_usize).prop_map(|rungs| (Ladder { rungs, lift: None }, 1))
}

const HANGS: u8 = 0;
const ABORTS: u8 = 1;
const WORKER_PANICS: u8 = 2;
const OVERFLOWS: u8 = 3;
const WORKER_OVERFLOWS: u8 = 4;
const ALLOCATES: u8 = 5;
const SLOW: u8 = 6;

/// Right, but for its `TROUBLE` with ladders of seven rungs, or of seven or more.
struct Troubled<const TROUBLE: u8>;

impl<const TROUBLE: u8> Implementation<Ladder> for Troubled<TROUBLE> {
    fn new(&Ladder { rungs, .. }: &Ladder) -> Self {
        extern "C" fn cannot_unwind() {
            panic!("too high");
        }
        fn recurse(depth: usize) -> usize {
            if black_box(true) { black_box(recurse(depth + 1)) + depth } else { 0 }
        }
        match (TROUBLE, rungs) {
            (SLOW, _) => std::thread::sleep(std::time::Duration::from_millis(1)),
            (OVERFLOWS, 7) => _ = recurse(0),
            (WORKER_OVERFLOWS, 7) => _ = std::thread::spawn(|| recurse(0)).join(),
            (ALLOCATES, 7) => _ = black_box(Vec::<u8>::with_capacity(1 << 60)),
            (HANGS, 7) => loop {
                std::thread::park();
            },
            (ABORTS, 7) => cannot_unwind(),
            (WORKER_PANICS, 7..) => {
                let worker = std::thread::spawn(|| panic!("too high"));
                worker.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload))
            }
            _ => {}
        }
        Troubled
    }

    fn route(&mut self, &rung: &usize) -> Option<Vec<char>> {
        Some(vec!['U'; rung])
    }
}

#[test]
#[ignore = "run by another test"]
fn a_right_solver() {
    assert_all::<Ladder, Climber>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_right_and_then_a_wrong_solver() {
    assert_all::<Ladder, Climber>(ladders());
    assert_all::<Ladder, Climber<3>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_that_hangs() {
    assert_all::<Ladder, Troubled<HANGS>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_that_aborts() {
    assert_all::<Ladder, Troubled<ABORTS>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_whose_worker_panics() {
    assert_all::<Ladder, Troubled<WORKER_PANICS>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_that_overflows_its_stack() {
    assert_all::<Ladder, Troubled<OVERFLOWS>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_whose_worker_overflows_its_stack() {
    assert_all::<Ladder, Troubled<WORKER_OVERFLOWS>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_solver_that_runs_out_of_memory() {
    assert_all::<Ladder, Troubled<ALLOCATES>>(ladders());
}

#[test]
#[ignore = "run by another test"]
fn a_slow_solver() {
    assert_all::<Ladder, Troubled<SLOW>>(ladders());
}
