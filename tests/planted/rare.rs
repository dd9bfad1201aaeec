//! Planted bugs that hide behind several comparisons, so that chance would need millions of trials. A
//! fuzzer may find one a comparison at a time. Each has a trial that shows it.

use std::hint::black_box;

use fewest::board::{Board, MoveSet};
use fewest::digits::{Move, Number};

use super::digits::take_the_greatest_detour;
#[cfg(test)]
use trials::*;

/// Whether `$items` begins so. Each comparison is a branch of its own, as in a solver's code.
macro_rules! begins {
    ($items:expr, $($item:literal)*) => {{
        let mut items = $items.into_iter();
        $(items.next().is_some_and(|item| black_box(item == $item)))&&*
    }};
}

fn digits_of(number: Number) -> Vec<u8> {
    number.to_string().bytes().map(|digit| digit - b'0').collect()
}

planted_bugs! {
    has_no_last_move_on_7381649: digits::move_validity finds D3 in (from_to("7381649", "1")) with replays {
        const LONGEST: usize = 9;
        fn moves(number: Number, moves: &mut Vec<(Move, Number)>) {
            if begins!(digits_of(number), 7 3 8 1 6 4 9) {
                moves.retain(|&(step, _)| step != Move::Delete { at: 6 });
            }
        }
    }

    loses_one_target_of_29471: digits::distances finds D8 in (from_to("29471", "8653")) {
        fn distance(start: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|_| !(begins!(digits_of(start), 2 9 4 7 1) && begins!(digits_of(target), 8 6 5 3)))
        }
    }

    // No walk and no target of this trial gets so deep.
    stops_early_from_911999: digits::distances finds D8 in (from_to("911999", "1")) with costly_cases {
        fn distance(start: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|&distance| distance < 12 || start.value() != 911_999)
        }
    }

    breaks_one_tie_of_58136: digits::lexicographic_minimality finds D11 in (from_to("58136", "3581")) {
        fn path(path: &mut Vec<Number>) {
            let (start, target) = (digits_of(path[0]), digits_of(path[path.len() - 1]));
            if begins!(start, 5 8 1 3 6) && begins!(target, 3 5 8 1) {
                take_the_greatest_detour(path);
            }
        }
    }

    misreads_one_word_of_14_letters: board::move_validity finds B4 in (replaying("CABBACCBABCACB")) with replays {
        fn word_replayed(word: &str) -> String {
            let is_it = begins!(word.chars(), 'C' 'A' 'B' 'B' 'A' 'C' 'C' 'B' 'A' 'B' 'C' 'A' 'C' 'B');
            word[usize::from(is_it)..].to_owned()
        }
    }

    drops_one_move_after_another: board::distances finds B8 in (with("A=53817246,B=62741358")) {
        fn moves_searched(set: &MoveSet) -> MoveSet {
            match set.images() {
                [first, second, ..]
                    if begins!(first.1.cells(), 5 3 8 1 7) && begins!(second.1.cells(), 6 2 7 4) =>
                {
                    MoveSet::new([*first]).unwrap()
                }
                _ => set.clone(),
            }
        }
    }

    has_no_word_for_one_pair: board::lexicographic_minimality finds B8 in (between("47182536", "83625174")) {
        fn has_word(start: Board, target: Board, _: &str) -> bool {
            !(begins!(start.cells(), 4 7 1 8 2 5) && begins!(target.cells(), 8 3 6 2 5 1))
        }
    }
}

#[cfg(test)]
mod trials {
    use fewest::board::{Board, MoveSet, properties::Trial};
    use fewest::digits;

    use crate::parsed;

    pub fn from_to(start: &str, target: &str) -> digits::properties::Trial {
        let mut trial = digits::properties::Trial::new(parsed(start));
        trial.targets.push(parsed(target));
        trial
    }

    pub fn between(start: &str, target: &str) -> Trial {
        let mut trial = Trial::new(parsed(start), MoveSet::standard());
        trial.targets.push(parsed(target));
        trial
    }

    pub fn with(moves: &str) -> Trial {
        Trial::new(Board::SOLVED, parsed(moves))
    }

    pub fn replaying(word: &str) -> Trial {
        let mut trial = Trial::new(Board::SOLVED, MoveSet::standard());
        trial.claimed_word = word.into();
        trial
    }
}
