//! Timing by turns, so that a machine that drifts treats every contender alike.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A command with its input.
pub struct Job {
    pub name: String,
    pub words: Vec<OsString>,
    pub input: PathBuf,
}

/// Median seconds.
#[derive(Clone, Copy)]
pub struct Time {
    pub wall: f64,
    /// Of child processes.
    pub cpu: f64,
}

impl Job {
    fn command(&self, before: &[OsString]) -> Command {
        let words = [before, &self.words].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(&self.input).unwrap());
        command
    }

    /// Runs it with its output thrown away, which flatters a program that flushes every line.
    pub fn run(&self) {
        assert!(
            self.command(&[]).stdout(Stdio::null()).status().unwrap().success(),
            "{}",
            self.name
        );
    }

    pub fn output(&self) -> String {
        String::from_utf8(self.command(&[]).output().unwrap().stdout).unwrap()
    }

    /// Peak memory in MiB. A child is charged with its parent's peak, so a small process measures.
    pub fn peak(&self) -> f64 {
        let measurer = [std::env::current_exe().unwrap().into(), "--peak-of".into()];
        let printed = self.command(&measurer).output().unwrap().stdout;
        String::from_utf8(printed).unwrap().trim().parse().unwrap()
    }
}

pub fn print_peak_of(words: Vec<String>) {
    Command::new(&words[0]).args(&words[1..]).stdout(Stdio::null()).status().unwrap();
    println!("{}", children().1);
}

/// The CPU seconds of all children so far, and the peak MiB of the largest.
#[cfg(unix)]
#[allow(unsafe_code)]
fn children() -> (f64, f64) {
    // SAFETY: `rusage` holds only integers, and `getrusage` writes to the live value that it is given.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let per_mebibyte = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };
    (seconds(used.ru_utime) + seconds(used.ru_stime), used.ru_maxrss as f64 / per_mebibyte)
}

#[cfg(not(unix))]
fn children() -> (f64, f64) {
    (f64::NAN, f64::NAN)
}

/// Runs each of `contenders` once in each round.
pub fn by_turns(rounds: usize, contenders: &[&dyn Fn()]) -> Vec<Time> {
    let mut samples = vec![(Vec::new(), Vec::new()); contenders.len()];
    for round in 0..rounds {
        // The order turns too, so that none always follows the one that empties the caches.
        for turn in 0..contenders.len() {
            let index = if round % 2 == 0 { turn } else { contenders.len() - 1 - turn };
            let (cpu, began) = (children().0, Instant::now());
            contenders[index]();
            samples[index].0.push(began.elapsed().as_secs_f64());
            samples[index].1.push(children().0 - cpu);
        }
    }
    let median = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    samples.into_iter().map(|(wall, cpu)| Time { wall: median(wall), cpu: median(cpu) }).collect()
}

pub fn jobs_by_turns(rounds: usize, jobs: &[Job]) -> Vec<Time> {
    let runs: Vec<_> = jobs.iter().map(|job| || job.run()).collect();
    by_turns(rounds, &runs.iter().map(|run| run as &dyn Fn()).collect::<Vec<_>>())
}

/// Prints each time, and how many times the first it is.
pub fn print<'a>(title: &str, names: impl IntoIterator<Item = &'a str>, times: &[Time]) {
    println!("\n{title}");
    for (name, time) in names.into_iter().zip(times) {
        println!("  {name:<36}{:>12.3} ms{:>10.2}x", time.wall * 1e3, time.wall / times[0].wall);
    }
}
