//! The simpler forms of a failing trial.

use super::Trial;
use crate::digits::{Number, reference};
use crate::harness::shrink::{Forms, Shrink, shorter};

/// Short starts that allow much: every move, and every digit.
const RICH_STARTS: [u32; 9] = [1, 11, 12, 21, 113, 119, 135, 351, 919];

/// Up to this length, another start is tried with its whole game.
const SHORT: usize = 4;

impl Shrink for Trial {
    fn simpler(&self) -> Forms<Trial> {
        let mut forms = Vec::new();
        let rich = RICH_STARTS.map(Number::trusted).into_iter().filter(|&rich| rich < self.start);
        for start in rich.chain(lesser(self.start)) {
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

/// `number` without a digit, with two exchanged, or with one lowered.
fn lesser(number: Number) -> Vec<Number> {
    let mut numbers: Vec<Number> = reference::moves(number, number).iter().map(|m| m.1).collect();
    for (place, digit) in (0..).zip(number.digits_from_last()) {
        let unit = 10_u32.pow(place);
        numbers
            .extend((1..digit.into()).map(|by: u32| Number::trusted(number.value() - by * unit)));
    }
    numbers.retain(|&other| other < number);
    numbers.sort_unstable();
    numbers.dedup();
    numbers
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
        lists.extend(lesser(number).into_iter().map(with));
    }
    lists
}
