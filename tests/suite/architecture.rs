//! The rules of `docs/architecture.md` on what may use what.

mod imports;

use crate::support::{files, in_project};

/// Modules by level. Each may use its own and those of lower levels only.
const LEVELS: [&[&str]; 11] = [
    &["text", "random", "recent", "invariant"],
    &["clause", "error", "panics"],
    &["work"],
    &["harness"],
    &["digits", "board", "graphs"],
    &["verify"],
    &["messages"],
    &["judge"],
    &["oracle"],
    &["problems"],
    &["audit"],
];

/// The first level that is behind the feature `audit`. Those below it are the core.
const ABOVE_THE_CORE: usize = 6;

/// It holds certified answers to what `solve` prints, and so is behind `audit` too.
const PRINTED: &str = "src/verify/printed.rs";

/// Each file of the library, with its code and without its comments.
fn library() -> Vec<(String, String)> {
    let is_library =
        |path: &str| !["src/cli/", "src/main.rs", "src/lib.rs"].iter().any(|p| path.starts_with(p));
    let code = |source: &str| {
        source.lines().filter(|l| !l.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let sources = files("src", ".rs").into_iter().filter(|(path, _)| is_library(path));
    sources.map(|(path, source)| (path, code(&source))).collect()
}

/// Whether `code` names `module` in a path or in a `use`.
fn uses(code: &str, module: &str) -> bool {
    let names = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == module)
    };
    let imports = code.split(';').filter_map(|statement| Some(statement.split_once("use ")?.1));
    imports.filter(|import| !import.contains(['(', '"'])).any(names)
        || [" ", "(", "<", "&", "::"]
            .iter()
            .any(|before| code.contains(&format!("{before}{module}::")))
}

#[test]
fn imports_run_one_way() {
    for (path, code) in library().into_iter().filter(|(path, _)| path != PRINTED) {
        let own = path["src/".len()..].split(['/', '.']).next().unwrap();
        let level = LEVELS.iter().position(|level| level.contains(&own)).expect(&path);
        for other in LEVELS[level..].concat().into_iter().filter(|&other| other != own) {
            let through_root =
                code.split("crate::").skip(1).any(|rest| match rest.strip_prefix('{') {
                    Some(group) => {
                        uses(&format!("use {}", group.split(';').next().unwrap()), other)
                    }
                    None => rest.starts_with(other),
                });
            assert!(!through_root && !code.contains("super::super::"), "{path} uses {other}");
        }
    }
}

#[test]
fn all_above_the_core_is_behind_the_feature_audit() {
    let is_gated = |file: &str, module: &str| {
        let source = std::fs::read_to_string(in_project(file)).unwrap();
        let (before, _) = source.split_once(&format!("mod {module};")).expect(module);
        before.rsplit(';').next().unwrap().contains(r#"#[cfg(feature = "audit")]"#)
    };
    for module in LEVELS[ABOVE_THE_CORE..].concat() {
        assert!(is_gated("src/lib.rs", module), "{module}");
    }
    assert!(is_gated("src/verify/mod.rs", "printed"));
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut folders = imports::between_neighbours();
    // The first goes through a re-export, and the second through a group in braces.
    assert!(folders["src/audit"].contains(&("puzzles".into(), "catalogue".into())));
    assert!(folders["src/audit/puzzles/findings"].contains(&("digits".into(), "overall".into())));
    folders.retain(|_, imports| {
        // An import of a module that imports nothing is in no circle.
        while let Some(at) = imports.iter().position(|(_, to)| imports.iter().all(|it| it.0 != *to))
        {
            imports.remove(at);
        }
        !imports.is_empty()
    });
    assert!(folders.is_empty(), "these imports are in a circle, or lead into one: {folders:?}");
}

#[test]
fn only_the_table_of_toolchains_knows_a_language_by_name() {
    let (table, others): (Vec<_>, Vec<_>) = files("src/cli/audit", ".rs")
        .into_iter()
        .partition(|(path, _)| path.ends_with("toolchains.rs"));
    let keys = ["language: ", "extensions: ", "tools: ", "manifest: "];
    let rows =
        table[0].1.lines().filter(|line| keys.iter().any(|key| line.trim().starts_with(key)));
    let names: Vec<&str> = rows.flat_map(|line| line.split('"').skip(1).step_by(2)).collect();
    assert!(["Pascal", "py", "javac", "go.mod"].iter().all(|name| names.contains(name)));
    for (path, source) in &others {
        for name in &names {
            let spellings = [format!("\"{name}\""), format!(".{name}\"")];
            assert!(!spellings.iter().any(|it| source.contains(it)), "{path} names {name}");
        }
    }
}

#[test]
fn the_engine_and_the_marking_know_no_puzzle() {
    // The crate's page and the command's help have examples.
    let may_know =
        ["src/audit/puzzles/", "src/audit/catalogue/", "src/audit/mod.rs", "src/cli/audit/args.rs"];
    let mut sources = [files("src/audit", ".rs"), files("src/cli/audit", ".rs")].concat();
    sources.retain(|(path, _)| !may_know.iter().any(|folder| path.starts_with(folder)));
    assert!(sources.iter().any(|(path, _)| path == "src/audit/engine/session.rs"));
    for (path, source) in sources {
        let code = source.lines().filter(|line| !line.trim().starts_with("//")).collect::<String>();
        for word in code.split(|c: char| !c.is_alphanumeric()) {
            let is_a_puzzle = word.contains("Board")
                || ["board", "boards", "digits", "Digits", "Puzzle", "Edition"].contains(&word);
            assert!(!is_a_puzzle, "{path} names {word}");
        }
    }
}

#[test]
fn the_witnesses_are_independent() {
    let forbidden = [
        ("/reference", "fast"),
        ("/fast/", "reference"),
        ("/certify", "fast"),
        ("/cases", "fast"),
        ("/properties/", "fast"),
        ("/game", "fast"),
    ];
    for (room, other) in forbidden {
        let in_puzzles =
            |path: &str| path.starts_with("src/digits") || path.starts_with("src/board");
        let sources: Vec<_> =
            library().into_iter().filter(|(p, _)| in_puzzles(p) && p.contains(room)).collect();
        assert!(sources.len() >= 2, "no files in {room}");
        for (path, code) in sources {
            assert!(!uses(&code, other), "{path} uses {other}");
        }
    }
}

#[test]
fn editions_do_not_solve() {
    for (path, code) in library().into_iter().filter(|(path, _)| path.starts_with("src/judge")) {
        assert!(!uses(&code, "fast") && !uses(&code, "reference"), "{path} uses a solver");
    }
}

#[test]
fn the_library_never_prints_exits_or_starts_a_process() {
    // Only an exit can end a test whose solver never returns, and an abort would lose its panic.
    let is_exempt = |path: &str| {
        path.ends_with("build.rs")
            || ["src/harness/watchdog/mod.rs", "src/panics.rs"].contains(&path)
    };
    for (path, code) in library().into_iter().filter(|(path, _)| !is_exempt(path)) {
        // A test that passes says how much it tried.
        let is_test = ["src/audit/puzzles/functions.rs", "src/harness/runner.rs"].contains(&&*path);
        let code = if is_test { code.replace("eprintln!", "") } else { code };
        for name in ["print!", "println!", "dbg!", "process::", "::stdout", "::stderr"] {
            assert!(!code.contains(name), "{path} has {name}");
        }
    }
}
