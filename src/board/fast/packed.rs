//! A permutation in one integer. The build script compiles this file too.

/// A permutation of 0 to 7, at three bits an entry. Entry 0 is the top one, so an octal literal
/// reads as the board is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed(pub u32);

impl Packed {
    pub const IDENTITY: Packed = Packed(0o0123_4567);

    pub fn from_fn(entry: impl FnMut(u32) -> u32) -> Packed {
        let packed = Packed((0..8).map(entry).fold(0, |entries, entry| entries * 8 + entry));
        invariant!(packed.is_permutation(), "{:08o} repeats an entry", packed.0);
        packed
    }

    pub fn at(self, place: u32) -> u32 {
        self.0 >> (21 - 3 * place) & 7
    }

    /// This board after the move with `image`.
    pub fn then(self, image: Packed) -> Packed {
        Packed::from_fn(|place| self.at(image.at(place)))
    }

    /// The permutation that undoes this one. For a board, it says where each cell stands.
    pub fn inverse(self) -> Packed {
        Packed((0..8).map(|place| place << (21 - 3 * self.at(place))).sum())
    }

    fn is_permutation(self) -> bool {
        (0..8).map(|place| 1 << self.at(place)).sum::<u32>() == 0xff
    }
}
