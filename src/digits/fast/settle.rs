//! The end of a layer: of the numbers that moves gave, the unseen ones become the frontier.

use super::frontier::SHEET;
use super::tile::{self, EMPTY, NUMBERS, Tile, union};

/// Eight bits spread over eight bytes, each 0 or 1.
static BIT_TO_BYTE: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = (table[bits / 2] << 8) + (bits % 2) as u64;
        bits += 1;
    }
    table
};

/// The same sheets in each of a block's tables.
pub(super) struct Sheets<'a> {
    pub(super) offered: &'a mut [Tile],
    pub(super) seen: &'a mut [Tile],
    pub(super) frontier: &'a mut [Tile],
    pub(super) busy: &'a mut [bool],
    pub(super) marks: &'a mut [[u8; NUMBERS]],
}

impl<'a> Sheets<'a> {
    /// Cuts these into parts of `sheets` sheets each.
    pub(super) fn split(self, sheets: usize) -> impl Iterator<Item = Sheets<'a>> {
        let size = sheets * SHEET;
        let sets = self.offered.chunks_mut(size).zip(self.seen.chunks_mut(size));
        let layer = self.frontier.chunks_mut(size).zip(self.busy.chunks_mut(sheets));
        sets.zip(layer).zip(self.marks.chunks_mut(size)).map(
            |(((offered, seen), (frontier, busy)), marks)| Sheets {
                offered,
                seen,
                frontier,
                busy,
                marks,
            },
        )
    }

    /// Gives each new number `mark`, and counts them.
    pub(super) fn settle(self, mark: u8) -> usize {
        self.split(1).map(|sheet| sheet.settle_sheet(mark)).sum()
    }

    fn settle_sheet(self, mark: u8) -> usize {
        if !self.busy[0] && union(self.offered) == EMPTY {
            return 0;
        }
        let mut found = 0;
        let sets = self.offered.iter_mut().zip(self.seen).zip(self.frontier);
        for (((offered, seen), frontier), marks) in sets.zip(self.marks) {
            let new = std::mem::take(offered) & !*seen;
            *frontier = new;
            if new != EMPTY {
                invariant!(tile::is_well_formed(new), "a kernel set a bit that is no number");
                *seen += new;
                found += record(new, marks, mark);
            }
        }
        self.busy[0] = found > 0;
        found
    }
}

/// Writes `mark` for each number of `new`, eight at a time and without a branch, and counts them.
#[inline(always)]
fn record(new: Tile, marks: &mut [u8; NUMBERS], mark: u8) -> usize {
    let bits = tile::bits(new).to_le_bytes();
    let last = bits[NUMBERS / 8];
    marks[NUMBERS - 1] += last * mark;
    let mut counts = u64::from(last);
    for (eight, bits) in marks.as_chunks_mut().0.iter_mut().zip(bits) {
        let ones = BIT_TO_BYTE[usize::from(bits)];
        invariant!(u64::from_le_bytes(*eight) & (ones * 0xff) == 0, "a number is marked twice");
        *eight = (u64::from_le_bytes(*eight) + ones * u64::from(mark)).to_le_bytes();
        counts += ones;
    }
    // The multiplication sums the eight bytes into the top one.
    (counts.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
}
