//! `fewest audit` on small scripts: each verdict, the limits, and what is left behind.

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, has, shows_the_failure};

/// The JSON of an audit of a script, on the sample and little else.
fn audited(body: &str, flags: &str) -> serde_json::Value {
    Desk::new().script("it", body).audit(&format!("board it --budget 0.001 {flags}"))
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
    // Only a teacher lets a program use other files than its judge does.
    let class = Desk::new();
    class.script("class/amy", "fewest solve board msquare.in > msquare.out; echo noise");
    class.script("class/bob", "fewest solve board INPUT.TXT > OUTPUT.TXT");
    class.shell(&format!("fewest audit board class {BRIEFLY}")).is(0, &[]);
    for (body, flags) in [
        ("fewest solve board in1.txt > mine", "--input-file in1.txt --output-file mine"),
        ("fewest solve board; : > output.txt", ""),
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
        .is(0, &["pass: it is right on the part that was tried: ", " of 40,320 boards (under 1%)"]);
    assert_eq!(desk.list(""), ["it"]);
}

#[test]
fn a_hint_about_a_file_is_given_only_if_following_it_works() {
    let desk = Desk::new();
    desk.script("private", "fewest solve board 'in1.txt' > mine.ans")
        .script("mentions", "echo 0 # 'notes.txt' 'debug.out'\necho > log")
        .script("unflushed", ": > msquare.out");
    let hints = |name| desk.audit(&format!("board {name} --budget 0.001"))["warnings"].to_string();
    assert!(hints("private").contains("try: --input-file in1.txt --output-file mine.ans"));
    assert_eq!(hints("mentions"), "[]");
    assert!(hints("unflushed").contains("it created msquare.out and left it empty"));
}

#[test]
fn a_report_shows_what_the_program_did_with_nothing_raw() {
    let desk = Desk::new();
    desk.script("it", r"printf 'half \342\200\256done\n'; echo oops >&2; exit 3");
    desk.shell("fewest audit board ./it --budget 0.001")
        .is(1, &[r"it printed: half \u{202e}done", "stderr: oops", "it took:", "reproduce.sh"]);
    desk.script("it", r"printf '\342\200\256'");
    let json = desk.shell("fewest audit board it --budget 0.001 --json");
    assert!(
        json.stdout.contains(r#""actual":"\u202e""#)
            && json.json()[0]["time_ms"].as_u64() > Some(0)
    );
}

#[test]
fn a_reproduce_line_gives_the_files_and_touches_none_of_the_users() {
    let desk = Desk::new();
    desk.write("msquare.in", "mine")
        .script("it", "n=msquare; fewest solve board $n.in | tr C c > $n.out");
    let report = desk.audit("usaco it --budget 0.001");
    assert!(report["counterexample"]["actual"].as_str().unwrap().contains('c'), "{report}");
    assert_eq!(desk.read("msquare.in"), "mine");
}

#[test]
fn a_report_has_a_short_line_that_reproduces_and_takes_up_a_change() {
    let desk = Desk::new();
    desk.script("it", "fewest solve board | tr C c");
    let report = desk.audit(&format!("board it {BRIEFLY}"));
    let shown = desk.shell(&format!("fewest audit board it {BRIEFLY}")).is(1, &[]).stdout;
    let line = shown.lines().find_map(|line| line.strip_prefix("  reproduce:  ")).unwrap();
    assert_eq!(line.split(' ').count(), 2, "{line}");
    desk.reproduce(&report, line);
    assert_eq!(desk.script("it", "echo changed").shell(line).stdout, "changed\n");
}

#[test]
fn a_replay_that_goes_right_does_not_count_as_showing_the_failure() {
    for (verdict, body) in [
        ("wrong-answer", "echo 0"),
        ("wrong-answer", ":"),
        ("crash", "exit 3"),
        ("time-limit", "exec sleep 1000"),
        ("memory-limit", "echo MemoryError >&2; exit 1"),
        ("output-limit", "yes"),
    ] {
        let desk = Desk::new();
        desk.script("it", &format!("grep -q '2 6 8' || exit; {body}"));
        let line = "fewest audit board it --json --budget 0.001 --time-limit 0.2";
        let report = desk.shell(line).json().remove(0);
        let line = report["counterexample"]["reproduce"].as_str().unwrap();
        desk.script("it", "fewest solve board");
        let again = desk.command("/bin/sh").args(["-c", line]).output().unwrap();
        assert!(report["verdict"] == verdict && !shows_the_failure(&report, &again), "{report}");
    }
}

#[test]
fn a_long_input_is_reproduced_by_a_script() {
    let desk = Desk::new();
    desk.script("it", "fewest solve hdu1430 | head -n 15");
    let report = desk.audit("hdu1430 it --budget 2 --time-limit 30");
    assert!(
        report["counterexample"]["reproduce"].as_str().unwrap().ends_with("reproduce.sh"),
        "{report}"
    );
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
    desk.script("class/a", "exit 3").script("class/魔板 b", "fewest solve board");
    let outcome = desk.shell("fewest audit board class --budget 0.2").is(1, &[]);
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
    let outcome = desk.shell("fewest audit board a absent b --budget 0.01 --json --save cases");
    assert_eq!(outcome.is(2, &["cannot read absent"]).json().len(), 2);
    assert_eq!(
        desk.list("cases").join(" "),
        "a-main-reproduce a-main.in a-main.out a-main.txt b-main-reproduce b-main.in b-main.out b-main.txt"
    );
}

#[test]
fn a_slow_program_is_tried_on_the_smallest_cases_whatever_the_budget() {
    let desk = Desk::new();
    desk.script("slow", "sleep 0.05; fewest solve board | sed 's/^CBC$/CCB/'");
    desk.shell("fewest audit board slow --budget 0.001").is(1, &["CCB"]);
}

#[test]
fn a_wrong_answer_fails_a_program_even_if_it_never_comes_again() {
    let desk = Desk::new();
    let flag = desk.path("has-run").display().to_string();
    desk.script("once", &format!("mkdir {flag} 2>/dev/null && echo 99 || fewest solve board"));
    for flags in ["", "--csv marks.csv"] {
        let line = format!("rm -rf has-run; fewest audit board once {BRIEFLY} {flags}");
        desk.shell(&line).is(1, &["wrong answer", "the failure does not repeat"]);
    }
}

#[test]
fn a_wrong_answer_counts_even_if_its_run_was_late_and_the_next_is_right() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::new();
    // This is over the limit of 1 s, and short of being stopped.
    desk.write(
        "burn.c",
        "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 1.1); }",
    );
    let (flag, burn) = (desk.path("has-run"), desk.path("burn"));
    let first_run =
        format!("mkdir {} 2>/dev/null && echo 99 && exec {}", flag.display(), burn.display());
    desk.script("late", &format!("{first_run}; fewest solve board"));
    desk.shell("gcc burn.c -o burn && fewest audit board late --budget 0.001")
        .is(1, &["does not repeat"]);
}

#[test]
fn a_flag_for_output_changes_no_verdict() {
    let desk = Desk::new();
    desk.script("leftover", "fewest solve board msquare.in");
    for flags in ["", "--json", "--csv marks.csv", "--save saved"] {
        desk.shell(&format!("fewest audit p2730 leftover {BRIEFLY} {flags}")).is(1, &[]);
    }
}

#[test]
fn a_hint_about_files_comes_first_and_alone_and_is_not_fooled_by_the_sample() {
    // Without its input it gives the sample's answer.
    let body = "if [ -e 'own.in' ]; then fewest solve board own.in; else printf '7\\nBCABCCB'; fi > own.out";
    let desk = Desk::new();
    let report = desk.script("it", body).shell(&format!("fewest audit board it {BRIEFLY}")).stdout;
    let hint = report.lines().nth(2).unwrap();
    assert!(hint.ends_with("try: --input-file own.in --output-file own.out"), "{report}");
    assert_eq!(desk.audit(&format!("board it {BRIEFLY}"))["findings"].to_string(), "[]");
}

#[test]
fn a_replay_is_private_and_old_ones_go() {
    let desk = Desk::new();
    let old = "../cache/fewest/old-1/reproduce.sh";
    desk.script("it", "echo 0").write(old, "").write("../cache/fewest/other/file", "");
    desk.shell(&format!("touch -t 202001010000 {old}; fewest audit board it {BRIEFLY}")).is(1, &[]);
    let kept = desk.list("../cache/fewest");
    assert!(
        matches!(&kept[..], [own, other] if own.starts_with("it-") && other == "other"),
        "{kept:?}"
    );
    assert_eq!(
        desk.shell("find ../cache/fewest -name other -prune -o -perm -004 -print").stdout,
        ""
    );
}

#[test]
fn a_program_that_is_too_slow_on_deep_boards_and_wrong_on_a_near_one_is_told_of_both() {
    let body = r#"fewest solve board > answer; [ $(head -n 1 answer) -lt 7 ] || exec sleep 1000
        sed 's/^BC$/CB/' answer"#;
    let desk = Desk::new();
    desk.script("it", body)
        .shell("fewest audit board it --time-limit 0.2")
        .is(1, &["wrong answer:", "2 CB", "time limit"]);
}

#[test]
fn json_has_each_tests_verdict_only_with_a_score() {
    let desk = Desk::new();
    desk.script("it", "echo 0")
        .write("data/far.in", "8 7 6 5 4 3 2 1\n")
        .write("data/far.out", "1\nA\n");
    desk.write("data/near.in", "1 2 3 4 5 6 7 8\n").write("data/near.out", "0\n");
    assert!(desk.audit(&format!("board it {BRIEFLY}")).get("tests").unwrap().is_null());
    assert_eq!(
        desk.audit(&format!("board it --tests data {BRIEFLY}"))["tests"].to_string(),
        r#"[{"name":"far","verdict":"wrong-answer"},{"name":"near","verdict":"pass"}]"#
    );
}

#[test]
fn a_chinese_report_has_no_english_and_the_same_json() {
    for body in ["fewest solve board > msquare.out", "exit 3", "fewest solve board > 1.ans"] {
        let desk = Desk::new();
        desk.script("it", body);
        let audit = |flags| desk.shell(&format!("fewest audit p2730 it {BRIEFLY} {flags}"));
        let report = audit("--lang zh").stdout;
        let is_english = |word: &str| ["the", "and", "is", "of", "a", "on", "in"].contains(&word);
        assert!(!report.is_ascii() && !report.split_whitespace().any(is_english), "{report}");
        let [english, chinese] = ["--json --lang en", "--json --lang zh"].map(|flags| {
            let report = audit(flags).json().remove(0);
            ["warnings", "remarks", "counterexample"].map(|field| report[field].clone())
        });
        assert_eq!(english, chinese);
    }
}

#[test]
fn a_case_is_saved_without_overwriting_and_reproduces() {
    let desk = Desk::new();
    desk.script("it", r"fewest solve digits | sed 's/^1$/\x1b2/'").write("cases/it.out", "mine");
    desk.audit("digits it --save cases --budget 2 --time-limit 30");
    assert_eq!(
        [desk.read("cases/it.out"), desk.read("cases/it-2.in"), desk.read("cases/it-2.out")],
        ["mine", "11\n1\n1\n", "1\n"]
    );
}
