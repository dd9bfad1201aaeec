//! The game's symmetry. Reversing a number and turning each digit x into 10 - x turns moves into moves.

use crate::digits::{Number, Table};

/// The table is compared in squares, by its first two digits and its last two, which fit in the cache.
const END_DIGITS: usize = 2;
const ENDS: usize = 9_usize.pow(END_DIGITS as u32);

pub(super) fn image(number: Number) -> Number {
    let turned = number.digits_from_last().map(|digit| 10 - u32::from(digit));
    Number::trusted(turned.fold(0, |value, digit| value * 10 + digit))
}

/// The number that is its own mirror image, and has the first half of `number`.
#[cfg(feature = "arbitrary")]
pub(in crate::digits::properties) fn symmetric(number: Number) -> Number {
    let half = 10_u32.pow(number.length() as u32 / 2);
    let mut head = number.value() / half;
    if number.length() % 2 == 1 {
        head = head / 10 * 10 + 5;
    }
    Number::trusted(head * half + image(number).value() % half)
}

/// A number of four digits or more and its mirror image, whose distances differ although `start` is its
/// own mirror image.
pub(super) fn first_unequal_pair(start: Number, table: &Table) -> Option<[Number; 2]> {
    if image(start) != start {
        return None;
    }
    for length in 2 * END_DIGITS..=start.length() {
        let first = Number::count_up_to(length - 1);
        let block = table.bytes.get(first..Number::count_up_to(length))?;
        if let Some(offset) = first_unequal_offset(block, length) {
            let number = Number::nth(first + offset);
            return Some([number, image(number)]);
        }
    }
    None
}

/// `block` holds the distances of all numbers of `length` digits. Its offsets count in base nine.
fn first_unequal_offset(block: &[u8], length: usize) -> Option<usize> {
    let rows = block.as_chunks::<ENDS>().0;
    let middles = rows.len() / ENDS;
    let end_images: [usize; ENDS] = std::array::from_fn(|end| offset_of_image(end, END_DIGITS));
    for middle in 0..middles {
        let middle_image = offset_of_image(middle, length - 2 * END_DIGITS);
        if middle_image < middle {
            continue;
        }
        let square = |middle| -> [[u8; ENDS]; ENDS] {
            std::array::from_fn(|head| rows[head * middles + middle])
        };
        let own = square(middle);
        let other = square(middle_image);
        for head in 0..ENDS {
            for tail in 0..ENDS {
                if own[head][tail] != other[end_images[tail]][end_images[head]] {
                    return Some((head * middles + middle) * ENDS + tail);
                }
            }
        }
    }
    None
}

/// [`image`] for an offset among the numbers of `length` digits.
fn offset_of_image(mut offset: usize, length: usize) -> usize {
    let mut image = 0;
    for _ in 0..length {
        image = image * 9 + (8 - offset % 9);
        offset /= 9;
    }
    image
}
