//! The digit game as `spec.md` words it: strings, one function per rule, and a plain search.

use std::collections::HashMap;

use super::{Implementation, Move, Number};
use crate::TooLarge;
use crate::error::REFERENCE_ENGINE;

/// The longest start that [`Search::new`] takes. One digit more would need most of a gigabyte.
pub const MAX_START_LENGTH: usize = 6;

/// D2: exchange two different digits.
fn swaps(number: &str) -> Vec<(Move, String)> {
    let mut results = Vec::new();
    for left in 0..number.len() {
        for right in left + 1..number.len() {
            let (a, b) = (&number[left..=left], &number[right..=right]);
            if a != b {
                let parts = [&number[..left], b, &number[left + 1..right], a, &number[right + 1..]];
                results.push((Move::Swap { left, right }, parts.concat()));
            }
        }
    }
    results
}

/// D3: remove one digit, leaving at least one.
fn deletions(number: &str) -> Vec<(Move, String)> {
    if number.len() == 1 {
        return Vec::new();
    }
    let without = |at: usize| [&number[..at], &number[at + 1..]].concat();
    (0..number.len()).map(|at| (Move::Delete { at }, without(at))).collect()
}

/// D4: put a digit between two neighbours, greater than the left and less than the right.
fn insertions(number: &str) -> Vec<(Move, String)> {
    let mut results = Vec::new();
    for at in 1..number.len() {
        let (before, after) = number.split_at(at);
        for (digit, new) in (1..).zip(["1", "2", "3", "4", "5", "6", "7", "8", "9"]) {
            if &before[at - 1..] < new && new < &after[..1] {
                results.push((Move::Insert { at, digit }, [before, new, after].concat()));
            }
        }
    }
    results
}

/// Every legal move on `number` with its result, in a game that began at `start`.
///
/// Moves come in the order of [`Move`]. Two of them may give the same result.
pub fn moves(number: Number, start: Number) -> Vec<(Move, Number)> {
    let (number, start) = (number.to_string(), start.to_string());
    let mut results = swaps(&number);
    results.extend(deletions(&number));
    // D5: an insertion must not make the number longer than the start.
    if number.len() < start.len() {
        results.extend(insertions(&number));
    }
    results.into_iter().map(|(step, text)| (step, text.parse().expect("moves keep D1"))).collect()
}

/// The move made at each step of `path`, or the index of the first number that no move gives (D6).
pub fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
    let step_to = |index: usize| {
        let legal = moves(path[index - 1], path[0]);
        legal.into_iter().find(|&(_, next)| next == path[index]).map(|(step, _)| step).ok_or(index)
    };
    (1..path.len()).map(step_to).collect()
}

/// The canonical path from one start to every number that it reaches.
#[derive(Debug)]
pub struct Search {
    paths: HashMap<Number, Vec<Number>>,
    numbers: Vec<Number>,
    is_whole: bool,
}

impl Search {
    /// Searches breadth first. Refuses a start of more than [`MAX_START_LENGTH`] digits.
    pub fn new(start: Number) -> Result<Search, TooLarge> {
        if start.length() > MAX_START_LENGTH {
            let (length, limit) = (start.length(), MAX_START_LENGTH);
            return Err(TooLarge::Start { job: REFERENCE_ENGINE, length, limit });
        }
        Ok(Search::nearest(start, usize::MAX))
    }

    /// Searches one move further until it has reached `count` numbers, or all. It takes any start, and
    /// knows nothing of a number that is further than those, so it answers `None` for that too.
    pub fn nearest(start: Number, count: usize) -> Search {
        let mut paths = HashMap::from([(start, vec![start])]);
        let mut numbers = vec![start];
        let mut layer = vec![start];
        while !layer.is_empty() && numbers.len() < count {
            for number in std::mem::take(&mut layer) {
                // D11: trying the least result first keeps each layer in the order of its paths, so
                // the first path to arrive anywhere is the canonical one.
                let mut results: Vec<Number> =
                    moves(number, start).into_iter().map(|m| m.1).collect();
                results.sort_unstable();
                for next in results {
                    if !paths.contains_key(&next) {
                        paths.insert(next, [paths[&number].as_slice(), &[next]].concat());
                        layer.push(next);
                    }
                }
            }
            numbers.extend(&layer);
        }
        Search { paths, numbers, is_whole: layer.is_empty() }
    }

    /// The numbers that it has reached, nearest first.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    /// Whether it went to the end, so that every other number is unreachable.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The fewest moves to `target`, if any path leads there (D7 to D10).
    pub fn distance(&self, target: Number) -> Option<usize> {
        self.paths.get(&target).map(|path| path.len() - 1)
    }

    /// The canonical path to `target`, with both its ends (D11).
    pub fn path(&self, target: Number) -> Option<Vec<Number>> {
        self.paths.get(&target).cloned()
    }
}

impl Implementation for Search {
    const MAX_START_LENGTH: usize = MAX_START_LENGTH;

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
}
