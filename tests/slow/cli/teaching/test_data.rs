//! Tests as judges lay them out, and the puzzle for which they were made.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{BRIEFLY, Desk, VARIATION};

const TESTS: [(&str, &str); 2] = [("8 7 6 5 4 3 2 1\n", "1\nA\n"), ("4 1 2 3 6 7 8 5\n", "1\nB\n")];

#[test]
fn the_usual_layouts_are_paired_and_a_file_without_a_partner_is_named() {
    let layouts = [
        ["MSQ#.IN", "MSQ#.OUT"],
        ["input#.txt", "output#.txt"],
        ["input/input0#.txt", "output/output0#.txt"],
        ["tests/0#", "tests/0#.a"],
        ["I.#", "O.#"],
        ["board.in.#", "board.out.#"],
        ["board.in#", "board.ou#"],
        ["input#.in", "output#.out"],
        ["part#/in/1.in", "part#/out/1.out"],
        ["in/#.txt", "out/#.txt"],
        ["#.in.txt", "#.ans"],
    ];
    let desk = Desk::new();
    for (names, folder) in layouts.iter().zip(0..) {
        for ((input, answer), number) in TESTS.iter().zip(["1", "2"]) {
            let [first, second] =
                names.map(|name| format!("t/{folder}/{}", name.replace('#', number)));
            desk.write(&first, input).write(&second, answer);
        }
    }
    desk.write("t/0/MSQ1.ans", "0\n").write("t/1/output3.txt", "0\n").write("t/1/solution.cpp", "");
    let rating =
        desk.shell("fewest rate p2730 t --json").is(1, &["pair is missing"]).json().remove(0);
    assert_eq!(
        [&rating["tests"], &rating["invalid"], &rating["wrong"]],
        [&json!(2 * layouts.len()), &json!([]), &json!(["1/output3.txt", "0/MSQ1.ans"])]
    );
    desk.shell("fewest rate p2730 t/4/I.1").is(2, &["a folder or a zip"]);
}

#[test]
fn each_test_has_its_verdict_in_the_order_of_their_numbers() {
    let desk = Desk::new();
    desk.write("t/10.in", TESTS[0].0).write("t/10.out", TESTS[0].1);
    desk.write("t/9.in", TESTS[1].0).write("t/9.out", TESTS[1].1);
    desk.script("it", "grep -qv ^8 msquare.in && fewest solve board msquare.in");
    let report = desk.audit(&format!("board it --tests t --csv marks.csv {BRIEFLY}"));
    assert_eq!(
        report["tests"],
        json!([{"name": "9", "verdict": "pass"}, {"name": "10", "verdict": "crash"}])
    );
    assert!(desk.read("marks.csv").contains(",yes,AR,"));
}

#[test]
fn tests_of_another_puzzle_are_refused_before_anything_runs() {
    let desk = Desk::new();
    desk.script("it", &format!("touch {}", desk.path("ran").display()));
    for (format, tests) in
        [("oj", "oj"), ("luogu", "luogu"), ("hydro", "hydro"), ("kattis", "kattis/data/secret")]
    {
        let name = if matches!(format, "oj" | "kattis") { "" } else { ".zip" };
        desk.shell(&format!("fewest export usaco {format}{name} --format {format} {VARIATION}"))
            .is(0, &[]);
        desk.shell(&format!("fewest audit usaco it --tests {tests}{name}"))
            .is(2, &[&format!("made for usaco {VARIATION}")]);
    }
    desk.shell("fewest rate usaco oj").is(2, &[VARIATION]);
    desk.shell("rm oj/PU* && fewest audit usaco it --tests oj").is(2, &["do not fit usaco"]);
    desk.shell("fewest rate usaco oj").is(2, &["do not fit usaco"]);
    assert!(!desk.path("ran").exists());
}

#[test]
fn tests_of_other_moves_are_refused_with_no_record_though_most_answers_fit() {
    let desk = Desk::new();
    desk.script("it", "");
    let added = "A=87654321,B=41236785,C=17245368,D=21345678";
    for (edition, moves) in [("usaco", added), ("board", "A=87654321,B=41236785")] {
        desk.shell(&format!("fewest export {edition} {edition} --moves {moves}")).is(0, &[]);
        desk.shell(&format!("rm {edition}/PU* && fewest rate {edition} {edition}"))
            .is(2, &["do not fit"]);
        desk.shell(&format!("fewest audit {edition} it --tests {edition}")).is(2, &["do not fit"]);
        desk.shell(&format!("fewest rate {edition} {edition} --moves {moves}")).is(0, &["good:"]);
    }
    // Answers that were only mixed up are listed.
    desk.shell(
        "fewest export board t && cp t/case05.out t/case06.out && cp t/case05.out t/case07.out",
    )
    .is(0, &[]);
    desk.shell("fewest rate board t").is(1, &["23 of 25 tests can be used"]);
}

#[test]
fn reading_the_tests_stops_at_an_interruption() {
    let desk = Desk::new();
    desk.write("p/t/1.in", TESTS[0].0).write("p/t/1.out", TESTS[0].1).script("it", "");
    // The package's record is a pipe, so the signal is sure to come while the tests are read.
    let signal = "exec 3>p/problem.yaml; kill -TERM $!; exec 3>&-; wait $!";
    desk.shell("mkfifo p/problem.yaml").is(0, &[]);
    for command in ["rate p2730 p/t", "audit p2730 it --tests p/t"] {
        assert_eq!(desk.shell(&format!("fewest {command} & {signal}")).is(143, &[]).stdout, "");
    }
}
