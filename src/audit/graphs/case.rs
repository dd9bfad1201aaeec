//! A test case as a recipe, the input that it makes, and what is remembered of its run.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::Exchange;
use crate::TooLarge;
use crate::audit::TestInput;
use crate::messages::Message;
use crate::oracle::Rejection;
use crate::problems::generate::{self, Member};
use crate::problems::input::Input;
use crate::problems::instance::Instance;
use crate::problems::rules::Cases;
use crate::problems::{GraphProblem, on_one_line};

/// An instance of up to this [size](Instance::size) takes a right program next to no time.
pub(super) const SMALL: usize = 2_000;

/// An input takes no more instances once they have this [size](Instance::size), or this many numbers in
/// their answers. That bounds the audit's own memory, and a right program's output.
pub(super) const FULL_INPUT: usize = 600_000;

/// The instances of one input.
pub(crate) type Case = Vec<Piece>;

#[derive(Clone, Hash)]
pub(crate) enum Piece {
    Listed(Arc<Instance>),
    /// It is made only when it is run, since it may be large.
    Member(Member),
}

#[derive(Clone)]
pub(crate) struct Test {
    /// The recipe of each instance, but for those that only make up the least count of cases.
    pub(super) pieces: Case,
    pub(super) input: Arc<Input>,
}

impl Test {
    pub(super) fn new(problem: &GraphProblem, mut pieces: Case) -> Test {
        let smallest = || {
            let instance = generate::smallest(&problem.0.rules);
            Arc::new(instance.expect("a problem with no valid input is refused"))
        };
        let mut instances = Vec::new();
        let mut filled = 0;
        for piece in &mut pieces {
            // State that is not reset needs a second case, however large the first is.
            if filled >= FULL_INPUT && instances.len() >= 2 {
                break;
            }
            let instance = match piece {
                Piece::Listed(instance) => Some(Arc::clone(instance)),
                Piece::Member(member) => member.instance().map(Arc::new),
            };
            let instance = instance.unwrap_or_else(|| {
                let stand_in = smallest();
                *piece = Piece::Listed(Arc::clone(&stand_in));
                stand_in
            });
            filled += instance.size().max(instance.numbers_in_its_answers());
            instances.push(instance);
        }
        instances.truncate(problem.cases_within_shared_limits(&instances).max(1));
        pieces.truncate(instances.len());
        if let Cases::Counted(allowed) = &problem.0.cases
            && instances.len() < *allowed.start()
        {
            instances.resize(*allowed.start(), smallest());
        }
        Test { pieces, input: Arc::new(problem.asking(instances)) }
    }

    pub(super) fn is_small(&self) -> bool {
        self.input.instances.iter().all(|instance| instance.size() <= SMALL)
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input.fmt(f)
    }
}

impl TestInput for Test {
    fn query_count(&self) -> usize {
        self.input.query_count()
    }

    fn answer(&self) -> Result<String, TooLarge> {
        Ok(self.input.answer())
    }

    fn check(&self, output: &[u8]) -> Result<Result<(), Rejection>, TooLarge> {
        Ok(self.input.check(output).map_err(|rejection| *rejection))
    }

    fn check_answer_file(&self, file: &[u8]) -> Result<Result<(), Rejection>, TooLarge> {
        Ok(self.input.check_answer_file(file).map_err(|rejection| *rejection))
    }

    fn question(&self) -> Message {
        self.input.question()
    }

    fn answer_in_words(&self, answer: &str) -> Message {
        on_one_line(answer.as_bytes())
    }

    fn drawing(&self) -> Option<String> {
        const WIDEST: usize = 40;
        let [instance] = &self.input.instances[..] else { return None };
        let Instance::Grid(grid) = &**instance else { return None };
        let is_readable = grid.query.width.max(grid.query.height) <= WIDEST;
        (self.input.problem.is_json() && is_readable).then(|| grid.picture())
    }
}

pub(crate) struct Record {
    pub(super) passed: bool,
    pub(super) instances: usize,
    /// The most nodes and the most edges, or the most rows and the most columns.
    pub(super) largest: (usize, usize),
    /// The first of its pieces that is a member of a family.
    pub(super) member: Option<Member>,
    pub(super) time: Duration,
    pub(super) memory: u64,
}

impl Record {
    pub(super) fn of(exchange: &Exchange) -> Record {
        let Test { pieces, input } = &exchange.input;
        let mut largest = (0, 0);
        for instance in &input.instances {
            let (first, second) = match &**instance {
                Instance::Graph(graph) => (graph.query.nodes, graph.query.edges.len()),
                Instance::Grid(grid) => (grid.query.height, grid.query.width),
            };
            largest = (largest.0.max(first), largest.1.max(second));
        }
        let member = pieces.iter().find_map(|piece| match piece {
            Piece::Member(member) => Some(member.clone()),
            Piece::Listed(_) => None,
        });
        Record {
            passed: exchange.passed(),
            instances: input.instances.len(),
            largest,
            member,
            time: exchange.run.time,
            memory: exchange.run.memory,
        }
    }
}
