//! What the properties ask of an implementation.

use std::sync::Arc;

use crate::board::{Board, MoveSet, reference};
use crate::recent::Recent;

/// Sets whose furthest boards are 35, 44 and 36 moves away. The standard moves need only 22.
pub(super) const FAR_REACHING: [&str; 3] =
    ["A=21345678,B=23456781", "A=73485612,B=32148765", "A=17345628,B=57861423,C=45312687"];

/// One start and one move set, and the questions to put about them. Every value is a valid test case.
///
/// It implements `Arbitrary` under the features `arbitrary` and `proptest`. A fuzzer's cases are quick
/// ones, with a small `survey`, and `cases::Costly` has whole tables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The board to begin with.
    pub start: Board,
    /// The moves.
    pub moves: MoveSet,
    /// Boards to ask about, reachable or not. One that the reference has not reached is checked
    /// against the equations.
    pub targets: Vec<Board>,
    /// The reference searches until it has reached so many of the [nearest](reference::Search::nearest)
    /// boards, and each of those is compared too.
    pub survey: usize,
    /// A walk to one more target. Each byte chooses among the moves that lead one layer further out,
    /// so the walk gets deep without anybody searching for it.
    pub walk: Vec<u8>,
    /// A word to replay from the start. It may hold characters that are no moves.
    pub claimed_word: String,
}

impl Trial {
    /// The `survey` that leaves nothing out, not even the boards that are unreachable.
    pub const WHOLE_TABLE: usize = Board::COUNT + 1;

    /// A case of the whole game.
    pub fn new(start: Board, moves: MoveSet) -> Trial {
        let (targets, walk, claimed_word) = Default::default();
        Trial { start, moves, targets, survey: Trial::WHOLE_TABLE, walk, claimed_word }
    }

    /// The edge cases, which a generator would seldom give, cheapest first. Each is of a whole game.
    pub fn extremes() -> Vec<Trial> {
        let whole = |start, moves: &str| Trial::new(start, moves.parse().expect("a move set"));
        let standard = &MoveSet::standard().to_string();
        let eight_moves =
            format!("{standard},D=23418567,E=13645728,F=21345678,Y=12345678,Z=87654321");
        let scrambled = Board::trusted([6, 3, 7, 2, 8, 1, 4, 5]);
        let mut trials = vec![
            whole(Board::SOLVED, "A=12345678"),
            whole(Board::SOLVED, "Z=23156784"),
            Trial { claimed_word: "ABCBC".repeat(60), ..whole(Board::SOLVED, standard) },
            whole(scrambled, standard),
        ];
        trials.extend(FAR_REACHING.map(|set| whole(Board::SOLVED, set)));
        trials.push(whole(scrambled, &eight_moves));
        trials
    }

    pub(super) fn reference(&self) -> Arc<reference::Search> {
        static WHOLE_SEARCHES: Recent<(Board, MoveSet), reference::Search> = Recent::new();
        let search = || reference::Search::nearest(self.start, &self.moves, self.survey);
        if self.survey < Trial::WHOLE_TABLE {
            return Arc::new(search());
        }
        WHOLE_SEARCHES.get(&(self.start, self.moves.clone()), search)
    }
}
