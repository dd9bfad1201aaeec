//! Every `console` block of the manual runs, and prints what it shows.

use pretty_assertions::assert_eq;

use super::{Desk, has};
use crate::support::{files, in_project};

fn pages() -> Vec<(String, String)> {
    let read = |name: &str| (name.to_owned(), std::fs::read_to_string(in_project(name)).unwrap());
    ["README.md", "README.zh-CN.md"].map(read).into_iter().chain(files("docs", ".md")).collect()
}

#[test]
fn the_commands_print_what_the_docs_show() {
    let mut commands = 0;
    for (page, text) in pages() {
        let desk = Desk::new();
        std::os::unix::fs::symlink(in_project("tests"), desk.path("tests")).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            commands += 1;
            if command.contains(".cpp") && !has("g++") {
                continue;
            }
            // A long budget only keeps a busy machine from cutting the shrinking short.
            let patient =
                command.replace("fewest audit", "fewest audit --budget 600 --time-limit 60");
            let printed = desk.shell(&format!("({patient}) 2>&1")).stdout;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{page}: {command}");
        }
    }
    assert!(commands >= 10);
}

#[test]
fn the_docs_list_every_fuzz_target_and_show_the_real_example() {
    let [testing, library] = ["docs/testing.md", "docs/library.md"]
        .map(|page| std::fs::read_to_string(in_project(page)).unwrap());
    // A packaged crate has no fuzz folder.
    let targets =
        if in_project("fuzz").exists() { files("fuzz/fuzz_targets", ".rs") } else { Vec::new() };
    for (path, source) in targets {
        let name = path.trim_start_matches("fuzz/fuzz_targets/").trim_end_matches(".rs");
        assert!(testing.contains(&format!("| `{name}` |")), "docs/testing.md lacks {name}");
        assert!(
            name != "own_solver" || library.contains(&source),
            "docs/library.md does not show {path}"
        );
    }
}
