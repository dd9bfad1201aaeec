//! Findings: the part of a solver that experiments show to be wrong.

use std::time::Duration;

use arbitrary::{Arbitrary, Unstructured};
use fewest::audit::{Audit, Counterexample, Failure, Fault, Finding, Solver, Verdict};
use fewest::judge::{Input, Problem};
use fewest::oracle::Engine;
use pretty_assertions::assert_eq;
use proptest::{collection::vec, prelude::any};

use crate::stranger::Stranger;
use crate::support::{Spoilt, edition, generated, input, parsed, solved};

fn failure(name: &str, solver: &dyn Solver) -> Counterexample {
    let audit = Audit::new(edition(name)).budget(Duration::MAX).runs(100).strict(true);
    audit.run(solver).unwrap().counterexample.expect("it passed")
}

fn parts(case: &Counterexample) -> String {
    case.findings.iter().map(|finding| finding.part().to_string()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_finds(name: &str, solver: &dyn Solver, wanted: &str, words: &str) {
    let case = failure(name, solver);
    assert_eq!(parts(&case), wanted, "{case}");
    assert!(case.to_string().contains(words), "{case}");
}

/// A right solver of other moves, whose output `spoil` may then change.
fn with_moves(moves: &'static str, spoil: fn(String) -> String) -> impl Solver {
    move |text: &str| {
        let problem = Problem::from(edition("board")).with_moves(parsed(moves)).unwrap();
        spoil(solved(&problem.read(text.as_bytes()).unwrap(), Engine::Fast))
    }
}

fn printing(name: &'static str, spoil: fn(String) -> String) -> impl Solver {
    move |text: &str| {
        edition(name)
            .read(text.as_bytes())
            .map_or(String::new(), |input| spoil(solved(&input, Engine::Fast)))
    }
}

#[test]
fn a_wrong_move_is_drawn_beside_the_right_one() {
    let case = failure("board", &with_moves("A=87654321,B=41236785,C=13645728", |output| output));
    let drawn = "move C is wrong: it turns 12345678 into 13645728, not 17245368
           from       yours      should be
           1 2 3 4    1 3 6 4    1 7 2 4
           8 7 6 5    8 2 7 5    8 6 3 5";
    assert_eq!(case.findings.iter().map(Finding::to_string).collect::<Vec<_>>(), [drawn]);
}

#[test]
fn any_image_is_found_even_if_it_leaves_most_boards_out_of_reach() {
    for (moves, part, image) in [
        ("A=21345678,B=41236785,C=17245368", "move-A", "21345678"),
        ("A=87654321,B=41238567,C=17245368", "move-B", "41238567"),
        ("A=87654321,B=41236785,C=17245638", "move-C", "17245638"),
    ] {
        let case = failure("board", &with_moves(moves, |output| output));
        assert_eq!(
            (&*parts(&case), case.findings[0].image()),
            (part, Some(parsed(image))),
            "{case}"
        );
    }
    assert_finds(
        "board",
        &with_moves("A=87654321,B=41236785", |o| o),
        "move-C",
        "it fails only on that of C",
    );
}

#[test]
fn two_mistakes_are_two_findings_and_a_slip_hides_nothing() {
    let left = "A=87654321,B=23418567,C=17245368";
    assert_finds(
        "board",
        &with_moves(left, |o| format!("Enter a board: {o}")),
        "move-B output",
        "a prompt",
    );
    assert_finds("board", &with_moves(left, |o| o.to_lowercase()), "move-B output", "lower case");
    assert_finds(
        "board",
        &with_moves("A=87654321,B=41238567,C=13645728", |o| o),
        "move-B move-C",
        "41238567",
    );
    let slipping = |text: &str| {
        let output = Fault::named("neighbour-swaps").unwrap().run(&input("digits", text)).unwrap();
        String::from_utf8(output).unwrap().replace("-1", "None")
    };
    assert_finds("digits", &slipping, "swap output", "only neighbouring digits are swapped");
}

#[test]
fn slips_of_form_are_named() {
    for (name, spoil, words) in [
        ("board", (|o| format!(" {o}")) as fn(String) -> String, "a leading space"),
        ("board", |o| format!("\u{feff}{o}"), "a byte order mark"),
        ("board", |o| o.replace('B', "B "), "something stands between the letters"),
        ("board", |o| o + "time used\n", "other text follows"),
        ("board", |o| format!("the answer is\n{o}"), "other text comes before"),
        (
            "board",
            |o| o.replacen(|c: char| c.is_ascii_digit(), "0", 2).replace("00", "0"),
            "each move adds 0",
        ),
        ("board", |o| if o.contains("BC") { format!("1{o}") } else { o }, "not the word's length"),
        ("digits", |o| o.replace('\n', " "), "the line breaks"),
        ("digits", |o| o.lines().map(|line| format!("{line:>2}\n")).collect(), "a leading space"),
        ("digits", |o| o.replace("-1\n", ""), "unreachable it gives nothing"),
    ] {
        let case = failure(name, &printing(name, spoil));
        assert!(parts(&case) == "output" && case.to_string().contains(words), "{words}: {case}");
        assert_eq!(case.hypotheses, Vec::<&Fault>::new(), "{words}");
    }
}

#[test]
fn lines_of_debugging_are_not_taken_for_the_answer() {
    type Spoil = fn(String) -> String;
    fn echoed(output: String) -> String {
        output.lines().map(|line| format!("77\n{line}\n")).collect()
    }
    let (before, after, around) = ("text comes before", "text follows", "text beside");
    for (name, spoil, words) in [
        ("p2730", (|o| format!("2,12345678\n{o}")) as Spoil, before),
        ("board", |o| format!("0 1\nA\nAB\n{o}"), before),
        ("board", |o| format!("{o}40320 boards\n"), after),
        ("board", |o| format!("5\n{o}9\n"), around),
        ("board", |o| o.replacen('\n', "\nqueue=4\n", 1).replace("0\nqueue=4", "0"), around),
        ("digits", |o| "3\n".repeat(9) + &o, before),
        ("digits", echoed, before),
    ] {
        let case = failure(name, &printing(name, spoil));
        assert!(parts(&case) == "output" && case.to_string().contains(words), "{words}: {case}");
    }
    let case = failure("p2730", &printing("p2730", |o| format!("2,12345678\n{o}")));
    assert!(case.findings[0].text().ends_with(r#"for "0\n\n""#), "{case}");
}

#[test]
fn an_output_that_never_changes_says_nothing_of_the_search() {
    for name in ["p2730", "digits"] {
        assert_observes(name, &|_: &str| String::new(), "unknown", "no output on any input");
        assert_observes(name, &|_: &str| "-1\n".to_owned(), "unknown", "on every input");
    }
}

#[test]
fn a_program_that_got_no_input_is_not_blamed_for_its_unset_values() {
    struct Silent;
    impl Solver for Silent {
        fn run(&self, _: &fewest::judge::Input) -> Result<Vec<u8>, fewest::audit::Failure> {
            Ok(Vec::new())
        }
        fn memory_error(&self, _: &fewest::judge::Input) -> Option<String> {
            Some("index -7 out of bounds".into())
        }
    }
    assert_eq!(parts(&failure("digits", &Silent)), "unknown");
}

#[test]
fn a_wrong_pruning_is_not_blamed_on_a_move() {
    let loses_the_greatest = answering(|start, target, _| {
        (target.len() == start.len() && target.chars().max() < start.chars().max()).then_some("-1")
    });
    let only_falls = answering(|start, target, _| {
        (target.len() == start.len() && target > start).then_some("-1")
    });
    let keeps_its_digits = answering(|start, target, _| {
        target.chars().any(|digit| !start.contains(digit)).then_some("-1")
    });
    assert_observes("digits", &keeps_its_digits, "unknown", "misses a target");
    assert_observes("digits", &loses_the_greatest, "unknown", "misses a target");
    assert_observes("digits", &only_falls, "unknown", "misses a target");
}

#[test]
fn a_board_is_written_as_the_input_writes_it() {
    let astray = |output: String| output.replace("0\n", "1  A\n");
    let text = failure("sicily1150", &printing("sicily1150", astray)).to_string();
    assert!(text.contains("for 1 2 3 4 / 8 7 6 5 within"), "{text}");
    assert!(text.contains("reaches 8 7 6 5 / 1 2 3 4,") && !text.contains("4 5 6"), "{text}");
    let wrong_move = Fault::named("c-anticlockwise").unwrap();
    assert_finds("sicily1151", wrong_move, "move-C", "into 1 3 6 4 / 8 2 7 5, not 1 7 2 4 /");
}

#[test]
fn chinese_shows_the_real_lines_and_whole_sentences() {
    let in_chinese = |name, solver: &dyn Solver| {
        fewest::messages::Language::of_locale("zh").unwrap().localize(failure(name, solver))
    };
    let late = in_chinese("board", Fault::named("order-acb").unwrap());
    assert!(late.contains(" 6\n             BBCBBC\n") && late.contains("错因（字典序"), "{late}");
    let lost = in_chinese("digits", Fault::named("zero-means-unseen").unwrap());
    assert!(lost.contains("目标数就是起始数，答案为 0"), "{lost}");
    let chatty = in_chinese("board", &printing("board", |output| format!("go\n{output}")));
    assert!(chatty.contains(r#""go"、"0""#) && !chatty.contains(r"\n"), "{chatty}");
    let unrestored = with_moves("A=87654321,B=41236785,C=48136275", |output| output);
    assert!(in_chinese("board", &unrestored).contains("\n  另一种可能："));
}

#[test]
fn answers_that_are_out_of_step_with_the_queries_are_named() {
    fn but_last(output: String) -> String {
        output.split_inclusive('\n').take(output.lines().count() - 1).collect()
    }
    let late = printing("digits", |o| but_last(format!("-1\n{o}")));
    assert_finds("digits", &late, "input", "for the target before");
    let early = printing("digits", |o| o.split_inclusive('\n').skip(1).chain(["-1\n"]).collect());
    assert_finds("digits", &early, "input", "skips the first target");
    assert_finds("digits", &printing("digits", but_last), "output", "never answers the last query");
}

#[test]
fn a_distance_that_never_grows_is_the_search() {
    let flat = |o: String| o.lines().map(|l| if l == "-1" { "-1\n" } else { "0\n" }).collect();
    assert_finds("digits", &printing("digits", flat), "search", "adds nothing to the distance");
}

#[test]
fn another_edition_or_way_of_typing_is_recognised() {
    let solving = |name: &'static str| {
        move |text: &str| {
            edition(name)
                .validate(text.as_bytes())
                .map_or(String::new(), |()| solved(&input(name, text), Engine::Fast))
        }
    };
    assert_finds("board", &solving("hdu1430"), "input", "try: fewest audit hdu1430");
    assert_finds("board", &solving("ioi96"), "output", "try: fewest audit ioi96");
    assert_finds("sicily1151", &solving("sicily1515"), "input", "try: fewest audit sicily1515");
    let first_token = |text: &str| {
        let read = edition("board").read(text.split(' ').next().unwrap().as_bytes());
        read.map_or(String::new(), |input| solved(&input, Engine::Fast))
    };
    assert_finds("board", &first_token, "input", "the cells come without spaces");
}

#[test]
fn a_word_one_move_over_the_cap_is_named() {
    let one_over = |text: &str| {
        let raised = |line: &str| {
            line.parse::<u32>().map_or(line.to_owned(), |cap| (cap + 1).to_string()) + "\n"
        };
        solved(&input("sicily1151", text.lines().map(raised).collect::<String>()), Engine::Fast)
    };
    assert_finds("sicily1151", &one_over, "output", "one move over the cap");
}

/// Checks P4, P5.
#[test]
fn a_limit_is_climbed_to_and_a_wrong_answer_outranks_it() {
    let depth = |output: &str| output.lines().next().unwrap().parse::<usize>().unwrap();
    let greedy = Spoilt(|_: &str, output: String| match depth(&output) {
        ..6 => Ok(output),
        _ => Err(Failure::MemoryLimit("it is too large".into())),
    });
    assert_finds("board", &greedy, "cost", "5 moves away, and first exceeds the memory limit at 6");
    let and_wrong = Spoilt(|_: &str, output: String| match depth(&output) {
        ..6 => Ok(output.replace("BB", "B")),
        _ => Err(Failure::TimeLimit("it is too slow".into())),
    });
    let case = failure("board", &and_wrong);
    assert!(case.to_string().contains("it also exceeds the time limit"), "{case}");
    assert_eq!((case.verdict, &*case.input), (Verdict::WrongAnswer, "3 4 1 2 7 8 5 6\n"));
    let each_anew = Spoilt(|text: &str, output| match text.lines().count() {
        ..1000 => Ok(output),
        _ => Err(Failure::TimeLimit("it is too slow".into())),
    });
    assert_finds("digits", &each_anew, "cost", "searches again for each");
}

/// Checks P7.
#[test]
fn a_memory_checker_is_asked_only_about_what_nothing_else_explains() {
    struct Checked(&'static str);
    impl Solver for Checked {
        fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
            Fault::named(self.0).unwrap().run(input)
        }
        fn memory_error(&self, _: &Input) -> Option<String> {
            Some("line 7 leaves its array".into())
        }
    }
    let lost = Checked("depth-20");
    assert_finds("board", &lost, "memory-error search unknown", "line 7 leaves its array");
    assert_finds("board", &Checked("order-acb"), "tie-break", "in the order A, C, B");
}

#[test]
fn an_experiment_that_cannot_be_made_does_not_cost_the_verdict() {
    let solver = Spoilt(|text: &str, output: String| match text.starts_with("46287\n") {
        true => Err(Failure::Aborted("the machine is busy".into())),
        false => Ok(output.replace("-1", "None")),
    });
    assert_finds("digits", &solver, "output", "unreachable it gives");
}

#[track_caller]
fn assert_observes(name: &str, solver: &dyn Solver, wanted: &str, words: &str) {
    let case = failure(name, solver);
    assert!(parts(&case) == wanted && case.to_string().contains(words), "{case}");
    assert!(!case.findings.iter().any(Finding::is_cause) && case.hypotheses.is_empty(), "{case}");
}

/// A right solver of the digit game, but for what `spoil` makes of a start, a target and the answer.
fn answering(spoil: fn(&str, &str, &str) -> Option<&'static str>) -> impl Solver {
    Spoilt(move |text: &str, output: String| {
        if text.lines().nth(1) != Some(&output.lines().count().to_string()) {
            return Err(Failure::Crash("it reads only the judge's layout".to_owned()));
        }
        let start = text.lines().next().unwrap();
        let answer =
            |(target, right)| format!("{}\n", spoil(start, target, right).unwrap_or(right));
        Ok(text.lines().skip(2).zip(output.lines()).map(answer).collect())
    })
}

#[test]
fn one_wrong_answer_is_no_wrong_rule() {
    let one_board = printing("board", |output| output.replace("\nAB\n", "\nBA\n"));
    assert_observes("board", &one_board, "unknown", "and on nothing else that was tried");
    let one_pair = answering(|start, target, _| (start == "37" && target == "73").then_some("2"));
    let case = Audit::new(edition("digits")).budget(Duration::MAX).run(&one_pair).unwrap();
    let findings = case.counterexample.unwrap().findings;
    let wanted = "observation: it is wrong on 37 to 73, and on nothing else that was tried";
    assert_eq!(Vec::from_iter(findings.iter().map(Finding::text)), [wanted]);
}

#[test]
fn a_failure_is_not_called_rare_when_a_limit_has_ended_the_experiments() {
    let solver = Spoilt(|text: &str, output| match (text.find('\n'), text.lines().count()) {
        (Some(..3), _) => Ok(output),
        (_, 100..) => Err(Failure::MemoryLimit("it is too large".into())),
        _ => Err(Failure::Crash("boom".into())),
    });
    let text = failure("digits", &solver).to_string();
    assert!(text.contains("also exceeds the memory limit") && !text.contains("else"), "{text}");
}

#[test]
fn mistakes_that_print_the_same_are_both_told_the_fewest_first() {
    for (moves, first, too) in [
        ("A=87654321,B=58763214,C=51863724", "one after another on one grid", "move B is wrong"),
        ("A=87654321,B=41236785,C=48136275", "not put back after move B", "move C is wrong"),
    ] {
        let case = failure("board", &with_moves(moves, |output| output));
        let [cause, alternative] = &case.findings[..] else { panic!("{case}") };
        assert!(cause.is_cause() && cause.text().contains(first), "{case}");
        assert!(alternative.text().contains(&format!("fits too: {too}")), "{case}");
    }
}

#[test]
fn two_wrong_turns_are_not_taken_for_a_backward_search_or_a_misread_target() {
    let both = with_moves("A=87654321,B=23418567,C=13645728", |output| output);
    assert_finds("board", &both, "move-B move-C", "23418567");
    let backwards = with_moves("A=87654321,B=41236785,C=13645728", |output| {
        let (count, word) = output.split_once('\n').unwrap();
        format!("{count}\n{}\n", String::from_iter(word.trim().chars().rev()))
    });
    assert_finds("board", &backwards, "word move-C", "printed backwards");
}

#[test]
fn a_way_that_is_too_long_is_observed_and_no_queue_is_blamed() {
    let roundabout = answering(|_, _, right| (right == "2").then_some("4"));
    assert_observes("digits", &roundabout, "search", "does not find a shortest path");
}

#[test]
fn answers_in_another_order_are_a_matter_of_the_batch_alone() {
    let sorted = |text: &str| {
        let mut lines = Vec::from_iter(text.split_whitespace());
        lines[2..].sort();
        solved(&input("digits", lines.join("\n")), Engine::Fast)
    };
    assert_observes("digits", &sorted, "queries", "alone, and wrong in a batch");
}

#[test]
fn a_special_case_of_the_cap_points_to_the_output() {
    let solver = printing("sicily1151", |output| output);
    let refusing = |text: &str| {
        let lines = Vec::from_iter(text.lines());
        let answer = |case: &[&str]| match case[0] {
            "0" => b"-1\n".to_vec(),
            _ => solver.run(&input("sicily1151", case.join("\n") + "\n-1\n")).unwrap(),
        };
        String::from_utf8(lines.chunks_exact(3).flat_map(answer).collect()).unwrap()
    };
    assert_observes("sicily1151", &refusing, "output", "with a cap of 0");
}

#[test]
fn a_word_for_a_board_out_of_reach_is_observed() {
    let problem = Problem::from(edition("board")).with_moves(parsed("A=12345678")).unwrap();
    let solver = |text: &str| if text == "1 2 3 4 5 6 7 8\n" { "0\n" } else { "1\nA\n" }.to_owned();
    let case = Audit::of(problem).budget(Duration::MAX).run(&solver).unwrap().counterexample;
    assert_eq!(parts(&case.unwrap()), "output");
}

/// Checks P5.
#[test]
fn a_solver_that_runs_away_is_told_what_it_still_answers() {
    let stops = |is_lost: fn(&str, &str) -> bool| {
        Spoilt(move |text: &str, output: String| match is_lost(text, &output) {
            true => Err(Failure::MemoryLimit("it is too large".into())),
            false => Ok(output),
        })
    };
    let after_a = stops(|_, output| output.contains(['B', 'C']));
    let seen = "only these boards: the start, A. It exceeds a limit on every other that was tried";
    assert_observes("board", &after_a, "unknown", seen);
    assert_observes("board", &after_a, "unknown", "a move that loses or repeats a cell");
    let without_c = stops(|_, output| output.contains('C'));
    assert_observes("board", &without_c, "move-C unknown", "the start, A, B, AB, BB");
    assert_observes("board", &stops(|_, _| true), "unknown", "fails on every input that was tried");
    let crashes = Spoilt(|_: &str, _| Err(Failure::Crash("it threw".into())));
    assert_observes("board", &crashes, "unknown", "fails on every input that was tried");
    let long_starts = stops(|text, _| text.find('\n') > Some(1));
    assert_observes(
        "digits",
        &long_starts,
        "search",
        "such as 7, 1, 2, 3, and stops (memory limit) from 21",
    );
}

/// Checks P4.
#[test]
fn a_solver_that_is_slow_on_the_largest_batch_and_wrong_on_a_small_case_is_told_of_both() {
    for wrong in ["143\n", "58\n"] {
        let solver = Spoilt(|text: &str, output: String| match text.lines().count() {
            40_000.. => Err(Failure::TimeLimit("it is too slow".into())),
            _ if text.starts_with(wrong) => Ok(output.replace("1\n", "7\n")),
            _ => Ok(output),
        });
        let case = failure("digits", &solver);
        assert!(case.verdict == Verdict::WrongAnswer && case.input.starts_with(wrong), "{case}");
        assert!(case.to_string().contains("it also exceeds the time limit"), "{case}");
    }
}

#[test]
fn whatever_a_solver_prints_nothing_panics_and_each_cause_agrees_with_every_answer() {
    let (mut with_a_cause, mut with_observations) = (0, 0);
    for bytes in generated(vec(any::<u8>(), 8..60), 24) {
        let stranger = Stranger::arbitrary_take_rest(Unstructured::new(&bytes)).unwrap();
        let findings = stranger.audited(Duration::MAX);
        with_a_cause += usize::from(findings.iter().any(Finding::is_cause));
        with_observations += usize::from(findings.iter().any(|finding| !finding.is_cause()));
    }
    assert!(with_a_cause >= 3 && with_observations >= 8, "{with_a_cause}, {with_observations}");
}
