//! Large games: the reference goes where the targets are, and the equations take over beyond it.

use std::cell::Cell;

use fewest::harness::{Game, Implementation, MOST_STATES, Trial, assert_all_with, prove};
use proptest::prelude::{Just, Strategy};
use proptest::test_runner::Config;

use crate::{alarm, unshrunk};

/// A ladder whose rungs are climbed one at a time, with a lift that skips ten.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub rungs: usize,
    pub lift: Option<usize>,
}

impl Game for Ladder {
    type State = usize;
    type Step = char;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &from: &usize) -> Vec<(char, usize)> {
        let mut moves = vec![('U', from + 1)];
        moves.extend((self.lift == Some(from)).then_some(('L', from + 10)));
        moves.retain(|&(_, to)| to < self.rungs);
        moves
    }

    /// It lists a rung past the top too.
    fn origins(&self, &to: &usize) -> Vec<usize> {
        vec![to.saturating_sub(1), to + 1]
    }
}

thread_local! {
    static HIGHEST_ASKED: Cell<usize> = const { Cell::new(0) };
}

/// Never takes the lift, gives up above `REACH`, and panics about a rung that is not there.
pub struct Climber<const REACH: usize = { usize::MAX }>(usize);

impl<const REACH: usize> Implementation<Ladder> for Climber<REACH> {
    fn new(ladder: &Ladder) -> Self {
        Climber(ladder.rungs)
    }

    fn route(&mut self, &rung: &usize) -> Option<Vec<char>> {
        assert!(rung < self.0, "no such rung");
        HIGHEST_ASKED.set(HIGHEST_ASKED.get().max(rung));
        (rung <= REACH).then(|| vec!['U'; rung])
    }
}

fn trial(rungs: usize, lift: Option<usize>, target: usize) -> Trial<Ladder> {
    let mut trial = Trial::new(Ladder { rungs, lift });
    trial.targets.push(target);
    trial
}

#[test]
fn a_solver_that_gives_up_far_from_the_start_fails() {
    let games = (Just(Ladder { rungs: 90_000, lift: None }), 50_000..90_000_usize);
    let alarm = alarm(|| assert_all_with::<Ladder, Climber<20_000>>(games, unshrunk()));
    assert!(alarm.contains("got       no distance") && alarm.len() < 1000, "{alarm}");
}

#[test]
fn a_long_route_is_shown_where_it_first_differs() {
    let violation =
        trial(9000, Some(5000), 8000).lexicographic_minimality::<Climber>().unwrap_err();
    assert!(violation.reason.ends_with("part at step 5001"), "{violation}");
    assert!(violation.expected.contains("'U', 'L', 'U'") && violation.expected.len() < 200);
}

#[test]
#[ignore = "slow"]
fn beyond_the_reference_the_equations_are_asked_and_counted() {
    let (rungs, far) = (2 * MOST_STATES, MOST_STATES + 100);
    let right = trial(rungs, None, far);
    let evidence = right.comparison::<Climber>().distances().unwrap();
    assert_eq!((evidence.equations_only, HIGHEST_ASKED.get()), (1, far));

    let missed_lift = trial(rungs, Some(far), far + 20).distances::<Climber>().unwrap_err();
    assert_eq!(missed_lift.expected, format!("a distance of {} or less", far + 1));
    let gives_up = right.distances::<Climber<{ MOST_STATES + 99 }>>().unwrap_err();
    assert_eq!(gives_up.expected, format!("a distance of {far} or less"));
}

#[test]
fn on_a_game_with_no_end_nothing_deeper_than_the_reference_is_asked() {
    let mut endless = trial(usize::MAX, None, 20);
    (endless.survey, endless.walk) = (30, vec![0; 64]);
    endless.distances::<Climber>().unwrap();
    endless.lexicographic_minimality::<Climber>().unwrap();
    assert_eq!(HIGHEST_ASKED.get(), 29);
}

#[test]
fn a_poor_list_of_origins_raises_no_false_alarm() {
    let games = (Just(Ladder { rungs: 5, lift: None }), 0..5_usize);
    assert_all_with::<Ladder, Climber>(games, Config::with_cases(20));
}

#[test]
fn a_proof_asks_furthest_first_too() {
    struct NeverDescends(usize);
    impl Implementation<Ladder> for NeverDescends {
        fn new(_: &Ladder) -> Self {
            NeverDescends(0)
        }
        fn route(&mut self, &rung: &usize) -> Option<Vec<char>> {
            self.0 = self.0.max(rung);
            Some(vec!['U'; self.0])
        }
    }
    assert!(prove::<Ladder, NeverDescends>(&Ladder { rungs: 4, lift: None }).is_err());
}

/// Arcs from a state, with a name and a cost, to a state.
#[derive(Clone, Debug)]
struct Arcs(Vec<(u8, (char, usize), u8)>);

impl Game for Arcs {
    type State = u8;
    type Step = (char, usize);

    fn start(&self) -> u8 {
        0
    }

    fn moves(&self, &from: &u8) -> Vec<(Self::Step, u8)> {
        self.0.iter().filter(|arc| arc.0 == from).map(|arc| (arc.1, arc.2)).collect()
    }

    fn cost(step: &Self::Step) -> usize {
        step.1
    }
}

/// Lists every route of up to five steps, and takes the least.
struct EveryRoute(Vec<(Vec<(char, usize)>, u8)>);

impl Implementation<Arcs> for EveryRoute {
    fn new(arcs: &Arcs) -> Self {
        let (mut routes, mut extended) = (vec![(Vec::new(), 0)], 0);
        while let Some((route, end)) = routes.get(extended).filter(|it| it.0.len() < 5).cloned() {
            let longer = |(step, to)| ([&route[..], &[step]].concat(), to);
            routes.extend(arcs.moves(&end).into_iter().map(longer));
            extended += 1;
        }
        EveryRoute(routes)
    }

    fn route(&mut self, target: &u8) -> Option<Vec<(char, usize)>> {
        let cost = |route: &[(char, usize)]| route.iter().map(|step| step.1 as u128).sum::<u128>();
        let routes = self.0.iter().filter(|it| it.1 == *target).map(|it| &it.0);
        routes.min_by_key(|&route| (cost(route), route)).cloned()
    }
}

/// Checks G1, G2, G3.
#[test]
fn the_reference_agrees_with_a_list_of_all_routes_where_moves_share_their_steps() {
    let arc = (0..6_u8, (proptest::char::range('a', 'b'), 1..3_usize), 0..6_u8);
    let games = (proptest::collection::vec(arc, 0..14).prop_map(Arcs), 0..7_u8);
    fewest::harness::assert_all::<Arcs, EveryRoute>(games);
}

#[test]
fn only_a_distance_that_overflows_is_refused() {
    let (half, costlier) = (('a', usize::MAX / 2 + 1), ('a', usize::MAX / 2 + 9));
    let with_detour = Arcs(vec![(0, half, 1), (1, costlier, 2), (1, ('b', 1), 2)]);
    assert_eq!(prove::<Arcs, EveryRoute>(&with_detour), Ok(3));
    let too_far = Arcs(vec![(0, half, 1), (1, costlier, 2)]);
    assert!(alarm(|| _ = prove::<Arcs, EveryRoute>(&too_far)).contains("the costs overflow"));
}

/// The reference once gave up on far targets after some twenty games.
#[test]
#[ignore = "slow"]
fn a_shortcut_that_is_missed_far_from_both_ends_of_a_late_game_fails() {
    let games = Cell::new(0);
    let ladders = Just(()).prop_map(|()| {
        games.set(games.get() + 1);
        (Ladder { rungs: 800_000, lift: (games.get() > 25).then_some(400_000) }, 799_999)
    });
    let alarm = alarm(|| assert_all_with::<Ladder, Climber>(ladders, unshrunk()));
    assert!(alarm.contains("expected  a distance of 799990"), "{alarm}");
}

#[test]
#[ignore = "slow"]
fn targets_beyond_the_reference_are_no_pass() {
    let games = Just((Ladder { rungs: 2 * MOST_STATES, lift: None }, MOST_STATES + 1));
    let alarm = alarm(|| assert_all_with::<Ladder, Climber>(games, Config::with_cases(1)));
    assert!(alarm.contains("0 of 1 cases") && alarm.contains("nearer targets"), "{alarm}");
}
