//! The boards that shrinking tries in the place of a target.

use super::{Board, MoveSet, reference};
use crate::harness::shrink::nearer;

/// The boards of up to six standard moves. Most mistakes show on one of them.
pub(crate) const NEAREST: usize = 194;

/// So many boards are sampled from all the others.
const SAMPLED: usize = 64;

/// The `earlier` boards, which are in the order of their words, with the best guesses moved to the front.
///
/// The guesses are the nearest boards, those that a beginning or an end of the target's `word` leads
/// to, and a sample of the rest.
pub(crate) fn targets(start: Board, set: &MoveSet, word: &str, earlier: &[Board]) -> Vec<Board> {
    let mut guesses = Vec::from_iter(0..earlier.len().min(NEAREST));
    for cut in 0..word.len() {
        for part in [&word[..cut], &word[cut..]] {
            let board = reference::replay(start, part, set).ok();
            guesses.extend(earlier.iter().position(|&other| Some(other) == board));
        }
    }
    guesses.extend((0..earlier.len()).step_by(earlier.len().div_ceil(SAMPLED).max(1)));
    guesses.extend(nearer(earlier.len() as i64, 0).into_iter().map(|place| place as usize));
    guesses.sort_unstable();
    guesses.dedup();

    let others = (0..earlier.len()).filter(|place| guesses.binary_search(place).is_err());
    guesses.iter().copied().chain(others).map(|place| earlier[place]).collect()
}
