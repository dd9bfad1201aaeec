//! Settings for graphs with one assertion: the queries that they give, and how those are written down.

use super::families::{Family, Limits};
use super::report::{self, slice_as_rust};
use super::sequence::{self, MANY_QUERIES, RARE_LONG_QUERIES};
use super::settings::DEFAULT_MAX_NODES;
use super::subject::{SMALL, Subject};
use super::{Assertion, Graphs, Query, generate, reference, repair, shrink};
use crate::Violation;
use crate::harness::shrink::Forms;
use crate::harness::source::Source;
use crate::text::quote;

/// The nodes of the graph on which many queries are asked.
const NODES_FOR_MANY_QUERIES: usize = 40;

/// The nodes of the path on which long queries are rare.
const NODES_FOR_RARE_LONG_QUERIES: usize = 6;

pub(super) struct Question {
    pub(super) graphs: Graphs,
    pub(super) assertion: Assertion,
}

impl Graphs {
    /// The query that a fuzzer's `bytes` stand for, of the kind that `assertion` tries. Any bytes will do.
    ///
    /// If a `check_` method fails on this query, it shrinks it, and ends the violation's reason with a
    /// regression test.
    ///
    /// # Panics
    ///
    /// If the settings cannot be used.
    #[track_caller]
    pub fn read(&self, assertion: Assertion, bytes: &[u8]) -> Query {
        self.validate(assertion);
        let question = Question { graphs: self.clone(), assertion };
        let mut query =
            question.small(self.fewest_nodes() + 1 + bytes.len(), &mut Source::of(bytes));
        query.is_fuzzed = true;
        query
    }

    /// A query that an assertion generates. A report gives this call for a query that is too long to print.
    ///
    /// `shape` is `"small"` or the name of a family, such as `"path"` or `"random"`. The graph has at most
    /// `size` nodes. Another release may give another query.
    ///
    /// # Panics
    ///
    /// If the settings cannot be used, or give no such query.
    #[track_caller]
    pub fn generate(&self, assertion: Assertion, shape: &str, size: usize, seed: u64) -> Query {
        self.validate(assertion);
        let query = Question { graphs: self.clone(), assertion }.generated(shape, size, seed);
        let Some(query) = query else {
            panic!("bad query: these settings give no {} of size {size}", quote(shape));
        };
        query
    }
}

impl Question {
    /// What every `check_` method does around its own comparison.
    #[track_caller]
    pub(super) fn check(
        graphs: &Graphs,
        assertion: Assertion,
        query: &Query,
        compare: &dyn Fn(&Query) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        graphs.validate_query(assertion, query);
        let mut query = query.without_index();
        if query.estimates.is_some() && *graphs.weights_for(assertion).start() < 0 {
            query.to_mut().estimates = None;
        }
        match compare(&query) {
            Err(violation) if query.is_fuzzed => {
                let question = Question { graphs: graphs.clone(), assertion };
                Err(report::shrunk(&question, &query, violation, compare))
            }
            verdict => verdict,
        }
    }

    pub(super) fn generated(&self, shape: &str, size: usize, seed: u64) -> Option<Query> {
        let source = &mut Source::seeded(seed);
        match shape {
            SMALL => Some(self.small(size, source)),
            MANY_QUERIES if self.graphs.is_prepared => {
                let query = self.member(Family::Random, NODES_FOR_MANY_QUERIES, source)?;
                Some(self.after_related_queries(query, size, source))
            }
            RARE_LONG_QUERIES if self.graphs.is_prepared => self.rare_long_queries(size, source),
            _ => {
                let family = Family::ALL.into_iter().find(|family| family.name() == shape)?;
                let query = self.member(family, size, source)?;
                Some(self.after_related_queries(query, sequence::EARLIER_ON_A_FAMILY, source))
            }
        }
    }

    fn small(&self, most_nodes: usize, source: &mut Source) -> Query {
        let most_nodes = most_nodes.max(self.graphs.fewest_nodes()).min(self.graphs.max_nodes);
        let query =
            generate::query(&self.graphs.clone().max_nodes(most_nodes), self.assertion, source);
        let count = 1 + source.below(sequence::MOST_EARLIER_ON_A_SMALL_QUERY);
        self.after_related_queries(query, count, source)
    }

    fn member(&self, family: Family, most_nodes: usize, source: &mut Source) -> Option<Query> {
        let nodes = most_nodes.min(self.graphs.max_nodes);
        let limits = Limits { nodes, edges: nodes * family.edges_for_each_node() };
        family.query(&self.graphs, self.assertion, limits, source)
    }

    fn after_related_queries(&self, mut query: Query, count: usize, source: &mut Source) -> Query {
        if self.graphs.is_prepared {
            let nodes: Vec<usize> = (0..query.nodes).collect();
            query.earlier =
                sequence::related_queries((query.start, query.goal), count, &nodes, source);
            repair::earlier_queries(&self.graphs, &mut query);
        }
        query
    }

    fn rare_long_queries(&self, size: usize, source: &mut Source) -> Option<Query> {
        let mut query = self.member(Family::Path, NODES_FOR_RARE_LONG_QUERIES, source)?;
        let (path, _) = reference::cheapest_path(&query)?;
        // From the last step even a search that never ends early touches little.
        let mut steps = path.windows(2);
        let step = if self.graphs.is_connected { steps.next()? } else { steps.next_back()? };
        query.earlier =
            sequence::rare_long_queries((query.start, query.goal), (step[0], step[1]), size);
        Some(query)
    }
}

impl Subject for Question {
    type Query = Query;

    fn simpler(&self, query: &Query) -> Forms<Query> {
        shrink::simpler(&self.graphs, self.assertion, query)
    }

    fn starts_at_a_goal(&self, query: &Query) -> bool {
        let has_one_goal = self.assertion != Assertion::NegativeCycle && !self.graphs.is_prepared;
        has_one_goal && repair::has_a_start_as_a_goal(query)
    }

    fn settings_as_rust(&self) -> String {
        let graphs = &self.graphs;
        let Graphs { starts, goals, max_nodes, .. } = graphs;
        let weights = graphs.weights_for(self.assertion);
        let calls = [
            (graphs.is_directed, "Graphs::directed()".to_owned()),
            (!graphs.is_directed, "Graphs::undirected()".to_owned()),
            (graphs.weights.is_some(), format!(".weights({weights:?})")),
            (graphs.is_simple, ".simple()".to_owned()),
            (graphs.is_connected, ".connected()".to_owned()),
            (graphs.has_distinct_ends, ".distinct_ends()".to_owned()),
            (graphs.has_cycles_anywhere, ".cycles_anywhere()".to_owned()),
            (graphs.is_consistent, ".consistent()".to_owned()),
            (*starts != (1..=1), format!(".starts({starts:?})")),
            (*goals != (1..=1), format!(".goals({goals:?})")),
            (*max_nodes != DEFAULT_MAX_NODES, format!(".max_nodes({max_nodes})")),
            (true, graphs.within.as_rust()),
        ];
        calls.into_iter().filter_map(|(is_set, call)| is_set.then_some(call)).collect()
    }

    fn query_as_rust(&self, query: &Query, most_items: usize) -> Option<String> {
        let Query { nodes, edges, start, goal, starts, goals, earlier, .. } = query;
        let edges = slice_as_rust(edges, most_items)?;
        let mut rust = format!("settings.query({nodes}, {edges}, {start}, {goal})");
        if starts.len() + goals.len() > 2 {
            let (starts, goals) =
                (slice_as_rust(starts, most_items)?, slice_as_rust(goals, most_items)?);
            rust += &format!(".with_ends({starts}, {goals})");
        }
        if let Some(estimates) = query.nonzero_estimates() {
            rust += &format!(".with_estimates({})", slice_as_rust(estimates, most_items)?);
        }
        if !earlier.is_empty() {
            rust += &format!(".after({})", slice_as_rust(earlier, most_items)?);
        }
        Some(rust)
    }

    fn method(&self) -> &'static str {
        self.assertion.name()
    }

    fn is_prepared(&self) -> bool {
        self.graphs.is_prepared
    }
}
