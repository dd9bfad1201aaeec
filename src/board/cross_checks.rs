//! A check of the certifier itself, which the tests and the fuzz targets share. Errors are planted
//! in the reference's table. It must refuse exactly the tables that differ, and blame an entry that
//! does.

use rustc_hash::FxHashMap;

use crate::Clause;
use crate::board::cases::Variation;
use crate::board::properties::generate;
use crate::board::{self, Board};
use crate::harness::blames;
use crate::harness::source::{Source, arbitrary_by};

/// A fuzzer's input to [`planted_words`]. Its game is small, and it has at least one edit.
#[derive(Debug)]
pub struct Claims {
    pub case: Variation,
    pub edits: Vec<(u8, Vec<u8>)>,
}

arbitrary_by!(Claims, |source: &mut Source| {
    let edit = |source: &mut Source| {
        let kind = source.below(8) as u8;
        let letters = source.below(8);
        (kind, source.bytes(letters))
    };
    source.go_on_at_random();
    let places = source.pick(&[3, 4, 5]);
    let moves = generate::small_move_set(source, places);
    let start = generate::shuffled(source, 8);
    let target = generate::target(source, start, &moves);
    let edits = (0..=source.below(3)).map(|_| edit(source)).collect();
    Claims { case: Variation { start, target, moves }, edits }
});

/// Each edit is a word. It is claimed for the board that it reaches, or for the case's target, or
/// that board is claimed to have no word.
pub fn planted_words(case: &Variation, edits: &[(u8, Vec<u8>)]) {
    let (start, set) = (case.start, &case.moves);
    let search = board::reference::Search::new(start, set);
    let mut claimed: FxHashMap<Board, Option<String>> = FxHashMap::default();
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
            (board::game::question(start, target, set), clause)
        })
        .collect();
    for &board in search.boards() {
        claimed.entry(board).or_insert_with(|| search.word(board));
    }
    let claim = |target| claimed.remove(&target).flatten();
    blames(board::certify::words(start, set, claim), &wrong);
}
