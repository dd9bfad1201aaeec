//! Answers as JSON lines: what the closure of [`graphs`](crate::graphs) would return, with `null` for `None`.

use serde_json::Value;

use super::lines::Tokens;
use super::{Asked, Misread};
use crate::graphs::reference::Cost;
use crate::messages::say;
use crate::problems::answer::{Answer, Cell};
use crate::problems::instance::Instance;
use crate::problems::json::list;
use crate::problems::rules::Asks;
use crate::text::{joined, quote};

pub(super) fn write(asked: Asked, output: &mut String) {
    let row = |row: &Vec<Option<Cost>>| {
        let costs = row.iter().map(|cost| cost.map_or("null".to_owned(), |it| it.to_string()));
        format!("[{}]", joined(costs, ", "))
    };
    *output += &match (asked.right, asked.instance.asks()) {
        (Answer::None, Asks::HasNegativeCycle) => "false".to_owned(),
        (Answer::None, _) => "null".to_owned(),
        (Answer::Yes, _) => "true".to_owned(),
        (Answer::Distance(cost), _) => cost.to_string(),
        (Answer::Distances(rows), Asks::Distances) => row(&rows[0]),
        (Answer::Distances(rows), _) => format!("[{}]", joined(rows.iter().map(row), ", ")),
        (Answer::Path { nodes, cost: Some(cost) }, Asks::PathAndCost) => {
            format!("[{nodes:?}, {cost}]")
        }
        (Answer::Path { nodes, .. } | Answer::Cycle(nodes), _) => format!("{nodes:?}"),
        (Answer::Cells { cells, .. }, _) => {
            format!("{:?}", Vec::from_iter(cells.iter().map(|&(x, y)| [x, y])))
        }
    };
    output.push('\n');
}

pub(super) fn read(asked: Asked, tokens: &mut Tokens) -> Result<Answer, Misread> {
    let text = tokens.rest_of_line().ok_or_else(|| Misread::Missing(say!("the-answer")))?;
    let value = serde_json::from_slice(text).ok();
    value.and_then(|value| answer(asked, &value)).ok_or_else(|| {
        let expected = match (asked.instance, asked.instance.asks()) {
            (_, Asks::HasNegativeCycle) => say!("json-boolean"),
            (_, Asks::Distance) => say!("json-distance"),
            (_, Asks::Distances) => say!("json-distances"),
            (_, Asks::Table) => say!("json-table"),
            (_, Asks::PathAndCost) => say!("json-path-and-cost"),
            (Instance::Graph(_), _) => say!("json-nodes"),
            (Instance::Grid(_), _) => say!("json-cells"),
        };
        let line = tokens.line();
        Misread::Malformed(say!("unexpected-token", line, expected, found = quote(text)))
    })
}

fn answer(asked: Asked, value: &Value) -> Option<Answer> {
    let asks = asked.instance.asks();
    if let Answer::Distances(right) = asked.right {
        let distance =
            |value: &Value| if value.is_null() { Some(None) } else { integer(value).map(Some) };
        let row = |value: &Value| list(value, distance).filter(|row| row.len() == right[0].len());
        let rows = if asks == Asks::Table { list(value, row)? } else { vec![row(value)?] };
        return (rows.len() == right.len()).then_some(Answer::Distances(rows));
    }
    Some(match (asked.instance, asks) {
        (_, Asks::HasNegativeCycle) if value.as_bool()? => Answer::Yes,
        (_, Asks::HasNegativeCycle) => Answer::None,
        _ if value.is_null() => Answer::None,
        (_, Asks::Distance) => Answer::Distance(integer(value)?),
        (Instance::Grid(_), _) => Answer::Cells { cells: list(value, cell)?, cost: None },
        (_, Asks::NegativeCycle) => Answer::Cycle(list(value, index)?),
        (_, Asks::PathAndCost) => {
            let [nodes, cost] = &value.as_array()?[..] else { return None };
            Answer::Path { nodes: list(nodes, index)?, cost: Some(integer(cost)?) }
        }
        _ => Answer::Path { nodes: list(value, index)?, cost: None },
    })
}

/// Many libraries keep their distances as floats, so `3.0` counts as 3.
fn integer(value: &Value) -> Option<Cost> {
    let whole = value.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as Cost);
    value.as_i64().map(Cost::from).or(whole)
}

/// A negative one wraps round, and is then found to be no node and no cell.
fn index(value: &Value) -> Option<usize> {
    i64::try_from(integer(value)?).ok().map(|index| index as usize)
}

fn cell(value: &Value) -> Option<Cell> {
    let [x, y] = &value.as_array()?[..] else { return None };
    Some((index(x)?, index(y)?))
}
