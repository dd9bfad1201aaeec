//! File names whose encoding is not recorded, as in a zip that was made on Windows.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fewest::judge::decoded;
use oem_cp::code_table::DECODING_TABLE_CP437;

use crate::cli::terminal;

/// Unicode's blocks of Latin letters end here.
const LAST_LATIN_LETTER: char = '\u{24f}';

/// The text of each of `names`, which were found in the folder or zip `holder`. A name that cannot
/// be read, or that would read as another does, is given by its bytes.
pub fn as_text<'a>(
    names: impl Iterator<Item = &'a [u8]>,
    holder: &Path,
) -> BTreeMap<&'a [u8], String> {
    let names = BTreeSet::from_iter(names);
    let is_all_utf8 = names.iter().all(|name| str::from_utf8(name).is_ok());
    let mut texts = Vec::<(&[u8], String)>::new();
    let mut legacy = Vec::new();
    for name in names {
        match str::from_utf8(name) {
            Ok(text) if is_all_utf8 || !may_be_utf8_by_chance(text) => {
                texts.push((name, text.into()))
            }
            _ => legacy.push(name),
        }
    }
    if !legacy.is_empty() {
        // A few characters fit many encodings, so the detector needs a hint. A lone name gives it
        // too little to go on, and most of this command's users write Chinese.
        let prefers_chinese = legacy.len() == 1
            || is_user_chinese()
            || has_chinese(&holder.to_string_lossy())
            || texts.iter().any(|(_, text)| has_chinese(text));
        texts.extend(legacy.iter().copied().zip(decode_together(&legacy, prefers_chinese)));
    }

    let mut taken = BTreeSet::new();
    let unique = |(name, text): (&'a [u8], String)| {
        let is_sound = !text.contains(char::REPLACEMENT_CHARACTER) && taken.insert(text.clone());
        (name, if is_sound { text } else { escaped(name) })
    };
    texts.into_iter().map(unique).collect()
}

/// Whether `text` may really be GBK. Some of its characters, such as both of `郑伟`, are also two
/// bytes of UTF-8. Their second byte is then at least 0xA1, and they are seldom all Latin letters.
fn may_be_utf8_by_chance(text: &str) -> bool {
    let fits =
        |c: char| c.is_ascii() || matches!(c.encode_utf8(&mut [0; 4]).as_bytes(), [_, 0xa1..=0xbf]);
    text.chars().all(fits) && text.chars().any(|c| c > LAST_LATIN_LETTER)
}

/// Decodes names that come from one computer. Together they show their encoding better.
fn decode_together(names: &[&[u8]], prefers_chinese: bool) -> Vec<String> {
    // No name holds a slash, and in no encoding is that byte a part of another character.
    let all = [b"/", &names.join(&b'/')[..]].concat();
    // Code page 437 is the zip format's default, and the detector does not know it.
    let mut text = oem_cp::decode_string_complete_table(&all, &DECODING_TABLE_CP437);
    if !is_in_latin_script(&text) {
        text = decoded(&all, prefers_chinese).into_owned();
    }
    text.split('/').skip(1).map(String::from).collect()
}

/// Whether all that is not ASCII in `text` is accented letters, in words that are mostly ASCII.
fn is_in_latin_script(text: &str) -> bool {
    let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let letters = words.filter(|word| !word.is_ascii()).flat_map(str::chars);
    let (plain, accented): (Vec<char>, Vec<char>) = letters.partition(char::is_ascii);
    plain.len() > accented.len()
        && accented.iter().all(|&c| c.is_alphabetic() && c <= LAST_LATIN_LETTER)
}

fn is_user_chinese() -> bool {
    sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"))
        || terminal::language().code == "zh"
}

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

fn escaped(name: &[u8]) -> String {
    let escape = |&byte: &u8| match byte.is_ascii() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    name.iter().map(escape).collect()
}
