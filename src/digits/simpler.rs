//! The numbers that shrinking tries in the place of a start or a target.

use super::{Number, reference};

/// Short starts that allow much: every move, and every digit.
const RICH_STARTS: [u32; 11] = [1, 11, 12, 21, 113, 119, 135, 139, 351, 919, 1119];

/// Lesser starts that are likely to fail as `start` does, in rising order: the rich ones, the two least
/// that are as long, and its own lesser [`numbers`].
pub(crate) fn starts(start: Number) -> Vec<Number> {
    let least_as_long = Number::count_up_to(start.length() - 1);
    let mut starts = numbers(start);
    starts.extend(RICH_STARTS.map(Number::trusted));
    starts.extend([least_as_long, least_as_long + 1].map(Number::nth));
    lesser_than(start, starts)
}

/// `number` without a digit, with two exchanged, or with one lowered, in rising order.
pub(crate) fn numbers(number: Number) -> Vec<Number> {
    let mut numbers: Vec<Number> = reference::moves(number, number).iter().map(|m| m.1).collect();
    for (place, digit) in (0..).zip(number.digits_from_last()) {
        for by in 1..u32::from(digit) {
            numbers.push(Number::trusted(number.value() - by * 10_u32.pow(place)));
        }
    }
    lesser_than(number, numbers)
}

fn lesser_than(bound: Number, mut numbers: Vec<Number>) -> Vec<Number> {
    numbers.retain(|&number| number < bound);
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
