//! A thread that ends the test process if one case takes too long. Nothing else can stop a solver.

#[cfg(unix)]
mod abort;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::settings::Settings;
use crate::panics::print_past_the_capture;

/// The exit code of a test that panics.
const FAILURE: i32 = 101;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// A search that never ends may fill the memory well within a minute, so a generated case is printed
/// once it has taken this long.
pub(super) const SUSPICIOUS: Duration = Duration::from_secs(2);

/// The case that one run is trying. A game need not be `Send`, so it is held as text.
struct Watched {
    test: String,
    case: String,
    /// `None` between two cases.
    began: Option<Instant>,
    printed_after: Duration,
}

/// The thread ends when this is dropped.
pub(super) struct Watchdog {
    watched: Arc<Mutex<Watched>>,
    traces: bool,
    #[cfg(unix)]
    _on_abort: abort::OnAbort,
}

impl Watchdog {
    pub(super) fn start(settings: &Settings) -> Watchdog {
        let watched = Arc::new(Mutex::new(Watched {
            test: thread::current().name().unwrap_or("a test").to_owned(),
            case: String::new(),
            began: None,
            printed_after: Duration::MAX,
        }));
        let (timeout, setting) = settings.timeout;
        let shared = Arc::downgrade(&watched);
        thread::spawn(move || {
            let mut has_printed = false;
            while let Some(watched) = shared.upgrade() {
                look(&locked(&watched), timeout, setting, &mut has_printed);
                drop(watched);
                thread::sleep(BETWEEN_LOOKS);
            }
        });
        Watchdog {
            #[cfg(unix)]
            _on_abort: abort::OnAbort::print(&watched),
            watched,
            traces: settings.traces,
        }
    }

    /// Runs `check`, and prints `case` if that takes `printed_after`, hangs or aborts.
    pub(super) fn watch<T>(
        &self,
        case: String,
        printed_after: Duration,
        check: impl FnOnce() -> T,
    ) -> T {
        if self.traces {
            print_past_the_capture(&format!("trying {case}"));
        }
        let mut watched = locked(&self.watched);
        watched.case = case;
        watched.began = Some(Instant::now());
        watched.printed_after = printed_after;
        drop(watched);
        let outcome = check();
        locked(&self.watched).began = None;
        outcome
    }
}

fn look(watched: &Watched, timeout: Duration, setting: &str, has_printed: &mut bool) {
    let Watched { test, case, began: Some(began), printed_after } = watched else { return };
    if began.elapsed() > timeout {
        print_past_the_capture(&format!(
            "\n{test}: one case has taken more than {timeout:?}, so the test process ends. If the \
             solver is only slow, raise {setting}. The case, unshrunk:\n{case}"
        ));
        std::process::exit(FAILURE);
    }
    if began.elapsed() > *printed_after && !*has_printed {
        print_past_the_capture(&format!("\n{test}: this case is taking long:\n{case}"));
        *has_printed = true;
    }
}

fn locked(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}
