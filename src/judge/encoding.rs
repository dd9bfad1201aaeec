//! The one place that undoes what editors, shells and input methods do to a file of digits.

use std::borrow::Cow;

const CTRL_Z: u8 = 0x1a;

/// The text of a file as UTF-8, with look-alike characters made ASCII. Lines keep their numbers.
///
/// It reads UTF-8, UTF-16 and UTF-32, and the full-width characters of GBK. It drops byte order
/// marks, zero-width characters and a final Ctrl-Z. A clean file is not copied.
///
/// ```
/// assert_eq!(*fewest::judge::plain_text("\u{feff}１\u{3000}２\x1a".as_bytes()), *b"1 2");
/// ```
pub fn plain_text(bytes: &[u8]) -> Cow<'_, [u8]> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => from_utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => from_utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ if bytes.is_ascii() => return Cow::Borrowed(before_final_ctrl_z(bytes)),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => simplified(text.chars()),
            Err(_) => from_legacy(bytes),
        },
    };
    let mut text = text.into_bytes();
    text.truncate(before_final_ctrl_z(&text).len());
    Cow::Owned(text)
}

fn before_final_ctrl_z(text: &[u8]) -> &[u8] {
    text.trim_ascii_end().strip_suffix(&[CTRL_Z]).unwrap_or(text)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (units, rest) = bytes.as_chunks();
    let decoded = char::decode_utf16(units.iter().copied().map(unit));
    wide_text(decoded.map(Result::ok), rest)
}

fn from_utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let (units, rest) = bytes.as_chunks();
    wide_text(units.iter().copied().map(unit).map(char::from_u32), rest)
}

/// A broken or cut-off character becomes U+FFFD, which every reader refuses.
fn wide_text(characters: impl Iterator<Item = Option<char>>, rest: &[u8]) -> String {
    let cut_off = rest.first().filter(|&&byte| byte != CTRL_Z).map(|_| None);
    simplified(characters.chain(cut_off).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

/// GBK's full-width ASCII and space, and Latin-1's non-breaking space.
fn from_legacy(mut bytes: &[u8]) -> String {
    let next = || {
        let (character, size) = match *bytes {
            [] => return None,
            [0xa3, low @ 0xa1..=0xfe, ..] => (char::from(low - 0x80), 2),
            [0xa1, 0xa1, ..] => (' ', 2),
            [0xa0, ..] => (' ', 1),
            [byte @ 0..0x80, ..] => (char::from(byte), 1),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
        bytes = &bytes[size..];
        Some(character)
    };
    std::iter::from_fn(next).collect()
}

fn simplified(characters: impl Iterator<Item = char>) -> String {
    let simple = |character: char| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{2212}' => Some('-'),
        '、' => Some(','),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{80}'.. if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    characters.filter_map(simple).collect()
}
