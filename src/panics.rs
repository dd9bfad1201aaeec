//! Turning a solver's panic into a value.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, Once, PoisonError};

use crate::text::printable;

thread_local! {
    static IN_SOLVER: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// How many failures are being shrunk.
static SHRINKING: AtomicUsize = AtomicUsize::new(0);

/// Runs `call`. If it panics, gives the panic's place and message on one line.
///
/// Shrinking repeats a panic hundreds of times, so a hook keeps those quiet and saves the place.
/// Every other panic goes on to the hook that was there before. The crate's docs warn of this.
pub(crate) fn caught<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    let mut call = Some(call);
    let mut answer = None;
    run_caught(&mut || answer = call.take().map(|call| call()))?;
    Ok(answer.expect("the call has returned"))
}

/// Not generic, so that it is compiled once and not for each solver.
fn run_caught(call: &mut dyn FnMut()) -> Result<(), String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IN_SOLVER.get() && can_be_caught(info) {
                LAST_PANIC.set(Some(info.to_string().replacen(":\n", ": ", 1)));
                return;
            }
            // The saved panic has met an `extern "C"` function or a destructor, and the process aborts.
            if IN_SOLVER.get()
                && let Some(saved) = LAST_PANIC.take()
            {
                print_past_the_capture(&format!("\nthe solver {}", printable(&saved)));
            }
            if !is_repeat_of_a_worker(info) {
                earlier(info);
            }
        }));
    });
    let was_in_solver = IN_SOLVER.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IN_SOLVER.set(was_in_solver);
    let saved = LAST_PANIC.take();
    outcome.map_err(|payload| saved.unwrap_or_else(|| without_a_place(&*payload)))
}

/// `cargo test` would lose what `eprintln!` prints when the process ends.
pub(crate) fn print_past_the_capture(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Stable Rust tells this only through `Debug`. Were that to change, panics would merely be printed.
fn can_be_caught(info: &PanicHookInfo) -> bool {
    cfg!(panic = "unwind") && format!("{info:?}").contains("can_unwind: true")
}

/// A panic that the hook did not save, such as one that is passed on from another thread.
fn without_a_place(payload: &(dyn Any + Send)) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    match text.or_else(|| payload.downcast_ref::<&str>().copied()) {
        Some(text) => format!("panicked: {text}"),
        None => "panicked".to_owned(),
    }
}

/// Nothing tells whose an unnamed thread is. So its panic is printed, but not again while shrinking.
fn is_repeat_of_a_worker(info: &PanicHookInfo) -> bool {
    static LAST_PLACE: Mutex<Option<String>> = Mutex::new(None);
    if std::thread::current().name().is_some() {
        return false;
    }
    let place = info.location().map(ToString::to_string);
    let mut last = LAST_PLACE.lock().unwrap_or_else(PoisonError::into_inner);
    let is_same_place = *last == place;
    *last = place;
    is_same_place && SHRINKING.load(Relaxed) > 0
}

/// While this lives, a solver's worker threads do not print the same panic again.
#[cfg(feature = "proptest")]
pub(crate) struct Repeats(());

#[cfg(feature = "proptest")]
impl Repeats {
    pub(crate) fn silenced() -> Repeats {
        SHRINKING.fetch_add(1, Relaxed);
        Repeats(())
    }
}

#[cfg(feature = "proptest")]
impl Drop for Repeats {
    fn drop(&mut self) {
        SHRINKING.fetch_sub(1, Relaxed);
    }
}
