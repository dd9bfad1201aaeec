//! Mistakes in solvers of the magic board.

use super::board_model::{BoardModel, Mistake};
use super::board_searches::{Slip, meet_in_the_middle, relabelled, reversed, right_word, undoing};
use super::{Fault, Model, Name, last_line_twice};
use crate::Clause;
use crate::audit::catalogue::layers::Layers;
use crate::board::{Board, MoveSet};
use crate::judge::Edition;
use crate::judge::input::BoardQuery;
use crate::judge::output::Answer;
use crate::recent::Recent;

type Spoil = fn(i64, String) -> (i64, String);
type Answers = fn(&MoveSet, &[BoardQuery]) -> Vec<Answer>;

/// A fault that finds this word for a board.
fn finding<W>(name: Name, clause: Clause, word: W) -> Fault
where
    W: Fn(&MoveSet, Board) -> Option<String> + Send + Sync + 'static,
{
    let model = Model::Word(Box::new(move |set, target| Answer::word(word(set, target))));
    Fault { name, edition: "acwing1107", clause, model }
}

/// A right search of moves with this mistake. Only a standard move can be given a wrong image.
fn searching(name: Name, clause: Clause, mistake: Mistake) -> Fault {
    let (models, standard) = (Recent::new(), MoveSet::standard());
    finding(name, clause, move |set, target| {
        let is_made = match mistake {
            Mistake::Image(letter, _) => {
                standard.images().iter().any(|m| m.0 == letter && set.images().contains(m))
            }
            _ => true,
        };
        let model = || BoardModel::of(set, is_made.then(|| mistake.clone()).as_slice());
        models.get(set, model).word(BoardQuery::to(target))
    })
}

/// The right word, and its count, spoilt on their way out.
fn printed(name: Name, clause: Clause, spoil: Spoil) -> Fault {
    let model = Model::Word(Box::new(move |set, target| {
        let Some(letters) = right_word(set, target) else { return Answer::MinusOne };
        let (count, letters) = spoil(letters.len() as i64, letters);
        Answer::Word { count, letters }
    }));
    Fault { name, edition: "acwing1107", clause, model }
}

/// The right answers, laid out against the edition's own clause.
fn laid_out(name: Name, edition: Name, spoil: fn(String) -> String) -> Fault {
    let clause = Edition::named(edition).expect("an edition").clause();
    Fault { name, edition, clause, model: Model::Text(spoil) }
}

/// Makes faults that only an edition with batches shows.
fn batches_of(edition: Name) -> impl Fn(Name, Clause, Answers) -> Fault {
    move |name, clause, own| Fault { name, edition, clause, model: Model::Cases(own) }
}

fn right(set: &MoveSet, case: BoardQuery) -> Answer {
    relabelled(&case, |target| Answer::word(right_word(set, target)))
}

pub(super) fn faults() -> impl Iterator<Item = Fault> {
    [moves(), tie_breaks(), limits(), printing(), any_start(), caps()].into_iter().flatten()
}

fn moves() -> Vec<Fault> {
    let with = |letter, image: &str| Mistake::Image(letter, image.parse().expect("a board"));
    let (astray, longer) = (Clause::REACHES_TARGET, Clause::SHORTEST_WORD);
    vec![
        searching("a-swaps-halves", longer, with('A', "56781234")),
        searching("b-shifts-left", astray, with('B', "23418567")),
        searching("c-anticlockwise", astray, with('C', "13645728")),
        finding("target-as-drawn", astray, |set, target| right_word(set, target.bottom_reversed())),
        finding("both-as-drawn", astray, |set, target| {
            right_word(set, target.bottom_reversed().seen_from(Board::SOLVED.bottom_reversed()))
        }),
        searching("from-the-target", astray, Mistake::Backwards),
    ]
}

fn tie_breaks() -> Vec<Fault> {
    let (late, in_order) = (Clause::FIRST_WORD, |all: &str| Mistake::Order(all.chars().collect()));
    vec![
        searching("order-acb", late, in_order("ACB")),
        searching("order-bac", late, in_order("BAC")),
        searching("order-bca", late, in_order("BCA")),
        searching("order-cab", late, in_order("CAB")),
        searching("order-cba", late, in_order("CBA")),
        finding("last-parent-wins", late, Slip::Overwrites.solver()),
        finding("backwards-search", late, |set, target| {
            Some(reversed(&right_word(&undoing(set), target.inverse())?))
        }),
        finding("bidirectional", late, meet_in_the_middle),
    ]
}

/// The shortest word back to the solved board.
fn round_trip(set: &MoveSet) -> Option<String> {
    let back = |m: &(char, Board)| Some(format!("{}{}", m.0, right_word(set, m.1.inverse())?));
    set.images().iter().filter_map(back).min_by_key(String::len)
}

fn limits() -> Vec<Fault> {
    let (lost, astray, longer) = (Clause::NO_WORD, Clause::REACHES_TARGET, Clause::SHORTEST_WORD);
    let hashing = Slip::Hashes(1_000_003).solver();
    vec![
        finding("start-not-marked", longer, |set, target| {
            if target == Board::SOLVED { round_trip(set) } else { right_word(set, target) }
        }),
        finding("no-repeated-move", lost, Slip::NeverRepeats.solver()),
        finding("depth-20", lost, |set, target| {
            right_word(set, target).filter(|word| word.len() <= 20)
        }),
        finding("queue-40000", lost, |set, target| {
            right_word(set, target).filter(|_| Layers::of(set).position(target) < 40_000)
        }),
        finding("board-hash-collision", astray, hashing),
        printed("word-buffer-21", astray, |count, letters| {
            (count, letters.chars().take(21).collect())
        }),
    ]
}

fn printing() -> Vec<Fault> {
    vec![
        printed("reversed-word", Clause::FIRST_WORD, |n, w| (n, reversed(&w))),
        printed("lower-case", Clause::LETTERS, |n, w| (n, w.to_lowercase())),
        printed("counts-boards", Clause::COUNT, |n, w| (n + n.signum(), w)),
        printed("count-only", Clause::NONE_MISSING, |n, _| (n, String::new())),
        laid_out("one-line", "acwing1107", |all| all.replacen('\n', " ", 1) + "\n"),
    ]
}

fn any_start() -> Vec<Fault> {
    let (hdu, astray) = (batches_of("hdu1430"), Clause::REACHES_TARGET);
    let (twice, extra) = (Model::Text(last_line_twice), Clause::NOTHING_EXTRA);
    vec![
        hdu("start-ignored", astray, |set, cases| {
            cases.iter().map(|case| right(set, from_solved(case, case.target))).collect()
        }),
        hdu("places-relabelled", astray, |set, cases| {
            let moved = |case: &BoardQuery| case.start.inverse().applied_to(case.target);
            cases.iter().map(|case| right(set, from_solved(case, moved(case)))).collect()
        }),
        hdu("word-not-cleared", astray, |set, cases| {
            let grow = |all: &mut String, case: &BoardQuery| {
                all.push_str(right(set, *case).parts().1);
                // No real buffer grows without end either.
                all.truncate(100);
                Some(relabelled(case, |_| Answer::word(Some(all.clone()))))
            };
            cases.iter().scan(String::new(), grow).collect()
        }),
        laid_out("no-empty-line", "hdu1430", |output| {
            output.split_inclusive('\n').filter(|&line| line != "\n").collect()
        }),
        Fault { name: "last-case-twice", edition: "hdu1430", clause: extra, model: twice },
    ]
}

fn from_solved(case: &BoardQuery, target: Board) -> BoardQuery {
    BoardQuery { start: Board::SOLVED, target, ..*case }
}

fn caps() -> Vec<Fault> {
    let sicily = batches_of("sicily1151");
    vec![
        sicily("cap-exclusive", Clause::NO_WORD, |set, cases| {
            let strict = |case: &BoardQuery| {
                Some(right(set, *case)).filter(|word| case.allows(word.parts().1.len() + 1))
            };
            cases.iter().map(|case| strict(case).unwrap_or(Answer::MinusOne)).collect()
        }),
        sicily("cap-ignored", Clause::MOVE_CAP, |set, cases| {
            cases.iter().map(|&case| right(set, BoardQuery { cap: None, ..case })).collect()
        }),
    ]
}
