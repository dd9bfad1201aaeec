//! Experiments on a solver of the board: one board a run, the shallowest first.

mod fit;
mod model;
mod observations;

use super::prediction::{Model, causes, confirmed};
use super::{lab::Lab, overall::also_costly};
use crate::audit::Finding;
use crate::audit::catalogue::board_model::BoardModel;
use crate::audit::catalogue::cause::Cause;
use crate::audit::catalogue::layers::Layers;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::plan::boards::{greatest_answer, query_for, starts_of};
use crate::board::{Board, MoveSet, fast};
use crate::judge::Problem;
use crate::judge::input::{BoardQuery, Queries};
use crate::random::Random;

fn alone(query: BoardQuery) -> Queries {
    Queries::Boards(vec![query])
}

pub(super) fn explore(lab: &mut Lab, first: &Exchange) {
    let (problem, layers) = (lab.problem.clone(), Layers::of(lab.problem.moves()));
    let (set, deepest, mut random) = (problem.moves(), greatest_answer(&problem), Random::new(1));
    let plain = |board: Board| alone(query_for(&problem, board));
    let mut rising = vec![Board::SOLVED];
    rising.extend(layers.at(1).iter().take(set.images().len()));
    lab.ask(rising.iter().copied().map(plain), 3);

    // If one move's own board fails, a board that it answers with that letter gives its image away.
    if let Some((letter, image)) = observations::failing_move(lab) {
        let others = MoveSet::new(set.images().iter().copied().filter(|other| other.0 != letter));
        let without = others.iter().flat_map(|set| Layers::of(set).reachable().to_vec()).take(8);
        lab.ask(without.chain(fit::near_misses(image, set)).map(plain), 2);
    }

    rising.extend((2..=deepest).map(|depth| layers.most_tied(depth)));
    lab.ask(rising.into_iter().chain(layers.some_unreachable()).map(plain), 4);

    // A mistake that is rare shows around the failing board, if anywhere.
    let failing = first.input.queries.boards()[first.query().unwrap_or(0)].board();
    let mut more = Vec::from_iter(fast::moves(failing, set).into_iter().map(|(_, next)| next));
    more.extend([failing].iter().chain(layers.at(2).iter().step_by(2).take(4)));
    // The deepest layer is small, and a theory may need fresh boards from it.
    more.extend((3..deepest).map(|d| layers.at(d)[random.below(layers.at(d).len())]));
    more.sort_by_cached_key(|&board| layers.position(board));
    let late = lab.replies.iter().filter(|reply| reply.verdict.is_about_cost());
    let too_deep = late.map(|reply| layers.depth(reply.input.queries.boards()[0].board())).min();
    more.retain(|&board| layers.depth(board) + 1 < too_deep.unwrap_or(deepest + 2));
    let near = [0, 2, 3, 6].map(|depth| layers.most_tied(depth.min(deepest)));
    let varied = near.into_iter().flat_map(|board| variants(&problem, board).into_iter().skip(1));
    lab.ask(more.into_iter().map(plain).chain(varied.map(alone)), 1);
    bisect(lab, &layers);
}

/// The plain query for `board`, and then those with a tight cap or another start.
fn variants(problem: &Problem, board: Board) -> Vec<BoardQuery> {
    let (plain, depth) = (query_for(problem, board), Layers::of(problem.moves()).depth(board));
    let capped =
        |less| Some(BoardQuery { cap: Some(depth.checked_sub(less)?.min(plain.cap?)), ..plain });
    let moved = |&start| BoardQuery { start, target: board.applied_to(start), ..plain };
    let starts = starts_of(problem);
    [plain].into_iter().chain((0..3).filter_map(capped)).chain(starts.get(1).map(moved)).collect()
}

/// If the solver is right on the boards that a search meets first and wrong on the later ones, closes
/// in on where that changes.
fn bisect(lab: &mut Lab, layers: &Layers) -> Option<()> {
    let positions = |passed| {
        let alike = observations::plain(lab).filter(move |(_, reply)| reply.passed() == passed);
        alike.map(|(board, _)| layers.position(board)).filter(|&at| at < layers.reachable().len())
    };
    let (mut right, mut wrong) = (positions(true).max()?, positions(false).min()?);
    let layer_begins = layers.position(layers.at(layers.depth(layers.boards[wrong]))[0]);
    let is_cheap = !lab.replies.iter().any(|reply| reply.verdict.is_about_cost());
    // A search may meet the boards of one layer in another order, so a fiftieth is near enough.
    while is_cheap && right + 1 + wrong / 50 < wrong {
        let is_between = right < layer_begins && layer_begins < wrong;
        let middle = if is_between { layer_begins } else { right.midpoint(wrong) };
        let passes = lab.ask_one(alone(query_for(&lab.problem, layers.boards[middle])))?.passed();
        *(if passes { &mut right } else { &mut wrong }) = middle;
    }
    Some(())
}

/// Every board in every variant, and in the shape of the `reported` batch, the shallowest first.
pub(super) fn pool(
    problem: &Problem,
    reported: &Exchange,
) -> impl Iterator<Item = Queries> + Clone {
    let (layers, cases) = (Layers::of(problem.moves()), reported.input.queries.boards());
    (0..Board::COUNT).flat_map(move |at| {
        let variants = variants(problem, layers.boards[at]);
        let batch = (cases.len() > 1 && at < 20).then(|| [cases, &variants[..1]].concat());
        batch.map(Queries::Boards).into_iter().chain(variants.into_iter().map(alone))
    })
}

pub(super) fn findings(lab: &mut Lab, reported: &Exchange) -> Vec<Finding> {
    let problem = lab.problem.clone();
    let theories = confirmed::<BoardModel>(lab, fit::theories, pool(&problem, reported));
    let mut findings = causes(&theories, Cause::Board, |mistake| mistake.told(&lab.problem));
    let model = BoardModel::new(&lab.problem, theories.first().map_or(&[], |theory| theory));
    if findings.is_empty() {
        lab.experiment(reported, explore);
        findings = observations::of_the_answers(lab, reported);
    }
    if findings.is_empty() || !theories.is_empty() {
        findings.extend(observations::of_the_start(lab, &model));
    }
    // A model that never reaches a board explains why the solver runs away on it.
    let is_unexplained =
        |late: &Exchange| late.input.query_count() > 1 || model.predict(&late.input).is_some();
    let late =
        lab.replies.iter().find(|reply| reply.verdict.is_about_cost() && is_unexplained(reply));
    let is_told = reported.verdict.is_about_cost();
    findings.extend(late.filter(|_| !is_told).map(|late| also_costly(late)));
    findings
}
