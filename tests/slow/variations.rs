//! Other moves and another start are part of the problem, from its reader to its test set.

use std::time::Duration;

use fewest::Clause;
use fewest::audit::{Audit, Fault, Part, Verdict, rate, test_set_for};
use fewest::board::{Board, reference};
use fewest::judge::{Edition, Input, Problem};
use fewest::oracle::{self, Engine};
use pretty_assertions::assert_eq;

use crate::support::{Spoilt, edition, input, parsed, solved};

/// Moves that reach every board and far, half of them, and hardly any.
const SETS: [&str; 3] = ["P=21345678,Q=23456781", "A=23145678,B=13456782,C=87654321", "X=87654321"];

fn problem(name: &str, moves: &str) -> Problem {
    let problem = Problem::from(edition(name)).with_moves(parsed(moves)).unwrap();
    problem.clone().with_start(parsed("58163274")).unwrap_or(problem)
}

fn audit(problem: &Problem) -> Audit {
    Audit::of(problem.clone()).budget(Duration::MAX).runs(60)
}

/// Checks B8, B9.
#[test]
fn an_input_is_answered_and_judged_under_its_problem() {
    let problem = problem("board", "X=87654321,Y=41236785");
    let asked = |text: &str| problem.read(text.as_bytes()).unwrap();
    for engine in [Engine::Fast, Engine::Reference] {
        assert_eq!(
            ["47236185", "12345678"].map(|text| solved(&asked(text), engine)),
            ["1\nX\n", "-1\n"]
        );
    }
    let clause = |text, output: &str| {
        oracle::check(&asked(text), output.as_bytes()).unwrap().unwrap_err().violation.clause
    };
    assert_eq!(
        [clause("47236185", "1\nA\n"), clause("12345678", "1\nX\n"), clause("58163274", "0\nXY\n")],
        [Clause::LETTERS, Clause::REACHES_TARGET, Clause::REACHES_TARGET]
    );
}

#[test]
fn a_variation_is_refused_where_it_makes_no_sense() {
    let usual = |name| Problem::from(edition(name));
    assert!(usual("digits").with_moves(parsed("A=87654321")).is_err());
    assert!(
        ["digits", "hdu1430"].iter().all(|name| usual(name).with_start(Board::SOLVED).is_err())
    );
    assert!(!usual("sicily1515").is_variation() && problem("usaco", SETS[0]).is_variation());
}

/// Checks E9.
#[test]
fn sicily1515_has_its_own_start_and_moves() {
    let (start, moves) = (parsed("12348765"), parsed("A=34127856,B=23418567,C=13645728"));
    let search = reference::Search::new(start, &moves);
    for target in Board::all().step_by(997) {
        let [top, bottom] = target.rows().map(|row| row.map(|cell| cell.to_string()).concat());
        let answer = solved(&input("sicily1515", format!("99 {top} {bottom} -1")), Engine::Fast);
        assert_eq!(answer.split_whitespace().nth(1).unwrap_or(""), search.word(target).unwrap());
    }
}

#[test]
fn in_every_edition_a_right_solver_passes_and_the_standard_one_fails() {
    for (edition, moves) in Edition::all()[1..].iter().zip(SETS.iter().cycle()) {
        let problem = problem(edition.name(), moves);
        let right = Spoilt(|text: &str, output| {
            edition.validate(text.as_bytes()).unwrap();
            Ok(output)
        });
        assert_eq!(audit(&problem).run(&right).unwrap().verdict(), Verdict::Pass, "{problem:?}");
        let standard = |text: &str| solved(&input(edition.name(), text), Engine::Fast);
        assert_ne!(audit(&problem).run(&standard).unwrap().verdict(), Verdict::Pass, "{problem:?}");
    }
}

#[test]
fn a_wrong_move_of_a_variation_is_named_and_minus_one_is_tested() {
    let (set, slipped) = (problem("usaco", SETS[0]), problem("usaco", "P=21345678,Q=81234567"));
    let solver = |text: &str| solved(&slipped.read(text.as_bytes()).unwrap(), Engine::Fast);
    let case = audit(&set).run(&solver).unwrap().counterexample.unwrap();
    assert_eq!(
        (case.findings[0].part(), case.findings[0].image()),
        (Part::Move('Q'), Some(parsed("81234567")))
    );
    assert_eq!(case.input, "8 1 6 3 2 7 4 5\n");

    let never_minus_one = Spoilt(|_: &str, output: String| Ok(output.replace("-1", "0")));
    let case =
        audit(&problem("board", SETS[2])).run(&never_minus_one).unwrap().counterexample.unwrap();
    assert_eq!((&*case.expected, case.findings[0].part()), ("-1\n", Part::Output));
}

#[test]
fn the_domain_follows_the_problem() {
    let report = |problem: Problem| {
        Audit::of(problem)
            .exhaustive(true)
            .run(&Spoilt(|_: &str, o| Ok(o)))
            .unwrap()
            .extent
            .to_string()
    };
    assert_eq!(report(edition("sicily1150").into()), "all 1,800 boards in 927 runs");
    assert!(report(problem("sicily1151", SETS[2])).starts_with("all 40,320 boards"));
}

#[test]
fn a_variations_test_set_is_valid_and_is_rated_clean() {
    for (name, moves) in ["usaco", "hdu1430", "sicily1151"].into_iter().zip(SETS) {
        let (problem, tests) = (problem(name, moves), test_set_for(&problem(name, moves)));
        let inputs: Vec<Input> = tests.iter().map(|test| test.input.clone()).collect();
        inputs
            .iter()
            .for_each(|input| edition(name).validate(input.to_string().as_bytes()).unwrap());
        assert!((1..inputs.len()).all(|at| !inputs[..at].contains(&inputs[at])), "{name}");
        assert!(tests.len() <= 30 && !tests[0].answer().starts_with("-1"), "{name}");
        let is_unreachable = |test: &fewest::audit::TestCase| {
            test.purpose().to_string() == "a board that no word reaches"
        };
        assert_eq!(tests.iter().any(is_unreachable), moves != SETS[0], "{name}");
        assert_eq!(rate(&problem, &inputs).missed, Vec::<&Fault>::new());
    }
}

#[test]
fn the_additions_catch_all_that_weak_tests_miss() {
    for problem in ["digits", "p2730"].map(|name| Problem::from(edition(name))) {
        let weak = rate(&problem, &[problem.sample()]);
        assert!(weak.missed.len() >= 8 && weak.additions.len() <= 6, "{weak:?}");
        let inputs: Vec<Input> =
            weak.additions.into_iter().map(|test| test.input).chain([problem.sample()]).collect();
        let strong = rate(&problem, &inputs);
        assert_eq!(
            (strong.missed.len(), strong.caught.len()),
            (0, weak.caught.len() + weak.missed.len())
        );
    }
}
