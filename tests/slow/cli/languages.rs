//! `fewest audit` on source files: each language, right and wrong, and the habits of real programs.

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, assert_passes_the_sample, changed, has, source};

/// Audits a right program as saved on a Chinese Windows, then with one mistake, then broken.
fn audit_language(tool: &str, name: &str, (right, wrong): (&str, &str)) {
    if !has(tool) {
        return;
    }
    let desk = Desk::new();
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    // In GBK the last of these characters ends with the byte of a backslash.
    let gbk = |source: String| {
        [
            comment.as_bytes(),
            b" \xc4\xa7\xb0\xe5\xd5\x5c\r\n",
            source.replace('\n', "\r\n").as_bytes(),
        ]
        .concat()
    };
    let saved = format!("第 1 题/a {name}");
    desk.write(&saved, gbk(source(name)));
    // Some of them use files, which only a teacher lets pass.
    assert_eq!(desk.audit(&format!("board '第 1 题' {BRIEFLY}"))["verdict"], "pass");
    assert_eq!(desk.list("第 1 题").len(), 1);

    // A source that is converted needs a script to reproduce it, and any other a line.
    let mistaken = changed(name, right, wrong);
    desk.write(
        name,
        if name.ends_with(".c") || name.ends_with(".py") { gbk(mistaken) } else { mistaken.into() },
    );
    let report = desk.audit(&format!("board {name} {BRIEFLY}"));
    assert_eq!([&report["verdict"], &report["counterexample"]["clause"]], ["wrong-answer", "B3"]);

    desk.write(name, "(\x1b[2J")
        .shell(&format!("fewest audit board {name} {BRIEFLY}"))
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
            .shell("fewest audit board a.cpp --time-limit 30 --json")
            .is(1, &["in the order C, B, A"]);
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
fn pascal() {
    audit_language("fpc", "plain.pas", ("'A'", "'a'"));
}

#[test]
fn go() {
    audit_language("go", "plain.go", ("'A'", "'a'"));
}

#[test]
fn javascript() {
    audit_language("node", "plain.js", ("\"ABC\"", "\"abc\""));
}

/// Each prints the sample's answer from another file, and only if `ONLINE_JUDGE` is set.
#[test]
fn a_program_has_the_files_beside_it_and_knows_that_it_is_judged() {
    let programs: [(&str, &[(&str, &str)]); 6] = [
        (
            "gcc",
            &[
                ("src/a.c", "#include \"../word.h\"\nint main(void) { return say(); }"),
                ("word.h", "int say(void);"),
                (
                    "src/other.c",
                    "#include <stdio.h>\nint say(void) { return puts(ONLINE_JUDGE ? \"7\\nBCABCCB\" : \"\") < 0; }",
                ),
            ],
        ),
        (
            "python3",
            &[
                (
                    "a.py",
                    "import os\nfrom lib import word\nprint(word.TEXT * bool(os.environ['ONLINE_JUDGE']))",
                ),
                ("lib/word.py", "from board import TEXT"),
                ("board.py", "TEXT = '7\\nBCABCCB'"),
            ],
        ),
        (
            "javac",
            &[
                (
                    "app/Main.java",
                    "package app; \npublic class Main { public static void main(String[] a) { util.Word.say(); } }",
                ),
                (
                    "util/Word.java",
                    "package util; public class Word { public static void say() { \
              if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(\"7\\nBCABCCB\"); } }",
                ),
            ],
        ),
        (
            "node",
            &[
                ("a.js", "console.log(process.env.ONLINE_JUDGE && require('./my-word'))"),
                ("my-word.js", "module.exports = '7\\nBCABCCB'"),
            ],
        ),
        (
            "go",
            &[
                (
                    "a.go",
                    "package main\nimport \"os\"\nfunc main() { if os.Getenv(\"ONLINE_JUDGE\") != \"\" { os.Stdout.WriteString(text) } }",
                ),
                ("b.go", "package main\nconst text = \"7\\nBCABCCB\""),
            ],
        ),
        (
            "fpc",
            &[
                (
                    "a.pas",
                    "uses Answer; begin {$ifdef ONLINE_JUDGE} writeln(7); writeln(Letters) {$endif} end.",
                ),
                (
                    "answer.pas",
                    "unit Answer; interface const Letters = 'BCABCCB'; implementation end.",
                ),
            ],
        ),
    ];
    for (_, files) in programs.into_iter().filter(|(tool, _)| has(tool)) {
        let desk = Desk::new();
        files.iter().for_each(|(name, text)| _ = desk.write(&format!("class/amy/{name}"), text));
        let reports = desk.audits(&format!("board class --save kept {BRIEFLY}"));
        assert_eq!(reports.len(), 1, "{reports:?}");
        assert_passes_the_sample(&reports[0]);
    }
}

#[test]
fn a_command_finds_the_classes_here_and_a_stack_overflow_is_named() {
    if has("javac") {
        let desk = Desk::new();
        desk.write("Main.java", "class Main { public static void main(String[] a) { main(a); } }")
            .shell("javac Main.java");
        desk.shell(&format!("fewest audit board {BRIEFLY} -- java Main"))
            .is(1, &["its stack overflowed"]);
        // By default, Java needs 160 MB or more to report that its 32 MB are full.
        desk.shell(&format!("fewest audit board Main.java --memory-limit 140 {BRIEFLY}"))
            .is(1, &["its stack overflowed"]);
    }
}

#[test]
fn a_trace_keeps_the_programs_own_frame() {
    let java =
        "public class Deep {\npublic static void main(String[] a) {\nLong.decode(\"x\"); } }";
    for (tool, name, source, frame) in [
        ("javac", "Deep.java", java, "Deep.java:3"),
        ("python3", "deep.py", "import json\njson.loads('x')", "deep.py\", line 2"),
        ("node", "deep.js", "\nrequire('fs').readFileSync('absent')", "deep.js:2"),
    ] {
        if has(tool) {
            let report = Desk::new().write(name, source).audit(&format!("board {name} {BRIEFLY}"));
            assert!(
                report["counterexample"]["stderr"].as_str().unwrap().contains(frame),
                "{report}"
            );
        }
    }
}

#[test]
fn a_file_of_any_name_that_a_source_opens_gets_a_hint() {
    if has("fpc") {
        let source =
            "var f: text;\nbegin assign(f, 'test2'); reset(f); writeln(7); writeln('BCABCCB') end.";
        Desk::new()
            .write("a.pas", source)
            .shell(&format!("fewest audit board a.pas {BRIEFLY}"))
            .is(1, &["try: --input-file test2"]);
    }
}

#[test]
fn python_2_is_run_as_that_or_named() {
    if !has("python3") {
        return;
    }
    let (desk, line) = (Desk::new(), format!("PATH=$PWD:$PATH fewest audit board a.py {BRIEFLY}"));
    // The stand-in finds itself, accepts the source, and answers.
    let working = "case $1 in -c) echo $0;; -m) ;; *) fewest solve board;; esac";
    for source in ["print 7", "line = raw_input()", "import sys\nprint >> sys.stdout, 7"] {
        desk.write("a.py", source).script("python2", "exit 127").script("python2.7", "exit 127");
        desk.shell(&line).is(1, &["it seems to be written in Python 2", "-- python2 FILE"]);
        desk.script("python2", working).shell(&line).is(0, &["it runs only as Python 2"]);
    }
}

#[test]
fn a_harmless_overflow_is_a_note_and_no_cause_of_a_crash() {
    if has("gcc") {
        let source = "int main(int count, char **words) { volatile int big = 2147483647; big += count; return 3; }";
        let report = Desk::new().write("a.c", source).audit(&format!("board a.c {BRIEFLY}"));
        assert!(!report["findings"].to_string().contains("memory-error"), "{report}");
        assert!(report["warnings"].to_string().contains("may do no harm: a.c:1:"), "{report}");
    }
}

#[test]
fn old_standards_and_the_users_flags_are_obeyed() {
    if !has("gcc") || !has("g++") {
        return;
    }
    let desk = Desk::new();
    // C++11 made this a keyword, and C99 the other.
    desk.write("a.cpp", "#include <cstdio>\nint main() { int constexpr = std::puts(\"7\\nBCABCCB\"); return !constexpr; }");
    desk.write("b.c", "main() { int restrict = puts(\"7\\nBCABCCB\"); return !restrict; }");
    desk.write("c.c", "#include <stdio.h>\nint main(void) { return !puts(ANSWER); }");
    let line = format!(
        r#"CFLAGS="'-DANSWER=\"7\\nBCABCCB\"'" fewest audit board a.cpp b.c c.c --json {BRIEFLY}"#
    );
    assert_eq!(desk.shell(&line).json().into_iter().inspect(assert_passes_the_sample).count(), 3);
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
    desk.shell("fewest audit usaco short.c --budget 0.001 --time-limit 30")
        .is(0, &["pass:", "warning:", "heap-buffer-overflow short.c:"]);
    desk.shell("fewest audit usaco short.c --budget 0.001 --time-limit 30 --strict")
        .is(1, &["crash: short.c breaks P7"]);
}

#[test]
fn a_failure_with_no_known_cause_is_run_with_sanitizers() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write(
            "null.c",
            "int *volatile nowhere;\nint main(void) { return *nowhere; }\nint f(void) {}",
        );
        let shown = ["SIGSEGV", "sanitizers says: null.c:2:", "the compiler warns: null.c:3:"];
        desk.shell("fewest audit board null.c --budget 0.1").is(1, &shown);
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
    let reports = desk.audits("board class --save kept --time-limit 30 --budget 0.5");
    assert!(
        reports[1]["counterexample"]["reason"].as_str().unwrap().contains("stack")
            || cfg!(not(target_os = "linux"))
    );
    assert_eq!(
        reports.iter().map(|report| &report["verdict"]).collect::<Vec<_>>(),
        ["wrong-answer", "memory-limit", "memory-limit"]
    );
}

#[test]
fn a_missing_return_comes_first() {
    if has("g++") {
        let source = "#include <cstdio>\nint say() { std::puts(\"7\"); }\nint main() { say(); }";
        let desk = Desk::new();
        let report =
            desk.write("a.cpp", source).shell(&format!("fewest audit board a.cpp {BRIEFLY}"));
        let first = report.stdout.lines().nth(2).unwrap();
        assert!(
            first.contains("a.cpp:2") && first.contains("without a return"),
            "{}",
            report.stdout
        );
    }
}

#[test]
fn a_full_width_mark_is_named_with_its_line_unless_it_is_in_a_comment_or_a_string() {
    for (tool, name, source) in [
        ("gcc", "a.c", "/* 一，\n二 */ char *s = \"！\";\nint a = 1；"),
        ("python3", "a.py", "# 一，二\ns = '！'\nprint（s)"),
    ] {
        if has(tool) {
            let line = format!("fewest audit board {name} --lang zh");
            Desk::new().write(name, source).shell(&line).is(1, &["第 3 行有全角字符"]);
        }
    }
}
