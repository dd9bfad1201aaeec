//! A small test set that is hard to pass by luck.

mod rating;

use std::fmt::Display;

pub use rating::{Rating, rate};

use super::plan::boards::{asking_for, from_random_starts, greatest_answer};
use super::plan::digits::{WIDEST, every_layer, largest_batch, listed};
use crate::audit::Fault;
use crate::audit::catalogue::layers::Layers;
use crate::board::Board;
use crate::digits::{Number, Target};
use crate::judge::input::{Queries, QueryShape};
use crate::judge::{Input, Problem};
use crate::messages::{Message, say};
use crate::oracle;
use crate::random::Random;

/// A fault whose first wrong boards all pass is one that the edition accepts, such as a tie-break.
const WITNESSES_TRIED: usize = 20;

const SAMPLE_DISTANCE: u32 = 7;

/// Moves that reach further than the standard ones get tests at no more distances than those do.
const MOST_DISTANCES: u32 = 21;

/// One test, with the reason why it is in the set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestCase {
    pub(super) purpose: Message,
    /// The input, within the judge's bounds.
    pub input: Input,
}

impl TestCase {
    /// What it is for, in a few words.
    pub fn purpose(&self) -> impl Display + '_ {
        &self.purpose
    }

    /// The judge's output for it.
    pub fn answer(&self) -> String {
        oracle::answer_text(&self.input).expect("a search of the judge's size")
    }
}

/// At most 30 tests for a problem, the sample first, and the same on every call.
///
/// They reach the limits of size and depth, spread over the distances, and catch every catalogued
/// fault that the edition rejects, but for those that need a digit target of more than five digits.
/// If the moves leave boards unreachable, they ask for some of those too.
///
/// ```
/// let tests = fewest::audit::test_set_for(&fewest::judge::Edition::named("usaco")?.into());
/// assert_eq!(tests[0].answer(), "7\nBCABCCB\n");
/// # Ok::<(), fewest::ParseError>(())
/// ```
pub fn test_set_for(problem: &Problem) -> Vec<TestCase> {
    let mut set = TestSet { problem, tests: Vec::new() };
    set.add_sample();
    match problem.shape() {
        QueryShape::Distances => set.add_digit_games(),
        _ => set.add_boards(),
    }
    set.tests
}

struct TestSet<'a> {
    problem: &'a Problem,
    tests: Vec<TestCase>,
}

impl TestSet<'_> {
    fn add(&mut self, purpose: Message, inputs: impl IntoIterator<Item = Queries>) {
        for input in inputs.into_iter().map(|queries| self.problem.asking(queries)) {
            if self.tests.iter().all(|test| test.input != input) {
                self.tests.push(TestCase { purpose: purpose.clone(), input });
            }
        }
    }

    /// A sample whose answer is -1 would show a reader nothing.
    fn add_sample(&mut self) {
        let (problem, sample) = (self.problem, self.problem.sample().queries);
        if !problem.is_variation() {
            return self.add(say!("judges-sample"), [sample]);
        }
        let layers = Layers::of(problem.moves());
        let board = layers.most_tied(greatest_answer(problem).min(SAMPLE_DISTANCE));
        self.add(say!("own-sample"), asking_for(problem, &[board]));
    }

    /// With the sample: 4, 8 and 12 of the 20 starts are below 100, 1000 and 10000, and 8 inputs
    /// have fewer than 10 targets. Those are the judge's shares.
    fn add_digit_games(&mut self) {
        let up_to = |start: u32, length| {
            let targets = Number::up_to(length).map(Target::from);
            Queries::digits(Number::trusted(start), Random::new(start.into()).shuffled(targets))
        };
        for (purpose, queries) in [
            (say!("smallest-input"), listed(1, &[1])),
            (say!("asked-twice"), listed(91, &[19, 5, 19, 91, 159, 9, 99999])),
            (say!("equal-digits"), listed(77, &[77, 7, 777, 1])),
            (say!("no-room-to-insert"), up_to(19, 4)),
            (say!("strict-bounds"), listed(531, &[533, 311, 541, 421, 135, 345, 1345])),
            (say!("furthest-of-three"), up_to(351, 4)),
            (say!("widest-gap"), up_to(919, 3)),
            (say!("greatest-of-four"), listed(3351, &[2423, 3351])),
            (say!("furthest-of-four"), up_to(3351, 4)),
            (say!("wide-of-four"), up_to(9119, 4)),
            (say!("mostly-too-long"), largest_batch(2648)),
            (say!("greatest-start"), listed(99999, &[99999, 9, 999, 1, 11111])),
            (say!("greatest-of-all"), listed(33351, &[24223])),
            (say!("fifteen-to-zero"), every_layer(33351)),
            (say!("from-rising"), every_layer(12345)),
            (say!("from-falling"), every_layer(97531)),
            (say!("furthest-batch"), largest_batch(33351)),
            (say!("middling-batch"), largest_batch(27483)),
            (say!("widest-batch"), largest_batch(WIDEST)),
        ] {
            self.add(purpose, [queries]);
        }
    }

    fn add_boards(&mut self) {
        let (problem, deepest) = (self.problem, greatest_answer(self.problem));
        let layers = Layers::of(problem.moves());
        self.add(say!("target-is-start"), asking_for(problem, &[Board::SOLVED]));
        let stride = deepest.saturating_sub(1).div_ceil(MOST_DISTANCES).max(1) as usize;
        let tied: Vec<Board> = (1..deepest).step_by(stride).map(|d| layers.most_tied(d)).collect();
        let furthest = layers.at(deepest);
        if let QueryShape::FromAnyStart(most) = problem.shape() {
            let mut random = Random::new(0);
            let furthest = &furthest[..furthest.len().min(most / 2)];
            let mixed = [&[Board::SOLVED], &tied[..], &[Board::SOLVED], furthest].concat();
            let sampled = &random.shuffled(Board::all())[..most];
            let mut from_anywhere = |boards| [from_random_starts(boards, &layers, &mut random)];
            self.add(say!("with-empty-words"), asking_for(problem, &mixed));
            self.add(say!("from-own-starts"), from_anywhere(&mixed));
            self.add(say!("most-shallow"), asking_for(problem, &layers.boards[..most]));
            self.add(say!("most-deep"), from_anywhere(layers.deepest(most)));
            self.add(say!("most-random"), from_anywhere(sampled));
        } else {
            for board in tied {
                let moves = layers.depth(board);
                self.add(say!("most-tied", moves), asking_for(problem, &[board]));
            }
            let mut ends = vec![furthest[furthest.len() - 1], furthest[0]];
            ends.dedup();
            self.add(say!("greatest-distance", moves = deepest), asking_for(problem, &ends));
        }
        if deepest < layers.greatest_distance() {
            let beyond = [layers.at(deepest + 1)[0], layers.deepest(1)[0]];
            self.add(say!("beyond-every-cap"), asking_for(problem, &beyond));
        }
        let unreachable = layers.some_unreachable();
        let two = &unreachable[..unreachable.len().min(2)];
        self.add(say!("no-word-reaches"), asking_for(problem, two));
        self.add_witnesses();
    }

    /// A test for each fault that the others let through.
    fn add_witnesses(&mut self) {
        let problem = self.problem;
        for fault in Fault::of_puzzle(problem.edition().puzzle()) {
            if !self.tests.iter().any(|test| fault.fails(&test.input)) {
                let boards = fault.wrong_boards(problem.moves()).take(WITNESSES_TRIED);
                let several = asking_for(problem, &Layers::of(problem.moves()).boards[1..3]);
                let mut inputs =
                    boards.flat_map(|board| asking_for(problem, &[board])).chain(several);
                let witness = inputs.find(|queries| fault.fails(&problem.asking(queries.clone())));
                self.add(say!("catches", summary = fault.message()), witness);
            }
        }
    }
}
