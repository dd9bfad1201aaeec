//! Problem files, and the inputs and answers of their problems.

use fewest::audit::AnyProblem;
use fewest::problems::{BUILT_IN, GraphProblem};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{cases, graph_problem};

const LAB: &str = r#"
graph = "directed"
header = "n m s"
nodes = [1, 1e4]
edges = [1, 500000]
weights = [0, 1000000000]
answer = "distances"
"#;

fn lab(settings: &str) -> Result<GraphProblem, String> {
    let settings = Vec::from_iter(settings.split_terminator("; ").map(String::from));
    GraphProblem::parse("lab.toml", LAB.as_bytes(), &settings).map_err(|why| why.to_string())
}

/// The clause that `output` breaks and the reason, or "ok". A slash ends a line.
fn verdict(problem: &GraphProblem, input: &str, output: &str) -> String {
    let input = problem.read(input.replace('/', "\n").as_bytes()).unwrap();
    match input.check(output.replace('/', "\n").as_bytes()).unwrap() {
        Ok(()) => "ok".to_owned(),
        Err(wrong) => format!("{} {}", wrong.violation.clause.id(), wrong.violation.reason),
    }
}

#[test]
fn every_built_in_problem_has_its_sample_in_the_spec_or_the_manual() {
    let pages = [include_str!("../../spec.md"), include_str!("../../docs/problems.md")].concat();
    assert_eq!(BUILT_IN.len(), 17);
    for (name, _) in BUILT_IN {
        let sample = graph_problem(name, &[]).sample();
        assert!(pages.contains(&sample.replace('\n', r"\n")) || pages.contains(&sample), "{name}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_key_and_the_cause() {
    for (settings, refusal) in [
        ("node=[1,5]", r#""node" has no meaning for this problem, whose keys are"#),
        ("nodes=[5,1]", r#""nodes" must be a list of two integers from 1 to 1000000"#),
        ("nodes=[1,1e7]", r#""nodes" must be"#),
        ("edges=[1,\"n^2\"]", r#""edges" may reach at most 2,000,000"#),
        ("answer=paths", r#""answer" must be one of "distance", "#),
        ("simple=yes", r#""simple" must be true or false"#),
        ("header=m s", r#""header" must be"#),
        ("header=n m t", r#""header" is about a goal"#),
        ("header=n m q", r#""header" has q, which needs"#),
        ("header=n m q; answer=distance", r#""queries" is missing"#),
        ("graph=undirected; weights=[-1,1]", r#""weights" allows negative weights"#),
        ("answer=negative-cycle", r#""weights" must allow negative weights"#),
        ("cycles-anywhere=true", r#""cycles-anywhere" has no meaning"#),
        ("answer=table", r#""nodes" must be a list of two integers from 1 to 1000"#),
        ("grid=four-way", r#""grid" cannot stand beside"#),
        ("seconds=0", r#""seconds" must be a number"#),
        ("unreachable= ", r#""unreachable" must be one or more words"#),
        ("simple=true; nodes=[1,3]; edges=[7,9]", "no input was found that keeps all the limits"),
        ("weights", "--set takes KEY=VALUE"),
    ] {
        let refused = lab(settings).err().unwrap_or_default();
        assert!(refused.contains(refusal), "{settings}: {refused}");
    }
    for (more, refusal) in [
        ("seconds 1", r#"line 8, "seconds 1", is not TOML"#),
        ("sample-input = '1 0 1'", r#""sample-input" holds no valid input: line 1"#),
        ("sample-input = '1 1 1 1 1 0'\nsample-output = '1'", r#""sample-output" holds a wrong"#),
    ] {
        let refused = GraphProblem::parse("lab", format!("{LAB}{more}").as_bytes(), &[]).err();
        assert!(refused.as_ref().is_some_and(|it| it.to_string().contains(refusal)), "{refused:?}");
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16 =
        "\u{feff}# 实验三\r\nseconds\u{a0}=\u{3000}2\r".encode_utf16().chain(LAB.encode_utf16());
    let file = Vec::from_iter(utf16.flat_map(u16::to_le_bytes));
    let problem = GraphProblem::parse("lab", &file, &[]).unwrap();
    for typed in ["\u{feff}2 1 1\r\n1\t2  7 \r\n\r\n", "２ １ １\n1,2,7\x1a", "2 1 1\r1 2 07"] {
        let input = problem.read(typed.as_bytes()).unwrap();
        assert_eq!(input.to_string(), "2 1 1\n1 2 7\n");
        assert!(problem.validate(typed.as_bytes()).is_err());
        assert_eq!(input.check_answer_file("\u{feff}0\r\n７".as_bytes()).unwrap(), Ok(()));
    }
}

#[test]
fn an_input_that_breaks_a_promise_is_invalid_at_its_line() {
    for (name, input, refusal) in [
        ("p4779", "2 1 2/2 1 5/", "line 1, column 1: the start must be node 1"),
        ("p4779", "2 1 1/2 1 5/", "node 1 does not reach node 2"),
        ("p4779", "2 2 1/1 2 1000000000/1 2 1/", "the weights add up to 1000000001"),
        ("p4779", "2 1 1/1 3 5/", "line 2, column 3: a node is 3, not from 1 to 2"),
        ("p4779", "2 2 1/1 2 5/", "expected a node, but the input ends"),
        ("p4779", "2 1 1/1 2 5 /", "line 2, column 6: expected the end of the line, found a space"),
        ("p3371", "1 0 1/", "the number of edges is 0, not from 1 to 500000"),
        ("cses1671", "2 2/1 2 1/1 2 0/", "line 3, column 1: the weight is 0"),
        ("cses1672", "1 2 1/1 1 1/1 1 1/1 1/", "the number of edges is 2, not from 1 to 1"),
        ("grl1a", "2 2 0/0 1 1/0 1 2/", "line 3, column 1: this edge is parallel"),
        ("grl1a", "1 1 0/0 0 1/", "this edge is a loop"),
        ("acwing851", "3 1/2 2 -1/", "the graph has a negative cycle"),
        ("library-checker", "2 1 0 0/0 1 1/", "the start is the goal"),
        ("acwing844", "1 3/0 1 0/", "the goal is unreachable"),
        ("acwing844", "1 2/0 1/", "the start or the goal is a wall"),
        ("cses1193", "1 3/ABA/", "line 2, column 3: the grid has a second A"),
        ("cses1193", "2 2/AB/./", "line 3, column 1: expected 2 cells"),
        ("graph", r#"{"nodes": 1, "directed": true, "edges": [[0, 1, 0]]}"#, r#""edges" has a"#),
        (
            "graph",
            r#"{"nodes":1,"directed":true,"edges":[],"start":0,"goal":0,"estimates":[1]}"#,
            "not admissible",
        ),
    ] {
        let refused = graph_problem(name, &[]).validate(input.replace('/', "\n").as_bytes());
        assert!(refused.as_ref().is_err_and(|it| it.to_string().contains(refusal)), "{refused:?}");
    }
}

/// Checks P1, P2, P9, S1, S2, S3, S4, S9, S10, S11.
#[test]
fn any_right_answer_passes_and_a_wrong_one_gets_its_clause() {
    let square = "4 4/1 2 1/2 4 1/1 3 1/3 4 1";
    let edges = "3 3 0 2/0 1 0/1 0 0/1 2 5";
    let cycle = "3 3/2 3 -1/3 2 0/1 1 0";
    let maze = "2 2/A./.B";
    for (name, input, output, expected) in [
        ("cf20c", square, "1 2 4", "ok"),
        ("cf20c", square, "1/3/4 /", "ok"),
        ("cf20c", square, "1 4", "S1 no edge leads from 1 to 4"),
        ("cf20c", square, "4 2 1", "S1 the path begins at 4"),
        ("cf20c", square, "1 0 4", "S1 there is no node 0"),
        ("cf20c", square, "1 2 1 3 4", "S4 the path costs 4, but the distance from 1 to 4 is 2"),
        ("cf20c", square, "-1", "S2 the distance from 1 to 4 is 2"),
        ("cf20c", square, "", "P1"),
        ("cf20c", "2 0", "-1 -1", "P2"),
        ("p3371", "3 1 1/1 2 2147483647", "0 2147483647 2147483647", "ok"),
        ("p3371", "2 1 2/1 2 3", "3 0", "S2 no path leads from 2 to 1"),
        ("p3371", "2 1 1/1 2 3", "0 03", "P9"),
        ("b3647", "2 1/1 2 3", "0 3/2 0", "S3 the distance from 2 to 1 is 3"),
        (
            "b3647",
            "2 1/1 2 3",
            "0 3 3 0",
            "P9 the answers are right, but they are on the wrong lines",
        ),
        ("acwing854", "2 1 2/1 2 -1/1 2/2 1", "-1/-1", "S2 no path leads from 2 to 1"),
        ("library-checker", edges, "5 2/0 1/1 2", "ok"),
        ("library-checker", edges, "5 4/0 1/1 0/0 1/1 2", "S1 it passes node 0 twice"),
        ("library-checker", edges, "5 2/0 1/0 2", "S1 edge 2 begins at 0"),
        ("library-checker", edges, "6 2/0 1/1 2", "S11 the stated length is 6"),
        ("cses1197", cycle, "YES/3 2 3", "ok"),
        ("cses1197", cycle, "YES/1 1", "S10 the cycle costs 0"),
        ("cses1197", cycle, "YES/2", "S10"),
        ("cses1197", cycle, "NO", "S10 the cycle"),
        ("acwing852", "1 1/1 1 0", "Yes", "S10 the graph has no negative cycle"),
        ("cses1193", maze, "YES/2/DR", "ok"),
        ("cses1193", maze, "YES/2/RD", "ok"),
        ("cses1193", maze, "YES/2/LD", "S9 step 1, from row 1, column 1, leaves the grid"),
        ("cses1193", maze, "YES/3/RD", "S11"),
        ("cses1193", maze, "YES/4/RLRD", "S4"),
        ("cses1193", maze, "NO", "S2"),
        ("acwing844", "1 2/0 0", "2", "S3"),
    ] {
        let verdict = verdict(&graph_problem(name, &[]), input, output);
        assert!(verdict.starts_with(expected), "{name} on {output:?}: {verdict}");
    }
}

#[test]
fn a_distance_that_is_also_the_word_for_no_path_is_right() {
    let problem = lab("answer=distance; weights=[-5,5]").unwrap();
    assert_eq!(verdict(&problem, "2 1 1/1 2 -1", "-1"), "ok");
    assert!(verdict(&problem, "2 1 1/1 2 -2", "-1").starts_with("S2"));
}

#[test]
fn counted_cases_are_judged_one_by_one() {
    let problem = lab("cases=counted; answer=path; weights=none; unreachable=no path").unwrap();
    let input = "3/2 1 1/1 2/2 1 1/2 1/2 1 2/1 2";
    assert_eq!(verdict(&problem, input, "1 2/no path/2"), "ok");
    assert_eq!(
        verdict(&problem, input, "1 2/no path/no path"),
        "S2 the distance from 2 to 2 is 0, by the path 2"
    );
}

#[test]
fn json_answers_are_what_the_closure_would_return() {
    let graph = r#"{"nodes": 3, "directed": true, "edges": [[0, 1, 2]], "start": 0, "goal": 1}"#;
    for (answer, right, wrong) in [
        ("path", "[0,1]", "null"),
        ("distance", "2.0", "2.5"),
        ("distances", "[0, 2, null]", "[0, 2]"),
        (
            "table",
            "[[0,2,null],[null,0,null],[null,null,0]]",
            "[[0,2,null],[2,0,null],[null,null,0]]",
        ),
        ("path-and-cost", "[[0, 1], 2]", "[[0, 1], 3]"),
        ("negative-cycle", "null", "[0, 1]"),
        ("has-negative-cycle", "false", "null"),
    ] {
        let problem = graph_problem("graph", &[&format!("answer={answer}")]);
        assert_eq!(verdict(&problem, graph, right), "ok");
        assert_ne!(verdict(&problem, graph, wrong), "ok");
    }
}

#[test]
fn an_input_that_is_short_and_asks_too_much_is_refused() {
    let cases = format!("99\n{}", "1000000 0 1\n".repeat(99));
    let refused = lab("cases=counted").unwrap().read(cases.as_bytes()).err().unwrap();
    assert!(refused.to_string().starts_with("line 12, column 1: the input exceeds the limit"));
}

/// `text` with one of its bytes replaced by each of the `edits` in turn.
fn edited(text: &str, edits: &[(Index, &str)]) -> String {
    let mut text = text.to_owned();
    for (place, new) in edits {
        let at = place.index(text.len());
        text.replace_range(at..=at, new);
    }
    text
}

fn edits() -> impl Strategy<Value = Vec<(Index, &'static str)>> {
    let texts = &["0", "1", "2", "-1", " ", "\n", "L", "#", "[]", "9223372036854775807"][..];
    prop::collection::vec((any::<Index>(), prop::sample::select(texts)), 0..3)
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn no_input_or_output_panics_and_the_references_answer_passes(one in edits(), other in edits()) {
        static ALL: std::sync::LazyLock<Vec<GraphProblem>> =
            std::sync::LazyLock::new(|| BUILT_IN.iter().map(|it| graph_problem(it.0, &[])).collect());
        for problem in &*ALL {
            let text = edited(&problem.sample(), &one);
            let is_valid = problem.validate(text.as_bytes()).is_ok();
            let read = problem.read(text.as_bytes());
            assert!(read.is_ok() || !is_valid);
            let Ok(input) = read else { continue };
            let answer = input.answer().unwrap();
            assert_eq!(input.check(answer.as_bytes()).unwrap(), Ok(()));
            assert!(input.check(edited(&format!("{answer}\n"), &other).as_bytes()).is_ok());
        }
    }
}
