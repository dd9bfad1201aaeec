//! Every board's word.

use super::{Error, guarded};
use crate::Shard;
use crate::board::{Board, MoveSet, certify, fast};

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

/// Certifies the word to every board, from the solved board and from one scrambled start.
///
/// A table can only be certified whole, which takes a moment, so every shard does that. It counts
/// only its own boards, so that the shards' summaries add up.
pub fn board(set: &MoveSet, shard: Shard) -> Result<BoardSummary, Error> {
    guarded(format!("the moves {set}"), || {
        let mut search = fast::Search::new(Board::SOLVED, set);
        certify::words(Board::SOLVED, set, |target| search.word(target))?;

        let mut summary = BoardSummary::default();
        for (_, target) in Board::all().enumerate().filter(|&(index, _)| shard.holds(index)) {
            summary.count(search.word(target).map(|word| word.len()));
        }
        search.restart(SCRAMBLED);
        certify::words(SCRAMBLED, set, |target| search.word(target))?;
        Ok(summary)
    })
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
