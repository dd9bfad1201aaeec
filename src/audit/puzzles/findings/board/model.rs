//! The board's mistakes in words, and what their model predicts.

use crate::audit::Finding;
use crate::audit::Part;
use crate::audit::catalogue::board_model::{BoardModel, Mistake};
use crate::audit::puzzles::findings::overall::count_off;
use crate::audit::puzzles::findings::prediction::Model;
use crate::audit::puzzles::findings::reply::Reply;
use crate::board::{Board, MoveSet};
use crate::judge::input::QueryShape;
use crate::judge::output::Answer;
use crate::judge::{Input, Problem};
use crate::messages::{Message, say};

/// The ways in which people mistake the order of a board's cells.
pub(super) const AS_DRAWN: Board = Board::trusted([1, 2, 3, 4, 8, 7, 6, 5]);
pub(super) const BY_COLUMNS: Board = Board::trusted([1, 3, 5, 7, 8, 6, 4, 2]);

impl Mistake {
    pub(super) fn told(&self, problem: &Problem) -> Finding {
        let set = problem.moves();
        let listed = |letters: &[char]| Message::joined(letters.iter().copied(), say!("comma"));
        let (part, what) = match *self {
            Mistake::Misread { target, start } => (Part::Input, misread(target, start, problem)),
            Mistake::StartIgnored => (Part::Input, say!("start-ignored")),
            Mistake::Backwards => (Part::Search, say!("word-leads-back")),
            Mistake::Image(letter, own) => {
                let right = set.images().iter().find(|m| m.0 == letter).map_or(own, |m| m.1);
                let images = Some([own, right]);
                let [from, own, right] = [Board::SOLVED, own, right].map(|it| written(it, problem));
                let what = say!("wrong-image", from, own, right);
                return Finding { images, ..Finding::new(Part::Move(letter), what) };
            }
            Mistake::Unrestored(None) => (Part::Search, say!("unrestored")),
            Mistake::Unrestored(Some(letter)) => (Part::Search, say!("unrestored-after", letter)),
            Mistake::Order(ref order) if order.iter().rev().is_sorted() => {
                (Part::TieBreak, say!("last-word", order = listed(order)))
            }
            Mistake::Order(ref order) => {
                (Part::TieBreak, say!("tries-in-order", order = listed(order)))
            }
            Mistake::Letters(ref own) => {
                let (right, own) = (listed(&letters(set)), listed(own));
                (Part::Word, say!("other-letters", right, own))
            }
            Mistake::Reversed => (Part::Word, say!("printed-backwards")),
            Mistake::CountOff(by) => (Part::Output, count_off(by)),
            Mistake::CountScaled(step) => (Part::Output, say!("count-scaled", step)),
            Mistake::CapOff(..=0) => (Part::Output, say!("cap-exclusive")),
            Mistake::CapOff(1) => (Part::Output, say!("cap-one-over")),
            Mistake::CapOff(_) => (Part::Output, say!("cap-ignored")),
        };
        Finding::new(part, what)
    }
}

fn has_rows(problem: &Problem) -> bool {
    matches!(problem.shape(), QueryShape::WithinCaps { .. })
}

/// A board as `--moves` has it, unless the input has its cells in another order.
fn written(board: Board, problem: &Problem) -> String {
    if has_rows(problem) { problem.edition().input.board(board) } else { board.to_string() }
}

fn misread(target: Board, start: Board, problem: &Problem) -> Message {
    let [usual, taken] = [Board::SOLVED, target].map(|it| written(it, problem));
    let reading = match target {
        AS_DRAWN => say!("target-as-drawn"),
        BY_COLUMNS if !has_rows(problem) => say!("target-by-columns"),
        _ => say!("target-taken-for", written = usual, taken),
    };
    let first = written(start.applied_to(problem.start()), problem);
    match target {
        _ if start == Board::SOLVED => reading,
        Board::SOLVED => say!("begins-on", start = first),
        _ if start == target => say!("other-order-of-cells", reading, start = first),
        _ => Message::joined([reading, say!("begins-on", start = first)], say!("semicolon")),
    }
}

pub(super) fn letters(set: &MoveSet) -> Vec<char> {
    set.images().iter().map(|&(letter, _)| letter).collect()
}

impl Model for BoardModel {
    type Mistake = Mistake;
    type Prediction = Answer;

    fn new(problem: &Problem, theory: &[Mistake]) -> Self {
        BoardModel::of(problem.moves(), theory)
    }

    fn predict(&self, input: &Input) -> Option<Answer> {
        let &[query] = input.queries.boards() else { return None };
        self.answer(query, self.word(query)?)
    }

    fn agrees(&self, reply: &Reply) -> bool {
        let (&[query], [said]) = (reply.input.queries.boards(), &reply.said[..]) else {
            return true;
        };
        let word = said.parts().1;
        let is_free =
            reply.input.edition().accepts_any_word() && !word.is_empty() && self.fits(query, word);
        match if is_free { self.answer(query, word.to_owned()) } else { self.predict(&reply.input) }
        {
            Some(answer) => answer == *said,
            None => word.is_empty() || !reply.passed(),
        }
    }
}
