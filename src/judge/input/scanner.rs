//! The forgiving reader: tokens between any white space or commas, and boards however typed.

use super::{BoardQuery, InputError, TOO_MANY};
use crate::board::Board;
use crate::judge::MAX_QUERIES;
use crate::text::{counted, quote};

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a [u8],
    pub(super) offset: usize,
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
    /// The first note of each kind, with the kind.
    notes: Vec<(&'static str, String)>,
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
    pub(crate) fn finish(mut self) -> Result<Vec<String>, InputError> {
        match self.token() {
            Some(token) => Err(self.unexpected(token, "the end of the input")),
            None => Ok(self.notes.into_iter().map(|(_, note)| note).collect()),
        }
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

    pub(super) fn token(&mut self) -> Option<Token<'a>> {
        self.skip(self.rest().iter().position(|&byte| !separates(byte))?);
        let text = self.rest().split(|&byte| separates(byte)).next()?;
        let token = Token { text, offset: self.offset };
        self.skip(text.len());
        Some(token)
    }

    /// The next token, which must be a run of digits.
    pub(super) fn digits(&mut self, expected: &str) -> Result<Token<'a>, InputError> {
        match self.token() {
            Some(token) if token.is_digits() => Ok(token),
            Some(token) => Err(self.unexpected(token, expected)),
            None => Err(self.error_here(format!("expected {expected}, but the input ends"))),
        }
    }

    pub(super) fn unexpected(&self, token: Token, expected: &str) -> InputError {
        self.error(token.offset, format!("expected {expected}, found {}", quote(token.text)))
    }

    pub(super) fn error(&self, offset: usize, cause: impl ToString) -> InputError {
        InputError::at(self.text, offset, cause)
    }

    /// An error just after the last token.
    pub(super) fn error_here(&self, cause: impl ToString) -> InputError {
        self.error(self.offset, cause)
    }

    /// Adds a warning, unless it has been given already.
    pub(super) fn note(&mut self, offset: usize, warning: &'static str) {
        if self.notes.iter().all(|&(given, _)| given != warning) {
            let note = format!("line {}: {warning}", self.error(offset, "").line);
            self.notes.push((warning, note));
        }
    }

    /// Reads eight cells: apart, in two runs of four, or in one of eight.
    ///
    /// In a batch a short line must not borrow cells from the next case, so there a board may
    /// break its line only in the middle, or after every cell.
    pub(super) fn board(&mut self, in_batch: bool) -> Result<Typed, InputError> {
        let first = self.digits("a board")?;
        let size = first.text.len();
        if !matches!(size, 1 | 4 | 8) {
            let cause = format!("a board has 8 cells, and {} has {size}", quote(first.text));
            return Err(self.error(first.offset, cause));
        }
        let (mut cells, mut breaks, mut token) = ([0; 8], Vec::new(), first);
        for place in (0..8).step_by(size) {
            if place > 0 {
                if self.at_end() {
                    return Err(self.short_board(self.offset, place));
                }
                let end_of_last = self.offset;
                token = self.digits("a cell from 1 to 8")?;
                if self.text[end_of_last..token.offset].iter().any(|byte| b"\r\n".contains(byte)) {
                    breaks.push((end_of_last, place));
                }
            }
            if token.text.len() != size {
                return Err(self.unexpected(token, &counted(size, "cell")));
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
        let board = Board::new(cells).map_err(|cause| self.error(first.offset, cause))?;
        Ok(Typed { board, two_rows_at: matches!(breaks[..], [(_, 4)]).then_some(first.offset) })
    }

    /// Reads a board of an edition that writes boards clockwise.
    pub(super) fn clockwise_board(&mut self, in_batch: bool) -> Result<Board, InputError> {
        let typed = self.board(in_batch)?;
        if let Some(offset) = typed.two_rows_at {
            self.note(
                offset,
                "two rows of four are read clockwise, as the judge reads them, so this is not the \
                 board as drawn; to mean that, reverse the second row",
            );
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
            return Err(self.error_here(TOO_MANY));
        }
        cases.try_reserve(1).map_err(|_| self.error_here("not enough memory for the cases"))?;
        cases.push(case);
        Ok(())
    }

    fn short_board(&self, offset: usize, cells: usize) -> InputError {
        self.error(offset, format!("a cell is missing: the board stops after {cells} of 8"))
    }
}
