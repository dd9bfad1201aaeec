//! What is remembered of every run, for the coverage and the findings.

use super::Exchange;
use super::plan::planned::Planned;
use crate::audit::Verdict;

pub(crate) struct Seen {
    pub(super) case: Planned,
    pub(super) verdict: Verdict,
    /// The query that went wrong, if that is known and the only one.
    pub(super) only_wrong: Option<usize>,
    /// What it printed, unless it did not end normally. Right distances are long, and can be had again.
    pub(super) output: Option<Vec<u8>>,
}

impl Seen {
    pub(super) fn new(case: Planned, exchange: &Exchange) -> Seen {
        let only_wrong = match &exchange.rejection {
            _ if exchange.input.query_count() == 1 => Some(0),
            rejection => rejection.as_ref().filter(|r| r.wrong == 1).and(exchange.query()),
        };
        let is_known = exchange.passed() && exchange.input.queries.boards().is_empty();
        let output =
            (exchange.run.ending.is_none() && !is_known).then(|| exchange.run.output.clone());
        Seen { case, verdict: exchange.verdict, only_wrong, output }
    }
}
