//! Inputs as JSON lines, with one graph or one grid on each.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::{GREATEST_WEIGHT, LONGEST_SIDE, Placed, most_nodes};
use crate::graphs::Query;
use crate::judge::InputError;
use crate::messages::{Message, say};
use crate::problems::instance::{Graph, Grid, Instance};
use crate::problems::json::list;
use crate::problems::rules::{GraphRules, GridRules, Rules};
use crate::text::joined;

pub(super) fn read(rules: &Rules, text: &[u8]) -> Result<Vec<Placed>, InputError> {
    let mut placed = Vec::new();
    for (bytes, line) in text.split(|&byte| byte == b'\n').zip(1..) {
        // A lone carriage return ends a line for a person, and is only white space to the parser.
        for object in serde_json::Deserializer::from_slice(bytes).into_iter::<Value>() {
            let object = object.map_err(|error| say!("not-json", column = error.column()));
            let instance = object.and_then(|object| match rules {
                Rules::Graph(rules) => graph(rules, &object).map(Instance::Graph),
                Rules::Grid(rules) => grid(rules, &object).map(Instance::Grid),
            });
            placed.push((line, instance.map_err(|cause| InputError::on_line(line, cause))?));
        }
    }
    if placed.is_empty() {
        return Err(InputError::on_line(1, say!("input-ends", expected = say!("a-json-query"))));
    }
    Ok(placed)
}

/// What `convert` makes of a field, which the message of a refusal names.
fn field<T>(
    object: &Value,
    name: &str,
    convert: impl Fn(&Value) -> Option<T>,
) -> Result<T, Message> {
    let value = object.get(name).ok_or_else(|| say!("field-is-missing", name))?;
    convert(value).ok_or_else(|| say!("field-is-wrong", name))
}

fn among(value: &Value, range: Range<usize>) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok().filter(|number| range.contains(number))
}

fn graph(rules: &Arc<GraphRules>, object: &Value) -> Result<Graph, Message> {
    let most_nodes = most_nodes(rules.asks);
    let nodes = field(object, "nodes", |value| among(value, 1..most_nodes + 1))?;
    let is_directed = rules.graphs.is_directed;
    field(object, "directed", |value| (value.as_bool()? == is_directed).then_some(()))?;
    let node = |value: &Value| among(value, 0..nodes);
    let edge = |value: &Value| {
        let [from, to, weight] = &value.as_array()?[..] else { return None };
        let weight = weight.as_i64().filter(|it| (-GREATEST_WEIGHT..=GREATEST_WEIGHT).contains(it));
        Some((node(from)?, node(to)?, weight?))
    };
    let edges = field(object, "edges", |value| list(value, edge))?;
    let ends = |one: &str, several: &str| match object.get(several) {
        Some(_) => field(object, several, |value| list(value, node).filter(|all| !all.is_empty())),
        None => field(object, one, node).map(|only| vec![only]),
    };
    let (starts, goals) = (ends("start", "starts")?, ends("goal", "goals")?);
    let mut query = Query::new(is_directed, nodes, edges, 0, 0).with_ends(&starts, &goals);
    if rules.has_estimates {
        let estimates = |value: &Value| list(value, Value::as_i64).filter(|all| all.len() == nodes);
        query.estimates = Some(match object.get("estimates") {
            Some(_) => field(object, "estimates", estimates)?,
            None => vec![0; nodes],
        });
    }
    Ok(Graph { rules: Arc::clone(rules), query, pairs: Vec::new() })
}

fn grid(rules: &Arc<GridRules>, object: &Value) -> Result<Grid, Message> {
    let side = |value: &Value| among(value, 1..LONGEST_SIDE + 1);
    let (width, height) = (field(object, "width", side)?, field(object, "height", side)?);
    let cell = |value: &Value| {
        let [x, y] = &value.as_array()?[..] else { return None };
        Some((among(x, 0..width)?, among(y, 0..height)?))
    };
    let cost = |value: &Value| u32::try_from(value.as_u64()?).ok();
    let row = |value: &Value| list(value, cost).filter(|row| row.len() == width);
    let rows = field(object, "costs", |value| list(value, row).filter(|it| it.len() == height))?;
    let (start, goal) = (field(object, "start", cell)?, field(object, "goal", cell)?);
    let mut query = rules.grids.query(width, height, start, goal);
    for (x, y) in query.cells() {
        query.set((x, y), Some(rows[y][x]).filter(|&cost| cost > 0));
    }
    Ok(Grid { rules: Arc::clone(rules), query })
}

pub(super) fn write(instance: &Instance, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match instance {
        Instance::Graph(graph) => write_graph(graph, f),
        Instance::Grid(grid) => write_grid(grid, f),
    }
}

fn write_graph(Graph { rules, query, .. }: &Graph, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, r#"{{"nodes": {}, "directed": {}, "edges": ["#, query.nodes, query.is_directed)?;
    for (index, (from, to, weight)) in query.edges.iter().enumerate() {
        let comma = if index == 0 { "" } else { ", " };
        write!(f, "{comma}[{from}, {to}, {weight}]")?;
    }
    write!(f, r#"], "start": {}, "goal": {}"#, query.start, query.goal)?;
    if *rules.graphs.starts.end() > 1 {
        write!(f, r#", "starts": {:?}"#, query.starts())?;
    }
    if *rules.graphs.goals.end() > 1 {
        write!(f, r#", "goals": {:?}"#, query.goals())?;
    }
    if let Some(estimates) = &query.estimates {
        write!(f, r#", "estimates": {estimates:?}"#)?;
    }
    writeln!(f, "}}")
}

fn write_grid(Grid { query, .. }: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let row = |y| {
        let costs = Vec::from_iter((0..query.width).map(|x| query.cost((x, y)).unwrap_or(0)));
        format!("{costs:?}")
    };
    let rows = joined((0..query.height).map(row), ", ");
    let [start, goal] = [query.start, query.goal].map(|(x, y)| [x, y]);
    write!(f, r#"{{"width": {}, "height": {}, "costs": [{rows}], "#, query.width, query.height)?;
    writeln!(f, r#""start": {start:?}, "goal": {goal:?}}}"#)
}
