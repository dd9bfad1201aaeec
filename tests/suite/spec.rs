//! `spec.md` as tests: its examples run, and its clauses and the checks cite each other.

use std::collections::BTreeSet;

use fewest::audit::AnyProblem;
use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Move, Number};
use fewest::judge::Edition;
use fewest::oracle::{self, Engine};
use fewest::problems::BUILT_IN;
use fewest::{Clause, Violation};
use pretty_assertions::assert_eq;

use crate::support::{edition, files, graph_problem, input, parsed, solved};

const SPEC: &str = include_str!("../../spec.md");

/// The test files in which every test must cite a clause.
const RULE_TESTS: [&str; 4] = ["board.rs", "certifiers.rs", "digits.rs", "outputs.rs"];

struct Example {
    line: usize,
    clause: &'static str,
    question: &'static str,
    answer: &'static str,
}

/// The id and title of each clause heading.
fn headings() -> impl Iterator<Item = (&'static str, &'static str)> {
    SPEC.lines().filter_map(|line| line.strip_prefix("### ")?.split_once(". "))
}

fn examples() -> Vec<Example> {
    let (mut examples, mut clause, mut in_block) = (Vec::new(), None, false);
    for (text, line) in SPEC.lines().zip(1..) {
        if text.starts_with("```") {
            assert!(in_block || text == "```example", "spec.md:{line}: this block would not run");
            in_block = !in_block;
        } else if in_block {
            let clause = clause.unwrap_or_else(|| panic!("spec.md:{line}: under no clause"));
            let (question, answer) = text.split_once(" =>").unwrap();
            examples.push(Example { line, clause, question, answer: answer.trim() });
        } else if text.starts_with('#') {
            clause = text.strip_prefix("### ").and_then(|rest| rest.split('.').next());
        }
    }
    examples
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn or_minus_one(answer: Option<impl ToString>) -> String {
    answer.map_or("-1".to_owned(), |answer| answer.to_string())
}

fn verdict(result: Result<(), Violation>) -> String {
    result.map_or_else(|violation| violation.clause.id(), |()| "ok").to_owned()
}

/// Evaluates `$body` with `$solver` naming the engine's module of `$puzzle`.
macro_rules! on {
    ($engine:expr, $puzzle:ident as $solver:ident, $body:expr) => {
        if $engine == Engine::Fast {
            use $puzzle::fast as $solver;
            $body
        } else {
            use $puzzle::reference as $solver;
            $body
        }
    };
}

fn answer(question: &str, engine: Engine) -> String {
    let quoted = |text: &str| text.replace(r"\n", "\n").replace(r"\r", "\r");
    let texts: Vec<String> = question.split('"').skip(1).step_by(2).map(quoted).collect();
    let (question, set) = match question.split_once(" with ") {
        Some((question, set)) => (question, parsed(set)),
        None => (question, MoveSet::standard()),
    };
    let results = |number, start, is_wanted: fn(&Move) -> bool| {
        let moves = on!(engine, digits as solver, solver::moves(parsed(number), parsed(start)));
        spaced(moves.iter().filter(|m| is_wanted(&m.0)).map(|m| m.1).collect::<BTreeSet<_>>())
    };
    let path = |start, target| {
        on!(engine, digits as solver, solver::Search::new(start).unwrap().path(target))
    };
    match question.split(' ').collect::<Vec<_>>()[..] {
        ["number", text] => if text.parse::<Number>().is_ok() { "yes" } else { "no" }.to_owned(),
        ["swaps", n] => results(n, n, |step| matches!(step, Move::Swap { .. })),
        ["deletions", n] => results(n, n, |step| matches!(step, Move::Delete { .. })),
        ["insertions", n, "from", start] => {
            results(n, start, |step| matches!(step, Move::Insert { .. }))
        }
        ["distance", start, target] => or_minus_one(on!(
            engine,
            digits as solver,
            solver::Search::new(parsed(start)).unwrap().distance(parsed(target))
        )),
        ["path", start, target] => or_minus_one(path(parsed(start), parsed(target)).map(spaced)),
        ["claim", start, target, "path", ref numbers @ ..] => {
            let (start, target) = (parsed(start), parsed(target));
            let claimed: Vec<Number> = numbers.iter().map(|number| parsed(number)).collect();
            let table = |n| if n == target { Some(claimed.clone()) } else { path(start, n) };
            verdict(
                digits::certify::path(start, target, &claimed)
                    .and(digits::certify::paths(start, table)),
            )
        }
        ["drawn", text] => {
            spaced(parsed::<Board>(text).rows().map(|row| spaced(row).replace(' ', "")))
        }
        ["replay", start, word] => {
            on!(engine, board as solver, solver::replay(parsed(start), word, &set))
                .map_or_else(|letter| format!("{letter} is no move"), |end| end.to_string())
        }
        ["word", start, target] => or_minus_one(on!(
            engine,
            board as solver,
            solver::Search::new(parsed(start), &set).word(parsed(target))
        )),
        [kind, name, ..] if BUILT_IN.iter().any(|problem| problem.0 == name) => {
            let problem = graph_problem(name, &[]);
            problem.validate(texts[0].as_bytes()).unwrap();
            let input = problem.read(texts[0].as_bytes()).unwrap();
            match kind {
                "solve" => format!("{:?}", input.answer().unwrap()),
                _ => verdict(input.check(texts[1].as_bytes()).unwrap().map_err(|it| it.violation)),
            }
        }
        ["solve", name, ..] => {
            edition(name).validate(texts[0].as_bytes()).unwrap();
            format!("{:?}", solved(&input(name, &texts[0]), engine))
        }
        ["check", name, ..] => {
            let result = oracle::check(&input(name, &texts[0]), texts[1].as_bytes()).unwrap();
            verdict(result.map_err(|rejection| rejection.violation))
        }
        _ => panic!("unknown kind of example: {question}"),
    }
}

#[test]
fn every_example_holds() {
    for example in examples() {
        for engine in [Engine::Fast, Engine::Reference] {
            let Example { line, clause, question, .. } = example;
            assert_eq!(
                answer(question, engine),
                example.answer,
                "spec.md:{line}, {clause}, {engine:?}"
            );
        }
    }
}

#[test]
fn the_spec_and_the_code_have_the_same_clauses() {
    let clauses = Clause::RULES.iter().copied().chain(Edition::all().iter().map(Edition::clause));
    let mut in_code: Vec<_> = clauses.map(|c| (c.id(), c.title().to_lowercase())).collect();
    let mut in_spec: Vec<_> = headings().map(|(id, title)| (id, title.to_lowercase())).collect();
    in_code.sort();
    in_spec.sort();
    assert_eq!(in_spec, in_code);
}

#[test]
fn the_spec_gives_each_edition_its_judges_and_limits() {
    for edition in Edition::all() {
        let (name, judges, time) =
            (edition.name(), edition.judges(), edition.time_limit().as_secs());
        let row = format!("| `{name}` | {judges} | {time} s | {} MB |", edition.memory_limit_mb());
        assert!(SPEC.replace(['‡', '†'], "").contains(&row), "spec.md lacks {row}");
    }
}

#[test]
fn every_clause_has_a_check_and_every_check_a_clause() {
    let mut cited: BTreeSet<String> = examples().iter().map(|e| e.clause.to_owned()).collect();
    for (path, source) in files("tests", ".rs") {
        let lines: Vec<&str> = source.lines().map(str::trim).collect();
        for (index, _) in lines.iter().enumerate().filter(|(_, line)| **line == "#[test]") {
            let ids = lines[index - 1].strip_prefix("/// Checks ");
            let must_cite = RULE_TESTS.iter().any(|name| path == format!("tests/suite/{name}"));
            assert!(ids.is_some() || !must_cite, "{path}:{}: this test cites no clause", index + 1);
            cited.extend(
                ids.iter().flat_map(|ids| ids.trim_end_matches('.').split(", ")).map(String::from),
            );
        }
    }
    assert_eq!(cited, headings().map(|(id, _)| id.to_owned()).collect());
}
