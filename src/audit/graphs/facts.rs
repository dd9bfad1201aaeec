//! The facts of a failing input that the mistake seems to need.
//!
//! A fact is reported only if the program is right on the same input without it, and on other inputs
//! without it too. No cause is guessed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::case::{Piece, Test};
use super::{Exchange, Session, listed, shapes};
use crate::audit::{Finding, Part};
use crate::graphs::reference::{self, Cost};
use crate::graphs::{GridQuery, Query, grids};
use crate::messages::{Message, say};
use crate::problems::generate::{self, enlarged};
use crate::problems::instance::{Graph, Grid, Instance};

/// A weight up to this is an ordinary one.
const MODEST_WEIGHT: i64 = 10;

/// So many other inputs without a fact are tried.
const OTHER_INPUTS: u64 = 100;

/// The size of a shrunk instance is worth a remark if it is more than this above the least that is allowed.
const NOTABLE_SIZE: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    ParallelEdges,
    Loop,
    ZeroWeight,
    NegativeWeight,
    Unreachable,
    StartIsGoal,
    UnreachableCycle,
    Tie,
    GreatWeights,
    NotSquare,
}

/// What can be said of the `smallest` failure, once it is known to repeat. If it hangs, the experiments
/// run under the `shorter_limit`.
pub(super) fn of(
    session: &mut Session,
    smallest: &Exchange,
    shorter_limit: Option<Duration>,
) -> Vec<Finding> {
    let Test { pieces, input } = &smallest.input;
    let [piece] = &pieces[..] else {
        return vec![Finding::new(
            Part::Queries,
            say!("needs-several-cases", count = pieces.len()),
        )];
    };
    let instance = &*input.instances[0];
    let is_about_cost = smallest.verdict.is_about_cost();
    if is_about_cost && let Piece::Member(member) = piece {
        return vec![Finding::new(Part::Cost, shapes::slowed_by(&member.family, instance))];
    }
    let problem = session.specification;
    let least_size = generate::smallest(&problem.0.rules).map_or(0, |smallest| smallest.size());
    let mut facts = Vec::new();
    if instance.size() > least_size + NOTABLE_SIZE {
        facts.push(say!("needs-its-size", instance = instance.in_words()));
    }
    for fact in Fact::ALL {
        let Some(without) = fact.taken_from(instance) else { continue };
        let test = Test::new(problem, vec![listed(without)]);
        let run = Exchange::within(shorter_limit, session.runner, test);
        // Each further run could take a whole time limit.
        if run.is_ok_and(|run| run.passed()) && (is_about_cost || !fails_without(session, fact)) {
            facts.push(say!("needs-a-fact", fact = fact.in_detail(instance)));
        }
    }
    facts.into_iter().map(|what| Finding::new(Part::Unknown, what)).collect()
}

/// Whether the program fails on a small input that does not have `fact`. Shrinking makes weights 0 and sides
/// unequal wherever it can, so a shrunk input may depend on a fact that the mistake does not.
fn fails_without(session: &mut Session, fact: Fact) -> bool {
    let problem = session.specification;
    let without_the_fact = |seed| {
        let mut instance = generate::small(&problem.0.rules, seed)?;
        if let Instance::Graph(graph) = &mut instance {
            graph.pairs.truncate(1);
        }
        let instance = fact.taken_from(&instance).or_else(|| instance.if_valid())?;
        fact.taken_from(&instance).is_none().then(|| listed(instance))
    };
    let pieces = Vec::from_iter((0..OTHER_INPUTS).filter_map(without_the_fact));
    let per_run = if problem.is_json() { pieces.len().max(1) } else { 1 };
    session.allow(Duration::MAX);
    !matches!(session.find(pieces.chunks(per_run).map(Vec::from)), Ok(None))
}

impl Fact {
    pub(super) const ALL: [Fact; 10] = [
        Fact::ParallelEdges,
        Fact::Loop,
        Fact::ZeroWeight,
        Fact::NegativeWeight,
        Fact::Unreachable,
        Fact::StartIsGoal,
        Fact::UnreachableCycle,
        Fact::Tie,
        Fact::GreatWeights,
        Fact::NotSquare,
    ];

    /// Whether an exported test is picked for it. The families have the others.
    pub(super) fn has_a_test(self) -> bool {
        !matches!(self, Fact::Tie | Fact::GreatWeights | Fact::NegativeWeight)
    }

    pub(super) fn in_words(self) -> Message {
        match self {
            Fact::ParallelEdges => say!("fact-parallel-edges"),
            Fact::Loop => say!("fact-loop"),
            Fact::ZeroWeight => say!("fact-zero-weight"),
            Fact::NegativeWeight => say!("fact-negative-weight"),
            Fact::Unreachable => say!("fact-unreachable"),
            Fact::StartIsGoal => say!("fact-start-is-goal"),
            Fact::UnreachableCycle => say!("fact-unreachable-cycle"),
            Fact::Tie => say!("fact-tie"),
            Fact::GreatWeights => say!("fact-great-weights"),
            Fact::NotSquare => say!("fact-not-square"),
        }
    }

    fn in_detail(self, instance: &Instance) -> Message {
        let distance = match instance {
            Instance::Graph(graph) if self == Fact::GreatWeights => graph.greatest_distance(),
            _ => 0,
        };
        match i32::try_from(distance) {
            Ok(small) if i64::from(small).abs() <= MODEST_WEIGHT => self.in_words(),
            Ok(_) => say!("fact-great-distance", distance = distance.to_string()),
            Err(_) => say!("fact-past-32-bits", distance = distance.to_string()),
        }
    }

    /// Whether `instance` has the fact, in such a way that a program which overlooks it could be wrong.
    pub(super) fn matters_in(self, instance: &Instance) -> bool {
        let Some(other) = self.taken_from(instance) else { return false };
        let changes_no_answer =
            matches!(self, Fact::Loop | Fact::NotSquare | Fact::UnreachableCycle);
        changes_no_answer || instance.has_other_answers_than(&other)
    }

    /// `instance` without the fact, if it has it and the statement allows that.
    fn taken_from(self, instance: &Instance) -> Option<Instance> {
        match instance {
            Instance::Graph(graph) => {
                let mut other = graph.clone();
                self.take_from_a_graph(&mut other)?;
                if let Some(estimates) = &mut other.query.estimates {
                    let is_changed = graph.query.estimates.iter().flatten().any(|&it| it != 0);
                    estimates.resize(other.query.nodes, 0);
                    // The experiment must change one thing, and the estimates may no longer fit.
                    if is_changed && Instance::Graph(other.clone()).if_valid().is_none() {
                        return None;
                    }
                }
                let is_the_same = other.query == graph.query && other.pairs == graph.pairs;
                other.into_valid().filter(|_| !is_the_same)
            }
            Instance::Grid(grid) => {
                let query = self.taken_from_a_grid(grid).filter(|query| *query != grid.query)?;
                Instance::Grid(Grid { rules: Arc::clone(&grid.rules), query }).if_valid()
            }
        }
    }

    fn take_from_a_graph(self, graph: &mut Graph) -> Option<()> {
        let is_about_cycles = graph.rules.asks.is_about_cycles();
        let mut reweigh = |new: fn(i64) -> i64| {
            graph.query.edges.iter_mut().for_each(|edge| edge.2 = new(edge.2));
        };
        match self {
            Fact::ZeroWeight => reweigh(|weight| if weight == 0 { 1 } else { weight }),
            Fact::NegativeWeight if !is_about_cycles => reweigh(i64::abs),
            Fact::GreatWeights => make_the_weights_modest(&mut graph.query),
            Fact::Loop => redirect(graph, |_, (from, to)| from == to),
            Fact::ParallelEdges => {
                let mut seen = BTreeSet::new();
                redirect(graph, |graph, (from, to)| !seen.insert(graph.pair_of(from, to)));
            }
            Fact::Unreachable if graph.has_an_unreachable_goal() => connect(graph),
            Fact::UnreachableCycle if is_about_cycles => {
                reference::negative_cycle_anywhere(&graph.query)?;
                reference::negative_cycle(&graph.query).is_none().then(|| connect(graph))?;
            }
            Fact::StartIsGoal if graph.rules.asks.has_a_goal() => give_it_another_goal(graph)?,
            Fact::Tie if !is_about_cycles => break_ties(graph),
            _ => return None,
        }
        Some(())
    }

    fn taken_from_a_grid(self, Grid { rules, query }: &Grid) -> Option<GridQuery> {
        let mut other = query.clone();
        match self {
            Fact::NotSquare => {
                let side = query.width.max(query.height);
                other = enlarged(rules, query, side, side)?;
            }
            Fact::Unreachable if grids::reference::cheapest_path(query).is_none() => {
                let mut connected = rules.grids.clone();
                connected.is_connected = true;
                other = grids::repair::repaired(&connected, other)?;
            }
            Fact::StartIsGoal if query.start == query.goal => {
                other = enlarged(rules, query, query.width + 1, query.height)?;
                other.goal = (query.start.0 + 1, query.start.1);
                other.set(other.goal, query.cost(query.start));
            }
            _ => return None,
        }
        Some(other)
    }
}

/// The weights keep their order and their signs.
fn make_the_weights_modest(query: &mut Query) {
    let greatest = query.edges.iter().map(|edge| edge.2.unsigned_abs()).max().unwrap_or(0);
    let divisor = greatest.div_ceil(MODEST_WEIGHT as u64).max(1);
    for (_, _, weight) in &mut query.edges {
        *weight = weight.signum() * weight.unsigned_abs().div_ceil(divisor) as i64;
    }
}

/// Each edge that `is_unwanted` leads to a new node instead. Dropping it would also change the number of edges.
fn redirect(graph: &mut Graph, mut is_unwanted: impl FnMut(&Graph, (usize, usize)) -> bool) {
    for place in 0..graph.query.edges.len() {
        let (from, to, _) = graph.query.edges[place];
        if is_unwanted(graph, (from, to)) {
            graph.query.edges[place].1 = graph.query.nodes;
            graph.query.nodes += 1;
        }
    }
}

/// The start and the goal of the last query, which is the one that an experiment changes.
fn last_ends(graph: &Graph) -> (usize, usize) {
    graph.ends(graph.pairs.len().saturating_sub(1))
}

fn connect(graph: &mut Graph) {
    let (start, _) = last_ends(graph);
    graph.connect_from(start);
}

/// A new node behind the start becomes the goal of the last query.
fn give_it_another_goal(graph: &mut Graph) -> Option<()> {
    let (start, goal) = last_ends(graph);
    (start == goal).then_some(())?;
    let new_goal = graph.query.nodes;
    graph.query.nodes += 1;
    graph.query.edges.push((start, new_goal, graph.rules.plain_weight()));
    match graph.pairs.last_mut() {
        Some(pair) => pair.1 = new_goal,
        None => graph.query = graph.query.clone().with_ends(&[start], &[new_goal]),
    }
    Some(())
}

/// Of the edges that end a cheapest path to a node, all but those from one neighbour cost 1 more.
fn break_ties(graph: &mut Graph) {
    let (start, goal) = last_ends(graph);
    let distances = reference::distances(&graph.query.clone().with_ends(&[start], &[goal]));
    let is_directed = graph.query.is_directed;
    let mut parents = BTreeMap::new();
    for (one, other, weight) in &mut graph.query.edges {
        let ways = [(*one, *other), (*other, *one)];
        let is_tight = |&(from, to): &(usize, usize)| {
            let arrival = distances[from].map(|so_far| so_far + Cost::from(*weight));
            *weight != 0 && arrival.is_some() && arrival == distances[to]
        };
        let tight = ways.into_iter().take(if is_directed { 1 } else { 2 }).find(is_tight);
        if tight.is_some_and(|(from, to)| *parents.entry(to).or_insert(from) != from) {
            *weight += 1;
        }
    }
}
