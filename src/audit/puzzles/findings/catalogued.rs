//! The faults of the catalogue, as theories of a solver.

use super::lab::Lab;
use super::prediction::{Model, Theories, confirmed};
use super::reply::Reply;
use super::{board, digits};
use crate::audit::Fault;
use crate::audit::puzzles::Exchange;
use crate::judge::output::Lines;
use crate::judge::{Input, Problem, Puzzle};
use crate::oracle;

/// The catalogued faults that stand the same test.
pub(super) fn likely_faults(lab: &mut Lab, reported: &Exchange) -> Theories<Catalogued> {
    let (problem, puzzle) = (lab.problem.clone(), lab.problem.edition().puzzle());
    let propose = |_: &Lab| Fault::of_puzzle(puzzle).map(|fault| vec![fault]).collect();
    match puzzle {
        _ if reported.rejection.is_none() => Vec::new(),
        Puzzle::Digits => confirmed::<Catalogued>(lab, propose, digits::pool(reported)),
        Puzzle::Board => confirmed::<Catalogued>(lab, propose, board::pool(&problem, reported)),
    }
}

/// A fault of the catalogue, or a right solver. It is checked against the whole of each output.
pub(super) struct Catalogued(Option<&'static Fault>);

impl Model for Catalogued {
    type Mistake = &'static Fault;
    type Prediction = Vec<u8>;

    fn new(_: &Problem, theory: &[&'static Fault]) -> Self {
        Catalogued(theory.first().copied())
    }

    fn predict(&self, input: &Input) -> Option<Vec<u8>> {
        Some(evenly_spaced(&match self.0 {
            Some(fault) => fault.output(input),
            None => oracle::answer_text(input).ok()?.into_bytes(),
        }))
    }

    fn agrees(&self, reply: &Reply) -> bool {
        reply.run.ending.is_none()
            && self.predict(&reply.input) == Some(evenly_spaced(&reply.run.output))
    }
}

/// An output in which the amount of space on a line makes no difference.
fn evenly_spaced(output: &[u8]) -> Vec<u8> {
    let mut text = Vec::from_iter(Lines::new(output)).join(&b'\n');
    text.dedup_by(|next, last| *next == b' ' && last.is_ascii_whitespace());
    text
}
