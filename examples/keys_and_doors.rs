//! A maze with keys and doors, whose solver gives one number, and the one call that tests it.
//! Run it with `cargo test --example keys_and_doors`.

use std::collections::{HashSet, VecDeque};

use fewest::harness::{Game, check_distance};

/// Rows of cells. `#` is a wall, `a` and `b` are keys, and `A` and `B` are their doors. The way leads
/// from the top left cell to any exit `>`.
#[derive(Clone, Debug)]
struct Maze(Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Position {
    x: usize,
    y: usize,
    keys: Vec<char>,
}

impl Maze {
    fn cell(&self, x: usize, y: usize) -> char {
        self.0.get(y).and_then(|row| row.chars().nth(x)).unwrap_or('#')
    }

    fn is_exit(&self, position: &Position) -> bool {
        self.cell(position.x, position.y) == '>'
    }
}

const DIRECTIONS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The rules, written plainly.
impl Game for Maze {
    type State = Position;
    type Step = (isize, isize);

    fn start(&self) -> Position {
        Position { x: 0, y: 0, keys: Vec::new() }
    }

    fn moves(&self, from: &Position) -> Vec<((isize, isize), Position)> {
        let mut moves = Vec::new();
        for (right, down) in DIRECTIONS {
            let x = from.x.wrapping_add_signed(right);
            let y = from.y.wrapping_add_signed(down);
            let mut keys = from.keys.clone();
            match self.cell(x, y) {
                '#' => continue,
                door @ 'A'..='B' if !keys.contains(&door.to_ascii_lowercase()) => continue,
                key @ 'a'..='b' if !keys.contains(&key) => keys.push(key),
                _ => {}
            }
            moves.push(((right, down), Position { x, y, keys }));
        }
        moves
    }
}

/// The solver under test, which keeps its keys in a bit mask. Leave `keys` out of `seen`, and the test
/// shows a small maze in which one must walk back with a key.
fn fewest_steps(maze: &Maze) -> Option<usize> {
    let mut seen = HashSet::from([(0, 0, 0_u8)]);
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0_u8, 0)]);
    while let Some((x, y, keys, steps)) = queue.pop_front() {
        if maze.cell(x, y) == '>' {
            return Some(steps);
        }
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            let cell = maze.cell(x, y) as u8;
            let is_locked = cell.is_ascii_uppercase() && keys & 1 << (cell - b'A') == 0;
            let keys = if cell.is_ascii_lowercase() { keys | 1 << (cell - b'a') } else { keys };
            if cell != b'#' && !is_locked && seen.insert((x, y, keys)) {
                queue.push_back((x, y, keys, steps + 1));
            }
        }
    }
    None
}

#[test]
fn it_finds_the_nearest_exit() {
    use proptest::{collection::vec, prelude::*, sample::select};
    let cell = select(Vec::from_iter("......##abAABB>".chars()));
    let mazes = vec(vec(cell, 1..7).prop_map(String::from_iter), 1..6).prop_map(Maze);
    fewest::harness::assert_distance(mazes, Maze::is_exit, fewest_steps);
}

fn main() {
    let maze = Maze([".A>", "a##"].map(String::from).into());
    let verdict = check_distance(&maze, Maze::is_exit, fewest_steps);
    println!("{maze:?} takes {:?} steps: {verdict:?}", fewest_steps(&maze));
}
