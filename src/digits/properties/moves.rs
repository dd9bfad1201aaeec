//! A solver's `moves` and `replay`, compared with the reference's.

use super::Trial;
use crate::digits::game::illegal_step;
use crate::digits::{Move, Number, reference};
use crate::harness::comparison::{SAMPLE_SIZE, sample};
use crate::harness::equations::Result;
use crate::harness::messages::guarded;
use crate::text::joined;
use crate::{Clause, Violation};

type Moves = fn(Number, Number) -> Vec<(Move, Number)>;
type Replay = fn(&[Number]) -> Result<Vec<Move>, usize>;

/// The moves and the replay along the trial's claimed path, and for a sample of the reference's paths.
pub(super) fn same_moves_and_replays(
    trial: &Trial,
    reference: &reference::Search,
    moves: Moves,
    replay: Replay,
) -> Result {
    same_moves_along(moves, &trial.claimed_path)?;
    same_replay(replay, &trial.claimed_path)?;
    for number in sample(reference.numbers(), 1, SAMPLE_SIZE) {
        same_moves(moves, number, trial.start)?;
        same_replay(replay, &reference.path(number).expect("it was reached"))?;
    }
    Ok(())
}

/// The moves on each number of `path` that keeps to the cap.
pub(crate) fn same_moves_along(moves: Moves, path: &[Number]) -> Result {
    let mut within_cap = path.iter().filter(|number| number.length() <= path[0].length());
    within_cap.try_for_each(|&number| same_moves(moves, number, path[0]))
}

fn same_moves(moves: Moves, number: Number, start: Number) -> Result {
    let asked = || format!("the moves on {number}, in a game from {start}");
    let right = reference::moves(number, start);
    let mut claimed = guarded(asked, || moves(number, start))?;
    claimed.sort_unstable();
    if claimed == right {
        return Ok(());
    }
    let copies = |one| [&right, &claimed].map(|all| all.iter().filter(|&&m| m == one).count());
    let differs = |&&one: &&(Move, Number)| copies(one)[0] != copies(one)[1];
    let &(step, result) = right.iter().chain(&claimed).find(differs).expect("they differ");
    let clause = match step {
        _ if result.length() > start.length() => Clause::LENGTH_CAP,
        Move::Swap { .. } => Clause::SWAP,
        Move::Delete { .. } => Clause::DELETE,
        Move::Insert { .. } => Clause::INSERT,
    };
    let fault = match copies((step, result)) {
        [0, _] => "is no move",
        [_, 0] => "is missing",
        _ => "is listed twice",
    };
    let reason = format!("{step:?}, which gives {result}, {fault}");
    let results = |moves: &[(Move, Number)]| joined(moves.iter().map(|m| m.1), ", ");
    Err(Violation::of(clause, asked(), results(&right), results(&claimed), reason))
}

pub(crate) fn same_replay(replay: Replay, path: &[Number]) -> Result {
    let asked = || format!("the replay of {path:?}");
    let right = reference::replay(path);
    let claimed = guarded(asked, || replay(path))?;
    let makes = |(pair, &step): (&[Number], &Move)| {
        reference::moves(pair[0], path[0]).contains(&(step, pair[1]))
    };
    let (clause, reason) = match (&right, &claimed) {
        _ if claimed == right => return Ok(()),
        // Either of two moves with the same result will do.
        (Ok(right), Ok(claimed))
            if right.len() == claimed.len() && path.windows(2).zip(claimed).all(makes) =>
        {
            return Ok(());
        }
        (Ok(_), Ok(_)) => (Clause::PATH, "those moves do not make this path".into()),
        (Ok(_), Err(_)) => (Clause::PATH, "every step is legal".into()),
        (&Err(index), _) => illegal_step(path, index),
    };
    let shown = |replayed: Result<Vec<Move>, usize>| match replayed {
        Ok(steps) => format!("{steps:?}"),
        Err(index) => format!("a refusal at index {index}"),
    };
    Err(Violation::of(clause, asked(), shown(right), shown(claimed), reason))
}
