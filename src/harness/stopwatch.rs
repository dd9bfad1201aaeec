//! The time of a check, without the time that a busy machine gave to others.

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
