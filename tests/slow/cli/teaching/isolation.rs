//! A student's program gets nothing of the teacher's or a classmate's, and cannot stall the class.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, PASS, RIGHT, UNREAD, has, rows, sheet, zip_of};

#[test]
fn only_ones_own_program_inherits_ones_environment() {
    let desk = Desk::new();
    desk.script("class/amy", "echo \"[$SECRET]\"").script("class/bob", "");
    let audit =
        |programs| desk.shell(&format!("SECRET=42 fewest audit board {programs} {BRIEFLY}"));
    audit("class").is(1, &["[]"]);
    audit("class/*").is(1, &["[]"]);
    audit("class/amy").is(1, &["[42]"]);
    audit("class/amy --csv marks.csv").is(1, &["[42]"]);
    if has("rustc") {
        desk.write("cid/main.rs", r#"fn main() { print!("{:?}", option_env!("SECRET")) }"#);
        audit("cid").is(1, &["None"]);
    }
}

#[test]
fn nothing_of_a_classmates_is_near_a_program() {
    // It is right only if the folders around it and around its own file hold its work alone.
    let program = |student: &str| {
        format!(
            "#!/bin/sh\n# work of {student}\ncp \"$0\" ../left-behind\n\
             found=$(grep -rhI '^# work of' ../.. \"${{0%/*}}/../..\" | sort -u)\n\
             [ \"$found\" = '# work of {student}' ] && [ -f \"${{0%/*}}/data.txt\" ] && fewest solve board\n"
        )
    };
    let mut files = Vec::new();
    for student in ["amy", "bob"] {
        files.push((format!("{student}/solve"), program(student)));
        files.push((format!("{student}/data.txt"), String::new()));
    }
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| _ = desk.write(&format!("class/{name}"), text));
    desk.write("class.zip", zip_of(&files)).shell("chmod +x class/*/solve").is(0, &[]);
    for class in ["class", "class.zip"] {
        assert_eq!(sheet(&desk, class), rows(&[("amy", PASS), ("bob", PASS)]));
    }
}

#[test]
fn a_submission_of_many_programs_is_one_row() {
    let mut files = vec![("amy/main.py".to_owned(), "print(1)"), ("bob/solve".to_owned(), RIGHT)];
    files.extend(
        (0..500).map(|number| (format!("amy/vendor{}/m{number}.py", number % 2), "print(1)")),
    );
    let desk = Desk::new();
    desk.write("class.zip", zip_of(&files));
    assert_eq!(sheet(&desk, "class.zip"), rows(&[("amy", UNREAD), ("bob", PASS)]));
    let marks = desk.read("marks.csv");
    assert!(marks.contains("501 files") && marks.contains("PROBLEM main.py"), "{marks}");

    // Where most folders are like that, they may be sections.
    files.extend((0..6).map(|number| (format!("bob/pupil{number}.py"), "print(1)")));
    desk.write("class.zip", zip_of(&files));
    desk.shell("fewest audit board class.zip").is(2, &["may be one student, or a section"]);
}

#[test]
fn five_programs_are_audited_and_six_are_not() {
    let versions =
        |student, count| (0..count).map(move |n| (format!("{student}/v{n}"), "#!/bin/sh"));
    let desk = Desk::new();
    desk.write("class.zip", zip_of(&Vec::from_iter(versions("amy", 5).chain(versions("bob", 6)))));
    let marks = sheet(&desk, "class.zip");
    assert_eq!(marks["amy"].len(), 5);
    assert_eq!(marks["bob"], UNREAD);
}

#[test]
fn an_interruption_ends_the_listing() {
    let desk = Desk::new();
    desk.write("class.zip", zip_of(&Vec::from_iter((0..300).map(|n| (format!("{n}.h"), "")))));
    let copies = ["class.zip"; 500];
    let mut command = desk.command(crate::support::desk::FEWEST);
    command.args(["audit", "board"]).args(copies).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut audit = command.spawn().unwrap();
    let mut stderr = BufReader::new(audit.stderr.take().unwrap());
    let mut said = String::new();
    stderr.read_line(&mut said).unwrap();
    desk.command("/bin/sh").args(["-c", &format!("kill -INT {}", audit.id())]).status().unwrap();
    stderr.read_to_string(&mut said).unwrap();
    assert_eq!(audit.wait().unwrap().code(), Some(130));
    assert!(said.lines().count() < copies.len(), "every copy was listed");
    assert_eq!(desk.list("../tmp"), [""; 0]);
}
