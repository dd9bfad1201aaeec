//! A whole input of a problem: reading it, writing it, and judging an output for it.

mod json;
mod text;

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::answer::Answer;
use super::instance::Instance;
use super::promises::Broken;
use super::rules::{Asks, Cases};
use super::{GraphProblem, output};
use crate::judge::input::{Strict, within_size};
use crate::judge::{InputError, MAX_QUERIES, plain_text};
use crate::messages::{Message, say};
use crate::oracle::Rejection;

/// No problem file and no input may ask for more, so that the reference's memory stays small.
const MOST_NODES: usize = 1_000_000;
pub(super) const MOST_EDGES: usize = 2_000_000;
pub(super) const MOST_QUERIES: usize = 1_000_000;
pub(super) const MOST_CASES: usize = 100_000;
pub(super) const MOST_NODES_OF_A_TABLE: usize = 1_000;
pub(super) const LONGEST_SIDE: usize = 2_000;
pub(super) const GREATEST_WEIGHT: i64 = 1 << 53;

/// The reference searches once from each start. It may have to scan so many nodes and edges in all.
pub(super) const MOST_WORK: usize = 1_000_000_000;

pub(super) fn most_nodes(asks: Asks) -> usize {
    if asks == Asks::Table { MOST_NODES_OF_A_TABLE } else { MOST_NODES }
}

/// It displays in the problem's exact layout.
pub(crate) struct Input {
    pub(crate) problem: GraphProblem,
    pub(crate) instances: Vec<Arc<Instance>>,
    /// For each instance, a right answer to each of its queries.
    answers: OnceLock<Vec<Vec<Answer>>>,
}

/// An instance, and the line of the input on which it begins.
type Placed = (usize, Instance);

impl GraphProblem {
    pub(crate) fn asking(&self, instances: Vec<Arc<Instance>>) -> Input {
        Input { problem: self.clone(), instances, answers: OnceLock::new() }
    }

    /// Reads an input as people really save it. It may exceed the statement's limits.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Input, InputError> {
        let placed = self.instances_in(bytes)?;
        let (mut work, mut numbers) = (0, 0);
        for (line, instance) in &placed {
            work += instance.work();
            numbers += instance.numbers_in_its_answers();
            if work > MOST_WORK || numbers > MAX_QUERIES {
                return Err(InputError::on_line(*line, say!("input-is-too-much-work")));
            }
            instance.has_an_answer().map_err(|broken| self.error(*line, broken))?;
        }
        Ok(self.asking(placed.into_iter().map(|(_, instance)| Arc::new(instance)).collect()))
    }

    /// Checks that an input has exactly the problem's layout, and keeps all its promises.
    pub(crate) fn validate(&self, bytes: &[u8]) -> Result<(), InputError> {
        let (lines, instances): (Vec<_>, Vec<_>) = self.instances_in(bytes)?.into_iter().unzip();
        let input = self.asking(instances.into_iter().map(Arc::new).collect());
        if !self.is_json() {
            Strict::new(bytes).expect_exactly(&input.to_string())?;
        }
        if let Cases::Counted(allowed) = &self.0.cases
            && !allowed.contains(&lines.len())
        {
            let (what, value) = (say!("the-count-of-cases"), lines.len());
            let cause =
                say!("out-of-range", what, value, least = *allowed.start(), most = *allowed.end());
            return Err(InputError::on_line(1, cause));
        }
        for (&line, instance) in lines.iter().zip(&input.instances) {
            instance.keeps_its_promises().map_err(|broken| self.error(line, broken))?;
        }
        match lines.get(self.cases_within_shared_limits(&input.instances)) {
            Some(&line) => Err(InputError::on_line(line, say!("sums-exceed-the-limits"))),
            None => Ok(()),
        }
    }

    /// How many of the first `instances` keep any limits on their sums.
    pub(crate) fn cases_within_shared_limits(&self, instances: &[Arc<Instance>]) -> usize {
        if !self.0.has_shared_limits {
            return instances.len();
        }
        let mut left = self.0.rules.greatest_counts();
        for (place, instance) in instances.iter().enumerate() {
            for (left, count) in left.iter_mut().zip(instance.counts()) {
                let Some(rest) = left.checked_sub(count) else { return place };
                *left = rest;
            }
        }
        instances.len()
    }

    fn instances_in(&self, bytes: &[u8]) -> Result<Vec<Placed>, InputError> {
        within_size(bytes)?;
        let text = plain_text(bytes);
        match self.0.cases {
            Cases::JsonLines => json::read(&self.0.rules, &text),
            Cases::Counted(_) => text::read(&self.0.rules, true, &text),
            Cases::One => text::read(&self.0.rules, false, &text),
        }
    }

    fn error(&self, first_line: usize, broken: Broken) -> InputError {
        let line = if self.is_json() { first_line } else { first_line + broken.line };
        InputError::on_line(line, broken.cause)
    }
}

impl Input {
    pub(crate) fn query_count(&self) -> usize {
        self.instances.iter().map(|instance| instance.query_count()).sum()
    }

    /// The instance that has the input's query at `index`, and that query's place in it.
    pub(crate) fn locate(&self, mut index: usize) -> Option<(usize, usize)> {
        for (place, instance) in self.instances.iter().enumerate() {
            match index.checked_sub(instance.query_count()) {
                Some(rest) => index = rest,
                None => return Some((place, index)),
            }
        }
        None
    }

    /// A right output.
    pub(crate) fn answer(&self) -> String {
        self.key().right_output()
    }

    /// Judges a program's output.
    pub(crate) fn check(&self, output: &[u8]) -> Result<(), Box<Rejection>> {
        let key = self.key();
        key.check_answers(output)?;
        key.check_lines(output)
    }

    /// Judges an answer file, whose encoding and white space may be any.
    pub(crate) fn check_answer_file(&self, file: &[u8]) -> Result<(), Box<Rejection>> {
        self.key().check_answers(&plain_text(file))
    }

    /// All that it asks, in a few words.
    pub(crate) fn question(&self) -> Message {
        let Some(instance) = self.instances.first() else { return say!("no-query") };
        match self.query_count() {
            0 | 1 => instance.question(0),
            count => say!("and-more-queries", first = instance.question(0), count = count - 1),
        }
    }

    fn key(&self) -> output::Key<'_> {
        let answer_all = || self.instances.iter().map(|instance| instance.answers()).collect();
        let answers = self.answers.get_or_init(answer_all);
        output::Key { problem: &self.problem, instances: &self.instances, answers }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Cases::Counted(_) = self.problem.0.cases {
            writeln!(f, "{}", self.instances.len())?;
        }
        let write = if self.problem.is_json() { json::write } else { text::write };
        self.instances.iter().try_for_each(|instance| write(instance, f))
    }
}
