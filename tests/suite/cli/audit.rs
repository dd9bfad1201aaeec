//! `fewest audit` on small scripts: each verdict, the limits, and what is left behind.

use std::process::Stdio;
use std::time::Duration;

use pretty_assertions::assert_eq;

use super::Desk;

/// The JSON of an audit of a script, on the sample and little else.
fn audited(body: &str, flags: &str) -> serde_json::Value {
    Desk::new()
        .script("it", body)
        .shell(&format!("fewest audit board it --budget 0.001 --json {flags}"))
        .json()
        .remove(0)
}

#[track_caller]
fn assert_verdict(body: &str, flags: &str, verdict: &str, clause: &str) {
    let report = audited(body, flags);
    assert_eq!(
        [&report["verdict"], &report["counterexample"]["clause"]],
        [verdict, clause],
        "{report}"
    );
}

fn is_alive(desk: &Desk, id: &str) -> bool {
    desk.shell(&format!("kill -0 {id}")).code == 0
}

/// Checks P1, P2, P3, E2.
#[test]
fn wrong_outputs_and_crashes() {
    assert_verdict("fewest solve board | head -n 1", "", "wrong-answer", "P1");
    assert_verdict("fewest solve board; echo done", "", "wrong-answer", "P2");
    assert_verdict("echo The answer is:; fewest solve board", "", "wrong-format", "E2");
    assert_verdict(r"printf '7\nBCABCCB\0\n'", "", "wrong-answer", "B3");
    assert_verdict("fewest solve board; kill -ABRT $$", "", "crash", "P3");
    assert_verdict("fewest solve board; exit 1", "", "crash", "P3");
}

/// Checks P4.
#[test]
fn spinning_and_sleeping_pass_the_time_limit() {
    // An input other than the sample ends at once, which keeps the search for hints short.
    for idle in ["while :; do :; done", "exec >&- 2>&-; sleep 1000"] {
        assert_verdict(
            &format!("grep -q '2 6 8' || exit; {idle}"),
            "--time-limit 0.05",
            "time-limit",
            "P4",
        );
    }
}

/// Checks P6.
#[test]
fn floods_pass_the_output_limit_but_stderr_never_fails() {
    assert_verdict("yes", "", "output-limit", "P6");
    assert_verdict("yes > msquare.out", "", "output-limit", "P6");
    assert_eq!(
        audited("yes | head -c 20000000 >&2; fewest solve board", "--time-limit 20")["verdict"],
        "pass"
    );
}

#[test]
fn the_input_is_under_the_usual_names_and_an_answer_file_counts() {
    for (body, flags) in [
        ("fewest solve board msquare.in > msquare.out; echo noise", ""),
        ("fewest solve board INPUT.TXT > OUTPUT.TXT", ""),
        ("fewest solve board in1.txt > mine", "--input-file in1.txt --output-file mine"),
    ] {
        assert_eq!(audited(body, flags)["verdict"], "pass", "{body}");
    }
    assert_verdict("fewest solve board; echo 0 > msquare.out", "", "wrong-answer", "B4");
}

#[test]
fn each_run_has_a_clean_folder() {
    let desk = Desk::new();
    desk.script("it", "[ -e litter ] && exit 1; touch litter; fewest solve board");
    desk.shell("fewest audit board it --exhaustive --shard 1/9999 --jobs 1")
        .is(0, &["pass: it is right on 5 of 40,320 boards"]);
    assert_eq!(desk.list(""), ["it"]);
}

#[test]
fn hints_name_another_edition_or_a_missing_file() {
    let desk = Desk::new();
    desk.script("other", "fewest solve hdu1430").script("private", "fewest solve board 'in1.txt'");
    desk.shell("fewest audit board other").is(1, &["passes that of hdu1430"]);
    desk.shell("fewest audit board private").is(1, &["try: --input-file in1.txt"]);
}

#[test]
fn a_command_gets_absolute_paths_and_no_shell() {
    let desk = Desk::new();
    desk.write("my $(prog).sh", "[ \"$1\" = '; exit' ] && fewest solve board");
    desk.shell("fewest audit board --budget 0.001 -- sh 'my $(prog).sh' '; exit'")
        .is(0, &["pass:"]);
    desk.shell("fewest audit board -- no-such-command").is(2, &["cannot run no-such-command"]);
    desk.shell("fewest audit board 'my $(prog).sh'").is(2, &["after --"]);
}

#[test]
fn a_folder_gives_a_table_and_no_failure_stops_the_rest() {
    let desk = Desk::new();
    desk.write("class/notes.txt", "")
        .script("class/a", "exit 3")
        .script("class/魔板 b", "fewest solve board");
    let outcome =
        desk.shell("fewest audit board class --budget 0.2").is(1, &["skipped class/notes.txt"]);
    let rows: Vec<&str> = outcome.stdout.lines().take(3).collect();
    assert_eq!(rows[0], "program       verdict        detail");
    assert!(rows[1].starts_with("class/a       crash          P3 on "), "{rows:?}");
    assert!(rows[2].starts_with("class/魔板 b  pass  "), "{rows:?}");
}

#[test]
fn a_bad_path_stops_no_other_and_namesakes_are_saved_apart() {
    let desk = Desk::new();
    desk.write("a/.keep", "")
        .write("b/.keep", "")
        .script("a/main", "exit 3")
        .script("b/main", "exit 3");
    let outcome = desk.shell("fewest audit board a absent b --json --save cases");
    assert_eq!(outcome.is(2, &["cannot read absent"]).json().len(), 2);
    assert_eq!(desk.list("cases"), ["a-main.in", "a-main.out", "b-main.in", "b-main.out"]);
}

#[test]
fn a_pass_says_what_it_does_not_promise() {
    let desk = Desk::new();
    desk.script("it", "fewest solve board > msquare.out");
    let remarks =
        ["raise --budget", "it answers in msquare.out, and the judge of acwing1107 reads stdout"];
    desk.shell("fewest audit board it --budget 0.001").is(0, &remarks);
}

#[test]
fn a_case_is_saved_without_overwriting_and_reproduces() {
    let desk = Desk::new();
    desk.script("it", r"fewest solve digits | sed 's/^1$/\x1b2/'").write("cases/it.out", "mine");
    let report =
        desk.shell("fewest audit digits it --save cases --json").is(1, &[]).json().remove(0);
    assert_eq!(
        [desk.read("cases/it.out"), desk.read("cases/it-2.in"), desk.read("cases/it-2.out")],
        ["mine", "11\n1\n1\n", "1\n"]
    );
    desk.shell(&format!("{} > again", report["counterexample"]["reproduce"].as_str().unwrap()));
    assert_eq!(report["counterexample"]["actual"], desk.read("again"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_its_run() {
    let desk = Desk::new();
    let log = desk.path("ids").display().to_string();
    desk.script("it", &format!("sleep 1000 & echo $! >> {log}; setsid sleep 1000 & echo $! >> {log}; sleep 0.1; fewest solve board"));
    desk.shell("fewest audit board it --budget 0.001").is(0, &[]);
    assert_eq!(
        desk.read("ids").lines().map(|id| is_alive(&desk, id)).collect::<Vec<_>>(),
        [false; 2]
    );
}

#[test]
fn a_signal_leaves_no_process_or_folder() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let desk = Desk::new();
        desk.script(
            "it",
            &format!("echo $$ > id; mv id {}; exec sleep 1000", desk.path("id").display()),
        );
        let mut audit = desk.command(super::FEWEST);
        let mut audit = audit
            .args(["audit", "board", "it", "--time-limit", "500"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !desk.path("id").exists() && audit.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        desk.command("/bin/sh")
            .args(["-c", &format!("kill -{signal} {}", audit.id())])
            .status()
            .unwrap();
        assert_eq!(audit.wait().unwrap().code(), Some(code));
        assert!(!is_alive(&desk, &desk.read("id")));
    }
}

#[test]
fn a_run_that_is_late_in_company_is_tried_again_alone() {
    let desk = Desk::new();
    // The first two runs after the sample hang together, and no other run does.
    let body = format!(
        "cd {}; for turn in 1 2 3; do mkdir $turn && {{ [ $turn = 1 ] || sleep 1000; break; }}; done; fewest solve board",
        desk.path("").display()
    );
    desk.script("it", &body)
        .shell("fewest audit board it --exhaustive --shard 1/40320 --jobs 2 --time-limit 0.3")
        .is(0, &["pass:"]);
    assert!(desk.path("3").exists());
}
