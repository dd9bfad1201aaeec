//! Shrinking: from a failing test case to a simplest one that still fails.

use std::ops::Range;

/// The simpler forms of a test case. They are made one at a time, since each may be large.
pub(crate) type Forms<T> = Box<dyn Iterator<Item = T> + Send>;

/// A test case that knows its simpler forms.
#[cfg(feature = "proptest")]
pub(crate) trait Shrink: Clone + std::fmt::Debug {
    /// The boldest come first. Each is valid, and simpler in an order that has no endless descent.
    fn simpler(&self) -> Forms<Self>;
}

/// A greedy descent: the first simpler form that still fails takes the place of `failing`.
///
/// `first_failing` may try many forms at once, and gives `None` if none fails or it gives up.
pub(crate) fn shrink<Failure, Case>(
    mut failing: Failure,
    simpler: impl Fn(&Failure) -> Forms<Case>,
    mut first_failing: impl FnMut(Forms<Case>) -> Option<Failure>,
) -> Failure {
    while let Some(next) = first_failing(simpler(&failing)) {
        failing = next;
    }
    failing
}

/// Some places of a batch: those in `within`, but for those in `without`.
#[cfg(feature = "audit")]
pub(crate) struct Selection {
    within: Range<usize>,
    without: Range<usize>,
}

#[cfg(feature = "audit")]
impl Selection {
    pub(crate) fn contains(&self, place: usize) -> bool {
        self.within.contains(&place) && !self.without.contains(&place)
    }

    pub(crate) fn of<T: Clone>(&self, batch: &[T]) -> Vec<T> {
        let places = self.within.clone().filter(|&place| self.contains(place));
        places.map(|place| batch[place].clone()).collect()
    }
}

/// Ways to keep some but not all of a batch of queries. `wrong` is the first with a wrong answer, if
/// that is known. A failure may also need queries that are answered rightly.
#[cfg(feature = "audit")]
pub(crate) fn fewer(length: usize, wrong: Option<usize>) -> Vec<Selection> {
    /// A failure that needs every one of so many parts needs a number of queries, which cutting finds.
    const MOST_PARTS: usize = 48;
    let last = wrong.unwrap_or(length.saturating_sub(1));
    let mut ranges = vec![last..last + 1, 0..last + 1];
    // Short beginnings come before halving, because a run that fails may take a whole time limit.
    let climbing = std::iter::successors(Some(1), |count| Some(count * 4));
    ranges.extend(climbing.take_while(|&count| count < length).map(|count| 0..count));
    ranges.extend(nearer(length as i64, 1).into_iter().map(|count| 0..count as usize));
    ranges.retain(|range| (1..length).contains(&range.len()));

    let mut selections =
        Vec::from_iter(ranges.into_iter().map(|within| Selection { within, without: 0..0 }));
    for without in parts(length, MOST_PARTS).into_iter().skip(1).take(MOST_PARTS) {
        selections.push(Selection { within: 0..length, without });
    }
    selections
}

/// All of `0..length`, then its halves, its quarters, and so on down to single places. Of each size, at
/// `most` so many are given, evenly spread and the last first.
pub(crate) fn parts(length: usize, most: usize) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut size = length;
    while size > 0 {
        let count = length.div_ceil(size);
        for part in (0..count).rev().step_by(count.div_ceil(most)) {
            parts.push(part * size..length.min((part + 1) * size));
        }
        size /= 2;
    }
    parts
}

/// `items` without each of their [`parts`].
#[cfg(feature = "proptest")]
pub(crate) fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    const MOST_PARTS: usize = 128;
    let without = |part: Range<usize>| [&items[..part.start], &items[part.end..]].concat();
    parts(items.len(), MOST_PARTS).into_iter().map(without).collect()
}

/// Numbers from `plainest` towards `value`, by steps that halve. The last is next to `value`.
pub(crate) fn nearer(value: i64, plainest: i64) -> Vec<i64> {
    let mut numbers = Vec::new();
    let mut gap = value - plainest;
    while gap != 0 {
        numbers.push(value - gap);
        gap /= 2;
    }
    numbers
}
