//! `verify` fails on each planted bug that lies in what it proves.

use fewest::board::{Board, MoveSet, fast};
use fewest::digits::Number;
use fewest::verify::{self, board_of, digits_of, start_of};
use fewest::{Progress, Shard};

use crate::planted::bugs::*;
use crate::{parsed, planted};

#[track_caller]
fn clause<T: std::fmt::Debug>(verified: Result<T, verify::Error>) -> &'static str {
    match verified {
        Err(verify::Error::Disagreement(violation)) => violation.clause.id(),
        other => panic!("{other:?}"),
    }
}

/// The shard of the sweep that holds this start alone.
fn only(start: u32) -> Shard {
    parsed(&format!("{}/66429", 1 + Number::up_to(5).position(|n| n.value() == start).unwrap()))
}

#[test]
fn the_sweep_of_the_digit_game_fails() {
    let quiet = &Progress::default();
    let found = [
        digits_of::<reaches_what_is_one_digit_too_long::Solver>(only(1212), quiet),
        digits_of::<takes_a_later_last_step::Solver>(only(132), quiet),
        digits_of::<deletes_a_single_9::Solver>(only(12), quiet),
        digits_of::<has_no_path_of_more_than_five_moves::Solver>(only(351), quiet),
        digits_of::<prints_14_as_13::Solver>(only(33315), quiet),
    ];
    assert_eq!(found.map(clause), ["D7", "D11", "D3", "D8", "D9"]);
}

/// Neither start has all its paths certified, and a search that has ended gives a right table.
#[test]
fn the_sweep_samples_paths_and_answers_that_come_before_the_table() {
    struct Hasty;
    impl planted::digits::Bug for Hasty {
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.or((target.length() == start.length()).then_some(99))
        }
        fn table_entry(_: Number, _: Number, hasty: Option<usize>) -> Option<usize> {
            hasty.filter(|&distance| distance != 99)
        }
    }
    struct Pathless;
    impl planted::digits::Bug for Pathless {
        fn path(path: &mut Vec<Number>) {
            path.truncate(if path.len() > 2 { 0 } else { 2 });
        }
    }
    let quiet = &Progress::default();
    let found = [
        digits_of::<planted::digits::WithBug<Hasty>>(only(1324), quiet),
        digits_of::<planted::digits::WithBug<Pathless>>(only(9751), quiet),
    ];
    assert_eq!(found.map(clause), ["D7", "D8"]);
}

/// Paths are certified first, so the failure from 31 is met before the one from 12.
#[test]
fn the_sweep_reports_its_least_failing_start() {
    struct Two;
    impl planted::digits::Bug for Two {
        fn path(path: &mut Vec<Number>) {
            if path[0].value() == 31 {
                path.clear();
            }
        }
        fn table_entry(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|_| (start.value(), target.value()) != (12, 21))
        }
    }
    let error = digits_of::<planted::digits::WithBug<Two>>(Shard::WHOLE, &Progress::default());
    let error = error.unwrap_err().to_string();
    assert!(error.contains("input     12 to 21"), "{error}");
}

#[test]
fn the_proof_of_one_start_fails() {
    let quiet = &Progress::default();
    let found = [
        start_of::<prints_14_as_13::Solver>(parsed("333351"), quiet),
        start_of::<overflows_at_12_moves::Solver>(parsed("3351"), quiet),
        start_of::<has_a_table_that_stops_at_12_moves::Solver>(parsed("33351"), quiet),
        start_of::<swaps_there_and_back_in_a_long_path::Solver>(parsed("33351"), quiet),
    ];
    assert_eq!(found.map(clause), ["D9", "P3", "D8", "D10"]);
}

#[test]
fn the_proof_of_the_board_fails() {
    let (far, two) = (&parsed("A=21345678,B=23456781"), &parsed("A=87654321,B=41236785"));
    let found = [
        board_of::<breaks_a_deep_tie_the_other_way::Solver>(&MoveSet::standard(), Shard::WHOLE),
        board_of::<cuts_a_word_at_32_letters::Solver>(far, Shard::WHOLE),
        board_of::<has_0_for_an_unreachable_board::Solver>(two, Shard::WHOLE),
        board_of::<names_the_moves_from_a::Solver>(&parsed("Z=87654321"), Shard::WHOLE),
    ];
    assert_eq!(found.map(clause), ["B7", "B4", "B8", "B9"]);
}

#[test]
fn a_replay_that_skips_a_stranger_fails_the_proof_of_the_board() {
    struct Lenient;
    impl planted::board::Bug for Lenient {
        fn word_replayed(word: &str) -> String {
            word.replace(|letter: char| !letter.is_ascii_uppercase(), "")
        }
    }
    assert_eq!(
        clause(board_of::<planted::board::WithBug<Lenient>>(&parsed("A=87654321"), Shard::WHOLE)),
        "B3"
    );
}

#[test]
fn moves_that_are_wrong_away_from_the_start_fail_the_proof_of_the_board() {
    struct Crossed;
    impl planted::board::Bug for Crossed {
        fn moves(moves: &mut [(char, Board)]) {
            if moves[0].1.cells()[0] == 3 {
                moves[1].1 = moves[0].1;
            }
        }
    }
    let set = parsed("A=87654321,B=41236785");
    assert_eq!(clause(board_of::<planted::board::WithBug<Crossed>>(&set, Shard::WHOLE)), "B9");
}

/// The first of these boards looks right among its neighbours, and no sample meets the others.
#[test]
fn one_patch_of_lost_distances_fails_the_proof_of_the_board() {
    struct Patch;
    impl planted::board::Bug for Patch {
        fn distance(start: Board, target: Board, right: Option<usize>) -> Option<usize> {
            let results = fast::moves(target, &MoveSet::standard());
            let is_in_patch =
                results.iter().any(|m| m.1 == Board::SOLVED) || target == Board::SOLVED;
            right.filter(|_| start == Board::SOLVED || !is_in_patch)
        }
    }
    let verified = board_of::<planted::board::WithBug<Patch>>(&MoveSet::standard(), Shard::WHOLE);
    assert_eq!(clause(verified), "B8");
}

/// No bug can be planted in `solve`, so here it is the certified answers that differ.
#[cfg(feature = "audit")]
#[test]
fn the_proof_fails_where_solve_prints_something_else() {
    let start = parsed("132");
    let with = |changed: u32, distance| {
        let mut search = fewest::digits::fast::Search::new(start).unwrap();
        let entry = |n: Number| if n.value() == changed { distance } else { search.distance(n) };
        verify::printed_distances(start, &Number::up_to(3).map(entry).collect())
    };
    assert_eq!(with(321, Some(2)), Ok(()));
    let Err(verify::Error::Disagreement(misprint)) = with(321, Some(3)) else { panic!() };
    assert_eq!(
        [&*misprint.input, &misprint.expected, &misprint.observed],
        ["132 to 321", "\"3\"", "\"2\""]
    );
    assert_eq!(clause(with(4, Some(3))), "D8", "an obstacle hides a target that is reachable");

    let (set, flipped) = (parsed("A=87654321"), parsed("87654321"));
    let with = |word: &str| {
        let words = [(Board::SOLVED, ""), (flipped, word)];
        let entry = |board| words.iter().find(|it| it.0 == board).map(|it| it.1.to_owned());
        verify::printed_words(Board::SOLVED, &set, &Vec::from_iter(Board::all().map(entry)))
    };
    assert_eq!(with("A"), Ok(()));
    for wrong in ["", "AAA"] {
        assert!(with(wrong).unwrap_err().to_string().contains("does not print the certified"));
    }
}
