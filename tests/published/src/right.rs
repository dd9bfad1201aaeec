//! Functions that pass, nearly all on three seeds.

use fewest::graphs::{Graphs, Grids, Query};
use pathfinding::prelude as pf;
use petgraph::algo;

use crate::SEEDS;
use crate::adapters::{directed, for_graaf, for_petgraph, indices, node, with_floats};

/// Growing to full size takes seconds, and the families hardly depend on the seed. So they grow under the
/// first seed alone, and to full size only if `FEWEST_FULL_SIZE` is set.
fn seeded(graphs: Graphs) -> [Graphs; 3] {
    let [first, second, third] = SEEDS.map(|seed| graphs.clone().seed(seed));
    let is_full_size = std::env::var_os("FEWEST_FULL_SIZE").is_some();
    [
        if is_full_size { first } else { first.max_nodes(150) },
        second.max_nodes(80),
        third.max_nodes(80),
    ]
}

fn distance_passes(graphs: Graphs, solver: impl Fn(&Query) -> Option<i64>) {
    seeded(graphs).iter().for_each(|graphs| graphs.assert_distance(&solver));
}

fn path_passes(graphs: Graphs, solver: impl Fn(&Query) -> Option<Vec<usize>>) {
    seeded(graphs).iter().for_each(|graphs| graphs.assert_path(&solver));
}

#[test]
fn pathfinding_dijkstra() {
    path_passes(Graphs::directed().goals(1..=3), |q| {
        Some(pf::dijkstra(&q.start, |&n| q.successors(n), |n| q.goals().contains(n))?.0)
    });
}

#[test]
fn pathfinding_dijkstra_all() {
    distance_passes(Graphs::undirected(), |q| {
        let reached = pf::dijkstra_all(&q.start, |&n| q.successors(n));
        if q.start == q.goal { Some(0) } else { Some(reached.get(&q.goal)?.1) }
    });
}

#[test]
fn pathfinding_dijkstra_bidirectional() {
    path_passes(Graphs::directed(), |q| {
        let (forward, back) = (|&n: &usize| q.successors(n), |&n: &usize| q.predecessors(n));
        Some(pf::dijkstra_bidirectional(&q.start, &q.goal, forward, back)?.0)
    });
}

#[test]
fn pathfinding_astar() {
    path_passes(Graphs::directed(), |q| {
        Some(pf::astar(&q.start, |&n| q.successors(n), |&n| q.estimate(n), |&n| n == q.goal)?.0)
    });
}

#[test]
fn pathfinding_astar_with_a_doubled_estimate() {
    path_passes(Graphs::directed().within(2.0), |q| {
        Some(pf::astar(&q.start, |&n| q.successors(n), |&n| 2 * q.estimate(n), |&n| n == q.goal)?.0)
    });
}

#[test]
fn pathfinding_fringe() {
    path_passes(Graphs::directed(), |q| {
        Some(pf::fringe(&q.start, |&n| q.successors(n), |&n| q.estimate(n), |&n| n == q.goal)?.0)
    });
}

#[test]
fn pathfinding_idastar() {
    for seed in SEEDS {
        Graphs::directed().max_nodes(7).seed(seed).assert_path(|q| {
            Some(
                pf::idastar(&q.start, |&n| q.successors(n), |&n| q.estimate(n), |&n| n == q.goal)?
                    .0,
            )
        });
    }
}

/// A breadth-first search finds the first path, if it is given the successors in order.
#[test]
fn pathfinding_bfs() {
    for graphs in seeded(Graphs::directed().weights(1..=1)) {
        graphs.assert_first_path(|q| {
            let in_order = |&n: &usize| -> std::collections::BTreeSet<usize> {
                q.successors(n).into_iter().map(|(next, _)| next).collect()
            };
            pf::bfs(&q.start, in_order, |&n| n == q.goal)
        });
    }
}

#[test]
fn pathfinding_bfs_bidirectional() {
    let ends = |edges: Vec<(usize, i64)>| edges.into_iter().map(|(node, _)| node);
    path_passes(Graphs::directed().weights(1..=1), |q| {
        pf::bfs_bidirectional(
            &q.start,
            &q.goal,
            |&n| ends(q.successors(n)),
            |&n| ends(q.predecessors(n)),
        )
    });
}

/// It takes parallel edges for different paths, which its documentation leaves open.
#[test]
fn pathfinding_astar_bag() {
    for graphs in seeded(Graphs::directed().simple()) {
        graphs.assert_all_paths(|q| {
            pf::astar_bag_collect(
                &q.start,
                |&n| q.successors(n),
                |&n| q.estimate(n),
                |&n| n == q.goal,
            )
            .map_or(Vec::new(), |(paths, _)| paths)
        });
    }
}

#[test]
fn pathfinding_astar_on_a_grid() {
    for (seed, side) in SEEDS.into_iter().zip([131_072, 140, 140]) {
        Grids::eight_way().diagonal(1.4).costs(1..=9).seed(seed).max_side(side).assert_path(|q| {
            let in_tenths = |(cell, cost): (_, f64)| (cell, (10.0 * cost).round() as usize);
            let successors = |&cell: &_| q.successors(cell).into_iter().map(in_tenths);
            let estimate =
                |&(x, y): &(usize, usize)| 10 * x.abs_diff(q.goal.0).max(y.abs_diff(q.goal.1));
            Some(pf::astar(&q.start, successors, estimate, |&cell| cell == q.goal)?.0)
        });
    }
}

#[test]
fn petgraph_dijkstra() {
    distance_passes(Graphs::undirected(), |q| {
        let graph = for_petgraph::<petgraph::Undirected>(q);
        algo::dijkstra(&graph, node(q.start), None, |e| *e.weight()).get(&node(q.goal)).copied()
    });
}

#[test]
fn petgraph_astar() {
    path_passes(Graphs::directed(), |q| {
        let (is_goal, estimate) =
            (|n| n == node(q.goal), |n: petgraph::graph::NodeIndex| q.estimate(n.index()));
        Some(indices(
            algo::astar(&directed(q), node(q.start), is_goal, |e| *e.weight(), estimate)?.1,
        ))
    });
}

#[test]
fn petgraph_bellman_ford() {
    distance_passes(Graphs::directed().weights(-100..=100), |q| {
        let distance =
            algo::bellman_ford(&with_floats(q), node(q.start)).unwrap().distances[q.goal];
        distance.is_finite().then_some(distance as i64)
    });
}

#[test]
fn petgraph_spfa() {
    distance_passes(Graphs::directed().weights(-100..=100), |q| {
        let paths = algo::spfa(&directed(q), node(q.start), |e| *e.weight()).unwrap();
        Some(paths.distances[q.goal]).filter(|&distance| distance != i64::MAX)
    });
}

#[test]
fn petgraph_johnson() {
    distance_passes(Graphs::directed().weights(-100..=100), |q| {
        let distances = algo::johnson(&directed(q), |e| *e.weight()).unwrap();
        distances.get(&(node(q.start), node(q.goal))).copied()
    });
}

#[test]
fn petgraph_floyd_warshall_without_negative_weights() {
    distance_passes(Graphs::directed(), |q| {
        let distances = algo::floyd_warshall(&directed(q), |e| *e.weight()).unwrap();
        Some(distances[&(node(q.start), node(q.goal))]).filter(|&distance| distance != i64::MAX)
    });
}

#[test]
fn graaf_bellman_ford_moore() {
    distance_passes(Graphs::directed().simple().weights(-100..=100), |q| {
        let digraph = for_graaf::<isize>(q);
        let distance = graaf::BellmanFordMoore::new(&digraph, q.start).distances().unwrap()[q.goal];
        (distance != isize::MAX).then_some(distance as i64)
    });
}

/// It takes positive weights, and is slow to prepare each graph.
#[test]
fn fast_paths_calc_path() {
    let graphs = Graphs::directed().weights(1..=100).starts(1..=3).goals(1..=3);
    path_passes(graphs.trials(1_000), |q| {
        let mut input = fast_paths::InputGraph::new();
        for &(from, to, weight) in &q.edges {
            input.add_edge(from, to, weight as usize);
        }
        // It has no other way to learn of a last node without edges.
        input.add_edge(q.nodes, q.nodes + 1, 1);
        input.freeze();
        let free = |ends: &[usize]| ends.iter().map(|&end| (end, 0)).collect();
        let graph = fast_paths::prepare(&input);
        let path = fast_paths::calc_path_multiple_sources_and_targets(
            &graph,
            free(q.starts()),
            free(q.goals()),
        );
        Some(path?.get_nodes().clone())
    });
}

#[test]
fn gryf_dijkstra() {
    distance_passes(Graphs::directed(), |q| {
        let mut graph = gryf::Graph::new_directed();
        let nodes: Vec<_> = (0..q.nodes).map(|_| graph.add_vertex(())).collect();
        graph.extend_with_edges(q.edges.iter().map(|&(a, b, w)| (nodes[a], nodes[b], w as u64)));
        let paths = gryf::algo::ShortestPaths::on(&graph).dijkstra().run(nodes[q.start]).unwrap();
        paths.dist(nodes[q.goal]).map(|&distance| distance as i64)
    });
}

#[test]
fn gryf_bellman_ford() {
    distance_passes(Graphs::directed().weights(-100..=100), |q| {
        let mut graph = gryf::Graph::new_directed();
        let nodes: Vec<_> = (0..q.nodes).map(|_| graph.add_vertex(())).collect();
        graph.extend_with_edges(q.edges.iter().map(|&(a, b, w)| (nodes[a], nodes[b], w)));
        let paths =
            gryf::algo::ShortestPaths::on(&graph).bellman_ford().run(nodes[q.start]).unwrap();
        paths.dist(nodes[q.goal]).copied()
    });
}

#[test]
fn graph_algorithms_dijkstra() {
    use graph_algorithms::{DijkstraAlgorithm, GraphAlgorithm};
    distance_passes(Graphs::directed(), |q| {
        let mut search = DijkstraAlgorithm::new();
        for n in 0..q.nodes {
            search
                .set_node(n, q.successors(n).into_iter().map(|(to, w)| (to, w as usize)).collect());
        }
        let distance = search.run(Some(q.start)).unwrap()[q.goal];
        (distance != usize::MAX).then_some(distance as i64)
    });
}

/// It promises only a path that is near the cheapest, and is slow to prepare each grid.
#[test]
fn hierarchical_pathfinding_find_path() {
    use hierarchical_pathfinding::prelude::*;
    let grids = Grids::four_way().costs(1..=9).max_side(80).within(f64::INFINITY);
    grids.trials(500).assert_path(|q| {
        let cost = |cell| q.cost(cell).map_or(-1, |cost| cost as isize);
        let neighborhood = ManhattanNeighborhood::new(q.width, q.height);
        let cache =
            PathCache::new((q.width, q.height), cost, neighborhood, PathCacheConfig::default());
        if q.start == q.goal {
            return Some(vec![q.start]);
        }
        let steps = cache.find_path(q.start, q.goal, cost)?.resolve(cost);
        Some([vec![q.start], steps].concat())
    });
}
