//! The problem that a command is about: its name, and the flags that vary it.

use std::ffi::OsStr;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use fewest::audit::AnyProblem;
use fewest::board::{Board, MoveSet};
use fewest::judge::{Edition, Problem};
use fewest::messages::{Message, say};
use fewest::printable;
use fewest::problems::{BUILT_IN, GraphProblem};

use super::explain::typed;
use super::files;

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// A name that `fewest problems` lists, or a problem file; digits is p1132, and board is acwing1107
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    problem: Name,
    /// Override one key of a problem file, like weights=[1,100] or graph=undirected
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Other moves for the board, like A=87654321,B=41236785; an unreachable board is -1
    #[arg(long, value_name = "SET", value_parser = typed::<MoveSet>)]
    moves: Option<MoveSet>,
    /// Another start for the board, written clockwise, like 12348765
    #[arg(long, value_name = "BOARD", value_parser = typed::<Board>)]
    from: Option<Board>,
}

#[derive(Clone)]
pub enum Name {
    Edition(&'static Edition),
    BuiltIn { name: &'static str, file: &'static str },
    File(PathBuf),
}

pub enum Chosen {
    Puzzle(Problem),
    Graph(GraphProblem),
}

impl ProblemArgs {
    pub fn chosen(&self) -> anyhow::Result<Chosen> {
        let problem = match &self.problem {
            Name::Edition(edition) => return self.variation_of(edition).map(Chosen::Puzzle),
            Name::BuiltIn { name, file } => GraphProblem::parse(name, file.as_bytes(), &self.set)
                .context(Message::from(*name))?,
            Name::File(path) => {
                let name = path.to_string_lossy();
                let file = files::read_named(Some(path))?;
                GraphProblem::parse(&name, &file, &self.set).context(Message::from(path))?
            }
        };
        let chosen = Chosen::Graph(problem);
        for (flag, is_given) in [("--moves", self.moves.is_some()), ("--from", self.from.is_some())]
        {
            if is_given {
                chosen.puzzle_for(flag)?;
            }
        }
        Ok(chosen)
    }

    /// The problem, for a command that judges others by the fast solver's answers.
    pub fn certified(&self) -> anyhow::Result<Chosen> {
        let chosen = self.chosen()?;
        if let Chosen::Puzzle(problem) = &chosen {
            fewest::oracle::certify(problem)?;
        }
        Ok(chosen)
    }

    fn variation_of(&self, edition: &'static Edition) -> anyhow::Result<Problem> {
        ensure!(self.set.is_empty(), say!("set-is-for-files"));
        let mut problem = Problem::from(edition);
        if let Some(moves) = self.moves.clone() {
            problem = problem.with_moves(moves).with_context(|| say!("moves-are-for-the-board"))?;
        }
        if let Some(start) = self.from {
            problem = problem.with_start(start).with_context(|| say!("from-is-for-one-start"))?;
        }
        Ok(problem)
    }
}

impl Chosen {
    /// The puzzle, or the refusal of `what`, which has a meaning only for puzzles.
    pub fn puzzle_for(&self, what: &str) -> anyhow::Result<&Problem> {
        match self {
            Chosen::Puzzle(problem) => Ok(problem),
            Chosen::Graph(_) => {
                bail!(say!("only-for-puzzles", what, problem = self.statement().name))
            }
        }
    }
}

impl Deref for Chosen {
    type Target = dyn AnyProblem;

    fn deref(&self) -> &Self::Target {
        match self {
            Chosen::Puzzle(problem) => problem,
            Chosen::Graph(problem) => problem,
        }
    }
}

impl Name {
    pub fn of(word: &OsStr) -> Option<Name> {
        let text = word.to_string_lossy();
        if let Some(&(name, file)) = BUILT_IN.iter().find(|it| it.0.eq_ignore_ascii_case(&text)) {
            return Some(Name::BuiltIn { name, file });
        }
        if let Ok(edition) = Edition::named(&text) {
            return Some(Name::Edition(edition));
        }
        // Notepad may add .txt to a name, and a shell may give a pipe that has no extension.
        let path = Path::new(word);
        let has_no_kind = path.extension().is_none() && path.exists() && !path.is_dir();
        (text.to_lowercase().contains(".toml") || has_no_kind).then(|| Name::File(path.into()))
    }
}

fn names() -> impl Iterator<Item = &'static str> {
    let editions = Edition::all().iter().map(Edition::name);
    ["digits", "board"].into_iter().chain(editions).chain(BUILT_IN.iter().map(|&(name, _)| name))
}

fn refusal(word: &str) -> Message {
    // A judge sets many problems, but with a number it means one, as in `loj10027`.
    let is_numbered = word.contains(|c: char| c.is_ascii_digit());
    match Edition::named(word) {
        Err(hint) if is_numbered && Edition::of_judge(word).is_some() => hint.into(),
        _ => {
            let text = format!("\"{}\"", printable(word));
            say!("not-a-problem", text, names = Message::joined(names(), say!("comma")))
        }
    }
}

/// Parses a problem's name, and lists the names for completions.
#[derive(Clone)]
pub struct NameParser;

impl TypedValueParser for NameParser {
    type Value = Name;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Name, clap::Error> {
        let parser = OsStringValueParser::new()
            .try_map(|word| Name::of(&word).ok_or_else(|| refusal(&word.to_string_lossy())));
        parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names().map(Into::into)))
    }
}
