//! The three properties of the digit game: which numbers a solver is asked about.
//!
//! Each answer is compared with the reference's in `harness/comparison.rs`.

use std::marker::PhantomData;
use std::sync::Arc;

use super::moves::same_moves_and_replays;
use super::trial::NEAR;
use super::{Trial, walk};
use crate::Violation;
use crate::digits::game::{DigitGame, Started, equations, question, wrong_distance};
use crate::digits::{Implementation, JUDGE_LENGTH, Number, Table, reference};
use crate::harness::Evidence;
use crate::harness::checker::Checker;
use crate::harness::comparison::{self, Compare, SAMPLE_SIZE, sample};
use crate::harness::equations::{Equations, Result};
use crate::harness::reference::Reference;

/// The paths of so many of the nearest numbers are compared, and of a sample of the rest.
const NEAREST_PATHS: usize = 200;

/// A table for a longer start takes seconds to make and to read.
const LONGEST_TABLE: usize = 7;

/// So many numbers of a table's last layer are asked about.
const FURTHEST_NUMBERS: usize = 3;

/// The reference's search for one [`Trial`], ready to be compared with the solver `I`. Each property
/// asks a new solver.
pub struct Comparison<I> {
    pub(super) trial: Trial,
    reference: Arc<reference::Search>,
    pub(super) equations: Equations<DigitGame>,
    solver: PhantomData<I>,
}

impl Trial {
    /// Runs the reference's search, to compare `I` with it.
    pub fn comparison<I: Implementation>(&self) -> Comparison<I> {
        let trial = self.within(I::MAX_START_LENGTH);
        let reference = trial.reference();
        Comparison { equations: equations(trial.start), trial, reference, solver: PhantomData }
    }
}

impl<I: Implementation> Comparison<I> {
    /// The claimed distances are the reference's (D7 to D10), and so are those of the `table`.
    pub fn distances(&mut self) -> Result<Evidence, Violation> {
        let start = self.trial.start;
        let reference = &*self.reference;
        let mut solver = Started::<I>::new(start)?;
        let mut evidence =
            self.ask(&mut solver, comparison::distances, &known_numbers(reference))?;

        if reference.is_whole() && start.length() <= JUDGE_LENGTH {
            // Longer numbers are unreachable, which is tried where it is cheap.
            let length = JUDGE_LENGTH.min(start.length() + 1);
            same_table(reference, &Started::<I>::new(start)?.table(length)?, length)?;
        } else if can_afford_a_table(&self.trial) {
            // A search that stops too soon is wrong one move beyond these, where a walk seldom gets.
            let furthest = solver.table(start.length())?.last_layer(FURTHEST_NUMBERS);
            let mut solver = Checker::new(&self.equations, &mut solver);
            evidence += comparison::distances(reference, &mut solver, &furthest)?;
        }
        Ok(evidence)
    }

    /// The moves on a number are exactly the legal ones (D2 to D5). A path is replayed if it is legal,
    /// and refused at its first illegal step if not. The solver's own paths are legal (D6).
    pub fn move_validity(&mut self) -> Result<Evidence, Violation> {
        let start = self.trial.start;
        let numbers = sample(self.reference.numbers(), NEAREST_PATHS, SAMPLE_SIZE);
        let evidence =
            self.ask(&mut Started::<I>::new(start)?, comparison::move_validity, &numbers)?;

        same_moves_and_replays(&self.trial, &self.reference, I::moves, I::replay)?;
        Ok(evidence)
    }

    /// The path to a target is the reference's: the least of the shortest by value (D8, D10, D11).
    pub fn lexicographic_minimality(&mut self) -> Result<Evidence, Violation> {
        let numbers = sample(self.reference.numbers(), NEAREST_PATHS, SAMPLE_SIZE);
        let mut solver = Started::<I>::new(self.trial.start)?;
        self.ask(&mut solver, comparison::lexicographic_minimality, &numbers)
    }

    fn ask(
        &self,
        solver: &mut Started<I>,
        compare: Compare<DigitGame>,
        numbers: &[Number],
    ) -> Result<Evidence> {
        ask(&self.trial, &self.reference, Checker::new(&self.equations, solver), compare, numbers)
    }
}

/// Asks `solver` about the trial's targets, about `numbers`, and about the end of the walk.
fn ask(
    trial: &Trial,
    reference: &reference::Search,
    mut solver: Checker<DigitGame>,
    compare: Compare<DigitGame>,
    numbers: &[Number],
) -> Result<Evidence> {
    let mut evidence = compare(reference, &mut solver, &[&trial.targets, numbers].concat())?;
    // A search that keeps its work may answer otherwise once it has gone past the targets.
    let mut last = Vec::from_iter(walk::end(&mut solver, &trial.walk)?);
    last.extend(reference.known(&trial.targets));
    evidence += compare(reference, &mut solver, &last)?;
    Ok(evidence)
}

/// A table takes the solver to the end of its search. A case without targets or with a small survey is
/// meant to cost less.
fn can_afford_a_table(trial: &Trial) -> bool {
    !trial.targets.is_empty() && trial.survey >= NEAR && trial.start.length() <= LONGEST_TABLE
}

/// The numbers that the reference has reached, nearest first. After a whole search from a start of the
/// judge's size, the unreachable ones follow.
fn known_numbers(reference: &reference::Search) -> Vec<Number> {
    let mut numbers = reference.numbers().to_vec();
    let length = numbers[0].length();
    if reference.is_whole() && length <= JUDGE_LENGTH {
        numbers
            .extend(Number::up_to(length).filter(|&number| reference.distance(number).is_none()));
    }
    numbers
}

fn same_table(reference: &reference::Search, table: &Table, length: usize) -> Result {
    for target in Number::up_to(length) {
        let actual = table.distance(target);
        let expected = reference.distance(target);
        if actual != expected {
            let asked = format!("{}, in its table", question(reference.numbers()[0], target));
            return Err(wrong_distance(asked, expected, actual));
        }
    }
    Ok(())
}
