//! Everything that depends on the operating system. `unix/` and `windows/` each offer these items,
//! and nothing else in the command knows which one it has.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod this;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use fewest::messages::Message;

pub use this::files::{cache_folder, is_briefly_locked, is_executable, make_usable, stdin};
pub use this::job::Job;
pub use this::script::{SCRIPT_NAME, call_of_script, one_line, script};
pub use this::{
    HAS_SANITIZERS, LINK_FLAGS, PYTHONS, Supervision, begin, compiler_folders,
    interrupting_signals, machine_limit, stack_cap, temporary_folder,
};

/// What a job uses, with all that it has started.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// `None` where the system does not tell.
    pub cpu: Option<Duration>,
    /// Bytes of resident memory.
    pub memory: u64,
    /// How much of that is its stack, where the system tells and the memory is past its limit.
    pub stack: u64,
    /// How long it has been ready to run while the processors were busy with others.
    pub starved: Duration,
}

/// How a job's first process ended.
#[derive(Clone, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// The system ended it, for the reason that these words give.
    Crash(Crash, Message),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// It touched memory that is not its own, as it also does when its stack is full.
    BadAddress,
    /// It may have exceeded a limit that the machine sets, and that fewest does not.
    MachineLimit,
    /// The machine lacks a library without which it cannot start.
    #[cfg_attr(unix, expect(dead_code))]
    NoLibrary,
    Other,
}

/// How to see a failure again, for the user's shell. fewest never runs it.
#[derive(Hash)]
pub struct Replay {
    /// A file of the user's to copy, with its new name.
    pub source: Option<(PathBuf, PathBuf)>,
    /// For a saved script, the folder below its own in which it works.
    pub folder: PathBuf,
    pub environment: Vec<(&'static str, OsString)>,
    pub build: Option<Vec<OsString>>,
    pub run: Vec<OsString>,
    pub input: String,
    pub has_stdin: bool,
    /// The files in which the program looks for its input.
    pub input_files: Vec<String>,
    pub answer_file: Option<String>,
    /// For a program that would not end by itself: seconds, and for native code bytes of memory.
    pub restraint: Option<(u64, Option<u64>)>,
}

/// The name under which a saved replay keeps its input.
pub const REPLAY_INPUT: &str = "fewest-input";

/// More than any edition's memory, so that deep recursion ends at the memory limit.
const STACK: u64 = 512 << 20;
