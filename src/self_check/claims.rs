//! Claimed answers against the certifiers: a table is refused exactly when it differs from the
//! reference's, and the entry that is blamed is one that differs.

use std::collections::HashMap;

use crate::board::{self, Board};
use crate::digits::cases::number_from;
use crate::digits::certify::as_byte;
use crate::digits::certify::lanes::{Graph, LANES};
use crate::digits::{self, Number, reference};
use crate::{Clause, Violation};

/// Panics unless `verdict` blames one of `wrong` with its clause, or both are clean.
#[track_caller]
fn blames(verdict: Result<(), Violation>, wrong: &HashMap<String, Clause>) {
    match verdict {
        Ok(()) => assert!(wrong.is_empty(), "the certifier let through {wrong:?}"),
        Err(violation) => assert!(
            wrong.get(&violation.input) == Some(&violation.clause),
            "the wrong entries are {wrong:?}, but the certifier says that the table {violation}"
        ),
    }
}

fn three_digit_search(digits: [u8; 3]) -> (Number, reference::Search) {
    let start = number_from(std::array::from_fn(|place| digits[place % 3]), 3);
    (start, reference::Search::new(start).expect("a short start"))
}

/// Each edit gives one target of a three-digit start another distance, or none.
pub fn claimed_distances(digits: [u8; 3], edits: &[(u16, Option<u8>)]) {
    let (start, search) = three_digit_search(digits);
    let mut claimed: Vec<Option<usize>> = Number::up_to(3).map(|n| search.distance(n)).collect();
    let size = claimed.len();
    for &(pick, distance) in edits {
        claimed[usize::from(pick) % size] = distance.map(usize::from);
    }
    let wrong: HashMap<_, _> = (Number::up_to(3).zip(&claimed))
        .filter_map(|(target, &claim)| {
            let clause = match (search.distance(target), claim) {
                (right, claim) if right == claim => return None,
                (_, None) => Clause::REACHABLE,
                (Some(right), Some(claim)) if claim > right => Clause::SHORTEST_PATH,
                _ => Clause::ATTAINED,
            };
            Some((digits::certify::question(start, target), clause))
        })
        .collect();
    blames(digits::certify::distances(start, |target| claimed[target.index()]), &wrong);

    // The lane certifier gets the table among the right ones of the neighbouring starts.
    let three_digits: Vec<Number> = Number::up_to(3).filter(|n| n.length() == 3).collect();
    let starts = three_digits.chunks(LANES).find(|batch| batch.contains(&start)).expect("listed");
    let lane = start.index() - starts[0].index();
    let right_table = |&start| {
        let mut search = digits::fast::Search::new(start).expect("a short start");
        Number::up_to(3).map(|target| as_byte(search.distance(target))).collect()
    };
    let mut tables: Vec<Vec<u8>> = starts.iter().map(right_table).collect();
    tables[lane] = claimed.into_iter().map(as_byte).collect();
    assert_eq!(
        Graph::new(start, 1).first_wrong(starts, &tables),
        (!wrong.is_empty()).then_some(lane),
        "the lane certifier on {start}: {wrong:?}"
    );
}

/// Each edit reroutes one target's path through another number's, whether or not that is legal.
pub fn claimed_paths(digits: [u8; 3], edits: &[(u16, u8)]) {
    let (start, search) = three_digit_search(digits);
    let reached: Vec<Number> = Number::up_to(3).filter(|&n| search.distance(n).is_some()).collect();
    let mut claimed = HashMap::new();
    for &(pick, detour) in edits {
        let target = reached[usize::from(pick) % reached.len()];
        let leads_there = |&&n: &&Number| reference::moves(n, start).iter().any(|m| m.1 == target);
        let last_but_one =
            reached.iter().filter(leads_there).chain([&target]).cycle().nth(detour.into());
        let before = last_but_one.and_then(|&number| search.path(number)).unwrap_or_default();
        claimed.insert(target, [before, vec![target]].concat());
    }
    let wrong = (claimed.iter())
        .filter(|&(&target, path)| Some(path) != search.path(target).as_ref())
        .map(|(&target, path)| {
            let clause = match reference::replay(path) {
                Err(_) => Clause::PATH,
                Ok(steps) if Some(steps.len()) == search.distance(target) => Clause::FIRST_PATH,
                Ok(_) => Clause::SHORTEST_PATH,
            };
            (digits::certify::question(start, target), clause)
        })
        .collect();
    let claim = |target| claimed.get(&target).cloned().or_else(|| search.path(target));
    blames(digits::certify::paths(start, claim), &wrong);
}

/// Each edit is a word. It is claimed for the board that it reaches, or for the case's target, or
/// that board is claimed to have no word.
pub fn claimed_words(case: &board::cases::Variation, edits: &[(u8, Vec<u8>)]) {
    let (start, set) = (case.start, &case.moves);
    let search = board::reference::Search::new(start, set);
    let mut claimed: HashMap<Board, Option<String>> = HashMap::new();
    for (kind, choices) in edits {
        let letter = |&choice: &u8| set.images()[usize::from(choice) % set.images().len()].0;
        let word: String = choices.iter().map(letter).collect();
        let end = board::reference::replay(start, &word, set).expect("letters of the set");
        match kind % 8 {
            0 => claimed.insert(end, None),
            1 => claimed.insert(case.target, Some(word)),
            2 => claimed.insert(end, Some(word + "?")),
            _ => claimed.insert(end, Some(word)),
        };
    }
    let wrong = (claimed.iter())
        .filter(|&(&target, word)| *word != search.word(target))
        .map(|(&target, word)| {
            let clause = match word
                .as_ref()
                .map(|w| (board::reference::replay(start, w, set), w.len()))
            {
                None => Clause::NO_WORD,
                Some((Err(_), _)) => Clause::LETTERS,
                Some((Ok(end), _)) if end != target => Clause::REACHES_TARGET,
                Some((_, length)) if Some(length) == search.distance(target) => Clause::FIRST_WORD,
                Some(_) => Clause::SHORTEST_WORD,
            };
            (board::certify::question(start, target, set), clause)
        })
        .collect();
    let claim = |target| claimed.get(&target).cloned().unwrap_or_else(|| search.word(target));
    blames(board::certify::words(start, set, claim), &wrong);
}
