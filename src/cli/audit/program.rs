//! A command as a solver: a clean folder for each run, and the run's end as a verdict.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, RwLock};

use fewest::audit::{Failure, Solver};
use fewest::judge::{Edition, Input};

use super::process::{self, End, Limits, Run};
use super::{Args, unix};

/// What runtimes say when an allocation is refused outright, and so never shows as memory in use.
const OUT_OF_MEMORY: [&str; 5] = [
    "std::bad_alloc",
    "MemoryError",
    "memory allocation of",
    "out of memory",
    "Cannot allocate memory",
];

/// The names under which the input is offered, and from which an answer is taken.
#[derive(Clone)]
pub struct FileNames {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

impl FileNames {
    /// The user's names, those of every edition of the puzzle, and `input.txt` with `output.txt`.
    pub fn new(args: &Args) -> FileNames {
        let editions =
            Edition::all().iter().filter(|edition| edition.puzzle() == args.edition.puzzle());
        let usual: Vec<_> =
            editions.filter_map(Edition::files).chain([("input.txt", "output.txt")]).collect();
        let with = |own: &Option<String>, other: &Option<String>, usual: Vec<&str>| {
            let is_free =
                |name: &&str| ![own, other].iter().any(|given| given.as_deref() == Some(*name));
            own.iter().cloned().chain(usual.into_iter().filter(is_free).map(String::from)).collect()
        };
        let (inputs, outputs) = usual.into_iter().unzip();
        FileNames {
            inputs: with(&args.input_file, &args.output_file, inputs),
            outputs: with(&args.output_file, &args.input_file, outputs),
        }
    }
}

pub struct Program {
    command: Vec<OsString>,
    limits: Limits,
    pub names: FileNames,
    /// Whether it was built with sanitizers.
    is_sanitized: bool,
    scratch: PathBuf,
    /// How many runs have begun, and how many are under way.
    begun: AtomicUsize,
    running: AtomicUsize,
    /// Held to read by every run, and to write by one that must be alone.
    company: RwLock<()>,
    /// The answer file that it writes, once it has written one.
    pub answer_file: OnceLock<String>,
}

impl Program {
    pub fn new(
        command: Vec<OsString>,
        limits: Limits,
        names: FileNames,
        is_sanitized: bool,
        scratch: &Path,
    ) -> Program {
        let (begun, running, company, answer_file) = Default::default();
        Program {
            command,
            limits,
            names,
            is_sanitized,
            scratch: scratch.to_owned(),
            begun,
            running,
            company,
            answer_file,
        }
    }

    /// A run that is near the time limit, or only waited, may have been slowed by its neighbours.
    fn run_fairly(&self, text: &str) -> io::Result<Run> {
        let company = self.company.read();
        let (others, begun) = (self.running.fetch_add(1, Relaxed), self.begun.load(Relaxed));
        let run = self.run_once(text);
        self.running.fetch_sub(1, Relaxed);
        let was_alone = others == 0 && self.begun.load(Relaxed) == begun + 1;
        drop(company);
        match run? {
            Run { end: End::Slow | End::OverWall, .. } if !was_alone => {
                let _alone = self.company.write();
                self.run_once(text)
            }
            run => Ok(run),
        }
    }

    fn run_once(&self, text: &str) -> io::Result<Run> {
        let folder = self.scratch.join(format!("run{}", self.begun.fetch_add(1, Relaxed)));
        fs::create_dir(&folder)?;
        let run = self.run_in(&folder, text);
        // Whatever resists goes with the scratch folder.
        let _ = fs::remove_dir_all(&folder);
        run
    }

    fn run_in(&self, folder: &Path, text: &str) -> io::Result<Run> {
        let input = folder.join(&self.names.inputs[0]);
        File::create_new(&input)?.write_all(text.as_bytes())?;
        for name in &self.names.inputs[1..] {
            // Not every file system has links, and some take two of the names for one.
            let alias = folder.join(name);
            if fs::hard_link(&input, &alias).is_err() && !alias.exists() {
                fs::write(alias, text)?;
            }
        }
        let mut command = process::command(&self.command, folder);
        command.stdin(File::open(&input)?);
        if self.is_sanitized {
            command.env("ASAN_OPTIONS", "detect_leaks=0").env("UBSAN_OPTIONS", "halt_on_error=1");
        }
        let mut run = process::run(
            command,
            folder,
            (text.len() * self.names.inputs.len()) as u64,
            self.limits,
        )?;
        let is_written = |name: &&String| {
            fs::symlink_metadata(folder.join(name)).is_ok_and(|file| file.is_file())
        };
        if let Some(name) = self.names.outputs.iter().find(is_written) {
            self.answer_file.get_or_init(|| name.clone());
            if run.end == End::Exited(0) {
                run.stdout = fs::read(folder.join(name))?;
            }
        }
        Ok(run)
    }

    fn verdict(&self, run: Run) -> Result<Vec<u8>, Failure> {
        let Limits { cpu, memory, output } = self.limits;
        let (limit, megabytes) = (cpu.as_secs_f64(), memory >> 20);
        let how = match run.end {
            End::Exited(0) => return Ok(run.stdout),
            End::Exited(code) => format!("it exited with status {code}"),
            End::Signalled(signal) => format!("it ended with {}", unix::signal_name(signal)),
            End::Slow => {
                return Err(Failure::TimeLimit(format!(
                    "it took {:.2} s of CPU time, and the limit is {limit} s",
                    run.cpu.as_secs_f64()
                )));
            }
            End::OverCpu => {
                return Err(Failure::TimeLimit(format!(
                    "it was stopped well past the limit of {limit} s of CPU time"
                )));
            }
            End::OverWall => {
                return Err(Failure::TimeLimit(format!(
                    "it had not ended after {} s on the clock",
                    self.limits.wall().as_secs_f64()
                )));
            }
            End::OverMemory => {
                return Err(Failure::MemoryLimit(format!("it used more than {megabytes} MB")));
            }
            End::OverOutput => {
                return Err(Failure::OutputLimit(format!(
                    "it wrote more than {} MiB",
                    output >> 20
                )));
            }
        };
        let line_with = |marks: &[&str]| {
            run.stderr.lines().find(|line| marks.iter().any(|mark| line.contains(mark)))
        };
        Err(
            if let Some(line) =
                line_with(&["runtime error: ", "SUMMARY: "]).filter(|_| self.is_sanitized)
            {
                Failure::Undefined(clipped(line.trim_start_matches("SUMMARY: ")))
            } else if let Some(line) = line_with(&OUT_OF_MEMORY) {
                Failure::MemoryLimit(format!(
                    "it ran out of memory, with a limit of {megabytes} MB: {}",
                    clipped(line)
                ))
            } else {
                Failure::Crash(
                    [how].into_iter().chain(last_words(&run.stderr)).collect::<Vec<_>>().join("\n"),
                )
            },
        )
    }
}

impl Solver for Program {
    fn run(&self, input: &Input) -> Result<Vec<u8>, Failure> {
        let cannot = |error| {
            Failure::Aborted(format!("cannot run {}: {error}", self.command[0].to_string_lossy()))
        };
        self.verdict(self.run_fairly(&input.to_string()).map_err(cannot)?)
    }
}

fn clipped(line: &str) -> String {
    line.trim().chars().take(300).collect()
}

/// The end of stderr, or of a long Java trace the beginning: where the reason usually stands.
fn last_words(stderr: &str) -> Vec<String> {
    const SHOWN: usize = 4;
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    let heading = lines
        .iter()
        .position(|line| line.starts_with("Exception in thread") || line.contains("panicked at"));
    let first = heading.unwrap_or(lines.len().saturating_sub(SHOWN));
    lines[first..].iter().take(SHOWN).map(|line| format!("stderr: {}", clipped(line))).collect()
}
