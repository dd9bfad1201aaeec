//! Why a program that fails the sample may yet be right, and one that passes may yet be rejected.

use std::collections::{BTreeSet, HashMap};
use std::io::Read;

use fewest::audit::{Counterexample, Report, Solver};
use fewest::judge::Edition;
use fewest::oracle;

use super::program::Program;
use super::subjects::Subject;

const DATA_ENDINGS: [&str; 5] = [".in", ".txt", ".dat", ".out", ".ans"];

pub fn after_failing_the_sample(
    subject: &Subject,
    edition: &Edition,
    program: &Program,
    case: &Counterexample,
) -> Vec<String> {
    let mut notes = Vec::new();
    let passed = other_editions_passed(edition, program);
    if let Some(first) = passed.first() {
        notes.push(format!(
            "it fails this edition's sample but passes that of {}; try: fewest audit {first} ...",
            passed.join(", ")
        ));
    }
    let is_offered =
        |name: &String| program.names.inputs.contains(name) || program.names.outputs.contains(name);
    let mut names = data_files_in_code(subject);
    names.extend(data_files(case.violation.reason.as_bytes()));
    for name in names.into_iter().filter(|name| !is_offered(name)).take(4) {
        let is_output = ["out", "ans"].iter().any(|mark| name.to_lowercase().contains(mark));
        let verb = if is_output { "write" } else { "read" };
        let remedy = if name.contains('/') {
            "but each run has a folder of its own; use a plain name, or the standard streams".into()
        } else if is_output {
            format!("which was not looked at; try: --output-file {name}")
        } else {
            format!("which it was not given; try: --input-file {name}")
        };
        notes.push(format!("it seems to {verb} {name}, {remedy}"));
    }
    notes
}

pub fn after_passing(report: &Report, program: &Program) -> Vec<String> {
    let cut_short = "the budget ended before every extreme case had been tried; raise --budget";
    let mut remarks = Vec::from_iter((!report.tried_extremes).then(|| cut_short.to_owned()));
    let expected = report.edition.files().map(|(_, output)| output);
    let used = program.answer_file.get().map(String::as_str);
    if used != expected {
        let (judge, [expected, used]) =
            (report.edition.name(), [expected, used].map(|file| file.unwrap_or("stdout")));
        remarks.push(format!("it answers in {used}, and the judge of {judge} reads {expected}"));
    }
    remarks
}

fn other_editions_passed(own: &Edition, program: &Program) -> Vec<&'static str> {
    let mut outputs = HashMap::new();
    let mut passes = |edition: &&'static Edition| {
        let sample = edition.sample();
        let output = outputs.entry(sample.to_string()).or_insert_with(|| program.run(&sample));
        output.as_ref().is_ok_and(|output| oracle::check(&sample, output) == Ok(Ok(())))
    };
    Edition::all()
        .iter()
        .filter(|edition| *edition != own)
        .filter(&mut passes)
        .map(Edition::name)
        .collect()
}

/// The names of data files that the program's source, or its executable, holds as strings.
pub fn data_files_in_code(subject: &Subject) -> BTreeSet<String> {
    let mut code = Vec::new();
    let _ =
        subject.file().map(|path| std::fs::File::open(path)?.take(4 << 20).read_to_end(&mut code));
    let is_comment = |line: &[u8]| {
        [&b"//"[..], b"#"].iter().any(|mark| line.trim_ascii_start().starts_with(mark))
    };
    code.split(|&byte| byte == b'\n')
        .filter(|line| !is_comment(line))
        .flat_map(data_files)
        .collect()
}

/// The strings in `text`, between quotation marks or NULs, that end like a data file's name.
fn data_files(text: &[u8]) -> Vec<String> {
    let strings: Vec<&[u8]> = text.split(|byte| b"\"'\0".contains(byte)).collect();
    let enclosed = strings.get(1..strings.len() - 1).unwrap_or_default();
    let is_name = |name: &&str| {
        let ends_so =
            |ending: &&str| name.len() > ending.len() && name.to_lowercase().ends_with(ending);
        DATA_ENDINGS.iter().any(ends_so)
            && name.len() < 200
            && !name.contains(|c: char| c.is_control() || "(;=".contains(c))
    };
    enclosed
        .iter()
        .filter_map(|string| str::from_utf8(string).ok())
        .filter(is_name)
        .map(String::from)
        .collect()
}
