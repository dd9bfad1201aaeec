//! The magic board: the two solvers against each other, known answers, and laws.

use fewest::board::{Board, MoveSet, cases, fast, reference};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use crate::support::{cases as seeded, parsed};

fn any_board() -> impl Strategy<Value = Board> {
    Just([1, 2, 3, 4, 5, 6, 7, 8]).prop_shuffle().prop_map(|cells| Board::new(cells).unwrap())
}

/// Checks B2, B6, B7.
#[test]
fn every_word_agrees() {
    let set = MoveSet::standard();
    let (plain, fast) =
        (reference::Search::new(Board::SOLVED, &set), fast::Search::new(Board::SOLVED, &set));
    for target in Board::all() {
        assert_eq!(fast.word(target), plain.word(target), "{target}");
        assert_eq!(fast::moves(target, &set), reference::moves(target, &set), "{target}");
    }
}

/// Checks B7, B9.
#[test]
fn a_search_from_another_start_under_other_moves_answers_as_the_reference_does() {
    let (set, start) = (parsed("A=21345678,B=23456781"), parsed("58163274"));
    let (plain, search) = (reference::Search::new(start, &set), fast::Search::new(start, &set));
    Board::all().for_each(|target| assert_eq!(search.word(target), plain.word(target), "{target}"));
}

/// Checks B6, B7, E6.
#[test]
#[cfg(feature = "audit")]
fn hdu1430_answers_every_target_from_a_scrambled_start_as_the_reference_does() {
    use fewest::oracle::Engine;

    use crate::support::{input, solved};

    let cases: String = Board::all().map(|target| format!("58163274\n{target}\n")).collect();
    let input = input("hdu1430", cases);
    let output = solved(&input, Engine::Fast);
    assert_eq!(output.lines().count(), Board::COUNT);
    assert!(output == solved(&input, Engine::Reference));
}

/// Checks B1.
#[test]
fn every_board_is_listed_once_in_rising_order() {
    assert_eq!(Board::all().count(), Board::COUNT);
    assert!(Board::all().is_sorted_by(|a, b| a < b));
}

/// Checks B7.
#[test]
fn the_known_number_of_boards_have_several_shortest_words() {
    let search = fast::Search::new(Board::SOLVED, &MoveSet::standard());
    assert_eq!(Board::all().filter(|&board| search.count_shortest(board) > 1).count(), 36_160);
}

/// Checks B2.
#[test]
fn the_moves_have_their_orders() {
    let set = MoveSet::standard();
    for (word, order) in [("A", 2), ("B", 4), ("C", 4), ("ABABBB", 1)] {
        let returns = |&times: &usize| {
            reference::replay(Board::SOLVED, &word.repeat(times), &set) == Ok(Board::SOLVED)
        };
        assert_eq!((1..10).find(returns), Some(order), "{word}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Checks B6, B7, B8.
    #[test]
    fn the_word_is_first_in_a_list_of_all_short_words(case in cases::variations()) {
        let search = fast::Search::new(case.start, &case.moves);
        prop_assert_eq!(search.count_shortest(case.target) == 0, search.word(case.target).is_none());
        let mut listed = vec![(String::new(), case.start)];
        let mut layer = 0..1;
        while listed.len() < 300 && listed[layer.start].0.len() < 12 {
            for index in layer.clone() {
                let (word, board) = listed[index].clone();
                let longer = reference::moves(board, &case.moves).into_iter();
                listed.extend(longer.map(|(letter, next)| (format!("{word}{letter}"), next)));
            }
            layer = layer.end..listed.len();
        }
        for (_, target) in listed.iter().step_by(7) {
            let words: Vec<&String> = listed.iter().filter(|w| w.1 == *target).map(|w| &w.0).collect();
            prop_assert_eq!(search.word(*target), Some(words[0].clone()));
            let ties = words.iter().filter(|word| word.len() == words[0].len()).count();
            prop_assert_eq!(search.count_shortest(*target), ties as u128);
        }
    }

    /// Checks B6.
    #[test]
    fn no_detour_is_shorter(start in any_board(), via in any_board(), target in any_board()) {
        let distance = |from, to| fast::Search::new(from, &MoveSet::standard()).distance(to).unwrap();
        prop_assert!(distance(start, target) <= distance(start, via) + distance(via, target));
    }

    /// Checks B9.
    #[test]
    fn renaming_the_cells_keeps_the_word(case in cases::variations(), names in any_board()) {
        let renamed = |board: Board| Board::new(board.cells().map(|c| names.cells()[usize::from(c) - 1])).unwrap();
        let word = |start, target| fast::Search::new(start, &case.moves).word(target);
        prop_assert_eq!(word(case.start, case.target), word(renamed(case.start), renamed(case.target)));
    }
}
