//! A solver that is built once for a graph, and then asked many times.

use super::question::Question;
use super::{Assertion, Graphs, Query, estimates, sequence};
use crate::Violation;

/// Settings, with the way to build a solver `S` for a graph. [`Graphs::prepared`] makes one.
#[must_use]
pub struct Prepared<'a, S> {
    pub(super) graphs: Graphs,
    prepare: Box<dyn Fn(&Query) -> S + 'a>,
}

impl Graphs {
    /// For a solver that is built once for a graph and then asked many times. `prepare` gets the first
    /// query, and each call of the solver gets the same graph with another start and goal (S12).
    ///
    /// ```
    /// use fewest::graphs::{Graphs, Query};
    /// use pathfinding::prelude::dijkstra;
    ///
    /// let lists = |q: &Query| (0..q.nodes).map(|node| q.successors(node)).collect::<Vec<_>>();
    /// Graphs::directed().max_nodes(100).trials(500).prepared(lists).assert_distance(|lists, q| {
    ///     Some(dijkstra(&q.start, |&node| lists[node].clone(), |&node| node == q.goal)?.1)
    /// });
    /// ```
    pub fn prepared<'a, S>(&self, prepare: impl Fn(&Query) -> S + 'a) -> Prepared<'a, S> {
        Prepared {
            graphs: Graphs { is_prepared: true, ..self.clone() },
            prepare: Box::new(prepare),
        }
    }
}

impl<S> Prepared<'_, S> {
    /// [`Graphs::check_distance`] on each query that `query` comes [`after`](Query::after), and then on
    /// `query`, all with one solver.
    #[track_caller]
    pub fn check_distance(
        &self,
        query: &Query,
        solver: impl Fn(&mut S, &Query) -> Option<i64>,
    ) -> Result<(), Violation> {
        self.check(Assertion::Distance, query, &|prepared, query| {
            self.graphs.check_distance(query, |query| solver(&mut prepared.borrow_mut(), query))
        })
    }

    /// [`Graphs::check_path`] on each query that `query` comes [`after`](Query::after), and then on
    /// `query`, all with one solver.
    #[track_caller]
    pub fn check_path(
        &self,
        query: &Query,
        solver: impl Fn(&mut S, &Query) -> Option<Vec<usize>>,
    ) -> Result<(), Violation> {
        self.check(Assertion::Path, query, &|prepared, query| {
            self.graphs.check_path(query, |query| solver(&mut prepared.borrow_mut(), query))
        })
    }

    /// As [`Graphs::read`], with earlier queries.
    #[track_caller]
    pub fn read(&self, assertion: Assertion, bytes: &[u8]) -> Query {
        self.graphs.read(assertion, bytes)
    }

    /// As [`Graphs::generate`], with earlier queries.
    #[track_caller]
    pub fn generate(&self, assertion: Assertion, shape: &str, size: usize, seed: u64) -> Query {
        self.graphs.generate(assertion, shape, size, seed)
    }

    #[track_caller]
    fn check(
        &self,
        assertion: Assertion,
        query: &Query,
        check: sequence::Check<S, Query>,
    ) -> Result<(), Violation> {
        Question::check(&self.graphs, assertion, query, &|query| {
            let mut last = query.clone();
            last.is_fuzzed = false;
            let earlier = std::mem::take(&mut last.earlier);
            let between = |&(start, goal): &(usize, usize)| {
                let mut query = last.clone().with_ends(&[start], &[goal]);
                estimates::repair(&self.graphs, &mut query);
                query
            };
            let queries = earlier.iter().map(between).chain([last.clone()]);
            sequence::check(queries, &earlier, &|query| query.lent_to(&self.prepare), check)
        })
    }
}
