//! The manual is true: its commands print what it shows, and its lists are whole.

use std::fs;

use crate::support::desk::Desk;
use crate::support::{files, in_project};

fn page(name: &str) -> String {
    fs::read_to_string(in_project(name)).unwrap()
}

/// The inside of each fenced block of this kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n')).collect()
}

/// After a line `$ COMMAND` come its exit code as `? CODE`, unless that is 0, and what it prints. There a
/// line `...` stands for any lines, and `[..]` for any part of one.
#[test]
fn the_commands_print_what_the_docs_show() {
    let readmes = ["README.md", "README.zh-CN.md"].map(|name| (name.to_owned(), page(name)));
    for (name, page) in readmes.into_iter().chain(files("docs", ".md")) {
        let desk = Desk::new();
        std::os::unix::fs::symlink(in_project("tests"), desk.path("tests")).unwrap();
        let locale = if name.contains("zh-CN") { "zh_CN.UTF-8" } else { "C" };
        let dialogue = format!("\n{}", blocks(&page, "console").concat());
        assert!(name.starts_with("docs") || dialogue.contains("$ fewest audit"), "{name}");
        for step in dialogue.split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let ran = desk.shell(&format!("LC_ALL={locale} {command} 2>&1"));
            // The Chinese page is for readers to whom an exit code would mean nothing.
            let is_shown = ran.code != 0 && !name.contains("zh-CN");
            let code = if is_shown { format!("? {}\n", ran.code) } else { String::new() };
            let lines = |text: &str| format!("{name}: {command}\n{}\n", text.trim_end());
            snapbox::assert_data_eq!(lines(&(code + &ran.stdout)), lines(shown));
        }
    }
}

/// The English page's Rust runs as documentation tests.
#[test]
fn the_readmes_show_the_same_code() {
    let [english, chinese] = ["README.md", "README.zh-CN.md"].map(page);
    for kind in ["rust", "rust,no_run", "python"] {
        assert!(!blocks(&english, kind).is_empty());
        assert_eq!(blocks(&english, kind), blocks(&chinese, kind));
    }
}

#[test]
fn the_docs_list_every_fuzz_target() {
    // A packaged crate has no fuzz folder.
    let targets =
        if in_project("fuzz").exists() { files("fuzz/fuzz_targets", ".rs") } else { Vec::new() };
    for (path, _) in targets {
        let name = path.trim_start_matches("fuzz/fuzz_targets/").trim_end_matches(".rs");
        assert!(
            page("docs/testing.md").contains(&format!(" `{name}`")),
            "docs/testing.md lacks {name}"
        );
    }
}
