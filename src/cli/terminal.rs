//! Results to stdout, notes to stderr, and colour only on a terminal.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use fewest::messages::{Language, Message, say};
use fewest::{ParseError, TooLarge, printable};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

static LANGUAGE: OnceLock<&'static Language> = OnceLock::new();

/// The user's language.
pub fn language() -> &'static Language {
    LANGUAGE.get_or_init(system_language)
}

/// The system's language, or English if fewest does not speak that.
pub fn system_language() -> &'static Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // On Unix this follows gettext. The list in `LANGUAGE` takes the place of the locale, unless
    // that is C, in which scripts count on English. Without a locale, macOS has a display language.
    let locales = match locale.filter(|_| cfg!(unix)) {
        Some(locale) if matches!(locale.split('.').next(), Some("C" | "POSIX")) => None,
        Some(locale) => variable("LANGUAGE").or(Some(locale)),
        None if cfg!(any(windows, target_vendor = "apple")) => sys_locale::get_locale(),
        None => None,
    };
    let spoken = locales.unwrap_or_default().split(':').find_map(Language::of_locale);
    spoken.unwrap_or(Language::english())
}

/// Sets the language, before anything is said. Without one, the system is asked when it matters.
pub fn choose_language(language: Option<&'static Language>) {
    if let Some(language) = language {
        LANGUAGE.get_or_init(|| language);
    }
}

/// `value` for a person: every message in it is in the user's language.
pub fn localize(value: impl Display) -> String {
    language().localize(value)
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", localize(text))
}

/// Writes a line of results. A closed pipe is no error, and leaves the exit code to the verdict.
pub fn print(line: impl Display) -> anyhow::Result<()> {
    match anstream::stdout().write_all(localize(format_args!("{line}\n")).as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Relaxed);
            Ok(())
        }
        written => written.with_context(|| say!("cannot-write-results")),
    }
}

/// Writes a line of JSON in printable ASCII. PowerShell decodes a pipe with the console's code page,
/// which would garble anything else.
pub fn print_json(value: &serde_json::Value) -> anyhow::Result<()> {
    let escaped = |c: char| match c.is_ascii_graphic() || c == ' ' {
        true => c.to_string(),
        false => c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    print(String::from_iter(value.to_string().chars().map(escaped)))
}

/// Whether stdout has been closed, so that more results would be wasted.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Relaxed)
}

/// Writes a line to stderr.
pub fn tell(line: impl Display) {
    let _ = anstream::stderr().write_all(localize(format_args!("{line}\n")).as_bytes());
}

/// One safe line, with its label in colour.
pub fn labelled(style: Style, label: Message, text: impl Display) -> String {
    let text = printable(&localize(text).replace('\n', "; "));
    localize(say!("labelled", label = styled(style, label), text))
}

pub fn warn(text: impl Display) {
    tell(labelled(CAUTION, say!("warning-label"), text));
}

pub fn error(error: &anyhow::Error) {
    tell(labelled(BAD, say!("error-label"), printable(&localize(reason(error)))));
}

/// An error and its causes on one line.
pub fn reason(error: &anyhow::Error) -> Message {
    Message::joined(error.chain().map(cause), say!("colon"))
}

/// The core's errors and the system's display in English alone, so they are translated by their type.
pub fn cause(error: &(dyn Error + 'static)) -> Message {
    if let Some(error) = error.downcast_ref::<io::Error>() {
        error.into()
    } else if let Some(error) = error.downcast_ref::<ParseError>() {
        error.clone().into()
    } else if let Some(error) = error.downcast_ref::<TooLarge>() {
        error.clone().into()
    } else {
        localize(error).into()
    }
}

/// Foreign text made safe, with its line breaks kept.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(&line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}
