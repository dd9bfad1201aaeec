//! The check of the fast solver under a teacher's own moves, which no test of this crate can have tried.

use crate::board::{Board, MoveSet, certify, fast};
use crate::judge::Problem;
use crate::messages::{Message, say};
use crate::recent::Recent;

/// Certifies every word of the fast solver's table by the reference's moves, unless the moves are an
/// edition's own. Whatever gives marks or verdicts calls this first.
#[doc(hidden)]
pub fn certify(problem: &Problem) -> Result<(), Message> {
    static CERTIFIED: Recent<MoveSet, Result<(), Message>> = Recent::new();
    let moves = problem.moves();
    if moves == Problem::from(problem.edition()).moves() {
        return Ok(());
    }
    let outcome = CERTIFIED.get(moves, || {
        let search = fast::Search::new(Board::SOLVED, moves);
        certify::words(Board::SOLVED, moves, |board| search.word(board))
            .map_err(|violation| say!("table-is-wrong", violation = violation.to_string()))
    });
    Result::clone(&outcome)
}
