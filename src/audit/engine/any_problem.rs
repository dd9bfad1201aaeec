//! A problem for the command, which has only text and does not know the kind of problem.

use std::fmt::Display;
use std::time::Duration;

use super::exchange::Exchange;
use super::search::audit;
use super::settings::Settings;
use super::{Specification, statement::Statement};
use crate::audit::{Aborted, Counterexample, Report, Run, Runner, TestInput};
use crate::judge::InputError;
use crate::messages::Message;

/// A [`Specification`] without its types.
#[doc(hidden)]
pub trait AnyProblem: Sync {
    fn statement(&self) -> Statement;

    /// Reads an input as people really save it.
    fn read(&self, bytes: &[u8]) -> Result<Box<dyn TestInput>, InputError>;

    /// Checks that an input has exactly the judge's layout, and keeps all the statement's promises.
    fn validate(&self, bytes: &[u8]) -> Result<(), InputError>;

    fn sample(&self) -> String;

    /// The exported tests, the sample first. Each is made when it is asked for, since it may be large.
    fn tests(&self) -> Box<dyn ExactSizeIterator<Item = ExportedTest> + '_>;

    fn audit(&self, settings: &Settings, program: &dyn Runner<str>) -> Result<Report, Aborted>;

    /// The failure of `program` on one valid `input`, as it is: not shrunk, and with no cause.
    fn try_input(
        &self,
        program: &dyn Runner<str>,
        input: &str,
    ) -> Result<Option<Counterexample>, Aborted>;

    /// The number of inputs that an exhaustive audit would cover, if there is an end to them.
    fn domain(&self) -> Option<u64>;
}

#[doc(hidden)]
pub struct ExportedTest {
    pub purpose: Message,
    pub input: Box<dyn TestInput>,
}

impl<S: Specification> AnyProblem for S {
    fn statement(&self) -> Statement {
        Specification::statement(self)
    }

    fn read(&self, bytes: &[u8]) -> Result<Box<dyn TestInput>, InputError> {
        Ok(Box::new(Specification::read(self, bytes)?))
    }

    fn validate(&self, bytes: &[u8]) -> Result<(), InputError> {
        Specification::validate(self, bytes)
    }

    fn sample(&self) -> String {
        self.input(&Specification::sample(self)).to_string()
    }

    fn tests(&self) -> Box<dyn ExactSizeIterator<Item = ExportedTest> + '_> {
        let tests = Specification::tests(self).into_iter();
        Box::new(
            tests.map(|(purpose, case)| ExportedTest {
                purpose,
                input: Box::new(self.input(&case)),
            }),
        )
    }

    fn audit(&self, settings: &Settings, program: &dyn Runner<str>) -> Result<Report, Aborted> {
        audit(self, settings, &AsText(program))
    }

    fn try_input(
        &self,
        program: &dyn Runner<str>,
        input: &str,
    ) -> Result<Option<Counterexample>, Aborted> {
        let input = Specification::read(self, input.as_bytes());
        let input = input.map_err(|error| Aborted::new(error.to_string()))?;
        Exchange::failure_on(&AsText(program), input)
    }

    fn domain(&self) -> Option<u64> {
        self.coverage(Default::default(), &[]).domain
    }
}

/// Gives a program each input as the judge's text.
struct AsText<'a>(&'a dyn Runner<str>);

impl<Input: Display> Runner<Input> for AsText<'_> {
    fn run(&self, input: &Input) -> Result<Run, Aborted> {
        self.0.run(&input.to_string())
    }

    fn run_within(&self, input: &Input, time: Duration) -> Result<Run, Aborted> {
        self.0.run_within(&input.to_string(), time)
    }

    fn memory_error(&self, input: &Input) -> Option<String> {
        self.0.memory_error(&input.to_string())
    }
}
