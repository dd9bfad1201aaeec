//! A progress bar on stderr, if that is a terminal.
//!
//! The usual crate for this links the maths library, and loading that would slow every `solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fewest::Progress;

/// A job is this old before its bar appears, and the bar is redrawn no sooner.
const PAUSE: Duration = Duration::from_millis(200);

const WIDTH: u64 = 24;

/// The bar appears once its job has proved long, and is cleared when this is dropped.
pub struct Meter {
    /// When the bar that is on the screen was drawn.
    drawn: Arc<Mutex<Option<Instant>>>,
    pub progress: Progress,
}

impl Meter {
    /// With `estimates`, the bar also shows the time that is left.
    pub fn new(label: &'static str, estimates: bool) -> Meter {
        let (drawn, began) = (Arc::new(Mutex::new(None)), Instant::now());
        let shared = Arc::clone(&drawn);
        let listener = move |done: u64, total: u64| {
            let Ok(mut drawn) = shared.try_lock() else { return };
            if drawn.unwrap_or(began).elapsed() >= PAUSE && io::stderr().is_terminal() {
                let part = |whole: u64| (whole * done / total.max(1)).min(whole);
                let bar =
                    "=".repeat(part(WIDTH) as usize) + &" ".repeat((WIDTH - part(WIDTH)) as usize);
                let left = began.elapsed().as_secs_f64() * total.saturating_sub(done) as f64
                    / done.max(1) as f64;
                let estimate = if estimates {
                    format!(", {} left", roughly(left as u64))
                } else {
                    String::new()
                };
                draw(&format!("{label} [{bar}] {}%{estimate}", part(100)));
                *drawn = Some(Instant::now());
            }
        };
        Meter { drawn, progress: Progress::new(listener) }
    }

    /// Takes the bar off the screen, until there is more progress.
    pub fn clear(&self) {
        if self.drawn.lock().is_ok_and(|mut drawn| drawn.take().is_some()) {
            draw("");
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("\r\x1b[K{line}").as_bytes());
}

fn roughly(seconds: u64) -> String {
    match seconds {
        ..120 => format!("{seconds} s"),
        120..7200 => format!("{} min", seconds / 60),
        _ => format!("{} h", seconds / 3600),
    }
}
