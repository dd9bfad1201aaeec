//! An output as tokens and lines.

/// Runs of characters between white space.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a [u8],
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Tokens { text, offset: 0 }
    }

    pub(super) fn offset(&self) -> usize {
        self.offset
    }

    /// The line of what was read last, from 1.
    pub(super) fn line(&self) -> usize {
        1 + self.text[..self.offset].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// Reads `words` if they come next.
    pub(super) fn takes(&mut self, words: &str) -> bool {
        let mut ahead = self.clone();
        let come_next = Tokens::new(words.as_bytes()).all(|word| ahead.next() == Some(word));
        if come_next {
            *self = ahead;
        }
        come_next
    }

    pub(super) fn is_at_the_end(&self) -> bool {
        self.clone().next().is_none()
    }

    pub(super) fn is_at_the_end_of_a_line(&self) -> bool {
        let mut space = self.text[self.offset..].iter().take_while(|it| it.is_ascii_whitespace());
        self.is_at_the_end() || space.any(|byte| b"\r\n".contains(byte))
    }

    /// From the next token to the end of its line.
    pub(super) fn rest_of_line(&mut self) -> Option<&'a [u8]> {
        self.up_to(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii_end)
    }

    fn up_to(&mut self, ends: impl Fn(&u8) -> bool) -> Option<&'a [u8]> {
        let rest = self.text[self.offset..].trim_ascii_start();
        let piece = rest.split(ends).next().filter(|piece| !piece.is_empty())?;
        self.offset = self.text.len() - rest.len() + piece.len();
        Some(piece)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        self.up_to(u8::is_ascii_whitespace)
    }
}

/// The first line of `output` that does not have as many tokens as that of `right`, and that number.
pub(super) fn first_difference(right: &str, output: &[u8]) -> Option<(usize, usize)> {
    let mut lines = output.split(|&byte| byte == b'\n');
    for (right, number) in right.lines().zip(1..) {
        let expected = Tokens::new(right.as_bytes()).count();
        if Tokens::new(lines.next().unwrap_or_default()).count() != expected {
            return Some((number, expected));
        }
    }
    None
}
