//! The three properties of the magic board: which boards a solver is asked about.
//!
//! Each answer is compared with the reference's in `harness/comparison.rs`.

use std::marker::PhantomData;
use std::sync::Arc;

use super::Trial;
use super::moves::same_moves_and_replays;
use crate::Violation;
use crate::board::game::{BoardGame, Started, equations};
use crate::board::{Board, Implementation, reference};
use crate::harness::Evidence;
use crate::harness::checker::Checker;
use crate::harness::comparison::{self, Compare};
use crate::harness::equations::{Equations, Result};
use crate::harness::reference::Reference;

/// The reference's search for one [`Trial`], ready to be compared with the solver `I`. Each property
/// asks a new solver.
pub struct Comparison<I> {
    pub(super) trial: Trial,
    reference: Arc<reference::Search>,
    pub(super) equations: Equations<BoardGame>,
    solver: PhantomData<I>,
}

impl Trial {
    /// Runs the reference's search, to compare `I` with it.
    pub fn comparison<I: Implementation>(&self) -> Comparison<I> {
        Comparison {
            trial: self.clone(),
            reference: self.reference(),
            equations: equations(self.start, &self.moves),
            solver: PhantomData,
        }
    }
}

impl<I: Implementation> Comparison<I> {
    /// The claimed distances are the reference's (B5, B6, B8).
    pub fn distances(&mut self) -> Result<Evidence, Violation> {
        self.ask(comparison::distances)
    }

    /// The moves on a board are those of the set (B2, B9). A word is replayed to the right board, or
    /// refused at its first letter that is no move. The solver's own words reach their targets (B3, B4).
    pub fn move_validity(&mut self) -> Result<Evidence, Violation> {
        let evidence = self.ask(comparison::move_validity)?;
        same_moves_and_replays(&self.trial, &self.reference, I::moves, I::replay)?;
        Ok(evidence)
    }

    /// The word for a target is the reference's: the first of the shortest (B6, B7, B8).
    pub fn lexicographic_minimality(&mut self) -> Result<Evidence, Violation> {
        self.ask(comparison::lexicographic_minimality)
    }

    fn ask(&self, compare: Compare<BoardGame>) -> Result<Evidence> {
        let mut solver = Started::<I>::new(self.trial.start, &self.trial.moves)?;
        ask(&self.trial, &self.reference, Checker::new(&self.equations, &mut solver), compare)
    }
}

/// Asks `solver` about the trial's targets, about the reference's boards, and about the end of the walk.
fn ask(
    trial: &Trial,
    reference: &reference::Search,
    mut solver: Checker<BoardGame>,
    compare: Compare<BoardGame>,
) -> Result<Evidence> {
    let mut boards = [&trial.targets, reference.boards()].concat();
    if trial.survey >= Trial::WHOLE_TABLE && reference.boards().len() < Board::COUNT {
        boards.extend(Board::all().filter(|&board| reference.distance(board).is_none()));
    }
    let mut evidence = compare(reference, &mut solver, &boards)?;
    // A search that keeps its work may answer otherwise once it has gone past the targets.
    let mut last = Vec::from_iter(solver.walk(&trial.walk)?);
    last.extend(reference.known(&trial.targets));
    evidence += compare(reference, &mut solver, &last)?;
    Ok(evidence)
}
