//! A nearer start, a nearer target, or a lower cap.

use std::sync::Arc;

use super::FEW_QUERIES;
use crate::audit::catalogue::layers::Layers;
use crate::audit::puzzles::plan::planned::Planned;
use crate::board::{Board, simpler};
use crate::harness::shrink::Forms;
use crate::judge::Problem;
use crate::judge::input::{BoardQuery, Queries, QueryShape};

pub(super) fn lesser(problem: &Problem, queries: &[BoardQuery]) -> Forms<Planned> {
    let count = if queries.len() <= FEW_QUERIES { queries.len() } else { 0 };
    let problem = problem.clone();
    let queries: Arc<[BoardQuery]> = queries.into();
    Box::new((0..count).flat_map(move |index| {
        let queries = Arc::clone(&queries);
        lesser_queries(&problem, queries[index]).into_iter().map(move |lesser| {
            let mut form = queries.to_vec();
            form[index] = lesser;
            Queries::Boards(form).into()
        })
    }))
}

fn lesser_queries(problem: &Problem, query: BoardQuery) -> Vec<BoardQuery> {
    let layers = Layers::of(problem.moves());
    let before = |board| &layers.boards[..layers.position(board)];
    let board = query.board();
    let mut lesser = Vec::new();
    if let QueryShape::FromAnyStart(_) = problem.shape() {
        for &start in before(query.start).iter().take(simpler::NEAREST) {
            lesser.push(BoardQuery { start, target: board.applied_to(start), ..query });
        }
    }
    let word = layers.word(board).unwrap_or_default();
    for nearer in simpler::targets(Board::SOLVED, problem.moves(), &word, before(board)) {
        // A cap keeps its gap to the distance.
        let shifted = |cap: u32| (cap + layers.depth(nearer)).saturating_sub(layers.depth(board));
        let target = nearer.applied_to(query.start);
        lesser.push(BoardQuery { target, cap: query.cap.map(shifted), ..query });
    }
    for cap in 0..query.cap.unwrap_or(0) {
        lesser.push(BoardQuery { cap: Some(cap), ..query });
    }
    lesser
}
