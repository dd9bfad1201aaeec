//! Every swap (D2), on a whole frontier at once.
//!
//! Swapping equal digits is harmless here: it gives a number that has been seen.

use std::array;

use super::frontier::{Frontier, SHEET, ninths_mut};
use super::tile::{EMPTY, Tile, union};
use super::transpose::{with_column, with_row, within};
use crate::work::share;

/// Adds to `to` the result of every swap on a number of `from`.
pub(super) fn any_two(from: Frontier, to: &mut [Tile], threads: usize) {
    if from.is_idle() {
        return;
    }
    match from.tiles.len() {
        1 => to[0] |= within(from.tiles[0]),
        9 => among_last_three(from.tiles, to),
        SHEET => among_last_four(from.tiles, to),
        _ => {
            let mut parts = ninths_mut(to);
            let by_first = array::from_fn(|_| parts.next().expect("nine parts").1);
            drop(parts);
            first_with_later(array::from_fn(|first| from.ninth(first)), by_first, threads);
            share(threads, ninths_mut(to), |(first, to)| any_two(from.ninth(first), to, 1));
        }
    }
}

/// Swaps one digit with each digit of a suffix. `from` and `to` hold the suffixes by that digit.
fn first_with_later(from: [Frontier; 9], mut to: [&mut [Tile]; 9], threads: usize) {
    if from.iter().all(|part| part.is_idle()) {
        return;
    }
    if from[0].tiles.len() == SHEET {
        return first_with_last_four(from, to);
    }
    // Each task owns the suffixes that begin with one digit, so no two write to the same tile.
    let mut parts = to.each_mut().map(|part| ninths_mut(part));
    let tasks = (0..9).map(|second| (second, parts.each_mut().map(|p| p.next().expect("nine").1)));
    share(threads, tasks, |(second, to)| {
        for first in (0..9).filter(|&first| first != second) {
            from[second].ninth(first).add_to(to[first]);
        }
        first_with_later(from.map(|part| part.ninth(second)), to, 1);
    });
}

/// [`first_with_later`] for suffixes of four digits, where the strides are constants.
fn first_with_last_four(from: [Frontier; 9], to: [&mut [Tile]; 9]) {
    let from: [&[Tile; SHEET]; 9] = from.map(|part| part.tiles.try_into().expect("a sheet"));
    let to: [&mut [Tile; SHEET]; 9] = to.map(|part| part.try_into().expect("a sheet"));
    for second in 0..9 {
        for third in 0..9 {
            let tiles: [Tile; 9] = array::from_fn(|first| from[first][second * 9 + third]);
            if union(&tiles) == EMPTY {
                continue;
            }
            let (rows, columns) = (with_row(tiles), with_column(tiles));
            for first in 0..9 {
                to[second][first * 9 + third] |= tiles[first];
                to[third][second * 9 + first] |= tiles[first];
                to[first][second * 9 + third] |= rows[first] | columns[first];
            }
        }
    }
}

fn among_last_four(from: &[Tile], to: &mut [Tile]) {
    let (from, to) = (&from[..SHEET], &mut to[..SHEET]);
    for second in 0..9 {
        let tiles: [Tile; 9] = array::from_fn(|first| from[first * 9 + second]);
        if union(&tiles) == EMPTY {
            continue;
        }
        let (rows, columns) = (with_row(tiles), with_column(tiles));
        for first in 0..9 {
            to[second * 9 + first] |= tiles[first];
            to[first * 9 + second] |= rows[first] | columns[first];
        }
    }
    from.chunks_exact(9)
        .zip(to.chunks_exact_mut(9))
        .for_each(|(from, to)| among_last_three(from, to));
}

#[inline(always)]
fn among_last_three(from: &[Tile], to: &mut [Tile]) {
    let tiles: [Tile; 9] = array::from_fn(|first| from[first]);
    if union(&tiles) == EMPTY {
        return;
    }
    let (rows, columns) = (with_row(tiles), with_column(tiles));
    for (first, to) in to[..9].iter_mut().enumerate() {
        *to |= rows[first] | columns[first] | within(tiles[first]);
    }
}
