//! One graph, with the question where to go.

use std::borrow::Cow;
use std::fmt;

use super::adjacency::{Direction, Edge, Neighbours};
use super::index::Index;
use super::sequence;
use crate::harness::messages::listed;
use crate::text::counted;

/// A graph with its start and its goal. [`Graphs::query`](super::Graphs::query) writes one down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// The nodes are `0..nodes`.
    pub nodes: usize,
    /// From, to and weight. An undirected edge is listed once.
    pub edges: Vec<(usize, usize, i64)>,
    /// The first of [`starts`](Query::starts).
    pub start: usize,
    /// The first of [`goals`](Query::goals).
    pub goal: usize,
    pub(crate) is_directed: bool,
    pub(super) starts: Vec<usize>,
    pub(super) goals: Vec<usize>,
    /// One for each node, unless weights may be negative.
    pub(crate) estimates: Option<Vec<i64>>,
    /// The start and the goal of each query that a prepared solver is asked before this one.
    pub(super) earlier: Vec<(usize, usize)>,
    /// It was read from a fuzzer's bytes, so a check that fails on it shrinks it.
    pub(super) is_fuzzed: bool,
    leaving: Index,
    arriving: Index,
}

impl Query {
    /// A query with no estimates.
    pub(crate) fn new(
        is_directed: bool,
        nodes: usize,
        edges: Vec<Edge>,
        start: usize,
        goal: usize,
    ) -> Query {
        Query {
            nodes,
            edges,
            start,
            goal,
            is_directed,
            starts: vec![start],
            goals: vec![goal],
            estimates: None,
            earlier: Vec::new(),
            is_fuzzed: false,
            leaving: Index::default(),
            arriving: Index::default(),
        }
    }

    /// The node at the end of each edge from `node`, with the edge's weight.
    ///
    /// On a large graph the first call builds an index, and later calls take time in proportion to the
    /// node's own edges. To move edges to other nodes after that, change a clone, which has no index yet.
    /// A clone that a solver makes during a check never gets one, so the solver may change it freely.
    pub fn successors(&self, node: usize) -> Vec<(usize, i64)> {
        self.leaving.neighbours(self.nodes, &self.edges, self.direction(Direction::Leaving), node)
    }

    /// The node at the beginning of each edge to `node`, with the edge's weight. It is as quick as
    /// [`successors`](Query::successors).
    pub fn predecessors(&self, node: usize) -> Vec<(usize, i64)> {
        if !self.is_directed {
            return self.successors(node);
        }
        self.arriving.neighbours(self.nodes, &self.edges, Direction::Arriving, node)
    }

    /// For A*: at least 0, and never more than the distance to a goal. Where no goal is reachable, it is
    /// no more than the greatest of the other nodes' distances.
    ///
    /// # Panics
    ///
    /// If the settings allow negative weights.
    #[track_caller]
    pub fn estimate(&self, node: usize) -> i64 {
        self.estimates.as_ref().expect("there are no estimates under negative weights")[node]
    }

    /// A path may begin at any of these. No node is listed twice.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// A path may end at any of these. No node is listed twice.
    pub fn goals(&self) -> &[usize] {
        &self.goals
    }

    /// This query with other starts and goals. Panics unless there is at least one of each.
    #[must_use]
    #[track_caller]
    pub fn with_ends(self, starts: &[usize], goals: &[usize]) -> Query {
        let (Some(&start), Some(&goal)) = (starts.first(), goals.first()) else {
            panic!("bad query: it needs a start and a goal");
        };
        Query { start, goal, starts: starts.to_vec(), goals: goals.to_vec(), ..self }
    }

    /// This query with an estimate for each node. Without this, every estimate is 0.
    #[must_use]
    pub fn with_estimates(self, estimates: &[i64]) -> Query {
        Query { estimates: Some(estimates.to_vec()), ..self }
    }

    /// This query after others on the same graph, each given as its start and its goal. Only a
    /// [`prepared`](super::Graphs::prepared) solver is asked those.
    #[must_use]
    pub fn after(self, queries: &[(usize, usize)]) -> Query {
        Query { earlier: queries.to_vec(), ..self }
    }

    /// In an undirected graph, every edge both leaves and arrives.
    fn direction(&self, if_directed: Direction) -> Direction {
        if self.is_directed { if_directed } else { Direction::Both }
    }

    /// Every node's neighbours, worked out anew from the edges.
    pub(super) fn neighbours(&self, direction: Direction) -> Neighbours {
        Neighbours::along(self.nodes, &self.edges, self.direction(direction))
    }

    /// Calls a solver with this query.
    pub(super) fn lent_to<T>(&self, solver: impl FnOnce(&Query) -> T) -> T {
        self.leaving.while_lent(|| self.arriving.while_lent(|| solver(self)))
    }

    /// The query with no index that could be out of date.
    pub(super) fn without_index(&self) -> Cow<'_, Query> {
        if self.leaving.is_built() || self.arriving.is_built() {
            return Cow::Owned(self.clone());
        }
        Cow::Borrowed(self)
    }

    /// For each node, whether it is one of these.
    pub(super) fn marks(&self, nodes: &[usize]) -> Vec<bool> {
        let mut is_marked = vec![false; self.nodes];
        for &node in nodes {
            is_marked[node] = true;
        }
        is_marked
    }

    pub(super) fn has_negative_weight(&self) -> bool {
        self.edges.iter().any(|&(_, _, weight)| weight < 0)
    }

    /// The estimates, if one of them is not 0.
    pub(super) fn nonzero_estimates(&self) -> Option<&[i64]> {
        self.estimates.as_deref().filter(|all| all.iter().any(|&estimate| estimate != 0))
    }

    /// Gives each node the name that `names` has for it. One that has none goes, with its edges.
    /// There is no query without a start or without a goal.
    pub(crate) fn renamed(&self, names: &[Option<usize>]) -> Option<Query> {
        let nodes = names.iter().flatten().max()? + 1;
        let rename_all = |old: &[usize]| {
            let mut is_listed = vec![false; nodes];
            let mut new: Vec<usize> = old.iter().filter_map(|&node| names[node]).collect();
            new.retain(|&name| !std::mem::replace(&mut is_listed[name], true));
            new
        };
        let (starts, goals) = (rename_all(&self.starts), rename_all(&self.goals));
        let rename_edge = |&(from, to, weight): &Edge| Some((names[from]?, names[to]?, weight));
        let estimates = self.estimates.as_ref().map(|old| {
            let mut new = vec![0; nodes];
            for (name, &estimate) in names.iter().zip(old) {
                if let Some(name) = *name {
                    new[name] = estimate.max(new[name]);
                }
            }
            new
        });
        let edges = self.edges.iter().filter_map(rename_edge).collect();
        let query = Query::new(self.is_directed, nodes, edges, *starts.first()?, *goals.first()?);
        let rename_ends = |&(start, goal): &(usize, usize)| names[start].zip(names[goal]);
        let earlier = self.earlier.iter().filter_map(rename_ends).collect();
        Some(Query { starts, goals, estimates, earlier, ..query })
    }

    /// The query without the nodes that are not kept. The others stay in their order.
    pub(super) fn keeping(&self, is_kept: &[bool]) -> Option<Query> {
        self.renamed(&names_of_the_kept(is_kept))
    }

    /// The same graph, in which two nodes have exchanged their names.
    pub(crate) fn swapped(&self, one: usize, other: usize) -> Query {
        let mut names: Vec<Option<usize>> = (0..self.nodes).map(Some).collect();
        names.swap(one, other);
        self.renamed(&names).expect("every node has a name")
    }
}

/// Numbers the nodes that are kept, in their order.
pub(super) fn names_of_the_kept(is_kept: &[bool]) -> Vec<Option<usize>> {
    let mut unused = 0..;
    is_kept.iter().map(|&is_kept| if is_kept { unused.next() } else { None }).collect()
}

/// The graph as its edges, in short if there are many.
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = |nodes: &[usize]| match nodes {
            [node] => node.to_string(),
            _ => format!("any of {}", listed(nodes)),
        };
        let kind = if self.is_directed { "a directed" } else { "an undirected" };
        let (starts, goals) = (ends(&self.starts), ends(&self.goals));
        writeln!(f, "from {starts} to {goals} in {kind} graph of {}", counted(self.nodes, "node"))?;
        write!(f, "edges (from, to, weight): {}", listed(&self.edges))?;
        if let Some(estimates) = self.nonzero_estimates() {
            write!(f, "\nestimates: {}", listed(estimates))?;
        }
        f.write_str(&sequence::line_of_earlier(&self.earlier))
    }
}
