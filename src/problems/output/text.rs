//! Answers as a judge writes them.

use super::lines::Tokens;
use super::{Asked, Misread};
use crate::Clause;
use crate::graphs::reference::Cost;
use crate::judge::input::Part;
use crate::messages::{Message, say};
use crate::problems::answer::{Answer, Cell, MOVES};
use crate::problems::instance::Instance;
use crate::problems::rules::{Asks, GraphRules, Words};
use crate::text::{joined, quote};

pub(super) fn write(words: &Words, asked: Asked, output: &mut String) {
    let mut line = |text: String| {
        output.push_str(&text);
        output.push('\n');
    };
    if !words.yes.is_empty() && *asked.right != Answer::None {
        line(words.yes.clone());
    }
    let names = |nodes: &[usize]| match asked.instance {
        Instance::Graph(graph) => joined(nodes.iter().map(|&it| graph.rules.name_of(it)), " "),
        Instance::Grid(_) => unreachable!("a grid has no nodes"),
    };
    match (asked.right, asked.instance.asks()) {
        (Answer::None, _) => line(words.none.clone()),
        (Answer::Yes, _) => {}
        (Answer::Distance(cost), _) => line(cost.to_string()),
        (Answer::Distances(rows), _) => {
            let text = |cost: &Option<Cost>| cost.map_or(words.none.clone(), |it| it.to_string());
            let separator = words.separator.unwrap_or(' ').to_string();
            rows.iter().for_each(|row| line(joined(row.iter().map(text), &separator)));
        }
        (Answer::Path { nodes, cost }, Asks::Edges) => {
            line(format!("{} {}", cost.unwrap_or_default(), nodes.len() - 1));
            nodes.windows(2).for_each(|edge| line(names(edge)));
        }
        (Answer::Path { nodes, cost }, asks) => {
            if asks == Asks::PathAndCost {
                line(cost.unwrap_or_default().to_string());
            }
            line(names(nodes));
        }
        (Answer::Cycle(nodes), _) => line(names(&[nodes, &nodes[..1]].concat())),
        (Answer::Cells { cells, .. }, _) => {
            line((cells.len() - 1).to_string());
            line(cells.windows(2).map(|pair| letter(pair[0], pair[1])).collect());
        }
    }
}

fn after(cell: Cell, (right, down): (isize, isize)) -> Cell {
    (cell.0.wrapping_add_signed(right), cell.1.wrapping_add_signed(down))
}

fn letter(from: Cell, to: Cell) -> char {
    let found = MOVES.iter().find(|&&(_, step)| after(from, step) == to);
    found.expect("a word of moves needs a four-way grid").0.into()
}

/// A list of nodes runs to the end of the output if the answer `is_the_only_one`, and otherwise to the
/// end of its line.
pub(super) fn read(
    words: &Words,
    asked: Asked,
    is_the_only_one: bool,
    tokens: &mut Tokens,
) -> Result<Answer, Misread> {
    let mut reader = Reader { words, tokens, is_the_only_one };
    if let Answer::Distances(rows) = asked.right {
        let mut row =
            |right: &Vec<Option<Cost>>| right.iter().map(|&it| reader.distance(it)).collect();
        return rows.iter().map(&mut row).collect::<Result<_, _>>().map(Answer::Distances);
    }
    if reader.takes_none(asked) {
        return Ok(Answer::None);
    }
    if !reader.tokens.takes(&words.yes) {
        let expected = say!("one-or-other", one = quote(&words.yes), other = quote(&words.none));
        let found = reader.token(|| say!("the-answer"))?;
        return Err(reader.unexpected(found, expected));
    }
    match (asked.instance, asked.instance.asks()) {
        (_, Asks::HasNegativeCycle) => Ok(Answer::Yes),
        (_, Asks::Distance) => reader.number_or_none(|| say!("a-distance")).map(Answer::Distance),
        (Instance::Grid(grid), _) => reader.moves(grid.query.start),
        (Instance::Graph(graph), Asks::NegativeCycle) => reader.cycle(&graph.rules),
        (Instance::Graph(graph), Asks::Edges) => reader.edges(&graph.rules, graph.query.start),
        (Instance::Graph(graph), asks) => {
            let cost =
                (asks == Asks::PathAndCost).then(|| reader.number_or_none(|| say!("a-distance")));
            let cost = cost.transpose()?;
            Ok(Answer::Path { nodes: reader.nodes(&graph.rules)?, cost })
        }
    }
}

struct Reader<'r, 'a> {
    words: &'r Words,
    tokens: &'r mut Tokens<'a>,
    is_the_only_one: bool,
}

impl<'a> Reader<'_, 'a> {
    /// The word for no path may be a number, with which the right answer can begin too.
    fn takes_none(&mut self, asked: Asked) -> bool {
        let mut ahead = self.tokens.clone();
        if !ahead.takes(&self.words.none) {
            return false;
        }
        let mut right = String::new();
        write(self.words, asked, &mut right);
        let is_ambiguous =
            *asked.right != Answer::None && Tokens::new(right.as_bytes()).takes(&self.words.none);
        if !is_ambiguous {
            *self.tokens = ahead;
        }
        !is_ambiguous
    }

    fn token(&mut self, what: Part) -> Result<&'a [u8], Misread> {
        self.tokens.next().ok_or_else(|| Misread::Missing(what()))
    }

    fn unexpected(&self, found: &[u8], expected: Message) -> Misread {
        let line = self.tokens.line();
        Misread::Malformed(say!("unexpected-token", line, expected, found = quote(found)))
    }

    fn number(&mut self, what: Part) -> Result<Cost, Misread> {
        let token = self.token(what)?;
        integer(token).ok_or_else(|| self.unexpected(token, what()))
    }

    /// A number where the word for no path could have stood.
    fn number_or_none(&mut self, what: Part) -> Result<Cost, Misread> {
        let token = self.token(what)?;
        let expected = || say!("one-or-other", one = what(), other = quote(&self.words.none));
        integer(token).ok_or_else(|| self.unexpected(token, expected()))
    }

    fn distance(&mut self, right: Option<Cost>) -> Result<Option<Cost>, Misread> {
        if self.tokens.takes(&self.words.none) {
            return Ok(right.filter(|&right| integer(self.words.none.as_bytes()) == Some(right)));
        }
        self.number_or_none(|| say!("a-distance")).map(Some)
    }

    fn node(&mut self, rules: &GraphRules) -> Result<usize, Misread> {
        let name = self.number(|| say!("a-node"))?;
        Ok(rules.node_named(name.clamp(i64::MIN.into(), i64::MAX.into()) as i64))
    }

    fn nodes(&mut self, rules: &GraphRules) -> Result<Vec<usize>, Misread> {
        let mut nodes = vec![self.node(rules)?];
        while !self.is_at_the_end_of_a_list() {
            nodes.push(self.node(rules)?);
        }
        Ok(nodes)
    }

    fn is_at_the_end_of_a_list(&self) -> bool {
        match self.is_the_only_one {
            true => self.tokens.is_at_the_end(),
            false => self.tokens.is_at_the_end_of_a_line(),
        }
    }

    fn cycle(&mut self, rules: &GraphRules) -> Result<Answer, Misread> {
        let mut nodes = self.nodes(rules)?;
        if nodes.pop() != nodes.first().copied() {
            return Err(Misread::Wrong(rules.graphs.clause_of_cycles(), say!("cycle-is-open")));
        }
        Ok(Answer::Cycle(nodes))
    }

    fn edges(&mut self, rules: &GraphRules, start: usize) -> Result<Answer, Misread> {
        let cost = self.number_or_none(|| say!("a-distance"))?;
        let count = self.number(|| say!("the-count-of-edges"))?;
        if count < 0 {
            return Err(self.unexpected(count.to_string().as_bytes(), say!("the-count-of-edges")));
        }
        let mut nodes = vec![start];
        for place in 0..count {
            let (from, to) = (self.node(rules)?, self.node(rules)?);
            if place == 0 {
                nodes[0] = from;
            } else if nodes.last() != Some(&from) {
                let reason =
                    say!("edges-do-not-meet", edge = nodes.len(), node = rules.name_of(from));
                return Err(Misread::Wrong(Clause::ALONG_EDGES, reason));
            }
            nodes.push(to);
        }
        Ok(Answer::Path { nodes, cost: Some(cost) })
    }

    fn moves(&mut self, start: Cell) -> Result<Answer, Misread> {
        let length = self.number(|| say!("the-count-of-moves"))?;
        let word = if length == 0 { &[] } else { self.token(|| say!("a-word-of-moves"))? };
        let mut cells = vec![start];
        for letter in word {
            let Some(&(_, step)) = MOVES.iter().find(|(known, _)| known == letter) else {
                return Err(self.unexpected(word, say!("a-word-of-moves")));
            };
            cells.push(after(cells[cells.len() - 1], step));
        }
        Ok(Answer::Cells { cells, cost: Some(length) })
    }
}

/// A judge compares text, so a plus sign or a leading zero makes another token.
fn integer(token: &[u8]) -> Option<Cost> {
    if matches!(token, [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]) {
        return None;
    }
    str::from_utf8(token).ok()?.parse().ok()
}
