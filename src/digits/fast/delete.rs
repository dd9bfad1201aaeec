//! Every deletion (D3), on a whole frontier at once.

use super::frontier::{Frontier, ninths_mut};
use super::tile::{EMPTY, Tile, columns_in_use, from_rows, union};
use super::transpose::{with_column, with_row, within};
use crate::work::share;

/// Adds to `to`, one digit shorter, the result of every deletion from a number of `from`.
pub(super) fn any_one(from: Frontier, to: &mut [Tile], threads: usize) {
    if from.is_idle() {
        return;
    }
    match from.tiles.len() {
        // Single digits fill the last row of their tile, next to the longer numbers.
        1 => to[0] |= from_rows([0, 0, 0, 0, 0, 0, 0, 0, one_of_last_two(from.tiles[0])]),
        9 => to[0] |= one_of_last_three(from.tiles),
        81 => {
            for (digit, part) in from.tiles.chunks_exact(9).enumerate() {
                to.iter_mut().zip(part).for_each(|(to, &tile)| *to |= tile);
                to[digit] |= one_of_last_three(part);
            }
        }
        _ => share(threads, ninths_mut(to), |(digit, to)| {
            for first in 0..9 {
                from.ninth(first).ninth(digit).add_to(to);
            }
            any_one(from.ninth(digit), to, 1);
        }),
    }
}

/// Deleting a digit is taking the union over it, once it is the one that tells tiles apart.
#[inline(always)]
fn one_of_last_three(tiles: &[Tile]) -> Tile {
    let tiles: [Tile; 9] = *tiles.first_chunk().expect("nine tiles");
    let without_first = union(&tiles);
    if without_first == EMPTY {
        return EMPTY;
    }
    without_first | union(&with_row(tiles)) | within(union(&with_column(tiles)))
}

/// The single digits that are left, as a row.
fn one_of_last_two(tile: Tile) -> u32 {
    columns_in_use(tile | within(tile))
}
