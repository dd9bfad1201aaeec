//! What is wrong with one answer, in the input's own names for nodes and cells.

use super::answer::{Answer, Cell, whole_cost};
use super::instance::{Graph, Grid, Instance};
use super::rules::Asks;
use crate::Clause;
use crate::graphs::flaws::{self, Flaw};
use crate::graphs::grids::flaws::{Flaw as GridFlaw, Illegal};
use crate::graphs::reference::{self, Cost};
use crate::messages::{Message, say};
use crate::text::joined;

/// A longer path is cut short in a reason.
const SHOWN_NODES: usize = 12;

/// A broken clause. Its reason may take a search, so it is worded only for the first wrong answer.
pub(super) struct Breach<'a> {
    pub(super) clause: Clause,
    pub(super) reason: Box<dyn FnOnce() -> Message + 'a>,
}

impl<'a> Breach<'a> {
    pub(super) fn new(clause: Clause, reason: impl FnOnce() -> Message + 'a) -> Breach<'a> {
        Breach { clause, reason: Box::new(reason) }
    }
}

impl Instance {
    /// Judges the answer to the query at `index`.
    pub(super) fn breach(
        &self,
        index: usize,
        right: &Answer,
        claimed: &Answer,
    ) -> Option<Breach<'_>> {
        match self {
            Instance::Graph(graph) => graph.breach(graph.ends(index), right, claimed),
            Instance::Grid(grid) => grid.breach(right, claimed),
        }
    }
}

impl Graph {
    fn breach(&self, ends: (usize, usize), right: &Answer, claimed: &Answer) -> Option<Breach<'_>> {
        let Graph { rules, query, .. } = self;
        let graphs = &rules.graphs;
        let (clause, flaw, ends) = match (right, claimed) {
            (Answer::Distances(right), Answer::Distances(claimed)) => {
                let (flaw, ends) = self.first_wrong_distance(right, claimed)?;
                (flaw.clause(), flaw, ends)
            }
            (Answer::None, Answer::Yes) => {
                let reason = if graphs.has_cycles_anywhere {
                    say!("no-cycle")
                } else {
                    say!("no-reachable-cycle")
                };
                return Some(Breach::new(graphs.clause_of_cycles(), || reason));
            }
            (Answer::Yes, Answer::Yes) => return None,
            _ if rules.asks.is_about_cycles() => {
                let cycle =
                    if let Answer::Cycle(cycle) = claimed { Some(&cycle[..]) } else { None };
                (graphs.clause_of_cycles(), graphs.flaw_of_cycle(query, cycle)?, ends)
            }
            (_, Answer::Path { nodes, cost }) => {
                match graphs.flaw_of_path(query, right.cost(), Some(nodes)) {
                    Some(flaw) => (flaw.clause(), flaw, ends),
                    None => return self.breach_of_a_cheapest_path(nodes, *cost),
                }
            }
            _ => {
                let flaw = graphs.flaw_of_distance(right.cost(), claimed.cost())?;
                (flaw.clause(), flaw, ends)
            }
        };
        Some(Breach::new(clause, move || self.reason(flaw, ends)))
    }

    fn first_wrong_distance(
        &self,
        right: &[Vec<Option<Cost>>],
        claimed: &[Vec<Option<Cost>>],
    ) -> Option<(Flaw, (usize, usize))> {
        for (row, (right, claimed)) in right.iter().zip(claimed).enumerate() {
            let start = if self.rules.asks == Asks::Table { row } else { self.query.start };
            for (goal, (&least, &claimed)) in right.iter().zip(claimed).enumerate() {
                if let Some(flaw) = self.rules.graphs.flaw_of_distance(least, claimed) {
                    return Some((flaw, (start, goal)));
                }
            }
        }
        None
    }

    fn breach_of_a_cheapest_path(
        &self,
        nodes: &[usize],
        stated: Option<Cost>,
    ) -> Option<Breach<'_>> {
        if self.rules.asks == Asks::Edges
            && let Some(node) = flaws::first_repeat(&self.query, nodes)
        {
            let reason = move || self.reason(Flaw::RepeatedNode { node }, self.ends(0));
            return Some(Breach::new(Clause::ALONG_EDGES, reason));
        }
        wrong_cost(stated, flaws::path_cost(&self.query, nodes).ok()?)
    }

    fn reason(&self, flaw: Flaw, ends: (usize, usize)) -> Message {
        let name = |node| self.rules.name_of(node);
        match flaw {
            Flaw::MissedGoal
            | Flaw::UnreachableGoal
            | Flaw::DistanceTooSmall
            | Flaw::DistanceTooGreat => self.right_distance(ends),
            Flaw::PathTooExpensive { cost } => {
                say!("path-costs", cost = cost.to_string(), right = self.right_distance(ends))
            }
            Flaw::EmptyPath | Flaw::EmptyCycle => say!("has-no-nodes"),
            Flaw::WrongStart { node } => say!("wrong-start", place = name(node)),
            Flaw::WrongEnd { node, .. } => say!("wrong-end", place = name(node)),
            Flaw::NoSuchNode { node, .. } => say!("no-such-node", node = name(node)),
            Flaw::NoSuchEdge { from, to, .. } => {
                say!("no-such-edge", from = name(from), to = name(to))
            }
            Flaw::RepeatedNode { node } => say!("repeated-node", node = name(node)),
            Flaw::CycleNotNegative { cost } => {
                say!("cycle-is-not-negative", cost = cost.to_string())
            }
            Flaw::UnreachableCycle => say!("cycle-is-unreachable"),
            Flaw::MissedCycle => {
                let mut cycle = self.rules.graphs.negative_cycle(&self.query).unwrap_or_default();
                cycle.extend(cycle.first().copied());
                say!("missed-cycle", cycle = self.listed(&cycle))
            }
        }
    }

    fn right_distance(&self, (start, goal): (usize, usize)) -> Message {
        let mut query = self.query.clone();
        if self.rules.queries.is_some() || !self.rules.asks.has_a_goal() {
            query = query.with_ends(&[start], &[goal]);
        }
        let Some((path, cost)) = reference::cheapest_path(&query) else {
            let [start, goal] = [start, goal].map(|node| self.rules.name_of(node));
            return say!("no-path-between", start, goal);
        };
        let [start, goal] = [path[0], path[path.len() - 1]].map(|node| self.rules.name_of(node));
        say!("distance-is", start, goal, cost = cost.to_string(), path = self.listed(&path))
    }

    fn listed(&self, nodes: &[usize]) -> String {
        let names = |nodes: &[usize]| joined(nodes.iter().map(|&it| self.rules.name_of(it)), " ");
        if nodes.len() <= SHOWN_NODES {
            return names(nodes);
        }
        let half = SHOWN_NODES / 2;
        format!("{} ... {}", names(&nodes[..half]), names(&nodes[nodes.len() - half..]))
    }
}

fn wrong_cost<'a>(stated: Option<Cost>, cost: Cost) -> Option<Breach<'a>> {
    let stated = stated.filter(|&stated| stated != cost)?.to_string();
    let reason = say!("stated-cost-differs", stated, cost = cost.to_string());
    Some(Breach::new(Clause::REPORTED_COST, || reason))
}

impl Grid {
    fn breach(&self, right: &Answer, claimed: &Answer) -> Option<Breach<'_>> {
        let (clause, reason) = match (right, claimed) {
            (_, Answer::Cells { cells, cost }) => {
                let cheapest =
                    if let Answer::Cells { cells, .. } = right { Some(&cells[..]) } else { None };
                match self.rules.grids.flaw_of_path(&self.query, cheapest, Some(cells)) {
                    Some(flaw) => (flaw.clause(), self.reason(flaw)),
                    None => return wrong_cost(*cost, whole_cost(&self.query, cells)),
                }
            }
            _ if right == claimed => return None,
            (Answer::None, _) => (Clause::IN_REACH, say!("goal-is-unreachable")),
            (_, Answer::None) => (Clause::IN_REACH, self.reason(GridFlaw::MissedGoal)),
            _ => (Clause::LEAST_COST, say!("least-cost-is", cost = right.cost()?.to_string())),
        };
        Some(Breach::new(clause, || reason))
    }

    fn reason(&self, flaw: GridFlaw) -> Message {
        match flaw {
            GridFlaw::MissedGoal => say!("goal-is-reachable"),
            GridFlaw::EmptyPath => say!("has-no-cells"),
            GridFlaw::WrongStart { cell } => say!("wrong-start", place = self.name_of(cell)),
            GridFlaw::WrongEnd { cell, .. } => say!("wrong-end", place = self.name_of(cell)),
            GridFlaw::PathTooExpensive => say!("another-path-is-cheaper"),
            GridFlaw::IllegalStep { at, from, why, .. } => {
                let why = match why {
                    Illegal::LeavesTheGrid => say!("leaves-the-grid"),
                    Illegal::EntersAWall => say!("enters-a-wall"),
                    Illegal::StaysPut => say!("stays-put"),
                    Illegal::SkipsCells => say!("skips-cells"),
                    Illegal::CutsACorner => say!("cuts-a-corner"),
                    Illegal::IsDiagonal => say!("is-diagonal"),
                };
                say!("illegal-step", step = at, from = self.name_of(from), why)
            }
        }
    }

    /// A program's answer may name a cell to the left of the grid, or above it.
    fn name_of(&self, (x, y): Cell) -> Message {
        let (x, y) = (x as i64, y as i64);
        match self.rules.symbols {
            Some(_) => say!("row-and-column", row = y + 1, column = x + 1),
            None => format!("[{x}, {y}]").into(),
        }
    }
}
