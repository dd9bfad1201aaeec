//! The table of distances that a solver claims, and the certifier's questions put to it.
//!
//! A right search over wrong moves uses every move that it knows. So a legal move that would have
//! shortened a distance is one that the solver lacks, and a distance that no legal move supports
//! shows a move that it has made up.

use std::collections::{BTreeMap, BTreeSet};

use crate::audit::Part;
use crate::audit::puzzles::findings::lab::Lab;
use crate::digits::{Move, Number, fast};
use crate::judge::input::{JUDGE_QUERIES, Queries};
use crate::judge::output::Answer;

/// What a solver mostly gives from the short starts.
pub(super) struct Habits {
    /// For a target that is unreachable.
    pub(super) mark: Answer,
    /// For a target that is one move away.
    pub(super) one_move: i64,
}

impl Habits {
    pub(super) fn of(lab: &Lab) -> Habits {
        let entries = || Table::read(lab).take(6).flat_map(|table| table.entries.into_values());
        let usual = |right: Option<usize>| {
            let mut said =
                Vec::from_iter(entries().filter(|entry| entry.right == right).map(|e| e.said));
            said.sort_by_cached_key(|answer| answer.parts());
            said.get(said.len() / 2).copied()
        };
        let mark = usual(None).cloned().unwrap_or(Answer::MinusOne);
        let one_move = usual(Some(1)).filter(|&said| *said != mark).map(|said| said.parts().0);
        Habits { mark, one_move: one_move.filter(|moves| (0..100).contains(moves)).unwrap_or(1) }
    }
}

pub(super) struct Table<'a> {
    pub(super) start: Number,
    pub(super) entries: BTreeMap<Number, Entry<'a>>,
}

pub(super) struct Entry<'a> {
    pub(super) said: &'a Answer,
    /// The distance that it means by that.
    pub(super) claimed: Option<usize>,
    pub(super) right: Option<usize>,
}

/// A legal move that would have shortened a claim, and how far from the start it begins.
#[derive(Clone, Copy)]
pub(super) struct Unused {
    pub(super) distance: usize,
    pub(super) kind: Part,
    pub(super) from: Number,
    pub(super) to: Number,
}

impl<'a> Table<'a> {
    /// The replies to rising targets, with no claim made out yet.
    fn read(lab: &'a Lab) -> impl Iterator<Item = Table<'a>> {
        lab.replies.iter().filter(|reply| reply.said.len() > 9).filter_map(|reply| {
            let Queries::Digits { start, targets } = &reply.input.queries else { return None };
            let (mut search, numbers) =
                (fast::Search::new(*start).ok()?, || targets.numbers().flatten());
            let entry = |(target, said)| {
                (target, Entry { said, claimed: None, right: search.distance(target) })
            };
            let is_table = numbers().is_sorted() && numbers().any(|target| target == *start);
            is_table.then(|| Table {
                start: *start,
                entries: numbers().zip(&reply.said).map(entry).collect(),
            })
        })
    }

    /// The solver's tables, read in the light of its habits.
    pub(super) fn all(lab: &'a Lab) -> Vec<Table<'a>> {
        let (habits, mut tables) = (Habits::of(lab), Vec::from_iter(Table::read(lab)));
        for Table { start, entries } in &mut tables {
            let counts_the_start = habits.one_move == 2 && entries[start].said.parts().0 == 1;
            for (target, entry) in entries {
                let number = entry.said.parts().0.saturating_sub(counts_the_start.into());
                let claimed = u32::try_from(number).ok().filter(|_| *entry.said != habits.mark);
                entry.claimed =
                    if target == start { Some(0) } else { claimed.map(|moves| moves as usize) };
            }
        }
        tables.sort_by_cached_key(|table| table.start.length());
        tables
    }

    /// The claim for `target`, unless it was not asked for.
    pub(super) fn of(&self, target: Number) -> Option<Option<usize>> {
        self.entries.get(&target).map(|entry| entry.claimed)
    }

    /// The targets that are claimed to be reachable, with their distances.
    pub(super) fn reached(&self) -> impl Iterator<Item = (Number, usize)> {
        self.entries.iter().filter_map(|(&target, entry)| Some((target, entry.claimed?)))
    }

    /// The wrong entry that is nearest to the start.
    pub(super) fn nearest_error(&self) -> Option<(&Number, &Entry<'a>)> {
        let wrong = self.entries.iter().filter(|(_, entry)| entry.claimed != entry.right);
        wrong.min_by_key(|(_, entry)| entry.right.into_iter().chain(entry.claimed).min())
    }

    /// The moves that it must have made, since nothing else leads to their result so soon.
    fn needed_moves(&self) -> Vec<(Number, Number)> {
        let mut ways: BTreeMap<Number, BTreeSet<Number>> = BTreeMap::new();
        for (from, distance) in self.reached() {
            for (_, to) in fast::moves(from, self.start) {
                if self.of(to) == Some(Some(distance + 1)) {
                    ways.entry(to).or_default().insert(from);
                }
            }
        }
        let only_ways = ways.into_iter().filter(|(_, froms)| froms.len() == 1);
        only_ways.filter_map(|(to, froms)| Some((*froms.first()?, to))).collect()
    }

    /// The legal moves that go unused, and the claims that no legal move supports, the nearest first.
    pub(super) fn gaps(&self) -> (Vec<Unused>, Vec<(Number, usize)>) {
        let (mut unused, mut unsupported) = (Vec::new(), BTreeMap::from_iter(self.reached()));
        for (from, distance) in
            self.reached().filter(|(from, _)| from.length() <= self.start.length())
        {
            for (step, to) in fast::moves(from, self.start) {
                let kind = match step {
                    Move::Swap { .. } => Part::Swap,
                    Move::Delete { .. } => Part::Delete,
                    Move::Insert { .. } => Part::Insert,
                };
                match self.of(to) {
                    Some(Some(claimed)) if claimed == distance + 1 => drop(unsupported.remove(&to)),
                    Some(Some(claimed)) if claimed <= distance => {}
                    Some(_) => unused.push(Unused { distance, kind, from, to }),
                    None => {}
                }
            }
        }
        // Without all the numbers on its way, no claim can be called unsupported.
        unsupported.retain(|&target, _| target != self.start && self.entries.len() < JUDGE_QUERIES);
        let mut unsupported = Vec::from_iter(unsupported);
        unused.sort_by_cached_key(|edge| edge.distance);
        unsupported.sort_by_cached_key(|&(_, distance)| distance);
        (unused, unsupported)
    }
}

/// Whether a wrong pruning explains the `tables` as well as a wrong move does, or better.
pub(super) fn may_be_pruned(tables: &[Table]) -> bool {
    let entries = || tables.iter().flat_map(|table| table.entries.values());
    // Only a move that is made up can beat the true distance.
    if entries().any(|it| it.claimed.is_some_and(|own| it.right.is_none_or(|right| own < right))) {
        return false;
    }
    // A search that lacks a move goes the long way round somewhere, and does not only deny targets.
    if entries().all(|entry| entry.claimed.is_none() || entry.claimed == entry.right) {
        return true;
    }
    // Nor does it make that move from one start and lack it from another. A wrong cap can do that,
    // but only to an insertion that fills the start's length.
    let whole = tables.iter().filter(|table| table.entries.len() < JUDGE_QUERIES);
    let made = BTreeSet::from_iter(whole.flat_map(Table::needed_moves));
    tables.iter().any(|table| {
        let may_be_capped =
            |it: &Unused| it.kind == Part::Insert && it.to.length() == table.start.length();
        table.gaps().0.iter().any(|it| !may_be_capped(it) && made.contains(&(it.from, it.to)))
    })
}
