//! A view of the newest layer of the search, among numbers of one length with a common prefix.

use super::tile::Tile;

/// Tiles that share one flag for being empty.
pub(super) const SHEET: usize = 81;

/// A power of nine of tiles. Fixing the next digit of the prefix picks a ninth of them.
#[derive(Clone, Copy)]
pub(super) struct Frontier<'a> {
    pub(super) tiles: &'a [Tile],
    /// For each sheet, whether it holds anything. Less than a sheet has its sheet's flag.
    pub(super) busy: &'a [bool],
}

impl Frontier<'_> {
    /// The numbers that go on with `digit`.
    #[inline(always)]
    pub(super) fn ninth(self, digit: usize) -> Self {
        let busy = if self.busy.len() == 1 { self.busy } else { ninth(self.busy, digit) };
        Frontier { tiles: ninth(self.tiles, digit), busy }
    }

    #[inline(always)]
    pub(super) fn is_idle(self) -> bool {
        !self.busy.contains(&true)
    }

    /// Adds these numbers to `to`, which is as long.
    #[inline(always)]
    pub(super) fn add_to(self, to: &mut [Tile]) {
        let sheets = self.tiles.chunks(SHEET).zip(to.chunks_mut(SHEET));
        for ((from, to), _) in sheets.zip(self.busy).filter(|&(_, &busy)| busy) {
            to.iter_mut().zip(from).for_each(|(to, &from)| *to |= from);
        }
    }
}

#[inline(always)]
fn ninth<T>(items: &[T], digit: usize) -> &[T] {
    let size = items.len() / 9;
    &items[digit * size..][..size]
}

#[inline(always)]
pub(super) fn ninth_mut(tiles: &mut [Tile], digit: usize) -> &mut [Tile] {
    let size = tiles.len() / 9;
    &mut tiles[digit * size..][..size]
}

/// Each digit with the ninth of `tiles` that goes on with it.
#[inline(always)]
pub(super) fn ninths_mut(tiles: &mut [Tile]) -> impl Iterator<Item = (usize, &mut [Tile])> {
    tiles.chunks_exact_mut(tiles.len() / 9).enumerate()
}
