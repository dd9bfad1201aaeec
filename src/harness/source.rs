//! The one source of bytes from which test cases are generated, for proptest and a fuzzer alike.

use crate::random::Random;

/// Either a fuzzer's bytes or a seeded random source.
pub(crate) struct Source<'a> {
    bytes: &'a [u8],
    random: Option<Random>,
}

impl<'a> Source<'a> {
    pub(crate) fn seeded(seed: u64) -> Source<'static> {
        Source { bytes: &[], random: Some(Random::new(seed)) }
    }

    /// Each choice takes the next bytes, and after their end every choice is the first. So a change to
    /// one byte changes one choice, and a fuzzer can pass a chain of comparisons one at a time.
    pub(crate) fn of(bytes: &'a [u8]) -> Source<'a> {
        Source { bytes, random: None }
    }

    /// After the bytes, the choices are random and seeded by them. This is for cases that are so costly
    /// that a fuzzer tries too few to steer by, or to make its inputs long.
    #[cfg(feature = "arbitrary")]
    pub(crate) fn go_on_at_random(&mut self) {
        let hash = |sum: u64, &byte: &u8| sum.wrapping_mul(257).wrapping_add(byte.into());
        self.random = Some(Random::new(self.bytes.iter().fold(0, hash)));
    }

    /// Generates from the head of `input`, and takes the bytes that were used. Half are always left,
    /// so that the values which follow get some too.
    #[cfg(feature = "arbitrary")]
    pub(crate) fn read<T>(
        input: &mut arbitrary::Unstructured<'a>,
        generate: impl FnOnce(&mut Source) -> T,
    ) -> arbitrary::Result<T> {
        let offered = input.peek_bytes(input.len() / 2).unwrap_or_default();
        let mut source = Source::of(offered);
        let value = generate(&mut source);
        input.bytes(offered.len() - source.bytes.len())?;
        Ok(value)
    }

    /// A number below `bound`. It takes one byte, or more if the bound is over 256.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let width = (bound - 1).max(1).ilog(256) as usize + 1;
        match self.bytes.split_off(..width) {
            Some(bytes) => bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)) % bound,
            None => self.random.as_mut().map_or(0, |random| random.below(bound)),
        }
    }

    /// A number from `least` to `greatest`.
    pub(crate) fn between(&mut self, least: i64, greatest: i64) -> i64 {
        let choices = usize::try_from(greatest - least + 1).unwrap_or(usize::MAX);
        least + self.below(choices) as i64
    }

    /// True `times` in `out_of`.
    pub(crate) fn chance_of(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    #[cfg(any(feature = "proptest", feature = "arbitrary"))]
    pub(crate) fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.below(256) as u8).collect()
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of the items, each as likely as its weight.
    pub(crate) fn weighted<T: Copy>(&mut self, items: &[(usize, T)]) -> T {
        let total = items.iter().map(|(weight, _)| weight).sum();
        let mut roll = self.below(total);
        for &(weight, item) in items {
            if roll < weight {
                return item;
            }
            roll -= weight;
        }
        unreachable!("the roll is less than the total")
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

/// Implements `Arbitrary` for a type by its generator, which is a function of a [`Source`].
#[cfg(feature = "arbitrary")]
macro_rules! arbitrary_by {
    ($type:ty, $generate:expr) => {
        impl<'a> arbitrary::Arbitrary<'a> for $type {
            fn arbitrary(input: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                $crate::harness::source::Source::read(input, $generate)
            }

            fn arbitrary_take_rest(input: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok($generate(&mut $crate::harness::source::Source::of(input.take_rest())))
            }
        }
    };
}

#[cfg(feature = "arbitrary")]
pub(crate) use arbitrary_by;
