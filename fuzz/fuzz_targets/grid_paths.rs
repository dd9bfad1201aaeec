//! The reference for grids agrees with the one for graphs, which is given each cell as a node.
#![no_main]

use fewest::graphs::{Graphs, GridQuery, Grids, reference};

fn as_a_graph(grid: &GridQuery) -> Option<Vec<(usize, usize)>> {
    let node = |(x, y): (usize, usize)| y * grid.width + x;
    let cell = |node: usize| (node % grid.width, node / grid.width);
    let nodes = grid.width * grid.height;
    let mut edges = Vec::new();
    for from in 0..nodes {
        for (to, cost) in grid.successors(cell(from)) {
            let in_tenths = (10.0 * cost).round() as i64;
            edges.push((from, node(to), in_tenths));
        }
    }
    let query = Graphs::directed().query(nodes, &edges, node(grid.start), node(grid.goal));
    let (path, _cost) = reference::cheapest_path(&query)?;
    Some(path.into_iter().map(cell).collect())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let grids = Grids::eight_way().diagonal(1.4).costs(0..=9).max_side(12);
    let query = grids.read(bytes);
    grids.check_path(&query, as_a_graph).unwrap_or_else(|why| panic!("the solver {why}"));
});
