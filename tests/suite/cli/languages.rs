//! `fewest audit` on source files: each language, right and wrong, and the habits of real programs.

use pretty_assertions::assert_eq;

use super::{Desk, has};
use crate::support::in_project;

/// On a busy machine a right program must not fail for time.
const BRIEFLY: &str = "--budget 0.3 --time-limit 30";

fn source(name: &str) -> String {
    std::fs::read_to_string(in_project("tests/programs/right").join(name)).unwrap()
}

fn changed(name: &str, right: &str, wrong: &str) -> String {
    assert!(source(name).contains(right));
    source(name).replace(right, wrong)
}

/// Audits a right program as saved on a Chinese Windows, then with one mistake, then broken.
fn audit_language(tool: &str, name: &str, (right, wrong): (&str, &str)) {
    if !has(tool) {
        return;
    }
    let desk = Desk::new();
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    // In GBK the last of these characters ends with the byte of a backslash.
    let gbk = [
        comment.as_bytes(),
        b" \xc4\xa7\xb0\xe5\xd5\x5c\r\n",
        source(name).replace('\n', "\r\n").as_bytes(),
    ]
    .concat();
    let saved = format!("第 1 题/a {name}");
    desk.write(&saved, gbk)
        .shell(&format!("fewest audit board '{saved}' {BRIEFLY}"))
        .is(0, &["pass:"]);
    assert_eq!(desk.list("第 1 题").len(), 1);

    desk.write(name, changed(name, right, wrong));
    let report = desk
        .shell(&format!("fewest audit board {name} --json --time-limit 30 --budget 0.001"))
        .is(1, &[])
        .json()
        .remove(0);
    let case = &report["counterexample"];
    assert_eq!([&report["verdict"], &case["clause"]], ["wrong-answer", "B3"]);
    desk.shell(&format!("({}) > again 2> /dev/null", case["reproduce"].as_str().unwrap()));
    assert!(desk.read("again").ends_with(case["actual"].as_str().unwrap()), "{report}");

    desk.write(name, "(\x1b[2J")
        .shell(&format!("fewest audit board {name}"))
        .is(1, &["compile error:", &format!("{name}\n\n")]);
}

#[test]
fn c() {
    audit_language("gcc", "msquare.c", ("'A' + move", "'a' + move"));
}

#[test]
fn cpp() {
    audit_language("g++", "habits.cpp", ("'A' + move", "'a' + move"));
}

/// It takes seconds to compile, so only this test has it.
#[test]
fn cpp_with_the_one_big_header() {
    if has("g++") {
        let wrong = changed("habits.cpp", "0; move < 3; move++", "2; move >= 0; move--");
        Desk::new()
            .write("a.cpp", format!("#include <bits/stdc++.h>\n{wrong}"))
            .shell("fewest audit board a.cpp --time-limit 30 --budget 0.001 --json")
            .is(1, &["order-cba"]);
    }
}

#[test]
fn rust() {
    audit_language("rustc", "plain.rs", ("('A',", "('a',"));
}

#[test]
fn java() {
    audit_language("javac", "Solution.java", ("'A' + move", "'a' + move"));
}

#[test]
fn python() {
    audit_language("python3", "strict.py", ("\"ABC\"", "\"abc\""));
}

#[test]
fn a_missing_compiler_is_exit_2_with_what_to_install() {
    let line = format!("PATH=/nowhere {} audit board a.cpp", super::FEWEST);
    Desk::new().write("a.cpp", "").shell(&line).is(2, &["install G++"]);
}

/// Checks P7.
#[test]
fn a_short_buffer_is_a_warning_and_under_strict_a_failure() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::new();
    // The slack that malloc leaves hides this from a build without sanitizers.
    desk.write(
        "short.c",
        changed("msquare.c", "char word[23]", "char *volatile word = __builtin_malloc(7)"),
    );
    desk.shell("fewest audit board short.c --budget 0.001 --time-limit 30")
        .is(0, &["pass:", "warning:", "heap-buffer-overflow short.c:"]);
    desk.shell("fewest audit board short.c --budget 0.001 --time-limit 30 --strict")
        .is(1, &["crash: short.c breaks P7"]);
}

#[test]
fn a_failure_with_no_known_cause_is_run_with_sanitizers() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("null.c", "int *volatile nowhere;\nint main(void) { return *nowhere; }");
        desk.shell("fewest audit board null.c").is(1, &["SIGSEGV", "sanitizers says: null.c:2:"]);
    }
}

/// Checks P5.
#[test]
fn runaway_memory_is_a_memory_limit_and_deep_recursion_has_room() {
    if !has("gcc") {
        return;
    }
    let recursion = "#include <stdio.h>\n\
        int down(int n) { volatile char page[1000] = {1}; return n ? down(n - 1) + page[0] : 0; }\n\
        int main(void) { down(DEPTH); puts(\"7\\nBCABCCB\"); }";
    let allocation =
        "#include <stdlib.h>\nint main(void) { for (;;) *(volatile char *)malloc(1000) = 1; }";
    let desk = Desk::new();
    desk.write("class/a.c", recursion.replace("DEPTH", "30000"));
    desk.write("class/b.c", recursion.replace("DEPTH", "-1")).write("class/c.c", allocation);
    // The first knows only the sample, so it is wrong on the next case, but does not crash.
    let reports =
        desk.shell("fewest audit board class --json --time-limit 30 --budget 2").is(1, &[]).json();
    assert_eq!(
        reports.iter().map(|report| &report["verdict"]).collect::<Vec<_>>(),
        ["wrong-answer", "memory-limit", "memory-limit"]
    );
}
