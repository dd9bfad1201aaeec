//! Tests a search of the `pathfinding` crate on mazes whose cells cost 1 to 4.
//! Run it with `cargo test --example weighted_maze`.

use fewest::graphs::{GridQuery, Grids};

type Cell = (usize, usize);

fn a_star(maze: &GridQuery) -> Option<Vec<Cell>> {
    let in_whole_numbers = |(next, cost): (Cell, f64)| (next, cost as usize);
    let successors = |&cell: &Cell| maze.successors(cell).into_iter().map(in_whole_numbers);
    let estimate = |&(x, y): &Cell| x.abs_diff(maze.goal.0) + y.abs_diff(maze.goal.1);
    let (path, _cost) =
        pathfinding::prelude::astar(&maze.start, successors, estimate, |&cell| cell == maze.goal)?;
    Some(path)
}

#[test]
fn it_finds_a_cheapest_path() {
    Grids::four_way().costs(1..=4).max_side(64).assert_path(a_star);
}

fn main() {
    let maze = Grids::four_way().query(4, 3, (0, 0), (3, 0)).with_walls(&[(1, 0), (1, 1)]);
    println!("{maze}\n{:?}", a_star(&maze));
}
