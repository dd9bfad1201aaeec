//! The time and the memory that checks have used.

use std::time::{Duration, Instant};

/// Where Linux keeps a thread's time on a core, its time waiting for one, and its count of turns.
const SCHEDULER_STATISTICS: &str = "/proc/thread-self/schedstat";

/// The result of `work`, and how long it took. CPU time would miss a solver that sleeps or has workers, so
/// this is the time on the clock, less the wait for a core where the system tells that.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let waited_before = time_waited();
    let result = work();
    let waited =
        time_waited().zip(waited_before).map(|(after, before)| after.saturating_sub(before));
    (result, began.elapsed().saturating_sub(waited.unwrap_or_default()))
}

fn time_waited() -> Option<Duration> {
    let statistics = std::fs::read_to_string(SCHEDULER_STATISTICS).ok()?;
    Some(Duration::from_nanos(statistics.split(' ').nth(1)?.parse().ok()?))
}

/// The most bytes that the whole process has held at once, where the system tells that.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(crate) fn peak_memory() -> Option<usize> {
    const BYTES_IN_A_UNIT: usize = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    // SAFETY: `rusage` holds only integers, and `getrusage` writes to the live value that it is given.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_SELF, &mut usage) == 0).then_some(usage)
    };
    Some(usize::try_from(usage?.ru_maxrss).ok()?.saturating_mul(BYTES_IN_A_UNIT))
}

#[cfg(not(unix))]
pub(crate) fn peak_memory() -> Option<usize> {
    None
}
