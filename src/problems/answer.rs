//! An answer to one query, and the reference's own.

use std::collections::BTreeMap;

use super::instance::{Graph, Grid, Instance};
use super::rules::Asks;
use crate::graphs::reference::{self, Cost};
use crate::graphs::{GridQuery, Query, grids};

pub(super) type Cell = (usize, usize);

/// Floyd and Warshall's method is the quicker if a graph has so many edges for each pair of nodes.
const PAIRS_FOR_EACH_EDGE: usize = 16;

/// With more nodes, its sums could overflow.
const MOST_NODES_FOR_FLOYD: usize = 500;

/// The steps of a word of moves, each as its letter and its change of the column and of the row.
pub(super) const MOVES: [(u8, (isize, isize)); 4] =
    [(b'L', (-1, 0)), (b'R', (1, 0)), (b'U', (0, -1)), (b'D', (0, 1))];

#[derive(Clone, PartialEq)]
pub(crate) enum Answer {
    /// There is no path, or no cycle.
    None,
    Distance(Cost),
    /// One row for each start.
    Distances(Vec<Vec<Option<Cost>>>),
    /// A program states the cost only where the problem asks for it.
    Path {
        nodes: Vec<usize>,
        cost: Option<Cost>,
    },
    /// The first node is not repeated.
    Cycle(Vec<usize>),
    /// There is a cycle, which need not be shown.
    Yes,
    Cells {
        cells: Vec<Cell>,
        cost: Option<Cost>,
    },
}

impl Answer {
    /// The cost of the one path that it is about.
    pub(super) fn cost(&self) -> Option<Cost> {
        match *self {
            Answer::Distance(cost) => Some(cost),
            Answer::Path { cost, .. } | Answer::Cells { cost, .. } => cost,
            _ => None,
        }
    }

    /// The distance in it that is furthest from 0.
    fn greatest_distance(&self) -> Option<Cost> {
        match self {
            Answer::Distances(rows) => {
                rows.iter().flatten().flatten().copied().max_by_key(|it| it.abs())
            }
            _ => self.cost(),
        }
    }
}

impl Instance {
    /// A right answer to each of its queries.
    pub(super) fn answers(&self) -> Vec<Answer> {
        match self {
            Instance::Graph(graph) => graph.answers(),
            Instance::Grid(grid) => vec![grid.answer()],
        }
    }

    /// Whether some distance differs, or whether only one of them has an answer. Further nodes do not count.
    pub(crate) fn has_other_answers_than(&self, other: &Instance) -> bool {
        let differ = |(own, other): (&Answer, &Answer)| match (own, other) {
            (Answer::Distances(own), Answer::Distances(other)) => {
                own.iter().zip(other).any(|(own, other)| !other.starts_with(own))
            }
            _ => own.cost() != other.cost() || (*own == Answer::None) != (*other == Answer::None),
        };
        self.answers().iter().zip(&other.answers()).any(differ)
    }
}

impl Graph {
    fn answers(&self) -> Vec<Answer> {
        let query = &self.query;
        if self.rules.queries.is_some() {
            let distances = between(query, &self.pairs).into_iter();
            return distances.map(|cost| cost.map_or(Answer::None, Answer::Distance)).collect();
        }
        let cycle = || self.rules.graphs.negative_cycle(query);
        let answer = match self.rules.asks {
            Asks::Distances => Some(Answer::Distances(vec![reference::distances(query)])),
            Asks::Table => {
                let distances = between(query, &all_pairs(query.nodes));
                Some(Answer::Distances(distances.chunks(query.nodes).map(Vec::from).collect()))
            }
            Asks::NegativeCycle => cycle().map(Answer::Cycle),
            Asks::HasNegativeCycle => cycle().map(|_| Answer::Yes),
            Asks::Distance => reference::cheapest_path(query).map(|it| Answer::Distance(it.1)),
            _ => reference::cheapest_path(query)
                .map(|(nodes, cost)| Answer::Path { nodes, cost: Some(cost) }),
        };
        vec![answer.unwrap_or(Answer::None)]
    }

    /// Of the distances in its answers, the one that is furthest from 0.
    pub(crate) fn greatest_distance(&self) -> Cost {
        let answers = self.answers();
        answers.iter().filter_map(Answer::greatest_distance).max_by_key(|it| it.abs()).unwrap_or(0)
    }

    /// Whether an answer says of some node that there is no path to it.
    pub(crate) fn has_an_unreachable_goal(&self) -> bool {
        let lacks_a_path = |answer: &Answer| match answer {
            Answer::Distances(rows) => rows.iter().any(|row| row.contains(&None)),
            answer => *answer == Answer::None,
        };
        !self.rules.asks.is_about_cycles() && self.answers().iter().any(lacks_a_path)
    }
}

pub(super) fn all_pairs(nodes: usize) -> Vec<(usize, usize)> {
    (0..nodes).flat_map(|start| (0..nodes).map(move |goal| (start, goal))).collect()
}

/// The distance of each pair.
fn between(query: &Query, pairs: &[(usize, usize)]) -> Vec<Option<Cost>> {
    let is_dense = query.edges.len() * PAIRS_FOR_EACH_EDGE >= query.nodes * query.nodes;
    if is_dense && query.nodes <= MOST_NODES_FOR_FLOYD && pairs.len() >= query.nodes {
        let table = reference::all_distances(query);
        return pairs.iter().map(|&(start, goal)| table[start][goal].map(Cost::from)).collect();
    }
    let mut places_by_start: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (place, &(start, _)) in pairs.iter().enumerate() {
        places_by_start.entry(start).or_default().push(place);
    }
    let mut distances = vec![None; pairs.len()];
    let mut query = query.clone();
    for (start, places) in places_by_start {
        query = query.with_ends(&[start], &[start]);
        let row = reference::distances(&query);
        for place in places {
            distances[place] = row[pairs[place].1];
        }
    }
    distances
}

impl Grid {
    fn answer(&self) -> Answer {
        let Some(cells) = grids::reference::cheapest_path(&self.query) else { return Answer::None };
        let cost = whole_cost(&self.query, &cells);
        match self.rules.asks {
            Asks::Distance => Answer::Distance(cost),
            _ => Answer::Cells { cells, cost: Some(cost) },
        }
    }
}

/// What a legal path costs. A problem asks for that only if every step costs a whole number.
pub(super) fn whole_cost(query: &GridQuery, path: &[Cell]) -> Cost {
    let step = |pair: &[Cell]| {
        let step = query.successors(pair[0]).into_iter().find(|&(next, _)| next == pair[1]);
        step.map_or(0, |(_, cost)| cost as Cost)
    };
    path.windows(2).map(step).sum()
}
