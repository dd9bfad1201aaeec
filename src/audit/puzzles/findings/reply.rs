//! What an output says, however it is laid out.

use std::ops::Deref;

use crate::audit::puzzles::Exchange;
use crate::audit::{Run, Verdict};
use crate::board::{Board, MoveSet};
use crate::judge::Input;
use crate::judge::input::Queries;
use crate::judge::output::{Answer, Lines};
use crate::messages::{Message, say};
use crate::oracle::{answer_text, written};
use crate::text::quote;

/// In the place of a distance, no line at all.
pub(super) const NOTHING: Answer = Answer::Word { count: -1, letters: String::new() };

pub(super) struct Reply {
    exchange: Exchange,
    /// An answer for each query, or none if the run did not end normally or is a batch of boards.
    /// A word stands for a line of text where a distance is due.
    pub(super) said: Vec<Answer>,
}

impl Deref for Reply {
    type Target = Exchange;

    fn deref(&self) -> &Exchange {
        &self.exchange
    }
}

impl Reply {
    pub(super) fn read(exchange: Exchange) -> Reply {
        let (input, text) = (&exchange.input, String::from_utf8_lossy(&exchange.run.output));
        let said = match &input.queries {
            _ if exchange.run.ending.is_some() => Vec::new(),
            Queries::Boards(cases) if cases.len() > 1 => Vec::new(),
            Queries::Boards(_) => vec![answer_in(&text, input)],
            _ => distances_in(&text, input),
        };
        Reply { exchange, said }
    }

    /// The reply of a run that ended normally.
    pub(super) fn of(input: Input, output: Vec<u8>) -> Option<Reply> {
        Exchange::judged(input, Run { output, ..Run::default() }).ok().map(Reply::read)
    }

    /// What a run with one query came to, to follow "it".
    pub(super) fn described(&self) -> Message {
        match (&self.run.ending, self.run.output.trim_ascii()) {
            _ if self.verdict == Verdict::Crash => say!("crashes"),
            (Some(_), _) => say!("gives-no-answer", verdict = self.verdict),
            (_, []) => say!("gives-nothing"),
            (_, output) => say!("gives", output = quoted(output)),
        }
    }

    /// What it says, laid out as the edition has it, if it says enough for that.
    pub(super) fn tidied(&self) -> Option<Vec<u8>> {
        let is_whole = match (self.input.queries.boards(), &self.said[..]) {
            (_, []) => false,
            _ if self.run.output.trim_ascii().is_empty() => false,
            ([query], [said]) => !said.parts().1.is_empty() || query.board() == Board::SOLVED,
            (_, said) => !said.iter().any(|answer| matches!(answer, Answer::Word { .. })),
        };
        (is_whole && !self.passed()).then(|| written(self.input.edition(), self.said.clone()))
    }
}

/// Runs of digits with their sign, and runs of letters. All else only separates them.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(begin) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        let is_number = rest.as_bytes()[begin].is_ascii_digit();
        let ends = |c: char| if is_number { !c.is_ascii_digit() } else { !c.is_ascii_alphabetic() };
        let end = rest[begin..].find(ends).map_or(rest.len(), |length| begin + length);
        let sign = usize::from(is_number && rest[..begin].ends_with('-'));
        tokens.push(&rest[begin - sign..end]);
        rest = &rest[end..];
    }
    tokens
}

/// The answer to one board. Lines of debugging hold numbers and letters too, so the right answer
/// counts wherever its lines stand whole and in order.
fn answer_in(text: &str, input: &Input) -> Answer {
    let (set, right) = (input.problem().moves(), answer_text(input).unwrap_or_default());
    let (said, due) = (word_in(text, set), word_in(&right, set));
    let [lines, right] = [text, &right].map(|text| Vec::from_iter(Lines::new(text.as_bytes())));
    let is_within = !right.is_empty() && are_among(&right, &lines);
    // A lone 0 or -1 may itself be the debugging, if a word comes after it.
    let is_outdone =
        due.parts().1.is_empty() && !said.parts().1.is_empty() && !lines.ends_with(&right);
    if is_within && !is_outdone { due } else { said }
}

/// Whether `lines` holds all of `some` in their order, with any others between them.
pub(super) fn are_among(some: &[&[u8]], lines: &[&[u8]]) -> bool {
    let mut rest = lines.iter();
    some.iter().all(|line| rest.any(|other| other == line))
}

/// An output within a sentence. English writes its line ends as `\n`, and the others list its lines.
pub(super) fn quoted(output: impl AsRef<[u8]>) -> Message {
    const SHOWN: usize = 6;
    let text = String::from_utf8_lossy(output.as_ref());
    let more = text.lines().nth(SHOWN).map(|_| "…".to_owned());
    let lines = text.lines().take(SHOWN).map(quote).chain(more);
    Message::joined(lines, say!("comma")).with_english(quote(&output))
}

fn word_in(text: &str, set: &MoveSet) -> Answer {
    // A loop that tests for the end of the input too early answers the last case twice.
    let halves = text.split_at_checked(text.len() / 2).filter(|(a, b)| a == b && a.ends_with('\n'));
    let text = halves.map_or(text, |(first, _)| first);
    // A letter too far is let in, for a solver that counts its moves from the wrong one.
    let moves = set.images();
    let is_move = |c: u8| (moves[0].0 as u8..=moves[moves.len() - 1].0 as u8 + 1).contains(&c);
    let is_lower_case = text.bytes().all(|c| !c.is_ascii_alphabetic() || is_move(c ^ b' '));
    let text = if is_lower_case { text.to_ascii_uppercase() } else { text.to_owned() };

    let (tokens, is_word) = (tokens(&text), |token: &&str| token.bytes().all(is_move));
    let letters: String = tokens.iter().copied().filter(is_word).collect();
    let (before, after) = tokens.split_at(tokens.iter().position(is_word).unwrap_or(0));
    match before.iter().rev().chain(after).find_map(|token| token.parse().ok()) {
        Some(-1) if letters.is_empty() => Answer::MinusOne,
        count => Answer::Word { count: count.unwrap_or(letters.len() as i64), letters },
    }
}

pub(super) fn distance(number: i64) -> Answer {
    if number == -1 { Answer::MinusOne } else { Answer::Distance(number) }
}

fn numbers_in(text: &str) -> Vec<Answer> {
    tokens(text).into_iter().filter_map(|token| token.parse().ok()).map(distance).collect()
}

fn distances_in(text: &str, input: &Input) -> Vec<Answer> {
    let as_text = |line: &str| Answer::Word { count: -1, letters: line.trim().to_owned() };
    let count = input.query_count();
    let mut said: Vec<Answer> = text.lines().filter_map(|l| l.parse().ok()).map(distance).collect();
    if said.len() != count {
        said = text.lines().map(|line| numbers_in(line).pop().unwrap_or(as_text(line))).collect();
    }
    if said.len() < count {
        said = numbers_in(text);
    }
    // With lines to spare, the others stand before the answers, after them, or beside each one. The
    // answers are those that agree best with the true ones.
    if let spare @ 1.. = said.len().saturating_sub(count) {
        let right = numbers_in(&answer_text(input).unwrap_or_default());
        let each = said.len() / count.max(1);
        let in_a_row = (0..=spare.min(4)).chain([spare]).map(|skip| (skip, 1));
        let spread = (0..each).filter(|_| said.len() == each * count).map(|skip| (skip, each));
        let picked = |(skip, step): (usize, usize)| said[skip..].iter().step_by(step);
        let errors = |&way: &_| picked(way).zip(&right).filter(|(a, b)| a != b).count();
        let best = in_a_row.chain(spread).min_by_key(errors).unwrap_or((0, 1));
        said = picked(best).cloned().collect();
    }
    said.resize(count, NOTHING);
    said
}
