//! A solver's `moves` and `replay`, compared with the reference's.

use crate::board::{Board, MoveSet, reference};
use crate::harness::equations::Result;
use crate::harness::messages::guarded;
use crate::text::{joined, printable, quote};
use crate::{Clause, Violation};

type Moves = fn(Board, &MoveSet) -> Vec<(char, Board)>;
type Replay = fn(Board, &str, &MoveSet) -> Result<Board, char>;

pub(super) fn same_moves(moves: Moves, board: Board, set: &MoveSet) -> Result {
    let asked = || format!("the moves {set} on {board:#}");
    let right = reference::moves(board, set);
    let mut claimed = guarded(asked, || moves(board, set))?;
    claimed.sort_unstable();
    if claimed == right {
        return Ok(());
    }
    let clause = if set.is_standard() { Clause::STANDARD_MOVES } else { Clause::MOVE_SET };
    let reason = match right.iter().find(|&one| !claimed.contains(one)) {
        Some(&(letter, result)) => format!("{letter} gives {result}"),
        None => "the set has no more moves".into(),
    };
    let results = |moves: &[(char, Board)]| {
        let each = moves.iter().map(|(letter, result)| format!("{letter}: {result}"));
        printable(&joined(each, ", "))
    };
    Err(Violation::of(clause, asked(), results(&right), results(&claimed), reason))
}

pub(super) fn same_replay(replay: Replay, start: Board, word: &str, set: &MoveSet) -> Result {
    let asked = || format!("the replay of \"{}\" from {start:#} with {set}", printable(word));
    let claimed = guarded(asked, || replay(start, word, set))?;
    let right = reference::replay(start, word, set);
    let quoted = |letter: char| quote(letter.to_string());
    let (clause, reason) = match right {
        _ if claimed == right => return Ok(()),
        Err(letter) => {
            (Clause::LETTERS, format!("{} is the first character that is no move", quoted(letter)))
        }
        Ok(_) if claimed.is_err() => (Clause::LETTERS, "every letter is a move".into()),
        Ok(end) => (Clause::REACHES_TARGET, format!("the word leads to {end:#}")),
    };
    let shown = |replayed: Result<Board, char>| match replayed {
        Ok(end) => format!("{end:#}"),
        Err(letter) => format!("a refusal at {}", quoted(letter)),
    };
    Err(Violation::of(clause, asked(), shown(right), shown(claimed), reason))
}
