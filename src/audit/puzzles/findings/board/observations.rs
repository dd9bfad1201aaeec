//! What can be said of a board solver's replies when no model predicts them.

use super::{alone, fit};
use crate::audit::Finding;
use crate::audit::TestInput;
use crate::audit::catalogue::board_model::BoardModel;
use crate::audit::catalogue::layers::Layers;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::findings::overall::{never_right, only_failure, with_first_output};
use crate::audit::puzzles::findings::{lab::Lab, reply::Reply};
use crate::audit::puzzles::plan::boards::query_for;
use crate::audit::{Part, Verdict};
use crate::board::{Board, fast};
use crate::judge::output::Answer;
use crate::messages::{Message, say};
use crate::text::{or_minus_one, quote};

/// How one reply stands to the best word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Right,
    /// It is as short, but later in the alphabet.
    Later,
    Longer,
    /// It does not reach the target.
    Astray,
    /// It has no word, though there is one.
    Lost,
    /// It says something other than -1 where no word will do.
    NotMinusOne,
    TooCostly,
}

struct Graded<'a> {
    reply: &'a Reply,
    board: Board,
    count: i64,
    word: &'a str,
    best: String,
    standing: Standing,
}

impl Graded<'_> {
    /// `what`, with this reply as its example.
    fn shows(&self, part: Part, what: Message) -> Finding {
        let does = match self.word {
            "" => self.reply.described(),
            word => say!("gives", output = quote(word)),
        };
        let (question, right) = (self.reply.input.question(), &self.best);
        Finding::new(part, say!("for-instance", what, question, does, right))
    }
}

/// The replies to single queries from the problem's start with a generous cap, and their boards.
pub(super) fn plain<'a>(lab: &'a Lab) -> impl Iterator<Item = (Board, &'a Reply)> {
    lab.replies.iter().filter_map(|reply| match *reply.input.queries.boards() {
        [query] if query == query_for(&lab.problem, query.board()) => Some((query.board(), reply)),
        _ => None,
    })
}

/// The plain replies, the shallowest first. The start is a case of its own, and is left out.
fn graded<'a>(lab: &'a Lab) -> Vec<Graded<'a>> {
    let (set, layers) = (lab.problem.moves(), Layers::of(lab.problem.moves()));
    let grade = |(board, reply): (Board, &'a Reply)| {
        let ((count, word), best) =
            (reply.said.first().map_or((0, ""), Answer::parts), layers.word(board));
        let standing = match &best {
            _ if reply.passed() => Standing::Right,
            _ if reply.verdict.is_a_limit() => Standing::TooCostly,
            None if count == -1 => Standing::Right,
            None => Standing::NotMinusOne,
            _ if word.is_empty() => Standing::Lost,
            _ if fast::replay(Board::SOLVED, word, set) != Ok(board) => Standing::Astray,
            Some(best) if best.len() < word.len() => Standing::Longer,
            Some(best) if best != word && !lab.problem.edition().accepts_any_word() => {
                Standing::Later
            }
            _ => Standing::Right,
        };
        Graded { reply, board, count, word, best: or_minus_one(best), standing }
    };
    let mut graded: Vec<_> = plain(lab).filter(|one| one.0 != Board::SOLVED).map(grade).collect();
    graded.sort_by_cached_key(|one| layers.position(one.board));
    graded.dedup_by_key(|one| one.board);
    graded
}

/// The one move whose own board is not answered with its letter, if all the others' are.
pub(super) fn failing_move(lab: &Lab) -> Option<(char, Board)> {
    let graded = graded(lab);
    let is_right =
        |board| graded.iter().any(|one| one.board == board && one.standing == Standing::Right);
    let mut failing = lab.problem.moves().images().iter().filter(|m| !is_right(m.1));
    failing
        .next()
        .filter(|m| failing.next().is_none() && graded.iter().any(|one| one.board == m.1))
        .copied()
}

/// What it gives for the start, if that is wrong and no mistake of the `model` is the reason.
pub(super) fn of_the_start(lab: &Lab, model: &BoardModel) -> Option<Finding> {
    let query = query_for(&lab.problem, Board::SOLVED);
    let reply = lab.reply(&alone(query)).filter(|_| model.sought(query) == Board::SOLVED)?;
    let (count, word) = reply.said.first().map_or((-1, ""), Answer::parts);
    let is_a_habit = graded(lab)
        .iter()
        .all(|one| !one.reply.passed() && one.count - one.word.len() as i64 == count);
    let is_round_trip = !word.is_empty() && model.fits(query, word);
    let what =
        say!("target-is-start-gives", question = reply.input.question(), does = reply.described());
    let part = if is_round_trip { Part::Search } else { Part::Output };
    (!reply.passed() && (!is_a_habit || !word.is_empty())).then(|| Finding::new(part, what))
}

pub(super) fn of_the_answers(lab: &mut Lab, reported: &Exchange) -> Vec<Finding> {
    let contrast = cap_or_start(lab, reported);
    let graded = graded(lab);
    let wrong: Vec<&Graded> = graded.iter().filter(|one| one.standing != Standing::Right).collect();
    let all_are = |kinds: &[Standing]| wrong.iter().all(|one| kinds.contains(&one.standing));
    let miscounted =
        graded.iter().filter(|one| !one.word.is_empty() && one.count != one.word.len() as i64);
    let count = miscounted.filter(|one| one.standing != Standing::Astray).nth(1).map(|one| {
        let (count, word) = (one.count, quote(one.word));
        Finding::new(Part::Output, say!("count-is-not-length", count, word))
    });
    let Some(first) = wrong.first() else { return contrast.into_iter().chain(count).collect() };
    let only = only_failure(lab, reported);
    let never_ends_well = lab.replies.iter().all(|reply| reply.verdict == Verdict::Crash);
    let findings = if never_ends_well {
        [never_right(lab, reported), None]
    } else if all_are(&[Standing::TooCostly]) {
        let broken = broken_move(lab, &graded);
        let cost = never_right(lab, reported).unwrap_or_else(|| runaway(lab, &graded, first));
        [broken, Some(cost)]
    } else if all_are(&[Standing::NotMinusOne]) {
        [Some(first.shows(Part::Output, say!("not-minus-one"))), None]
    } else if only.is_some() && first.best.len() < 10 {
        // A search is too plain so near the start to err on one board alone.
        [only, None]
    } else if wrong.len() > 1 && all_are(&[Standing::Later]) {
        [Some(first.shows(Part::TieBreak, say!("a-later-word"))), None]
    } else {
        let placed = (meaning(lab).or_else(|| spelling(&graded, &wrong)))
            .or_else(|| broken_move(lab, &graded))
            .or_else(|| search(&graded, &wrong));
        [placed, only.or_else(|| threshold(lab, &graded))]
    };
    findings.into_iter().flatten().chain(count).collect()
}

/// Whether the `reported` board is answered rightly under a generous cap, or from the usual start.
fn cap_or_start(lab: &mut Lab, reported: &Exchange) -> Option<Finding> {
    let &[query] = reported.input.queries.boards() else { return None };
    let (usual, layers) = (query_for(&lab.problem, query.board()), Layers::of(lab.problem.moves()));
    let reply = lab.ask_one(alone(usual)).filter(|reply| reply.passed())?;
    let is_shortest = reply.said[0].parts().0 <= layers.depth(query.board()).into();
    let question = reply.input.question();
    let Some(cap) = query.cap else {
        let what = say!("wrong-from-start", right = question, wrong = reported.input.question());
        return Some(Finding::new(Part::Input, what));
    };
    let part = if is_shortest { Part::Output } else { Part::Search };
    Some(Finding::new(part, say!("wrong-under-cap", question, cap)))
}

/// The one mistake under which its words reach their targets, though they are not a right search's.
fn meaning(lab: &Lab) -> Option<Finding> {
    let singles = Vec::from_iter(fit::meanings(lab).into_iter().filter(|theory| theory.len() == 1));
    let told = singles.first()?[0].told(&lab.problem);
    let is_sure = fit::words(lab).len() > 5 && singles.iter().all(|other| *other == singles[0]);
    is_sure.then(|| Finding { what: say!("words-fit-if", what = told.what.clone()), ..told })
}

/// The length is the distance, or the word is a piece of the right one, so the search is right.
fn spelling(graded: &[Graded], wrong: &[&Graded]) -> Option<Finding> {
    let is_piece = |one: &&Graded| {
        let is_an_end = one.best.starts_with(one.word) || one.best.ends_with(one.word);
        is_an_end && (!one.word.is_empty() || one.best.len() == 1)
    };
    let off = |one: &Graded| one.count.saturating_sub(one.best.len() as i64);
    let reachable = Vec::from_iter(graded.iter().filter(|one| one.best != "-1"));
    let is_steady =
        reachable.len() > 5 && reachable.iter().all(|one| off(one) == off(reachable[0]));
    let is_bare =
        |one: &&Graded| one.reply.run.output.trim_ascii() == one.count.to_string().as_bytes();
    // A hash collision gives another board's word, which on a rare occasion is as long.
    let example =
        wrong.iter().find(|one| !one.word.is_empty()).unwrap_or(wrong.get(1).and(wrong.first())?);
    match is_steady.then(|| off(example)) {
        Some(0) if reachable.iter().all(is_bare) => {
            Some(example.shows(Part::Output, say!("count-only")))
        }
        _ if wrong.iter().all(is_piece) && !example.word.is_empty() => {
            Some(example.shows(Part::Word, say!("word-cut")))
        }
        Some(0) => Some(example.shows(Part::Word, say!("letters-garbled"))),
        Some(-1 | 1) => Some(example.shows(Part::Word, say!("length-one-off"))),
        _ => None,
    }
}

/// One move's own board fails, and the trouble keeps to that letter.
fn broken_move(lab: &Lab, graded: &[Graded]) -> Option<Finding> {
    let (letter, image) = failing_move(lab)?;
    let is_astray = |one: &Graded| one.standing == Standing::Astray && !one.word.contains(letter);
    let own =
        graded.iter().find(|one| one.board == image).filter(|_| !graded.iter().any(is_astray))?;
    Some(own.shows(Part::Move(letter), say!("one-move-fails", letter)))
}

fn search(graded: &[Graded], wrong: &[&Graded]) -> Option<Finding> {
    let singles_work = (graded.iter().filter(|one| one.best.len() == 1))
        .all(|one| matches!(one.standing, Standing::Right | Standing::Longer));
    let has = |(kind, how)| wrong.iter().find(|one| one.standing == kind).map(|one| (one, how));
    let (example, how) = (has((Standing::Astray, say!("word-astray"))))
        .or_else(|| has((Standing::Longer, say!("not-shortest"))))
        .or_else(|| has((Standing::Lost, say!("not-reached"))))?;
    let part = if singles_work && graded.len() > 5 { Part::Search } else { Part::Unknown };
    Some(example.shows(part, how))
}

/// That it is right on all the boards that a search meets first, and wrong on most of the later ones.
fn threshold(lab: &Lab, graded: &[Graded]) -> Option<Finding> {
    let layers = Layers::of(lab.problem.moves());
    let wrong =
        lab.tried(|verdict| verdict != Verdict::Pass).flat_map(|case| case.boards().to_vec());
    let first = wrong.map(|query| query.board()).min_by_key(|&board| layers.position(board))?;
    let (place, depth) = (layers.position(first), layers.depth(first));
    let later = Vec::from_iter(graded.iter().filter(|one| layers.position(one.board) >= place));
    let is_mostly = later.iter().filter(|one| !one.reply.passed()).count() * 2 > later.len();
    let what = match layers.at(depth)[0] == first || place < 100 {
        true => say!("right-up-to-depth", moves = depth.checked_sub(1)?),
        false => say!("right-up-to-boards", count = rounded(place)),
    };
    (is_mostly && depth > 3).then(|| Finding::new(Part::Unknown, what))
}

/// To two significant digits.
fn rounded(count: usize) -> usize {
    let unit = 10_usize.pow(count.max(1).ilog10().saturating_sub(1));
    (count + unit / 2) / unit * unit
}

/// Where a solver exceeds a limit that is right wherever it ends. `first` is the shallowest such board.
fn runaway(lab: &Lab, graded: &[Graded], first: &Graded) -> Finding {
    let layers = Layers::of(lab.problem.moves());
    let (late, verdict, depth) = (first.reply, first.reply.verdict, layers.depth(first.board));
    let passes = lab.tried(|verdict| verdict == Verdict::Pass);
    let mut answered =
        Vec::from_iter(passes.flat_map(|case| case.boards().to_vec()).map(|q| q.board()));
    answered.sort_by_cached_key(|&board| layers.position(board));
    answered.dedup();
    let farthest = answered.last().map_or(0, |&board| layers.depth(board));
    let printed = String::from_utf8_lossy(&late.run.output);

    // Cost that grows with the distance has come near the limit on the board before.
    let passed = || graded.iter().filter(|one| one.reply.passed()).map(|one| &one.reply.run);
    let is_sudden = late.run.time.as_millis() > 100
        && passed().all(|run| run.time * 50 < late.run.time && run.memory * 4 <= late.run.memory);
    if depth > 3 && farthest <= depth + 2 && !is_sudden && printed.trim().is_empty() {
        return Finding::new(Part::Cost, say!("cost-grows", moves = farthest, verdict, depth));
    }
    let is_all_cost = lab.tried(|v| v != Verdict::Pass && !v.is_a_limit()).next().is_none();
    let others = graded.iter().filter(|one| !one.reply.passed()).count();
    let name = |&board: &Board| match layers.word(board) {
        Some(word) if word.is_empty() => say!("the-start-itself"),
        word => or_minus_one(word).into(),
    };
    let listed = Message::joined(answered.iter().map(name), say!("comma"));
    let seen = match is_all_cost && (1..=10).contains(&answered.len()) {
        true => say!("answers-only", words = listed, others, moves = depth),
        false => {
            say!("runs-away-on", moves = farthest, verdict, question = late.input.question(), depth)
        }
    };
    let has_the_distance = printed.split_whitespace().next() == Some(&depth.to_string());
    let (part, advice) = match depth {
        _ if has_the_distance => (Part::Word, say!("look-at-the-trace")),
        ..=1 => (Part::Unknown, say!("look-for-board-runaway")),
        _ => (Part::Search, say!("look-for-board-runaway")),
    };
    Finding::new(part, with_first_output(seen, late).and_then(advice))
}
