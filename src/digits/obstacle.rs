//! Simple reasons why a target is unreachable.

use std::fmt;

use super::{Number, Target};

/// A reason, found without searching, why no path leads to a target.
///
/// Some unreachable targets have no such reason: 133 from 143 is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The target holds a 0 (D1).
    Zero,
    /// The target is longer than the start (D5).
    TooLong,
    /// The target has more of this digit than the start, and no insertion can make it (D4).
    Digit(u8),
}

impl Obstacle {
    /// The first simple reason that applies.
    ///
    /// ```
    /// use fewest::digits::Obstacle;
    /// assert_eq!(Obstacle::between("143".parse()?, "15".parse()?), Some(Obstacle::Digit(5)));
    /// # Ok::<(), fewest::ParseError>(())
    /// ```
    pub fn between(start: Number, target: Target) -> Option<Obstacle> {
        if target == Target::WITH_ZERO {
            return Some(Obstacle::Zero);
        }
        let Some(target) = target.number().filter(|target| target.length() <= start.length())
        else {
            return Some(Obstacle::TooLong);
        };
        let copies =
            |number: Number, digit| number.digits_from_last().filter(|&d| d == digit).count();
        // An insertion never widens the range of the digits, nor adds to either end of it.
        let insertable = |digit| {
            start.digits_from_last().any(|low| low < digit)
                && start.digits_from_last().any(|high| high > digit)
        };
        target
            .digits_from_last()
            .find(|&digit| !insertable(digit) && copies(target, digit) > copies(start, digit))
            .map(Obstacle::Digit)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Obstacle::Zero => f.write_str("the target holds a 0, and no move makes one"),
            Obstacle::TooLong => f.write_str("the target is longer than the start"),
            Obstacle::Digit(digit) => write!(
                f,
                "the target has more {digit}s than the start, and an insertion only makes digits strictly between the start's least and greatest"
            ),
        }
    }
}
