//! The forgiving reader: tokens between any white space or commas, and boards however typed.

use super::{BoardQuery, InputError, Part, line_and_column};
use crate::board::Board;
use crate::judge::MAX_QUERIES;
use crate::messages::{Message, say};
use crate::text::quote;

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) offset: usize,
}

impl Token<'_> {
    pub(super) fn is_digits(&self) -> bool {
        self.text.iter().all(u8::is_ascii_digit)
    }

    /// The value of a run of digits. It stops at `u32::MAX`, which is past every limit.
    pub(super) fn value(&self) -> u32 {
        let push =
            |value: u32, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
        self.text.iter().fold(0, push)
    }
}

/// A board, with what its layout on the page suggests.
pub(super) struct Typed {
    /// The cells in the order in which they were typed.
    pub(super) board: Board,
    /// Where it begins, if it was typed as two lines of four.
    two_rows_at: Option<usize>,
}

pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    offset: usize,
    /// Each warning, with the first line that calls for it.
    notes: Vec<(usize, Message)>,
}

#[inline]
fn separates(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',')
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Scanner { text, offset: 0, notes: Vec::new() }
    }

    /// Checks that nothing is left, and gives the notes.
    pub(crate) fn finish(mut self) -> Result<Vec<Message>, InputError> {
        if let Some(token) = self.token() {
            return Err(self.unexpected(token, say!("end-of-input")));
        }
        let notes = self.notes.into_iter();
        Ok(notes.map(|(line, warning)| say!("note-at-line", line, warning)).collect())
    }

    /// What has not been read.
    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.offset += bytes;
    }

    pub(super) fn at_end(&self) -> bool {
        self.rest().iter().copied().all(separates)
    }

    pub(crate) fn token(&mut self) -> Option<Token<'a>> {
        self.skip(self.rest().iter().position(|&byte| !separates(byte))?);
        let text = self.rest().split(|&byte| separates(byte)).next()?;
        let token = Token { text, offset: self.offset };
        self.skip(text.len());
        Some(token)
    }

    /// The next token, which must be a run of digits.
    pub(super) fn digits(&mut self, expected: Part) -> Result<Token<'a>, InputError> {
        match self.token() {
            Some(token) if token.is_digits() => Ok(token),
            Some(token) => Err(self.unexpected(token, expected())),
            None => Err(self.error_here(say!("input-ends", expected = expected()))),
        }
    }

    pub(crate) fn unexpected(&self, token: Token, expected: Message) -> InputError {
        self.error(token.offset, say!("found-instead", expected, found = quote(token.text)))
    }

    pub(crate) fn error(&self, offset: usize, cause: Message) -> InputError {
        InputError::at(self.text, offset, cause)
    }

    /// An error just after the last token.
    pub(crate) fn error_here(&self, cause: Message) -> InputError {
        self.error(self.offset, cause)
    }

    /// Adds a warning, unless it has been given already.
    pub(super) fn note(&mut self, offset: usize, warning: Message) {
        if self.notes.iter().all(|(_, given)| *given != warning) {
            self.notes.push((line_and_column(self.text, offset).0, warning));
        }
    }

    /// Reads eight cells: apart, in two runs of four, or in one of eight.
    ///
    /// In a batch a short line must not borrow cells from the next case, so there a board may
    /// break its line only in the middle, or after every cell.
    pub(super) fn board(&mut self, in_batch: bool) -> Result<Typed, InputError> {
        let first = self.digits(|| say!("a-board"))?;
        let size = first.text.len();
        if !matches!(size, 1 | 4 | 8) {
            let cause = say!("run-of-cells", text = quote(first.text), size);
            return Err(self.error(first.offset, cause));
        }
        let (mut cells, mut breaks, mut token) = ([0; 8], Vec::new(), first);
        for place in (0..8).step_by(size) {
            if place > 0 {
                if self.at_end() {
                    return Err(self.short_board(self.offset, place));
                }
                let end_of_last = self.offset;
                token = self.digits(|| say!("a-cell"))?;
                if self.text[end_of_last..token.offset].iter().any(|byte| b"\r\n".contains(byte)) {
                    breaks.push((end_of_last, place));
                }
            }
            if token.text.len() != size {
                return Err(self.unexpected(token, say!("cells", cells = size)));
            }
            cells[place..]
                .iter_mut()
                .zip(token.text)
                .for_each(|(cell, digit)| *cell = digit - b'0');
        }
        let odd_break = breaks.iter().find(|&&(_, place)| place != 4);
        if let Some(&(offset, place)) = odd_break.filter(|_| in_batch && breaks.len() < 7) {
            return Err(self.short_board(offset, place));
        }
        let board = Board::new(cells).map_err(|cause| self.error(first.offset, cause.into()))?;
        Ok(Typed { board, two_rows_at: matches!(breaks[..], [(_, 4)]).then_some(first.offset) })
    }

    /// Reads a board of an edition that writes boards clockwise.
    pub(super) fn clockwise_board(&mut self, in_batch: bool) -> Result<Board, InputError> {
        let typed = self.board(in_batch)?;
        if let Some(offset) = typed.two_rows_at {
            self.note(offset, say!("read-clockwise"));
        }
        Ok(typed.board)
    }

    /// Adds a case that has just been read, within the limit and the memory.
    pub(super) fn keep(
        &self,
        cases: &mut Vec<BoardQuery>,
        case: BoardQuery,
    ) -> Result<(), InputError> {
        if cases.len() == MAX_QUERIES {
            return Err(self.error_here(say!("too-many-queries")));
        }
        cases.try_reserve(1).map_err(|_| self.error_here(say!("no-room-for-cases")))?;
        cases.push(case);
        Ok(())
    }

    fn short_board(&self, offset: usize, cells: usize) -> InputError {
        self.error(offset, say!("short-board", cells))
    }
}
