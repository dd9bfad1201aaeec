//! The numbers at which a whole search is checked.

use crate::digits::Number;
use crate::digits::properties::trial::{cut, range_of, spelt};
use crate::harness::source::Source;

/// So many numbers of each kind are taken for a start of nine digits, and half as many for each digit less.
const OF_EACH_KIND: usize = 4096;

/// Every number of up to so many digits is taken.
const SHORT: usize = 3;

/// Targets for the game from `start`, kind by kind. Those that are sure to be reachable come first, since
/// an unreachable one takes the search to its end.
pub(super) fn by_kind(start: Number) -> Vec<Vec<Number>> {
    let source = &mut Source::seeded(start.value().into());
    let count = OF_EACH_KIND >> (Number::MAX_LENGTH - start.length());
    let mut kinds = Vec::new();
    for kind in [rearranged, some_rearranged, in_order, in_range, with_equal_digits, anywhere] {
        kinds.push((0..count).map(|_| kind(source, start)).collect());
    }
    kinds.push(Number::up_to(SHORT.min(start.length())).collect());
    kinds
}

/// Most numbers are as long as the start, but a solver keeps each length apart.
fn length(source: &mut Source, start: Number) -> usize {
    let fewer = source.weighted(&[(8, 0), (4, 1), (2, 2), (1, 3), (1, 4)]);
    start.length().saturating_sub(fewer).max(1)
}

/// The start's own digits, in any order.
fn rearranged(source: &mut Source, start: Number) -> Number {
    let mut digits = Vec::from_iter(start.digits_from_last());
    source.shuffle(&mut digits);
    spelt(digits.len(), |at| digits[at].into())
}

fn some_rearranged(source: &mut Source, start: Number) -> Number {
    let fewer = 1 + source.below(start.length());
    cut(rearranged(source, start), start.length() - fewer)
}

/// Digits from the start's least to its greatest. No others are reachable.
fn digits_in_range(source: &mut Source, start: Number) -> Vec<usize> {
    let (low, high) = range_of(start);
    (0..length(source, start)).map(|_| low + source.below(high - low + 1)).collect()
}

fn in_range(source: &mut Source, start: Number) -> Number {
    let digits = digits_in_range(source, start);
    spelt(digits.len(), |at| digits[at])
}

/// Digits that never fall have the most room for insertions, and those that never rise have none.
fn in_order(source: &mut Source, start: Number) -> Number {
    let mut digits = digits_in_range(source, start);
    digits.sort_unstable();
    if source.chance_of(1, 2) {
        digits.reverse();
    }
    spelt(digits.len(), |at| digits[at])
}

/// These lie deep, have few shortest paths, and stand at the ends of a solver's tables.
fn with_equal_digits(source: &mut Source, start: Number) -> Number {
    let mut digits = digits_in_range(source, start);
    let others = source.below(5);
    let repeated = digits[0];
    digits.iter_mut().skip(1 + others).for_each(|digit| *digit = repeated);
    source.shuffle(&mut digits);
    spelt(digits.len(), |at| digits[at])
}

fn anywhere(source: &mut Source, start: Number) -> Number {
    Number::nth(source.below(Number::count_up_to(start.length())))
}
