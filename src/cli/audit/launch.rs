//! The command that starts a program, and its environment.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use anyhow::ensure;
use fewest::messages::say;

use super::toolchains::{Toolchain, words_of};

/// The variables that say where the system and the toolchains are installed.
const INSTALLATION: [&str; 15] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "GOROOT",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    // macOS
    "DEVELOPER_DIR",
    "SDKROOT",
    // Windows
    "SystemRoot",
    "SystemDrive",
    "PATHEXT",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
];

/// How much of the user's environment a program inherits. Its compiler inherits the same, since a
/// source can read variables while it is compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inherit {
    Everything,
    /// Only the variables of [`INSTALLATION`], because the program is somebody else's.
    Minimum,
}

#[derive(Clone)]
pub struct Launch {
    pub words: Vec<OsString>,
    /// A copy of the executable, which is started in place of the first word.
    pub private_copy: Option<PathBuf>,
    inherit: Inherit,
    /// The variables that are set on top of the inherited ones.
    pub environment: Vec<(&'static str, OsString)>,
    /// The sanitizer flags with which the program was built, if any.
    pub sanitizers: &'static str,
}

impl Launch {
    pub fn new(words: Vec<OsString>, inherit: Inherit, more: &[(&'static str, &str)]) -> Launch {
        // With a real terminal's name, `system("clear")` would print escape codes into the answer.
        let always = [("ONLINE_JUDGE", "1"), ("PYTHONDONTWRITEBYTECODE", "1"), ("TERM", "dumb")];
        let environment = always.iter().chain(more).map(|&(name, value)| (name, value.into()));
        let environment = environment.collect();
        Launch { words, private_copy: None, inherit, environment, sanitizers: "" }
    }

    /// Each run has a folder of its own, so the command's relative paths are made absolute.
    pub fn of_command(
        typed: &[OsString],
        toolchain: Option<&Toolchain>,
        inherit: Inherit,
    ) -> anyhow::Result<Launch> {
        let is_script = |word: &OsString| toolchain.is_some_and(|t| t.is_source(word.as_ref()));
        let mut launch = Launch::new(Vec::new(), inherit, &[]);
        for (index, word) in typed.iter().enumerate() {
            let path = Path::new(word);
            // A folder that shares the program's name does not hide it.
            let is_path = if index == 0 { path.is_file() } else { path.exists() };
            ensure!(is_path || !is_script(word), say!("cannot-find", path));
            launch.words.push(if is_path { absolute(path)?.into() } else { word.clone() });
        }
        if let Some(runtime) = toolchain.and_then(|toolchain| toolchain.runtime.as_ref())
            && inherit == Inherit::Everything
        {
            launch.words.splice(1..1, words_of(runtime.flags));
            let given = env::var_os(runtime.search_path).unwrap_or_default();
            // A script finds its modules beside itself, and must not import unrelated ones from
            // here.
            let here = (!typed.iter().any(is_script)).then(env::current_dir).transpose()?;
            let path = env::join_paths(env::split_paths(&given).flat_map(absolute).chain(here))?;
            launch.environment.extend((!path.is_empty()).then_some((runtime.search_path, path)));
        }
        Ok(launch)
    }

    /// Asks the runtime not to hold answers back, so that a crash or a hang shows which query it was on.
    pub fn flush_each_line(&mut self) {
        self.environment.push(("PYTHONUNBUFFERED", "1".into()));
    }

    pub fn command(&self, folder: &Path) -> Command {
        let program = self.private_copy.as_deref().unwrap_or(self.words[0].as_ref());
        let mut command = Command::new(program);
        if self.inherit == Inherit::Minimum {
            let with_value = |name| Some((name, env::var_os(name)?));
            command.env_clear().envs(INSTALLATION.into_iter().filter_map(with_value));
        }
        command.args(&self.words[1..]).current_dir(folder).envs(self.environment.clone());
        command
    }
}
