//! Ctrl-C and SIGTERM, put off until processes and scratch folders have been cleared away.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::flag::register_usize;

static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal only sets a flag, which the command must watch with [`check`].
pub fn defer() -> std::io::Result<()> {
    for signal in super::system::interrupting_signals() {
        register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

/// The shell's code for the signal that has come, if one has.
pub fn exit_code() -> Option<u8> {
    Some(SIGNAL.load(Relaxed) as u8).filter(|&signal| signal != 0).map(|signal| 128 + signal)
}

pub fn has_come() -> bool {
    exit_code().is_some()
}

/// Fails once a signal has come.
pub fn check() -> std::io::Result<()> {
    exit_code().map_or(Ok(()), |_| Err(std::io::Error::other("interrupted")))
}
