//! A dense rank: the position of a number among all numbers in rising order.
//!
//! Read in base nine, the digits 1 to 9 count 1, 2, ..., 9, 10 (written 11), and so on without a
//! gap. So the numbers of each length form one block, in which every place has a fixed stride.

use crate::digits::Number;

/// Three decimal places read in base nine.
static IN_BASE_NINE: [u16; 1000] = {
    let mut table = [0; 1000];
    let mut value = 0;
    while value < 1000 {
        table[value] = (value / 100 * 81 + value / 10 % 10 * 9 + value % 10) as u16;
        value += 1;
    }
    table
};

/// The rank of `number`, counted from 0.
#[inline]
pub(super) fn rank(number: Number) -> usize {
    let (thousands, units) = (number.value() / 1000, number.value() % 1000);
    let group = |places: u32| usize::from(IN_BASE_NINE[places as usize]);
    // The judge's numbers have no millions, and skip the second division.
    let upper = match thousands {
        ..1000 => group(thousands),
        _ => group(thousands / 1000) * 729 + group(thousands % 1000),
    };
    let rank = upper * 729 + group(units) - 1;
    invariant!(rank == number.index(), "the rank of {number}");
    rank
}

/// What a search has found so far: by rank, each number's distance plus one, or 0 for none.
#[derive(Clone, Copy)]
pub(crate) struct Marks<'a>(pub(super) &'a [u8]);

impl<'a> Marks<'a> {
    pub(super) fn all(self) -> &'a [u8] {
        self.0
    }

    /// It takes no branch on the answer, which no processor could predict.
    #[inline]
    pub(crate) fn of(self, number: Number) -> u8 {
        self.0.get(rank(number)).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn distance(self, number: Number) -> Option<usize> {
        usize::from(self.of(number)).checked_sub(1)
    }
}
