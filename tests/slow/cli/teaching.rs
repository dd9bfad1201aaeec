//! A teacher's work: a variation, the rating of tests, and a class's marks.

mod classes;
mod isolation;
mod released;
mod submissions;
mod test_data;

use std::collections::BTreeMap;
use std::io::Write;

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{BRIEFLY, Desk, has};

const RIGHT: &str = "#!/bin/sh\nexec fewest solve board\n";

const PASS: &[&str] = &["pass 100 yes"];
const UNREAD: &[&str] = &["not-audited  yes"];
const NOT_COMPILED: &[&str] = &["compile-error  yes"];
const NONE: &[&str] = &["no-program 0 yes"];

const VARIATION: &str = "--moves X=23145678,Y=13456782 --from 58163274";

/// A zip whose names are these very bytes, even if two are the same.
fn zip_of(entries: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, contents) in entries {
        let name = rawzip::path::EntryPath::verbatim(name.as_ref());
        let (mut entry, config) = archive.new_file(name).unix_permissions(0o755).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(contents.as_ref()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

/// The verdict, the score and `counts` of each student's rows, when `class` is marked on one test.
fn sheet(desk: &Desk, class: &str) -> BTreeMap<String, Vec<String>> {
    desk.write("t/1.in", "8 7 6 5 4 3 2 1\n").write("t/1.out", "1\nA\n");
    desk.shell(&format!(
        "rm -f marks.csv; fewest audit board {class} --tests t --csv marks.csv {BRIEFLY}"
    ));
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for cells in csv::Reader::from_path(desk.path("marks.csv")).unwrap().records() {
        let cells = cells.unwrap();
        let row = [&cells[2], &cells[3], &cells[7]].join(" ");
        students.entry(cells[0].to_owned()).or_default().push(row);
    }
    students
}

fn rows(students: &[(&str, &[&str])]) -> BTreeMap<String, Vec<String>> {
    let rows = |rows: &[&str]| rows.iter().map(|&row| row.to_owned()).collect();
    students.iter().map(|(student, theirs)| (student.to_string(), rows(theirs))).collect()
}

#[test]
fn a_variation_goes_through_every_command() {
    let desk = Desk::new();
    desk.shell(&format!("fewest export usaco data {VARIATION}"))
        .is(0, &["a board that no word reaches"]);
    let each = format!(
        "for i in data/*.in; do fewest solve usaco $i {VARIATION} > out && fewest check usaco $i out ${{i%.in}}.out {VARIATION} || exit; done"
    );
    desk.shell(&each).is(0, &[]);
    desk.shell("fewest check usaco data/case01.in data/case01.out").is(1, &["B3"]);
    desk.shell(&format!("fewest rate usaco data {VARIATION}")).is(0, &["good:"]);
    desk.script("right", &format!("fewest solve board {VARIATION}"))
        .script("standard", "fewest solve board");
    let reports =
        desk.audits(&format!("board right standard {VARIATION} --budget 0.2 --time-limit 30"));
    assert_eq!([&reports[0]["verdict"], &reports[1]["verdict"]], ["pass", "wrong-answer"]);
    for line in [
        "audit digits right --moves A=87654321",
        "export hdu1430 new --from 21345678",
        "rate digits data --from 21345678",
    ] {
        desk.shell(&format!("fewest {line}")).is(2, &["is for"]);
    }
}

#[test]
fn a_variations_package_has_its_own_statement_and_submissions() {
    let desk = Desk::new();
    desk.shell(&format!("fewest export usaco task --format kattis {VARIATION}")).is(0, &[]);
    let statement = desk.read("task/problem_statement/problem.en.tex");
    assert!(
        [r"\texttt{Y}", r"$5\,8\,1\,6\,3\,2\,7\,4$", "print $-1$"]
            .iter()
            .all(|part| statement.contains(part))
    );
    if has("g++") {
        let marks = desk.audits(&format!(
            "board task/submissions --tests task/data --save kept {VARIATION} {BRIEFLY}"
        ));
        assert!(
            marks[0]["score"] == 100.0 && marks[1]["score"].as_f64() < Some(100.0),
            "{marks:?}"
        );
    }
}

#[test]
fn rate_names_bad_tests_by_file_and_line_and_changes_nothing() {
    let desk = Desk::new();
    desk.write("t/in/1.in", "2 6 8 4 5 7 3 1 \r\n").write("t/out/1.ANS", "7\r\nBCABCCB");
    desk.write("t/2.in", "\n1 2 3 4 5 6 7 7\n").write("t/2.out", "0\n");
    desk.write("t/3.in", "5 8 7 6 3 2 1 4\n")
        .write("t/3.out", "2\nBA\n")
        .write("t/4.in", "1 2 3 4 5 6 7 8\n");
    let said = [
        "invalid: 2.in: line 2",
        "wrong: 3.out: line 2: B7",
        "wrong: 4.in: it has no answer",
        "note: in/1.in",
        "order-acb: moves are tried",
    ];
    desk.shell("fewest rate p2730 t").is(1, &said);
    let rating = desk.shell("fewest rate p2730 t --json").is(1, &[]).json().remove(0);
    assert_eq!(
        [&rating["tests"], &rating["invalid"], &rating["wrong"]],
        [&json!(4), &json!(["2.in"]), &json!(["3.out", "4.in"])]
    );
    assert_eq!(desk.list("t").len(), 7);

    desk.write("d/1.in", "143\r\n1\r\n103\r\n")
        .write("d/1.out", "-1")
        .write("d/2.in", "111111 1 1")
        .write("d/2.out", "5");
    desk.shell("fewest rate digits d")
        .is(1, &["invalid: 1.in: line 3, column 2: a target holds a 0", "invalid: 2.in: line 1"]);
    desk.shell("fewest export digits a.zip --format luogu > made; fewest rate digits a.zip")
        .is(0, &["good: 20 of 20"]);
}

#[test]
fn a_program_that_fails_a_test_does_not_pass_for_want_of_budget() {
    let desk = Desk::new();
    desk.script("it", "fewest solve board | sed s/^CB$/BC/");
    desk.write("t/1.in", "4 1 7 2 3 6 8 5").write("t/1.out", "2\nCB");
    let report = &desk.audits(&format!("board it --tests t {BRIEFLY}"))[0];
    assert!(report["verdict"] == "wrong-answer" && report["score"] == 0.0, "{report}");
}

#[test]
fn a_class_gives_the_same_sheet_as_a_folder_and_as_a_zip() {
    let (right, zero) =
        ("#!/bin/sh\nfewest solve board\n", "#!/bin/sh\nfewest solve board | sed s/^0/1/\n");
    let desk = Desk::new();
    desk.write("class/张三/notes.doc", "")
        .write("class/=1+1/.keep", "")
        .write("class/bob/week 1/.keep", "");
    desk.script("class/=1+1/a", "fewest solve board")
        .script("class/bob/week 1/b", "fewest solve board | sed s/^0/1/");
    let entries: [(&[u8], &str); 4] = [
        (b"class/=1+1/a", right),
        (b"class\\bob\\week 1\\b", zero),
        (b"class/\xd5\xc5\xc8\xfd/notes.doc", ""),
        (b"__MACOSX/class/._a.cpp", ""),
    ];
    desk.write("submission.zip", zip_of(&entries));
    desk.write("t/1.in", "1 2 3 4 5 6 7 8")
        .write("t/1.out", "0")
        .write("t/2.in", "8 7 6 5 4 3 2 1")
        .write("t/2.out", "1 A");
    desk.write("t/3.in", "4 1 2 3 6 7 8 5")
        .write("t/3.out", "1\nB")
        .write("t/bad.in", "1 2 3")
        .write("t/bad.out", "0");
    for (class, sheet) in [("class", "a.csv"), ("submission.zip", "b.csv")] {
        let line = format!(
            "fewest audit board {class} --csv {sheet} --tests t --save {sheet}.reports --budget 1 --time-limit 30"
        );
        desk.shell(&line).is(2, &["t/bad.in: line 1, column 6", "left out"]);
        let text = desk.read(sheet);
        let [headings, formula, bob, zhang] = text.lines().collect::<Vec<_>>()[..] else {
            panic!("{text}")
        };
        assert_eq!(
            headings,
            "\u{feff}student,program,verdict,score,part,finding,detail,counts,tests,tried"
        );
        assert!(formula.starts_with("'=1+1,'=1+1/a,pass,100,,,,yes,AAA,"), "{formula}");
        assert!(zhang.starts_with("张三,张三/notes.doc,not-audited,,"), "{zhang}");
        assert!(bob.starts_with("bob,bob/week 1/b,wrong-answer,66.7,output,"), "{bob}");
        assert!(bob.contains(",P1 on 1 2 3 4 5 6 7 8,yes,WAA,"), "{bob}");
        assert!(desk.read(&format!("{sheet}.reports/bob-b.txt")).starts_with("wrong answer: "));
    }
    desk.shell("fewest audit board class --csv a.csv").is(2, &["no file is overwritten"]);
}

#[test]
fn a_chinese_statement_draws_the_variations_moves() {
    let desk = Desk::new();
    desk.shell(&format!("fewest export usaco task --format kattis {VARIATION} --lang zh"))
        .is(0, &["个测试点"]);
    let statement = desk.read("task/problem_statement/problem.zh.tex");
    // X is 23145678, so its bottom row reads 8 7 6 5.
    for part in [r"2 & 3 & 1 & 4 \\ \hline 8 & 7 & 6 & 5", r"\section*{输入格式}", "只输出 $-1$"]
    {
        assert!(statement.contains(part), "{statement}");
    }
}

#[test]
fn a_sheet_says_how_much_was_tried() {
    let desk = Desk::new();
    desk.script("it", "sleep 0.02; fewest solve board");
    sheet(&desk, "it");
    let text = desk.read("marks.csv");
    assert!(text.contains(",yes,A,\"") && text.contains(" of 40,320 boards"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_marking_that_breaks_off_leaves_no_sheet() {
    let desk = Desk::new();
    desk.script("class/amy", "echo 0").script("class/bob", "echo 0");
    desk.shell("fewest audit board class --csv marks.csv > /dev/full").is(2, &["cannot write"]);
    assert_eq!(desk.list(""), ["class"]);
}

#[test]
fn nothing_of_a_class_is_kept_unless_it_is_asked_for() {
    let desk = Desk::new();
    desk.write("class.zip", zip_of(&[("amy/it", "#!/bin/sh\n"), ("bob/it", "#!/bin/sh\n")]));
    desk.shell(&format!("fewest audit board class.zip {BRIEFLY}")).is(1, &["with --save DIR"]);
    assert!(!desk.path("../cache").exists());
}

#[test]
fn a_chinese_table_has_words_for_the_rule_and_the_part() {
    let desk = Desk::new();
    desk.script("class/amy", "fewest solve board | sed 's/^0$/1/'").script("class/bob", "");
    let table = desk.shell("fewest audit board class --budget 2 --time-limit 30 --lang zh").stdout;
    let rows = String::from_iter(table.lines().take(3));
    assert!(
        rows.contains("询问") && !rows.contains("unknown") && !rows.contains("output"),
        "{rows}"
    );
}
