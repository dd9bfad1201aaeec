//! The two puzzles' known mistakes: a catalogue of wrong solvers, and the findings that name a mistake.
//!
//! A fault is a row in `board.rs` or `digits.rs`. The models beside them are plain searches with a
//! hook for each rule. No real solver has such a switch.

mod board;
pub(super) mod board_model;
mod board_searches;
pub(super) mod cause;
mod digits;
pub(super) mod digits_model;
pub(super) mod finding;
pub(super) mod layers;
mod part;

use std::fmt;
use std::sync::LazyLock;

pub use finding::Finding;
pub use part::Part;

use super::{Failure, Solver};
use crate::board::{Board, MoveSet};
use crate::judge::input::{BoardQuery, Queries};
use crate::judge::output::Answer;
use crate::judge::{Edition, Input, Puzzle};
use crate::messages::Message;
use crate::oracle::{self, written};
use crate::{Clause, TooLarge};
use digits_model::{Change, RIGHT};
use layers::Layers;

/// A named wrong solver. It is a [`Solver`] for every edition of its puzzle.
///
/// ```
/// let fault = fewest::audit::Fault::named("order-acb").unwrap();
/// assert_eq!(fault.smallest_failure().violation.clause, fault.clause());
/// ```
pub struct Fault {
    name: &'static str,
    edition: &'static str,
    clause: Clause,
    model: Model,
}

type Name = &'static str;
type WordFn = dyn Fn(&MoveSet, Board) -> Answer + Send + Sync;

enum Model {
    /// The word for a board from the solved one. Other starts and caps are handled rightly.
    Word(Box<WordFn>),
    /// The answers to a whole batch of boards.
    Cases(fn(&MoveSet, &[BoardQuery]) -> Vec<Answer>),
    /// A search of the digit game with a wrong rule. Findings try those that have a part.
    Rule(Option<Part>, Change),
    /// What becomes of the distances of a right search.
    Spoilt(digits::Spoil),
    /// What becomes of the right output.
    Text(fn(String) -> String),
}

static CATALOGUE: LazyLock<Vec<Fault>> =
    LazyLock::new(|| digits::faults().chain(board::faults()).collect());

impl Fault {
    /// Every fault, the digit game's first.
    pub fn all() -> &'static [Fault] {
        &CATALOGUE
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle) -> impl Iterator<Item = &'static Fault> {
        Fault::all().iter().filter(move |fault| fault.edition().puzzle() == puzzle)
    }

    /// The fault with this name.
    pub fn named(name: &str) -> Option<&'static Fault> {
        Fault::all().iter().find(|fault| fault.name == name)
    }

    /// Its permanent name, such as `order-acb`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The edition in which it is listed. It may fail in its puzzle's others too.
    pub fn edition(&self) -> &'static Edition {
        Edition::named(self.edition).expect("the catalogue names real editions")
    }

    /// The clause that it breaks on its smallest failing input.
    pub fn clause(&self) -> Clause {
        self.clause
    }

    /// The mistake, in one line.
    pub fn summary(&self) -> String {
        self.message().to_string()
    }

    /// [`Fault::summary`], for any language. Its id is the fault's name.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        Message::new(self.name, Vec::new())
    }

    pub(crate) fn output(&self, input: &Input) -> Vec<u8> {
        let set = input.problem().moves();
        let answers = match (&self.model, &input.queries) {
            (Model::Word(word), Queries::Boards(cases)) => cases
                .iter()
                .map(|case| board_searches::relabelled(case, |board| word(set, board)))
                .collect(),
            (Model::Cases(answers), Queries::Boards(cases)) => answers(set, cases),
            (Model::Rule(_, change), Queries::Digits { start, targets }) => {
                let mut rules = RIGHT;
                change(&mut rules);
                rules.distances(*start, targets).into_iter().map(Answer::distance).collect()
            }
            (Model::Spoilt(spoil), Queries::Digits { start, targets }) => {
                digits::spoilt_distances(*start, &targets.to_vec(), *spoil)
            }
            (Model::Text(spoil), _) => {
                return spoil(oracle::answer_text(input).unwrap_or_default()).into_bytes();
            }
            _ => Vec::new(),
        };
        written(input.edition(), answers)
    }

    pub(crate) fn fails(&self, input: &Input) -> bool {
        oracle::check(input, &self.output(input)).is_ok_and(|checked| checked.is_err())
    }

    /// The rule of the digit game that it has wrong, if findings are to try that.
    pub(super) fn wrong_rule(&self) -> Option<(Part, Message, Change)> {
        let Model::Rule(part, change) = self.model else { return None };
        Some((part?, self.message(), change))
    }

    /// If its mistake is in the word alone, the boards on which it errs, smallest first.
    pub(crate) fn wrong_boards(&self, set: &MoveSet) -> impl Iterator<Item = Board> {
        let layers = Layers::of(set);
        let boards = [layers.reachable(), &layers.some_unreachable()].concat();
        boards.into_iter().filter(move |&board| {
            let Model::Word(word) = &self.model else { return false };
            word(set, board) != Answer::word(layers.word(board))
        })
    }
}

impl Solver for Fault {
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
        if input.edition().puzzle() != self.edition().puzzle() {
            return Err(Failure::Aborted(format!("{} is a fault of the other puzzle", self.name)));
        }
        if let (Model::Rule(..), Queries::Digits { start, .. }) = (&self.model, &input.queries)
            && start.length() > digits_model::LONGEST_START
        {
            let (length, limit) = (start.length(), digits_model::LONGEST_START);
            let refusal = TooLarge::Start { job: self.name, length, limit };
            return Err(Failure::Aborted(refusal.to_string()));
        }
        Ok(self.output(input))
    }
}

impl PartialEq for Fault {
    fn eq(&self, other: &Fault) -> bool {
        self.name == other.name
    }
}

impl Eq for Fault {}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The output of a loop that tests for the end of the input before it reads, and not after.
fn last_line_twice(output: String) -> String {
    format!("{output}{}\n", output.lines().last().unwrap_or_default())
}
