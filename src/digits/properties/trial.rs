//! What the properties ask of an implementation.

use std::sync::Arc;

use crate::digits::{JUDGE_LENGTH, Number, reference};
use crate::harness::MOST_STATES;
use crate::recent::Recent;

/// So many numbers take two moves from most starts of six to nine digits, and more from the rest.
pub(super) const NEAR: usize = 100;

/// One game, and the questions to put about it. Every value is a valid test case.
///
/// It implements `Arbitrary` under the features `arbitrary` and `proptest`. A fuzzer's cases are quick
/// ones, with starts of up to six digits, and `cases::Costly` has the rest. A number that is longer
/// than an implementation takes is cut short from the right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// Where the game begins.
    pub start: Number,
    /// Numbers to ask about, reachable or not. One that the reference has not reached is checked
    /// against the equations.
    pub targets: Vec<Number>,
    /// The reference searches until it has reached so many of the [nearest](reference::Search::nearest)
    /// numbers, and each of those is compared too.
    pub survey: usize,
    /// A walk to one more target. Each byte chooses among the moves that lead one layer further out,
    /// so the walk gets deep without anybody searching for it.
    pub walk: Vec<u8>,
    /// A path to replay, legal or not. It is a game of its own, from its own first number.
    pub claimed_path: Vec<Number>,
}

impl Trial {
    /// The `survey` that leaves nothing out, up to [`MOST_STATES`].
    pub const WHOLE_TABLE: usize = MOST_STATES;

    /// A case of the whole game, or from six digits on, of its first few moves. Add to its `targets`
    /// to ask more.
    pub fn new(start: Number) -> Trial {
        let survey = if start.length() <= JUDGE_LENGTH { Trial::WHOLE_TABLE } else { NEAR };
        Trial { start, targets: Vec::new(), survey, walk: Vec::new(), claimed_path: Vec::new() }
    }

    /// The edge cases, which a generator would seldom give, with starts of up to `longest` digits, cheapest first.
    pub fn extremes(longest: usize) -> Vec<Trial> {
        let mut trials = Vec::new();
        // The widest start of a length reaches the most numbers, and 3...351 the furthest.
        let small = [1, 9, 11, 19, 91, 143, 351, 919, 999, 3351, 9119, 11111, 12345];
        for start in small.into_iter().chain([33351, 91199, 333_351, 7_777_795]) {
            trials.push(Trial { survey: Trial::WHOLE_TABLE, ..Trial::new(Number::trusted(start)) });
        }
        // From seven digits on, a solver may use threads, and a lost move shows only near the start.
        for (length, strides) in [(7, &[1, 2, 3, 4, 5, 6, 7, 8][..]), (8, &[2, 7]), (9, &[4])] {
            // Each case of nine digits is costly, and `whole_search` finds more.
            for first in (0..9).step_by(if length == 9 { 2 } else { 1 }) {
                // Every digit in many places, and at seven digits every pair of neighbours.
                for stride in strides {
                    trials.push(Trial::new(spelt(length, |at| (first + at * stride) % 9 + 1)));
                }
                // Every insertion after every digit.
                if first < 7 {
                    trials.push(Trial::new(spelt(length, |at| [first + 1, 9][at % 2])));
                }
            }
        }
        // The first and the last numbers of a block, where a loop may drop its remainder.
        for length in 7..=8 {
            for rest in [1, 9] {
                trials.push(Trial::new(spelt(length, |at| *[3, 6].get(at).unwrap_or(&rest))));
                trials
                    .push(Trial::new(spelt(length, |at| if at + 2 < length { rest } else { at })));
            }
        }
        // Long starts to the end of their search.
        let deep: [(u32, &[u32]); 4] = [
            (911_999, &[828_282, 288_888, 555_555, 765_432]),
            (9_119_519, &[8_282_828, 2_888_822, 4_444_446, 876_543]),
            (92_299_529, &[88_338_833, 8_765_433]),
            (555_555_573, &[464_444_445]),
        ];
        for (start, targets) in deep {
            let targets = targets.iter().copied().map(Number::trusted).collect();
            trials.push(Trial { targets, ..Trial::new(Number::trusted(start)) });
        }
        trials.retain(|trial| trial.start.length() <= longest);
        trials
    }

    /// This case for an implementation that takes starts of up to `longest` digits.
    pub(super) fn within(&self, longest: usize) -> Trial {
        let mut trial = self.clone();
        for number in trial.targets.iter_mut().chain(&mut trial.claimed_path) {
            *number = cut(*number, longest.saturating_add(1));
        }
        for start in [&mut trial.start].into_iter().chain(trial.claimed_path.first_mut()) {
            *start = cut(*start, longest);
        }
        trial
    }

    pub(super) fn reference(&self) -> Arc<reference::Search> {
        static WHOLE_SEARCHES: Recent<Number, reference::Search> = Recent::new();
        let search = || reference::Search::nearest(self.start, self.survey.min(MOST_STATES));
        let is_costly = self.survey >= Trial::WHOLE_TABLE && self.start.length() > 3;
        if is_costly { WHOLE_SEARCHES.get(&self.start, search) } else { Arc::new(search()) }
    }
}

/// The first `length` digits of `number`.
pub(super) fn cut(number: Number, length: usize) -> Number {
    let excess = number.length().saturating_sub(length.max(1));
    Number::trusted(number.value() / 10_u32.pow(excess as u32))
}

/// The number with `digit(0)`, `digit(1)` and so on.
pub(super) fn spelt(length: usize, digit: impl Fn(usize) -> usize) -> Number {
    let places = 0..length.min(Number::MAX_LENGTH);
    Number::trusted(places.fold(0, |value, at| value * 10 + digit(at) as u32))
}

/// The least and the greatest of a number's digits.
pub(super) fn range_of(number: Number) -> (usize, usize) {
    let digits = || number.digits_from_last().map(usize::from);
    (digits().min().unwrap_or(1), digits().max().unwrap_or(9))
}
