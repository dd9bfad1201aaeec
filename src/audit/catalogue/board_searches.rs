//! Searches of the board that go wrong in ways that only the catalogue knows.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::audit::catalogue::layers::Layers;
use crate::board::fast::pack;
use crate::board::fast::packed::Packed;
use crate::board::{Board, MoveSet};
use crate::judge::input::BoardQuery;
use crate::judge::output::Answer;
use crate::recent::Recent;

/// What goes wrong in a search that has the moves right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    /// Boards are known by their value in base ten, modulo this.
    Hashes(u32),
    /// A later word of the same length replaces an earlier.
    Overwrites,
    /// A move may not follow itself.
    NeverRepeats,
}

/// The word for each board that has been seen, by its key.
type Words = FxHashMap<u32, String>;

impl Slip {
    /// The word for any board, from a search that is made when it is first needed.
    pub(super) fn solver(self) -> impl Fn(&MoveSet, Board) -> Option<String> + Send + Sync {
        let all = Recent::new();
        move |set, board| all.get(set, || self.search(set)).get(&self.key(pack(board))).cloned()
    }

    fn key(self, board: Packed) -> u32 {
        let Slip::Hashes(size) = self else { return board.0 };
        (0..8).fold(0, |value, place| value * 10 + board.at(place) + 1) % size
    }

    fn search(self, set: &MoveSet) -> Words {
        let mut words = Words::from_iter([(self.key(Packed::IDENTITY), String::new())]);
        let mut queue = VecDeque::from([Packed::IDENTITY]);
        while let Some(board) = queue.pop_front() {
            let word = words[&self.key(board)].clone();
            for &(letter, image) in set.images() {
                let next = board.then(pack(image));
                match words.get(&self.key(next)) {
                    _ if self == Slip::NeverRepeats && word.ends_with(letter) => continue,
                    None => queue.push_back(next),
                    Some(old) if self == Slip::Overwrites && old.len() > word.len() => {}
                    Some(_) => continue,
                }
                words.insert(self.key(next), format!("{word}{letter}"));
            }
        }
        words
    }
}

/// The moves that undo those of `set`, under the same letters.
pub(super) fn undoing(set: &MoveSet) -> MoveSet {
    MoveSet::new(set.images().iter().map(|m| (m.0, m.1.inverse()))).expect("the same letters")
}

/// Searches a layer from each end in turn, and stops at the first board that both have seen.
pub(super) fn meet_in_the_middle(set: &MoveSet, target: Board) -> Option<String> {
    if target == Board::SOLVED || !Layers::of(set).is_reachable(target) {
        return right_word(set, target);
    }
    let (sets, ends) = ([set.clone(), undoing(set)], [Packed::IDENTITY, pack(target)]);
    let mut words = ends.map(|end| Words::from_iter([(end.0, String::new())]));
    let mut layers = ends.map(|end| vec![end]);
    for side in (0..u8::MAX).map(|turn| usize::from(turn % 2)) {
        for board in std::mem::take(&mut layers[side]) {
            for &(letter, image) in sets[side].images() {
                let next = board.then(pack(image));
                if !words[side].contains_key(&next.0) {
                    words[side].insert(next.0, format!("{}{letter}", words[side][&board.0]));
                    layers[side].push(next);
                    if words[1 - side].contains_key(&next.0) {
                        return Some(words[0][&next.0].clone() + &reversed(&words[1][&next.0]));
                    }
                }
            }
        }
    }
    None
}

pub(super) fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

pub(super) fn right_word(set: &MoveSet, target: Board) -> Option<String> {
    Layers::of(set).word(target)
}

/// The answer of a solver that renames the cells and keeps to the cap rightly, given its `word`.
pub(super) fn relabelled(case: &BoardQuery, word: impl Fn(Board) -> Answer) -> Answer {
    let answer = word(case.board());
    if case.allows(answer.parts().1.len()) { answer } else { Answer::MinusOne }
}
