//! Reading a problem file. `spec.md` defines the keys.

mod graph;
mod grid;
mod keys;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::input::MOST_CASES;
use super::rules::{Asks, Cases, Rules, Words};
use super::{Definition, GraphProblem, generate};
use crate::judge::{HouseRules, InputError, decoded};
use crate::messages::{Message, say};
use crate::printable;
use keys::{Keys, ensure, error, required};

const MOST_BYTES: usize = 1 << 20;
const DEFAULT_SECONDS: f64 = 1.0;
const DEFAULT_MEGABYTES: i64 = 128;

/// The input and perhaps the output of a sample.
type Sample = (String, Option<String>);

impl GraphProblem {
    /// The problem of the file `name`, with each `KEY=VALUE` of `assignments` applied. A refusal names the key.
    pub fn parse(name: &str, file: &[u8], assignments: &[String]) -> Result<GraphProblem, Message> {
        if file.len() > MOST_BYTES {
            return Err(say!("problem-file-too-large"));
        }
        let mut keys = Keys::parse(&with_plain_spaces(&decoded(file, true)))?;
        for assignment in assignments {
            keys.set(assignment)?;
        }
        let cases = cases(&mut keys)?;
        let has_shared_limits = has_shared_limits(&mut keys, &cases)?;
        let is_json = cases == Cases::JsonLines;
        let rules = match keys.has("grid") {
            true => Rules::Grid(Arc::new(grid::rules(&mut keys, is_json)?)),
            false => Rules::Graph(Arc::new(graph::rules(&mut keys, is_json)?)),
        };
        let seconds = keys.number("seconds", 0.001..=3600.0)?.unwrap_or(DEFAULT_SECONDS);
        let megabytes = keys.integer("megabytes", 1..=1 << 20)?.unwrap_or(DEFAULT_MEGABYTES);
        let mut definition = Definition {
            name: printable(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy()),
            arguments: arguments(name, assignments),
            house_rules: if is_json { None } else { Some(house_rules(&mut keys)?) },
            words: words(&mut keys, rules.asks(), is_json)?,
            rules,
            cases,
            has_shared_limits,
            time_limit: Duration::from_secs_f64(seconds),
            megabytes: megabytes as u64,
            sample: None,
        };
        let sample = sample(&mut keys)?;
        keys.finish()?;
        generate::smallest(&definition.rules).ok_or_else(|| say!("no-input-is-valid"))?;

        let without_sample = GraphProblem(Arc::new(definition.clone()));
        definition.sample = match sample {
            None => None,
            Some(sample) if assignments.is_empty() => Some(without_sample.checked(sample)?),
            // The file's sample need not suit what was set in its place.
            Some((input, _)) => without_sample.checked((input, None)).ok(),
        };
        Ok(GraphProblem(Arc::new(definition)))
    }

    /// The sample's input in the exact layout, if it is valid and its output is right.
    fn checked(&self, (input, output): Sample) -> Result<String, Message> {
        let invalid =
            |why: InputError| error("sample-input", say!("sample-is-invalid", why = why.message()));
        let input = self.read(input.as_bytes()).map_err(invalid)?;
        let text = input.to_string();
        self.validate(text.as_bytes()).map_err(invalid)?;
        match output.map(|output| input.check_answer_file(output.as_bytes())) {
            Some(Err(rejection)) => Err(error(
                "sample-output",
                say!("sample-is-wrong", why = rejection.complaint.reason),
            )),
            _ => Ok(text),
        }
    }
}

/// The problem on a command line. The order of different keys changes nothing, so they are sorted.
fn arguments(name: &str, assignments: &[String]) -> String {
    let quoted = |word: &str| {
        let is_plain = word.chars().all(|it| it.is_alphanumeric() || "-_./\\:=".contains(it));
        let word = printable(word);
        if is_plain { word } else { format!("\"{}\"", word.replace('"', "\\\"")) }
    };
    let mut sorted = Vec::from_iter(assignments);
    sorted.sort_by_key(|assignment| assignment.split('=').next());
    let flags = sorted.into_iter().map(|assignment| format!(" --set {}", quoted(assignment)));
    quoted(name) + &String::from_iter(flags)
}

/// Text that was pasted from a statement has spaces that TOML does not know.
fn with_plain_spaces(text: &str) -> String {
    let is_odd = |character: char| character.is_whitespace() && !character.is_ascii();
    text.replace("\r\n", "\n").replace('\r', "\n").replace(is_odd, " ")
}

fn cases(keys: &mut Keys) -> Result<Cases, Message> {
    const DEFAULT_COUNT: std::ops::RangeInclusive<usize> = 1..=10;
    let choices = [
        ("one", &Cases::One),
        ("counted", &Cases::Counted(DEFAULT_COUNT)),
        ("json-lines", &Cases::JsonLines),
    ];
    Ok(match keys.choice("cases", &choices)?.cloned().unwrap_or(Cases::One) {
        Cases::Counted(default) => {
            Cases::Counted(keys.counts("case-count", 1..=MOST_CASES)?.unwrap_or(default))
        }
        other => other,
    })
}

fn has_shared_limits(keys: &mut Keys, cases: &Cases) -> Result<bool, Message> {
    let Cases::Counted(allowed) = cases else { return Ok(false) };
    let are_shared = keys.flag("shared-limits")?;
    ensure(!are_shared || *allowed.start() == 1, "shared-limits", say!("shared-needs-one-case"))?;
    Ok(are_shared)
}

fn house_rules(keys: &mut Keys) -> Result<HouseRules, Message> {
    Ok(HouseRules::of_judge(&printable(&keys.text("judge")?.unwrap_or_default())))
}

fn words(keys: &mut Keys, asks: Asks, is_json: bool) -> Result<Words, Message> {
    let mut words = Words { none: "-1".to_owned(), yes: String::new(), separator: None };
    if is_json {
        return Ok(words);
    }
    let mut word = |key: &'static str, default: &str| {
        let Some(word) = keys.text(key)? else { return Ok(default.to_owned()) };
        let is_plain = !word.trim().is_empty() && !word.contains(char::is_control);
        ensure(is_plain, key, say!("must-be", expected = say!("words-on-one-line")))?;
        Ok::<_, Message>(word.trim().to_owned())
    };
    match asks {
        Asks::Distances | Asks::Table => words.none = word("unreachable", "-1")?,
        Asks::NegativeCycle | Asks::HasNegativeCycle => {
            words.none = word("no", "NO")?;
            words.yes = word("yes", "YES")?;
        }
        _ => {
            words.none = word("unreachable", "-1")?;
            words.yes = word("yes", "")?;
        }
    }
    ensure(words.yes != words.none, "yes", say!("same-word-twice"))?;
    words.separator = match asks {
        Asks::Distances => keys.choice("separator", &[(" ", ' '), ("\n", '\n')])?,
        Asks::Table => keys.choice("separator", &[(" ", ' ')])?,
        Asks::Distance => keys.choice("separator", &[("\n", '\n')])?,
        _ => None,
    };
    Ok(words)
}

fn sample(keys: &mut Keys) -> Result<Option<Sample>, Message> {
    match (keys.text("sample-input")?, keys.text("sample-output")?) {
        (None, None) => Ok(None),
        (input, output) => Ok(Some((required("sample-input", input)?, output))),
    }
}
