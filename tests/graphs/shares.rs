//! With no setting but the direction, the small queries give each hard kind of query its least share.

use std::collections::{HashSet, VecDeque};

use fewest::graphs::{Assertion, Graphs, GridQuery, Grids, Query, reference};

use crate::solvers;

/// A kind of query, its least share in percent, and whether a query is of it.
type Kind<Q> = (&'static str, f64, fn(&Q) -> bool);

fn assert_shares<Q>(queries: &[Q], kinds: &[Kind<Q>]) {
    let mut too_rare = Vec::new();
    for &(kind, least, is_of_kind) in kinds {
        let count = queries.iter().filter(|query| is_of_kind(query)).count();
        let share = 100.0 * count as f64 / queries.len() as f64;
        if share < least {
            too_rare.push(format!("{kind}: {share:.1}%, and at least {least}% are due"));
        }
    }
    assert_eq!(too_rare, [""; 0]);
}

const GRAPHS: &[Kind<Query>] = &[
    ("a start that is its goal", 5.0, |q| q.start == q.goal),
    ("an unreachable goal", 10.0, |q| reference::cheapest_path(q).is_none()),
    ("a loop", 25.0, |q| q.edges.iter().any(|&(from, to, _)| from == to)),
    ("parallel edges", 25.0, has_parallel_edges),
    ("an edge that costs nothing", 25.0, |q| q.edges.iter().any(|edge| edge.2 == 0)),
    ("a cycle of two nodes that costs nothing", 4.0, has_a_free_cycle),
    ("several cheapest paths", 7.0, has_a_tie),
    ("estimates that are not consistent", 20.0, has_inconsistent_estimates),
    ("a dense graph", 10.0, |q| q.nodes >= 5 && 3 * q.edges.len() >= q.nodes * q.nodes),
    ("more than 16 nodes", 1.0, |q| q.nodes > 16),
];

fn has_parallel_edges(query: &Query) -> bool {
    let mut pairs = HashSet::new();
    query.edges.iter().any(|&(from, to, _)| from != to && !pairs.insert((from, to)))
}

fn has_a_free_cycle(query: &Query) -> bool {
    let is_free = |&(from, to, weight): &(usize, usize, i64)| {
        from != to && weight == 0 && query.successors(to).contains(&(from, 0))
    };
    query.edges.iter().any(is_free)
}

/// Whether a cheapest path is left, once the edges of some step of the reference's are gone.
fn has_a_tie(query: &Query) -> bool {
    let Some((path, least)) = reference::cheapest_path(query) else { return false };
    path.windows(2).any(|step| {
        let mut without = query.clone();
        without.edges.retain(|&(from, to, _)| step != [from, to] && step != [to, from]);
        reference::cheapest_path(&without).is_some_and(|(_, cost)| cost == least)
    })
}

fn has_inconsistent_estimates(query: &Query) -> bool {
    query.edges.iter().any(|&(from, to, weight)| query.estimate(from) > weight + query.estimate(to))
}

#[test]
fn small_graphs_have_their_shares() {
    for graphs in [Graphs::directed(), Graphs::undirected()] {
        let small = |seed| graphs.generate(Assertion::Distance, "small", 300, seed);
        assert_shares(&(0..5_000).map(small).collect::<Vec<_>>(), GRAPHS);
    }
}

#[test]
fn default_costs_stay_exact_as_f32_on_the_longest_path() {
    let query = Graphs::directed().max_nodes(200_000).generate(Assertion::Path, "path", 200_000, 0);
    let (path, cost) = reference::cheapest_path(&query).unwrap();
    assert_eq!(path.len(), 200_000);
    assert!((1 << 23..1 << 24).contains(&cost), "{cost}");
}

const GRIDS: &[Kind<GridQuery>] = &[
    ("a start that is its goal", 2.0, |q| q.start == q.goal),
    ("an unreachable goal", 8.0, |q| solvers::path_on_a_grid(q).is_none()),
    ("an open field", 8.0, |q| walls(q).is_empty()),
    ("scattered walls", 15.0, |q| walls(q).iter().filter(|&&at| stands_alone(q, at)).count() >= 3),
    ("rooms", 3.0, has_rooms),
    ("a maze", 3.0, is_a_maze),
    ("a single row", 2.0, |q| q.height == 1),
    ("a single column", 2.0, |q| q.width == 1),
    ("a width past 32", 4.0, |q| q.width > 32),
    ("a height past 32", 4.0, |q| q.height > 32),
    ("a width past 64", 2.0, |q| q.width > 64),
    ("a height past 64", 2.0, |q| q.height > 64),
];

fn cells(grid: &GridQuery) -> impl Iterator<Item = (usize, usize)> {
    (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y)))
}

fn walls(grid: &GridQuery) -> Vec<(usize, usize)> {
    cells(grid).filter(|&cell| grid.cost(cell).is_none()).collect()
}

fn stands_alone(grid: &GridQuery, (x, y): (usize, usize)) -> bool {
    let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    around.iter().all(|&cell| grid.cost(cell).is_some())
}

/// An open corner, and every wall on one of some evenly spaced rows and columns, which cross in a wall.
fn has_rooms(grid: &GridQuery) -> bool {
    let walls = walls(grid);
    let is_room = |across: usize, down: usize| {
        let is_between = |&(x, y): &(usize, usize)| (x + 1) % across == 0 || (y + 1) % down == 0;
        walls.contains(&(across - 1, down - 1)) && walls.iter().all(is_between)
    };
    walls.len() >= 8 && (3..9).any(|across| (3..9).any(|down| is_room(across, down)))
}

/// A third of it is walls, and yet every cell with even coordinates is reachable from the corner.
fn is_a_maze(grid: &GridQuery) -> bool {
    if grid.width.min(grid.height) < 5 || 3 * walls(grid).len() < grid.width * grid.height {
        return false;
    }
    let (mut reached, mut queue) = (HashSet::from([(0, 0)]), VecDeque::from([(0, 0)]));
    while let Some(cell) = queue.pop_front() {
        let around = grid.successors(cell).into_iter().map(|(next, _)| next);
        queue.extend(around.filter(|&next| reached.insert(next)));
    }
    cells(grid).all(|(x, y)| x % 2 == 1 || y % 2 == 1 || reached.contains(&(x, y)))
}

#[test]
fn small_grids_have_their_shares() {
    let small = |seed| Grids::four_way().generate("small", 5_184, seed);
    assert_shares(&(0..3_000).map(small).collect::<Vec<_>>(), GRIDS);
}
