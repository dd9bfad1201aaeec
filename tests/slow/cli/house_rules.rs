//! What the judge is sure to reject fails, and a pass says what it may still reject.

use pretty_assertions::assert_eq;

use super::{BRIEFLY, Desk, changed, has, source};

fn warnings(desk: &Desk, arguments: &str) -> Vec<String> {
    let report = desk.audit(arguments);
    assert_eq!(report["verdict"], "pass", "{report}");
    report["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|text| text.as_str().unwrap().to_owned())
        .collect()
}

/// Checks P8.
#[test]
fn a_sure_rejection_fails_as_under_strict_except_in_a_class() {
    for (edition, body, warning) in [
        ("p2730", "fewest solve board msquare.in", "it does not read stdin"),
        ("p2730", "fewest solve board > msquare.out", "it answers in msquare.out"),
        ("usaco", "fewest solve board > msquare.out", "it does not read msquare.in"),
        ("usaco", "fewest solve board msquare.in", "it answers in stdout"),
    ] {
        let desk = Desk::new();
        let audit = format!("{edition} it {BRIEFLY}");
        let strict = desk.script("it", body).audit(&format!("{audit} --strict"));
        assert_ne!(strict["verdict"], "pass");
        assert_eq!(desk.audit(&audit)["verdict"], strict["verdict"]);
        desk.shell(&format!("fewest audit {audit}"))
            .is(1, &[warning, "no answer was wrong", "answers:"]);
        let found = warnings(desk.script("class/it", body), &format!("{edition} class {BRIEFLY}"));
        assert!(matches!(&found[..], [only] if only.contains(warning)), "{body}: {found:?}");
    }
}

/// Checks P8.
#[test]
fn what_the_data_only_may_have_is_one_warning_and_under_strict_a_failure() {
    let exact = "cat > in; fewest validate board in 2> said || ! grep -q";
    for (edition, body, warning) in [
        ("p2730", &format!("{exact} carriage said && fewest solve board in"), "end in CRLF"),
        ("p2730", &format!("{exact} space said && fewest solve board in"), "end in a space"),
    ] {
        let desk = Desk::new();
        let found = warnings(desk.script("it", body), &format!("{edition} it {BRIEFLY}"));
        assert!(matches!(&found[..], [only] if only.contains(warning)), "{body}: {found:?}");
        assert_ne!(desk.audit(&format!("{edition} it {BRIEFLY} --strict"))["verdict"], "pass");
    }
}

/// Checks P8.
#[test]
fn a_rule_of_one_judge_is_not_applied_to_another() {
    let desk = Desk::new();
    desk.script("exact", "cat > in; fewest validate board in && fewest solve board in");
    desk.script("files", "fewest solve usaco msquare.in > msquare.out");
    for arguments in ["board exact", "usaco files"] {
        assert_eq!(warnings(&desk, &format!("{arguments} {BRIEFLY}")), [""; 0]);
    }
}

/// Checks P8.
#[test]
fn a_pragma_counts_only_in_code_and_shows_in_a_table() {
    if !has("gcc") {
        return;
    }
    let (desk, wrapper) = (
        Desk::new(),
        "#include <unistd.h>\nint main(void) { execlp(\"fewest\", \"\", \"solve\", \"board\", NULL); }",
    );
    desk.write("class/a.c", format!("# pragma  GCC optimize(\"O3\")\n{wrapper}"));
    desk.write("class/b.c", format!("/*\n#pragma GCC optimize(3) */\nint a;\n{wrapper}"));
    let table = desk
        .shell(&format!("fewest audit p2730 class {BRIEFLY}"))
        .is(0, &["Luogu does not compile #pragma"])
        .stdout;
    assert_eq!(
        table.lines().skip(1).take(2).map(|row| row.contains("1 warning")).collect::<Vec<_>>(),
        [true, false]
    );
    assert_eq!(desk.audit(&format!("p2730 class/a.c {BRIEFLY}"))["verdict"], "compile-error");
    desk.write("c.c", format!("#ifdef LOCAL\n#pragma GCC optimize(3)\n#endif\n{wrapper}"));
    assert_eq!(warnings(&desk, &format!("p2730 c.c {BRIEFLY}")).len(), 1);
}

/// Checks P8.
#[test]
fn a_slow_language_is_told_what_its_judge_gives_it() {
    if has("python3") {
        let desk = Desk::new();
        desk.write(
            "large.py",
            source("strict.py").replace(".split(\" \")", ".split()")
                + "held = b'x' * (130 << 20)\n",
        );
        let found = warnings(&desk, "p2730 large.py --budget 2 --time-limit 30");
        assert!(found[0].contains("Luogu gives Python only 125 MB"), "{found:?}");
    }
    if has("javac") {
        let desk = Desk::new();
        let on_streams = changed("Solution.java", "package training;", "")
            .replace("msquare.in", "/dev/stdin")
            .replace("msquare.out", "/dev/stdout");
        desk.write("A.java", on_streams);
        let found = warnings(&desk, &format!("board A.java {BRIEFLY}"));
        assert_eq!(found[0], "its main class is msquare, and AcWing needs the class Main");
    }
}
