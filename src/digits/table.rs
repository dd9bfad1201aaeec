//! A claimed distance for every number up to some length.

use super::Number;

/// Distances in rising order of their targets, at a byte each. Collect it from an iterator.
///
/// ```
/// use fewest::digits::{Number, Table};
/// let from_seven: Table = Number::up_to(1).map(|n| (n.value() == 7).then_some(0)).collect();
/// assert_eq!(from_seven.distance("7".parse()?), Some(0));
/// # Ok::<(), fewest::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// Each distance, or [`Table::UNREACHED`], or [`Table::LARGE`].
    pub(crate) bytes: Vec<u8>,
    /// The distances that are too large for a byte, by index. No true one is.
    large: Vec<(usize, usize)>,
}

impl Table {
    pub(crate) const UNREACHED: u8 = u8::MAX;

    /// It leaves room to add one and not get [`Table::UNREACHED`].
    const LARGE: u8 = u8::MAX - 2;

    /// From each distance plus one, with 0 for none.
    pub(super) fn from_marks(mut bytes: Vec<u8>) -> Table {
        bytes.iter_mut().for_each(|mark| *mark = mark.wrapping_sub(1));
        Table { bytes, large: Vec::new() }
    }

    fn push(&mut self, distance: Option<usize>) {
        let byte = match distance {
            None => Table::UNREACHED,
            Some(distance) if distance < Table::LARGE.into() => distance as u8,
            Some(distance) => {
                self.large.push((self.bytes.len(), distance));
                Table::LARGE
            }
        };
        self.bytes.push(byte);
    }

    /// The distance to `target`, or `None` if it has none or is past the end of the table.
    pub fn distance(&self, target: Number) -> Option<usize> {
        let index = target.index();
        match self.large.binary_search_by_key(&index, |&(index, _)| index) {
            Ok(at) => Some(self.large[at].1),
            Err(_) => self.bytes.get(index).filter(|&&b| b != Table::UNREACHED).map(|&b| b.into()),
        }
    }

    /// The first so many of the numbers with the greatest distance.
    pub(super) fn last_layer(&self, most: usize) -> Vec<Number> {
        const CHUNK: usize = 4096;
        // With one added, the unreached come first.
        let greatest =
            self.bytes.iter().fold(0, |greatest, byte| byte.wrapping_add(1).max(greatest));
        let Some(last) = greatest.checked_sub(1) else { return Vec::new() };
        // Nearly every chunk lacks the last layer, and `contains` tells that many bytes at a time.
        let chunks = (0..).step_by(CHUNK).zip(self.bytes.chunks(CHUNK));
        let entries = chunks
            .filter(|(_, chunk)| chunk.contains(&last))
            .flat_map(|(first, chunk)| (first..).zip(chunk));
        let indices = entries.filter(|&(_, &byte)| byte == last).map(|(index, _)| index);
        indices.take(most).map(Number::nth).collect()
    }
}

impl FromIterator<Option<usize>> for Table {
    fn from_iter<I: IntoIterator<Item = Option<usize>>>(distances: I) -> Table {
        let distances = distances.into_iter();
        let mut table =
            Table { bytes: Vec::with_capacity(distances.size_hint().0), large: Vec::new() };
        for distance in distances {
            table.push(distance);
        }
        table
    }
}
