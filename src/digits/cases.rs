//! Plain cases of the judge's size, for a comparison that you write yourself.
//!
//! Each is the start and the targets of a [`Trial`], so deep, tied and unreachable targets are common.

use super::properties::{Trial, cut};
use super::{JUDGE_LENGTH, Number};

/// A start of up to five digits, with one to eight targets.
///
/// Under the `arbitrary` feature it implements `Arbitrary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The start.
    pub start: Number,
    /// The targets, of up to five digits.
    pub targets: Vec<Number>,
}

fn case_of(Trial { start, mut targets, .. }: Trial) -> Case {
    if targets.is_empty() {
        targets.push(start);
    }
    Case { start, targets: targets.into_iter().map(|target| cut(target, JUDGE_LENGTH)).collect() }
}

/// A strategy for a [`Case`]. It shrinks towards short starts and few, small targets.
#[cfg(feature = "proptest")]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = Case> {
    proptest::strategy::Strategy::prop_map(Trial::strategy(JUDGE_LENGTH), case_of)
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Case {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let mut source = crate::harness::source::Source::reading(bytes)?;
        Ok(case_of(super::properties::draw::trial(&mut source, JUDGE_LENGTH)))
    }
}

/// A path to replay, legal or not. It needs no search, so a fuzzer tries thousands in a second.
#[cfg(feature = "arbitrary")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// It is not empty, and the game begins at its first number.
    pub path: Vec<Number>,
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Replay {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let mut source = crate::harness::source::Source::reading(bytes)?;
        Ok(Replay { path: super::properties::draw::claimed_path(&mut source, Number::MAX_LENGTH) })
    }
}
