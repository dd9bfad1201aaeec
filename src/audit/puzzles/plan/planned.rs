//! One run's input, as a recipe small enough that an audit can remember every run.

use std::ops::Range;
use std::sync::Arc;

use crate::digits::{JUDGE_LENGTH, Number, Target};
use crate::judge::input::{Queries, is_long};
use crate::random::Random;

/// The starts, and the targets, of up to five digits.
pub(crate) const JUDGE_NUMBERS: usize = Number::count_up_to(JUDGE_LENGTH);

/// A start has more targets than one input may hold, so a sweep of them has two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Portion {
    /// A quarter: for a short start the least targets, which hold all that it reaches, and for a
    /// five-digit start every fourth.
    First,
    Rest,
}

impl Portion {
    /// The part in which `start` is asked for the target at `index`.
    pub(crate) fn of(start: Number, index: usize) -> Portion {
        let is_first = match start.length() {
            JUDGE_LENGTH => index % 4 == start.index() % 4,
            _ => index < JUDGE_NUMBERS / 4,
        };
        if is_first { Portion::First } else { Portion::Rest }
    }

    pub(crate) fn size(self, start: Number) -> usize {
        // The first quarter takes the remainder when it begins at index 0.
        let extra = start.length() == JUDGE_LENGTH && start.index() % 4 < JUDGE_NUMBERS % 4;
        let first = JUDGE_NUMBERS / 4 + usize::from(extra);
        if self == Portion::First { first } else { JUDGE_NUMBERS - first }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Planned {
    Listed(Arc<Queries>),
    /// One part of a start's targets, in a shuffled order.
    Sweep {
        start: Number,
        part: Portion,
    },
    /// The targets at these indices, in rising order, and then some more.
    Rising {
        start: Number,
        indices: Range<usize>,
        then: Arc<[Target]>,
    },
}

impl Planned {
    pub(crate) fn queries(&self) -> Queries {
        let target = |index: usize| Target::nth(index as u64);
        match *self {
            Planned::Listed(ref queries) => Queries::clone(queries),
            Planned::Sweep { start, part } => {
                let targets = (0..JUDGE_NUMBERS)
                    .filter(|&index| Portion::of(start, index) == part)
                    .map(target);
                Queries::digits(start, Random::new(start.value().into()).shuffled(targets))
            }
            Planned::Rising { start, ref indices, ref then } => {
                Queries::digits(start, indices.clone().map(target).chain(then.iter().copied()))
            }
        }
    }
}

impl From<Queries> for Planned {
    fn from(queries: Queries) -> Planned {
        Planned::Listed(Arc::new(queries))
    }
}

pub(crate) fn has_long_target(queries: &Queries) -> bool {
    matches!(queries, Queries::Digits { targets, .. } if targets.iter().any(is_long))
}
