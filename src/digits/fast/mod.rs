//! The digit game on integers and bitsets. `docs/speed.md` walks through each step.

mod delete;
mod frontier;
mod insert;
mod memory;
mod moves;
mod path;
mod rank;
pub(crate) mod sets;
mod settle;
mod swap;
mod tile;
mod transpose;

#[cfg(feature = "self-check")]
pub(crate) use moves::origins;
pub use moves::{moves, replay};

use super::{Implementation, Move, Number, Obstacle, Table};
use crate::{Progress, TooLarge, work};
use rank::Marks;
use sets::Sets;

/// From this length on, a layer takes long enough to pay for threads.
const THREADED_LENGTH: usize = 7;

/// A breadth-first search from one start, which goes only as deep as the questions need.
///
/// Once the search has passed a target, asking for its distance is one lookup.
///
/// ```
/// let mut search = fewest::digits::fast::Search::new("31415926".parse()?)?;
/// assert_eq!(search.distance("3141592".parse()?), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    start: Number,
    sets: Sets,
    /// Numbers at a distance below this are marked, with their distance plus one.
    layers: u8,
    reached: usize,
    finished: bool,
    threads: usize,
    progress: Progress,
}

impl Search {
    /// Sets the search up. Fails if the system refuses the memory.
    pub fn new(start: Number) -> Result<Search, TooLarge> {
        let mut sets = Sets::new(start.length())?;
        sets.offer(start);
        let threads = if start.length() >= THREADED_LENGTH { work::cores() } else { 1 };
        let reached = sets.settle(1, threads);
        let progress = Progress::default();
        Ok(Search { start, sets, layers: 1, reached, finished: false, threads, progress })
    }

    /// After each layer, reports the numbers reached, out of all that are no longer than the start.
    #[must_use]
    pub fn with_progress(self, progress: Progress) -> Search {
        Search { progress, ..self }
    }

    /// The fewest moves to `target`, if any path leads there (D7 to D10).
    #[inline]
    pub fn distance(&mut self, target: Number) -> Option<usize> {
        self.marks_for([target]).distance(target)
    }

    /// The canonical path to `target`, with both its ends (D11).
    pub fn path(&mut self, target: Number) -> Option<Vec<Number>> {
        let (start, marks) = (self.start, self.marks_for([target]));
        let distance = marks.distance(target)?;
        let path = path::canonical(start, target, distance, |number| marks.distance(number));
        invariant!(path.is_some(), "{target} is marked, but no path leads there");
        path
    }

    /// Searches to the end, and counts the numbers that the start reaches, itself included.
    pub fn finish(&mut self) -> usize {
        while !self.finished {
            self.advance();
        }
        self.reached
    }

    /// Searches until the mark of each of `targets` is final, and no deeper.
    #[inline]
    pub(crate) fn marks_for(&mut self, targets: impl IntoIterator<Item = Number>) -> Marks<'_> {
        let mut targets = targets.into_iter();
        while !self.finished
            && let Some(target) = targets.next()
        {
            if self.sets.marks().of(target) == 0 {
                self.search_for(target);
            } else {
                invariant!(Obstacle::between(self.start, target.into()).is_none(), "{target}");
            }
        }
        self.sets.marks()
    }

    #[inline(never)]
    fn search_for(&mut self, target: Number) {
        if Obstacle::between(self.start, target.into()).is_none() {
            while !self.finished && self.sets.marks().of(target) == 0 {
                self.advance();
            }
        }
    }

    fn advance(&mut self) {
        self.sets.swap(self.threads);
        self.sets.delete(self.threads);
        self.sets.insert(self.threads);
        self.layers += 1;
        let found = self.sets.settle(self.layers, self.threads);
        self.reached += found;
        self.finished = found == 0;
        invariant!(self.reached <= Number::count_up_to(self.start.length()));
        self.progress.report(self.reached, Number::count_up_to(self.start.length()));
    }
}

impl Implementation for Search {
    const MAX_START_LENGTH: usize = Number::MAX_LENGTH;

    fn new(start: Number) -> Result<Search, TooLarge> {
        Search::new(start)
    }

    fn distance(&mut self, target: Number) -> Option<usize> {
        Search::distance(self, target)
    }

    fn path(&mut self, target: Number) -> Option<Vec<Number>> {
        Search::path(self, target)
    }

    fn moves(number: Number, start: Number) -> Vec<(Move, Number)> {
        moves(number, start)
    }

    fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
        replay(path)
    }

    fn table(&mut self, length: usize) -> Table {
        let reached = self.finish();
        let mut marks = self.sets.marks().all().to_vec();
        invariant!(reached == marks.iter().filter(|&&mark| mark != 0).count());
        marks.resize(Number::count_up_to(length), 0);
        Table::from_marks(marks)
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Search from {} through {} layers", self.start, self.layers)
    }
}
