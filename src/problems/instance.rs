//! One graph or one grid of an input, with what is asked about it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::rules::{Asks, GraphRules, GridRules};
use crate::graphs::{GridQuery, Query, reference};
use crate::messages::{Message, say};
use crate::text::joined;

#[derive(Clone)]
pub(crate) enum Instance {
    Graph(Graph),
    Grid(Grid),
}

#[derive(Clone)]
pub(crate) struct Graph {
    pub(crate) rules: Arc<GraphRules>,
    pub(crate) query: Query,
    /// The start and the goal of each query, if the problem has a list of them.
    pub(crate) pairs: Vec<(usize, usize)>,
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub(crate) rules: Arc<GridRules>,
    pub(crate) query: GridQuery,
}

impl Instance {
    pub(crate) fn asks(&self) -> Asks {
        match self {
            Instance::Graph(graph) => graph.rules.asks,
            Instance::Grid(grid) => grid.rules.asks,
        }
    }

    /// How many answers it asks for.
    pub(crate) fn query_count(&self) -> usize {
        match self {
            Instance::Graph(graph) if graph.rules.queries.is_some() => graph.pairs.len(),
            _ => 1,
        }
    }

    /// Its nodes, edges and queries, or only its cells.
    pub(super) fn counts(&self) -> [usize; 3] {
        match self {
            Instance::Graph(Graph { query, pairs, .. }) => {
                [query.nodes, query.edges.len(), pairs.len()]
            }
            Instance::Grid(grid) => [grid.query.width * grid.query.height, 0, 0],
        }
    }

    /// The sum of its [`counts`](Instance::counts).
    pub(crate) fn size(&self) -> usize {
        self.counts().iter().sum()
    }

    /// About how many nodes and edges the reference scans, with one search from each start.
    pub(super) fn work(&self) -> usize {
        let Instance::Graph(Graph { rules, query, pairs }) = self else { return self.size() };
        let starts = if rules.asks == Asks::Table { query.nodes } else { pairs.len() };
        starts.clamp(1, query.nodes).saturating_mul(query.nodes + query.edges.len())
    }

    /// How many distances its answers hold, or else how many answers there are.
    pub(crate) fn numbers_in_its_answers(&self) -> usize {
        match (self, self.asks()) {
            (Instance::Graph(graph), Asks::Distances) => graph.query.nodes,
            (Instance::Graph(graph), Asks::Table) => graph.query.nodes.pow(2),
            _ => self.query_count(),
        }
    }

    pub(crate) fn in_words(&self) -> Message {
        match self {
            Instance::Graph(Graph { query, .. }) => {
                say!("a-graph", nodes = query.nodes, edges = query.edges.len())
            }
            Instance::Grid(Grid { query, .. }) => {
                say!("a-grid", rows = query.height, columns = query.width)
            }
        }
    }

    /// The query at `index`, in a few words.
    pub(crate) fn question(&self, index: usize) -> Message {
        match self {
            Instance::Graph(graph) if graph.rules.asks.has_a_goal() => {
                let (start, goal) = graph.ends(index);
                let [start, goal] = [start, goal].map(|node| graph.rules.name_of(node));
                say!("from-node-to-node", start, goal, graph = self.in_words())
            }
            _ => self.in_words(),
        }
    }
}

impl Graph {
    /// The start and the goal of the query at `index`.
    pub(crate) fn ends(&self, index: usize) -> (usize, usize) {
        self.pairs.get(index).copied().unwrap_or((self.query.start, self.query.goal))
    }

    /// Adds an edge from `start` to each node that it does not reach.
    pub(crate) fn connect_from(&mut self, start: usize) {
        let is_reached = reference::reachable(&self.query, &[start]);
        let unreached = (0..self.query.nodes).filter(|&node| !is_reached[node]);
        self.query.edges.extend(unreached.map(|node| (start, node, self.rules.plain_weight())));
    }

    pub(crate) fn with_query(&self, query: Query) -> Graph {
        Graph { rules: Arc::clone(&self.rules), query, pairs: self.pairs.clone() }
    }
}

impl Grid {
    /// The rows, with `S` for the start, `G` for the goal, `#` for a wall and `.` for any other cell.
    pub(crate) fn picture(&self) -> String {
        let query = &self.query;
        let symbol = |cell| match query.cost(cell) {
            _ if cell == query.start => 'S',
            _ if cell == query.goal => 'G',
            Some(_) => '.',
            None => '#',
        };
        let row = |y| String::from_iter((0..query.width).map(|x| symbol((x, y))));
        joined((0..query.height).map(row), "\n")
    }
}

/// All the instances of an audit have the same rules.
impl Hash for Instance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Instance::Graph(Graph { rules, query, pairs }) => {
                (query.nodes, &query.edges, query.starts(), pairs).hash(state);
                // Elsewhere the text has neither, and two equal texts need only one run.
                if rules.has_estimates || rules.asks.has_a_goal() {
                    (query.goals(), &query.estimates).hash(state);
                }
            }
            Instance::Grid(Grid { query, .. }) => {
                (query.width, query.start, query.goal).hash(state);
                query.cells().for_each(|cell| query.cost(cell).hash(state));
            }
        }
    }
}
