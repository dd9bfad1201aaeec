//! Breadth-first search on ranks. The build script runs it for the standard moves.

use super::packed::{Packed, RANKS};

/// The images of A, B and C, with cells counted from 0.
pub const STANDARD: [Packed; 3] = [Packed(0x7654_3210), Packed(0x3012_5674), Packed(0x0613_4257)];

/// The entry of a board that no word reaches.
pub const UNREACHED: u8 = u8::MAX;

/// For each rank, the index of the last move in its first shortest word from the solved board.
///
/// Every prefix of such a word is the word of its own board, so the last moves hold all of them.
pub fn last_moves(images: &[Packed]) -> Vec<u8> {
    let mut last = vec![UNREACHED; RANKS];
    let solved = Packed::IDENTITY.rank();
    last[solved] = 0;
    let mut queue = std::collections::VecDeque::from([solved as u16]);
    while let Some(rank) = queue.pop_front() {
        let board = Packed::unrank(rank.into());
        for (index, &image) in (0..).zip(images) {
            let next = board.then(image).rank();
            if last[next] == UNREACHED {
                last[next] = index;
                queue.push_back(next as u16);
            }
        }
    }
    last
}
