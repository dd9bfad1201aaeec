//! Results to stdout; notes and progress to stderr; colour and bars only on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use fewest::{Progress, printable};
use indicatif::{ProgressBar, ProgressStyle};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a line of results. A closed pipe is no error, and leaves the exit code to the verdict.
pub fn print(line: impl Display) -> anyhow::Result<()> {
    match anstream::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Relaxed);
            Ok(())
        }
        written => written.context("cannot write the results"),
    }
}

/// Writes a line of JSON, in which no control character stands raw.
pub fn print_json(value: &serde_json::Value) -> anyhow::Result<()> {
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    print(value.to_string().chars().map(escaped).collect::<String>())
}

/// Whether stdout has been closed, so that more results would be wasted.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Relaxed)
}

/// Writes a line to stderr.
pub fn tell(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn warn(text: impl Display) {
    tell(format_args!("{} {text}", styled(CAUTION, "warning:")));
}

pub fn error(error: &anyhow::Error) {
    tell(format_args!("{} {}", styled(BAD, "error:"), printable(&format!("{error:#}"))));
}

/// Foreign text made safe, with its line breaks kept.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(&line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A progress bar that appears once a job has proved long, and is cleared when this is dropped.
pub struct Meter {
    bar: Arc<OnceLock<ProgressBar>>,
    pub progress: Progress,
}

impl Meter {
    /// With `estimates`, the bar also shows the time that is left.
    pub fn new(label: impl Display, estimates: bool) -> Meter {
        const PATIENCE: Duration = Duration::from_millis(200);
        let (bar, began, label) = (Arc::new(OnceLock::new()), Instant::now(), label.to_string());
        let shared = Arc::clone(&bar);
        let listener = move |done, total| {
            if began.elapsed() > PATIENCE && io::stderr().is_terminal() {
                let bar: &ProgressBar = shared.get_or_init(|| new_bar(&label, estimates, done));
                bar.set_length(total);
                bar.set_position(done.max(bar.position()));
            }
        };
        Meter { bar, progress: Progress::new(listener) }
    }

    /// Runs `write` with the bar off the screen.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn new_bar(label: &str, estimates: bool, done: u64) -> ProgressBar {
    let template =
        format!("{{msg}} [{{bar:30}}] {{percent}}%{}", if estimates { ", {eta} left" } else { "" });
    let style =
        ProgressStyle::with_template(&template).expect("a valid template").progress_chars("=> ");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_message(label.to_owned())
        .with_position(done);
    bar.reset_eta();
    bar
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
    }
}
