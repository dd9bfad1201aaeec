//! The usual target, read eight bytes at a time: a few digits from 1 to 9, alone on their line.
//!
//! At the judge's size, reading digit by digit costs more than the whole search.

use crate::digits::{Number, Target};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Adds such targets from `text`, which begins at a line feed, until there are `count` or a line is
/// anything else. Gives the bytes that were used.
pub(super) fn read(text: &[u8], targets: &mut Vec<Target>, count: usize) -> usize {
    let mut rest = text;
    while targets.len() < count
        && let [b'\n', line @ ..] = rest
        && let Some(&bytes) = line.first_chunk()
        && let word = u64::from_le_bytes(bytes)
        && let length @ 1..8 = leading_digits(word)
        && bytes[length] == b'\n'
    {
        targets.push(Number::trusted(value(word, length)).into());
        rest = &line[length..];
    }
    text.len() - rest.len()
}

/// How many of the first bytes are from `1` to `9`.
#[inline]
fn leading_digits(word: u64) -> usize {
    // One or the other sets the top bit of any other byte. Carries spoil only the bytes after it.
    let below = word.wrapping_sub(EACH_BYTE * u64::from(b'1'));
    let above = word.wrapping_add(EACH_BYTE * u64::from(0x7f - b'9'));
    ((below | above) & (EACH_BYTE << 7)).trailing_zeros() as usize / 8
}

/// The value of the first `length` digits. Each step joins neighbours: to twos, fours and eight.
#[inline]
fn value(word: u64, length: usize) -> u32 {
    let ones = (word << (64 - 8 * length)) & (EACH_BYTE * 0x0f);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000) + (fours >> 32)) as u32
}
