//! Real programs on the problems of graphs and grids.

use std::fs;

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, has};
use crate::support::in_project;

const LAB: &str = r#"
graph = "undirected"
nodes = [2, 500]
edges = [0, 1000]
weights = [1, 1000]
answer = "path"
"#;

fn right(name: &str) -> String {
    fs::read_to_string(in_project("tests/programs/problems").join(name)).unwrap()
}

/// Each is built beforehand, which spares its second build with sanitizers.
fn assert_passes(names: &[&str]) {
    for name in names.iter().filter(|_| has("g++")) {
        let desk = Desk::new();
        desk.write("right.cpp", right(&format!("{name}.cpp")));
        let line = format!("g++ -O2 -w right.cpp -o right && fewest audit {name} right {BRIEFLY}");
        desk.shell(&line).is(0, &["pass: right is right on the part that was tried"]);
    }
}

#[test]
fn right_programs_that_rely_on_the_promises_of_luogu_and_acwing_pass() {
    assert_passes(&["p3371", "p4779", "b3647"]);
    assert_passes(&["acwing844", "acwing850", "acwing851", "acwing852", "acwing854"]);
}

#[test]
fn right_programs_that_rely_on_the_promises_of_the_other_judges_pass() {
    assert_passes(&["cf20c", "cses1193", "cses1197", "cses1671", "cses1672"]);
    assert_passes(&["grl1a", "library-checker"]);
}

#[test]
fn right_programs_in_python_and_java_pass() {
    for (tool, name, file) in
        [("python3", "acwing844", "acwing844.py"), ("javac", "cses1193", "cses1193/Main.java")]
    {
        if has(tool) {
            Desk::new()
                .write(file, right(file))
                .shell(&format!("fewest audit {name} {file} {BRIEFLY}"))
                .is(0, &[]);
        }
    }
}

/// Checks P4.
#[test]
fn a_report_names_the_shape_that_was_slow_and_says_where_the_input_is() {
    if has("g++") {
        let desk = Desk::new();
        desk.write("a.cpp", right("p4779.cpp").replace("if (t.first > dis[u]) continue;", ""));
        let said =
            ["time limit", "give one hub a shorter distance", "does not skip stale heap entries"];
        let report =
            desk.shell("fewest audit p4779 a.cpp --budget 0.001 --time-limit 0.4").is(1, &said);
        let (_, saved) = report.stdout.split_once("the whole input is in ").unwrap();
        desk.shell(&format!("fewest validate p4779 '{}'", saved.trim())).is(0, &[]);
    }
}

#[test]
fn a_teacher_gets_from_a_problem_file_to_a_grade_sheet() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("lab3.toml", LAB).write("class/amy/a.py", right("cf20c.py"));
    desk.write("class/bob/a.py", right("cf20c.py").replace("g[v].append((u, w))", "pass"));
    desk.shell("fewest export lab3.toml tests").is(0, &["fewest check lab3.toml"]);
    desk.shell("fewest validate lab3.toml tests/*.in").is(0, &[]);
    desk.shell("fewest solve lab3.toml tests/case09.in > 9.out; fewest check lab3.toml tests/case09.in 9.out").is(0, &["ok"]);
    let line = format!("fewest audit lab3.toml class --tests tests --csv marks.csv {BRIEFLY}");
    desk.shell(&format!("{line} --lang zh")).is(1, &["答案错误", "最短距离是"]);
    let sheet = desk.read("marks.csv");
    assert!(
        sheet.contains("amy,amy/a.py,pass,100,") && sheet.contains("bob,bob/a.py,wrong-answer,"),
        "{sheet}"
    );
}

#[test]
fn a_librarys_script_runs_where_it_lies_and_a_hang_is_shrunk_to_one_query() {
    if !has("node") {
        return;
    }
    let desk = Desk::new();
    // It never marks a node, so a cycle keeps it from ending.
    let search = "export function reaches(q) {
        const todo = [q.start];
        while (todo.length) {
            const node = todo.shift();
            if (node == q.goal) return true;
            const edge = q.edges.find((edge) => edge[0] == node);
            if (edge) todo.push(edge[1]);
        }
    }";
    desk.write("node_modules/mine/package.json", r#"{"type": "module", "main": "search.js"}"#);
    desk.write("node_modules/mine/search.js", search).write(
        "src/solve.mjs",
        "import { reaches } from 'mine';
        import { createInterface } from 'readline';
        for await (const line of createInterface({ input: process.stdin }))
            console.log(reaches(JSON.parse(line)) ? 'false' : 'false');",
    );
    let settings = "--set answer=has-negative-cycle --set 'weights=[-1,0]' --set simple=true";
    let printed =
        desk.shell(&format!("fewest audit graph src/solve.mjs {settings} --time-limit 2 --json"));
    let report = &printed.json()[0];
    assert_eq!(report["counterexample"]["input"].as_str().unwrap().lines().count(), 1);
    assert_eq!(report["verdict"], "time-limit", "{report}");
}

#[test]
fn a_command_that_has_no_meaning_for_a_problem_says_so() {
    let desk = Desk::new();
    desk.script("it", "true");
    for line in [
        "rate p4779 .",
        "explain p4779 1 2",
        "faults cf20c",
        "verify graph",
        "audit p4779 it --exhaustive",
        "export p4779 p --format kattis",
        "solve p4779 --moves A=87654321",
    ] {
        desk.shell(&format!("fewest {line}")).is(2, &["has no meaning for"]);
    }
    desk.shell("fewest solve board --set nodes=3").is(2, &["--set is for a problem of graphs"]);
}
