//! One run of a child process, within limits.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use fewest::audit::Run;
use fewest::judge::decoded;

use super::streams::Streams;
use crate::cli::system::{Exit, Job, Usage};
use crate::cli::{interrupt, scratch};

/// How often a run is measured. A program gains some ten megabytes in that time.
const TICK: Duration = Duration::from_millis(5);

/// However busy the machine is, a run is given up after this many times its wall limit.
const MOST_PATIENCE: u32 = 10;

/// After the end, a process that could not be ended may go on writing. It is heard for this long.
const LAST_WORDS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes on stdout and added to the run's folder.
    pub output: u64,
}

impl Limits {
    /// Time in which the program could have run but the machine was busy does not count towards it.
    pub fn wall(&self) -> Duration {
        self.cpu * 2 + Duration::from_secs(1)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum End {
    Exited(Exit),
    /// It finished, but late.
    Slow,
    /// It was stopped well past its CPU time.
    OverCpu,
    OverWall,
    OverMemory,
    /// The same, with most of its memory in its stack.
    OverStack,
    OverOutput,
    /// It was given up within its limits, because the machine was too busy.
    Busy,
}

pub struct Execution {
    pub end: End,
    /// All but its ending. For a run of a few milliseconds, the memory may be too low.
    pub run: Run,
    /// Whether its time is by the clock, because the system gives no CPU time.
    pub is_clock: bool,
    /// Whether it spent much of its time waiting for a processor.
    pub was_starved: bool,
}

/// Runs `command` to its end or to a limit. Nothing that it started is left, whatever happens.
/// `given` is how many bytes its folder holds already.
pub fn run(
    mut command: Command,
    folder: &Path,
    given: u64,
    limits: Limits,
) -> io::Result<Execution> {
    interrupt::check()?;
    let mut streams = Streams::of(&mut command)?;
    let (mut job, began) = (scratch::patiently(|| Job::start(&mut command))?, Instant::now());
    drop(command);
    let deadline = began + limits.wall() * MOST_PATIENCE;
    let too_much_output = |streams: &Streams, files: u64| {
        streams.stdout.len() as u64 + files.saturating_sub(given) > limits.output
    };

    let (mut measured, mut most) = (began, Usage::default());
    let is_over_wall = |used: Usage| began.elapsed().saturating_sub(used.starved) > limits.wall();
    let (mut has_exited, mut must_stop) = (false, false);
    while !has_exited && !must_stop {
        // The streams end a moment before the process does.
        if streams.hear(TICK) == Err(RecvTimeoutError::Disconnected) && !job.has_exited() {
            std::thread::sleep(TICK / 50);
        }
        has_exited = job.has_exited();
        must_stop = interrupt::check().is_err() || too_much_output(&streams, 0);
        if !has_exited && measured.elapsed() >= TICK {
            (measured, most) = (Instant::now(), greater(most, job.usage(limits.memory)));
            // A run goes on past its time, to tell a close call from a clear one.
            must_stop |= most.cpu > Some(limits.cpu * 3 / 2)
                || most.memory > limits.memory
                || is_over_wall(most)
                || too_much_output(&streams, scratch::size_of(folder))
                || measured > deadline;
        }
    }
    let (clock, has_waited) = (began.elapsed(), is_over_wall(most));
    let ((exit, used), ended) = (job.end()?, Instant::now());
    while streams.hear(LAST_WORDS).is_ok() && ended.elapsed() < LAST_WORDS {}
    interrupt::check()?;

    let most = greater(most, used);
    let time = most.cpu.unwrap_or(clock);
    let end = match () {
        () if too_much_output(&streams, scratch::size_of(folder)) => End::OverOutput,
        () if most.stack > limits.memory / 2 => End::OverStack,
        () if most.memory > limits.memory => End::OverMemory,
        () if has_exited && time > limits.cpu => End::Slow,
        () if has_exited => End::Exited(exit),
        () if has_waited => End::OverWall,
        () if most.cpu > Some(limits.cpu) => End::OverCpu,
        () => End::Busy,
    };
    let stderr = decoded(&streams.stderr, true).into_owned();
    let run =
        Run { output: streams.stdout, stderr, ending: None, time, memory: most.memory, lines: 0 };
    Ok(Execution { end, run, is_clock: most.cpu.is_none(), was_starved: most.starved > clock / 4 })
}

fn greater(a: Usage, b: Usage) -> Usage {
    let (memory, stack) = (a.memory.max(b.memory), a.stack.max(b.stack));
    Usage { cpu: a.cpu.max(b.cpu), memory, stack, starved: a.starved.max(b.starved) }
}
