//! `fewest export`. `.ci/run` also gives the exports to the real `oj` and `verifyproblem`.

use pretty_assertions::assert_eq;

use super::Desk;

/// The name and the text of the zip's last file, which is its config.
fn zip_text(desk: &Desk, name: &str) -> String {
    let mut archive = zip::ZipArchive::new(std::fs::File::open(desk.path(name)).unwrap()).unwrap();
    let config = archive.by_index(archive.len() - 1).unwrap();
    config.name().unwrap().into_owned() + &std::io::read_to_string(config).unwrap()
}

fn sum_after(text: &str, key: &str) -> usize {
    text.split(key).skip(1).map(|rest| rest.lines().next().unwrap().parse::<usize>().unwrap()).sum()
}

#[test]
fn a_folder_holds_valid_pairs_with_their_purposes() {
    let desk = Desk::new();
    desk.shell("fewest export ioi96 new/test")
        .is(0, &["oj test --judge-command 'fewest check ioi96'"]);
    let each = "for i in new/test/*.in; do fewest validate ioi96 $i && fewest check ioi96 $i ${i%.in}.out || exit; done";
    let checked = desk.shell(each).is(0, &[]).stderr.lines().count();
    assert_eq!(
        [desk.read("new/test/PURPOSES").lines().count(), desk.list("new/test").len()],
        [checked, 2 * checked + 2]
    );
}

#[test]
fn zips_are_deterministic_and_their_scores_sum_to_100() {
    let desk = Desk::new();
    desk.shell("for z in a b; do fewest export hdu1430 $z.zip --format luogu; done; fewest export usaco c.zip --format hydro").is(0, &[]);
    let (luogu, hydro) = (zip_text(&desk, "a.zip"), zip_text(&desk, "c.zip"));
    desk.shell("cmp a.zip b.zip && fewest export hdu1430 d.zip --format hydro").is(0, &["7 tests"]);
    assert!(zip_text(&desk, "d.zip").contains("time: 4s\n"), "twice the sum must stay within 60 s");
    assert!(zip_text(&desk, "d.zip").contains("memory: 32m\nmemory_limit_rate:\n  java: 8\n"));
    assert!(
        luogu.contains("config.yml")
            && luogu.contains("case01.in:\n  timeLimit: 5000\n  memoryLimit: 32768\n")
    );
    assert!(
        hydro.contains("config.yaml")
            && hydro.contains("time: 1s\nmemory: 128m\nfilename: msquare\n")
    );
    assert_eq!([sum_after(&luogu, "  score: "), sum_after(&hydro, "        score: ")], [100, 100]);
}

#[test]
fn a_kattis_package_has_a_wrong_submission_that_differs() {
    for edition in ["digits", "board", "p2730", "usaco", "hdu1430"] {
        let desk = Desk::new();
        desk.shell(&format!("fewest export {edition} task1 --format kattis")).is(0, &[]);
        assert_ne!(
            desk.read("task1/submissions/accepted/right.cpp"),
            desk.read("task1/submissions/wrong_answer/wrong.cpp")
        );
        let config = desk.read("task1/problem.yaml");
        assert!(
            config.contains("validator_flags: case_sensitive")
                && sum_after(&config, "memory: ") > 256
        );
    }
}

#[test]
fn a_kattis_zip_has_what_domjudge_reads_at_its_root() {
    let desk = Desk::new();
    for (arguments, name, told) in [
        (
            "board --moves X=21345678",
            "a.zip",
            "<b>X</b> turns the solved board into 2&nbsp;1&nbsp;3",
        ),
        ("hdu1430 --lang zh", "b.zip", "<td>1<td>7<td>2<td>4<tr><td>8<td>6<td>3<td>5</table>"),
        ("digits", "c.zip", "a &lt; x &lt; b"),
    ] {
        desk.shell(&format!("fewest export {arguments} {name} --format kattis")).is(0, &[]);
        let mut zip = zip::ZipArchive::new(std::fs::File::open(desk.path(name)).unwrap()).unwrap();
        let [config, page] = ["problem.yaml", "problem.html"]
            .map(|file| std::io::read_to_string(zip.by_name(file).unwrap()).unwrap());
        assert!(config.contains("license: educational\n"), "{config}");
        let body = page.split_once("<h1>").unwrap().1;
        assert!(body.contains(told) && !body.contains(['\\', '$', '{', '}']), "{body}");
    }
}

#[test]
fn a_chinese_statement_loads_its_own_font() {
    let desk = Desk::new();
    desk.shell("fewest export board task --format kattis --lang zh").is(0, &[]);
    let tex = desk.read("task/problem_statement/problem.zh.tex");
    assert!(tex.split_once("魔板").unwrap().0.contains(r"\setmainfont"), "{tex}");
}

#[test]
fn a_refusal_writes_nothing_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("full/mine", "mine").write("mine.zip", "mine");
    for (rest, cause) in [
        ("board full", "never overwrites"),
        ("board full/mine", "never overwrites"),
        ("board new.zip", "makes a folder"),
        ("board mine.zip --format luogu", "never overwrites"),
        ("sicily1151 a.zip --format hydro", "needs a checker"),
        ("board Magic-Board --format kattis", "a-z and 0-9"),
    ] {
        desk.shell(&format!("fewest export {rest}")).is(2, &[cause]);
    }
    assert_eq!([desk.list(""), desk.list("full")].concat(), ["full", "mine.zip", "mine"]);
    assert_eq!(desk.read("mine.zip"), "mine");
    desk.shell("mkdir empty && fewest export board empty/").is(0, &[]);
}
