//! Prints the test case on which a solver aborts the process.
//!
//! A stack overflow, a failed allocation and a panic that cannot unwind all end in `SIGABRT`. Its handler
//! may not allocate or wait for a lock, so it only writes the text that the watchdog holds already.

#![expect(unsafe_code, reason = "the standard library has no signal handlers")]

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{mem, ptr};

use super::Watched;

/// After a stack overflow this handler runs on top of Rust's own, whose stack has room for only one.
const SIGNAL_STACK_BYTES: usize = 256 << 10;

/// Each run that is going on, with its thread.
static RUNS: Mutex<Vec<(usize, Arc<Mutex<Watched>>)>> = Mutex::new(Vec::new());

/// What the signal did before. It is done afterwards, so a fuzzer still saves its input.
static EARLIER: OnceLock<libc::sigaction> = OnceLock::new();

/// While this lives, an abort prints the case that is being watched.
pub(super) struct OnAbort {
    watched: Arc<Mutex<Watched>>,
    _stack: Vec<u8>,
    /// Its pointer also keeps this value on the thread whose stack it replaced.
    earlier_stack: libc::stack_t,
}

impl OnAbort {
    pub(super) fn print(watched: &Arc<Mutex<Watched>>) -> OnAbort {
        EARLIER.get_or_init(install_handler);
        runs().push((this_thread(), Arc::clone(watched)));
        let mut stack = vec![0_u8; SIGNAL_STACK_BYTES];
        let own =
            libc::stack_t { ss_sp: stack.as_mut_ptr().cast(), ss_flags: 0, ss_size: stack.len() };
        let mut earlier_stack = libc::stack_t { ss_flags: libc::SS_DISABLE, ..own };
        // SAFETY: `drop` takes the stack back from this thread before it is freed.
        unsafe { libc::sigaltstack(&own, &mut earlier_stack) };
        OnAbort { watched: Arc::clone(watched), _stack: stack, earlier_stack }
    }
}

impl Drop for OnAbort {
    fn drop(&mut self) {
        runs().retain(|(_, watched)| !Arc::ptr_eq(watched, &self.watched));
        // macOS refuses a size of 0, even to disable the stack.
        if self.earlier_stack.ss_flags & libc::SS_DISABLE != 0 {
            self.earlier_stack.ss_size = SIGNAL_STACK_BYTES;
        }
        // SAFETY: the earlier stack is the thread's own, or that of a run that encloses this one.
        unsafe { libc::sigaltstack(&self.earlier_stack, ptr::null_mut()) };
    }
}

fn install_handler() -> libc::sigaction {
    // SAFETY: all zeros are a valid `sigaction`, and the handler does only what a handler may.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = on_abort as extern "C" fn(libc::c_int) as usize;
        let mut earlier = mem::zeroed();
        libc::sigaction(libc::SIGABRT, &action, &mut earlier);
        earlier
    }
}

extern "C" fn on_abort(signal: libc::c_int) {
    if let Some(runs) = soon_locked(&RUNS) {
        // Nothing tells whose a solver's worker thread is, so then every run is named.
        let is_in_a_run = runs.iter().any(|(thread, _)| *thread == this_thread());
        for (thread, watched) in runs.iter() {
            if is_in_a_run && *thread != this_thread() {
                continue;
            }
            let Some(watched) = soon_locked(watched) else { continue };
            if watched.began.is_some() {
                let heading = match is_in_a_run {
                    true => ": the process aborted on this case, unshrunk:\n",
                    false => ": another thread aborted the process during this case, unshrunk:\n",
                };
                ["\n", &watched.test, heading, &watched.case, "\n"].into_iter().for_each(write);
            }
        }
    }
    if let Some(earlier) = EARLIER.get() {
        // SAFETY: both calls are allowed in a handler, and `earlier` came from the system.
        unsafe {
            libc::sigaction(signal, earlier, ptr::null_mut());
            libc::raise(signal);
        }
    }
}

/// Another thread holds these locks only for a moment. The aborting one would never let go.
fn soon_locked<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    const TRIES: usize = 200;
    const MILLISECONDS: libc::c_int = 5;
    for _ in 0..TRIES {
        if let Ok(guard) = mutex.try_lock() {
            return Some(guard);
        }
        // SAFETY: with no files, `poll` only sleeps, which a handler may do in no simpler way.
        unsafe { libc::poll(ptr::null_mut(), 0, MILLISECONDS) };
    }
    None
}

fn write(text: &str) {
    // SAFETY: the pointer and the length are those of `text`.
    unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}

fn this_thread() -> usize {
    // SAFETY: it has no precondition.
    unsafe { libc::pthread_self() as usize }
}

fn runs() -> MutexGuard<'static, Vec<(usize, Arc<Mutex<Watched>>)>> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}
