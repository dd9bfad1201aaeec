//! Every student once, and nobody harmed by another's files.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{BRIEFLY, Desk, NONE, NOT_COMPILED, PASS, RIGHT, UNREAD, has, rows, sheet, zip_of};

type Files = Vec<(String, Vec<u8>)>;

/// A zip of a right program, with these bytes at this place in its entry's central header.
fn altered(at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip_of(&[("solve", RIGHT)]);
    let header = zip.windows(4).rposition(|w| w == b"PK\x01\x02").unwrap();
    zip[header + at..][..bytes.len()].copy_from_slice(bytes);
    zip
}

/// Each kind of submission, with the rows that it earns whatever the others are.
fn submissions() -> Vec<(Files, &'static [&'static str])> {
    let file = |name: &str, bytes: &[u8]| (name.to_owned(), bytes.to_vec());
    let right = file("solve", RIGHT.as_bytes());
    let zipped = |files: &[(String, Vec<u8>)]| vec![file("work.zip", &zip_of(files))];
    let nested = |depth| (0..depth).fold(vec![right.clone()], |inner, _| zipped(&inner));
    vec![
        (vec![right.clone(), file("report.pdf", b"%PDF")], PASS),
        (
            vec![file("draft", b"#!/bin/sh\nexit 3\n"), right.clone()],
            &["pass 100 yes", "crash 0 no"],
        ),
        (nested(3), PASS),
        (zipped(&[right.clone(), file("at 10:15.png", b""), file(&"长".repeat(99), b"")]), PASS),
        (zipped(&[right.clone(), file("build/CMakeFiles/id.c", b"int main() {}")]), PASS),
        (vec![right.clone(), file("old.rar", b"Rar!"), file("a.out", b"\xca\xfe\xba\xbe")], PASS),
        (nested(6), UNREAD),
        (vec![file("locked.zip", &altered(8, &[1]))], UNREAD),
        (vec![file("lzma.zip", &altered(10, &[14]))], UNREAD),
        (vec![file("damaged.zip", &altered(16, &[0; 4]))], UNREAD),
        (vec![file("huge.zip", &altered(24, &(600_u32 << 20).to_le_bytes()))], UNREAD),
        (vec![file("short.zip", b"PK\x03\x04")], UNREAD),
        (zipped(&[file("../../outside", RIGHT.as_bytes())]), UNREAD),
        (vec![file("code.7z", b"7z")], UNREAD),
        (vec![file("a.exe", b"MZ\0\0")], UNREAD),
        (vec![file("a.c.txt", b"int main() {}")], UNREAD),
        (vec![file("solver.h", b"")], UNREAD),
        (vec![file("code.doc", b"int main() {}")], UNREAD),
        (zipped(&[file(".DS_Store", b"")]), NONE),
    ]
}

/// The files of student `number` in one of the layouts, and the name that the sheet gives them.
fn laid_out(layout: usize, number: usize, files: &Files) -> (String, Files) {
    let name = format!("pupil{number}");
    let each = |path: &dyn Fn(usize, &str) -> String| {
        files.iter().zip(900..).map(|((file, bytes), id)| (path(id, file), bytes.clone())).collect()
    };
    let files = match layout {
        0 => each(&|_, file| format!("{name}_{number}_assignsubmission_file/{file}")),
        1 => each(&|_, file| format!("{name}_{number}_assignsubmission_file_{file}")),
        2 => each(&|id, file| format!("{name}{}_{number}_{id}_{file}", ["", "_LATE"][number % 2])),
        3 => {
            return (
                format!("202300{number}-{name}"),
                vec![(format!("202300{number}-{name}.zip"), zip_of(files))],
            );
        }
        4 => each(&|_, file| format!("source/{name}/board/{file}")),
        6 => vec![(format!("{name}.zip"), zip_of(files))],
        _ => each(&|_, file| format!("{name}/{file}")),
    };
    (name, files)
}

/// Since each student's rows follow from their own submission, nobody else's can change them.
#[test]
fn in_any_class_each_student_has_the_rows_of_their_own_submission() {
    let kinds = submissions();
    let classes = (prop::collection::vec(0..kinds.len(), 2..6), 0..3_usize, any::<[bool; 3]>());
    for layout in 0..7 {
        let config = Config {
            cases: 4,
            max_shrink_iters: 20,
            failure_persistence: None,
            ..Config::default()
        };
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[layout as u8; 32]);
        let check = |(class, wrappers, [has_junk, is_zipped, is_zipped_again]): (
            Vec<usize>,
            usize,
            [bool; 3],
        )| {
            let (mut files, mut expected) = (Files::new(), BTreeMap::new());
            for (number, &kind) in class.iter().enumerate() {
                let (name, theirs) = laid_out(layout, number, &kinds[kind].0);
                expected.extend(rows(&[(&name, kinds[kind].1)]));
                files.extend(theirs);
            }
            files.extend((layout == 4).then(|| ("week.cdf".to_owned(), Vec::new())));
            files.iter_mut().for_each(|(path, _)| path.insert_str(0, &"week/".repeat(wrappers)));
            let junk = ["Thumbs.db", "__MACOSX/week/._a.c", ".git/hook.py"]
                .map(|name| (name.to_owned(), Vec::new()));
            files.extend(junk.into_iter().filter(|_| has_junk));
            for _ in 0..usize::from(is_zipped) + usize::from(is_zipped_again) {
                files = vec![("download.zip".to_owned(), zip_of(&files))];
            }
            // Another process writes them, or a script could be busy when it is run.
            let desk = Desk::new();
            files.iter().for_each(|(path, bytes)| _ = desk.write(&format!("draft/{path}"), bytes));
            desk.shell("cp -R draft class && chmod -R +x class").is(0, &[]);
            prop_assert_eq!(sheet(&desk, "class"), expected);
            Ok(())
        };
        TestRunner::new_with_rng(config, random).run(&classes, check).unwrap();
    }
}

#[test]
fn a_submission_that_cannot_be_read_has_its_true_cause() {
    let (desk, kinds) = (Desk::new(), submissions());
    let unread = kinds.iter().filter(|(_, rows)| rows[0].starts_with("not-audited"));
    let files: Files =
        unread.zip(10..).flat_map(|((files, _), number)| laid_out(5, number, files).1).collect();
    desk.write("class.zip", zip_of(&files));
    desk.shell("fewest audit board class.zip --csv marks.csv").is(2, &["with 12 students"]);
    let causes = [
        "4 zips",
        "password",
        "compression",
        "damaged",
        "512 MiB",
        "not a complete zip",
        "outside",
        "only zip",
        "compiled",
        "as .txt",
        "only a part",
        "is not a source file",
    ];
    let sheet = desk.read("marks.csv");
    assert_eq!(sheet.lines().count(), 1 + causes.len());
    sheet
        .lines()
        .skip(1)
        .zip(causes)
        .for_each(|(row, cause)| assert!(row.contains(cause), "{row}"));
}

/// A zip of amy's right program, whose entry has this extra `field`. The writer would refuse such a
/// field, so the end of a name is made into one.
fn with_a_field(field: &[u8]) -> Vec<u8> {
    let name = b"amy/solve";
    let mut zip = zip_of(&[([name, field].concat(), RIGHT)]);
    let header = zip.windows(4).rposition(|w| w == b"PK\x01\x02").unwrap();
    zip[header + 28..][..4].copy_from_slice(&[name.len() as u8, 0, field.len() as u8, 0]);
    zip
}

#[test]
fn a_unicode_name_counts_unless_it_is_stale_and_a_short_ntfs_field_does_no_harm() {
    let unicode =
        |checksum: u32| [&b"up\x0e\0\x01"[..], &checksum.to_le_bytes(), b"zoe/solve"].concat();
    for (field, student) in [
        (unicode(rawzip::crc32(b"amy/solve")), "zoe"),
        (unicode(0), "amy"),
        (b"\x0a\0\x04\0\0\0\0\0".to_vec(), "amy"),
    ] {
        let desk = Desk::new();
        desk.write("class.zip", with_a_field(&field));
        assert_eq!(sheet(&desk, "class.zip"), rows(&[(student, PASS)]));
    }
}

#[test]
fn of_two_entries_with_one_name_both_are_audited() {
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zip_of(&[("amy/it", RIGHT), ("amy/it", "#!/bin/sh\nexit 3"), ("bob/it", RIGHT)]),
    );
    let both: &[&str] = &["pass 100 yes", "crash 0 no"];
    assert_eq!(sheet(&desk, "class.zip"), rows(&[("amy", both), ("bob", PASS)]));
}

#[test]
fn names_in_any_encoding_stay_apart_and_are_read_where_they_tell_it() {
    let students = |names: Vec<Vec<u8>>| {
        let files = names.into_iter().map(|name| ([&name[..], b"/a.h"].concat(), ""));
        let desk = Desk::new();
        desk.write("class.zip", zip_of(&Vec::from_iter(files)));
        Vec::from_iter(sheet(&desk, "class.zip").into_keys())
    };
    for (encoding, mut names) in [
        (encoding_rs::GBK, ["王芳", "李建国", "陈晓明"]),
        // The second byte of 功 is that of a backslash.
        (encoding_rs::BIG5, ["林志成", "張成功", "黃雅婷"]),
        (encoding_rs::EUC_KR, ["김민준", "이서연", "박지훈"]),
    ] {
        names.sort();
        assert_eq!(students(names.map(|name| encoding.encode(name).0.into()).into()), names);
    }
    assert_eq!(students(vec![b"Ren\x82".into(), b"Ren\x8a".into()]).len(), 2);

    let code_page_437 = [&b"Andr\x82"[..], b"M\x81ller", b"Wei\xe1"];
    assert_eq!(students(code_page_437.map(Vec::from).into()), ["André", "Müller", "Weiß"]);
    assert_eq!(students(vec![b"M\x81ller".into(), b"Ott".into()]), ["Müller", "Ott"]);

    // In GBK, 郑伟 is valid UTF-8 too.
    for (in_utf8, in_gbk) in
        [(&["Müller", "张三", "李四"][..], &["王芳"][..]), (&["Иван"], &["郑伟", "陈晓明"])]
    {
        let mut names = Vec::from_iter(in_utf8.iter().map(|name| name.as_bytes().to_vec()));
        names.extend(in_gbk.iter().map(|name| encoding_rs::GBK.encode(name).0.into()));
        assert_eq!(students(names), [in_utf8, in_gbk].concat());
    }
}

/// Headers are never run, so these classes show only who their students are.
#[test]
fn the_names_decide_who_the_students_are() {
    let moodle = "A_1_assignsubmission_file/a.h B_2_assignsubmission_file/a.h";
    let inside = |folder: &str| {
        moodle.replace("A_", &format!("{folder}/A_")).replace("B_", &format!("{folder}/B_"))
    };
    for (files, students, said) in [
        ("Li_7_assignsubmission_file_/a.h Li_8_assignsubmission_file_/a.h", "Li_7 Li_8", "Moodle"),
        ("A_1_assignsubmission_file/a.h A_1_assignsubmission_onlinetext/a.html", "A", "Moodle"),
        (&format!("{moodle} grades.xlsx"), "A B", "grades.xlsx is not named"),
        (&format!("{} notes.pdf", inside("a/b")), "A B", "notes.pdf is not named"),
        (&format!("{} y/C_3_assignsubmission_file/a.h", inside("x")), "A B C", "y: the layout"),
        ("li_1_5_a.h li_1_6_b.pdf 张三_LATE_2_text.html", "li 张三", "Canvas"),
        ("anon_x7Kq2_5_a.h LATE_anon_Zp01a_6_a.h", "anon_Zp01a anon_x7Kq2", "Canvas"),
        (
            "hw_3_1_a/a.h hw_3_2_b/a.h hw_3_3_c/a.h",
            "hw_3_1_a hw_3_2_b hw_3_3_c",
            "for each student",
        ),
        ("a_7_501_x.h a_7_502_y.h a_7_503_z.h a_7_504_w.h", "a", "Canvas"),
        ("g_1_441_901_a.h g_1_2_442_902_a.h g_1_3_443_903_a.h", "g_1 g_1_2 g_1_3", "Canvas"),
        (".A_1_assignsubmission_file/a.h B_2_assignsubmission_file/a.h .keep", ".A B", "Moodle"),
        ("2023001-li.doc B2023002-wu.doc 2023001-li(1).doc", "2023001-li B2023002-wu", "学习通"),
        ("-li.doc -li(1).doc 2023001-wu.doc", "'-li '-li(1) 2023001-wu", "学习通"),
        ("a.cdf source/ann/a.h source/bob/a/a.h source/cid.rar", "ann bob cid", "LemonLime"),
        ("ann.h bob.h ~$report.docx .~lock.notes.odt# .#张三.h", "ann bob", "2 students"),
        ("a/b/c/ann/a.h a/b/c/bob.h a/b/c/cid.tar.gz", "ann bob cid", "a/b/c: a folder"),
    ] {
        let desk = Desk::new();
        desk.write("class.zip", zip_of(&Vec::from_iter(files.split(' ').map(|name| (name, "")))));
        desk.shell("fewest audit board class.zip").is(2, &[said]);
        assert_eq!(Vec::from_iter(sheet(&desk, "class.zip").into_keys()).join(" "), students);
    }
}

#[test]
fn what_may_be_students_or_sections_is_refused_until_that_is_said() {
    let students = |desk: &Desk, class| Vec::from_iter(sheet(desk, class).into_keys()).join(" ");
    let class = |paths: &str| zip_of(&Vec::from_iter(paths.split(' ').map(|path| (path, RIGHT))));
    let desk = Desk::new();
    for paths in [
        "mon/ann/it mon/bob/it tue/cid/it",
        "mon/ann/it mon/bob.rar tue/cid/it",
        "mon/ann mon/bob tue/cid",
    ] {
        desk.write("class.zip", class(paths));
        desk.shell("fewest audit board class.zip --csv no.csv").is(2, &["--folders sections"]);
        assert!(!desk.path("no.csv").exists());
        assert_eq!(students(&desk, "class.zip --folders sections"), "ann bob cid");
    }
    assert_eq!(students(&desk, "class.zip --folders students"), "mon tue");
    desk.write("class.zip", class("ann/old/it ann/v2/it bob/it"));
    assert_eq!(students(&desk, "class.zip"), "ann bob");
}

#[test]
fn a_large_class_tells_its_progress() {
    let desk = Desk::new();
    desk.write("large.zip", zip_of(&Vec::from_iter((0..200).map(|n| (format!("{n}.doc"), "")))));
    desk.shell("fewest audit board large.zip").is(2, &["marked 20 of 200", "marked 200 of 200"]);
}

#[test]
fn a_program_is_built_with_its_own_students_files_under_their_own_names() {
    if !has("gcc") {
        return;
    }
    let solve = "#include <unistd.h>\nint solve(void) { return execlp(\"fewest\", \"fewest\", \"solve\", \"board\", (char *)0); }\n";
    let main = |first: &str| format!("{first}\nint main(void) {{ return solve(); }}\n");
    let desk = Desk::new();
    desk.write("canvas/amy_1_5_main.c", main("#include \"solve.h\""))
        .write("canvas/amy_1_6_solve-1.h", solve);
    desk.write("flat/amy.c", solve).write("flat/bob.c", main("int solve(void);"));
    desk.write("flat/cid/a.c", main("#include \"../amy.c\"")).write("flat/cid/b.doc", "");
    assert_eq!(sheet(&desk, "canvas"), rows(&[("amy", &["pass 100 yes"])]));
    let flat = ["amy", "bob", "cid"].map(|student| (student, NOT_COMPILED));
    assert_eq!(sheet(&desk, "flat"), rows(&flat));
    assert!(desk.read("marks.csv").lines().nth(1).unwrap().contains("main"));
}

#[test]
fn reports_that_cannot_be_saved_are_refused_before_anything_runs() {
    let desk = Desk::new();
    desk.script("it", &format!("touch {}", desk.path("ran").display())).write("file", "");
    desk.shell("fewest audit board it --save file/reports").is(2, &["cannot write in"]);
    assert!(!desk.path("ran").exists());
}

#[test]
fn a_script_is_a_part_only_of_its_own_students_program() {
    if !has("python3") {
        return;
    }
    let solve = "import os\ndef solve():\n    os.execvp('fewest', ['fewest', 'solve', 'board'])\n";
    let desk = Desk::new();
    desk.write("class/queue.py", format!("{solve}solve()\n"));
    desk.write("class/amy.py", format!("from queue import Queue  # from bob\n{solve}solve()\n"));
    desk.write(
        "class/bob/main.py",
        "import search\nif __name__ == '__main__':\n    search.solve()\n",
    );
    desk.write("class/bob/search.py", solve).write("class/bob/__init__.py", "");
    desk.write("class/bob/test_main.py", "import unittest, main\nunittest.main()\n");

    assert_eq!(sheet(&desk, "class"), rows(&[("amy", PASS), ("bob", PASS), ("queue", PASS)]));
    assert_eq!(sheet(&desk, "class/bob"), rows(&[("bob", PASS)]));
}

#[test]
fn a_hint_and_an_interruption_reach_the_sheet() {
    let desk = Desk::new();
    desk.script("amy", "fewest solve board 'in1.txt'")
        .script("bob", "kill -INT $PPID; sleep 1000")
        .script("cid", "");
    desk.shell(&format!("fewest audit board amy bob cid --csv marks.csv {BRIEFLY} --lang zh"))
        .is(130, &["评完了 1 个"]);
    let sheet = desk.read("marks.csv");
    let lines: Vec<&str> = sheet.lines().collect();
    assert!(lines[1].contains("--input-file in1.txt"), "{sheet}");
    assert_eq!(lines[3], "cid,cid,not-audited,,,,还没评测到它，评测就被中断了,yes,,");
}
