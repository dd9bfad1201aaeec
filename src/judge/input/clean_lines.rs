//! The usual target, read eight bytes at a time: a few digits from 1 to 9, alone on their line.
//!
//! At the judge's size, reading digit by digit costs more than the whole search.

use super::Targets;
use crate::digits::Number;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Adds such targets from `text`, which begins at a line feed, until there are `count` or a line is
/// anything else. Gives the bytes that were used.
#[inline(never)]
pub(crate) fn read(text: &[u8], targets: &mut Targets, count: usize) -> usize {
    let Some(mut rest) = text.strip_prefix(b"\n") else { return 0 };
    let next_line = |_| {
        let word = u64::from_le_bytes(*rest.first_chunk()?);
        let length @ 1..8 = leading_digits(word) else { return None };
        ((word >> (8 * length)) as u8 == b'\n').then(|| {
            rest = &rest[length + 1..];
            Number::trusted(value(word, length))
        })
    };
    targets.push_numbers((targets.len()..count).map_while(next_line));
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
    let join = |parts: u64, bits: u32, base: u64| parts.wrapping_mul((base << bits) + 1) >> bits;
    let ones = (word << (64 - 8 * length)) & (EACH_BYTE * 0x0f);
    let twos = join(ones, 8, 10) & 0x00ff_00ff_00ff_00ff;
    let fours = join(twos, 16, 100) & 0x0000_ffff_0000_ffff;
    join(fours, 32, 10_000) as u32
}
