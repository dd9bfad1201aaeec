//! The problems of problem files as problems of the audit.

mod case;
mod facts;
mod growth;
mod plan;
mod shapes;
mod simpler;

use std::sync::Arc;
use std::time::Duration;

use super::engine::{self, Explained, Specification, Statement};
use super::report::Coverage;
use super::{Aborted, Verdict};
use crate::Shard;
use crate::harness::shrink::Forms;
use crate::judge::InputError;
use crate::messages::{Message, say};
use crate::problems::GraphProblem;
use crate::problems::instance::Instance;
use crate::problems::rules::{Asks, Cases, Rules};
use case::{Case, Piece, Record, Test};

type Exchange = engine::Exchange<Test>;
type Session<'a> = engine::Session<'a, GraphProblem>;

/// A judge's problem has large fixed cases, which take about as long again.
const BUDGET_OF_A_JUDGE: Duration = Duration::from_secs(5);
const BUDGET_OF_JSON_LINES: Duration = Duration::from_secs(10);

/// A run on a small input is taken to hang once it has taken this much longer than four runs on the sample.
const PATIENCE: Duration = Duration::from_millis(100);

impl Specification for GraphProblem {
    type Case = Case;
    type Input = Test;
    type Record = Record;

    fn statement(&self) -> Statement {
        let definition = &self.0;
        Statement {
            name: definition.name.clone(),
            arguments: definition.arguments.clone(),
            task_names: vec![definition.name.to_lowercase()],
            time_limit: definition.time_limit,
            megabytes: definition.megabytes,
            output_limit: output_limit(self),
            budget: if self.is_json() { BUDGET_OF_JSON_LINES } else { BUDGET_OF_A_JUDGE },
            sanitized_runs: plan::TESTS_THAT_REACH_THE_LIMITS,
            files: None,
            usual_files: Vec::new(),
            house_rules: definition.house_rules,
            is_line_by_line: self.is_json(),
            needs_a_checker: self.is_json() || !definition.rules.asks().is_unique(),
        }
    }

    fn input(&self, case: &Case) -> Test {
        Test::new(self, case.clone())
    }

    fn case(&self, test: Test) -> Case {
        test.pieces
    }

    fn read(&self, bytes: &[u8]) -> Result<Test, InputError> {
        let input = GraphProblem::read(self, bytes)?;
        let pieces = input.instances.iter().cloned().map(Piece::Listed).collect();
        Ok(Test { pieces, input: Arc::new(input) })
    }

    fn validate(&self, bytes: &[u8]) -> Result<(), InputError> {
        GraphProblem::validate(self, bytes)
    }

    fn sample(&self) -> Case {
        plan::sample(self).1
    }

    fn tests(&self) -> Vec<(Message, Case)> {
        plan::tests(self)
    }

    fn smallest_cases(&self) -> Vec<Case> {
        plan::smallest(self)
    }

    fn generated_cases(&self, seed: u64, shard: Shard, runs: &[Record]) -> Forms<Case> {
        let seeds = plan::Seeds::new(seed, shard, runs.len());
        match self.0.cases {
            Cases::JsonLines => growth::next_round(&self.0.rules, seeds, runs),
            _ => plan::next_round(self, seeds),
        }
    }

    fn simpler(&self, failure: &Exchange) -> Forms<Case> {
        simpler::forms(self, failure)
    }

    /// A crash on one query of a batch hides the wrong answers to all the others.
    fn is_the_same_failure(&self, found: Verdict, own: Verdict) -> bool {
        found == own || self.is_json() && (found, own) == (Verdict::Crash, Verdict::WrongAnswer)
    }

    fn reads_better(&self, simpler: &Test, than: &Test) -> bool {
        simpler.pieces.len() <= than.pieces.len()
    }

    fn record(&self, _: Case, exchange: &Exchange) -> Record {
        Record::of(exchange)
    }

    fn coverage(&self, _: Shard, runs: &[Record]) -> Coverage {
        let passed = || runs.iter().filter(|run| run.passed);
        let count: usize = passed().map(|run| run.instances).sum();
        let first = passed().map(|run| run.largest.0).max().unwrap_or(0);
        let second = passed().map(|run| run.largest.1).max().unwrap_or(0);
        let runs = runs.len();
        let in_words = match self.0.rules {
            _ if count == 0 => say!("nothing-passed", runs),
            Rules::Graph(_) => {
                say!("some-graphs", graphs = count, nodes = first, edges = second, runs)
            }
            Rules::Grid(_) => {
                say!("some-grids", grids = count, rows = first, columns = second, runs)
            }
        };
        Coverage { covered: count as u64, domain: None, in_words }
    }

    fn explain(&self, session: &mut Session, first: Exchange) -> Result<Explained<Test>, Aborted> {
        // A small failure is sooner shrunk, and says more than a large one.
        let mut failure = first;
        if !failure.input.is_small()
            && let Ok(Some(small)) = session.find(plan::smallest(self))
        {
            failure = small;
        }
        let on_the_sample = session.records.first().filter(|run| run.passed).map(|run| run.time);
        let may_hang =
            failure.verdict == Verdict::TimeLimit && (self.is_json() || failure.input.is_small());
        let shorter_limit = on_the_sample.filter(|_| may_hang).map(|time| time * 4 + PATIENCE);
        let mut explained = session.shrink(failure, Duration::MAX, shorter_limit)?;
        if explained.counterexample.repeats {
            explained.counterexample.findings =
                facts::of(session, &explained.smallest, shorter_limit);
        }
        Ok(explained)
    }
}

/// The limit of P6, or room for the longest right answer if that is more.
fn output_limit(problem: &GraphProblem) -> u64 {
    const BYTES_FOR_A_NUMBER: u64 = 24;
    let [nodes, _, queries] = problem.0.rules.greatest_counts();
    let is_a_table = problem.0.rules.asks() == Asks::Table;
    let of_one_case = if is_a_table { nodes * nodes } else { nodes.max(queries) };
    let numbers = match &problem.0.cases {
        Cases::One => of_one_case,
        Cases::Counted(allowed) => case::FULL_INPUT + of_one_case * allowed.start().max(&2),
        Cases::JsonLines => case::FULL_INPUT + of_one_case * 2,
    };
    Statement::USUAL_OUTPUT_LIMIT.max(numbers as u64 * BYTES_FOR_A_NUMBER)
}

fn listed(instance: Instance) -> Piece {
    Piece::Listed(Arc::new(instance))
}
