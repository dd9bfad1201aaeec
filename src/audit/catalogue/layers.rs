//! Boards from smallest to largest: by the length of their word, then by its alphabet.
//!
//! A board here stands for its word, so it is seen from the solved board whatever the start is.

use std::sync::Arc;

use crate::board::{Board, MoveSet, fast};
use crate::recent::Recent;

pub(crate) struct Layers {
    /// Every board. Those that no word reaches come last, as if they were one layer deeper still.
    pub(crate) boards: Vec<Board>,
    reached: usize,
    /// By index: the position in `boards`, the depth, and how many shortest words there are.
    facts: Vec<(u16, u8, u32)>,
    search: fast::Search,
}

impl Layers {
    pub(crate) fn of(set: &MoveSet) -> Arc<Layers> {
        static LAYERS: Recent<MoveSet, Layers> = Recent::new();
        LAYERS.get(set, || Layers::new(set))
    }

    fn new(set: &MoveSet) -> Layers {
        let (mut boards, mut facts) = (vec![Board::SOLVED], vec![(0, 0, 0_u32); Board::COUNT]);
        facts[Board::SOLVED.index()].2 = 1;
        let (mut reached, mut deepest) = (0, 0);
        while let Some(&board) = boards.get(reached) {
            let (_, depth, words) = facts[board.index()];
            for (_, next) in fast::moves(board, set) {
                let fact = &mut facts[next.index()];
                if fact.2 == 0 {
                    *fact = (boards.len() as u16, depth + 1, 0);
                    boards.push(next);
                }
                if fact.1 > depth {
                    fact.2 = fact.2.saturating_add(words);
                }
            }
            (reached, deepest) = (reached + 1, depth);
        }
        for (board, fact) in Board::all().zip(&mut facts).filter(|(_, fact)| fact.2 == 0) {
            *fact = (boards.len() as u16, deepest + 1, 0);
            boards.push(board);
        }
        Layers { boards, reached, facts, search: fast::Search::new(Board::SOLVED, set) }
    }

    pub(crate) fn reachable(&self) -> &[Board] {
        &self.boards[..self.reached]
    }

    /// The first, the middle and the last of the boards that no word reaches, if there are any.
    pub(crate) fn some_unreachable(&self) -> Vec<Board> {
        let all = &self.boards[self.reached..];
        [all.first(), all.get(all.len() / 2), all.last()].into_iter().flatten().copied().collect()
    }

    /// The deepest `count` boards that a word reaches, or all of them.
    pub(crate) fn deepest(&self, count: usize) -> &[Board] {
        &self.reachable()[self.reached.saturating_sub(count)..]
    }

    pub(crate) fn word(&self, board: Board) -> Option<String> {
        self.search.word(board)
    }

    pub(crate) fn position(&self, board: Board) -> usize {
        self.facts[board.index()].0.into()
    }

    pub(crate) fn is_reachable(&self, board: Board) -> bool {
        self.position(board) < self.reached
    }

    /// The distance, or for an unreachable board one more than the greatest.
    pub(crate) fn depth(&self, board: Board) -> u32 {
        self.facts[board.index()].1.into()
    }

    pub(crate) fn at(&self, depth: u32) -> &[Board] {
        let begin = |depth| self.boards.partition_point(|&board| self.depth(board) < depth);
        &self.boards[begin(depth)..begin(depth + 1)]
    }

    pub(crate) fn greatest_distance(&self) -> u32 {
        self.depth(self.boards[self.reached - 1])
    }

    /// The board of a layer with the most shortest words, which tries a tie-break hardest.
    pub(crate) fn most_tied(&self, depth: u32) -> Board {
        let words = |&board: &Board| self.facts[board.index()].2;
        self.at(depth).iter().copied().rev().max_by_key(words).expect("no layer is empty")
    }
}
