//! Theories that are worth a test: first of what a solver's words mean, and then of the rest.

use super::model::{AS_DRAWN, BY_COLUMNS, letters};
use crate::audit::catalogue::board_model::{BoardModel, Mistake};
use crate::audit::puzzles::findings::lab::Lab;
use crate::audit::puzzles::findings::prediction::Model;
use crate::board::fast::pack;
use crate::board::{Board, MoveSet};
use crate::judge::Problem;
use crate::judge::input::BoardQuery;

type Theory = Vec<Mistake>;

/// With fewer words, some image would fit by chance.
const LEAST_WORDS: usize = 3;

pub(super) fn theories(lab: &Lab) -> Vec<Theory> {
    let mut said = lab.replies.iter().flat_map(|reply| &reply.said).map(|answer| answer.parts());
    let counts = said.find(|(_, word)| !word.is_empty()).map(|(count, word)| {
        let length = word.len() as i64;
        [Mistake::CountOff(count.saturating_sub(length)), Mistake::CountScaled(count / length)]
    });
    let orders = orders(&letters(lab.problem.moves())).into_iter().skip(1).map(Mistake::Order);
    let caps = [-1, 1, i64::MAX].map(Mistake::CapOff);
    let mut theories = meanings(lab);
    for choices in [Vec::from_iter(orders), counts.into_iter().flatten().collect(), caps.to_vec()] {
        let longer =
            |theory: &Theory| Vec::from_iter(choices.iter().map(|one| with(theory, one.clone())));
        theories.extend(Vec::from_iter(theories.iter().filter(|t| t.len() < 3).flat_map(longer)));
    }
    theories
}

fn with(theory: &[Mistake], mistake: Mistake) -> Theory {
    [theory, &[mistake]].concat()
}

/// The theories under which the solver's words reach their targets.
pub(super) fn meanings(lab: &Lab) -> Vec<Theory> {
    let (problem, all) = (&lab.problem, words(lab));
    let model = |theory: &[Mistake]| BoardModel::new(problem, theory);
    let fits = |theory: &Theory| {
        let model = model(theory);
        all.iter().all(|&(query, word)| model.fits(query, word))
    };
    if all.len() < LEAST_WORDS || fits(&Vec::new()) {
        return vec![Vec::new()];
    }
    let names = letters(problem.moves());
    let shifted = names.iter().map(|&letter| char::from(letter as u8 + 1)).collect();
    let misread = |target| vec![Mistake::Misread { target, start: Board::SOLVED }];
    let mut theories = Vec::new();
    for spelling in [vec![], vec![Mistake::Reversed], vec![Mistake::Letters(shifted)]] {
        let unrestored = [None].into_iter().chain(names.iter().copied().map(Some));
        let others =
            unrestored.map(Mistake::Unrestored).chain([Mistake::Backwards, Mistake::StartIgnored]);
        let readings = readings(&model(&spelling), all[0]).into_iter().chain(others);
        theories.extend(readings.map(|mistake| with(&spelling, mistake)).chain([spelling.clone()]));
    }
    let spelt = [vec![], vec![Mistake::Reversed], vec![Mistake::Backwards]];
    for base in spelt.into_iter().chain([AS_DRAWN, BY_COLUMNS].map(misread)) {
        theories.extend(one_image(&model(&base), &all).into_iter().map(|image| with(&base, image)));
    }
    theories.extend(two_images(problem));
    theories.extend(orders(&names).into_iter().skip(1).map(|own| vec![Mistake::Letters(own)]));
    theories.retain(fits);
    theories
}

/// The solver's words, the shortest first. One that it gives for two boards means neither, as when it
/// prints the last word of a search that has run dry.
pub(super) fn words<'a>(lab: &'a Lab) -> Vec<(BoardQuery, &'a str)> {
    let said =
        lab.replies.iter().flat_map(|reply| reply.input.queries.boards().iter().zip(&reply.said));
    let all: Vec<_> = said.map(|(&query, answer)| (query, answer.parts().1)).collect();
    let is_shared = |(query, word): (BoardQuery, &str)| {
        all.iter().any(|other| {
            other.1 == word && other.0.start == query.start && other.0.target != query.target
        })
    };
    let mut words =
        Vec::from_iter(all.iter().copied().filter(|&one| !one.1.is_empty() && !is_shared(one)));
    words.sort_by_cached_key(|&(query, word)| (word.len(), word, query.start));
    words.dedup_by_key(|&mut (query, word)| (word, query.start));
    words
}

/// Each way of misreading the target or the start under which one word is right.
fn readings(model: &BoardModel, (query, word): (BoardQuery, &str)) -> Vec<Mistake> {
    let Some(made) = model.made_by(word) else { return Vec::new() };
    let from_its_own_start = |target: Board| {
        let start =
            made.inverse().applied_to(target.applied_to(query.target)).seen_from(query.start);
        Mistake::Misread { target, start }
    };
    let target = made.applied_to(query.start).seen_from(query.target);
    let mut readings = [Board::SOLVED, AS_DRAWN, BY_COLUMNS].map(from_its_own_start).to_vec();
    readings.insert(0, Mistake::Misread { target, start: Board::SOLVED });
    readings
}

/// Other images for one letter, of all 40,320, that make every word fit. A few stand for many.
fn one_image(model: &BoardModel, words: &[(BoardQuery, &str)]) -> Vec<Mistake> {
    // A short word that goes astray rules most images out at once, and it holds the wrong letter.
    let mut words = words.to_vec();
    words.sort_by_cached_key(|&(query, word)| model.fits(query, word));
    let as_steps =
        |&(query, word): &(_, &str)| Some((model.meant(word)?, pack(model.sought(query))));
    let Some(words) = words.iter().map(as_steps).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for changed in (0..model.moves.len()).filter(|at| words[0].0.contains(at)) {
        let mut images: Vec<_> = model.moves.iter().map(|&(_, image)| pack(image)).collect();
        let fits = |&image: &Board| {
            images[changed] = pack(image);
            let end = |steps: &[usize]| {
                steps.iter().fold(pack(Board::SOLVED), |b, &at| b.then(images[at]))
            };
            words.iter().all(|(steps, sought)| end(steps) == *sought)
        };
        let letter = model.moves[changed].0;
        found.extend(Board::all().filter(fits).take(3).map(|own| Mistake::Image(letter, own)));
    }
    found
}

/// A near miss for each of two letters.
fn two_images(problem: &Problem) -> Vec<Theory> {
    let misses = |&(letter, image): &(char, Board)| {
        near_misses(image, problem.moves()).into_iter().map(move |own| (letter, own))
    };
    let all: Vec<(char, Board)> = problem.moves().images().iter().flat_map(misses).collect();
    let pairs = all
        .iter()
        .flat_map(|one| all.iter().filter(|other| one.0 < other.0).map(move |other| [one, other]));
    pairs.map(|pair| pair.map(|&(letter, own)| Mistake::Image(letter, own)).to_vec()).collect()
}

/// What people write for a move: its reverse, its effect on one row, the same on rows as drawn, or
/// another move, alone or after the moves before it.
pub(super) fn near_misses(image: Board, set: &MoveSet) -> Vec<Board> {
    let as_drawn = image.applied_to(AS_DRAWN).bottom_reversed();
    let mixed = |top: Board, bottom: Board| {
        Board::new(std::array::from_fn(|at| if at < 4 { top } else { bottom }.cells()[at]))
    };
    let mut images = vec![image.inverse(), as_drawn, as_drawn.inverse(), image.bottom_reversed()];
    images.extend([mixed(image, Board::SOLVED), mixed(Board::SOLVED, image)].into_iter().flatten());
    let mut before = Board::SOLVED;
    for &(_, other) in set.images() {
        before = other.applied_to(before);
        images.extend([other, image.applied_to(other), before]);
    }
    images.retain(|&other| other != image && other != Board::SOLVED);
    images
}

/// Every order of up to three letters, the given one first. Of more, only the reverse is likely.
fn orders(letters: &[char]) -> Vec<Vec<char>> {
    match *letters {
        [a, b, c] => [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
            .map(Vec::from)
            .to_vec(),
        _ => vec![letters.to_vec(), letters.iter().rev().copied().collect()],
    }
}
