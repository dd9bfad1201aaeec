//! `fewest rate`.

use std::path::PathBuf;

use fewest::audit::{Fault, Rating, rate};
use fewest::messages::{Message, say};
use fewest::printable;
use serde_json::json;

use super::WRONG;
use super::problem::ProblemArgs;
use super::terminal::{self, BAD, CAUTION, GOOD, labelled, print};
use super::test_folder::{Remark, TestFolder};

#[derive(clap::Args)]
#[command(after_help = "It changes nothing.\n\nExample:\n  fewest rate p2730 data.zip")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// A folder or zip of tests: inputs, each with its answer
    #[arg(value_name = "DIR")]
    path: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// So few wrong answers are only listed, however few the right ones are.
const FEW_WRONG: usize = 3;

const SHOWN_LINES: usize = 12;

pub fn run(args: &Args) -> anyhow::Result<u8> {
    let chosen = args.problem.certified()?;
    let problem = chosen.puzzle_for("rate")?;
    let tests = TestFolder::read(&args.path, problem)?;
    if let Err(misfit) = tests.ensure_fit(&args.path, problem, FEW_WRONG) {
        remarks(&tests).iter().take(SHOWN_LINES).for_each(terminal::tell);
        return Err(misfit);
    }
    let inputs = tests.sound.iter().map(|test| problem.read(test.input.as_bytes()));
    let rating = rate(problem, &inputs.collect::<Result<Vec<_>, _>>()?);
    let bad = [&tests.invalid, &tests.wrong, &tests.unused];
    let is_clean = bad.iter().all(|files| files.is_empty()) && rating.missed.is_empty();
    if args.json {
        let files =
            |remarks: &[Remark]| remarks.iter().map(|(file, _)| file.clone()).collect::<Vec<_>>();
        let names = |faults: &[&Fault]| faults.iter().map(|fault| fault.name()).collect::<Vec<_>>();
        terminal::print_json(&json!({
            "tests": tests.count,
            "invalid": files(&tests.invalid),
            "wrong": ([files(&tests.wrong), files(&tests.unused)].concat()),
            "caught": names(&rating.caught),
            "missed": names(&rating.missed),
            "add": rating.additions.iter().map(|test| test.input.to_string()).collect::<Vec<_>>(),
        }))?;
        remarks(&tests).iter().for_each(terminal::tell);
    } else {
        show(&tests, &rating, is_clean)?;
    }
    Ok(if is_clean { 0 } else { WRONG })
}

fn remarks(tests: &TestFolder) -> Vec<String> {
    let mut lines = Vec::new();
    for (style, label, remarks) in [
        (BAD, say!("invalid-label"), &tests.invalid),
        (BAD, say!("wrong-label"), &tests.wrong),
        (BAD, say!("wrong-label"), &tests.unused),
        (CAUTION, say!("note-label"), &tests.untidy),
    ] {
        for (file, why) in remarks {
            lines.push(labelled(style, label.clone(), Message::from(printable(file)).heading(why)));
        }
    }
    lines
}

fn show(folder: &TestFolder, rating: &Rating, is_clean: bool) -> anyhow::Result<()> {
    let Rating { caught, missed, additions, .. } = rating;
    let (style, label) = match (is_clean, missed.is_empty()) {
        (true, _) => (GOOD, say!("good-label")),
        (false, true) => (BAD, say!("faulty-label")),
        (false, false) => (BAD, say!("weak-label")),
    };
    let (sound, tests, faults) = (folder.sound.len(), folder.count, caught.len() + missed.len());
    remarks(folder).iter().try_for_each(print)?;
    print(labelled(style, label, say!("rating", sound, tests, caught = caught.len(), faults)))?;
    if !caught.is_empty() {
        let names = Message::joined(caught.iter().map(|fault| fault.name()), say!("comma"));
        // The names are English words, so another language says what each fault is.
        let lines = caught.iter().flat_map(|fault| ["\n  ".into(), fault.message()]);
        let faults = Message::joined(lines, "").with_english(names);
        print(format_args!("\n{}", say!("caught", faults)))?;
    }
    if !missed.is_empty() {
        print(format_args!("\n{}", say!("missed")))?;
        for fault in missed {
            print(format_args!("  {}", Message::from(fault.name()).heading(fault.message())))?;
        }
        print(format_args!("\n{}", say!("inputs-to-add", inputs = additions.len())))?;
    }
    for test in additions {
        let input = test.input.to_string();
        print(format_args!("\n  {}", test.purpose()))?;
        input.lines().take(SHOWN_LINES).try_for_each(|line| print(format_args!("    {line}")))?;
        if let more @ 1.. = input.lines().skip(SHOWN_LINES).count() {
            print(format_args!("    {}", say!("more-lines-in-json", more)))?;
        }
    }
    Ok(())
}
