//! The names and limits of a puzzle's problem.

use std::time::Duration;

use crate::audit::engine::Statement;
use crate::judge::{Edition, Problem, Puzzle};

pub(super) const DEFAULT_BUDGET: Duration = Duration::from_secs(10);

/// Enough for all the exported tests.
const SANITIZED_RUNS: usize = 30;

pub(super) fn of(problem: &Problem) -> Statement {
    let edition = problem.edition();
    let task_names = match edition.puzzle() {
        Puzzle::Digits => ["digit", "number", "数字", edition.name()],
        Puzzle::Board => ["magic", "msquare", "魔板", "board"],
    };
    let editions = Edition::all().iter().filter(|other| other.puzzle() == edition.puzzle());
    Statement {
        name: edition.name().to_owned(),
        arguments: arguments(problem),
        task_names: task_names.map(String::from).into(),
        time_limit: edition.time_limit(),
        megabytes: edition.memory_limit_mb(),
        output_limit: Statement::USUAL_OUTPUT_LIMIT,
        budget: DEFAULT_BUDGET,
        sanitized_runs: SANITIZED_RUNS,
        files: edition.files(),
        usual_files: editions.filter_map(Edition::files).collect(),
        house_rules: Some(edition.house_rules()),
        is_line_by_line: false,
        needs_a_checker: edition.accepts_any_word(),
    }
}

fn arguments(problem: &Problem) -> String {
    let usual = Problem::from(problem.edition());
    let mut arguments = problem.edition().name().to_owned();
    if problem.moves() != usual.moves() {
        arguments += &format!(" --moves {}", problem.moves());
    }
    if problem.start() != usual.start() {
        arguments += &format!(" --from {}", problem.start());
    }
    arguments
}
