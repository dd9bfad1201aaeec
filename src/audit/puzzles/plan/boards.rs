//! The board's cases, packed as each edition's input allows.

use crate::Shard;
use crate::audit::catalogue::layers::Layers;
use crate::board::Board;
use crate::judge::Problem;
use crate::judge::input::{BoardQuery, Queries, QueryShape};
use crate::random::Random;

/// The solved board, one with no cell in its place, and one that only exchanges two cells.
const STARTS: [Board; 3] = [
    Board::SOLVED,
    Board::trusted([6, 3, 7, 2, 8, 1, 4, 5]),
    Board::trusted([2, 1, 3, 4, 5, 6, 7, 8]),
];

/// The greatest cap in a generated input, unless the moves need more or the edition allows less.
const GENEROUS_CAP: u32 = 30;

/// The starts from which an exhaustive audit asks for every target.
pub(crate) fn starts_of(problem: &Problem) -> Vec<Board> {
    match problem.shape() {
        QueryShape::FromAnyStart(_) => STARTS.to_vec(),
        _ => vec![problem.start()],
    }
}

/// A cap that is enough for every board, or else the greatest that the edition allows.
pub(crate) fn generous_cap(problem: &Problem) -> Option<u32> {
    let QueryShape::WithinCaps { greatest_cap, .. } = problem.shape() else { return None };
    Some(GENEROUS_CAP.max(Layers::of(problem.moves()).greatest_distance()).min(greatest_cap))
}

/// The greatest distance at which a word is ever the answer.
pub(crate) fn greatest_answer(problem: &Problem) -> u32 {
    Layers::of(problem.moves()).greatest_distance().min(generous_cap(problem).unwrap_or(u32::MAX))
}

/// The query whose answer is the word of `board`.
pub(crate) fn query_for(problem: &Problem, board: Board) -> BoardQuery {
    let start = problem.start();
    BoardQuery { start, target: board.applied_to(start), cap: generous_cap(problem) }
}

/// Inputs that ask for the word of each of `boards`, in as few runs as may be.
pub(crate) fn asking_for(problem: &Problem, boards: &[Board]) -> Vec<Queries> {
    packed(problem, boards.iter().map(|&board| query_for(problem, board)).collect())
}

/// An input that asks for the word of each of `boards`, each from a random start of its own.
pub(crate) fn from_random_starts(
    boards: &[Board],
    layers: &Layers,
    random: &mut Random,
) -> Queries {
    let query = |&board: &Board| {
        let start = layers.boards[random.below(Board::COUNT)];
        BoardQuery { start, target: board.applied_to(start), cap: None }
    };
    Queries::Boards(boards.iter().map(query).collect())
}

/// The boards within three moves. Of a large set of moves, only the first hundred.
pub(super) fn smallest(problem: &Problem) -> Vec<Queries> {
    let layers = Layers::of(problem.moves());
    let near = layers.reachable().iter().take(100).take_while(|&&board| layers.depth(board) <= 3);
    asking_for(problem, &Vec::from_iter(near.copied()))
}

/// Whether a query is of the domain. One that no cap of the edition allows a word for is not.
pub(crate) fn in_domain(layers: &Layers, greatest_answer: u32, board: Board) -> bool {
    !layers.is_reachable(board) || layers.depth(board) <= greatest_answer
}

/// The boards that a word reaches come first, for there may be few of them.
pub(super) fn whole_domain(problem: &Problem, random: &mut Random, shard: Shard) -> Vec<Queries> {
    let (layers, starts) = (Layers::of(problem.moves()), starts_of(problem));
    let (deepest, cap) = (greatest_answer(problem), generous_cap(problem));
    let targets = Board::all().filter(|&target| shard.holds(target.index()));
    let from_each = |target| starts.iter().map(move |&start| BoardQuery { start, target, cap });
    let mut queries = random.shuffled(targets.flat_map(from_each));
    queries.retain(|query| in_domain(&layers, deepest, query.board()));
    queries.sort_by_cached_key(|query| !layers.is_reachable(query.board()));
    packed(problem, queries)
}

fn packed(problem: &Problem, mut queries: Vec<BoardQuery>) -> Vec<Queries> {
    let per_run = match problem.shape() {
        QueryShape::Distances | QueryShape::OneBoard => 1,
        QueryShape::FromAnyStart(most) => most,
        QueryShape::WithinCaps { cases, .. } => {
            let layers = Layers::of(problem.moves());
            let both = |(query, turn)| either_side_of_the_cap(query, &layers, turn % 2 == 0);
            queries = queries.into_iter().zip(0..).flat_map(both).collect();
            cases
        }
    };
    queries.chunks(per_run).map(|chunk| Queries::Boards(chunk.to_vec())).collect()
}

/// A query with a generous cap, as two: with a cap that is enough, and with one that is not.
fn either_side_of_the_cap(query: BoardQuery, layers: &Layers, exactly: bool) -> [BoardQuery; 2] {
    let depth = layers.depth(query.board());
    let enough = if exactly { depth } else { u32::MAX };
    [enough, depth.saturating_sub(1)]
        .map(|cap| BoardQuery { cap: query.cap.min(Some(cap)), ..query })
}
