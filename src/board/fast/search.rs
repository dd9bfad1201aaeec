//! Breadth-first search on ranks. The build script runs it for the standard moves.

use super::packed::Packed;
use super::rank::{RANKS, RankMove};

/// The images of A, B and C, with cells counted from 0.
pub const STANDARD: [Packed; 3] = [Packed(0o7654_3210), Packed(0o3012_5674), Packed(0o0613_4257)];

/// The entry of a board that no word reaches.
pub const UNREACHED: u8 = u8::MAX;

/// For each rank, the index of the last move in its first shortest word from the solved board.
///
/// Every prefix of such a word is the word of its own board, so the last moves hold all of them.
pub fn last_moves(images: &[Packed]) -> Vec<u8> {
    let moves: Vec<RankMove> = images.iter().map(|&image| RankMove::new(image)).collect();
    let mut last = vec![UNREACHED; RANKS];
    last[0] = 0;
    // Whether a board is new cannot be predicted. So every board is written to the end of the
    // queue, and the end moves on only if it was new. That takes one slot to spare.
    let mut queue = vec![0_u16; RANKS + 1];
    let (mut head, mut end) = (0, 1);
    while head < end {
        let rank = queue[head];
        for (index, step) in (0..).zip(&moves) {
            let next = step.after(rank);
            let entry = &mut last[usize::from(next)];
            let is_new = *entry == UNREACHED;
            // Taking this from UNREACHED leaves the index.
            *entry -= u8::from(is_new) * (UNREACHED - index);
            queue[end] = next;
            end += usize::from(is_new);
        }
        head += 1;
    }
    invariant!(RANKS.is_multiple_of(end), "{end} boards cannot be a subgroup of all {RANKS}");
    last
}
