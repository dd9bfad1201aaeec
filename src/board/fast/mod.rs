//! The magic board on permutation ranks. `docs/speed.md` walks through each step.

pub(crate) mod packed;
mod rank;
mod search;

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Board, Implementation, MoveSet};
use packed::Packed;
use rank::{RANKS, rank};

/// What `search::last_moves` gave for the standard moves when the crate was built.
static STANDARD_LAST_MOVES: &[u8; RANKS] =
    include_bytes!(concat!(env!("OUT_DIR"), "/last_moves.bin"));

pub(crate) fn pack(board: Board) -> Packed {
    Packed::from_fn(|place| u32::from(board.cells()[place as usize] - 1))
}

fn unpack(packed: Packed) -> Board {
    Board::trusted(std::array::from_fn(|place| packed.at(place as u32) as u8 + 1))
}

/// Each move's letter with its result on `board`, in alphabetical order.
pub fn moves(board: Board, set: &MoveSet) -> Vec<(char, Board)> {
    let after = |image| unpack(pack(board).then(pack(image)));
    set.images().iter().map(|&(letter, image)| (letter, after(image))).collect()
}

/// The board that `word` leads to from `start` (B4), or its first letter that is no move (B3).
pub fn replay(start: Board, word: &str, set: &MoveSet) -> Result<Board, char> {
    let step = |board: Packed, letter| match set.images().iter().find(|m| m.0 == letter) {
        Some(&(_, image)) => Ok(board.then(pack(image))),
        None => Err(letter),
    };
    word.chars().try_fold(pack(start), step).map(unpack)
}

/// The first shortest word from one start to every board that it reaches.
///
/// Moves rearrange places and never look at cells. So a word depends only on where the start's
/// cells have gone, and one table from the solved board serves every start.
pub struct Search {
    start: Board,
    /// Each letter with its image, which also says where the cell in each place came from.
    images: Vec<(char, Packed)>,
    last_moves: Cow<'static, [u8]>,
}

impl Search {
    /// Searches breadth first, unless the moves are the standard ones, whose table is built in.
    pub fn new(start: Board, set: &MoveSet) -> Search {
        let images: Vec<Packed> = set.images().iter().map(|&(_, image)| pack(image)).collect();
        let last_moves = if images == search::STANDARD {
            Cow::Borrowed(STANDARD_LAST_MOVES.as_slice())
        } else {
            Cow::Owned(search::last_moves(&images))
        };
        let letters = set.images().iter().map(|&(letter, _)| letter);
        Search { start, images: letters.zip(images).collect(), last_moves }
    }

    /// The fewest moves to `target`, if any word leads there (B6, B8).
    pub fn distance(&self, target: Board) -> Option<usize> {
        Some(self.letters_from_last(self.places(target))?.count())
    }

    /// Of the shortest words to `target`, the alphabetically first (B7).
    pub fn word(&self, target: Board) -> Option<String> {
        let mut letters = Vec::with_capacity(32);
        letters.extend(self.letters_from_last(self.places(target))?);
        Some(letters.iter().rev().collect())
    }

    /// How many shortest words lead to `target`. The count stops at `u128::MAX`.
    ///
    /// ```
    /// use fewest::board::{Board, MoveSet, fast::Search};
    /// // AB and BA both lead here.
    /// let search = Search::new(Board::SOLVED, &MoveSet::standard());
    /// assert_eq!(search.count_shortest("58763214".parse()?), 2);
    /// # Ok::<(), fewest::ParseError>(())
    /// ```
    pub fn count_shortest(&self, target: Board) -> u128 {
        let Some(distance) = self.distance(target) else { return 0 };
        let mut ways = HashMap::from([(self.places(target).0, 1_u128)]);
        for depth in (0..distance).rev() {
            for (places, count) in std::mem::take(&mut ways) {
                for origin in self.images.iter().map(|&(_, image)| image.then(Packed(places))) {
                    if self.letters_from_last(origin).map(Iterator::count) == Some(depth) {
                        let total = ways.entry(origin.0).or_default();
                        *total = total.saturating_add(count);
                    }
                }
            }
        }
        ways.into_values().sum()
    }

    /// For each place, where the cell that the start has there stands in `target`.
    fn places(&self, target: Board) -> Packed {
        pack(target).inverse().then(pack(self.start))
    }

    fn letters_from_last(&self, mut places: Packed) -> Option<impl Iterator<Item = char>> {
        let reached = self.last_moves[rank(places)] != search::UNREACHED;
        let letters = std::iter::from_fn(move || {
            if places == Packed::IDENTITY {
                return None;
            }
            let last_move = self.last_moves[rank(places)];
            invariant!(last_move != search::UNREACHED, "a word passes an unreached board");
            let (letter, image) = self.images[usize::from(last_move)];
            places = image.then(places);
            Some(letter)
        });
        // Were the table ever wrong, the checks should get a wrong word and not an endless one.
        reached.then_some(letters.take(RANKS))
    }
}

impl Implementation for Search {
    fn new(start: Board, set: &MoveSet) -> Search {
        Search::new(start, set)
    }

    fn distance(&self, target: Board) -> Option<usize> {
        Search::distance(self, target)
    }

    fn word(&self, target: Board) -> Option<String> {
        Search::word(self, target)
    }

    fn moves(board: Board, set: &MoveSet) -> Vec<(char, Board)> {
        moves(board, set)
    }

    fn replay(start: Board, word: &str, set: &MoveSet) -> Result<Board, char> {
        replay(start, word, set)
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Search from {}", self.start)
    }
}
