//! `assert_distance` and `assert_path`, on solvers that take a game and give one answer.

use fewest::harness::{Game, ProofError, assert_distance, assert_path, check_distance, check_path};
use pathfinding::prelude::{bfs, dijkstra};
use proptest::collection::vec;
use proptest::prelude::Strategy;

use crate::alarm;
use crate::far_targets::Ladder;

/// One-way roads between towns, each with a toll that may be 0. The start is town 0.
#[derive(Clone, Debug)]
struct Roads(Vec<(u8, u8, usize)>);

impl Game for Roads {
    type State = u8;
    type Step = usize;

    fn start(&self) -> u8 {
        0
    }

    fn moves(&self, &from: &u8) -> Vec<(usize, u8)> {
        self.0.iter().filter(|road| road.0 == from).map(|&(_, to, toll)| (toll, to)).collect()
    }

    fn cost(&toll: &usize) -> usize {
        toll
    }
}

fn maps() -> impl Strategy<Value = Roads> {
    vec((0..7_u8, 0..7_u8, 0..4_usize), 0..20).prop_map(Roads)
}

fn is_port(_: &Roads, &town: &u8) -> bool {
    town >= 5
}

fn cheapest(roads: &Roads) -> Option<(Vec<u8>, usize)> {
    let successors = |town: &u8| roads.moves(town).into_iter().map(|(toll, to)| (to, toll));
    dijkstra(&0, successors, |town| is_port(roads, town))
}

fn fewest_roads(roads: &Roads) -> Option<Vec<u8>> {
    bfs(&0, |town| roads.moves(town).into_iter().map(|m| m.1), |town| is_port(roads, town))
}

/// Checks G2, G3.
#[test]
fn a_right_solver_passes_with_several_goals_and_free_steps() {
    assert_distance(maps(), is_port, |roads| Some(cheapest(roads)?.1));
    assert_path(maps(), is_port, |roads| Some(cheapest(roads)?.0));
}

#[test]
fn a_wrong_solver_fails_shrunk_with_its_rule() {
    let roads_in = |alarm: &str| alarm.split_once("shrunk to").unwrap().1.matches('(').count() - 1;
    let too_costly = alarm(|| assert_path(maps(), is_port, fewest_roads));
    assert!(too_costly.contains("breaks G3") && roads_in(&too_costly) <= 5, "{too_costly}");
    assert!(too_costly.ends_with("fewest::harness::check_path."), "{too_costly}");

    let no_free_step = |roads: &Roads| Some(cheapest(roads)?.1.max(1));
    let too_far = alarm(|| assert_distance(maps(), is_port, no_free_step));
    assert!(too_far.contains("a cost of 0") && roads_in(&too_far) <= 2, "{too_far}");

    let panic =
        alarm(|| assert_distance(maps(), is_port, |roads| Some(cheapest(roads).unwrap().1)));
    assert!(panic.contains("breaks P3") && roads_in(&panic) == 0, "{panic}");
}

/// Checks G1, G2, G3.
#[test]
fn each_wrong_answer_is_named() {
    fn said(outcome: Result<(), ProofError>) -> String {
        match outcome {
            Ok(()) => "pass".into(),
            Err(ProofError::Disagreement(it)) => format!("{:?}: {}", it.clause, it.reason),
            Err(other) => other.to_string(),
        }
    }
    let roads = &Roads(vec![(0, 1, 3), (0, 1, 1), (1, 0, 0), (1, 5, 1), (0, 6, 2), (0, 5, 3)]);
    let of_path = |path: &[u8]| said(check_path(roads, is_port, |_| Some(path.to_vec())));
    assert_eq!([of_path(&[0, 1, 5]), of_path(&[0, 6])], ["pass"; 2]);
    assert_eq!(of_path(&[]), "G2: the path does not begin with the start, 0");
    assert_eq!(of_path(&[1, 5]), "G2: the path does not begin with the start, 0");
    assert_eq!(of_path(&[0, 1, 6]), "G2: no move leads from 1 to 6");
    assert_eq!(of_path(&[0, 1]), "G2: the path ends at 1, which is no goal");
    assert_eq!(of_path(&[0, 5]), "G3: a cheapest path is [0, 6]");
    assert!(said(check_path(roads, is_port, |_| None)).starts_with("G3"));

    let of = |goal: u8, distance| said(check_distance(roads, |_, &it| it == goal, |_| distance));
    assert_eq!([of(5, Some(2)), of(0, Some(0)), of(4, None)], ["pass"; 3]);
    assert_eq!(of(5, Some(1)), "G2: a cheapest path is [0, 1, 5]");
    assert_eq!(of(5, None), "G3: a cheapest path is [0, 1, 5]");
    assert_eq!(of(0, Some(1)), "G1: a cheapest path is [0]");
    assert_eq!(of(4, Some(9)), "G2: no goal is reachable");
}

#[test]
fn games_that_need_no_move_are_no_pass() {
    let unreachable = alarm(|| assert_distance(maps(), |_, _| false, |_| None));
    let at_the_start = alarm(|| assert_distance(maps(), |_, _| true, |_| Some(0)));
    assert!(unreachable.contains("too little was compared"), "{unreachable}");
    assert!(at_the_start.contains("too little was compared"), "{at_the_start}");
}

#[test]
fn a_goal_beyond_the_reference_is_no_pass() {
    let endless = Ladder { rungs: usize::MAX, lift: None };
    let outcome = check_distance(&endless, |_, _| false, |_| unreachable!("it would never return"));
    assert_eq!(outcome, Err(ProofError::TooManyStates));
}
