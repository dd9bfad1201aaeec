//! A board as eight nibbles, and its Lehmer rank. The build script compiles this file too.

/// How many ranks there are.
pub const RANKS: usize = 40_320;

/// A permutation of 0 to 7. Place 0 is the top nibble, so a literal reads as the board is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed(pub u32);

impl Packed {
    pub const IDENTITY: Packed = Packed(0x0123_4567);

    pub fn from_fn(cell: impl FnMut(u32) -> u32) -> Packed {
        Packed((0..8).map(cell).fold(0, |nibbles, cell| nibbles * 16 + cell))
    }

    pub fn at(self, place: u32) -> u32 {
        self.0 >> (28 - 4 * place) & 7
    }

    /// This board after the move with `image`.
    pub fn then(self, image: Packed) -> Packed {
        Packed::from_fn(|place| self.at(image.at(place)))
    }

    /// The permutation that undoes this one.
    pub fn inverse(self) -> Packed {
        Packed((0..8).map(|place| place << (28 - 4 * self.at(place))).sum())
    }

    /// The position among all boards in rising order.
    pub fn rank(self) -> usize {
        // Nibble c of `smaller` counts the unused cells below c, which is c's Lehmer digit.
        let (mut rank, mut smaller) = (0, 0x7654_3210_u32);
        for place in 0..7 {
            let shift = 4 * self.at(place);
            rank = rank * (8 - place) + (smaller >> shift & 7);
            smaller -= 0x1111_1110 << shift;
        }
        rank as usize
    }

    /// The inverse of [`Packed::rank`].
    pub fn unrank(rank: usize) -> Packed {
        // `unused` lists the cells that are left, the least in the lowest nibble.
        let (mut unused, mut weight) = (0x7654_3210_u64, RANKS);
        Packed::from_fn(|place| {
            let left = 8 - place as usize;
            weight /= left;
            let shift = 4 * (rank / weight % left);
            let cell = unused >> shift & 7;
            unused = (unused >> shift >> 4 << shift) + unused % (1 << shift);
            cell as u32
        })
    }
}
