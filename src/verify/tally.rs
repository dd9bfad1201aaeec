//! The totals of a sweep over the digit game, which can be checked against known answers.

use crate::digits::Table;

/// What was certified for the starts of one length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DigitsSummary {
    /// Digits in each start.
    pub length: usize,
    /// Starts whose distance to every target was certified.
    pub starts: u64,
    /// Starts whose canonical paths were certified too.
    pub path_starts: u64,
    /// Pairs of a start and a target that it reaches, itself included.
    pub reachable_pairs: u64,
    /// Their distances, added up.
    pub distance_sum: u64,
    /// The greatest of them.
    pub max_distance: u64,
}

impl DigitsSummary {
    /// Counts one start's table of distances.
    pub(super) fn count(&mut self, table: &Table) {
        self.starts += 1;
        // Sums of 16 bits keep the loop in vector registers, and a chunk cannot overflow them.
        for chunk in table.bytes.chunks(256) {
            // This turns the entry for "no path" into 0.
            let marks = chunk.iter().map(|entry| entry.wrapping_add(1));
            let reached: u16 = marks.clone().map(|mark| u16::from(mark.min(1))).sum();
            let distances = marks.map(|mark| mark.saturating_sub(1));
            self.reachable_pairs += u64::from(reached);
            self.distance_sum += u64::from(distances.clone().map(u16::from).sum::<u16>());
            self.max_distance = self.max_distance.max(distances.fold(0, u8::max).into());
        }
    }

    pub(super) fn add(&mut self, other: &DigitsSummary) {
        self.starts += other.starts;
        self.path_starts += other.path_starts;
        self.reachable_pairs += other.reachable_pairs;
        self.distance_sum += other.distance_sum;
        self.max_distance = self.max_distance.max(other.max_distance);
    }
}
