//! The families keep to the settings, and the references for large graphs agree with plain searches.

use fewest::graphs::{Assertion, Graphs, Query, reference};

use crate::searches;

/// All but those that need negative weights.
const FAMILIES: [&str; 15] = [
    "path",
    "star",
    "near-tie",
    "layers",
    "equal-lattice",
    "lattice",
    "narrow-lattice",
    "fan",
    "fan-with-detours",
    "diamonds",
    "random",
    "unreachable",
    "complete",
    "small-graphs-at-the-start",
    "small-graphs-in-a-row",
];

/// The same graph with so many nodes that the plain reference is not used.
fn padded(query: &Query, graphs: &Graphs) -> Query {
    graphs.query(query.nodes + 100, &query.edges, query.start, query.goal)
}

/// Checks S3, S8, S10.
#[test]
fn the_references_for_large_graphs_agree_with_bellman_and_ford_on_small_ones() {
    let cost = |query: &Query| reference::cheapest_path(query).map(|(_, cost)| cost);
    let (plain, anywhere) = (Graphs::directed(), Graphs::directed().cycles_anywhere());
    for seed in 0..1_500 {
        for graphs in [Graphs::undirected(), Graphs::directed().weights(-9..=9)] {
            let small = graphs.generate(Assertion::Path, "small", 40, seed);
            let large = padded(&small, &graphs);
            assert_eq!(cost(&large), cost(&small), "{small}");
            let path = reference::cheapest_path(&large).map(|(path, _)| path);
            assert_eq!(graphs.check_path(&small, |_| path.clone()), Ok(()));
        }
        let small = plain.generate(Assertion::NegativeCycle, "small", 40, seed);
        let large = padded(&small, &plain);
        assert_eq!(
            plain.check_negative_cycle(&small, |_| reference::negative_cycle(&large)),
            Ok(())
        );
        let cycle = reference::negative_cycle_anywhere(&large);
        assert_eq!(anywhere.check_negative_cycle(&small, |_| cycle.clone()), Ok(()));
    }
}

/// A check refuses a query that breaks a promise of the settings.
///
/// Checks S14, S15.
#[test]
fn every_family_keeps_to_the_settings_and_bellman_and_ford_agree_on_it() {
    for weights in [0..=100, 1..=1, 7..=1 << 53, -9..=9] {
        let loose = Graphs::directed().weights(weights);
        let strict = loose.clone().simple().connected().distinct_ends().consistent();
        for (family, size) in FAMILIES.into_iter().flat_map(|family| [(family, 20), (family, 130)])
        {
            let allowed =
                if family == "unreachable" { vec![&loose] } else { vec![&loose, &strict] };
            for graphs in allowed {
                let query = graphs.generate(Assertion::Distance, family, size, 1);
                assert!(query.nodes <= size, "{family}");
                assert_eq!(
                    graphs.check_distance(&query, searches::bellman_ford),
                    Ok(()),
                    "{family}"
                );
            }
        }
    }
}

#[test]
fn small_graphs_keep_to_settings_that_few_graphs_do() {
    let graphs = Graphs::directed().weights(-9..=-1).connected().distinct_ends();
    let queries = (0..300).map(|seed| graphs.generate(Assertion::Distance, "small", 9, seed));
    for query in queries.chain([graphs.read(Assertion::Distance, &[0; 9])]) {
        assert_eq!(graphs.check_distance(&query, searches::bellman_ford), Ok(()));
    }
    let grid = fewest::graphs::Grids::four_way().distinct_ends().read(&[]);
    assert_ne!(grid.start, grid.goal);
}

#[test]
fn the_neighbours_of_a_large_graph_follow_changes_to_its_edges() {
    let scanned = |query: &Query, node| -> Vec<(usize, i64)> {
        query.edges.iter().filter(|edge| edge.0 == node).map(|edge| (edge.1, edge.2)).collect()
    };
    let changes: [fn(&mut Query); 5] = [
        |_| {},
        |query| query.edges.push((0, 1, 7)),
        |query| query.edges.truncate(100),
        |query| query.edges.sort_unstable(),
        |query| query.edges.iter_mut().for_each(|edge| edge.2 += 1),
    ];
    for change in changes {
        let mut query = Graphs::directed().generate(Assertion::Path, "random", 100, 1);
        assert_eq!(query.successors(query.start), scanned(&query, query.start));
        change(&mut query);
        for node in 0..query.nodes {
            assert_eq!(query.successors(node), scanned(&query, node));
            for (next, weight) in query.successors(node) {
                assert!(query.predecessors(next).contains(&(node, weight)));
            }
        }
    }
}

#[test]
fn a_check_gives_the_solver_the_edges_as_they_are_now() {
    let path: Vec<_> = (1..100).map(|to| (to - 1, to, 1)).collect();
    let mut query = Graphs::directed().query(100, &path, 0, 99);
    assert_eq!(searches::distance(&query), Some(99));
    query.edges[98].0 = 0;
    assert_eq!(Graphs::directed().check_distance(&query, searches::distance), Ok(()));
}

#[test]
fn a_solver_may_move_the_edges_of_its_own_clone() {
    let hides_an_edge_at_first = |query: &Query| {
        let mut own = query.clone();
        own.edges[50] = (99, 99, 0);
        assert_eq!(searches::distance(&own), None);
        own.edges[50] = query.edges[50];
        searches::distance(&own)
    };
    let path: Vec<_> = (1..100).map(|to| (to - 1, to, 1)).collect();
    let query = Graphs::directed().query(100, &path, 0, 99);
    assert_eq!(Graphs::directed().check_distance(&query, hides_an_edge_at_first), Ok(()));
}

/// Any step that is quadratic would take this test hours.
#[test]
#[ignore = "slow"]
fn a_graph_of_a_million_edges_is_checked() {
    let graphs = Graphs::undirected().simple().connected().consistent().max_nodes(1_000_000);
    for (family, size) in [("path", 1_000_000), ("lattice", 500_000), ("star", 1_000_000)] {
        let query = graphs.generate(Assertion::Path, family, size, 0);
        assert_eq!(graphs.check_path_and_cost(&query, searches::path_and_cost), Ok(()));
    }
}
