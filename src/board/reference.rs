//! The magic board as `spec.md` words it: strings, one function per rule, and a plain search.

use std::collections::HashMap;

use super::{Board, Implementation, MoveSet};

/// B1: the top and bottom rows as drawn. The bottom row is written from the right.
fn drawn(board: &str) -> (String, String) {
    (board[..4].to_owned(), board[4..].chars().rev().collect())
}

/// B1: two drawn rows, written clockwise.
fn clockwise(top: &str, bottom: &str) -> String {
    top.chars().chain(bottom.chars().rev()).collect()
}

/// B2, move A.
fn exchange_rows(board: &str) -> String {
    let (top, bottom) = drawn(board);
    clockwise(&bottom, &top)
}

/// B2, move B.
fn right_column_to_left(board: &str) -> String {
    let (top, bottom) = drawn(board);
    clockwise(&[&top[3..], &top[..3]].concat(), &[&bottom[3..], &bottom[..3]].concat())
}

/// B2, move C.
fn turn_middle_clockwise(board: &str) -> String {
    let (top, bottom) = drawn(board);
    clockwise(
        &[&top[..1], &bottom[1..2], &top[1..2], &top[3..]].concat(),
        &[&bottom[..1], &bottom[2..3], &top[2..3], &bottom[3..]].concat(),
    )
}

/// B9: each cell of the image names the place from which the new cell comes.
fn by_image(board: &str, image: Board) -> String {
    image.cells().iter().map(|&place| &board[usize::from(place) - 1..usize::from(place)]).collect()
}

/// The board after the move `letter`, if the set has one.
fn after(board: &str, letter: char, set: &MoveSet) -> Option<String> {
    match letter {
        'A' if set.is_standard() => Some(exchange_rows(board)),
        'B' if set.is_standard() => Some(right_column_to_left(board)),
        'C' if set.is_standard() => Some(turn_middle_clockwise(board)),
        _ => set.images().iter().find(|m| m.0 == letter).map(|m| by_image(board, m.1)),
    }
}

fn every_move(board: &str, set: &MoveSet) -> Vec<(char, String)> {
    let letters = set.images().iter().map(|&(letter, _)| letter);
    letters.filter_map(|letter| Some((letter, after(board, letter, set)?))).collect()
}

fn parsed(board: &str) -> Board {
    board.parse().expect("moves only rearrange the cells")
}

/// Each move's letter with its result on `board`, in alphabetical order.
pub fn moves(board: Board, set: &MoveSet) -> Vec<(char, Board)> {
    let results = every_move(&board.to_string(), set);
    results.into_iter().map(|(letter, next)| (letter, parsed(&next))).collect()
}

/// The board that `word` leads to from `start` (B4), or its first letter that is no move (B3).
pub fn replay(start: Board, word: &str, set: &MoveSet) -> Result<Board, char> {
    let mut board = start.to_string();
    for letter in word.chars() {
        board = after(&board, letter, set).ok_or(letter)?;
    }
    Ok(parsed(&board))
}

/// The first shortest word from one start to every board that it reaches.
#[derive(Debug)]
pub struct Search {
    words: HashMap<String, String>,
    boards: Vec<Board>,
    is_whole: bool,
}

impl Search {
    /// Searches breadth first.
    pub fn new(start: Board, set: &MoveSet) -> Search {
        Search::nearest(start, set, usize::MAX)
    }

    /// Searches one move further until it has reached `count` boards, or all. It knows nothing of a
    /// board that is further than those, so it answers `None` for that too.
    pub fn nearest(start: Board, set: &MoveSet, count: usize) -> Search {
        let mut words = HashMap::from([(start.to_string(), String::new())]);
        let mut boards = vec![start];
        let mut layer = vec![start.to_string()];
        while !layer.is_empty() && boards.len() < count {
            for board in std::mem::take(&mut layer) {
                // B7: trying the letters in order keeps each layer in the order of its words, so the
                // first word to arrive anywhere is the answer.
                for (letter, next) in every_move(&board, set) {
                    if !words.contains_key(&next) {
                        words.insert(next.clone(), format!("{}{letter}", words[&board]));
                        layer.push(next);
                    }
                }
            }
            boards.extend(layer.iter().map(|board| parsed(board)));
        }
        Search { words, boards, is_whole: layer.is_empty() }
    }

    /// The boards that it has reached, nearest first.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Whether it went to the end, so that every other board is unreachable.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The fewest moves to `target`, if any word leads there (B6, B8).
    pub fn distance(&self, target: Board) -> Option<usize> {
        self.words.get(&target.to_string()).map(String::len)
    }

    /// Of the shortest words to `target`, the alphabetically first (B7).
    pub fn word(&self, target: Board) -> Option<String> {
        self.words.get(&target.to_string()).cloned()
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
