//! The audit of problem files, on solvers that run in this process.

mod methods;
mod statements;

use std::sync::Mutex;
use std::time::Duration;

use fewest::audit::{Aborted, AnyProblem, Counterexample, Ending, Run, Runner, Settings};
use fewest::problems::GraphProblem;
use pretty_assertions::assert_eq;

use crate::support::graph_problem;

/// A solver from the input and a right output to its own output, or to how it ended.
struct Spoilt<'a, F>(&'a GraphProblem, F);

impl<F: Fn(&str, String) -> Result<String, (Ending, usize)> + Sync> Runner<str> for Spoilt<'_, F> {
    fn run(&self, input: &str) -> Result<Run, Aborted> {
        let right = self.0.read(input.as_bytes()).unwrap().answer().unwrap();
        Ok(match self.1(input, right) {
            Ok(output) => Run { output: output.into_bytes(), ..Run::default() },
            Err((ending, lines)) => {
                Run { ending: Some((ending, "".into())), lines, ..Run::default() }
            }
        })
    }
}

fn audit(
    problem: &GraphProblem,
    runs: usize,
    solver: impl Fn(&str, String) -> Result<String, (Ending, usize)> + Sync,
) -> Option<Counterexample> {
    let settings = Settings { runs, jobs: 2, ..Settings::new(Duration::MAX) };
    let report = problem.audit(&settings, &Spoilt(problem, solver)).unwrap();
    report.counterexample
}

/// A line of numbers for each line of `text`.
fn numbers(text: &str) -> Vec<Vec<i64>> {
    text.lines().map(|line| line.split(' ').flat_map(str::parse).collect()).collect()
}

/// An input on which a solver is wrong by chance. It makes the shrinker wander.
fn is_unlucky(input: &str) -> bool {
    let sum = input.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    input.len() > 40 && input.len() < 3_000 && sum % 5 < 2
}

#[test]
fn every_generated_input_keeps_its_statements_promises_and_the_limits_are_reached() {
    for statement in statements::ALL {
        let problem = graph_problem(statement.name, &[]);
        let sizes = Mutex::new(Vec::new());
        let failure = audit(&problem, 250, |input, right| {
            sizes.lock().unwrap().push(statement.size_if_valid(input));
            Ok(right)
        });
        assert_eq!(failure, None, "{}", statement.name);
        let sizes = sizes.into_inner().unwrap();
        for (field, limits) in statement.counts.iter().enumerate() {
            let all = || sizes.iter().map(|counts| counts[field]);
            let reached = all().min().unwrap()..=all().max().unwrap();
            assert_eq!(reached, *limits, "{}", statement.name);
        }
    }
}

#[test]
fn every_large_test_is_large() {
    for statement in statements::ALL {
        let problem = graph_problem(statement.name, &[]);
        for test in problem.tests().filter(|test| test.purpose.to_string().contains("large")) {
            assert!(test.input.to_string().len() > 500, "{}: {}", statement.name, test.purpose);
        }
    }
}

#[test]
fn every_shrunk_input_keeps_its_statements_promises() {
    for statement in statements::ALL {
        let problem = graph_problem(statement.name, &[]);
        let failure = audit(&problem, usize::MAX, |input, right| {
            statement.size_if_valid(input);
            if is_unlucky(input) { Err((Ending::Crash, 0)) } else { Ok(right) }
        });
        assert!(failure.is_some_and(|case| case.is_smallest), "{}", statement.name);
    }
}

#[test]
fn a_teachers_own_limits_are_kept_too() {
    for (name, settings) in [
        ("cf20c", &["nodes=[30,200]", "edges=[40,300]", "connected=true", "simple=true"][..]),
        (
            "cf20c",
            &["cases=counted", "case-count=[2,5]", "nodes=[1,90]", "edges=[0,200]", "weights=none"],
        ),
        ("cses1672", &["cases=counted", "shared-limits=true", "nodes=[1,40]", "queries=[1,90]"]),
        ("acwing854", &["nodes=[2,30]", "queries=[3,7]", "distinct-ends=true", "connected=true"]),
        ("acwing851", &["nodes=[1,300]", "greatest-distance=500", "weights=[-90,-1]"]),
        ("cses1197", &["nodes=[5,60]", "edges=[6,99]", "cycles-anywhere=false", "header=m n s"]),
        ("acwing844", &["sides=[7,30]", "grid=eight-way", "diagonal=1", "header=m n", "cells=_X"]),
        ("graph", &["starts=[1,3]", "goals=[2,2]", "consistent=true", "max-nodes=90"]),
        ("graph", &["graph=undirected", "answer=table", "max-nodes=50"]),
        ("grid", &["grid=eight-way", "costs=[1,9]", "max-side=20", "distinct-ends=true"]),
    ] {
        let problem = graph_problem(name, settings);
        let runs = if name.starts_with("gr") { 10 } else { 400 };
        let checked = |input: &str| problem.validate(input.as_bytes()).expect(input);
        assert_eq!(audit(&problem, runs, |input, right| Ok((checked(input), right).1)), None);
        let failure = audit(&problem, runs, |input, right| {
            checked(input);
            if is_unlucky(input) { Err((Ending::Crash, 0)) } else { Ok(right) }
        });
        assert!(failure.is_some(), "{settings:?}");
    }
}

/// The report on a solver that changes the lines of its input before it answers.
fn report_on(name: &str, change: impl Fn(&mut Vec<Vec<i64>>) + Sync) -> String {
    let problem = graph_problem(name, &[]);
    let failure = audit(&problem, 1_000, |input, _| {
        let mut lines = numbers(input);
        change(&mut lines);
        let text = lines.concat().iter().map(|number| format!("{number} ")).collect::<String>();
        Ok(problem.read(text.as_bytes()).unwrap().answer().unwrap())
    });
    failure.unwrap().to_string()
}

#[test]
fn a_report_has_the_facts_that_the_mistake_needs_and_no_others() {
    let facts = |report: String| -> Vec<String> {
        let lines = report.lines().filter_map(|line| line.strip_prefix("  observation: "));
        lines.map(|line| line.split("; without that").next().unwrap().to_owned()).collect()
    };
    let last_edge_wins = report_on("cses1671", |lines| {
        for at in 1..lines.len() {
            lines[at][2] = lines[1..].iter().rfind(|it| it[..2] == lines[at][..2]).unwrap()[2];
        }
    });
    assert!(last_edge_wins.contains("2 2\n             1 2 1\n             1 2 2\n"));
    assert_eq!(facts(last_edge_wins), ["the input has parallel edges"]);

    let zero_is_no_edge = report_on("acwing850", |lines| {
        lines[1..].iter_mut().filter(|edge| edge[2] == 0).for_each(|edge| edge[1] = edge[0]);
    });
    assert_eq!(facts(zero_is_no_edge), ["the input has a weight of 0"]);

    let problem = graph_problem("cses1671", &[]);
    let wrapped = audit(&problem, 100, |_, right| {
        Ok(numbers(&right)[0].iter().map(|&distance| format!("{} ", distance as i32)).collect())
    });
    assert_eq!(
        facts(wrapped.unwrap().to_string()),
        ["the input has a distance of 2147483648, which is past the 2³¹ − 1 of a 32-bit integer"]
    );
}

#[test]
fn a_fact_that_only_the_shrunk_input_needs_is_not_reported() {
    let problem = graph_problem("cses1671", &["weights=[0,9]"]);
    let failure = audit(&problem, 100, |input, right| match numbers(input)[0][1] {
        ..4 => Ok(right),
        _ => Err((Ending::Crash, 0)),
    });
    assert_eq!(failure.unwrap().findings, []);
}

/// The lines of the test that has the most.
fn longest_test(name: &str, settings: &[&str]) -> Vec<Vec<i64>> {
    let problem = graph_problem(name, settings);
    problem.tests().map(|test| numbers(&test.input.to_string())).max_by_key(Vec::len).unwrap()
}

#[test]
fn a_teachers_own_limits_are_reached() {
    let counted = ["cases=counted", "case-count=[1,20]", "nodes=[1,1000]", "edges=[1,5000]"];
    assert_eq!(longest_test("acwing850", &counted).len(), 1 + 20 * 5_001);
    let shared = longest_test("acwing850", &[&counted[..], &["shared-limits=true"]].concat());
    assert!(shared.iter().filter(|line| line.len() == 3).count() <= 5_000);
    let queries = graph_problem("acwing854", &["nodes=[1,20]", "edges=[1,50]", "queries=[1,3000]"]);
    assert!(queries.tests().any(|test| test.input.to_string().starts_with("20 50 3000\n")));

    // These weights add up to their limit at a tenth of the nodes.
    let heavy = graph_problem("p4779", &["weights=[100000,1000000]"]);
    for test in heavy.tests().filter(|test| test.purpose.to_string().contains("large")) {
        assert!(test.input.to_string().lines().count() > 2_000, "{}", test.purpose);
    }
}

#[test]
fn a_failure_at_some_size_shrinks_to_that_size() {
    let problem = graph_problem("acwing852", &[]);
    let failure = audit(&problem, 100, |input, right| match numbers(input)[0][1] {
        ..=1_234 => Ok(right),
        _ => Err((Ending::Crash, 0)),
    });
    let report = failure.unwrap().to_string();
    assert!(report.contains("and 1,235 edges, and no smaller"), "{report}");
}

#[test]
fn state_that_is_kept_between_cases_needs_two_of_them() {
    let problem = graph_problem("acwing850", &["cases=counted", "nodes=[1,50]", "edges=[1,99]"]);
    let failure = audit(&problem, 200, |_, right| {
        Ok(format!("{}\n", right.lines().next().unwrap()).repeat(right.lines().count()))
    });
    assert!(failure.unwrap().to_string().contains("has 2 cases"));
}

#[test]
fn a_crash_or_a_hang_in_json_lines_is_shrunk_to_one_query() {
    let problem = graph_problem("graph", &[]);
    let has_a_free_cycle = |line: &str| line.contains("[1, 2, 0]") && line.contains("[2, 1, 0]");
    for (ending, tells_where) in [(Ending::Crash, false), (Ending::TimeLimit, true)] {
        let failure =
            audit(&problem, 100, |input, right| match input.lines().position(has_a_free_cycle) {
                Some(line) => Err((ending, if tells_where { line } else { 0 })),
                None => Ok(right),
            });
        let input = failure.unwrap().input;
        assert!(
            input
                .starts_with(r#"{"nodes": 3, "directed": true, "edges": [[1, 2, 0], [2, 1, 0]], "#),
            "{input}"
        );
        assert_eq!(input.lines().count(), 1);
    }
}
