//! Which cases an audit runs: the exported tests, the smallest cases, and rounds of random ones.

use super::case::{Case, Piece};
use super::facts::Fact;
use super::{listed, shapes};
use crate::Shard;
use crate::audit::engine::fingerprint;
use crate::graphs::{families, grids};
use crate::harness::shrink::Forms;
use crate::messages::{Message, say};
use crate::problems::GraphProblem;
use crate::problems::generate::{self, Family};
use crate::problems::instance::Instance;
use crate::problems::rules::{Asks, Cases, Rules};
use crate::random::Random;

/// Luogu and Hydro take no more tests than this within their default limits.
const MOST_TESTS: usize = 30;

/// The first so many tests have the small cases and the most nodes, edges and queries.
pub(super) const TESTS_THAT_REACH_THE_LIMITS: usize = 14;

/// The tests of facts are picked from so many small instances.
const CANDIDATES: u64 = 400;
const READABLE_SIZE: usize = 40;

/// So many small instances always run, whatever the budget is.
const SMALLEST_CASES: u64 = 60;

/// A family's member of so many nodes or cells is enough for exponential time, and still easy to shrink.
const SIZE_OF_A_SMALL_MEMBER: usize = 120;

/// The fixed batches of JSON lines. They are small, since nothing is known yet of the solver's speed.
const FIRST_BATCHES: [u64; 3] = [10, 100, 200];
const SIZE_OF_THE_FIRST_MEMBERS: usize = 24;

const CASES_IN_A_ROUND: usize = 512;

/// Larger random members cost more than they find.
const LARGEST_RANDOM_MEMBER: usize = 4_096;
const LARGEST_FOR_ALL_PAIRS: usize = 128;

/// The seeds of one round of random cases.
pub(super) struct Seeds(pub(super) Random);

impl Seeds {
    pub(super) fn new(seed: u64, shard: Shard, runs_so_far: usize) -> Seeds {
        Seeds(Random::new(fingerprint(&(seed, shard.to_string(), runs_so_far as u64))))
    }

    pub(super) fn next(&mut self) -> u64 {
        self.0.below(usize::MAX) as u64
    }
}

/// The small instances of these seeds, the smallest first, so that the first to fail needs the least shrinking.
pub(super) fn small_instances(rules: &Rules, seeds: impl Iterator<Item = u64>) -> Vec<Instance> {
    let mut instances = Vec::from_iter(seeds.filter_map(|seed| generate::small(rules, seed)));
    instances.sort_by_cached_key(Instance::size);
    instances
}

pub(super) fn sample(problem: &GraphProblem) -> (Message, Case) {
    if let Some(sample) = &problem.0.sample {
        let input = problem.read(sample.as_bytes()).expect("the sample was checked");
        return (say!("own-sample"), input.instances.into_iter().map(Piece::Listed).collect());
    }
    // A middling one shows a reader more than the smallest would.
    let mut instances = small_instances(&problem.0.rules, 0..SMALLEST_CASES);
    instances.truncate(instances.len().div_ceil(2));
    let instance = instances.pop().or_else(|| generate::smallest(&problem.0.rules));
    (say!("a-small-input"), instance.into_iter().map(listed).collect())
}

pub(super) fn tests(problem: &GraphProblem) -> Vec<(Message, Case)> {
    let rules = &problem.0.rules;
    let alone = |purpose, instance: Option<Instance>| Some((purpose, vec![listed(instance?)]));
    let mut tests = vec![sample(problem)];
    tests.extend(alone(say!("the-smallest-instance"), generate::smallest(rules)));
    if problem.is_json() {
        tests.extend(first_batches(rules));
        return tests;
    }

    let mut candidates = small_instances(rules, 0..CANDIDATES);
    candidates.retain(|candidate| candidate.size() <= READABLE_SIZE);
    for fact in Fact::ALL.into_iter().filter(|fact| fact.has_a_test()) {
        // Larger candidates have more places in which a fact can matter.
        let chosen = candidates.iter().rposition(|candidate| fact.matters_in(candidate));
        let purpose = say!("with-a-fact", fact = fact.in_words());
        tests.extend(alone(purpose, chosen.map(|place| candidates.remove(place))));
    }

    let families = Family::all(rules);
    let mut large = Vec::new();
    for (family, seed) in families.iter().zip(0..) {
        let test = (shapes::purpose(family), vec![Piece::Member(family.at_full_size(seed))]);
        if reaches_the_limits(family) { tests.push(test) } else { large.push(test) }
    }
    if !rules.asks().is_about_cycles() {
        tests.extend(alone(say!("the-greatest-distance"), generate::extreme_path(rules, false)));
    }
    tests.extend(alone(say!("the-least-distance"), generate::extreme_path(rules, true)));
    tests.extend(several_cases(problem, &families));
    tests.extend(large);
    tests.extend(narrow_members(&families));
    tests.truncate(MOST_TESTS);
    tests
}

fn reaches_the_limits(family: &Family) -> bool {
    use families::Family::{Path, Random, Star};
    use grids::families::Family::{Corridor, OpenField};
    matches!(family, Family::Graph(_, Random | Path | Star) | Family::Grid(_, Corridor | OpenField))
}

/// The members that are at one limit and far from the other.
fn narrow_members(families: &[Family]) -> Vec<(Message, Case)> {
    const NARROW: usize = 3;
    let mut tests = Vec::new();
    for family in families {
        let purposes = match family {
            Family::Graph(_, families::Family::Random) => {
                [say!("most-nodes-few-edges"), say!("few-nodes-most-edges")]
            }
            Family::Grid(_, grids::families::Family::OpenField) => {
                [say!("widest-and-low"), say!("highest-and-narrow")]
            }
            _ => continue,
        };
        let (first, second) = family.at_full_size(0).limits;
        let narrow = [((first, NARROW), first), ((NARROW, second), second)];
        for (purpose, (limits, size)) in purposes.into_iter().zip(narrow) {
            let member = family.within(limits, 0);
            // Not every statement lets a graph be at one limit alone.
            let is_narrow = member.limits.0 <= first / 2 || member.limits.1 <= second / 2;
            if is_narrow && member.instance().is_some_and(|instance| instance.size() >= size) {
                tests.push((purpose, vec![Piece::Member(member)]));
            }
        }
    }
    tests
}

/// Inputs that show state which is not reset between cases, and work that is repeated for each.
fn several_cases(problem: &GraphProblem, families: &[Family]) -> Vec<(Message, Case)> {
    use families::Family::Random;
    use grids::families::Family::ScatteredWalls;
    const MOST_CASES_IN_A_TEST: usize = 1_000;
    let Cases::Counted(allowed) = &problem.0.cases else { return Vec::new() };
    let seeds = 0..(*allowed.end()).min(MOST_CASES_IN_A_TEST) as u64;
    let small = seeds.clone().filter_map(|seed| generate::small(&problem.0.rules, seed));
    let mut tests = vec![(say!("many-small-cases"), small.map(listed).collect::<Case>())];
    let is_random =
        |it: &&Family| matches!(it, Family::Graph(_, Random) | Family::Grid(_, ScatteredWalls));
    if let Some(family) = families.iter().find(is_random) {
        let (first, second) = family.at_full_size(0).limits;
        let large = seeds.map(|seed| match problem.0.has_shared_limits {
            true => family.within((first / 2, second / 2), seed),
            false => family.at_full_size(seed),
        });
        tests.push((say!("several-large-cases"), large.map(Piece::Member).collect()));
    }
    tests.retain(|(_, case)| case.len() > 1);
    tests
}

fn first_batches(rules: &Rules) -> Vec<(Message, Case)> {
    let mut tests = Vec::new();
    let mut first_seed = 0;
    for count in FIRST_BATCHES {
        let batch = small_instances(rules, first_seed..first_seed + count);
        tests.push((
            say!("small-queries", count = batch.len()),
            batch.into_iter().map(listed).collect(),
        ));
        first_seed += count;
    }
    tests.push((say!("every-shape"), members(rules, SIZE_OF_THE_FIRST_MEMBERS)));
    tests.retain(|(_, case)| !case.is_empty());
    tests
}

fn members(rules: &Rules, size: usize) -> Vec<Piece> {
    let families = Family::all(rules).into_iter().zip(0..);
    families.map(|(family, seed)| Piece::Member(family.of_size(size, seed))).collect()
}

pub(super) fn smallest(problem: &GraphProblem) -> Vec<Case> {
    if problem.is_json() {
        return Vec::new();
    }
    let rules = &problem.0.rules;
    let small = small_instances(rules, CANDIDATES..CANDIDATES + SMALLEST_CASES);
    let pieces = small.into_iter().map(listed).chain(members(rules, SIZE_OF_A_SMALL_MEMBER));
    pieces.map(|piece| vec![piece]).collect()
}

/// Random cases of a judge's problem. Each costs a process, so many are hundreds of small graphs in one.
pub(super) fn next_round(problem: &GraphProblem, mut seeds: Seeds) -> Forms<Case> {
    const FEW_CASES: usize = 8;
    let rules = problem.0.rules.clone();
    let most_cases = match &problem.0.cases {
        Cases::Counted(allowed) => FEW_CASES.min(*allowed.end()),
        _ => 1,
    };
    let is_for_all_pairs =
        matches!(&rules, Rules::Graph(it) if it.queries.is_some() || it.asks == Asks::Table);
    let largest = if is_for_all_pairs { LARGEST_FOR_ALL_PAIRS } else { LARGEST_RANDOM_MEMBER };
    let families = Family::all(&rules);
    let joined = Vec::from_iter(families.iter().filter(|it| shapes::is_joined(it)).cloned());
    let cases = (0..CASES_IN_A_ROUND).map(move |_| {
        let among = match seeds.0.below(8) {
            0 | 1 => &families[..],
            2 | 3 => &joined[..],
            _ => &[],
        };
        if among.is_empty() {
            let count = 1 + seeds.0.below(most_cases);
            let small = (0..count).filter_map(|_| generate::small(&rules, seeds.next()));
            return small.map(listed).collect();
        }
        let family = &among[seeds.0.below(among.len())];
        let limits = random_limits(family, largest, &mut seeds.0);
        vec![Piece::Member(family.within(limits, seeds.next()))]
    });
    Box::new(cases.filter(|case: &Case| !case.is_empty()))
}

/// Each order of magnitude is equally likely, of the size and of the density alike.
fn random_limits(family: &Family, largest: usize, random: &mut Random) -> (usize, usize) {
    const MOST_EDGES_FOR_EACH_NODE: usize = 32;
    let mut up_to = |most: usize| {
        let bound = most >> random.below(most.ilog2() as usize);
        bound - random.below(bound / 2)
    };
    match family {
        Family::Graph(..) => {
            let nodes = up_to(largest);
            (nodes, (nodes * up_to(MOST_EDGES_FOR_EACH_NODE)).min(4 * largest))
        }
        Family::Grid(..) => (up_to(2 * largest.isqrt()), up_to(2 * largest.isqrt())),
    }
}
