//! A batch of targets, in four bytes each.
//!
//! At the judge's size, the fresh pages for a batch cost more than the search.

use crate::digits::{Number, Target};

/// No number is this great, so entries from here on count the other targets.
const FIRST_OTHER: u32 = 1_000_000_000;

/// Targets in the order in which they are asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Targets {
    entries: Vec<u32>,
    /// Those that hold a 0 or are longer than any start.
    others: Vec<Target>,
}

impl Targets {
    /// An empty batch with room for `count`, unless the system refuses the memory.
    pub(super) fn with_room(count: usize) -> Option<Targets> {
        let mut targets = Targets::default();
        targets.entries.try_reserve_exact(count).ok()?;
        targets.others.try_reserve_exact(count).ok()?;
        Some(targets)
    }

    pub(super) fn push(&mut self, target: Target) {
        if let Some(number) = target.number() {
            return self.entries.push(number.value());
        }
        self.entries.push(FIRST_OTHER + self.others.len() as u32);
        self.others.push(target);
    }

    #[inline]
    pub(super) fn push_numbers(&mut self, numbers: impl Iterator<Item = Number>) {
        self.entries.extend(numbers.map(Number::value));
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn at(&self, index: usize) -> Target {
        match self.entries[index].checked_sub(FIRST_OTHER) {
            Some(other) => self.others[other as usize],
            None => Number::trusted(self.entries[index]).into(),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Target> {
        (0..self.len()).map(|index| self.at(index))
    }

    /// Each target as a number, or `None` for one that no start reaches.
    #[inline]
    pub(crate) fn numbers(&self) -> impl ExactSizeIterator<Item = Option<Number>> {
        self.entries.iter().map(|&entry| (entry < FIRST_OTHER).then_some(Number::trusted(entry)))
    }

    pub(crate) fn to_vec(&self) -> Vec<Target> {
        self.iter().collect()
    }
}

impl FromIterator<Target> for Targets {
    fn from_iter<I: IntoIterator<Item = Target>>(targets: I) -> Targets {
        let mut batch = Targets::default();
        targets.into_iter().for_each(|target| batch.push(target));
        batch
    }
}
