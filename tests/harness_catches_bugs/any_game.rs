//! The harness on games that are neither puzzle: one-way roads with tolls, and a line with no end.

use std::collections::{BTreeMap, BTreeSet};

use fewest::Violation;
use fewest::harness::{
    Game, Implementation, ProofError, Trial, assert_all, assert_all_with, prove, prove_with,
};
use proptest::collection::vec;
use proptest::prelude::Strategy;
use proptest::test_runner::Config;

use crate::{alarm, unshrunk};

/// Each road's two towns and its toll. The start is town 0.
#[derive(Clone, Debug, PartialEq)]
struct Roads(Vec<(u8, u8, u8)>);

/// The next town, and the toll.
type Road = (u8, u8);

impl Game for Roads {
    type State = u8;
    type Step = Road;

    fn start(&self) -> u8 {
        0
    }

    fn moves(&self, &from: &u8) -> Vec<(Road, u8)> {
        self.0.iter().filter(|road| road.0 == from).map(|&(_, to, toll)| ((to, toll), to)).collect()
    }

    fn cost(&(_, toll): &Road) -> usize {
        toll.into()
    }
}

fn maps() -> impl Strategy<Value = (Roads, u8)> {
    (vec((0..7_u8, 0..7_u8, 1..4_u8), 0..20).prop_map(Roads), 0..7_u8)
}

const RIGHT: u8 = 0;
const LAST_OF_A_TIE: u8 = 1;
const ANY_OF_A_TIE: u8 = 2;
const IGNORES_TOLLS: u8 = 3;
const STOPS_AT_TWO_ROADS: u8 = 4;
const BACKWARDS: u8 = 5;
const DROPS_THE_LAST_ROAD: u8 = 6;
const COUNTS_ROADS: u8 = 7;
const OVERCHARGES: u8 = 8;
const HAS_ONLY_DISTANCES: u8 = 9;
const UNREACHED_IS_0: u8 = 10;
const LOSES_THE_START: u8 = 11;
const PANICS: u8 = 12;

/// Dijkstra's search on whole routes, with one of the mistakes above.
struct Dijkstra<const MISTAKE: u8>(u8, BTreeMap<u8, Vec<Road>>);

fn tolls(route: &[Road]) -> usize {
    route.iter().map(Roads::cost).sum()
}

fn search(mistake: u8, roads: &Roads) -> BTreeMap<u8, Vec<Road>> {
    assert!(mistake != PANICS || roads.0.is_empty(), "no room for a road");
    let (mut routes, mut queue) =
        (BTreeMap::new(), BTreeSet::from([(0, Vec::new(), Vec::new(), 0)]));
    while let Some((_, _, route, town)) = queue.pop_first() {
        if routes.contains_key(&town) || mistake == STOPS_AT_TWO_ROADS && route.len() > 2 {
            continue;
        }
        for (road, next) in roads.moves(&town) {
            let route = [&route[..], &[road]].concat();
            let sign = if matches!(mistake, LAST_OF_A_TIE | ANY_OF_A_TIE) { -1 } else { 1 };
            let order: Vec<i32> = route.iter().map(|road| sign * i32::from(road.0)).collect();
            let cost = if mistake == IGNORES_TOLLS { route.len() } else { tolls(&route) };
            queue.insert((cost, order, route, next));
        }
        routes.insert(town, route);
    }
    routes
}

impl<const MISTAKE: u8> Implementation<Roads> for Dijkstra<MISTAKE> {
    const BREAKS_TIES: bool = MISTAKE != ANY_OF_A_TIE;

    fn new(roads: &Roads) -> Self {
        Dijkstra(MISTAKE, search(MISTAKE, roads))
    }

    fn route(&mut self, town: &u8) -> Option<Vec<Road>> {
        let mut route = self.1.get(town)?.clone();
        match self.0 {
            BACKWARDS => route.reverse(),
            DROPS_THE_LAST_ROAD => route.truncate(2),
            HAS_ONLY_DISTANCES if !route.is_empty() => return None,
            _ => {}
        }
        Some(route)
    }

    fn distance(&mut self, town: &u8) -> Option<usize> {
        match (self.0, self.1.get(town)) {
            (UNREACHED_IS_0, None) => Some(0),
            (LOSES_THE_START, _) if *town == 0 => None,
            (COUNTS_ROADS, route) => route.map(Vec::len),
            (OVERCHARGES, route) => route.map(|route| tolls(route) + route.len() / 2),
            (_, route) => route.map(|route| tolls(route)),
        }
    }
}

/// Checks G1, G2, G3.
#[test]
fn a_right_solver_passes_with_or_without_a_tie_break() {
    assert_all::<Roads, Dijkstra<RIGHT>>(maps());
    assert_all::<Roads, Dijkstra<ANY_OF_A_TIE>>(maps());
}

#[test]
fn each_mistake_fails_shrunk_with_its_rule() {
    fn assert_fails<const MISTAKE: u8>(heading: &str, reason: &str, most_roads: usize) {
        let alarm = alarm(|| assert_all::<Roads, Dijkstra<MISTAKE>>(maps()));
        let game = alarm.split_once("game: Roads(").unwrap().1.split_once("])").unwrap().0;
        let is_shrunk = game.matches('(').count() <= most_roads;
        assert!(alarm.contains(heading) && alarm.contains(reason) && is_shrunk, "{alarm}");
    }
    assert_fails::<LAST_OF_A_TIE>("minimality: the implementation breaks G3", "comes earlier", 5);
    assert_fails::<IGNORES_TOLLS>("breaks G3", " at a cost of ", 4);
    assert_fails::<STOPS_AT_TWO_ROADS>("breaks G3", "got       no distance", 4);
    assert_fails::<BACKWARDS>("move_validity: the implementation breaks G2", "is no move", 2);
    assert_fails::<DROPS_THE_LAST_ROAD>("breaks G2", "the route ends at", 4);
    assert_fails::<COUNTS_ROADS>(
        "distances: the implementation breaks G2",
        "the cheapest route is",
        1,
    );
    assert_fails::<OVERCHARGES>(
        "distances: the implementation breaks G3",
        "the cheapest route is",
        2,
    );
    assert_fails::<HAS_ONLY_DISTANCES>("breaks G3", "got       no route", 1);
    assert_fails::<UNREACHED_IS_0>("breaks G2", "got       a distance of 0", 0);
    assert_fails::<LOSES_THE_START>("distances: the implementation breaks G1", "no distance", 0);
    assert_fails::<PANICS>("breaks P3", "no room for a road", 1);
}

#[test]
fn a_proof_counts_the_states_or_names_the_first_that_is_wrong() {
    fn refusal<const MISTAKE: u8>(roads: &Roads) -> String {
        match prove::<Roads, Dijkstra<MISTAKE>>(roads) {
            Err(ProofError::Disagreement(Violation { clause, input, reason, .. })) => {
                format!("{clause:?} at {}: {reason}", &input[..1])
            }
            other => panic!("{other:?}"),
        }
    }
    let roads =
        &Roads(vec![(0, 1, 1), (0, 2, 2), (1, 3, 2), (2, 3, 1), (0, 4, 9), (3, 4, 1), (5, 0, 1)]);
    assert_eq!(prove::<Roads, Dijkstra<RIGHT>>(roads), Ok(5));
    assert_eq!(prove::<Roads, Dijkstra<ANY_OF_A_TIE>>(roads), Ok(5));
    assert!(refusal::<LAST_OF_A_TIE>(roads).starts_with("G3 at 3: a route as cheap comes earlier"));
    assert!(refusal::<IGNORES_TOLLS>(roads).starts_with("G3 at 4: another route is cheaper"));
    assert_eq!(refusal::<HAS_ONLY_DISTANCES>(roads), "G3 at 1: a route reaches the target");
    assert_eq!(refusal::<BACKWARDS>(roads), "G2 at 3: after 0 steps, there is no move (3, 2)");
    assert_eq!(
        refusal::<COUNTS_ROADS>(roads),
        "G2 at 2: the cheapest route is [(2, 2)] at a cost of 2"
    );
}

#[test]
fn a_proof_asks_about_the_states_out_of_reach_that_it_is_given() {
    let roads = &Roads(vec![(0, 1, 1)]);
    assert_eq!(prove_with::<Roads, Dijkstra<RIGHT>>(roads, [2]), Ok(2));
    assert!(prove_with::<Roads, Dijkstra<UNREACHED_IS_0>>(roads, [2]).is_err());
}

#[test]
fn games_whose_starts_have_no_move_are_no_pass() {
    let isolated = maps().prop_map(|(Roads(mut roads), town)| {
        roads.retain(|road| road.0 != 0);
        (Roads(roads), town)
    });
    assert!(
        alarm(|| assert_all::<Roads, Dijkstra<RIGHT>>(isolated)).contains("Change the generator")
    );
}

#[test]
fn a_run_of_no_trials_is_no_pass() {
    let run = || assert_all_with::<Roads, Dijkstra<RIGHT>>(maps(), Config::with_cases(0));
    assert!(crate::catch_unwind(run).is_err());
}

#[test]
fn the_games_own_target_is_examined() {
    let far = proptest::strategy::Just((Roads(Vec::new()), 9));
    assert!(alarm(|| assert_all::<Roads, Dijkstra<UNREACHED_IS_0>>(far)).contains("9 in Roads"));
}

#[test]
fn a_trial_asks_about_the_nearest_states() {
    let mut trial = Trial::new(Line { last: Some(9) });
    trial.survey = 4;
    assert_eq!(trial.distances::<Walker<3>>(), Ok(()));
    assert!(trial.distances::<Walker<2>>().is_err());
}

/// A regression test is the reported game and target in a new trial, and nothing else.
#[test]
fn the_reported_target_fails_in_a_trial_of_its_own() {
    let roads = Roads(vec![(0, 3, 9), (0, 1, 1), (1, 2, 1), (2, 3, 1)]);
    let games = proptest::strategy::Just((roads.clone(), 1));
    assert!(alarm(|| assert_all::<Roads, Dijkstra<IGNORES_TOLLS>>(games)).contains("targets: [3]"));
    let mut trial = Trial::new(roads);
    (trial.targets, trial.survey) = (vec![3], 0);
    let violation = trial.distances::<Dijkstra<IGNORES_TOLLS>>().unwrap_err();
    assert_eq!(violation.expected, "a distance of 3");
    assert_eq!(violation.observed, "a distance of 9, with the route [(3, 9)] at a cost of 9");
}

#[test]
fn a_step_that_costs_nothing_is_the_games_fault() {
    let alarm = alarm(|| _ = prove::<Roads, Dijkstra<RIGHT>>(&Roads(vec![(0, 1, 0)])));
    assert_eq!(alarm, "the game is at fault: (1, 0) costs nothing in Roads([(0, 1, 0)])");
}

/// The whole numbers, from 0, with a step each way. A game with a `last` number ends there.
#[derive(Clone, Debug, PartialEq, arbitrary::Arbitrary)]
struct Line {
    last: Option<u32>,
}

impl Game for Line {
    type State = i64;
    type Step = i8;

    fn start(&self) -> i64 {
        0
    }

    fn moves(&self, &from: &i64) -> Vec<(i8, i64)> {
        let is_in_game = |to| self.last.is_none_or(|last| (0..=last.into()).contains(&to));
        [(1, from + 1), (-1, from - 1)].into_iter().filter(|&(_, to)| is_in_game(to)).collect()
    }
}

/// Walks straight there, but has no route past `SIGHT`.
struct Walker<const SIGHT: i64>;

impl<const SIGHT: i64> Implementation<Line> for Walker<SIGHT> {
    fn new(_: &Line) -> Self {
        Walker
    }

    fn route(&mut self, &to: &i64) -> Option<Vec<i8>> {
        (to <= SIGHT).then(|| vec![to.signum() as i8; to.unsigned_abs() as usize])
    }
}

#[test]
#[ignore = "slow"]
fn a_game_with_no_end_is_searched_near_its_start_and_refused_by_a_proof() {
    let endless = || proptest::strategy::Just((Line { last: None }, 0));
    let config = Config::with_cases(20);
    assert_all_with::<Line, Walker<150>>(endless(), config.clone());
    let alarm = alarm(|| assert_all_with::<Line, Walker<50>>(endless(), config));
    assert!(alarm.contains("input     51 in Line"), "{alarm}");

    let proof = |last| prove::<Line, Walker<9>>(&Line { last });
    assert_eq!(proof(None), Err(ProofError::TooManyStates));
    assert!(matches!(proof(Some(999_999)), Err(ProofError::Disagreement(_))));
}

/// Left to itself, proptest takes four steps of shrinking for each case.
#[test]
fn a_failure_is_shrunk_to_the_end_unless_the_config_says_otherwise() {
    let is_shrunk = |config| {
        let lines = (500..u32::MAX).prop_map(|last| (Line { last: Some(last) }, 0));
        alarm(|| assert_all_with::<Line, Walker<3>>(lines, config)).contains("Some(500)")
    };
    assert!(is_shrunk(Config::with_cases(1)) && !is_shrunk(unshrunk()));
}

#[test]
fn a_run_needs_no_named_thread() {
    let run = || assert_all_with::<Roads, Dijkstra<RIGHT>>(maps(), Config::with_cases(1));
    assert!(std::thread::spawn(run).join().is_ok());
}

#[test]
fn a_fuzzers_bytes_are_a_game_and_then_a_walk() {
    let trial: Trial<Line> = crate::fuzzed(&[0, 1, 7, 7]);
    assert_eq!((&trial.game, &trial.walk[..]), (&Line { last: None }, &[1, 7, 7][..]));
    assert!(trial.distances::<Walker<4>>().unwrap_err().input.starts_with("5 in"));
}
