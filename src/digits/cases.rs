//! Plain cases, for a comparison that you write yourself, and the costly cases of a fuzz target.

use super::properties::generate;
use super::{JUDGE_LENGTH, Number};
use crate::harness::source::Source;
#[cfg(feature = "arbitrary")]
use crate::harness::source::arbitrary_by;

/// A start of up to five digits, with one to eight targets. Deep, tied and unreachable targets are common.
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

fn case(source: &mut Source) -> Case {
    let (start, targets) = generate::start_and_targets(source, JUDGE_LENGTH);
    Case { start, targets }
}

/// A strategy for a [`Case`]. It shrinks towards a short start and one short target.
#[cfg(feature = "proptest")]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = Case> {
    crate::harness::strategy::Generated::by(case)
}

/// There are few forms, because `proptest!` allows only four steps of shrinking for each case that it runs.
#[cfg(feature = "proptest")]
impl crate::harness::shrink::Shrink for Case {
    fn simpler(&self) -> crate::harness::shrink::Forms<Case> {
        let start = self.start;
        let [target] = self.targets[..] else {
            let alone = self.targets.iter().map(|&target| vec![target]);
            let fewer = crate::harness::shrink::shorter(&self.targets);
            let lists = Vec::from_iter(alone.chain(fewer).filter(|targets| !targets.is_empty()));
            return Box::new(lists.into_iter().map(move |targets| Case { start, targets }));
        };
        let texts = [start.to_string(), target.to_string()];
        let mut forms = Vec::new();
        for [start, target] in simpler_pairs(&texts) {
            if let (Ok(start), Ok(target)) = (start.parse(), target.parse()) {
                let form = Case { start, targets: vec![target] };
                if form != *self && !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
        Box::new(forms.into_iter())
    }
}

/// A start and a target with a digit less, or with lower digits. Some are no numbers.
#[cfg(feature = "proptest")]
fn simpler_pairs(pair @ [start, target]: &[String; 2]) -> Vec<[String; 2]> {
    let without = |text: &str, at: usize| [&text[..at], &text[at + 1..]].concat();
    let mut pairs = Vec::new();
    // Closing a gap between the digits keeps their order, on which the moves depend.
    for gap in b'1'..b'9' {
        if !pair.concat().contains(char::from(gap)) {
            let lower = |digit: u8| char::from(digit - u8::from(digit > gap));
            pairs.push(pair.each_ref().map(|text| text.bytes().map(lower).collect()));
        }
    }
    for (at, digit) in start.char_indices() {
        pairs.push([without(start, at), target.replacen(digit, "", 1)]);
    }
    pairs.extend((0..target.len()).map(|at| [start.clone(), without(target, at)]));
    pairs.extend((0..start.len()).map(|at| [without(start, at), target.clone()]));
    pairs
}

#[cfg(feature = "arbitrary")]
arbitrary_by!(Case, case);

/// A path to replay, legal or not. It needs no search, so a fuzzer tries thousands in a second.
#[cfg(feature = "arbitrary")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// It is not empty, and the game begins at its first number.
    pub path: Vec<Number>,
}

#[cfg(feature = "arbitrary")]
arbitrary_by!(Replay, |source: &mut Source| {
    Replay { path: generate::claimed_path(source, Number::MAX_LENGTH) }
});

/// A case with a start of seven to nine digits, or with a whole table of a shorter one.
///
/// It takes a hundred times as long as an arbitrary `Trial`, so it suits a fuzz target of its own.
#[cfg(feature = "arbitrary")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Costly {
    /// A case for [`distances`](super::properties::distances).
    Distances(super::properties::Trial),
    /// A case for [`lexicographic_minimality`](super::properties::lexicographic_minimality).
    Paths(super::properties::Trial),
    /// A start for [`whole_search`](super::properties::whole_search).
    WholeSearch(Number),
}

#[cfg(feature = "arbitrary")]
arbitrary_by!(Costly, |source: &mut Source| {
    source.go_on_at_random();
    match source.below(16) {
        0..11 => Costly::Distances(generate::costly_trial(source)),
        11..15 => Costly::Paths(generate::costly_trial(source)),
        _ => Costly::WholeSearch(generate::long_start(source)),
    }
});
