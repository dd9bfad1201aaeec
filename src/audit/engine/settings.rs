//! The settings of an audit.

use std::time::Duration;

use crate::{Progress, Shard};

/// Each field is explained at the method of [`Audit`](crate::audit::Audit) that sets it.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Settings<'a> {
    pub budget: Duration,
    pub exhaustive: bool,
    pub runs: usize,
    pub seed: u64,
    pub shard: Shard,
    pub jobs: usize,
    pub strict: bool,
    pub progress: Progress,
    pub scoring: Scoring<'a>,
}

/// The tests that each get a verdict, even after one of them has failed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Scoring<'a> {
    None,
    Exported,
    /// Valid inputs, as the judge's text.
    Given(&'a [String]),
}

impl Settings<'_> {
    /// One thread, the seed 0, and no other limit than `budget`.
    pub fn new(budget: Duration) -> Self {
        Settings {
            budget,
            exhaustive: false,
            runs: usize::MAX,
            seed: 0,
            shard: Shard::WHOLE,
            jobs: 1,
            strict: false,
            progress: Progress::default(),
            scoring: Scoring::None,
        }
    }

    /// How long a failure may be shrunk and explained.
    pub(super) fn time_to_explain(&self) -> Duration {
        const LEAST_BUDGET: Duration = Duration::from_secs(1);
        self.budget.max(LEAST_BUDGET).saturating_mul(2)
    }
}
