//! A test set as the files that online-judge-tools, Luogu and Hydro read.

use fewest::audit::Statement;

use super::WrittenTest;
use super::place::Files;
use crate::cli::terminal;
use crate::cli::test_folder::record;

/// A JVM takes more memory than the smallest limits allow, and Hydro gives it no extra by itself.
const LEAST_MEGABYTES_FOR_JAVA: u64 = 256;

fn with_pairs(tests: Vec<WrittenTest>, name: &str, text: String) -> Files {
    let pair = |WrittenTest { name, input, answer, .. }| {
        [(format!("{name}.in"), input), (format!("{name}.out"), answer)]
    };
    tests.into_iter().flat_map(pair).chain([(name.to_owned(), text)]).collect()
}

/// Scores that sum to 100. The later, harder tests get the odd points.
fn scores(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| (100 + index) / count)
}

/// `oj test` refuses a folder with any other file whose name has a dot.
pub fn oj(statement: &Statement, tests: Vec<WrittenTest>) -> Files {
    let purposes =
        tests.iter().map(|test| format!("{}  {}\n", test.name, terminal::localize(&test.purpose)));
    let purposes = purposes.collect();
    let mut files = with_pairs(tests, "PURPOSES", purposes);
    files.push(("PUZZLE".to_owned(), record(statement)));
    files
}

/// Luogu takes no other files, so the purposes are comments.
pub fn luogu(statement: &Statement, tests: Vec<WrittenTest>) -> Files {
    let milliseconds = statement.time_limit.as_millis();
    let kilobytes = statement.megabytes * 1024;
    let entry = |(WrittenTest { name, purpose, .. }, score): (&WrittenTest, usize)| {
        format!(
            "# {purpose}\n{name}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {score}\n  subtaskId: 0\n"
        )
    };
    let config: String = tests.iter().zip(scores(tests.len())).map(entry).collect();
    with_pairs(tests, "config.yml", config + &record(statement))
}

pub fn hydro(statement: &Statement, tests: Vec<WrittenTest>) -> Files {
    // Hydro doubles the time for Java, and by default refuses more than 60 s in all.
    let seconds = statement.time_limit.as_secs().min(30 / tests.len() as u64).max(1);
    let mut config = format!("type: default\ntime: {seconds}s\nmemory: {}m\n", statement.megabytes);
    if let Some(stem) = statement.files.and_then(|(input, _)| input.strip_suffix(".in")) {
        config += &format!("filename: {stem}\n");
    }
    let java_rate = LEAST_MEGABYTES_FOR_JAVA.div_ceil(statement.megabytes);
    config += &format!("memory_limit_rate:\n  java: {java_rate}\n");
    config += "subtasks:\n  - score: 100\n    type: sum\n    cases:\n";
    for (WrittenTest { name, purpose, .. }, score) in tests.iter().zip(scores(tests.len())) {
        config += &format!(
            "      # {purpose}\n      - input: {name}.in\n        output: {name}.out\n        score: {score}\n"
        );
    }
    let mut files = with_pairs(tests, "config.yaml", config + &record(statement));
    // Hydro's editor drops the config's comments, and leaves other files alone.
    files.insert(0, ("PUZZLE".to_owned(), record(statement)));
    files
}
