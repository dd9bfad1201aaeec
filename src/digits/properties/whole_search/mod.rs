//! One search to its end, from a start that is too long for the reference.

pub(super) mod mirror;
mod sample;

use super::trial::cut;
use crate::Violation;
use crate::digits::game::{DigitGame, Started, equations, question, wrong_distance};
use crate::digits::{Implementation, Number, Table};
use crate::harness::Game;
use crate::harness::checker::Checker;
use crate::harness::equations::Result;

/// So many numbers of the last layer are checked. A search that stops too soon is wrong beyond them.
const FURTHEST_NUMBERS: usize = 10_000;

/// So many paths are checked. Each is compared with the path to every number before its target.
const PATHS: usize = 12;

/// Has the solver search the whole game from `start`, and checks its answers against the
/// [equations](crate::harness) on the reference's moves (D7 to D11).
///
/// The distances are checked at thousands of numbers: from all over the table, the furthest, those with
/// many equal digits, and those made of the start's own digits. They must be the same before the search
/// has ended, after it, and in the `table`. A dozen paths are checked too.
///
/// The mirror image of a number is its digits reversed, with each digit x turned into 10 - x. If `start`
/// is its own mirror image, as 919159191 is, then every number must be as far away as its mirror image.
/// That checks every entry of the table against another.
///
/// This suits a solver that keeps a table. From nine digits it takes seconds and a gigabyte, so
/// `assert_all` leaves it out. A start that is longer than the solver takes is cut short from the right.
pub fn whole_search<I: Implementation>(start: Number) -> Result<(), Violation> {
    let start = cut(start, I::MAX_START_LENGTH);
    let equations = equations(start);
    let mut solver = Started::<I>::new(start)?;
    let mut early = Vec::new();
    for targets in sample::lists(start) {
        if !early.is_empty() {
            solver = Started::new(start)?;
        }
        let mut solver = Checker::new(&equations, &mut solver);
        for target in targets {
            early.push((target, solver.distance(&target)?));
        }
    }
    let table = solver.table(start.length())?;
    check(&mut Checker::new(&equations, &mut solver), &early, &table)
}

fn check(
    solver: &mut Checker<DigitGame>,
    early: &[(Number, Option<usize>)],
    table: &Table,
) -> Result {
    let start = solver.equations.game.start();
    let furthest = table.last_layer(FURTHEST_NUMBERS);
    for &target in furthest.iter().chain(early.iter().map(|(target, _)| target)) {
        check_distance(solver, target, table)?;
    }
    for &(target, answer) in early {
        same_answer(solver, target, answer, "asked before the search has ended")?;
    }
    if let Some(pair) = mirror::first_unequal_pair(start, table) {
        refuse_the_further(solver, pair, table)?;
    }

    let mut targets = Vec::from_iter(early.iter().filter(|it| it.1.is_some()).map(|it| it.0));
    targets = targets.iter().copied().step_by(targets.len().div_ceil(PATHS).max(1)).collect();
    targets.extend(furthest.first());
    for target in targets {
        let route = solver.route(&target)?;
        solver.route_meets_the_equations(&target, route)?;
    }
    Ok(())
}

fn check_distance(solver: &mut Checker<DigitGame>, target: Number, table: &Table) -> Result {
    let claim = solver.distance(&target)?;
    // Following a claim back to the start is costly, and is needed only to say which answer is wrong.
    if !fits_its_neighbours(solver, target, claim)? {
        solver.distance_meets_the_equations(&target, claim)?;
    }
    same_answer(solver, target, table.distance(target), "in its table")
}

/// Whether `claim` is one more than the least distance that has a move to `target`, and whether each
/// move from `target` leads at most one layer further out.
fn fits_its_neighbours(
    solver: &mut Checker<DigitGame>,
    target: Number,
    claim: Option<usize>,
) -> Result<bool> {
    let game = &solver.equations.game;
    if target == game.start() {
        return Ok(claim == Some(0));
    }
    let mut origins = Vec::new();
    for origin in game.origins(&target) {
        origins.extend(solver.distance(&origin)?.map(|distance| (distance, origin)));
    }
    origins.sort_unstable();
    let has_a_move = |origin| game.moves(origin).iter().any(|&(_, next)| next == target);
    let nearest = origins.iter().find(|(_, origin)| has_a_move(origin));
    if claim != nearest.map(|(distance, _)| distance.saturating_add(1)) {
        return Ok(false);
    }
    let Some(claim) = claim else { return Ok(true) };
    for (_, next) in game.moves(&target) {
        if solver.distance(&next)?.is_none_or(|distance| distance > claim.saturating_add(1)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The solver has given `answer` for `target` in another way, which `how` words. It must still do so.
fn same_answer(
    solver: &mut Checker<DigitGame>,
    target: Number,
    answer: Option<usize>,
    how: &str,
) -> Result {
    let distance = solver.distance(&target)?;
    if answer == distance {
        return Ok(());
    }
    solver.distance_meets_the_equations(&target, distance)?;
    let asked = format!("{}, {how}", question(solver.equations.game.start(), target));
    let mut violation = wrong_distance(asked, distance, answer);
    violation.reason =
        "the solver gives the other answer too, and that one meets the equations".into();
    Err(violation)
}

/// Two mirror images have unequal distances. A path to the nearer, mirrored, beats the claim for the other.
fn refuse_the_further(
    solver: &mut Checker<DigitGame>,
    mut pair: [Number; 2],
    table: &Table,
) -> Result {
    for number in pair {
        check_distance(solver, number, table)?;
    }
    pair.sort_by_key(|&number| table.distance(number).unwrap_or(usize::MAX));
    let [nearer, further] = pair;
    let distance = table.distance(nearer).expect("at most one of the two has no distance");
    let route = Vec::from_iter(solver.witness(&nearer, distance)?.into_iter().map(mirror::image));
    solver.equations.no_further(&further, table.distance(further), &route)
}
