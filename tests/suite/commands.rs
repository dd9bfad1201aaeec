//! The command: its streams, its exit codes and its languages.

use fewest::messages::Language;
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::messages::{OF_HELP, entries};
use crate::support::desk::Desk;

#[test]
fn solve_reads_a_file_or_stdin_on_either_engine() {
    let desk = Desk::new();
    desk.write("a b.in", "143\r\n3\r\n134\r\n133\r\n32");
    for line in
        ["fewest solve digits 'a b.in'", "fewest solve p1132 --engine reference - < 'a b.in'"]
    {
        let outcome = desk.shell(line).is(0, &[]);
        assert_eq!((&*outcome.stdout, &*outcome.stderr), ("1\n-1\n4\n", ""));
    }
    let drawn = desk
        .shell(r"printf '8 7 6 5\n4 3 2 1\n' | fewest solve board")
        .is(0, &["warning: line 1: two rows"]);
    assert_eq!(drawn.stdout, "1\nA\n");
}

#[test]
fn what_cannot_be_done_is_exit_2_with_nothing_on_stdout() {
    for (line, cause) in [
        (r"printf '143\n3\n134\n13x\n32\n' | fewest solve digits", "stdin: line 4, column 1"),
        ("fewest solve digits absent", "cannot read absent"),
        ("yes 1 | fewest solve digits", "256 MiB"),
        ("echo 1111111 1 1 | fewest solve digits --engine reference", "up to 6 digits"),
        ("fewest solve digits --moves A=87654321", "--moves is for the board"),
        (r#"fewest solve "$(printf 'x\033[2J\a')""#, "is no problem that fewest knows"),
        ("fewest explain board 1234567", "a board has 8 cells"),
        ("fewest explain digits 103 1", "holds a 0"),
        ("fewest verify board --start 12", "--start is for the digit game"),
        ("fewest verify --start 1234567891", "9 digits"),
        ("fewest verify --shard 3/2", "K/N"),
        ("fewest verify --shard 70000/70000", "is empty"),
        ("fewest solve board 26845731", "try a pipe from echo, or fewest explain"),
    ] {
        assert_eq!(Desk::new().shell(line).is(2, &[cause]).stdout, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_an_error() {
    Desk::new()
        .shell("ulimit -v 300000; echo 314159265 1 1 | fewest solve digits")
        .is(2, &["not enough memory", "needs 662 MiB"]);
    Desk::new()
        .shell("(echo 1 10000000; yes 1 | head -n 10000000) >in; ulimit -v 100000; fewest solve digits in")
        .is(2, &["not enough memory for the targets"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let line =
        "(echo 1 300000; yes 2 | head -n 300000) | (fewest solve digits; echo $? >&2) | head -n 1";
    assert_eq!(Desk::new().shell(line).stderr, "0\n");
}

#[test]
fn check_follows_testlib() {
    let desk = Desk::new();
    desk.write("in", "8 7 6 5\n4 3 2 1\n").write("right", "1\nA\n").write("wrong", "1\nB\n");
    desk.write("messy", "1 A\nscore(100)\n").write("saved", "\u{feff}1\r\n\r\nA");
    for (files, code, beginning) in [
        ("in right", 0, "ok "),
        ("in right saved", 0, "ok "),
        ("in wrong right", 1, "wrong answer B4 "),
        ("in messy right", 2, "wrong output format E2 "),
        ("in saved right", 2, "wrong output format E2 "),
        ("in absent right", 2, "wrong output format cannot read absent"),
        ("in right wrong", 3, "FAIL the answer file wrong is itself wrong: B4 "),
        ("in right absent", 3, "FAIL cannot read absent"),
        ("wrong right", 3, "FAIL wrong: line 2"),
        ("in", 3, "FAIL error: "),
    ] {
        let outcome = desk.shell(&format!("fewest check board {files}")).is(code, &[]);
        assert!(
            outcome.stderr.starts_with(beginning) && outcome.stdout.is_empty(),
            "{files}: {}",
            outcome.stderr
        );
    }
}

#[test]
fn check_writes_the_reports_of_testlib_and_lemonlime() {
    let desk = Desk::new();
    desk.write("1.in", "8 7 6 5 4 3 2 1\n")
        .write("right", "1\nA\n")
        .write("wrong", "1\n<\n")
        .write("2.in", "mine");
    desk.shell("fewest check board --testset tests 1.in right right report --group 1").is(0, &[]);
    assert_eq!(desk.read("report"), "1 right answer");
    desk.shell("fewest check board 1.in wrong right report -appes").is(1, &[]);
    assert!(
        desk.read("report").contains(r#"?><result outcome = "wrong-answer">B3 "#)
            && desk.read("report").contains("got 1 &#60;")
    );
    for (output, score) in [("right", "10\n"), ("wrong", "0\n")] {
        desk.shell(&format!("fewest check board 1.in {output} right 10 score message")).is(0, &[]);
        assert_eq!(
            (&*desk.read("score"), desk.read("message").starts_with("ok")),
            (score, output == "right")
        );
    }
    desk.shell("fewest check board 1.in right right 2.in").is(3, &["2.in would be overwritten"]);
    desk.shell(
        "fewest validate board --testset tests --group 1 --testOverviewLogFileName log < 1.in",
    )
    .is(0, &[]);
    desk.shell("fewest validate board 1.in 2.in 1.in right").is(3, &["FAIL 2.in", "FAIL right"]);
    desk.shell("fewest validate board --kattis max_n 5 < 1.in").is(42, &[]);
}

#[test]
fn check_replaces_no_file_but_its_own_report() {
    let desk = Desk::new();
    desk.write("in", "8 7 6 5 4 3 2 1\n").write("right", "1\nA\n").write("wrong", "1\nB\n");
    let check = |rest: &str| desk.shell(&format!("fewest check board in right right {rest}"));
    for mine in
        ["1\nA\n", "7\n", "ok so far\n", "FAIL list", "B4 (mine): x", "1 right answer\n\nmine"]
    {
        desk.write("mine", mine).write("feedback/judgemessage.txt", mine);
        for rest in ["mine", "mine -appes", "10 mine new", "10 new mine"] {
            check(rest).is(3, &["mine would be overwritten"]);
        }
        desk.shell("fewest check --kattis board in right feedback < right").is(3, &["overwritten"]);
        assert_eq!([desk.read("mine"), desk.read("feedback/judgemessage.txt")], [mine, mine]);
        assert!(!desk.path("new").exists());
    }
    // Every kind of report gives way to the next, as when a judge keeps one file for all its tests.
    for rest in ["report", "report -appes", "10 score message"] {
        for files in ["wrong right", "in right", "absent right", "right wrong", "right right"] {
            let said = desk.shell(&format!("fewest check board in {files} {rest}")).stderr;
            assert!(!said.contains("overwritten"), "{files} {rest}: {said}");
        }
    }
    check("10 mine message").is(3, &["mine would be overwritten"]);
    check("/dev/null").is(0, &[]);
}

#[test]
fn json_is_ascii_so_that_any_code_page_reads_it() {
    let desk = Desk::new();
    desk.write("t/1.in", "8 7 6 5 4 3 2 1\n").write("t/1.out", "1\nA\n").write("t/张𠮷é.in", "x");
    let rating = desk.shell("fewest rate board t --json");
    assert!(rating.stdout.is_ascii(), "{}", rating.stdout);
    assert_eq!(rating.json()[0]["invalid"], json!(["张𠮷é.in"]));
}

#[test]
fn check_and_validate_follow_kattis() {
    let desk = Desk::new();
    desk.write("in", "8 7 6 5 4 3 2 1\n")
        .write("right", "1\nA\n")
        .write("wrong", "1\na\n")
        .write("feedback/old", "");
    for (rest, code, beginning) in [
        ("right feedback/ < right", 42, "ok "),
        ("right feedback case_sensitive < wrong", 43, "wrong answer B3 "),
        ("right feedback/ < in", 43, "wrong output format "),
        ("wrong feedback/ < right", 3, "FAIL "),
    ] {
        desk.shell(&format!("fewest check --kattis board in {rest}")).is(code, &[]);
        assert!(desk.read("feedback/judgemessage.txt").starts_with(beginning));
    }
    desk.shell("fewest check --kattis board in right absent/ < right").is(3, &["cannot write"]);
    desk.shell("fewest validate board in").is(0, &[]);
    desk.shell("fewest validate board < right")
        .is(3, &["FAIL stdin: line 1, column 2: expected a space"]);
    desk.shell("fewest validate board --kattis < in").is(42, &[]);
    desk.shell("fewest validate board --kattis < right").is(43, &[]);
}

#[test]
fn explain_takes_what_people_type() {
    let desk = Desk::new();
    desk.shell("fewest explain digits １４３ 1234")
        .is(0, &["143 cannot reach 1234: the target is longer than the start"]);
    desk.shell("fewest explain digits 143 133").is(0, &["it reaches 40 numbers"]);
    desk.shell("fewest explain board 1,2,3,4,5,6,7,8 --from '８７６５　４３２１'")
        .is(0, &["takes 1 move: A, the only shortest word"]);
    desk.shell("fewest explain board 21345678 --moves A=87654321")
        .is(0, &["these moves reach 2 boards"]);
}

#[test]
fn verify_reports_as_json() {
    let report = Desk::new()
        .shell("fewest verify --start 351 --moves A=87654321 --json")
        .is(0, &[])
        .json()
        .remove(0);
    assert_eq!(report["agree"], true);
    assert_eq!([&report["digits"][0]["starts"], &report["digits"][0]["max_distance"]], [1, 9]);
    assert_eq!(
        [
            &report["board"]["boards"],
            &report["board"]["length_sum"],
            &report["board"]["max_length"]
        ],
        [2, 1, 1]
    );
}

#[test]
fn faults_reports_as_json() {
    let faults = Desk::new().shell("fewest faults board --json").is(0, &[]).json();
    let expected = json!({
        "name": "order-acb", "edition": "acwing1107", "clause": "B7",
        "summary": "moves are tried in the order A, C, B",
        "input": "4 7 2 5 8 3 6 1\n", "expected": "6\nBBCBBC\n", "actual": "6\nCBBCBB\n",
    });
    assert!(faults.contains(&expected) && faults.iter().all(|fault| fault["edition"] != "p1132"));
}

/// The names under the heading `Commands:` of a help page.
fn commands_in(help: &str) -> Vec<&str> {
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    lines.map_while(|line| line.split_whitespace().next()).collect()
}

#[test]
fn every_command_has_an_example_and_completions() {
    let desk = Desk::new();
    let help = desk.shell("fewest --help").is(0, &[]).stdout;
    let mut commands = commands_in(&help);
    commands.retain(|&name| name != "help");
    assert_eq!(commands.len(), 11);
    for name in &commands {
        let help = desk.shell(&format!("fewest {name} --help")).is(0, &[]).stdout;
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, rest)| rest.contains(&format!("fewest {name} "))),
            "{name}"
        );
    }
    desk.shell("fewest completions bash").is(0, &commands).is(0, &["sicily1151"]);
}

/// What a line of help says in words: not its flag or its example, nor a value that it describes.
fn prose(line: &str) -> &str {
    let last_column = line.rsplit("  ").next().unwrap().trim();
    match last_column.split_once(": ") {
        Some(("Usage", _)) => "Usage:",
        Some((value, words)) if value.starts_with("- ") => words.trim(),
        _ if last_column.contains("fewest ") || last_column.starts_with(['-', '<']) => "",
        _ => last_column,
    }
}

#[test]
fn every_language_has_all_of_the_help() {
    let desk = Desk::new();
    let mut pages = vec![("fewest help help".to_owned(), desk.shell("fewest help help").stdout)];
    let mut commands = vec!["fewest".to_owned()];
    while let Some(command) = commands.pop() {
        for line in [format!("{command} -h"), format!("{command} --help")] {
            pages.push((line.clone(), desk.shell(&line).is(0, &[]).stdout));
        }
        let below =
            commands_in(&pages[pages.len() - 1].1).into_iter().filter(|&name| name != "help");
        commands.extend(below.map(|name| format!("{command} {name}")));
    }
    assert!(pages.len() > 25);

    for language in &Language::all()[1..] {
        let mut unused = entries(language);
        unused.retain(|id, it| {
            it.file.ends_with("/usage.ftl") && OF_HELP.iter().any(|prefix| id.starts_with(prefix))
        });
        for (command, help) in &pages {
            let asked = command.replacen("fewest", &format!("fewest --lang {}", language.code), 1);
            let shown = desk.shell(&asked).is(0, &[]).stdout;
            assert_eq!(shown.lines().count(), help.lines().count(), "{shown}");
            // A default and a list of values stand in brackets, and are translated by themselves.
            let phrases = help.lines().flat_map(|line| prose(line).split('['));
            for phrase in phrases.map(str::trim).filter(|phrase| !phrase.is_empty()) {
                assert!(!shown.contains(phrase), "{asked}: no translation of {phrase:?}");
            }
            let ending =
                |text: &str| text.trim().rsplit(['\n', '}']).next().unwrap().trim().to_owned();
            unused.retain(|_, entry| !shown.contains(&ending(&entry.text)));
        }
        assert!(unused.is_empty(), "no help says these: {:?}", unused.keys());
    }
}

#[test]
fn the_flag_or_else_the_locale_chooses_the_language() {
    let (english, chinese) = ("1 to 1 takes 0 moves", "从 1 到 1 最少要 0 步");
    for (variables, flag, heading) in [
        ("LANG=zh_CN.UTF-8", "", chinese),
        ("LANG=zh_TW.utf8", "", chinese),
        ("LANG=zh_CN.UTF-8", "--lang en", english),
        ("LC_ALL=C", "--lang=zh", chinese),
        ("LANG=en_US.UTF-8 LC_MESSAGES=zh_CN.UTF-8", "", chinese),
        ("LANG=zh_CN.UTF-8 LC_ALL=", "", chinese),
        ("LANG=zh_CN.UTF-8 LC_ALL=fr_FR.UTF-8", "", english),
        ("LANG=en_US.UTF-8 LANGUAGE=zh_CN:en", "", chinese),
        ("LANG=zh_CN.UTF-8 LC_ALL=C", "", english),
        ("LANGUAGE=zh_CN:zh LC_ALL=C", "", english),
        ("LANGUAGE=zh_CN:zh LANG=POSIX", "", english),
        ("LANGUAGE=fr:zh:en LANG=fr_FR.UTF-8", "", chinese),
        ("LANGUAGE=fr LANG=zh_CN.UTF-8", "", english),
    ] {
        let unset = "unset LANG LANGUAGE LC_ALL LC_MESSAGES";
        let line = format!("{unset}; {variables} fewest explain digits 1 1 {flag}");
        assert_eq!(Desk::new().shell(&line).stdout.lines().next(), Some(heading), "{line}");
    }
    Desk::new().shell("fewest faults --lang fr").is(2, &["[possible values: en, zh]"]);
}

#[test]
fn bad_input_and_bad_usage_are_explained_in_chinese() {
    for (arguments, complaint) in [
        ("solve digits absent", "错误：无法读取 absent：文件或文件夹不存在（系统错误 2）\n"),
        (
            "solve board < /dev/null",
            "错误：标准输入：第 1 行第 1 列：这里应该是魔板状态，但输入已经结束\n",
        ),
        ("explain digits 103 1", "错误：'<START>' 有误：\"103\" 不是合法的数：其中有 0，"),
        ("solve loj10027", "对应的是 p2730"),
        ("solve", "错误：缺少参数 <PROBLEM>\n\n用法： fewest solve"),
        ("faults --jsn", "是不是想写 --json？"),
        ("faults cube", "错误：'[PUZZLE]' 不能取 'cube'\n\n可选值：digits, board\n"),
        (r#""$(printf 'x\033[2J\a')""#, "这个命令"),
    ] {
        Desk::new().shell(&format!("fewest --lang zh {arguments}")).is(2, &[complaint]);
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let desk = Desk::new();
    desk.write("in", "8 7 6 5\n4 3 2 1\n").write("wrong", "1\nB\n");
    for (arguments, code) in [
        ("check board in wrong", 1),
        ("check board absent wrong", 3),
        ("check board", 3),
        ("validate board in", 3),
        ("solve board in 2>/dev/null", 0),
        ("verify --start 351 --json digits", 0),
    ] {
        let [english, chinese] = ["en", "zh"].map(|language| {
            let outcome =
                desk.shell(&format!("fewest --lang {language} {arguments}")).is(code, &[]);
            (outcome.stdout, outcome.stderr)
        });
        assert_eq!(english, chinese);
    }
}

/// Its move B takes the left column to the right, and not the right one to the left.
const WRONG_PROGRAM: &str = r#"
use std::collections::{HashSet, VecDeque};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let target: Vec<u8> = input.bytes().filter(u8::is_ascii_digit).collect();
    let (mut seen, mut todo) = (HashSet::new(), VecDeque::from([(*b"12345678", String::new())]));
    while let Some((board, word)) = todo.pop_front() {
        if board[..] == target {
            return println!("{}\n{word}", word.len());
        }
        for (letter, image) in [("A", b"87654321"), ("B", b"23418567"), ("C", b"17245368")] {
            let next = image.map(|place| board[usize::from(place - b'1')]);
            if seen.insert(next) {
                todo.push_back((next, word.clone() + letter));
            }
        }
    }
}"#;

#[test]
fn an_audit_says_the_same_in_english_and_in_chinese() {
    let desk = Desk::new();
    desk.write("magic.rs", WRONG_PROGRAM);
    let audit = |language: &str, report: &[&str]| {
        let line = format!("fewest audit board magic.rs --json --save saved --lang {language}");
        let mut json = desk.shell(&line).is(1, &[]).json().remove(0);
        desk.shell("cat saved/*.txt && rm -r saved").is(0, report);
        for measured in ["time_ms", "memory_mb"] {
            assert!(json[measured].take().is_u64());
        }
        json
    };
    let english =
        audit("en", &["wrong answer", "B4 (the word leads from the start to the target)"]);
    let chinese = audit("zh", &["答案错误", "“操作序列必须把初始状态变成目标状态”"]);
    assert_eq!(english["findings"][0]["image"], "23418567");
    assert_eq!(english, chinese);
}
