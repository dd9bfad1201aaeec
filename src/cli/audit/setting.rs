//! What the examinations of all the programs share.

use fewest::audit::{AnyProblem, Settings, Statement};

use super::args::Args;
use super::process::Limits;
use super::score::Tests;
use super::toolchains::{NO_ALLOWANCE, Toolchain};
use crate::cli::scratch::Scratch;

pub struct Setting<'a> {
    pub args: &'a Args,
    pub problem: &'a dyn AnyProblem,
    pub statement: Statement,
    /// The tests on which each program is scored, if it is.
    pub tests: Option<Tests>,
    /// Whether a class is marked. Its teacher is then the judge, and its files are not the user's.
    pub is_a_class: bool,
    pub jobs: usize,
    pub scratch: &'a Scratch,
}

impl Setting<'_> {
    /// What every audit of a program has in common.
    pub fn audit(&self) -> Settings<'_> {
        let Args { budget, seed, shard, .. } = *self.args;
        let budget = budget.unwrap_or(self.statement.budget);
        Settings { seed, shard, jobs: self.jobs, ..Settings::new(budget) }
    }

    /// A limit that the user gives is exact.
    pub fn limits(&self, toolchain: Option<&Toolchain>) -> Limits {
        let Args { time_limit, memory_limit, .. } = self.args;
        let has_a_judge = self.statement.house_rules.is_some();
        let more = toolchain.filter(|_| has_a_judge).map_or(NO_ALLOWANCE, |it| it.allowance);
        let megabytes = self.statement.megabytes * more.memory_factor + more.extra_megabytes;
        Limits {
            cpu: time_limit.unwrap_or(self.statement.time_limit * more.time_factor),
            memory: memory_limit.map_or(megabytes, |given| given.get().into()) << 20,
            output: self.statement.output_limit,
        }
    }
}
