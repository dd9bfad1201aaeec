//! Inputs as a judge writes them: a first line of counts, and then the edges or the rows.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{GREATEST_WEIGHT, LONGEST_SIDE, MOST_CASES, MOST_EDGES};
use super::{MOST_QUERIES, Placed, most_nodes};
use crate::graphs::Query;
use crate::judge::InputError;
use crate::judge::input::{Part, Scanner};
use crate::messages::say;
use crate::problems::instance::{Graph, Grid, Instance};
use crate::problems::rules::{Field, GraphRules, GridRules, Rules, Symbols};
use crate::text::{excerpt, joined, quote};

/// Each instance has the line on which it begins in the exact layout.
pub(super) fn read(
    rules: &Rules,
    is_counted: bool,
    text: &[u8],
) -> Result<Vec<Placed>, InputError> {
    let mut scanner = Scanner::new(text);
    let cases = match is_counted {
        true => count(&mut scanner, || say!("the-count-of-cases"), 0..=MOST_CASES)?,
        false => 1,
    };
    let mut line = 1 + usize::from(is_counted);
    let mut placed = Vec::new();
    for _ in 0..cases {
        let (lines, instance) = match rules {
            Rules::Graph(rules) => {
                let graph = graph(rules, &mut scanner)?;
                (graph.query.edges.len() + graph.pairs.len(), Instance::Graph(graph))
            }
            Rules::Grid(rules) => {
                let grid = grid(rules, &mut scanner)?;
                (grid.query.height, Instance::Grid(grid))
            }
        };
        placed.push((line, instance));
        line += 1 + lines;
    }
    scanner.finish()?;
    Ok(placed)
}

fn integer(
    scanner: &mut Scanner,
    what: Part,
    range: RangeInclusive<i64>,
) -> Result<i64, InputError> {
    let Some(token) = scanner.token() else {
        return Err(scanner.error_here(say!("input-ends", expected = what())));
    };
    let digits = token.text.strip_prefix(b"-").unwrap_or(token.text);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(scanner.unexpected(token, what()));
    }
    let value = str::from_utf8(token.text).ok().and_then(|text| text.parse().ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        let cause = say!("out-of-range", what = what(), value = excerpt(token.text), least, most);
        scanner.error(token.offset, cause)
    })
}

fn count(
    scanner: &mut Scanner,
    what: Part,
    range: RangeInclusive<usize>,
) -> Result<usize, InputError> {
    let range = *range.start() as i64..=*range.end() as i64;
    integer(scanner, what, range).map(|count| count as usize)
}

fn graph(rules: &Arc<GraphRules>, scanner: &mut Scanner) -> Result<Graph, InputError> {
    let most_nodes = most_nodes(rules.asks);
    let node = |scanner: &mut Scanner, what: Part, nodes: usize| {
        let name = integer(scanner, what, rules.name_of(0)..=rules.name_of(nodes - 1))?;
        Ok::<_, InputError>(rules.node_named(name))
    };
    // A header names the count of nodes before any node.
    let (mut nodes, mut edge_count, mut query_count) = (0, 0, 0);
    let (mut start, mut goal) = (0, None);
    for field in &rules.header {
        match field {
            Field::Nodes => nodes = count(scanner, || say!("the-count-of-nodes"), 1..=most_nodes)?,
            Field::Edges => {
                edge_count = count(scanner, || say!("the-count-of-edges"), 0..=MOST_EDGES)?
            }
            Field::Queries => {
                query_count = count(scanner, || say!("the-count-of-queries"), 0..=MOST_QUERIES)?
            }
            Field::Start => start = node(scanner, || say!("the-start-node"), nodes)?,
            Field::Goal => goal = Some(node(scanner, || say!("the-goal-node"), nodes)?),
        }
    }
    let mut edges = Vec::new();
    for _ in 0..edge_count {
        let from = node(scanner, || say!("a-node"), nodes)?;
        let to = node(scanner, || say!("a-node"), nodes)?;
        let weight = match rules.has_weights {
            true => integer(scanner, || say!("the-weight"), -GREATEST_WEIGHT..=GREATEST_WEIGHT)?,
            false => 1,
        };
        edges.push((from, to, weight));
    }
    let mut pairs = Vec::new();
    for _ in 0..query_count {
        let start = node(scanner, || say!("the-start-node"), nodes)?;
        pairs.push((start, node(scanner, || say!("the-goal-node"), nodes)?));
    }
    let query =
        Query::new(rules.graphs.is_directed, nodes, edges, start, goal.unwrap_or(nodes - 1));
    Ok(Graph { rules: Arc::clone(rules), query, pairs })
}

fn grid(rules: &Arc<GridRules>, scanner: &mut Scanner) -> Result<Grid, InputError> {
    let height = |scanner: &mut Scanner| count(scanner, || say!("the-height"), 1..=LONGEST_SIDE);
    let width = |scanner: &mut Scanner| count(scanner, || say!("the-width"), 1..=LONGEST_SIDE);
    let (width, height) = match rules.is_width_first {
        true => (width(scanner)?, height(scanner)?),
        false => height(scanner).and_then(|height| Ok((width(scanner)?, height)))?,
    };
    let symbols = symbols(rules);
    let mut query = rules.grids.query(width, height, (0, 0), (width - 1, height - 1));
    let (mut start, mut goal) = (None, None);
    for y in 0..height {
        for (x, (offset, symbol)) in row(scanner, width, symbols)?.into_iter().enumerate() {
            let end = match symbols.ends {
                Some((mark, _)) if symbol == mark => &mut start,
                Some((_, mark)) if symbol == mark => &mut goal,
                _ if symbol == symbols.open => continue,
                _ if symbol == symbols.wall => {
                    query.set((x, y), None);
                    continue;
                }
                _ => {
                    let found = quote([symbol as u8]);
                    let cause = say!("found-instead", expected = say!("a-cell-of-the-grid"), found);
                    return Err(scanner.error(offset, cause));
                }
            };
            if end.replace((x, y)).is_some() {
                return Err(scanner.error(offset, say!("second-mark", mark = symbol)));
            }
        }
    }
    if let Some((start_mark, goal_mark)) = symbols.ends {
        let missing = |mark: char| scanner.error_here(say!("no-mark", mark));
        query.start = start.ok_or_else(|| missing(start_mark))?;
        query.goal = goal.ok_or_else(|| missing(goal_mark))?;
    }
    Ok(Grid { rules: Arc::clone(rules), query })
}

/// Each cell's symbol, with its offset in the text.
fn row(
    scanner: &mut Scanner,
    width: usize,
    symbols: Symbols,
) -> Result<Vec<(usize, char)>, InputError> {
    let mut cells = Vec::new();
    while cells.len() < width {
        let Some(token) = scanner.token() else {
            return Err(
                scanner.error_here(say!("input-ends", expected = say!("a-cell-of-the-grid")))
            );
        };
        let expected = if symbols.is_spaced { 1 } else { width };
        if token.text.len() != expected {
            return Err(scanner.unexpected(token, say!("cells-in-a-row", cells = expected)));
        }
        cells.extend((token.offset..).zip(token.text.iter().map(|&byte| char::from(byte))));
    }
    Ok(cells)
}

fn symbols(rules: &GridRules) -> Symbols {
    rules.symbols.expect("a grid that is written as text has symbols")
}

pub(super) fn write(instance: &Instance, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match instance {
        Instance::Graph(graph) => write_graph(graph, f),
        Instance::Grid(grid) => write_grid(grid, f),
    }
}

fn write_graph(Graph { rules, query, pairs }: &Graph, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = |node| rules.name_of(node);
    let header = rules.header.iter().map(|field| match field {
        Field::Nodes => query.nodes as i64,
        Field::Edges => query.edges.len() as i64,
        Field::Queries => pairs.len() as i64,
        Field::Start => name(query.start),
        Field::Goal => name(query.goal),
    });
    writeln!(f, "{}", joined(header, " "))?;
    for &(from, to, weight) in &query.edges {
        match rules.has_weights {
            true => writeln!(f, "{} {} {weight}", name(from), name(to))?,
            false => writeln!(f, "{} {}", name(from), name(to))?,
        }
    }
    pairs.iter().try_for_each(|&(start, goal)| writeln!(f, "{} {}", name(start), name(goal)))
}

fn write_grid(Grid { rules, query }: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match rules.is_width_first {
        true => writeln!(f, "{} {}", query.width, query.height)?,
        false => writeln!(f, "{} {}", query.height, query.width)?,
    }
    let symbols = symbols(rules);
    for cell in query.cells() {
        f.write_char(match symbols.ends {
            Some((start, _)) if cell == query.start => start,
            Some((_, goal)) if cell == query.goal => goal,
            _ if query.cost(cell).is_some() => symbols.open,
            _ => symbols.wall,
        })?;
        if cell.0 + 1 == query.width {
            f.write_char('\n')?;
        } else if symbols.is_spaced {
            f.write_char(' ')?;
        }
    }
    Ok(())
}
