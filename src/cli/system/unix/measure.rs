//! Measuring a running job through Linux's `/proc`. Where that is missing, every figure is zero, and
//! the limits are applied when the job ends.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::cli::system::Usage;

/// One process, as its `stat` has it.
struct Process {
    id: i32,
    ticks: u64,
    resident: u64,
    /// Where its stack begins, and its size. A child that has these of its parent's, and its
    /// resident size too, has not yet left the parent's memory.
    layout: (u64, u64),
}

pub(super) fn usage(leader: i32, memory_limit: u64) -> Usage {
    let (mut processes, mut starved) = (Vec::new(), 0);
    add_tree(leader, &mut processes, &mut starved);
    let ticks: u64 = processes.iter().map(|process| process.ticks).sum();
    let sizes = || processes.iter().map(|process| process.resident);
    let mut memory = sizes().max().unwrap_or_default();
    if processes.len() > 1 && sizes().sum::<u64>() > memory_limit {
        // A proportional size splits each page between those that share it. It is expensive to read.
        processes.dedup_by_key(|process| (process.layout, process.resident));
        let shares = processes.iter().map(|p| kilobytes(&format!("{}/smaps_rollup", p.id), "Pss:"));
        memory = memory.max(shares.sum());
    }
    let stack = (memory > memory_limit).then(|| kilobytes(&format!("{leader}/status"), "VmStk:"));
    Usage {
        cpu: Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())),
        memory,
        stack: stack.unwrap_or_default(),
        starved: Duration::from_nanos(starved),
    }
}

/// Adds a process and its descendants, and notes the longest that a thread has waited for a core.
fn add_tree(id: i32, processes: &mut Vec<Process>, starved: &mut u64) -> Option<()> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    // After the name, which may hold anything, the third field comes first.
    let stat = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
    let field = |number: usize| stat.split_whitespace().nth(number - 3)?.parse::<u64>().ok();
    processes.push(Process {
        id,
        ticks: (14..=17).map(field).sum::<Option<u64>>()?,
        resident: field(24)? * rustix::param::page_size() as u64,
        layout: (field(28)?, field(23)?),
    });
    for thread in fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
        let numbers = |file| {
            let text = fs::read_to_string(thread.path().join(file)).unwrap_or_default();
            text.split_whitespace().filter_map(|word| word.parse().ok()).collect::<Vec<u64>>()
        };
        *starved = numbers("schedstat").get(1).copied().unwrap_or_default().max(*starved);
        numbers("children")
            .into_iter()
            .for_each(|child| _ = add_tree(child as i32, processes, starved));
    }
    Some(())
}

/// An ended child's peak memory in bytes, or 0 if it is unknown. Linux counts fewest's own peak
/// towards that of every child, so the figure means something only if it is higher.
pub(super) fn own_share(peak: u64) -> u64 {
    static OWN_PEAK: AtomicU64 = AtomicU64::new(0);
    if peak > OWN_PEAK.load(Relaxed) {
        // The kernel's counters run a little behind.
        OWN_PEAK.store(kilobytes("self/status", "VmHWM:") + (1 << 20), Relaxed);
    }
    if peak > OWN_PEAK.load(Relaxed) { peak } else { 0 }
}

/// A figure that a file under `/proc` gives in kilobytes, as bytes.
fn kilobytes(file: &str, label: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{file}")).unwrap_or_default();
    let figure =
        text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    figure.unwrap_or(0_u64) * 1024
}
