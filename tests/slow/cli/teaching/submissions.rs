//! A zero is only for work that failed, or for none at all.

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, NONE, NOT_COMPILED, PASS, UNREAD, has, rows, sheet};

/// Each file's name and text.
type Files<'a> = &'a [(&'a str, &'a str)];

const MODULE: &str = "#include <unistd.h>\n\
    int solve(void) { return execlp(\"fewest\", \"fewest\", \"solve\", \"board\", (char *)0); }\n";
const HEADER: &str = "int solve(void);\n";
const WRONG: &str = "int main(void) { return 3; }\n";

fn main_with(header: &str) -> String {
    format!("#include \"{header}\"\nint main(void) {{ return solve(); }}\n")
}

#[test]
fn a_project_is_built_as_its_author_built_it_or_has_no_score() {
    if !has("gcc") {
        return;
    }
    let (main, upper) = (&*main_with("bfs.h"), &*main_with(r"..\\inc\\BFS.h"));
    let commented = &*format!("/* for main() */\n{MODULE}");
    let guarded = &*format!("{MODULE}#ifdef TEST\n{WRONG}#endif\n");
    let declared = &*main.replace("#include \"bfs.h\"", HEADER);
    let submissions: [(&str, Files, &[&str]); 13] = [
        ("comment", &[("main.c", main), ("bfs.h", HEADER), ("bfs.c", commented)], PASS),
        ("guard", &[("main.c", main), ("bfs.h", HEADER), ("bfs.c", guarded)], PASS),
        ("apart", &[("src/main.c", upper), ("inc/bfs.h", HEADER), ("lib/bfs.c", MODULE)], PASS),
        (
            "copy",
            &[("main.c", main), ("bfs.h", HEADER), ("bfs.c", MODULE), ("old.c", MODULE)],
            PASS,
        ),
        ("defined_twice", &[("main.c", declared), ("a.c", MODULE), ("b.c", MODULE)], NOT_COMPILED),
        ("forgot", &[("main.c", main)], NOT_COMPILED),
        ("msvc", &[("main.c", "int main(void) { return scanf_s(\"\"); }")], NOT_COMPILED),
        (
            "made",
            &[("main.c", "int main(void) { return N; }"), ("Makefile", "CFLAGS=-DN=0")],
            NOT_COMPILED,
        ),
        ("wide", &[("main.c", "i\0n\0t\0 \0")], UNREAD),
        ("rich", &[("main.c", r"{\rtf1 int main}")], UNREAD),
        ("editor", &[(".vscode/main.c", main), (".vscode/bfs.h", MODULE)], PASS),
        ("typo", &[("main.c", main), ("bfs.h", HEADER), ("bfs.c", "int solve(")], NOT_COMPILED),
        (
            "log",
            &[(
                "main.c",
                &format!("{MODULE}int main(void) {{ creat(\"output.txt\", 0600); solve(); }}"),
            )],
            PASS,
        ),
    ];
    let desk = Desk::new();
    for (student, files, _) in submissions {
        files
            .iter()
            .for_each(|(name, text)| _ = desk.write(&format!("class/{student}/{name}"), text));
    }
    assert_eq!(sheet(&desk, "class"), rows(&submissions.map(|(student, _, rows)| (student, rows))));
    let causes = desk.read("marks.csv");
    assert!(
        ["bfs.h: No such", "reference to `scanf_s", "multiple definition of `solve"]
            .iter()
            .all(|it| causes.contains(it)),
        "{causes}"
    );
}

#[test]
fn a_script_in_a_virtual_environment_is_found_and_a_crash_is_quoted() {
    if has("python3") {
        let desk = Desk::new();
        desk.write(
            "class/amy/env/main.py",
            "import os\nos.execvp('fewest', ['fewest', 'solve', 'board'])",
        )
        .write("class/amy/env/pyvenv.cfg", "")
        .write("class/amy/env/Scripts/activate_this.py", "print(1)")
        .write("class/bob/main.py", "import his_own_module\nprint(1)");
        assert_eq!(sheet(&desk, "class"), rows(&[("amy", PASS), ("bob", &["crash 0 yes"])]));
        assert!(desk.read("marks.csv").contains("No module named 'his_own_module'"));
    }
}

#[test]
fn whatever_does_not_compile_has_the_compilers_words_and_no_score() {
    for (tool, name, source, said) in [
        ("g++", "a.cpp", "int main() { int a[1]; std::sort(a, a + 1); }", "sort"),
        ("g++", "a.cpp", "int main() { int a[1]; memset(a, 0, 4); }", "memset"),
        ("rustc", "a.rs", "fn main() { io::stdin(); }", "E0433"),
        ("javac", "Main.java", "void main() { absent(); }", "Main.java:1"),
        ("go", "a.go", "package main\nfunc main() { absent() }", "undefined: absent"),
        ("python3", "a.py", "print(7", "SyntaxError"),
    ] {
        if has(tool) {
            let desk = Desk::new();
            desk.write(&format!("amy/{name}"), source);
            assert_eq!(sheet(&desk, "amy").into_values().collect::<Vec<_>>(), [NOT_COMPILED]);
            assert!(desk.read("marks.csv").contains(said), "{}", desk.read("marks.csv"));
        }
    }
}

#[test]
fn no_score_is_shown_as_none_in_the_table_and_in_json() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("class/amy/a.c", "int main(").write("class/bob/a.c", WRONG);
        desk.write("class/bob/Makefile", "")
            .write("t/1.in", "1 2 3 4 5 6 7 8")
            .write("t/1.out", "0");
        let line = format!("fewest audit board class --tests t {BRIEFLY}");
        let shown = desk.shell(&line).is(1, &["compile error", "it passes 0 of 1 test"]).stdout;
        assert!(!shown.contains("score 0") && !shown.contains("score: "), "{shown}");
        let reports = desk.shell(&format!("{line} --json")).is(1, &[]).json();
        assert_eq!([&reports[0]["verdict"], &reports[1]["verdict"]], ["compile-error", "crash"]);
        assert!(reports.iter().all(|report| report["score"].is_null()), "{reports:?}");
    }
}

#[test]
fn a_java_class_that_was_renamed_on_its_way_is_no_zero() {
    if has("javac") {
        let desk = Desk::new();
        let main = "public class Main { public static void main(String[] a) { new Bfs(); } }";
        desk.write("amy/Main.java", main).write("amy/Bfs (1).java", "public class Bfs {}");
        assert_eq!(sheet(&desk, "amy"), rows(&[("amy", NOT_COMPILED)]));
    }
}

#[test]
fn what_canvas_adds_to_a_name_is_taken_off_and_nothing_else() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("class/amy_101_501_main-2.c", main_with("week-4.h"))
            .write("class/amy_101_502_week-4.h", MODULE)
            .write("class/group_2_102_503_main.c", main_with("bfs.h"))
            .write("class/group_2_102_504_bfs-0a1b2c3d-1111-2222-3333-444455556666.h", MODULE);
        assert_eq!(sheet(&desk, "class"), rows(&[("amy", PASS), ("group_2", PASS)]));
    }
}

#[test]
fn in_a_contest_only_the_tasks_own_source_counts_with_the_tasks_files() {
    if !has("gcc") {
        return;
    }
    let right = format!(
        "#include <stdio.h>\n{MODULE}int main(void) {{ \
         return !freopen(\"i.txt\", \"r\", stdin) || !freopen(\"o.txt\", \"w\", stdout) || solve(); }}"
    );
    let tasks = r#"{"tasks": [{"sourceFileName": "one"},
        {"sourceFileName": "two", "inputFileName": "i.txt", "outputFileName": "o.txt"}]}"#;
    let desk = Desk::new();
    desk.write("day/day.cdf", tasks)
        .write("day/source/east/amy/two/two.c", &right)
        .write("day/source/east/amy/one/one.c", WRONG)
        .write("day/source/east/bob/two/two.c", WRONG)
        .write("day/source/east/bob/two/spare/two.c", &right)
        .write("day/source/west/cid/one/one.c", WRONG)
        .write("day/source/west/dee/Untitled1.c", &right);
    desk.shell("fewest audit board day").is(2, &["one, two", "--task"]);
    let marks = rows(&[("amy", PASS), ("bob", &["crash 0 yes"]), ("cid", NONE), ("dee", UNREAD)]);
    assert_eq!(sheet(&desk, "day --task two"), marks);
    desk.write("day/data/two/1.in", "1 2 3 4 5 6 7 8\n").write("day/data/one/1.in", "1 2\n");
    assert_eq!(sheet(&desk, "day"), marks);
}

#[test]
fn a_failing_program_beside_a_build_file_has_no_score() {
    let desk = Desk::new();
    let unscored: &[&str] = &["crash  yes"];
    let students = [
        ("amy", "exit 3", "Makefile", unscored),
        ("bob", "exit 3", "Makefile-1", unscored),
        ("cid", "exit 3", "CMakeLists (2).txt", unscored),
        ("dee", "exit 3", "makefile-notes.txt", &["crash 0 yes"]),
        ("eve", "fewest solve board", "Makefile", PASS),
    ];
    for (student, program, other_file, _) in students {
        for folder in [format!("canvas/{student}_101_501_"), format!("plain/{student}/")] {
            desk.script(&format!("{folder}main"), program)
                .write(&format!("{folder}{other_file}"), "");
        }
    }
    desk.write("canvas/fay_101_501_main.h", "").write("plain/fay/main.h", "");
    let mut expected = rows(&students.map(|(student, .., rows)| (student, rows)));
    expected.extend(rows(&[("fay", UNREAD)]));
    assert_eq!([sheet(&desk, "canvas"), sheet(&desk, "plain")], [expected.clone(), expected]);
}

#[test]
fn a_program_without_a_score_ranks_above_a_zero_and_below_a_pass() {
    if has("gcc") {
        let desk = Desk::new();
        desk.script("class/amy/old", "exit 3").script("class/bob/old", "fewest solve board");
        desk.write("class/amy/v2.c", "int main(").write("class/bob/new.c", "int main(");
        let amy: &[&str] = &["compile-error  yes", "crash 0 no"];
        let bob: &[&str] = &["pass 100 yes", "compile-error  no"];
        assert_eq!(sheet(&desk, "class"), rows(&[("amy", amy), ("bob", bob)]));
    }
}

#[test]
fn only_a_students_answer_earns_marks_or_a_zero() {
    if !has("gcc") {
        return;
    }
    let right = &*format!("{MODULE}int main(void) {{ return solve(); }}");
    let beside_a_zero: &[&str] = &["not-audited  yes", "crash 0 no"];
    let submissions: [(&str, Files, &[&str]); 7] = [
        ("given", &[("mine.c", WRONG), ("老师给的/a.c", right)], beside_a_zero),
        ("edited", &[("example.c", right)], PASS),
        ("tested", &[("main.c", right), ("tests/test_bfs.c", WRONG)], PASS),
        ("only_tests", &[("tests/test_bfs.c", WRONG)], UNREAD),
        ("text", &[("main.c", WRONG), ("magic.txt", right)], beside_a_zero),
        ("sharp", &[("main.c", WRONG), ("Magic.cs", "")], beside_a_zero),
        ("reported", &[("main.c", WRONG), ("notes.txt", "It crashes.")], &["crash 0 yes"]),
    ];
    let desk = Desk::new();
    for (student, files, _) in submissions {
        for (name, text) in files {
            desk.write(&format!("class/{student}/{name}"), text);
        }
    }
    assert_eq!(sheet(&desk, "class"), rows(&submissions.map(|(student, _, rows)| (student, rows))));
}

#[test]
fn a_remark_after_a_numbered_name_is_no_other_student_and_late_work_is_not_one_students() {
    let desk = Desk::new();
    for name in ["10001-吴昊.c", "10001-吴昊-报告.docx", "10001-吴昊-修改版.c", "10001-吴昊-李娜.c"]
    {
        desk.write(&format!("class/{name}"), "");
    }
    assert_eq!(
        Vec::from_iter(sheet(&desk, "class").into_keys()),
        ["10001-吴昊", "10001-吴昊-李娜"]
    );
    for name in ["amy/game.c", "bob/game.c", "late/oli.c", "late/pat.c"] {
        desk.write(&format!("other/{name}"), WRONG);
    }
    desk.shell("fewest audit board other").is(2, &["late may be one student", "--folders"]);
}
