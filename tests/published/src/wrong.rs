//! The table of bugs in `docs/graphs.md`. Each is found on three seeds, and shrunk to its size there.

use std::convert::Infallible;
use std::panic::{RefUnwindSafe, catch_unwind};

use fewest::graphs::{Graphs, GridQuery, Grids, Query};
use petgraph::algo;

use crate::SEEDS;
use crate::adapters::{Map, directed, for_graaf, indices, node, with_floats};

const MANUAL: &str = include_str!("../../../docs/graphs.md");

/// The assertion fails on every seed, with `smallest` or with a query that differs only in its names.
fn is_found(clause: &str, smallest: &str, assertion: impl Fn(u64) + RefUnwindSafe) {
    assert!(MANUAL.contains(&format!("`{smallest}`")), "the manual's table lacks {smallest}");
    let mut queries = Vec::new();
    for seed in SEEDS {
        let panic = catch_unwind(|| assertion(seed)).expect_err("the bug is missed");
        let report = panic.downcast::<String>().unwrap();
        let (_, report) =
            report.split_once(&format!("the solver breaks {clause} ")).expect(&report);
        let (_, rest) = report.split_once("let query = settings.").unwrap();
        let (query, _) = rest.split_once(";\n").unwrap();
        queries.push(query.to_owned());
    }
    let is_no_larger = |query: &String| query.len() <= smallest.len();
    assert!(queries.iter().all(is_no_larger), "one of {queries:?} is larger than {smallest}");
    assert!(queries.iter().any(|query| query == smallest), "{smallest} is none of {queries:?}");
}

/// Its digraphs have no loops and no parallel arcs.
#[test]
fn graaf_shortest_path() {
    let solver = |q: &Query| {
        graaf::DijkstraPred::new(&for_graaf::<usize>(q), [q.start].into_iter())
            .shortest_path(|n| n == q.goal)
    };
    let smallest = "query(4, &[(0, 1, 0), (0, 2, 1), (0, 3, 1), (1, 3, 0)], 0, 2)";
    is_found("S2", smallest, |seed| Graphs::directed().simple().seed(seed).assert_path(solver));
}

#[test]
fn rustworkx_astar() {
    let solver = |q: &Query| {
        let found = rustworkx_core::shortest_path::astar(
            &directed(q),
            node(q.start),
            |n| Ok::<_, Infallible>(n == node(q.goal)),
            |edge| Ok(*edge.weight()),
            |n| Ok(q.estimate(n.index())),
        );
        Some(found.ok()??.0)
    };
    let smallest = "query(4, &[(0, 1, 0), (0, 2, 1), (1, 2, 0), (2, 3, 1)], 0, 3).with_estimates(&[0, 1, 0, 0])";
    is_found("S3", smallest, |seed| Graphs::directed().seed(seed).assert_distance(solver));
}

#[test]
fn petgraph_bidirectional_dijkstra() {
    let solver = |q: &Query| {
        algo::bidirectional_dijkstra(&directed(q), node(q.start), node(q.goal), |e| *e.weight())
    };
    let smallest = "query(1, &[], 0, 0)";
    is_found("S2", smallest, |seed| Graphs::directed().seed(seed).assert_distance(solver));
}

#[test]
fn petgraph_floyd_warshall() {
    let solver = |q: &Query| {
        let distances = algo::floyd_warshall(&directed(q), |e| *e.weight()).unwrap();
        Some(distances[&(node(q.start), node(q.goal))]).filter(|&distance| distance != i64::MAX)
    };
    let smallest = "query(3, &[(0, 1, -1)], 0, 2)";
    is_found("S2", smallest, |seed| {
        Graphs::directed().weights(-100..=100).seed(seed).assert_distance(solver)
    });
}

#[test]
fn petgraph_find_negative_cycle() {
    let solver = |q: &Query| algo::find_negative_cycle(&with_floats(q), node(q.start)).map(indices);
    let smallest = "query(2, &[(0, 1, -1), (1, 0, 0)], 1, 1)";
    is_found("S8", smallest, |seed| Graphs::directed().seed(seed).assert_negative_cycle(solver));
}

/// Its costs must be positive.
#[test]
fn pathfinding_yen() {
    let solver = |q: &Query, k| {
        let found = pathfinding::prelude::yen(&q.start, |&n| q.successors(n), |&n| n == q.goal, k);
        found.into_iter().map(|(path, _)| path).collect()
    };
    let smallest = "query(5, &[(0, 1, 1), (0, 2, 1), (1, 2, 1), (1, 4, 1), (2, 1, 1), (2, 3, 1), (2, 4, 1), (3, 4, 1)], 0, 4)";
    is_found("S7", smallest, |seed| {
        Graphs::directed().weights(1..=100).seed(seed).assert_k_paths(solver)
    });
}

/// Its steps cost 70 and 99.
#[test]
fn grid_pathfinding_get_path_single_goal() {
    use grid_util::{ValueGrid, point::Point};
    let point = |(x, y): (usize, usize)| Point::new(x as i32, y as i32);
    let solver = |q: &GridQuery| {
        let mut grid = grid_pathfinding::PathingGrid::new(q.width, q.height, false);
        for y in 0..q.height {
            for x in (0..q.width).filter(|&x| q.cost((x, y)).is_none()) {
                grid.set_point(point((x, y)), true);
            }
        }
        grid.generate_components();
        let path = grid.get_path_single_goal(point(q.start), point(q.goal), false)?;
        Some(path.into_iter().map(|p| (p.x as usize, p.y as usize)).collect())
    };
    let smallest = "query(3, 5, (2, 0), (0, 4)).with_walls(&[(1, 3)])";
    is_found("S4", smallest, |seed| {
        Grids::eight_way().diagonal(99.0 / 70.0).cut_corners().seed(seed).assert_path(solver)
    });
}

#[test]
fn seastar_astar() {
    let point = |(x, y): (usize, usize)| seastar::Point::new(x as isize, y as isize);
    let solver = |q: &GridQuery| {
        let row = |y| (0..q.width).map(|x| q.cost((x, y)).is_none()).collect();
        let grid = seastar::Grid::from_2d((0..q.height).map(row).collect());
        let path = seastar::astar(&grid, point(q.start), point(q.goal))?;
        Some(path.into_iter().map(|p| (p.x as usize, p.y as usize)).collect())
    };
    let smallest = "query(65536, 1, (0, 0), (65535, 0))";
    is_found("S2", smallest, |seed| Grids::four_way().seed(seed).assert_path(solver));
}

#[test]
fn bracket_a_star_search() {
    let solver = |q: &GridQuery| {
        let map = Map(q);
        let found = bracket_pathfinding::prelude::a_star_search(
            map.index(q.start),
            map.index(q.goal),
            &map,
        );
        found.success.then(|| found.steps.into_iter().map(|index| map.cell(index)).collect())
    };
    let smallest = "query(2, 5, (0, 0), (1, 4)).with_walls(&[(1, 3)])";
    is_found("S4", smallest, |seed| Grids::four_way().seed(seed).assert_path(solver));
}

#[test]
fn contest_algorithms_dijkstra() {
    let solver = |q: &Query| {
        let mut graph = contest_algorithms::graph::Graph::new(q.nodes, q.edges.len());
        q.edges.iter().for_each(|&(from, to, _)| graph.add_edge(from, to));
        let weights: Vec<u64> = q.edges.iter().map(|edge| edge.2 as u64).collect();
        i64::try_from(graph.dijkstra(&weights, q.start)[q.goal]).ok()
    };
    let smallest = "query(1, &[], 0, 0)";
    is_found("P3", smallest, |seed| Graphs::directed().seed(seed).assert_distance(solver));
}

#[test]
fn graphalgs_spfa() {
    use graphalgs::petgraph::graph::{Graph, NodeIndex};
    let solver = |q: &Query| {
        let mut graph = Graph::<(), f64>::new();
        for _ in 0..q.nodes {
            graph.add_node(());
        }
        graph.extend_with_edges(q.edges.iter().map(|&(a, b, w)| (a as u32, b as u32, w as f64)));
        let found = graphalgs::shortest_path::spfa(&graph, NodeIndex::new(q.start));
        let distance = found.expect("it reports a negative cycle").0[q.goal];
        distance.is_finite().then_some(distance as i64)
    };
    let smallest = "query(5, &[(1, 4, 0), (2, 4, 1), (2, 1, 0), (3, 4, 3), (3, 1, 2), (3, 2, 0), (0, 2, 4), (0, 3, 0)], 0, 4)";
    is_found("P3", smallest, |seed| Graphs::directed().seed(seed).assert_distance(solver));
}

#[test]
fn rs_graph_moore_bellman_ford() {
    use rs_graph::traits::{FiniteDigraph, IndexGraph};
    use rs_graph::{Buildable, Builder, LinkedListGraph, shortestpath::moorebellmanford};
    let solver = |q: &Query| {
        let graph = LinkedListGraph::<usize>::new_with(|builder| {
            let nodes = builder.add_nodes(q.nodes);
            for &(from, to, _) in &q.edges {
                builder.add_edge(nodes[from], nodes[to]);
            }
        });
        let weight = |edge| q.edges[graph.edge_id(edge)].2;
        let (arriving, cycle) = moorebellmanford::directed(&graph, weight, graph.id2node(q.start));
        assert!(cycle.is_none(), "it reports a negative cycle");
        let mut path = vec![q.goal];
        while path[path.len() - 1] != q.start && path.len() <= q.nodes {
            path.push(graph.node_id(graph.src(arriving[path[path.len() - 1]]?)));
        }
        path.reverse();
        Some(path)
    };
    let smallest = "query(1, &[(0, 0, 0)], 0, 0)";
    is_found("P3", smallest, |seed| {
        Graphs::directed().weights(-100..=100).seed(seed).assert_path(solver)
    });
}

#[test]
fn simple_graph_algorithms_dijkstra() {
    let solver = |q: &Query| {
        let mut graph = simple_graph_algorithms::Graph::new();
        graph.add_nodes((0..q.nodes).collect());
        for (from, to, weight) in &q.edges {
            graph.add_edge(*weight as i32, from, to);
        }
        let tree = simple_graph_algorithms::algorithms::dijkstra(&mut graph, &q.start).ok()?;
        tree.shortest_distance(&q.goal).map(i64::from)
    };
    let smallest = "query(3, &[(0, 2, 1), (0, 1, 1), (0, 1, 0), (1, 2, 0)], 0, 2)";
    is_found("S3", smallest, |seed| Graphs::directed().seed(seed).assert_distance(solver));
}
