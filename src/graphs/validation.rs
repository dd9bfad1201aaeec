//! What is wrong with settings, or with a query, that cannot be used.

use std::ops::RangeInclusive;

use super::factor::Factor;
use super::{Assertion, Graphs, Query, estimates, reference, repair};

/// A sum of a thousand such weights fits an `i64`.
const GREATEST_WEIGHT: i64 = 1 << 53;

/// The limit of `max_nodes` and `max_side`. The densest family of this size takes about a gigabyte.
pub(super) const GREATEST_SIZE: usize = 1 << 21;

impl Graphs {
    #[track_caller]
    pub(super) fn validate(&self, assertion: Assertion) {
        let verdict = self.validate_weights(assertion).and_then(|()| self.validate_rest(assertion));
        if let Err(why) = verdict {
            panic!("bad settings: {why}");
        }
    }

    fn validate_weights(&self, assertion: Assertion) -> Result<(), String> {
        let (range, name) = (self.weights_for(assertion), assertion.name());
        let (least, greatest) = (*range.start(), *range.end());
        let asks_for_cycle = assertion == Assertion::NegativeCycle;
        let why = if range.is_empty() {
            "is an empty range".to_owned()
        } else if least < -GREATEST_WEIGHT || greatest > GREATEST_WEIGHT {
            format!("is so great that sums could overflow; keep within ±{GREATEST_WEIGHT}")
        } else if least < 0 && !self.is_directed {
            format!("is negative in an undirected graph; assert_{name} needs Graphs::directed()")
        } else if least < 1 && assertion.needs_positive_weights() {
            format!("allows weights under 1, for which assert_{name} has no meaning")
        } else if least >= 0 && asks_for_cycle {
            format!("has no negative weight, so assert_{name} would have nothing to find")
        } else if least < 0 && self.within != Factor::EXACT {
            "allows negative costs, for which within() has no meaning".to_owned()
        } else {
            return Ok(());
        };
        Err(format!("weights({range:?}) {why}"))
    }

    fn validate_rest(&self, assertion: Assertion) -> Result<(), String> {
        let name = assertion.name();
        self.within.validate()?;
        if self.within != Factor::EXACT && !assertion.takes_a_factor() {
            return Err(format!("within({:?}) has no meaning for assert_{name}", self.within.0));
        }
        if self.max_nodes < 2 {
            return Err(format!("max_nodes({}) leaves nothing to search", self.max_nodes));
        }
        if self.max_nodes > GREATEST_SIZE {
            return Err(format!(
                "max_nodes({}) is over the limit of {GREATEST_SIZE}",
                self.max_nodes
            ));
        }
        if self.has_cycles_anywhere && assertion != Assertion::NegativeCycle {
            return Err(format!("cycles_anywhere() has no meaning for assert_{name}"));
        }
        for (setting, count) in [("starts", &self.starts), ("goals", &self.goals)] {
            let why = if count.is_empty() {
                "is an empty range".to_owned()
            } else if *count.start() == 0 {
                "allows a query with none".to_owned()
            } else if *count.start() > self.max_nodes {
                format!("needs more than the {} nodes of max_nodes", self.max_nodes)
            } else if *count.end() > 1 && !assertion.takes_several_ends() {
                format!("has no meaning for assert_{name}, which takes one")
            } else if *count.start() > 1 && self.is_prepared {
                "must allow one, which is what the earlier queries of prepared() have".to_owned()
            } else {
                continue;
            };
            return Err(format!("{setting}({count:?}) {why}"));
        }
        if self.fewest_nodes() > self.max_nodes {
            return Err(format!(
                "distinct_ends() needs more than the {} nodes of max_nodes",
                self.max_nodes
            ));
        }
        Ok(())
    }

    /// Panics if a user's own query has no right answer, so that no solver is blamed for it.
    #[track_caller]
    pub(super) fn validate_query(&self, assertion: Assertion, query: &Query) {
        self.validate(assertion);
        let (name, Query { nodes, edges, starts, goals, earlier, .. }) = (assertion.name(), query);
        let pairs = edges.iter().map(|&(from, to, _)| (from, to)).chain(earlier.iter().copied());
        let mut named =
            pairs.flat_map(<[usize; 2]>::from).chain(starts.iter().chain(goals).copied());
        let has_weight = |is_such: fn(i64) -> bool| edges.iter().any(|edge| is_such(edge.2));
        let why = if let Some(node) = named.find(|node| node >= nodes) {
            format!("it names the node {node}, but its nodes are 0..{nodes}")
        } else if (query.start, query.goal) != (starts[0], goals[0]) {
            "its start or its goal was assigned; use with_ends".to_owned()
        } else if starts.len() + goals.len() > 2 && !assertion.takes_several_ends() {
            format!("check_{name} takes one start and one goal")
        } else if has_weight(|weight| weight.unsigned_abs() > GREATEST_WEIGHT.unsigned_abs()) {
            format!("sums could overflow; keep its weights within ±{GREATEST_WEIGHT}")
        } else if assertion.needs_positive_weights() && has_weight(|weight| weight < 1) {
            format!("check_{name} needs weights of at least 1")
        } else if self.within != Factor::EXACT && has_weight(|weight| weight < 0) {
            "within() has no meaning under negative weights".to_owned()
        } else if assertion != Assertion::NegativeCycle
            && reference::negative_cycle_anywhere(query).is_some()
        {
            format!("it has a negative cycle, so check_{name} has no meaning")
        } else if !estimates::are_admissible(query) {
            "each node needs one estimate, from 0 to its distance to a goal".to_owned()
        } else if let Some(why) = self.broken_promise(query) {
            why.to_owned()
        } else {
            return;
        };
        panic!("bad query: {why}\n{query}");
    }

    /// A solver may rely on what the settings promise, so it is not asked a query that breaks them.
    fn broken_promise(&self, query: &Query) -> Option<&'static str> {
        let has_weight_outside =
            |range: &RangeInclusive<i64>| query.edges.iter().any(|edge| !range.contains(&edge.2));
        if query.is_directed != self.is_directed {
            Some("it was made under other settings, which differ in whether edges are directed")
        } else if !query.earlier.is_empty() && !self.is_prepared {
            Some("it comes after other queries, which needs prepared()")
        } else if self.weights.as_ref().is_some_and(has_weight_outside) {
            Some("a weight lies outside weights()")
        } else if self.is_simple && !repair::is_simple(query) {
            Some("it has a loop or parallel edges, against simple()")
        } else if self.is_consistent && !estimates::are_consistent(query) {
            Some("an estimate falls along an edge by more than its weight, against consistent()")
        } else if self.is_connected && reference::reachable(query, &[query.start]).contains(&false)
        {
            Some("the start does not reach every node, against connected() (S14)")
        } else if self.has_distinct_ends && repair::has_a_start_as_a_goal(query) {
            Some("a start is a goal, against distinct_ends() (S15)")
        } else {
            None
        }
    }
}
