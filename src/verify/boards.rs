//! Every board's word.

use super::Error;
use crate::Shard;
use crate::board::game::{Started, equations};
use crate::board::properties::Trial;
use crate::board::{Board, Implementation, MoveSet, fast};
use crate::harness::checker::Checker;

/// A start with no cell in its place, which is not its own inverse, to try the relabelling.
const SCRAMBLED: Board = Board::trusted([6, 3, 7, 2, 8, 1, 4, 5]);

/// What was certified for the board. The figures are of words from the solved board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardSummary {
    /// Boards that a word reaches.
    pub boards: u64,
    /// Boards that none reaches.
    pub unreachable: u64,
    /// The lengths of all the words, added up.
    pub length_sum: u64,
    /// The length of the longest.
    pub max_length: u64,
    /// How many words there are of each length, from 0.
    pub by_length: Vec<u64>,
}

/// Certifies the word and the distance to every board, from the solved board and from one scrambled start.
///
/// A table can only be certified whole, which takes a moment, so every shard does that. It counts
/// only its own boards, so that the shards' summaries add up.
#[inline]
pub fn board(set: &MoveSet, shard: Shard) -> Result<BoardSummary, Error> {
    board_of::<fast::Search>(set, shard)
}

/// [`board`] for any implementation.
pub fn board_of<I: Implementation>(set: &MoveSet, shard: Shard) -> Result<BoardSummary, Error> {
    let words = certified_words::<I>(Board::SOLVED, set)?;
    certified_words::<I>(SCRAMBLED, set)?;
    let mut summary = BoardSummary::default();
    for (_, word) in words.iter().enumerate().filter(|&(index, _)| shard.holds(index)) {
        summary.count(word.as_ref().map(String::len));
    }
    Ok(summary)
}

/// The word to every board, in rising order of the boards.
fn certified_words<I: Implementation>(
    start: Board,
    set: &MoveSet,
) -> Result<Vec<Option<String>>, Error> {
    let boards = Vec::from_iter(Board::all());
    let routes = Checker::new(&equations(start, set), &mut Started::<I>::new(start, set)?)
        .all_hold(&boards)?;
    let words: Vec<_> = routes.into_iter().map(|route| route.map(String::from_iter)).collect();
    // `moves` and `replay` have no table to prove, so they are sampled.
    let claimed_word = set.images().iter().map(|m| m.0).chain(['?']).collect();
    let trial = Trial { survey: 200, claimed_word, ..Trial::new(start, set.clone()) };
    trial.comparison::<I>().move_validity()?;
    #[cfg(feature = "audit")]
    super::printed::words(start, set, &words)?;
    Ok(words)
}

impl BoardSummary {
    fn count(&mut self, length: Option<usize>) {
        let Some(length) = length else { return self.unreachable += 1 };
        self.boards += 1;
        self.length_sum += length as u64;
        self.max_length = self.max_length.max(length as u64);
        self.by_length.resize(self.max_length as usize + 1, 0);
        self.by_length[length] += 1;
    }
}
