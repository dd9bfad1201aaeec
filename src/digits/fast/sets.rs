//! The memory of a search: three bitsets for each length, and a byte for each number.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::frontier::{Frontier, SHEET};
use super::memory::zeroed;
use super::rank::{Marks, rank};
use super::settle::Sheets;
use super::tile::{self, NUMBERS, Tile};
use super::{delete, insert, swap};
use crate::TooLarge;
use crate::digits::Number;
use crate::work::share;

/// The nine single digits end their tile, so that ranks run on across tiles without a gap.
const UNUSED: usize = NUMBERS - 9;

/// A block with fewer tiles is done before a thread could start.
const THREADED_TILES: usize = 6561;

/// Sheets that a thread settles in one go.
const SHEETS_PER_TASK: usize = 27;

/// The numbers of one length.
struct Block {
    frontier: Vec<Tile>,
    busy: Vec<bool>,
    /// What the moves on the frontier have given so far.
    offered: Vec<Tile>,
    seen: Vec<Tile>,
}

impl Block {
    fn new(tiles: usize) -> Option<Block> {
        let set = || zeroed(tiles);
        let busy = zeroed(tiles.div_ceil(SHEET))?;
        Some(Block { frontier: set()?, busy, offered: set()?, seen: set()? })
    }

    fn frontier(&self) -> Frontier<'_> {
        Frontier { tiles: &self.frontier, busy: &self.busy }
    }

    fn threads(&self, available: usize) -> usize {
        if self.seen.len() < THREADED_TILES { 1 } else { available }
    }
}

/// The frontier, the offers and the seen numbers of each length, and the marks of them all.
pub(crate) struct Sets {
    /// By length, from 1.
    blocks: Vec<Block>,
    marks: Vec<[u8; NUMBERS]>,
}

impl Sets {
    /// Empty sets.
    pub(crate) fn new(length: usize) -> Result<Sets, TooLarge> {
        let sizes = (1..=length as u32).map(|length| 9_usize.pow(length).div_ceil(NUMBERS));
        let tiles: usize = sizes.clone().sum();
        let mebibytes = (tiles * (NUMBERS + 3 * size_of::<Tile>())).div_ceil(1 << 20);
        let tables = sizes.map(Block::new).collect::<Option<_>>().zip(zeroed(tiles));
        let (blocks, marks) = tables.ok_or(TooLarge::Memory { length, mebibytes })?;
        Ok(Sets { blocks, marks })
    }

    #[inline]
    pub(crate) fn marks(&self) -> Marks<'_> {
        Marks(&self.marks.as_flattened()[UNUSED..])
    }

    /// Offers one number for the next frontier.
    pub(crate) fn offer(&mut self, number: Number) {
        let shorter = number.length() - 1;
        let earlier_tiles: usize = self.blocks[..shorter].iter().map(|b| b.seen.len()).sum();
        let slot = UNUSED + rank(number);
        self.blocks[shorter].offered[slot / NUMBERS - earlier_tiles] |= tile::only(slot % NUMBERS);
    }

    /// Offers the result of every swap on the frontier.
    pub(crate) fn swap(&mut self, threads: usize) {
        for block in &mut self.blocks[1..] {
            let threads = block.threads(threads);
            let from = Frontier { tiles: &block.frontier, busy: &block.busy };
            swap::any_two(from, &mut block.offered, threads);
        }
    }

    /// Offers the result of every deletion from the frontier.
    pub(crate) fn delete(&mut self, threads: usize) {
        self.each_pair(0, |short, long| {
            delete::any_one(long.frontier(), &mut short.offered, long.threads(threads));
        });
    }

    /// Offers the result of every insertion into the frontier. A single digit has no gap, and the
    /// longest numbers have no block to grow into, which is the length cap (D5).
    pub(crate) fn insert(&mut self, threads: usize) {
        self.each_pair(1, |short, long| {
            let threads = long.threads(threads);
            insert::any_gap(short.frontier(), &mut long.offered, threads);
        });
    }

    /// Makes the unseen offers the frontier, gives them `mark`, and counts them.
    pub(crate) fn settle(&mut self, mark: u8, threads: usize) -> usize {
        let found = AtomicUsize::new(0);
        let mut later_marks = self.marks.as_mut_slice();
        for block in &mut self.blocks {
            let threads = block.threads(threads);
            let Block { frontier, busy, offered, seen } = block;
            let marks;
            (marks, later_marks) = later_marks.split_at_mut(seen.len());
            let tasks = Sheets { offered, seen, frontier, busy, marks }.split(SHEETS_PER_TASK);
            share(threads, tasks, |task| _ = found.fetch_add(task.settle(mark), Ordering::Relaxed));
        }
        invariant!(self.marks[0][..UNUSED] == [0; UNUSED], "a slot before the digit 1 is marked");
        found.into_inner()
    }

    /// Visits each block from index `first` on, with the block that is one digit longer.
    fn each_pair(&mut self, first: usize, visit: impl Fn(&mut Block, &mut Block)) {
        for long in first + 1..self.blocks.len() {
            let (shorter, longer) = self.blocks.split_at_mut(long);
            visit(&mut shorter[long - 1], &mut longer[0]);
        }
    }
}
