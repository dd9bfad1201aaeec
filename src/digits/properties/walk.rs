//! A walk to a deep target, which needs no search.

use crate::digits::Number;
use crate::digits::game::DigitGame;
use crate::harness::Game;
use crate::harness::checker::Checker;
use crate::harness::equations::Result;

/// Walks away from the start, always to a number that the solver claims to be one layer further out.
/// Gives the end, unless that is the start.
pub(super) fn end(solver: &mut Checker<DigitGame>, choices: &[u8]) -> Result<Option<Number>> {
    let mut here = solver.equations.game.start();
    let mut route = Vec::new();
    for &choice in choices {
        let outward = Vec::from_iter(solver.outward(&here, &route)?.into_iter().map(|m| m.1));
        let Some(&greatest) = outward.last() else { break };
        // Insertions are favoured and deletions are not, or most walks would soon end on a single digit.
        let with_length = |length: usize| -> Vec<Number> {
            outward.iter().copied().filter(|number| number.length() == length).collect()
        };
        let mut options = match choice % 8 {
            0 => outward.clone(),
            1 => with_length(here.length() - 1),
            2 | 3 => with_length(here.length()),
            _ => Vec::new(),
        };
        if options.is_empty() {
            options = with_length(greatest.length());
        }
        here = options[usize::from(choice / 8) % options.len()];
        route.push(here);
    }
    Ok(route.last().copied())
}
