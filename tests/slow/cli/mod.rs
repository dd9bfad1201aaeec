//! The command, against other toolchains and the machine.

mod audit;
mod export;
mod house_rules;
mod languages;
mod libraries;
mod machine;
mod other_systems;
mod problems;
mod teaching;

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::support::desk::{Desk, FEWEST};

impl Desk {
    /// The reports of `fewest audit ARGUMENTS --json`. Every reproduce line in them is run, and must
    /// show its failure and leave the user's folder as it was.
    #[track_caller]
    fn audits(&self, arguments: &str) -> Vec<serde_json::Value> {
        let reports = self.shell(&format!("fewest audit --json {arguments}")).json();
        for report in reports.iter().filter(|report| report["counterexample"].is_object()) {
            self.reproduce(report, report["counterexample"]["reproduce"].as_str().unwrap());
        }
        reports
    }

    /// Runs `line`, which must show the failure of `report`.
    #[track_caller]
    fn reproduce(&self, report: &serde_json::Value, line: &str) {
        let before = self.list("");
        let again = self.command("/bin/sh").args(["-c", line]).output().unwrap();
        assert!(shows_the_failure(report, &again), "{report}\n{again:?}");
        assert_eq!([self.list(""), self.list("../tmp")], [before, Vec::new()], "{line}");
    }

    #[track_caller]
    fn audit(&self, arguments: &str) -> serde_json::Value {
        self.audits(arguments).pop().expect("no report")
    }
}

/// Whether a replay has gone wrong in the way that `report` says.
fn shows_the_failure(report: &serde_json::Value, replay: &Output) -> bool {
    let field = |name: &str| report["counterexample"][name].as_str().unwrap();
    let [printed, said] =
        [&replay.stdout, &replay.stderr].map(|text| String::from_utf8_lossy(text));
    let number_after = |text: &str, mark: &str| -> Option<i32> {
        text.split_once(mark)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    // A replay restrains a program that exceeded a limit, and tells how it ended: 124 by the clock, and
    // 128 more than a signal's number by that signal.
    let (status, restrained) = (replay.status.code(), number_after(&said, "exit="));
    match report["verdict"].as_str().unwrap() {
        "time-limit" => matches!(restrained, Some(124 | 137 | 152)),
        "output-limit" => matches!(restrained, Some(141 | 153)),
        "memory-limit" => matches!(restrained, Some(134 | 139)) || said.contains("MemoryError"),
        "crash" if field("clause") == "P7" => {
            said.contains("runtime error") || said.contains("Sanitizer")
        }
        "crash" => match number_after(field("reason"), "with status ") {
            Some(code) => status == Some(code) && said.is_empty() == field("stderr").is_empty(),
            None => status > Some(128) || said.to_lowercase().contains("overflow"),
        },
        // The answer is missing if nothing is printed, or its file is not there to be shown.
        _ if field("actual").is_empty() => {
            status == Some(0) && printed.is_empty() || said.starts_with("cat:")
        }
        _ => status == Some(0) && printed.ends_with(field("actual")),
    }
}

/// For a program that knows no answer but the sample's. Even a brief audit may get further.
#[track_caller]
fn assert_passes_the_sample(report: &serde_json::Value) {
    assert!(report["covered"].as_u64() > Some(0), "{report}");
}

/// Enough for the sample and little else, with no fear of a busy machine.
const BRIEFLY: &str = "--budget 0.001 --time-limit 30";

/// A right program of `tests/programs/right`.
fn source(name: &str) -> String {
    fs::read_to_string(crate::support::in_project("tests/programs/right").join(name)).unwrap()
}

#[track_caller]
fn changed(name: &str, right: &str, wrong: &str) -> String {
    assert!(source(name).contains(right));
    source(name).replace(right, wrong)
}

/// Whether the machine has `tool`. If not, says so past the capture of test output, or fails if
/// `FEWEST_SKIP_NOTHING` is set.
fn has(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").stdin(Stdio::null()).output().is_ok();
    if !found {
        assert!(std::env::var_os("FEWEST_SKIP_NOTHING").is_none(), "{tool} is not installed");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let note = format!("skipped in {test}: {tool} is not installed\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    found
}
