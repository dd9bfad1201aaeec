//! Inputs that are the same in every run.

use fewest::board::Board;
use fewest::digits::Number;

/// An endless, scattered choice from `items`.
fn scattered<T: Copy>(items: Vec<T>) -> impl Iterator<Item = T> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(1132), next)
        .map(move |state| items[(state >> 33) as usize % items.len()])
}

/// The start 91199 with random targets of up to five digits.
pub fn digits(queries: usize) -> String {
    let targets = scattered(Number::up_to(5).collect()).take(queries);
    targets.fold(format!("91199\n{queries}\n"), |text, target| text + &format!("{target}\n"))
}

pub fn hdu(cases: usize) -> String {
    scattered(Board::all().collect()).take(2 * cases).map(|board| format!("{board}\n")).collect()
}

pub fn sicily(cases: usize) -> String {
    let case = |board: Board| {
        let cells = format!("{board:#}");
        format!("17\n{}\n{}\n", &cells[..7], &cells[8..])
    };
    scattered(Board::all().collect()).take(cases).map(case).collect::<String>() + "-1\n"
}

/// One target that is unreachable for no simple reason, so that the search must find every distance.
pub fn every_distance(start: &str) -> String {
    format!("{start}\n1\n{}\n", "2".repeat(start.len()))
}
