//! What a problem asks, and what its statement promises.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::graphs::{Assertion, Graphs, Grids};
use crate::messages::{Message, say};

#[derive(Clone)]
pub(crate) enum Rules {
    Graph(Arc<GraphRules>),
    Grid(Arc<GridRules>),
}

/// How many graphs or grids an input holds.
#[derive(Clone, PartialEq)]
pub(crate) enum Cases {
    One,
    /// A first line has their number.
    Counted(RangeInclusive<usize>),
    /// One on each line, until the input ends.
    JsonLines,
}

/// The kind of answer. `spec.md` defines each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asks {
    Distance,
    Distances,
    Table,
    Path,
    PathAndCost,
    Edges,
    NegativeCycle,
    HasNegativeCycle,
    Moves,
}

impl Asks {
    pub(crate) fn is_about_cycles(self) -> bool {
        matches!(self, Asks::NegativeCycle | Asks::HasNegativeCycle)
    }

    pub(crate) fn has_a_goal(self) -> bool {
        !self.is_about_cycles() && !matches!(self, Asks::Distances | Asks::Table)
    }

    /// Whether only one answer is right.
    pub(crate) fn is_unique(self) -> bool {
        matches!(self, Asks::Distance | Asks::Distances | Asks::Table | Asks::HasNegativeCycle)
    }

    fn in_words(self) -> Message {
        match self {
            Asks::Distance => say!("asks-distance"),
            Asks::Distances => say!("asks-distances"),
            Asks::Table => say!("asks-table"),
            Asks::Path | Asks::PathAndCost | Asks::Edges | Asks::Moves => say!("asks-path"),
            Asks::NegativeCycle => say!("asks-cycle"),
            Asks::HasNegativeCycle => say!("asks-whether-cycle"),
        }
    }
}

/// The fixed words of an answer as text.
#[derive(Clone)]
pub(crate) struct Words {
    /// The whole answer if there is no path or no cycle, or what stands for a missing distance.
    pub(crate) none: String,
    /// What comes before any other answer. It may be empty.
    pub(crate) yes: String,
    /// What stands between distances. Without one, any white space is accepted.
    pub(crate) separator: Option<char>,
}

/// One number of a case's first line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Nodes,
    Edges,
    Start,
    Goal,
    Queries,
}

/// The limits on a count of edges or queries.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) least: usize,
    /// `None` for the square of the number of nodes.
    pub(crate) most: Option<usize>,
}

impl Bounds {
    pub(crate) fn with(self, nodes: usize) -> RangeInclusive<usize> {
        self.least..=self.most.unwrap_or(nodes.saturating_mul(nodes))
    }
}

#[derive(Clone)]
pub(crate) struct GraphRules {
    pub(crate) graphs: Graphs,
    pub(crate) asks: Asks,
    pub(crate) header: Vec<Field>,
    /// What the input calls the node 0.
    pub(crate) first_node: usize,
    /// If not, an edge is two numbers and costs 1.
    pub(crate) has_weights: bool,
    pub(crate) has_estimates: bool,
    /// The start is always the first node.
    pub(crate) has_fixed_start: bool,
    /// The goal is always the last node.
    pub(crate) has_fixed_goal: bool,
    pub(crate) nodes: RangeInclusive<usize>,
    pub(crate) edges: Bounds,
    /// `None` unless the edges are followed by pairs of a start and a goal.
    pub(crate) queries: Option<Bounds>,
    pub(crate) weight_sum: Option<i64>,
    pub(crate) greatest_distance: Option<i64>,
    /// No input may be built to slow a method down.
    pub(crate) allows_spfa: bool,
}

impl GraphRules {
    pub(crate) fn assertion(&self) -> Assertion {
        if self.asks.is_about_cycles() { Assertion::NegativeCycle } else { Assertion::Path }
    }

    pub(crate) fn weights(&self) -> RangeInclusive<i64> {
        self.graphs.weights_for(self.assertion())
    }

    /// The weight of an edge that is added only to change a graph's shape.
    pub(crate) fn plain_weight(&self) -> i64 {
        let weights = self.weights();
        1.clamp(*weights.start(), *weights.end())
    }

    /// A node as the input calls it. A program's answer may name one that is below the first.
    pub(crate) fn name_of(&self, node: usize) -> i64 {
        node.wrapping_add(self.first_node) as i64
    }

    pub(crate) fn node_named(&self, name: i64) -> usize {
        (name as usize).wrapping_sub(self.first_node)
    }
}

pub(crate) struct GridRules {
    pub(crate) grids: Grids,
    pub(crate) asks: Asks,
    pub(crate) sides: RangeInclusive<usize>,
    /// `None` in JSON lines.
    pub(crate) symbols: Option<Symbols>,
    /// The first line has the width before the height.
    pub(crate) is_width_first: bool,
}

/// How the cells of a grid are written.
#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub(crate) open: char,
    pub(crate) wall: char,
    /// Without these, the way leads from the top left to the bottom right.
    pub(crate) ends: Option<(char, char)>,
    pub(crate) is_spaced: bool,
}

impl Rules {
    pub(crate) fn asks(&self) -> Asks {
        match self {
            Rules::Graph(rules) => rules.asks,
            Rules::Grid(rules) => rules.asks,
        }
    }

    /// The most that [`Instance::counts`](super::instance::Instance::counts) may be.
    pub(crate) fn greatest_counts(&self) -> [usize; 3] {
        match self {
            Rules::Graph(rules) => {
                let nodes = *rules.nodes.end();
                let queries = rules.queries.map_or(0, |queries| *queries.with(nodes).end());
                [nodes, *rules.edges.with(nodes).end(), queries]
            }
            Rules::Grid(rules) => [rules.sides.end().pow(2), 0, 0],
        }
    }

    pub(super) fn summary(&self) -> Message {
        let asks = self.asks().in_words();
        match self {
            Rules::Graph(rules) => {
                let asks = if rules.queries.is_some() { say!("asks-queries") } else { asks };
                let nodes = *rules.nodes.end();
                match rules.graphs.is_directed {
                    true => say!("in-a-directed-graph", asks, nodes),
                    false => say!("in-an-undirected-graph", asks, nodes),
                }
            }
            Rules::Grid(rules) => say!("in-a-grid", asks, side = *rules.sides.end()),
        }
    }
}
