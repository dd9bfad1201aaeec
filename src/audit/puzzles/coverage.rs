//! How much of a problem's domain a solver has answered rightly, counting nothing twice.

use std::collections::HashSet;

use super::seen::Seen;
use crate::Shard;
use crate::audit::Verdict;
use crate::audit::catalogue::layers::Layers;
use crate::audit::puzzles::plan::boards::{greatest_answer, in_domain, starts_of};
use crate::audit::puzzles::plan::planned::{JUDGE_NUMBERS, Planned, Portion};
use crate::audit::report::Coverage;
use crate::digits::Number;
use crate::judge::input::{BoardQuery, Queries, is_long};
use crate::judge::{Problem, Puzzle};
use crate::messages::say;

pub(super) fn of(problem: &Problem, shard: Shard, seen: &[Seen]) -> Coverage {
    let passed = seen.iter().filter(|run| run.verdict == Verdict::Pass).map(|run| &run.case);
    let covered = covered(problem, shard, passed);
    let domain = domain(problem);
    let runs = seen.len();
    let share = match covered * 100 / domain {
        0 => say!("under-one-percent"),
        percent => say!("percent", percent),
    };
    let in_words = match (problem.edition().puzzle(), covered == domain) {
        (Puzzle::Digits, true) => say!("all-pairs", count = domain, runs),
        (Puzzle::Digits, false) => say!("some-pairs", covered, share, runs),
        (Puzzle::Board, true) => say!("all-boards", count = domain, runs),
        (Puzzle::Board, false) => say!("some-boards", covered, count = domain, share, runs),
    };
    Coverage { covered, domain: Some(domain), in_words }
}

/// The size of the domain: pairs of a start and a target.
pub(super) fn domain(problem: &Problem) -> u64 {
    match problem.edition().puzzle() {
        Puzzle::Digits => (JUDGE_NUMBERS as u64).pow(2),
        Puzzle::Board => {
            let (layers, deepest) = (Layers::of(problem.moves()), greatest_answer(problem));
            let boards = layers.boards.iter().filter(|&&board| in_domain(&layers, deepest, board));
            (starts_of(problem).len() * boards.count()) as u64
        }
    }
}

/// The pairs of the shard that `passed` holds. Shards count only their own, so that they add up.
fn covered<'a>(problem: &Problem, shard: Shard, passed: impl Iterator<Item = &'a Planned>) -> u64 {
    let mut boards = HashSet::new();
    let mut sweeps: HashSet<(Number, Portion)> = HashSet::new();
    let mut pairs: HashSet<(Number, usize)> = HashSet::new();
    for case in passed {
        if let Planned::Sweep { start, part } = *case {
            sweeps.insert((start, part));
            continue;
        }
        match case.queries() {
            Queries::Digits { start, targets } => {
                let short = targets.iter().filter(|&target| !is_long(target));
                pairs.extend(short.map(|target| (start, target.index() as usize)));
            }
            Queries::Boards(cases) => {
                let (layers, starts) = (Layers::of(problem.moves()), starts_of(problem));
                // A cap that is too low only shows that the solver can say -1.
                let counts = |case: &BoardQuery| {
                    let is_told = case.allows(layers.depth(case.board()) as usize);
                    starts.contains(&case.start)
                        && shard.holds(case.target.index())
                        && (is_told || !layers.is_reachable(case.board()))
                };
                boards.extend(cases.into_iter().filter(counts).map(|c| (c.start, c.target)));
            }
        }
    }
    sweeps.retain(|&(start, _)| shard.holds(start.index()));
    pairs.retain(|&(start, index)| {
        shard.holds(start.index()) && !sweeps.contains(&(start, Portion::of(start, index)))
    });
    let swept: u64 = sweeps.iter().map(|&(start, part)| part.size(start) as u64).sum();
    swept + (pairs.len() + boards.len()) as u64
}
