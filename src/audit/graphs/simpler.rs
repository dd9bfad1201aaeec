//! The simpler forms of a failing input: fewer instances, a smaller member of the same family, fewer
//! queries, and then the library's own forms of a graph or a grid.

use std::collections::HashSet;
use std::sync::Arc;

use super::case::{Case, Piece, SMALL};
use super::{Exchange, listed};
use crate::audit::engine::fingerprint;
use crate::graphs::{self, grids};
use crate::harness::shrink::{Forms, fewer};
use crate::problems::GraphProblem;
use crate::problems::generate::{Family, Member, smaller_than, with_its_ends_in_place};
use crate::problems::instance::{Graph, Grid, Instance};

/// A failure that needs more instances than this is about their number.
const FEW_INSTANCES: usize = 4;

/// One run of JSON lines tries as many forms as add up to about this [size](Instance::size).
const SIZE_OF_A_RUN: usize = 50_000;

/// JSON lines can afford to look further for an instance of up to this size: at so many forms of its forms,
/// and at the smaller instances of so many seeds.
const SIZE_TO_LOOK_FURTHER: usize = 100;
const MOST_FORMS_OF_FORMS: usize = 10_000;
const SEEDS_FOR_SMALLER: u64 = 40_000;

/// Near a limit on time or memory, failing is a matter of chance. So a member that exceeds one is only
/// replaced by those that are smaller by one of these factors.
const CLEARLY_SMALLER: [usize; 3] = [1024, 128, 16];

pub(super) fn forms(problem: &GraphProblem, failure: &Exchange) -> Forms<Case> {
    let pieces = failure.input.pieces.clone();
    let input = Arc::clone(&failure.input.input);
    // A program that answers line by line has stopped at the first query that it did not answer.
    let unanswered =
        (problem.is_json() && failure.run.ending.is_some()).then_some(failure.run.lines);
    let wrong = failure.query().or(unanswered).and_then(|query| input.locate(query));
    let wrong = wrong.filter(|&(place, _)| place < pieces.len());

    let all = pieces.clone();
    let fewer_pieces = fewer(pieces.len(), wrong.map(|(place, _)| place)).into_iter();
    let fewer_pieces = fewer_pieces.map(move |kept| kept.of(&all));
    let is_about_cost = failure.verdict.is_about_cost();
    let batches_its_forms = problem.is_json() && pieces.len() == 1;
    let changed = if pieces.len() <= FEW_INSTANCES { 0..pieces.len() } else { 0..0 };
    let simpler_pieces = changed.flat_map(move |place| {
        let instance = &input.instances[place];
        let wrong_query = wrong.filter(|&(at, _)| at == place).map(|(_, query)| query);
        let members = match &pieces[place] {
            Piece::Member(member) => smaller_members(member, is_about_cost),
            Piece::Listed(_) => Vec::new(),
        };
        let is_too_expensive = is_about_cost && instance.size() > SMALL;
        let instances: Forms<Vec<Instance>> = match (is_too_expensive, batches_its_forms) {
            (true, _) => Box::new(std::iter::empty()),
            (_, true) => in_batches(instance),
            (_, false) => Box::new(simpler(instance, wrong_query).map(|form| vec![form])),
        };
        let members = members.into_iter().map(|member| vec![Piece::Member(member)]);
        let forms = members.chain(instances.map(|batch| batch.into_iter().map(listed).collect()));
        let pieces = pieces.clone();
        forms.map(move |form| [&pieces[..place], &form, &pieces[place + 1..]].concat())
    });
    Box::new(fewer_pieces.chain(simpler_pieces))
}

fn simpler(instance: &Instance, wrong_query: Option<usize>) -> Forms<Instance> {
    match instance {
        Instance::Graph(graph) => simpler_graphs(graph, wrong_query),
        Instance::Grid(grid) => simpler_grids(grid),
    }
}

/// The simpler forms, many to a run and the smallest first. If none of them fails, their own forms follow,
/// since a failure often survives two changes where it survives neither alone. Random smaller instances come last.
fn in_batches(instance: &Instance) -> Forms<Vec<Instance>> {
    let per_run = (SIZE_OF_A_RUN / instance.size()).max(1);
    let batches = move |mut forms: Forms<Instance>| {
        std::iter::from_fn(move || {
            let mut batch = Vec::from_iter(forms.by_ref().take(per_run));
            batch.sort_by_cached_key(Instance::size);
            (!batch.is_empty()).then_some(batch)
        })
    };
    let own_forms = batches(simpler(instance, None));
    if instance.size() > SIZE_TO_LOOK_FURTHER {
        return Box::new(own_forms);
    }
    let forms_of_forms = simpler(instance, None).flat_map(|form| simpler(&form, None));
    let original = instance.clone();
    let others = (0..SEEDS_FOR_SMALLER).filter_map(move |seed| smaller_than(&original, seed));
    let further = distinct(forms_of_forms).take(MOST_FORMS_OF_FORMS).chain(distinct(others));
    Box::new(own_forms.chain(batches(Box::new(further))))
}

fn distinct(forms: impl Iterator<Item = Instance>) -> impl Iterator<Item = Instance> {
    let mut seen = HashSet::new();
    forms.filter(move |form| seen.insert(fingerprint(form)))
}

fn smaller_members(member: &Member, is_about_cost: bool) -> Vec<Member> {
    const SPARSE_DEGREE: usize = 4;
    let (first, second) = member.limits;
    let mut limits = Vec::new();
    if is_about_cost {
        for factor in CLEARLY_SMALLER {
            let factor = if let Family::Grid(..) = member.family { factor.isqrt() } else { factor };
            limits.push((first / factor, second / factor));
        }
    } else {
        for cut in bisection(first) {
            limits.push(match member.family {
                Family::Graph(..) => (cut, second.min(cut * SPARSE_DEGREE)),
                Family::Grid(..) => (cut, second.min(cut)),
            });
        }
        limits.extend(bisection(first).map(|cut| (cut, second)));
        limits.extend(bisection(second).map(|cut| (first, cut)));
    }
    let members = limits.into_iter().map(|limits| member.family.within(limits, member.seed));
    members.filter(|smaller| smaller.limits != member.limits).collect()
}

/// Rising counts below `count`. They are round in binary, so the next step of the descent meets the
/// same ones again, and needs no run for them.
fn bisection(count: usize) -> impl Iterator<Item = usize> {
    let below = count.saturating_sub(1);
    let bits = below.checked_ilog2().map_or(0, |highest| highest + 1);
    let powers = (1..bits).map(|bit| 1 << (bit - 1));
    let set_bits = (0..bits).rev().filter(move |bit| below >> bit & 1 == 1);
    powers.chain(set_bits.map(move |bit| below >> bit << bit))
}

fn simpler_graphs(graph: &Graph, wrong_query: Option<usize>) -> Forms<Instance> {
    let selections = fewer(graph.pairs.len(), wrong_query).into_iter();
    let whole = graph.clone();
    let with_fewer_queries = selections.map(move |kept| Graph {
        pairs: kept.of(&whole.pairs),
        ..whole.with_query(whole.query.clone())
    });

    // The library keeps a graph's start and goal, so the last query lends them.
    let mut original = graph.clone();
    if let Some(&(start, goal)) = graph.pairs.last() {
        original.query = original.query.with_ends(&[start], &[goal]);
    }
    let own_size = graphs::shrink::size(&original.query);
    let rules = &graph.rules;
    let queries = graphs::shrink::simpler(&rules.graphs, rules.assertion(), &original.query);
    let smaller = queries.filter_map(move |query| {
        let form = with_its_ends_in_place(with_the_same_queries(&original, query));
        (graphs::shrink::size(&form.query) < own_size).then_some(form)
    });
    Box::new(with_fewer_queries.chain(smaller).filter_map(|form| Instance::Graph(form).if_valid()))
}

/// The last query follows its nodes. The others only stay within the graph.
fn with_the_same_queries(graph: &Graph, query: graphs::Query) -> Graph {
    let mut form = graph.with_query(query);
    let last = form.query.nodes - 1;
    for (start, goal) in &mut form.pairs {
        (*start, *goal) = (last.min(*start), last.min(*goal));
    }
    if let Some(pair) = form.pairs.last_mut() {
        *pair = (form.query.start, form.query.goal);
    }
    form
}

fn simpler_grids(Grid { rules, query }: &Grid) -> Forms<Instance> {
    let queries = grids::shrink::simpler(&rules.grids, query);
    let rules = Arc::clone(rules);
    let grids = queries.map(move |query| Instance::Grid(Grid { rules: Arc::clone(&rules), query }));
    Box::new(grids.filter_map(Instance::if_valid))
}
