//! The simpler forms of a failing trial.

use super::Trial;
use crate::digits::{Number, simpler};
use crate::harness::shrink::{Forms, Shrink, shorter};

/// Up to this length, another start is tried with its whole game.
const SHORT: usize = 4;

impl Shrink for Trial {
    fn simpler(&self) -> Forms<Trial> {
        let mut forms = Vec::new();
        for start in simpler::starts(self.start) {
            let survey = if start.length() <= SHORT { Trial::WHOLE_TABLE } else { self.survey };
            forms.push(Trial { start, survey, ..self.clone() });
        }
        for walk in shorter(&self.walk) {
            forms.push(Trial { walk, ..self.clone() });
        }
        for targets in simpler_lists(&self.targets) {
            forms.push(Trial { targets, ..self.clone() });
        }
        for claimed_path in simpler_lists(&self.claimed_path) {
            forms.push(Trial { claimed_path, ..self.clone() });
        }
        Box::new(forms.into_iter())
    }
}

/// `numbers` with fewer items, with the first or the last digit of each dropped, with one digit lowered
/// wherever it stands, or with one item lesser.
fn simpler_lists(numbers: &[Number]) -> Vec<Vec<Number>> {
    let mut lists = shorter(numbers);
    if !numbers.is_empty() {
        let without_first = |n: &Number| Number::new(n.value() % 10_u32.pow(n.value().ilog10()));
        let without_last = |n: &Number| Number::new(n.value() / 10);
        lists.extend(numbers.iter().map(without_first).collect::<Option<Vec<_>>>());
        lists.extend(numbers.iter().map(without_last).collect::<Option<Vec<_>>>());
    }
    for (digit, lower) in ('2'..='9').zip('1'..) {
        let lowered = |n: &Number| n.to_string().replace(digit, &lower.to_string()).parse().ok();
        let list = numbers.iter().map(lowered).collect::<Option<Vec<_>>>();
        lists.extend(list.filter(|list| list != numbers));
    }
    for (at, &number) in numbers.iter().enumerate() {
        let with = |lesser| [&numbers[..at], &[lesser], &numbers[at + 1..]].concat();
        lists.extend(simpler::numbers(number).into_iter().map(with));
    }
    lists
}
