//! How many catalogued faults each way of choosing tests catches: the table in `docs/teaching.md`.

use fewest::audit::{Fault, Solver, test_set_for};
use fewest::board::Board;
use fewest::digits::Number;
use fewest::judge::{Edition, Input};
use fewest::oracle;

/// Random sets differ in luck, so each figure is the mean of this many.
const RANDOM_SETS: usize = 20;

struct Uniform {
    state: u64,
    numbers: Vec<Number>,
    boards: Vec<Board>,
}

impl Uniform {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % bound
    }

    /// An input whose size and values are each uniform within the bounds of generated inputs.
    fn input(&mut self, edition: &'static Edition) -> Input {
        let (most, first, last) = match edition.name() {
            "p1132" => (50_000, Some(self.below(self.numbers.len())), ""),
            "hdu1430" => (2000, None, ""),
            name if name.starts_with("sicily") => (4, None, "-1"),
            _ => (1, None, ""),
        };
        let count = 1 + self.below(most);
        let mut text =
            first.map(|start| format!("{} {count}\n", self.numbers[start])).unwrap_or_default();
        for _ in 0..count {
            let [number, start, target, cap] =
                [self.numbers.len(), Board::COUNT, Board::COUNT, 31].map(|n| self.below(n));
            text += &match edition.name() {
                "p1132" => format!("{}\n", self.numbers[number]),
                "hdu1430" => format!("{} {}\n", self.boards[start], self.boards[target]),
                "sicily1150" => format!("{} {}\n", cap % 11, self.boards[target]),
                "sicily1151" | "sicily1515" => format!("{cap} {}\n", self.boards[target]),
                _ => format!("{}\n", self.boards[target]),
            };
        }
        edition.read((text + last).as_bytes()).unwrap()
    }

    fn mean_caught(&mut self, edition: &'static Edition, size: usize, faults: &[&Fault]) -> f64 {
        let catches =
            |_| caught(faults, &(0..size).map(|_| self.input(edition)).collect::<Vec<_>>());
        (0..RANDOM_SETS).map(catches).sum::<usize>() as f64 / RANDOM_SETS as f64
    }
}

fn caught(faults: &[&Fault], inputs: &[Input]) -> usize {
    let fails =
        |fault: &Fault, input| oracle::check(input, &fault.run(input).unwrap()).unwrap().is_err();
    faults.iter().filter(|fault| inputs.iter().any(|input| fails(fault, input))).count()
}

fn main() {
    let mut uniform = Uniform {
        state: 1107,
        numbers: Number::up_to(5).collect(),
        boards: Board::all().collect(),
    };

    println!(
        "| Edition | Tests | Faults of the puzzle | Sample | Random set | Exported set |\n|---|---|---|---|---|---|"
    );
    for edition in Edition::all() {
        let faults: Vec<&Fault> = Fault::all()
            .iter()
            .filter(|fault| fault.edition().puzzle() == edition.puzzle())
            .collect();
        let tests: Vec<Input> =
            test_set_for(&edition.into()).into_iter().map(|test| test.input).collect();
        let (sample, exported) = (caught(&faults, &tests[..1]), caught(&faults, &tests));
        let random = uniform.mean_caught(edition, tests.len(), &faults);
        println!(
            "| `{}` | {} | {} | {sample} | {random:.1} | {exported} |",
            edition.name(),
            tests.len(),
            faults.len()
        );
    }
}
