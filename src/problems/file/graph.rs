//! The keys of a problem on graphs.

use super::keys::{Keys, ensure, error, required};
use crate::graphs::Graphs;
use crate::messages::{Message, say};
use crate::problems::input::{GREATEST_WEIGHT, MOST_EDGES, most_nodes};
use crate::problems::input::{MOST_NODES_OF_A_TABLE, MOST_QUERIES, MOST_WORK};
use crate::problems::rules::{Asks, Bounds, Field, GraphRules};

/// As large as the library's own graphs grow.
const NODES_OF_JSON_LINES: usize = 1 << 17;

const ANSWERS: [(&str, Asks); 8] = [
    ("distance", Asks::Distance),
    ("distances", Asks::Distances),
    ("table", Asks::Table),
    ("path", Asks::Path),
    ("path-and-cost", Asks::PathAndCost),
    ("negative-cycle", Asks::NegativeCycle),
    ("has-negative-cycle", Asks::HasNegativeCycle),
    ("edges", Asks::Edges),
];

const FIELDS: [(&str, Field); 5] = [
    ("n", Field::Nodes),
    ("m", Field::Edges),
    ("s", Field::Start),
    ("t", Field::Goal),
    ("q", Field::Queries),
];

pub(super) fn rules(keys: &mut Keys, is_json: bool) -> Result<GraphRules, Message> {
    let is_directed = keys.choice("graph", &[("directed", true), ("undirected", false)])?;
    let is_directed = is_directed.ok_or_else(|| say!("neither-graph-nor-grid"))?;
    // A list of edges is a layout of text, and says no more than a path does.
    let answers = if is_json { &ANSWERS[..ANSWERS.len() - 1] } else { &ANSWERS };
    let asks = required("answer", keys.choice("answer", answers)?)?;
    let has_weights = is_json || !keys.takes_word("weights", "none");
    let mut rules = GraphRules {
        graphs: if is_directed { Graphs::directed() } else { Graphs::undirected() },
        asks,
        header: Vec::new(),
        first_node: 0,
        has_weights,
        has_estimates: false,
        has_fixed_start: false,
        has_fixed_goal: false,
        nodes: 1..=most_nodes(asks).min(NODES_OF_JSON_LINES),
        edges: Bounds { least: 0, most: Some(MOST_EDGES) },
        queries: None,
        weight_sum: keys.integer("weight-sum", 0..=i64::MAX)?,
        greatest_distance: keys.integer("greatest-distance", 0..=i64::MAX)?,
        allows_spfa: keys.flag("allow-spfa")?,
    };
    read_limits(keys, &mut rules, is_json)?;
    read_library_settings(keys, &mut rules)?;
    if is_json {
        read_json_settings(keys, &mut rules)?;
    } else {
        read_header(keys, &mut rules)?;
    }
    ensure_the_reference_copes(&rules)?;
    Ok(rules)
}

/// A judge's statement has limits, and JSON lines have the library's defaults.
fn read_limits(keys: &mut Keys, rules: &mut GraphRules, is_json: bool) -> Result<(), Message> {
    for key in ["nodes", "edges", "weights"] {
        let is_given = keys.has(key) || key == "weights" && !rules.has_weights;
        ensure(is_json || is_given, key, say!("key-is-missing"))?;
    }
    let most_nodes = most_nodes(rules.asks);
    if let Some(nodes) = keys.counts("nodes", 1..=most_nodes)? {
        rules.nodes = nodes;
    }
    let least_nodes = *rules.nodes.start();
    if let Some(most) = keys.integer("max-nodes", least_nodes as i64..=most_nodes as i64)? {
        rules.nodes = least_nodes..=most as usize;
    }
    if is_json && rules.asks == Asks::Table {
        rules.edges.most = Some(MOST_WORK / MOST_NODES_OF_A_TABLE / 2);
    }
    rules.edges = keys.bounds("edges", MOST_EDGES)?.unwrap_or(rules.edges);

    let weights = keys.range("weights", -GREATEST_WEIGHT..=GREATEST_WEIGHT)?;
    if let Some(weights) = if rules.has_weights { weights } else { Some(1..=1) } {
        rules.graphs = rules.graphs.clone().weights(weights);
    }
    let has_negative_weights = *rules.weights().start() < 0;
    let needs = say!("negative-needs-directed");
    ensure(rules.graphs.is_directed || !has_negative_weights, "weights", needs)?;
    let needs = say!("cycles-need-negative");
    ensure(has_negative_weights || !rules.asks.is_about_cycles(), "weights", needs)
}

fn read_library_settings(keys: &mut Keys, rules: &mut GraphRules) -> Result<(), Message> {
    let mut graphs = rules.graphs.clone();
    if keys.flag("simple")? {
        graphs = graphs.simple();
    }
    if keys.flag("connected")? {
        graphs = graphs.connected();
    }
    if keys.flag("distinct-ends")? {
        graphs = graphs.distinct_ends();
    }
    if rules.asks.is_about_cycles() && keys.flag("cycles-anywhere")? {
        graphs = graphs.cycles_anywhere();
    }
    rules.graphs = graphs;
    Ok(())
}

fn read_json_settings(keys: &mut Keys, rules: &mut GraphRules) -> Result<(), Message> {
    const MOST_ENDS: usize = 64;
    let mut graphs = rules.graphs.clone();
    rules.has_estimates = *rules.weights().start() >= 0;
    if keys.flag("consistent")? {
        graphs = graphs.consistent();
    }
    if rules.asks.has_a_goal() {
        let most_ends = MOST_ENDS.min(rules.nodes.end() / 2).max(1);
        graphs = graphs.starts(keys.counts("starts", 1..=most_ends)?.unwrap_or(1..=1));
        graphs = graphs.goals(keys.counts("goals", 1..=most_ends)?.unwrap_or(1..=1));
    }
    if rules.has_estimates
        && let Some(factor) = keys.factor("within")?
    {
        graphs = graphs.within(factor);
    }
    rules.graphs = graphs;
    Ok(())
}

fn read_header(keys: &mut Keys, rules: &mut GraphRules) -> Result<(), Message> {
    let header = keys.text("header")?.unwrap_or("n m".to_owned());
    let refusal = || error("header", say!("must-be", expected = say!("a-header")));
    for name in header.split_whitespace() {
        let &(_, field) = FIELDS.iter().find(|(known, _)| *known == name).ok_or_else(refusal)?;
        let is_a_node = matches!(field, Field::Start | Field::Goal);
        if rules.header.contains(&field) || is_a_node && !rules.header.contains(&Field::Nodes) {
            return Err(refusal());
        }
        rules.header.push(field);
    }
    let has = |field| rules.header.contains(&field);
    if !has(Field::Nodes) || !has(Field::Edges) {
        return Err(refusal());
    }
    if has(Field::Queries) {
        let is_usable = rules.asks == Asks::Distance && !has(Field::Start) && !has(Field::Goal);
        ensure(is_usable, "header", say!("queries-need-distance"))?;
        rules.queries = Some(required("queries", keys.bounds("queries", MOST_QUERIES)?)?);
    } else {
        rules.has_fixed_start = !has(Field::Start) || keys.flag("fixed-start")?;
        rules.has_fixed_goal = !has(Field::Goal) && rules.asks.has_a_goal();
        let has_no_goal = !has(Field::Goal) && !rules.asks.has_a_goal();
        let needs = say!("answer-has-no-goal");
        ensure(!(has_no_goal && rules.graphs.has_distinct_ends), "distinct-ends", needs.clone())?;
        ensure(rules.asks.has_a_goal() || !has(Field::Goal), "header", needs)?;
    }
    rules.first_node = keys.integer("first-node", 0..=1)?.unwrap_or(1) as usize;
    Ok(())
}

fn ensure_the_reference_copes(rules: &GraphRules) -> Result<(), Message> {
    let nodes = *rules.nodes.end();
    let edges = *rules.edges.with(nodes).end();
    ensure(edges <= MOST_EDGES, "edges", say!("square-is-too-great", most = MOST_EDGES))?;
    let queries = rules.queries.map_or(1, |queries| *queries.with(nodes).end());
    ensure(queries <= MOST_QUERIES, "queries", say!("square-is-too-great", most = MOST_QUERIES))?;
    let (key, starts) =
        if rules.asks == Asks::Table { ("edges", nodes) } else { ("queries", queries.min(nodes)) };
    ensure(starts * (nodes + edges) <= MOST_WORK, key, say!("too-much-work", most = MOST_WORK))
}
