//! Shrinking: from a failing test case to a simplest one that still fails.

use std::fmt::Debug;
use std::ops::Range;

/// The simpler forms of a test case. They are made one at a time, since each may be large.
pub(crate) type Forms<T> = Box<dyn Iterator<Item = T> + Send>;

/// A test case that knows its simpler forms.
pub(crate) trait Shrink: Clone + Debug {
    /// The boldest come first. Each is valid, and simpler in an order that has no endless descent.
    fn simpler(&self) -> Forms<Self>;
}

/// A greedy descent: the first simpler form that still fails takes the place of `failing`.
///
/// `first_failing` may try many forms at once, and gives `None` if none fails or it gives up.
pub(crate) fn shrink<T: Shrink>(
    mut failing: T,
    mut first_failing: impl FnMut(Forms<T>) -> Option<T>,
) -> T {
    while let Some(simpler) = first_failing(failing.simpler()) {
        failing = simpler;
    }
    failing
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
