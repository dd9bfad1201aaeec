//! Shortest-path problems on graphs and grids, as problem files describe them.
//!
//! This module reads and writes their inputs and answers, and keeps their statements' promises. The
//! generators, the reference, the checks and the shrinking are those of [`graphs`](crate::graphs).
//! The command uses it; it is no supported interface.

mod answer;
mod built_in;
mod file;
pub(crate) mod generate;
pub(crate) mod input;
pub(crate) mod instance;
mod json;
mod judgement;
mod output;
mod promises;
pub(crate) mod rules;

use std::sync::Arc;
use std::time::Duration;

pub use built_in::BUILT_IN;
pub(crate) use output::on_one_line;

use crate::judge::HouseRules;
use crate::messages::Message;
use rules::{Cases, Rules, Words};

/// A problem that a file describes. It is cheap to clone.
#[derive(Clone)]
pub struct GraphProblem(pub(crate) Arc<Definition>);

#[derive(Clone)]
pub(crate) struct Definition {
    pub(crate) name: String,
    /// The arguments that choose it on a command line.
    pub(crate) arguments: String,
    /// `None` for JSON lines, which no judge reads.
    pub(crate) house_rules: Option<HouseRules>,
    pub(crate) rules: Rules,
    pub(crate) cases: Cases,
    /// The limits on a case also hold for the sums over all cases of an input.
    pub(crate) has_shared_limits: bool,
    pub(crate) words: Words,
    pub(crate) time_limit: Duration,
    pub(crate) megabytes: u64,
    /// A valid input.
    pub(crate) sample: Option<String>,
}

impl GraphProblem {
    /// What it asks, on one line.
    pub fn summary(&self) -> Message {
        self.0.rules.summary()
    }

    pub(crate) fn is_json(&self) -> bool {
        self.0.cases == Cases::JsonLines
    }
}
