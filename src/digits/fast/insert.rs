//! Every insertion (D4), on a whole frontier at once.

use super::frontier::{Frontier, ninth_mut, ninths_mut};
use super::tile::{EMPTY, ROWS_ABOVE, Tile, from_rows, row};
use crate::work::share;

/// Adds to `to`, one digit longer, the result of every insertion into a number of `from`.
pub(super) fn any_gap(from: Frontier, to: &mut [Tile], threads: usize) {
    if from.is_idle() {
        return;
    }
    match from.tiles.len() {
        1 => between_last_two(from.tiles[0], to),
        9 => among_last_three(from.tiles, to),
        _ => share(threads, ninths_mut(to), |(left, to)| {
            let rest = from.ninth(left);
            for (new, to) in ninths_mut(to).skip(left + 1) {
                for right in new + 1..9 {
                    rest.ninth(right).add_to(ninth_mut(to, right));
                }
            }
            any_gap(rest, to, 1);
        }),
    }
}

fn among_last_three(tiles: &[Tile], to: &mut [Tile]) {
    for (left, (&tile, to)) in tiles.iter().zip(to.as_chunks_mut::<9>().0).enumerate() {
        if tile != EMPTY {
            for new in left + 1..9 {
                to[new] |= tile & ROWS_ABOVE[new];
            }
            between_last_two(tile, to);
        }
    }
}

/// The old row picks the tile, the new digit is the row, and the column stays.
#[inline(always)]
fn between_last_two(tile: Tile, to: &mut [Tile]) {
    let rising = from_rows([0o776, 0o774, 0o770, 0o760, 0o740, 0o700, 0o600, 0o400, 0]);
    for (left, to) in to[..9].iter_mut().enumerate() {
        *to |= from_rows([row(tile, left); 9]) & ROWS_ABOVE[left] & rising;
    }
}
