//! The exact reader, for problem setters: every byte must be where the judge puts it.

use std::ops::RangeInclusive;

use super::{InputError, Part};
use crate::judge::MAX_QUERIES;
use crate::messages::say;
use crate::text::{excerpt, quote};

pub(crate) struct Strict<'a> {
    text: &'a [u8],
    offset: usize,
}

impl<'a> Strict<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Strict { text, offset: 0 }
    }

    pub(crate) fn end(&self) -> Result<(), InputError> {
        if self.at_end() { Ok(()) } else { Err(self.unexpected(|| say!("end-of-file"))) }
    }

    /// Checks that the whole text is `exact`, which has the same tokens.
    pub(crate) fn expect_exactly(mut self, exact: &str) -> Result<(), InputError> {
        let exact = exact.as_bytes();
        self.offset = self.text.iter().zip(exact).take_while(|(own, due)| own == due).count();
        match exact.get(self.offset) {
            None => self.end(),
            Some(b'\n') => Err(self.unexpected(|| say!("end-of-line"))),
            Some(b' ') => Err(self.unexpected(|| say!("a-space"))),
            Some(_) => Err(self.unexpected(|| say!("next-token"))),
        }
    }

    pub(super) fn at_end(&self) -> bool {
        self.rest().is_empty()
    }

    /// Reads `text` if it comes next.
    pub(super) fn takes(&mut self, text: &str) -> bool {
        // Comparing with no bytes is very slow on some processors, and a gap is often empty.
        let found = text.is_empty() || self.rest().starts_with(text.as_bytes());
        if found {
            self.offset += text.len();
        }
        found
    }

    pub(super) fn line_end(&mut self) -> Result<(), InputError> {
        if self.takes("\n") { Ok(()) } else { Err(self.unexpected(|| say!("end-of-line"))) }
    }

    /// A line that holds one integer in `range`, with no sign or leading zero.
    pub(super) fn integer_line(
        &mut self,
        what: Part,
        range: RangeInclusive<u32>,
    ) -> Result<u32, InputError> {
        let (offset, digits) = self.digits(what)?;
        let value =
            String::from_utf8_lossy(digits).parse().ok().filter(|value| range.contains(value));
        let (least, most) = range.into_inner();
        let cause = match (digits, value) {
            ([b'0', _, ..], _) => say!("leading-zero", what = what()),
            (_, Some(value)) => return self.line_end().map(|()| value),
            _ => say!("out-of-range", what = what(), value = excerpt(digits), least, most),
        };
        Err(InputError::at(self.text, offset, cause))
    }

    /// A line that holds one number of the digit game, of at most `length` digits.
    pub(super) fn number_line(&mut self, what: Part, length: usize) -> Result<(), InputError> {
        let (offset, digits) = self.digits(what)?;
        if let Some(zero) = digits.iter().position(|&digit| digit == b'0') {
            let cause = say!("part-holds-zero", what = what());
            return Err(InputError::at(self.text, offset + zero, cause));
        }
        if digits.len() > length {
            let cause =
                say!("too-many-digits", what = what(), length = digits.len(), most = length);
            return Err(InputError::at(self.text, offset, cause));
        }
        self.line_end()
    }

    /// A board in lines of `per_line` cells, with `gap` between the cells of a line.
    pub(super) fn board_lines(&mut self, per_line: usize, gap: &str) -> Result<(), InputError> {
        let mut cells = [0; 8];
        for place in 0..8 {
            let Some(&digit @ b'1'..=b'8') = self.rest().first() else {
                return Err(self.unexpected(|| say!("a-cell")));
            };
            let cell = digit - b'0';
            if cells.contains(&cell) {
                return Err(InputError::at(self.text, self.offset, say!("repeated-cell", cell)));
            }
            cells[place] = cell;
            self.offset += 1;
            if (place + 1) % per_line == 0 {
                self.line_end()?;
            } else if !self.takes(gap) {
                return Err(self.unexpected(|| say!("a-space")));
            }
        }
        Ok(())
    }

    /// Reads one or more cases with `case`, until `is_last` says so.
    pub(super) fn cases(
        &mut self,
        case: impl Fn(&mut Self) -> Result<(), InputError>,
        is_last: impl Fn(&mut Self) -> bool,
    ) -> Result<(), InputError> {
        for _ in 0..MAX_QUERIES {
            case(self)?;
            if is_last(self) {
                return Ok(());
            }
        }
        Err(InputError::at(self.text, self.offset, say!("too-many-queries")))
    }

    fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    fn digits(&mut self, what: Part) -> Result<(usize, &'a [u8]), InputError> {
        let (offset, rest) = (self.offset, self.rest());
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if length == 0 {
            return Err(self.unexpected(what));
        }
        self.offset += length;
        Ok((offset, &rest[..length]))
    }

    fn unexpected(&self, expected: Part) -> InputError {
        let found = match self.rest() {
            [] => say!("end-of-file"),
            [b'\n', ..] => say!("end-of-line"),
            [b'\r', ..] => say!("carriage-return"),
            [b' ', ..] => say!("a-space"),
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => say!("byte-order-mark"),
            [byte @ 0x80..=0xff, ..] => say!("not-ascii", byte = format!("{byte:#04x}")),
            [byte, ..] => quote([*byte]).into(),
        };
        InputError::at(self.text, self.offset, say!("found-instead", expected = expected(), found))
    }
}
