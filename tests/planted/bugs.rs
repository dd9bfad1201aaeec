//! Bugs planted in the fast solvers. Each names the property that must catch it, and the clause.

use fewest::board::{Board, MoveSet};
use fewest::digits::{self, Move, Number};

use super::digits::take_the_greatest_detour;

/// One of the edge cases with which every run begins. Naming it spares a test the costly ones before it.
#[cfg(test)]
fn extreme(start: u32) -> digits::properties::Trial {
    let extremes = digits::properties::Trial::extremes(9);
    extremes.into_iter().find(|trial| trial.start.value() == start).expect("it is no edge case")
}

planted_bugs! {
    gives_up_after_20_layers: digits::distances finds D8 with costly_cases {
        const LONGEST: usize = 7;
        fn distance(_: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|&distance| distance <= 20)
        }
    }

    prints_14_as_13: digits::distances finds D9 {
        fn distance(_: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.map(|distance| distance - usize::from(distance == 14))
        }
    }

    never_makes_a_7_from_six_digits_on: digits::distances finds D8 {
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            let sevens = |number: Number| number.to_string().matches('7').count();
            right.filter(|_| start.length() < 6 || sevens(target) <= sevens(start))
        }
    }

    reaches_what_is_one_digit_too_long: digits::distances finds D7 {
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.or((start.length() > 3 && target.length() > start.length()).then_some(9))
        }
    }

    a_long_start_is_far_from_itself: digits::distances finds D10 in (extreme(13_579_246)) with costly_cases {
        const LONGEST: usize = 8;
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            if start == target && start.length() == 8 { Some(2) } else { right }
        }
    }

    overflows_at_12_moves: digits::distances finds P3 {
        fn distance(_: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.map(|distance| usize::from((distance as u8 * 22) / 22))
        }
    }

    takes_a_later_last_step: digits::lexicographic_minimality finds D11 {
        fn path(path: &mut Vec<Number>) {
            take_the_greatest_detour(path);
        }
    }

    takes_a_later_last_step_from_six_digits_on: digits::lexicographic_minimality finds D11 {
        fn path(path: &mut Vec<Number>) {
            if path[0].length() >= 6 {
                take_the_greatest_detour(path);
            }
        }
    }

    has_no_path_with_a_late_insertion: digits::lexicographic_minimality finds D8 with costly_cases {
        const LONGEST: usize = 7;
        fn path(path: &mut Vec<Number>) {
            let steps = digits::fast::replay(path).unwrap();
            if steps.iter().any(|step| matches!(step, Move::Insert { at: 5.., .. })) {
                path.clear();
            }
        }
    }

    swaps_there_and_back_in_a_long_path: digits::lexicographic_minimality finds D10 {
        fn path(path: &mut Vec<Number>) {
            let swap = path.windows(2).position(|pair| pair[0].length() == pair[1].length());
            if let Some(at) = swap.filter(|_| path.len() > 11) {
                path.splice(at..at, [path[at], path[at + 1]]);
            }
        }
    }

    drops_a_step_of_a_long_path: digits::move_validity finds D6 {
        fn path(path: &mut Vec<Number>) {
            if path.len() > 16 {
                path.remove(15);
            }
        }
    }

    never_swaps_the_ends_of_nine_digits: digits::move_validity finds D2 in (extreme(159_483_726)) with replays {
        const LONGEST: usize = 9;
        fn moves(_: Number, moves: &mut Vec<(Move, Number)>) {
            moves.retain(|&(step, _)| step != Move::Swap { left: 0, right: 8 });
        }
    }

    deletes_a_single_9: digits::move_validity finds D3 {
        fn moves(number: Number, moves: &mut Vec<(Move, Number)>) {
            moves.extend((number.value() == 9).then_some((Move::Delete { at: 0 }, number)));
        }
    }

    never_inserts_an_8_late: digits::move_validity finds D4 {
        fn moves(_: Number, moves: &mut Vec<(Move, Number)>) {
            moves.retain(|(step, _)| !matches!(step, Move::Insert { at: 4.., digit: 8 }));
        }
    }

    replays_without_the_cap_from_four_digits_on: digits::move_validity finds D5 with replays {
        fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
            let Some(start) = path.first().filter(|start| start.length() >= 4) else {
                return digits::fast::replay(path);
            };
            let cap = if start.length() < 9 { Number::new(999_999_999).unwrap() } else { *start };
            let step = |index: usize| {
                let moves = digits::fast::moves(path[index - 1], cap);
                moves.into_iter().find(|m| m.1 == path[index]).map(|m| m.0).ok_or(index)
            };
            (1..path.len()).map(step).collect()
        }
    }

    refuses_one_step_early: digits::move_validity finds D6 with replays {
        fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
            let is_plain = |index: usize| path[index].length() <= path[0].length();
            digits::fast::replay(path).map_err(|index| index - usize::from(index > 2 && is_plain(index)))
        }
    }

    has_no_path_of_more_than_five_moves: digits::lexicographic_minimality finds D8 {
        fn path(path: &mut Vec<Number>) {
            if path.len() > 6 {
                path.clear();
            }
        }
    }

    leaves_the_start_out_of_a_long_path_to_one_digit: digits::move_validity finds D6 {
        fn path(path: &mut Vec<Number>) {
            if path.len() > 4 && path[path.len() - 1].length() == 1 {
                path.remove(0);
            }
        }
    }

    has_a_table_that_stops_at_12_moves: digits::distances finds D8 with costly_cases {
        fn table_entry(_: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|&distance| distance <= 12)
        }
    }

    never_deletes_a_leading_9_of_nine_digits: digits::distances finds D10 in (extreme(948_372_615)) with costly_cases {
        const LONGEST: usize = 9;
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            let is_lost = start.value() == 900_000_000 + target.value() && target.value() < 90_000_000;
            right.map(|distance| distance + usize::from(is_lost))
        }
    }

    never_swaps_a_leading_4_and_7_of_seven_digits: digits::distances finds D10 with costly_cases {
        const LONGEST: usize = 7;
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            let is_lost = start.value() / 100_000 == 47 && target.value() == start.value() + 2_700_000;
            right.map(|distance| distance + 2 * usize::from(is_lost))
        }
    }

    never_inserts_after_a_leading_7_of_nine_digits: digits::distances finds D10 in (extreme(797_979_797)) with costly_cases {
        const LONGEST: usize = 9;
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            let eights = |number: Number| number.to_string().matches('8').count();
            let is_lost = target.value() / 1_000_000 == 789 && eights(target) > eights(start);
            right.map(|distance| distance + 2 * usize::from(is_lost && distance <= 3))
        }
    }

    replays_without_the_cap_after_six_steps: digits::move_validity finds D5 with replays {
        fn replay(path: &[Number]) -> Result<Vec<Move>, usize> {
            let step = |index: usize| {
                let cap = if index > 6 { Number::new(999_999_999).unwrap() } else { path[0] };
                let moves = digits::fast::moves(path[index - 1], cap);
                moves.into_iter().find(|m| m.1 == path[index]).map(|m| m.0).ok_or(index)
            };
            (1..path.len()).map(step).collect()
        }
    }

    sees_an_obstacle_without_the_first_of_nine_digits: digits::distances finds D8 in (extreme(159_483_726)) with costly_cases {
        const LONGEST: usize = 9;
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            let rest = Number::new(start.value() % 100_000_000).unwrap();
            let obstacle = digits::Obstacle::between(rest, target.into());
            right.filter(|_| !matches!(obstacle, Some(digits::Obstacle::Digit(_))))
        }
    }

    cuts_a_word_at_32_letters: board::move_validity finds B4 {
        fn word(_: &MoveSet, word: &mut String) {
            word.truncate(32);
        }
    }

    uses_the_built_in_table_for_any_set_that_begins_so: board::distances finds B6 {
        fn moves_searched(set: &MoveSet) -> MoveSet {
            let standard = MoveSet::standard();
            if set.images().starts_with(standard.images()) { standard } else { set.clone() }
        }
    }

    searches_with_seven_moves_at_most: board::distances finds B6 {
        fn moves_searched(set: &MoveSet) -> MoveSet {
            MoveSet::new(set.images().iter().copied().take(7)).unwrap()
        }
    }

    loses_the_deepest_boards: board::distances finds B8 with costly_cases {
        fn distance(_: Board, _: Board, right: Option<usize>) -> Option<usize> {
            right.filter(|&distance| distance < 44)
        }
    }

    has_0_for_an_unreachable_board: board::distances finds B8 {
        fn distance(_: Board, _: Board, right: Option<usize>) -> Option<usize> {
            right.or(Some(0))
        }
    }

    breaks_a_deep_tie_the_other_way: board::lexicographic_minimality finds B7 {
        fn word(set: &MoveSet, word: &mut String) {
            // A and B commute.
            if *set == MoveSet::standard() && word.len() == 21 {
                *word = word.replacen("AB", "BA", 1);
            }
        }
    }

    spells_the_identity_with_its_move: board::lexicographic_minimality finds B6 {
        fn word(set: &MoveSet, word: &mut String) {
            word.extend(set.images().iter().find(|m| m.1 == Board::SOLVED).map(|m| m.0));
        }
    }

    names_the_moves_from_a: board::move_validity finds B9 {
        fn moves(moves: &mut [(char, Board)]) {
            moves.iter_mut().zip('A'..).for_each(|(one, letter)| one.0 = letter);
        }
    }

    replays_lower_case_too: board::move_validity finds B3 {
        fn word_replayed(word: &str) -> String {
            word.to_uppercase()
        }
    }

    replays_255_letters_at_most: board::move_validity finds B4 {
        fn word_replayed(word: &str) -> String {
            let is_standard = word.chars().all(|letter| "ABC".contains(letter));
            word.chars().take(if is_standard { 255 } else { usize::MAX }).collect()
        }
    }

    has_no_word_of_more_than_25_letters: board::lexicographic_minimality finds B8 {
        fn has_word(_: Board, _: Board, word: &str) -> bool {
            word.len() <= 25
        }
    }
}
