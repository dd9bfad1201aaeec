//! A solver's `moves` and `replay`, compared with the reference's.

use super::Trial;
use crate::board::{Board, MoveSet, reference};
use crate::harness::comparison::{SAMPLE_SIZE, sample};
use crate::harness::equations::Result;
use crate::harness::messages::guarded;
use crate::text::{joined, printable, quote};
use crate::{Clause, Violation};

type Moves = fn(Board, &MoveSet) -> Vec<(char, Board)>;
type Replay = fn(Board, &str, &MoveSet) -> Result<Board, char>;

/// The replay of the trial's claimed word, the moves on its targets, and both for a sample of the
/// reference's words.
pub(super) fn same_moves_and_replays(
    trial: &Trial,
    reference: &reference::Search,
    moves: Moves,
    replay: Replay,
) -> Result {
    let Trial { start, moves: set, claimed_word, targets, .. } = trial;
    same_moves(moves, *start, set)?;
    same_replay(replay, *start, claimed_word, set)?;
    for board in sample(reference.boards(), 0, SAMPLE_SIZE) {
        same_moves(moves, board, set)?;
        same_replay(replay, *start, &reference.word(board).expect("it was reached"), set)?;
    }
    targets.iter().try_for_each(|&target| same_moves(moves, target, set))
}

fn same_moves(moves: Moves, board: Board, set: &MoveSet) -> Result {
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

fn same_replay(replay: Replay, start: Board, word: &str, set: &MoveSet) -> Result {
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
