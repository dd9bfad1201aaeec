//! The machine's trouble is never the program's fault, and an audit leaves nothing on the machine.

use std::process::Stdio;
use std::time::Duration;

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, has, source};

fn is_alive(desk: &Desk, id: &str) -> bool {
    // An orphan that has ended may wait a while to be reaped.
    !desk.shell(&format!("ps -o stat= -p {id} | grep -v Z")).stdout.is_empty()
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_its_run() {
    let desk = Desk::new();
    let log = desk.path("ids").display().to_string();
    desk.script("it", &format!("sleep 1000 & echo $! >> {log}; setsid sleep 1000 & echo $! >> {log}; sleep 0.1; fewest solve board"));
    desk.shell("fewest audit board it --budget 0.001").is(0, &[]);
    let ids = desk.read("ids");
    assert!(ids.lines().count() >= 2 && !ids.lines().any(|id| is_alive(&desk, id)));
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

/// Waits for `condition`, for as long as any machine could need.
#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let holds = |_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    };
    assert!((0..3000).any(holds));
}

#[test]
fn a_program_does_not_outlive_fewest_even_if_that_is_killed() {
    let desk = Desk::new();
    desk.script(
        "it",
        &format!("sleep 1000 & echo $! > id; mv id {}; wait", desk.path("id").display()),
    );
    let mut audit = desk
        .command(super::FEWEST)
        .args(["audit", "board", "it", "--time-limit", "500"])
        .spawn()
        .unwrap();
    eventually(|| desk.path("id").exists());
    audit.kill().and_then(|()| audit.wait()).unwrap();
    eventually(|| desk.list("../tmp").is_empty());
    eventually(|| !is_alive(&desk, desk.read("id").trim()));
}

#[test]
fn an_interruption_keeps_the_finished_reports_and_rows() {
    let desk = Desk::new();
    desk.script("a", "echo 0").script("b", "kill -INT $PPID; sleep 1000");
    desk.shell("fewest audit board a b --budget 0.001 --csv marks.csv")
        .is(130, &["wrong answer: a breaks B4"]);
    let sheet = desk.read("marks.csv");
    assert!(sheet.contains("a,wrong-answer") && sheet.contains("b,not-audited"), "{sheet}");
}

#[test]
fn ignored_signals_do_no_harm() {
    let desk = Desk::new();
    desk.script("it", "kill -HUP $PPID; fewest solve board");
    desk.shell(&format!("trap '' HUP; fewest audit board it {BRIEFLY}")).is(0, &["pass:"]);
    if has("python3") {
        let ignoring = "import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN); os.execvp('fewest', sys.argv)";
        desk.shell(&format!(
            "python3 -c \"{ignoring}\" audit board {BRIEFLY} -- fewest solve board"
        ))
        .is(0, &["pass:"]);
    }
}

#[test]
fn a_closed_pipe_is_never_a_pass_for_programs_that_were_not_audited() {
    let desk = Desk::new();
    desk.script("a", "sleep 0.1; fewest solve board").script("b", "echo 0");
    let outcome = desk.shell(&format!("(fewest audit board a b {BRIEFLY}; echo $? >&2) | true"));
    assert_eq!(outcome.stderr, "2\n");
}

#[test]
fn a_first_run_that_stalls_is_tried_again() {
    let desk = Desk::new();
    desk.script(
        "it",
        &format!("mkdir {} && sleep 1000; fewest solve board", desk.path("ran").display()),
    );
    desk.shell("fewest audit board it --budget 0.001 --time-limit 0.2").is(0, &["pass:"]);
}

#[test]
fn a_program_that_hangs_is_run_only_while_the_budget_lasts() {
    let desk = Desk::new();
    desk.script("it", &format!("echo >> {}; sleep 1000", desk.path("runs").display()));
    // A run waits 1.5 s, and the sample is tried twice. Two more runs can start in the 2 s that explain
    // the failure.
    desk.shell("fewest audit board it --budget 1 --time-limit 0.25 --jobs 1")
        .is(1, &["time limit"]);
    assert!(desk.read("runs").len() <= 4);
}

#[test]
fn a_folder_that_a_program_has_locked_is_removed() {
    Desk::new()
        .script("it", "mkdir -p a/b && touch a/b/c && chmod 0 a/b a; fewest solve board")
        .shell(&format!("fewest audit board it {BRIEFLY}"))
        .is(0, &["pass:"]);
}

#[test]
fn a_compiler_that_does_not_work_is_exit_2() {
    let desk = Desk::new();
    desk.write("a.c", source("msquare.c")).script("broken", "echo no licence >&2; exit 1");
    desk.shell("CC=./broken fewest audit board a.c")
        .is(2, &["does not work on this machine: no licence"]);
    desk.shell("CC=absent fewest audit board a.c").is(2, &["C needs absent"]);
    desk.script(
        "flooding",
        &format!("echo >> {}; truncate -s 2G big; sleep 1000", desk.path("tries").display()),
    );
    desk.shell("CC=./flooding fewest audit board a.c").is(1, &["exceeded its limit"]);
    assert_eq!(desk.read("tries").len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_ulimit_is_named() {
    if !has("gcc") || !has("g++") {
        return;
    }
    let desk = Desk::new();
    let deep = "int main(void) { volatile char a[20 << 20]; for (int i = 0; i < sizeof a; i += 999) a[i] = 0; return a[0]; }";
    desk.write("a.cpp", source("habits.cpp")).write("deep.c", deep);
    desk.shell("ulimit -v 60000; fewest audit board a.cpp").is(2, &["ulimit -v 60000"]);
    desk.shell("ulimit -s 8192; fewest audit board deep.c --budget 0.001")
        .is(2, &["caps the stack at 8 MB"]);
    desk.shell("ulimit -v 24000; fewest verify --start 9119999").is(2, &["not enough memory"]);
    desk.shell("ulimit -f 4; fewest audit board a.cpp").is(2, &["no room"]);
    desk.script("greedy", "echo MemoryError >&2; exit 1");
    desk.shell("ulimit -v 900000; fewest audit board greedy").is(2, &["ulimit -v 900000"]);
}

/// Checks P5.
#[cfg(target_os = "linux")]
#[test]
fn memory_that_a_child_shares_counts_once() {
    if !has("gcc") {
        return;
    }
    let program = |child: &str| {
        format!(
            "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n#include <sys/wait.h>\n\
             char *volatile big;\n\
             int main(void) {{ memset(big = malloc(40 << 20), 1, 40 << 20);\n\
               if (!{child}) {{ usleep(100000); _exit(0); }}\n\
               wait(0); execlp(\"fewest\", \"fewest\", \"solve\", \"board\", NULL); }}"
        )
    };
    let desk = Desk::new();
    for (child, code) in [
        ("fork()", 0),
        ("vfork()", 0),
        ("(fork() || !memset(big = malloc(41 << 20), 1, 41 << 20))", 1),
    ] {
        desk.write("a.c", program(child))
            .shell(&format!("gcc a.c && fewest audit board a.out {BRIEFLY}"))
            .is(code, &[]);
    }
}

#[test]
fn a_script_that_cannot_start_says_why() {
    let desk = Desk::new();
    desk.script("it", "true")
        .shell(r"sed 's/$/\r/' it > crlf; chmod +x crlf; fewest audit board crlf")
        .is(2, &["ends in CRLF"]);
    desk.shell("fewest audit board -- python3 absent.py").is(2, &["cannot find absent.py"]);
}
