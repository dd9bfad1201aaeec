//! The numbers at which a whole search is checked.

use std::cmp::Reverse;

use crate::digits::Number;
use crate::digits::properties::trial::{cut, range_of, spelt};
use crate::harness::source::Source;

/// So many numbers of each kind are taken for a start of nine digits, and half as many for each digit less.
const OF_EACH_KIND: usize = 4096;

/// Every number of up to so many digits is taken.
const SHORT: usize = 3;

/// Targets for the game from `start`, in lists that are each for a new solver.
///
/// A shortcut answers only where the search has not been yet, so the order matters. The first list begins
/// with the targets that a formula might answer, and keeps the search shallow for as long as it can. The
/// second begins with those that a solver might give up on.
pub(super) fn lists(start: Number) -> Vec<Vec<Number>> {
    let source = &mut Source::seeded(start.value().into());
    let count = OF_EACH_KIND >> (Number::MAX_LENGTH - start.length());
    let mut likely_near = Vec::new();
    for kind in [rearranged, some_rearranged, in_order, in_range, anywhere] {
        likely_near.extend((0..count).map(|_| kind(source, start)));
    }
    likely_near.extend(Number::up_to(SHORT.min(start.length())));
    likely_near.sort_by_cached_key(|&target| insertions(start, target).sum::<usize>());

    let mut likely_far = Vec::from_iter((0..2 * count).map(|_| with_equal_digits(source, start)));
    likely_far.sort_by_cached_key(|&target| Reverse(insertions(start, target).max()));

    // A second search of the greatest length would cost seconds.
    if start.length() == Number::MAX_LENGTH {
        return vec![[likely_near, likely_far].concat()];
    }
    vec![likely_near, likely_far]
}

/// For each digit, how many more of it `target` has than `start`.
fn insertions(start: Number, target: Number) -> impl Iterator<Item = usize> {
    let copies =
        |number: Number, digit| number.digits_from_last().filter(|&it| it == digit).count();
    (1..=9).map(move |digit| copies(target, digit).saturating_sub(copies(start, digit)))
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
