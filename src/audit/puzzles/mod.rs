//! The two puzzles as problems of the audit, with their test cases, simpler forms and findings.

mod audit;
mod coverage;
mod findings;
mod functions;
mod input;
mod plan;
mod seen;
mod simpler;
mod statement;
mod test_set;

pub use audit::Audit;
#[cfg(feature = "self-check")]
pub use findings::cross_checks;
pub use functions::{assert_board, assert_digits, board_fn, digits_fn};
pub use test_set::{Rating, TestCase, rate, test_set_for};

use super::Aborted;
use super::engine::{self, Explained, Specification, Statement};
use super::report::Coverage;
use crate::Shard;
use crate::harness::shrink::Forms;
use crate::judge::{Input, InputError, Problem};
use crate::messages::Message;
use findings::Lab;
use plan::planned::{Planned, has_long_target};
use seen::Seen;

type Exchange = engine::Exchange<Input>;
type Session<'a> = engine::Session<'a, Problem>;

impl Specification for Problem {
    type Case = Planned;
    type Input = Input;
    type Record = Seen;

    fn statement(&self) -> Statement {
        statement::of(self)
    }

    fn input(&self, case: &Planned) -> Input {
        self.asking(case.queries())
    }

    fn case(&self, input: Input) -> Planned {
        input.queries.into()
    }

    fn read(&self, bytes: &[u8]) -> Result<Input, InputError> {
        Problem::read(self, bytes)
    }

    fn validate(&self, bytes: &[u8]) -> Result<(), InputError> {
        self.edition().validate(bytes)
    }

    fn sample(&self) -> Planned {
        Problem::sample(self).queries.into()
    }

    fn tests(&self) -> Vec<(Message, Planned)> {
        test_set_for(self).into_iter().map(|test| (test.purpose, self.case(test.input))).collect()
    }

    fn smallest_cases(&self) -> Vec<Planned> {
        plan::smallest(self)
    }

    fn generated_cases(&self, seed: u64, shard: Shard, _: &[Seen]) -> Forms<Planned> {
        Box::new(plan::generated(self, seed, shard).into_iter())
    }

    fn optional_cases(&self) -> Vec<Planned> {
        plan::long_targets(self)
    }

    fn is_optional(&self, input: &Input) -> bool {
        has_long_target(&input.queries)
    }

    fn simpler(&self, failure: &Exchange) -> Forms<Planned> {
        simpler::forms(self, failure)
    }

    fn reads_better(&self, simpler: &Input, than: &Input) -> bool {
        simpler::reads_better(&simpler.queries, &than.queries)
    }

    fn record(&self, case: Planned, exchange: &Exchange) -> Seen {
        Seen::new(case, exchange)
    }

    fn coverage(&self, shard: Shard, runs: &[Seen]) -> Coverage {
        coverage::of(self, shard, runs)
    }

    fn explain(&self, session: &mut Session, first: Exchange) -> Result<Explained<Input>, Aborted> {
        let mut lab = Lab::new(session);
        let failure = lab.explore(first);
        // Shrinking can go on through the whole domain, and would leave no time to test a cause.
        let time = lab.session.time_left() / 2;
        let mut explained = lab.session.shrink(failure, time, None)?;
        lab.conclude(&explained.smallest, &mut explained.counterexample);
        Ok(explained)
    }
}
