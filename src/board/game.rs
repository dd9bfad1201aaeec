//! The magic board as a game of the harness, and which of its clauses each broken equation is.

use super::{Board, Implementation, MoveSet, reference};
use crate::harness::Game;
use crate::harness::checker::Answers;
use crate::harness::equations::{Broken, Equations, Result};
use crate::harness::messages::{first_difference, guarded, panicked};
use crate::harness::reference::Reference;
use crate::text::{counted, excerpt, or_minus_one, quote};
use crate::{Clause, Violation};

/// The game from one start, with one set of moves. A route is a word.
#[derive(Clone, Debug)]
pub(crate) struct BoardGame(Board, MoveSet);

impl Game for BoardGame {
    type State = Board;
    type Step = char;

    fn start(&self) -> Board {
        self.0
    }

    fn moves(&self, &from: &Board) -> Vec<(char, Board)> {
        reference::moves(from, &self.1)
    }

    /// B9 backwards: each cell returns to the place that the image names.
    fn origins(&self, to: &Board) -> Vec<Board> {
        let undo = |&(_, image): &(char, Board)| {
            let mut cells = [0; 8];
            for (cell, place) in to.cells().into_iter().zip(image.cells()) {
                cells[usize::from(place) - 1] = cell;
            }
            Board::trusted(cells)
        };
        self.1.images().iter().map(undo).collect()
    }
}

impl Reference<BoardGame> for reference::Search {
    fn is_whole(&self) -> bool {
        self.is_whole()
    }

    fn distance(&self, &target: &Board) -> Option<usize> {
        self.distance(target)
    }

    fn route(&self, &target: &Board) -> Option<Vec<char>> {
        Some(self.word(target)?.chars().collect())
    }
}

/// A solver of the game from one start.
pub(crate) struct Started<I>(I);

impl<I: Implementation> Started<I> {
    pub(crate) fn new(start: Board, set: &MoveSet) -> Result<Self> {
        guarded(|| format!("the start {start:#} with {set}"), || Started(I::new(start, set)))
    }
}

impl<I: Implementation> Answers<BoardGame> for Started<I> {
    fn distance(&mut self, &target: &Board) -> Option<usize> {
        self.0.distance(target)
    }

    fn route(&mut self, &target: &Board) -> Option<Vec<char>> {
        Some(self.0.word(target)?.chars().collect())
    }
}

pub(crate) fn equations(start: Board, set: &MoveSet) -> Equations<BoardGame> {
    Equations::new(BoardGame(start, set.clone()), true, blame)
}

fn blame(
    BoardGame(start, set): &BoardGame,
    &target: &Board,
    broken: Broken<BoardGame>,
) -> Violation {
    let asked = question(*start, target, set);
    let word = |route: &[char]| String::from_iter(route);
    let illegal = |clause, route, reason| {
        let expected = format!("a word that reaches {target}");
        Violation::of(clause, &asked, expected, excerpt(word(route)), reason)
    };
    match broken {
        Broken::Panic(panic) => panicked(asked, &panic),
        Broken::IllegalStep { route, at } => {
            illegal(Clause::LETTERS, route, format!("{} is no move", quote(route[at].to_string())))
        }
        Broken::WrongEnd { route, end } => {
            let reason = format!("the word reaches {end:#}, not the target");
            illegal(Clause::REACHES_TARGET, route, reason)
        }
        Broken::Beaten { route, other } => {
            let (clause, reason) = why_beaten(route, other);
            let observed = or_minus_one(route.map(|own| quote(word(own))));
            Violation::of(clause, asked, quote(word(other)), observed, reason)
        }
        Broken::TooFar { distance, other } => wrong_distance(asked, Some(other.len()), distance),
        Broken::Differs { distance, right, .. } => {
            wrong_distance(asked, right.map(<[char]>::len), distance)
        }
        Broken::Unattained { distance } => {
            let expected = format!("more than {distance}, or -1");
            let reason = format!("no word has {}", counted(distance, "move"));
            Violation::of(Clause::COUNT, asked, expected, distance, reason)
        }
    }
}

/// The clause that a valid word, or none, breaks if the word `other` is better, and why.
fn why_beaten(own: Option<&[char]>, other: &[char]) -> (Clause, String) {
    match own {
        None if other.is_empty() => (Clause::NO_WORD, "the empty word reaches the target".into()),
        None => (Clause::NO_WORD, format!("{} reaches the target", String::from_iter(other))),
        Some(own) if own.len() == other.len() => {
            let at = first_difference(own, other);
            let order = format!("{} comes after {}", own[at], other[at]);
            (
                Clause::FIRST_WORD,
                format!("the word reaches the target and is as short, but {order}"),
            )
        }
        Some(own) => {
            let (moves, fewest) = (counted(own.len(), "move"), other.len());
            let reason = format!("the word reaches the target in {moves}, but {fewest} will do");
            (Clause::SHORTEST_WORD, reason)
        }
    }
}

/// The violation of claiming a distance that differs from `right`: the true one, or else the length
/// of some word that is shorter than the claim.
fn wrong_distance(asked: String, right: Option<usize>, claimed: Option<usize>) -> Violation {
    let moves = |count| counted(count, "move");
    let (clause, reason) = match (right, claimed) {
        (None, _) => (Clause::NO_WORD, "no word reaches the target".into()),
        (Some(right), None) => (Clause::NO_WORD, format!("a word has {}", moves(right))),
        (Some(right), Some(claimed)) if claimed < right => {
            (Clause::COUNT, format!("no word has {}", moves(claimed)))
        }
        (Some(right), _) => (Clause::SHORTEST_WORD, format!("a word has {}", moves(right))),
    };
    Violation::of(clause, asked, or_minus_one(right), or_minus_one(claimed), reason)
}

/// A question as text, leaving out what is as usual.
pub(crate) fn question(start: Board, target: Board, set: &MoveSet) -> String {
    let mut asked = format!("{target:#}");
    if start != Board::SOLVED {
        asked += &format!(" from {start:#}");
    }
    if !set.is_standard() {
        asked += &format!(" with {set}");
    }
    asked
}
