//! A solver of the digit game that makes some given mistakes, and the theories that are worth a test.

use std::sync::LazyLock;

use super::table::{Habits, Table};
use crate::audit::Finding;
use crate::audit::catalogue::cause::DigitsMistake as Mistake;
use crate::audit::catalogue::digits_model::{Change, RIGHT, Rules};
use crate::audit::puzzles::findings::lab::Lab;
use crate::audit::puzzles::findings::overall::count_off;
use crate::audit::puzzles::findings::prediction::Model;
use crate::audit::puzzles::findings::reply::{NOTHING, Reply, distance};
use crate::audit::{Fault, Part};
use crate::judge::input::Queries;
use crate::judge::output::Answer;
use crate::judge::{Input, Problem};
use crate::messages::{Message, say};
use crate::text::quote;

/// The catalogue's wrong rules, and more of their kind.
static WRONG_RULES: LazyLock<Vec<(Part, Message, Change)>> = LazyLock::new(|| {
    let more: [(Part, Message, Change); 19] = [
        (Part::Swap, say!("no-swaps"), |r| r.swaps = |_, _, _| false),
        (Part::Swap, say!("no-neighbour-swaps"), |r| r.swaps = |_, i, j| i + 1 < j),
        (Part::Swap, say!("first-never-swapped"), |r| r.swaps = |_, i, _| i > 0),
        (Part::Swap, say!("swaps-only-down"), |r| r.swaps = |d, i, j| d[i] > d[j]),
        (Part::Swap, say!("swaps-only-up"), |r| r.swaps = |d, i, j| d[i] < d[j]),
        (Part::Delete, say!("no-deletions"), |r| r.deletes = |_, _| false),
        (Part::Delete, say!("last-never-deleted"), |r| r.deletes = |d, at| at + 1 < d.len()),
        (Part::Delete, say!("only-first-deleted"), |r| r.deletes = |_, at| at == 0),
        (Part::Delete, say!("only-last-deleted"), |r| r.deletes = |d, at| at + 1 == d.len()),
        (Part::Insert, say!("not-first-gap"), |r| r.gaps = |d, at| 1 < at && at < d.len()),
        (Part::Insert, say!("not-last-gap"), |r| r.gaps = |d, at| 0 < at && at + 1 < d.len()),
        (Part::Insert, say!("insert-at-end"), |r| r.gaps = |_, at| 0 < at),
        (Part::Insert, say!("first-roomy-gap-only"), |r| {
            r.gaps = |d, at| d.windows(2).position(|w| w[0] + 1 < w[1]).map(|w| w + 1) == Some(at)
        }),
        (Part::Insert, say!("not-least-digit"), |r| r.fits = |a, x, b| a + 1 < x && x < b),
        (Part::Insert, say!("not-greatest-digit"), |r| r.fits = |a, x, b| a < x && x + 1 < b),
        (Part::Insert, say!("only-falling"), |r| r.fits = |a, x, b| a > x && x > b),
        (Part::Insert, say!("right-ignored"), |r| r.fits = |a, x, _| a < x),
        (Part::Insert, say!("left-ignored"), |r| r.fits = |_, x, b| x < b),
        (Part::Insert, say!("either-neighbour"), |r| r.fits = |a, x, b| a < x || x < b),
    ];
    Fault::all().iter().filter_map(Fault::wrong_rule).chain(more).collect()
});

/// Theories with one wrong rule at most, or with two, and with any habits of the output.
pub(super) fn theories(lab: &Lab, rules: usize) -> Vec<Vec<Mistake>> {
    let Habits { mark, one_move } = Habits::of(lab);
    let deepest = Table::all(lab).iter().flat_map(Table::reached).map(|(_, moves)| moves).max();
    // A solver that reaches nothing looks the same whatever its mistake is.
    let depth =
        deepest.filter(|&depth| depth > 0 || one_move == 0).map(|depth| depth.min(99) as u8);
    let all = (0..WRONG_RULES.len()).map(Mistake::Rule);
    let mut theories = vec![Vec::new()];
    for (at, rule) in all.clone().enumerate().filter(|_| depth.is_some()) {
        match rules {
            1 => theories.push(vec![rule]),
            _ => theories.extend(all.clone().skip(at + 1).map(|other| vec![rule.clone(), other])),
        }
    }
    theories.extend(depth.filter(|&depth| depth > 0).map(|depth| vec![Mistake::Depth(depth)]));
    let counts = [Mistake::CountOff(one_move - 1), Mistake::CountScaled(one_move)];
    let mut forms = vec![Mistake::Unreachable(mark.clone())];
    if rules == 1 {
        use Mistake::*;
        forms.extend([UnreachableSkipped, AnswersLate, AnswersEarly, LastUnanswered]);
    }
    forms.retain(|form| *form != Mistake::Unreachable(Answer::MinusOne));
    for choices in [&counts[..if one_move == 1 { 0 } else { 2 }], &forms] {
        let longer = |theory: &Vec<_>| {
            Vec::from_iter(choices.iter().map(|one| [theory, &[one.clone()][..]].concat()))
        };
        theories.extend(Vec::from_iter(theories.iter().flat_map(longer)));
    }
    theories
}

impl Mistake {
    pub(super) fn told(&self) -> Finding {
        let (part, what) = match *self {
            Mistake::Rule(at) => (WRONG_RULES[at].0, WRONG_RULES[at].1.clone()),
            Mistake::Depth(moves) => (Part::Search, say!("gives-up-after", moves)),
            Mistake::CountOff(by) => (Part::Output, count_off(by)),
            Mistake::CountScaled(0) => (Part::Search, say!("distance-never-grows")),
            Mistake::CountScaled(step) => (Part::Output, say!("count-scaled", step)),
            Mistake::Unreachable(ref mark) => {
                (Part::Output, say!("unreachable-gives", does = described(mark)))
            }
            Mistake::UnreachableSkipped => {
                (Part::Output, say!("unreachable-gives", does = say!("gives-nothing")))
            }
            Mistake::AnswersLate => (Part::Input, say!("answers-late")),
            Mistake::AnswersEarly => (Part::Input, say!("answers-early")),
            Mistake::LastUnanswered => (Part::Output, say!("last-unanswered")),
        };
        Finding::new(part, what)
    }
}

/// What was said, to follow "it".
pub(super) fn described(said: &Answer) -> Message {
    match said {
        Answer::Word { letters, .. } if letters.is_empty() => say!("gives-nothing"),
        Answer::Word { letters, .. } => say!("gives", output = quote(letters)),
        _ => say!("gives", output = said.parts().0.to_string()),
    }
}

pub(crate) struct DigitsModel(Vec<Mistake>);

impl Model for DigitsModel {
    type Mistake = Mistake;
    /// The start's own answer is left open, since it is a case of its own in most solvers.
    type Prediction = Vec<Option<Answer>>;

    fn new(_: &Problem, theory: &[Mistake]) -> Self {
        DigitsModel(theory.to_vec())
    }

    fn predict(&self, input: &Input) -> Option<Self::Prediction> {
        let Queries::Digits { start, targets } = &input.queries else { return None };
        let (mut rules, mut step, mut off, mut mark): (Rules, _, _, _) =
            (RIGHT, 1, 0, &Answer::MinusOne);
        for mistake in &self.0 {
            match *mistake {
                Mistake::Rule(at) => WRONG_RULES[at].2(&mut rules),
                Mistake::Depth(moves) => rules.max_depth = moves,
                Mistake::CountOff(by) => off = by,
                Mistake::CountScaled(by) => step = by,
                Mistake::Unreachable(ref own) => mark = own,
                _ => {}
            }
        }
        let answer = |moves: Option<usize>| match moves {
            None => Some(mark.clone()),
            Some(moves) => (moves > 0).then(|| distance(moves as i64 * step + off)),
        };
        let mut answers = Vec::from_iter(rules.distances(*start, targets).into_iter().map(answer));
        match self.0.last() {
            Some(Mistake::UnreachableSkipped) => answers.retain(|one| one.as_ref() != Some(mark)),
            Some(Mistake::AnswersLate) => answers.insert(0, None),
            Some(Mistake::AnswersEarly) => {
                answers = answers.into_iter().skip(1).chain([None]).collect()
            }
            Some(Mistake::LastUnanswered) => drop(answers.pop()),
            _ => {}
        }
        answers.resize(targets.len(), Some(NOTHING));
        Some(answers)
    }

    fn agrees(&self, reply: &Reply) -> bool {
        let is_as_said = |(one, said): (Option<Answer>, _)| one.is_none_or(|one| one == said);
        let said = reply.said.iter().cloned();
        reply.said.is_empty()
            || self.predict(&reply.input).into_iter().flatten().zip(said).all(is_as_said)
    }
}
