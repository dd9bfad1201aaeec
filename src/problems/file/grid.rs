//! The keys of a problem on grids.

use super::keys::{Keys, ensure, error, required};
use crate::graphs::Grids;
use crate::messages::{Message, say};
use crate::problems::input::LONGEST_SIDE;
use crate::problems::rules::{Asks, GridRules, Symbols};

/// A square of this side has about as many cells as the library's own grids grow to.
const SIDE_OF_JSON_LINES: usize = 362;

pub(super) fn rules(keys: &mut Keys, is_json: bool) -> Result<GridRules, Message> {
    ensure(!keys.has("graph"), "grid", say!("graph-and-grid"))?;
    let choices = [("four-way", false), ("eight-way", true)];
    let has_diagonals = required("grid", keys.choice("grid", &choices)?)?;
    let answers: &[_] = match (is_json, has_diagonals) {
        (true, _) => &[("distance", Asks::Distance), ("path", Asks::Path)],
        (false, false) => &[("distance", Asks::Distance), ("moves", Asks::Moves)],
        (false, true) => &[("distance", Asks::Distance)],
    };
    let asks = required("answer", keys.choice("answer", answers)?)?;

    let given = keys.counts("sides", 1..=LONGEST_SIDE)?;
    let mut sides = required("sides", given.or(is_json.then_some(1..=SIDE_OF_JSON_LINES)))?;
    if let Some(most) = keys.integer("max-side", *sides.start() as i64..=LONGEST_SIDE as i64)? {
        sides = *sides.start()..=most as usize;
    }
    let mut grids = steps(keys, has_diagonals, asks)?;
    grids.is_connected = keys.flag("connected")?;
    grids.has_distinct_ends = keys.flag("distinct-ends")?;
    let mut rules = GridRules { grids, asks, sides, symbols: None, is_width_first: false };
    if is_json {
        read_json_settings(keys, &mut rules)?;
    } else {
        read_layout(keys, &mut rules)?;
    }
    Ok(rules)
}

fn steps(keys: &mut Keys, has_diagonals: bool, asks: Asks) -> Result<Grids, Message> {
    if !has_diagonals {
        return Ok(Grids::four_way());
    }
    let mut grids = Grids::eight_way();
    let factor = keys.number("diagonal", 1.0..=2.0)?;
    let is_whole = factor.is_some_and(|factor| factor.fract() == 0.0);
    ensure(is_whole || asks != Asks::Distance, "diagonal", say!("distance-needs-whole-steps"))?;
    if let Some(factor) = factor {
        grids = grids.diagonal(factor);
    }
    if keys.flag("cut-corners")? {
        grids = grids.cut_corners();
    }
    Ok(grids)
}

fn read_json_settings(keys: &mut Keys, rules: &mut GridRules) -> Result<(), Message> {
    if let Some(costs) = keys.range("costs", 1..=u32::MAX.into())? {
        rules.grids = rules.grids.clone().costs(*costs.start() as u32..=*costs.end() as u32);
    }
    if rules.asks == Asks::Path
        && let Some(factor) = keys.factor("within")?
    {
        rules.grids = rules.grids.clone().within(factor);
    }
    Ok(())
}

fn read_layout(keys: &mut Keys, rules: &mut GridRules) -> Result<(), Message> {
    rules.is_width_first =
        keys.choice("header", &[("n m", false), ("m n", true)])?.unwrap_or(false);
    let cells = required("cells", keys.text("cells")?)?;
    let symbols = symbols(&cells)
        .ok_or_else(|| error("cells", say!("must-be", expected = say!("the-symbols"))))?;
    rules.grids.has_corner_ends = symbols.ends.is_none();
    // One cell cannot show both marks.
    rules.grids.has_distinct_ends |= symbols.ends.is_some();
    rules.symbols = Some(symbols);
    Ok(())
}

fn symbols(cells: &str) -> Option<Symbols> {
    let all: Vec<char> = cells.chars().filter(|&symbol| symbol != ' ').collect();
    for (place, symbol) in all.iter().enumerate() {
        // An input's reader takes a comma for a space.
        if !symbol.is_ascii_graphic() || *symbol == ',' || all[..place].contains(symbol) {
            return None;
        }
    }
    let is_spaced = cells.trim().contains(' ');
    match all[..] {
        [open, wall] => Some(Symbols { open, wall, ends: None, is_spaced }),
        [open, wall, start, goal] => {
            Some(Symbols { open, wall, ends: Some((start, goal)), is_spaced })
        }
        _ => None,
    }
}
