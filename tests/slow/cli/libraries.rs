//! Published Python and JavaScript libraries, through JSON lines. `.ci/run libraries` installs them at
//! pinned versions, and runs these tests.

use super::Desk;
use crate::support::in_project;

fn audit(arguments: &str) -> serde_json::Value {
    let installed = std::env::var("FEWEST_LIBRARIES").expect("run .ci/run libraries");
    let scripts = in_project("tests/programs/libraries");
    let environment =
        format!("PATH={installed}/python/bin:$PATH NODE_PATH={installed}/node_modules");
    let line =
        format!("cd '{}' && {environment} fewest audit {arguments} --json", scripts.display());
    Desk::new().shell(&line).json().remove(0)
}

/// The numbers at these places of the counterexample, where a list counts as its length.
fn size(report: &serde_json::Value, fields: [&str; 2]) -> [usize; 2] {
    let input = report["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("{report}"));
    let query: serde_json::Value = serde_json::from_str(input).unwrap();
    fields.map(|it| {
        query[it].as_array().map_or_else(|| query[it].as_u64().unwrap() as usize, Vec::len)
    })
}

#[test]
#[ignore = "needs the packages"]
fn their_dijkstra_passes() {
    for arguments in [
        "graph igraph_dijkstra.py",
        "graph networkx_dijkstra.py",
        "grid pathfinding_dijkstra.js --set grid=eight-way",
    ] {
        assert_eq!(audit(&format!("{arguments} --budget 2"))["verdict"], "pass", "{arguments}");
    }
}

#[test]
#[ignore = "needs the packages"]
fn their_bugs_are_found_and_shrunk() {
    // A greater budget gives a slow machine the time to shrink, and a failure ends the search at once.
    let astar = audit("graph igraph_astar.py --budget 60");
    assert_eq!(astar["verdict"], "crash");
    assert!(size(&astar, ["nodes", "edges"]) <= [4, 4], "{astar}");
    let cycle =
        audit("graph networkx_cycle.py --set answer=negative-cycle --set simple=true --budget 60");
    assert!(size(&cycle, ["nodes", "edges"]) <= [4, 6], "{cycle}");
    let jump = audit(
        "grid pathfinding_jump_point.js --set grid=eight-way --set cut-corners=true --budget 60",
    );
    assert!(size(&jump, ["width", "height"]).iter().product::<usize>() <= 12, "{jump}");
}
