//! Swaps that touch a digit inside a tile. Each is a 9×9 transpose.
//!
//! A digit is two trits, so a 9×9 transpose is two rounds of 3×3 ones. A number's bit in a tile
//! is given by four trits: the row's high trit is the lane, and the other three have the weights
//! below.

use super::tile::{EMPTY, Tile};

/// A trit of the position inside a lane.
#[derive(Clone, Copy)]
struct Trit {
    weight: u32,
    /// The positions at which it is 0.
    zero: u32,
}

const ROW_LOW: Trit = Trit { weight: 9, zero: 0o000_000_777 };
const COLUMN_HIGH: Trit = Trit { weight: 3, zero: 0o007_007_007 };
const COLUMN_LOW: Trit = Trit { weight: 1, zero: 0o111_111_111 };

/// Exchanges the digit that tells nine tiles apart with the last digit.
#[inline(always)]
pub(super) fn with_column(mut tiles: [Tile; 9]) -> [Tile; 9] {
    for high in [0, 3, 6] {
        exchange(&mut tiles, [high, high + 1, high + 2], COLUMN_LOW);
    }
    for low in [0, 1, 2] {
        exchange(&mut tiles, [low, low + 3, low + 6], COLUMN_HIGH);
    }
    tiles
}

/// Exchanges the digit that tells nine tiles apart with the next to last digit.
#[inline(always)]
pub(super) fn with_row(mut tiles: [Tile; 9]) -> [Tile; 9] {
    for high in [0, 3, 6] {
        exchange(&mut tiles, [high, high + 1, high + 2], ROW_LOW);
    }
    let mut result = [EMPTY; 9];
    for low in [0, 1, 2] {
        [result[low], result[low + 3], result[low + 6]] =
            transposed_lanes([tiles[low], tiles[low + 3], tiles[low + 6]]);
    }
    result
}

/// Exchanges the last two digits.
#[inline(always)]
pub(super) fn within(mut tile: Tile) -> Tile {
    // The low trits: in each 3×3 square, cells one step off the diagonal lie 8 bits from their
    // mirror images, and those two steps off lie 16.
    for (distance, cells) in [(8, 0o000_444_222), (16, 0o000_000_444)] {
        let differ = (tile >> distance ^ tile) & Tile::splat(cells);
        tile = tile ^ differ ^ differ << distance;
    }
    // The high trits: whole squares change lanes.
    let square = Tile::splat(COLUMN_HIGH.zero);
    let [left, middle, right] =
        transposed_lanes([tile & square, tile >> 3 & square, tile >> 6 & square]);
    left + (middle << 3) + (right << 6)
}

/// Lane `j` of tile `i` becomes lane `i` of tile `j`.
#[inline(always)]
fn transposed_lanes([a, b, c]: [Tile; 3]) -> [Tile; 3] {
    let [a, b, c, _] = Tile::transpose([a, b, c, EMPTY]);
    [a, b, c]
}

/// Exchanges the trit that tells three tiles apart with `trit`.
///
/// The three pairs are written out, because only the highest level of optimisation unrolls a loop over
/// them, and that loop would take a third of a search in the tests' build.
#[inline(always)]
fn exchange(tiles: &mut [Tile; 9], three: [usize; 3], trit: Trit) {
    exchange_pair(tiles, three, trit, 0, 1);
    exchange_pair(tiles, three, trit, 0, 2);
    exchange_pair(tiles, three, trit, 1, 2);
}

/// [`exchange`] for the numbers in which the two trits are `low` and `high`.
#[inline(always)]
fn exchange_pair(tiles: &mut [Tile; 9], three: [usize; 3], trit: Trit, low: u32, high: u32) {
    let (a, b) = (three[low as usize], three[high as usize]);
    let distance = (high - low) * trit.weight;
    let cells = Tile::splat(trit.zero << (low * trit.weight));
    let differ = (tiles[a] >> distance ^ tiles[b]) & cells;
    tiles[b] ^= differ;
    tiles[a] ^= differ << distance;
}
