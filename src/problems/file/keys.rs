//! The keys of a problem file, each taken once and with its type checked.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

use crate::judge::InputError;
use crate::messages::{Message, say};
use crate::problems::rules::Bounds;
use crate::text::quote;

enum Value {
    Text(String),
    Integer(i64),
    Fraction(f64),
    Flag(bool),
    List(Vec<Value>),
    Other,
}

pub(super) struct Keys {
    values: BTreeMap<String, Value>,
    /// Every key that has been asked for, and so has a meaning for this problem.
    known: Vec<&'static str>,
}

pub(super) fn error(key: &str, cause: Message) -> Message {
    say!("bad-key", key = quote(key), cause)
}

impl Value {
    fn of(value: &DeValue) -> Value {
        match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(it) => {
                i64::from_str_radix(it.as_str(), it.radix()).map_or(Value::Other, Value::Integer)
            }
            // Statements give their limits as powers of ten, so `1e9` is an integer.
            DeValue::Float(it) => match it.as_str().parse::<f64>() {
                Ok(number) if number == number as i64 as f64 => Value::Integer(number as i64),
                number => number.map_or(Value::Other, Value::Fraction),
            },
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Array(items) => {
                Value::List(items.iter().map(|it| Value::of(it.get_ref())).collect())
            }
            _ => Value::Other,
        }
    }
}

impl Keys {
    pub(super) fn parse(text: &str) -> Result<Keys, Message> {
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = InputError::at(text.as_bytes(), offset, "".into()).line;
            let words = text.lines().nth(line - 1).unwrap_or_default();
            say!("not-toml", line, text = quote(words), cause = crate::printable(error.message()))
        })?;
        let entries = table.get_ref().iter();
        let values =
            entries.map(|(key, value)| (key.get_ref().to_string(), Value::of(value.get_ref())));
        Ok(Keys { values: values.collect(), known: Vec::new() })
    }

    /// Applies `KEY=VALUE`. A value that is not TOML is a string.
    pub(super) fn set(&mut self, assignment: &str) -> Result<(), Message> {
        let Some((key, text)) = assignment.split_once('=') else {
            return Err(say!("not-an-assignment", text = quote(assignment)));
        };
        let parsed = DeValue::parse(text.trim()).map(|value| Value::of(value.get_ref()));
        self.values.insert(key.trim().to_owned(), parsed.unwrap_or(Value::Text(text.to_owned())));
        Ok(())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    /// Whether `key` holds just this word, in which case it is taken.
    pub(super) fn takes_word(&mut self, key: &'static str, word: &str) -> bool {
        let holds_it = matches!(self.values.get(key), Some(Value::Text(text)) if text == word);
        holds_it && self.values.remove(key).is_some()
    }

    /// Fails on any key that has not been taken.
    pub(super) fn finish(&self) -> Result<(), Message> {
        let Some(key) = self.values.keys().next() else { return Ok(()) };
        Err(error(
            key,
            say!("unknown-key", keys = Message::joined(self.known.clone(), say!("comma"))),
        ))
    }

    fn take<T>(
        &mut self,
        key: &'static str,
        convert: impl FnOnce(Value) -> Option<T>,
        expected: Message,
    ) -> Result<Option<T>, Message> {
        self.known.push(key);
        let refusal = || error(key, say!("must-be", expected));
        self.values.remove(key).map(|value| convert(value).ok_or_else(refusal)).transpose()
    }

    pub(super) fn flag(&mut self, key: &'static str) -> Result<bool, Message> {
        let flag = |value| if let Value::Flag(flag) = value { Some(flag) } else { None };
        Ok(self.take(key, flag, say!("json-boolean"))?.unwrap_or(false))
    }

    /// A number stands for its digits, as in `unreachable = -1`.
    pub(super) fn text(&mut self, key: &'static str) -> Result<Option<String>, Message> {
        let text = |value| match value {
            Value::Text(text) => Some(text),
            Value::Integer(number) => Some(number.to_string()),
            _ => None,
        };
        self.take(key, text, say!("a-string"))
    }

    pub(super) fn choice<T: Copy>(
        &mut self,
        key: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Message> {
        let chosen = |value| {
            let Value::Text(text) = value else { return None };
            choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice)
        };
        let names = Message::joined(choices.iter().map(|(name, _)| quote(name)), say!("comma"));
        self.take(key, chosen, say!("one-of", names))
    }

    pub(super) fn integer(
        &mut self,
        key: &'static str,
        allowed: RangeInclusive<i64>,
    ) -> Result<Option<i64>, Message> {
        let expected = say!("an-integer-within", least = *allowed.start(), most = *allowed.end());
        self.take(key, |value| integer_among(&value, &allowed), expected)
    }

    pub(super) fn number(
        &mut self,
        key: &'static str,
        allowed: RangeInclusive<f64>,
    ) -> Result<Option<f64>, Message> {
        let [least, most] = [allowed.start(), allowed.end()].map(f64::to_string);
        let number = |value| match value {
            Value::Integer(number) => Some(number as f64),
            Value::Fraction(number) => Some(number),
            _ => None,
        };
        let within = |value| number(value).filter(|number| allowed.contains(number));
        self.take(key, within, say!("a-number-within", least, most))
    }

    pub(super) fn factor(&mut self, key: &'static str) -> Result<Option<f64>, Message> {
        const GREATEST: f64 = 1e6;
        self.number(key, 1.0..=GREATEST)
    }

    pub(super) fn range(
        &mut self,
        key: &'static str,
        allowed: RangeInclusive<i64>,
    ) -> Result<Option<RangeInclusive<i64>>, Message> {
        let expected = say!("a-range-within", least = *allowed.start(), most = *allowed.end());
        self.take(key, |value| range_among(&value, &allowed), expected)
    }

    pub(super) fn counts(
        &mut self,
        key: &'static str,
        allowed: RangeInclusive<usize>,
    ) -> Result<Option<RangeInclusive<usize>>, Message> {
        let range = self.range(key, *allowed.start() as i64..=*allowed.end() as i64)?;
        Ok(range.map(|range| *range.start() as usize..=*range.end() as usize))
    }

    /// Counts up to `most`, whose upper limit may be `"n^2"`.
    pub(super) fn bounds(
        &mut self,
        key: &'static str,
        most: usize,
    ) -> Result<Option<Bounds>, Message> {
        let allowed = 0..=most as i64;
        let bounds = |value: Value| {
            if let Value::List(items) = &value
                && let [least, Value::Text(square)] = &items[..]
                && square == "n^2"
            {
                return Some(Bounds {
                    least: integer_among(least, &allowed)? as usize,
                    most: None,
                });
            }
            let range = range_among(&value, &allowed)?;
            Some(Bounds { least: *range.start() as usize, most: Some(*range.end() as usize) })
        };
        let range = say!("a-range-within", least = 0, most = most as i64);
        self.take(key, bounds, say!("or-a-square", range))
    }
}

fn integer_among(value: &Value, allowed: &RangeInclusive<i64>) -> Option<i64> {
    let Value::Integer(number) = *value else { return None };
    allowed.contains(&number).then_some(number)
}

fn range_among(value: &Value, allowed: &RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
    let Value::List(items) = value else { return None };
    let [least, most] = &items[..] else { return None };
    let range = integer_among(least, allowed)?..=integer_among(most, allowed)?;
    (!range.is_empty()).then_some(range)
}

pub(super) fn required<T>(key: &str, value: Option<T>) -> Result<T, Message> {
    value.ok_or_else(|| error(key, say!("key-is-missing")))
}

/// Fails with `cause` unless the condition holds.
pub(super) fn ensure(holds: bool, key: &str, cause: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(error(key, cause)) }
}
