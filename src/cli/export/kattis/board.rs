//! The board's solution, filled in with a problem's own moves and start.

use fewest::audit::{Audit, Fault, test_set_for};
use fewest::board::Board;
use fewest::judge::Problem;

pub fn search(problem: &Problem) -> String {
    let entry = |(letter, image): &(char, Board)| format!("{{'{letter}', \"{image}\"}}");
    let moves: Vec<String> = problem.moves().images().iter().map(entry).collect();
    let search = include_str!("board.cpp").replace("@MOVES@", &moves.join(", "));
    search.replace("@START@", &problem.start().to_string())
}

/// One change that makes the solution wrong on the tests. A wrong tie-break is the subtlest, but some
/// moves leave no ties, and then the start gets a word.
pub fn mistake(problem: &Problem) -> (&'static str, &'static str) {
    let has_abc = problem.moves().images().iter().map(|m| m.0).eq(['A', 'B', 'C']);
    let fault = Fault::named("order-acb").expect("a fault of the catalogue");
    let inputs = Vec::from_iter(test_set_for(problem).into_iter().map(|test| test.input));
    match has_abc && matches!(Audit::of(problem.clone()).try_inputs(fault, &inputs), Ok(Some(_))) {
        true => ("const auto &move : MOVES", "const auto &move : {MOVES[0], MOVES[2], MOVES[1]}"),
        false => ("    return words;", "    words[START] = MOVES[0].first;\n    return words;"),
    }
}
