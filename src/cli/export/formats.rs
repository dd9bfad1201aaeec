//! A test set as the files that online-judge-tools, Luogu and Hydro read.

use fewest::audit::TestCase;
use fewest::judge::Problem;

use super::place::Files;
use crate::cli::terminal;
use crate::cli::test_folder::{Test, record};

/// A JVM takes more memory than the smallest limits allow, and Hydro gives it no extra by itself.
const LEAST_MEGABYTES_FOR_JAVA: u64 = 256;

/// Each test with its name.
pub fn named(tests: &[TestCase]) -> impl Iterator<Item = (String, &TestCase)> {
    tests.iter().enumerate().map(|(index, test)| (Test::name_at(index), test))
}

fn with_pairs(tests: &[TestCase], name: &str, text: String) -> Files {
    let pair = |(name, test): (String, &TestCase)| {
        [(format!("{name}.in"), test.input.to_string()), (format!("{name}.out"), test.answer())]
    };
    named(tests).flat_map(pair).chain([(name.to_owned(), text)]).collect()
}

/// Scores that sum to 100. The later, harder tests get the odd points.
fn scores(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| (100 + index) / count)
}

/// `oj test` refuses a folder with any other file whose name has a dot.
pub fn oj(problem: &Problem, tests: &[TestCase]) -> Files {
    let purposes = named(tests)
        .map(|(name, test)| format!("{name}  {}\n", terminal::localize(test.purpose())));
    let mut files = with_pairs(tests, "PURPOSES", purposes.collect());
    files.push(("PUZZLE".to_owned(), record(problem)));
    files
}

/// Luogu takes no other files, so the purposes are comments.
pub fn luogu(problem: &Problem, tests: &[TestCase]) -> Files {
    let milliseconds = problem.edition().time_limit().as_millis();
    let kilobytes = problem.edition().memory_limit_mb() * 1024;
    let entry = |((name, test), score): ((String, &TestCase), usize)| {
        format!(
            "# {}\n{name}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {score}\n  subtaskId: 0\n",
            test.purpose()
        )
    };
    let config: String = named(tests).zip(scores(tests.len())).map(entry).collect();
    with_pairs(tests, "config.yml", config + &record(problem))
}

pub fn hydro(problem: &Problem, tests: &[TestCase]) -> Files {
    let edition = problem.edition();
    // Hydro doubles the time for Java, and by default refuses more than 60 s in all.
    let seconds = edition.time_limit().as_secs().min(30 / tests.len() as u64).max(1);
    let mut config =
        format!("type: default\ntime: {seconds}s\nmemory: {}m\n", edition.memory_limit_mb());
    if let Some(stem) = edition.files().and_then(|(input, _)| input.strip_suffix(".in")) {
        config += &format!("filename: {stem}\n");
    }
    let java_rate = LEAST_MEGABYTES_FOR_JAVA.div_ceil(edition.memory_limit_mb());
    config += &format!("memory_limit_rate:\n  java: {java_rate}\n");
    config += "subtasks:\n  - score: 100\n    type: sum\n    cases:\n";
    for ((name, test), score) in named(tests).zip(scores(tests.len())) {
        config += &format!(
            "      # {}\n      - input: {name}.in\n        output: {name}.out\n        score: {score}\n",
            test.purpose()
        );
    }
    let mut files = with_pairs(tests, "config.yaml", config + &record(problem));
    // Hydro's editor drops the config's comments, and leaves other files alone.
    files.insert(0, ("PUZZLE".to_owned(), record(problem)));
    files
}
