//! One run of a child process, within limits.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::unix::{self, Group, Usage};
use crate::cli::interrupt;

/// How often a run is measured. A program gains some ten megabytes in that time.
const TICK: Duration = Duration::from_millis(5);

/// Of stderr, so many bytes are kept from the beginning, and as many from the end.
const STDERR_KEPT: usize = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes on stdout and added to the run's folder.
    pub output: u64,
}

impl Limits {
    pub fn wall(&self) -> Duration {
        self.cpu * 2 + Duration::from_secs(1)
    }

    /// A run goes on past its limit to here, to tell a close call from a clear one.
    fn cpu_cutoff(&self) -> Duration {
        self.cpu * 3 / 2
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    /// It finished, but late.
    Slow,
    /// It was stopped well past its CPU time.
    OverCpu,
    OverWall,
    OverMemory,
    OverOutput,
}

pub struct Run {
    pub end: End,
    pub cpu: Duration,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// A command from its words, to be run in `folder`.
pub fn command(words: &[OsString], folder: &Path) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command
}

/// Runs `command` to its end, or to a limit. Nothing that it started is left, whatever happens.
///
/// `given` is how many bytes the folder holds already.
pub fn run(mut command: Command, folder: &Path, given: u64, limits: Limits) -> io::Result<Run> {
    interrupt::check()?;
    let mut group = Group::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    let pipes = [
        group.child.stdout.take().map(OwnedFd::from),
        group.child.stderr.take().map(OwnedFd::from),
    ];
    let mut streams =
        Streams { pipes: pipes.map(|pipe| pipe.map(File::from)), texts: Default::default() };
    let too_much_output = |streams: &Streams, files: u64| {
        streams.texts[0].len() as u64 + files.saturating_sub(given) > limits.output
    };

    let began = Instant::now();
    let (mut measured, mut seen) = (began, Usage::default());
    let stopped = loop {
        streams.read(group.wait_for(streams.open(), TICK));
        if group.has_exited() || interrupt::check().is_err() || too_much_output(&streams, 0) {
            break None;
        }
        if measured.elapsed() >= TICK {
            (measured, seen) = (Instant::now(), group.usage());
            let breaches = [
                (seen.memory > limits.memory, End::OverMemory),
                (seen.cpu > limits.cpu_cutoff(), End::OverCpu),
                (began.elapsed() > limits.wall(), End::OverWall),
                (too_much_output(&streams, size_of_folder(folder)), End::OverOutput),
            ];
            if let Some((_, end)) = breaches.into_iter().find(|&(is_over, _)| is_over) {
                break Some(end);
            }
        }
    };
    let (status, used) = group.end()?;
    interrupt::check()?;
    // A process that could not be ended may hold a pipe open, so this reads only what is there.
    let ended = Instant::now();
    while ended.elapsed() < limits.wall() && !too_much_output(&streams, 0) {
        let ready = unix::readable(streams.open(), None, Duration::ZERO);
        if ready == [false; 2] {
            break;
        }
        streams.read(ready);
    }

    let cpu = used.cpu.max(seen.cpu);
    let end = stopped.unwrap_or_else(|| match (status.code(), status.signal()) {
        _ if too_much_output(&streams, size_of_folder(folder)) => End::OverOutput,
        _ if used.memory > limits.memory && used.memory > unix::own_peak_memory() => {
            End::OverMemory
        }
        _ if cpu > limits.cpu => End::Slow,
        (Some(code), _) => End::Exited(code),
        (_, signal) => End::Signalled(signal.unwrap_or_default()),
    });
    let [stdout, stderr] = streams.texts;
    Ok(Run { end, cpu, stdout, stderr: String::from_utf8_lossy(&stderr).into_owned() })
}

/// Stdout and stderr. Both are drained as they fill, so that a child never blocks on a pipe.
struct Streams {
    pipes: [Option<File>; 2],
    texts: [Vec<u8>; 2],
}

impl Streams {
    fn open(&self) -> [Option<std::os::fd::BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd))
    }

    fn read(&mut self, ready: [bool; 2]) {
        let mut buffer = [0; 16 << 10];
        for stream in (0..2).filter(|&stream| ready[stream]) {
            match self.pipes[stream].as_mut().map(|pipe| pipe.read(&mut buffer)) {
                Some(Ok(count @ 1..)) => self.texts[stream].extend_from_slice(&buffer[..count]),
                Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => self.pipes[stream] = None,
            }
        }
        let stderr = &mut self.texts[1];
        if stderr.len() > 2 * STDERR_KEPT {
            stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, *b"\n...\n");
        }
    }
}

fn size_of_folder(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => size_of_folder(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).fold(0, u64::saturating_add)
}
