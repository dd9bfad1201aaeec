//! The fast solvers against the references.

use super::{agree, certified};
use crate::Clause;
use crate::board::fast::packed::Packed;
use crate::board::{self, Board};
use crate::digits::cases::number_from;
use crate::digits::{self, Move, Number};

/// Distances and canonical paths agree, and every step is legal.
pub fn digit_case(case: &digits::cases::Case) {
    use digits::{certify, fast, reference};
    let start = case.start;
    let reference = reference::Search::new(start).expect("a short start");
    let mut fast = fast::Search::new(start).expect("a small search");
    for &target in &case.targets {
        let input = certify::question(start, target);
        let (right, claimed) = (reference.distance(target), fast.distance(target));
        let clause = match (right, claimed) {
            (None, _) => Clause::UNREACHABLE,
            (_, None) => Clause::REACHABLE,
            _ if claimed < right => Clause::ATTAINED,
            _ => Clause::SHORTEST_PATH,
        };
        agree(clause, &input, right, claimed);
        let path = fast.path(target);
        if let Some(path) = &path {
            certified(certify::path(start, target, path));
            agree(Clause::PATH, &input, reference::replay(path), fast::replay(path));
        }
        agree(Clause::FIRST_PATH, &input, reference.path(target), path);
    }
}

/// Both generators give the same moves on a number of up to nine digits, under every cap.
pub fn digit_moves(length: u8, digits: [u8; 9]) {
    let number = number_from(digits, 1 + usize::from(length) % 9);
    for cap in number.length()..=Number::MAX_LENGTH {
        let start = number_from([0; 9], cap);
        let right = digits::reference::moves(number, start);
        let claimed = digits::fast::moves(number, start);
        let one_sided =
            right.iter().chain(&claimed).find(|m| right.contains(m) != claimed.contains(m));
        let clause = match one_sided {
            Some((Move::Delete { .. }, _)) => Clause::DELETE,
            Some((Move::Insert { .. }, _)) => Clause::INSERT,
            _ => Clause::SWAP,
        };
        agree(
            clause,
            format_args!("the moves on {number} with a cap of {cap} digits"),
            right,
            claimed,
        );
    }
}

/// The rank of the number at `index`, in rising order, is `index`.
pub fn digit_ranks(index: usize) {
    let number = Number::nth(index);
    assert_eq!(Number::new(number.value()), Some(number));
    agree(
        Clause::NUMBER,
        number,
        (index, index),
        (digits::fast::rank::rank(number), number.index()),
    );
}

/// Moves, replay, distances and words agree under any move set, from any start.
pub fn board_variation(case: &board::cases::Variation) {
    use board::{certify, fast, reference};
    let (start, set) = (case.start, &case.moves);
    let (reference, fast) = (reference::Search::new(start, set), fast::Search::new(start, set));
    // A search is costly, so it is asked for the case's target and a spread of others.
    for target in [case.target, start].into_iter().chain(Board::all().step_by(397)) {
        let input = certify::question(start, target, set);
        agree(Clause::MOVE_SET, &input, reference::moves(target, set), fast::moves(target, set));
        let (right, word) = (reference.word(target), fast.word(target));
        agree(Clause::NO_WORD, &input, right.is_some(), word.is_some());
        if let Some(word) = &word {
            certified(certify::word(start, target, set, word));
            agree(Clause::REACHES_TARGET, &input, Ok(target), fast::replay(start, word, set));
        }
        agree(Clause::SHORTEST_WORD, &input, reference.distance(target), fast.distance(target));
        agree(Clause::FIRST_WORD, &input, right, word);
    }
}

/// Ranks number the boards in rising order, and unranking undoes ranking.
pub fn board_ranks() {
    for (index, board) in Board::all().enumerate() {
        agree(Clause::BOARD, board, index, board::fast::pack(board).rank());
        agree(Clause::BOARD, index, board, board::fast::unpack(Packed::unrank(index)));
    }
}
