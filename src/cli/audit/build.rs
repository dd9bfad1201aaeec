//! Building a program's sources in a scratch folder.
//!
//! A compiler gets short relative paths, because MinGW cannot open some absolute ones.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use fewest::judge::decoded;
use fewest::messages::{Message, say};
use walkdir::WalkDir;

use super::launch::{Inherit, Launch};
use super::machine;
use super::process::{self, End, Limits};
use super::sources::{Relation, Sources, holds};
use super::symptom::Symptom;
use super::toolchains::{Toolchain, pattern, words_of};
use crate::cli::scratch::Scratch;
use crate::cli::system::{self, Exit};

const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(60), memory: 2 << 30, output: 1 << 30 };

/// How GCC and Clang name a header that they cannot find.
const MISSING_HEADER: &str = "(?m)(?:fatal error: '?|^')(.+?)(?:: No such file|' file not found)";

/// A program that has compiled.
pub struct Build {
    pub toolchain: &'static Toolchain,
    pub sources: Sources,
    /// The command that starts the tool.
    tool: Vec<OsString>,
    /// The flags that are added to the toolchain's `build`.
    flags: Vec<OsString>,
    /// The sources that are built with the first.
    others: Vec<PathBuf>,
    pub class: String,
    /// The memory limit of a run, in bytes.
    memory: u64,
    inherit: Inherit,
    /// The compiler's warnings that can explain a failure.
    pub warnings: Vec<String>,
    folder: PathBuf,
    scratch: Scratch,
}

/// Why a build failed.
pub enum BuildError {
    /// The tool failed, with this output.
    Output(String),
    /// fewest found this compile error itself.
    Other(Message),
    /// The sources are not at fault.
    Machine(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::Machine(error.into())
    }
}

impl Build {
    /// Builds `sources` in a folder of `scratch`, to run within `memory` bytes.
    pub fn new(
        sources: Sources,
        toolchain: &'static Toolchain,
        scratch: &Scratch,
        memory: u64,
        inherit: Inherit,
    ) -> Result<Build, BuildError> {
        let scratch = scratch.inner()?;
        let folder = sources.write(scratch.path())?;
        let mut build = Build {
            toolchain,
            sources,
            tool: Vec::new(),
            flags: Vec::new(),
            others: Vec::new(),
            class: String::new(),
            memory,
            inherit,
            warnings: Vec::new(),
            folder,
            scratch,
        };
        build.find_tool()?;
        match if toolchain.has_classes() { build.compile_classes() } else { build.compile() } {
            Err(BuildError::Output(said)) => Err(BuildError::Output(build.in_users_terms(&said))),
            compiled => compiled.map(|()| build),
        }
    }

    /// Builds the program again with `sanitizers`, and returns how to run that build.
    pub fn sanitized(&self, sanitizers: &'static str) -> Option<Launch> {
        self.run_tool(self.build_words(sanitizers), "").ok().map(|_| self.launch(sanitizers))
    }

    pub fn launch(&self, sanitizers: &'static str) -> Launch {
        let Toolchain { run, environment, .. } = *self.toolchain;
        let words = self.filled(run, sanitizers, &self.folder);
        let mut launch = Launch::new(words, self.inherit, environment);
        launch.sanitizers = sanitizers;
        launch
    }

    /// The command that runs the user's own script where it lies, so that it finds its packages as it does
    /// in their shell.
    pub fn in_place(&self) -> Option<Vec<OsString>> {
        let is_as_written = self.sources.files.iter().all(|file| !file.is_converted);
        let is_a_script = !self.toolchain.compiles() && self.inherit == Inherit::Everything;
        let path = self.sources.path.clone().into();
        (is_a_script && is_as_written).then(|| [self.tool.clone(), vec![path]].concat())
    }

    /// The commands that a user would type in the program's folder to build it, if needed, and run
    /// it.
    pub fn as_typed(&self, sanitizers: &str) -> (Option<Vec<OsString>>, Vec<OsString>) {
        let build = self.toolchain.compiles().then(|| self.build_words(sanitizers));
        (build, self.filled(self.toolchain.run, sanitizers, Path::new(".")))
    }

    /// Rewrites a tool's message so that it names the user's file instead of the scratch copy.
    pub fn in_users_terms(&self, message: &str) -> String {
        let copy = self.sources.files[0].name.to_string_lossy();
        let own = self.sources.path.file_name().unwrap_or_default().to_string_lossy();
        let message = message.replace(&*self.folder.join("").to_string_lossy(), "");
        // A runtime may name the folder of a run too.
        let scratch = regex_lite::escape(&self.scratch.path().with_file_name("").to_string_lossy());
        let message = pattern(&(scratch + r"\w*[/\\]?")).replace_all(&message, "");
        message.replace(&format!(".{MAIN_SEPARATOR}{copy}"), &copy).replace(&*copy, &own)
    }

    /// Takes the tool that the environment names, or else the first that is found and works.
    fn find_tool(&mut self) -> Result<(), BuildError> {
        let Toolchain { language, tools, install, overrides, locate, .. } = *self.toolchain;
        let given = overrides.map_or(Ok(Vec::new()), |(tool, _)| words_of_variable(tool))?;
        let usual = tools.iter().map(|tool| vec![tool.into()]).collect();
        let candidates = if given.is_empty() { usual } else { vec![given] };
        let tool = Path::new(&candidates[0][0]);
        let mut trouble = say!("tool-is-missing", language, tool, what = install());
        for typed in candidates {
            let elsewhere = std::env::join_paths(system::compiler_folders()).ok();
            let found = which::which(&typed[0]).or(which::which_in(&typed[0], elsewhere, "."));
            let Ok(path) = found else { continue };
            self.tool = [&[std::path::absolute(path)?.into()], &typed[1..]].concat();
            let Some(locate) = locate else { return Ok(()) };
            // A version manager may need any of the user's variables, and no source is read yet.
            let words = self.filled(locate, "", Path::new(""));
            if let Ok(found) = self.run_inheriting(Inherit::Everything, words, "") {
                self.tool = vec![found.lines().next().unwrap_or_default().into()];
                return Ok(());
            }
            trouble = say!("tool-is-a-stub", tool = Path::new(&typed[0]), what = install());
        }
        Err(trouble.into())
    }

    /// Tries each language standard in turn. If none compiles, the error is the first one that is
    /// about the source, and not about a standard that the compiler lacks.
    fn compile(&mut self) -> Result<(), BuildError> {
        let Toolchain { overrides, standards, link_flags, .. } = *self.toolchain;
        let given = overrides.map_or(Ok(Vec::new()), |(_, flags)| words_of_variable(flags))?;
        let has_standard = given.iter().any(|flag| flag.to_string_lossy().starts_with("-std="));
        let mut errors = Vec::new();
        for standard in if has_standard { &[""] } else { standards } {
            self.flags = [words_of(standard), words_of(link_flags), given.clone()].concat();
            let Some(said) = self.link()? else { return Ok(()) };
            errors.push((standard.split_whitespace().any(|flag| said.contains(flag)), said));
        }
        let first = errors.into_iter().min_by_key(|&(is_about_the_flag, _)| is_about_the_flag);
        Err(BuildError::Output(first.expect("there is a standard").1))
    }

    /// Builds the source alone, and then with more and more of the other sources. If no build
    /// succeeds, this returns the compiler's message.
    fn link(&mut self) -> Result<Option<String>, BuildError> {
        let Some(mut complaint) = self.build_with(Vec::new())? else { return Ok(None) };
        let has_others = self.toolchain.build.contains("{others}")
            && !self.sources.others(Relation::Program, self.toolchain).is_empty();
        if !has_others || self.toolchain.is_like_c && !self.parses_with(&[])? {
            return Ok(Some(complaint));
        }
        // A source that still parses with `main` defined as a stray character has no `main`. It
        // must not be linked with a neighbour's and pass for that program.
        if self.toolchain.is_like_c && self.parses_with(&["-Dmain=@"])? {
            return Err(BuildError::Other(say!("no-main")));
        }
        // The sources around a single file may be unrelated, and so may their errors.
        let last_reported =
            if self.sources.is_a_submission() { Relation::Elsewhere } else { Relation::Named };
        for relation in [Relation::Named, Relation::Beside, Relation::Elsewhere, Relation::Program]
        {
            let others = self.sources.others(relation, self.toolchain);
            if others != self.others {
                let Some(said) = self.build_with(others)? else { return Ok(None) };
                if relation <= last_reported {
                    complaint = said;
                }
            }
        }
        Ok(Some(complaint))
    }

    /// Whether the C or C++ source compiles with these extra flags, short of being linked.
    fn parses_with(&self, flags: &[&str]) -> Result<bool, BuildError> {
        let mut words = self.build_words("");
        words.extend(["-fsyntax-only"].iter().chain(flags).map(OsString::from));
        match self.run_tool(words, "") {
            Err(BuildError::Output(_)) => Ok(false),
            ended => ended.map(|_| true),
        }
    }

    /// Builds the source with `others`, and returns the tool's output if that fails.
    fn build_with(&mut self, others: Vec<PathBuf>) -> Result<Option<String>, BuildError> {
        self.others = others;
        loop {
            let words = [self.build_words(""), words_of(self.toolchain.quiet_flags)].concat();
            let said = match self.run_tool(words, "") {
                Err(BuildError::Output(said)) => said,
                ended => return ended.map(|said| self.keep(&said)).map(|()| None),
            };
            if let Some(limit) = Symptom::NoMemory.line_in(&said).and(system::machine_limit(true)) {
                let what = say!("compiler-lacks-memory");
                return Err(say!("under-a-limit", what, limit).into());
            }
            let missing = pattern(MISSING_HEADER).captures(&said);
            if !missing.is_some_and(|missing| self.sources.supply(&missing[1], self.toolchain)) {
                return Ok(Some(said));
            }
            self.sources.write(self.scratch.path())?;
        }
    }

    /// Keeps the warnings of a successful build, and forgets the sources that it did not use.
    fn keep(&mut self, said: &str) {
        // An older MinGW knows no `%lld`, and so misreads formats that are right.
        let misreads = |flag: &str| flag == "-Wformat" && said.contains("unknown conversion type");
        let flags = || self.toolchain.telling_warnings.split_whitespace().filter(|f| !misreads(f));
        let is_telling = |line: &&str| flags().any(|flag| line.contains(&format!("[{flag}")));
        let telling = said.lines().filter(is_telling).take(3);
        self.warnings = telling.map(|line| self.in_users_terms(line)).collect();
        let is_built = |name: &Path| self.others.contains(&Path::new(".").join(name));
        self.sources.files.retain(|file| file.relation == Relation::Named || is_built(&file.name));
    }

    /// Compiles Java, and finds the class that has a `main`. The file must be named after its
    /// public class, and javac's error gives that name more reliably than a pattern could.
    fn compile_classes(&mut self) -> Result<(), BuildError> {
        let mut compiled = self.compile();
        if let Err(BuildError::Output(message)) = &compiled
            && let Some((_, name)) = message
                .lines()
                .filter(|line| line.starts_with(&*self.sources.files[0].name.to_string_lossy()))
                .find_map(|line| line.split_once("should be declared in a file named "))
            && !name.contains(['/', '\\'])
        {
            let old = std::mem::replace(&mut self.sources.files[0].name, name.into());
            fs::rename(self.folder.join(old), self.folder.join(name))?;
            compiled = self.compile();
        }
        compiled?;
        let class = main_class(&self.folder, &self.sources.files[0].name);
        self.class = class.ok_or(BuildError::Other(say!("no-main")))?;
        Ok(())
    }

    fn build_words(&self, sanitizers: &str) -> Vec<OsString> {
        let words = self.filled(self.toolchain.build, sanitizers, Path::new(""));
        [words, self.flags.clone(), words_of(sanitizers)].concat()
    }

    /// The words of `command` with their placeholders filled in, for files that are in `folder`.
    fn filled(&self, command: &str, sanitizers: &str, folder: &Path) -> Vec<OsString> {
        let stem = if sanitizers.is_empty() { "program" } else { "sanitized" };
        let program = folder.join(stem.to_owned() + std::env::consts::EXE_SUFFIX);
        let fill = |word: &str| match (word, word.strip_prefix("{bin}")) {
            ("{tool}", _) => self.tool.clone(),
            ("{others}", _) => self.others.iter().map(OsString::from).collect(),
            ("{source}", _) => vec![folder.join(&self.sources.files[0].name).into()],
            ("{program}", _) => vec![(&program).into()],
            ("{folder}", _) => vec![folder.into()],
            ("{class}", _) => vec![(&self.class).into()],
            // The rest of the limit is for the runtime itself.
            ("{heap}", _) => vec![format!("-Xmx{}m", ((self.memory >> 20) * 3 / 4).max(8)).into()],
            // A runtime lies beside its compiler, and the one on the PATH may be older.
            (_, Some(name)) => {
                let beside = Path::new(&self.tool[0]).with_file_name(name);
                vec![if which::which(&beside).is_ok() { beside.into() } else { name.into() }]
            }
            _ => vec![word.replace("{program}", &program.to_string_lossy()).into()],
        };
        words_of(command).iter().flat_map(|word| fill(&word.to_string_lossy())).collect()
    }

    /// Runs a tool or a canary on `input`, and returns its stdout and stderr.
    pub fn run_tool(&self, words: Vec<OsString>, input: &str) -> Result<String, BuildError> {
        self.run_inheriting(self.inherit, words, input)
    }

    fn run_inheriting(
        &self,
        inherit: Inherit,
        words: Vec<OsString>,
        input: &str,
    ) -> Result<String, BuildError> {
        // Go ignores a project that lies in the temporary folder itself.
        let (tool, temporary) = (Path::new(&self.tool[0]), self.folder.join(".tmp"));
        fs::create_dir_all(&temporary)?;
        fs::write(temporary.join("input"), input)?;
        let mut command =
            Launch::new(words, inherit, &[("LC_ALL", "C.UTF-8")]).command(&self.folder);
        command.stdin(fs::File::open(temporary.join("input"))?);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &temporary)));
        let it = process::run(command, &self.folder, 0, COMPILER_LIMITS)
            .map_err(|error| machine::cannot_run(tool, &error))?;
        let said = decoded(&it.run.output, true).into_owned() + &it.run.stderr;
        match it.end {
            End::Exited(Exit::Code(0)) => Ok(said),
            End::Exited(_) => Err(BuildError::Output(said)),
            End::Busy => Err(say!("too-busy-to-run", tool).into()),
            _ => Err(BuildError::Other(say!("compiler-exceeded-limits"))),
        }
    }
}

/// Splits an environment variable into words, as `make` would.
fn words_of_variable(name: &str) -> anyhow::Result<Vec<OsString>> {
    let value = std::env::var_os(name).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Ok(vec![value]);
    }
    let value = value.to_string_lossy();
    let has_windows_paths = std::path::is_separator('\\') || value.contains(r":\");
    let value = if has_windows_paths { value.replace('\\', r"\\").into() } else { value };
    let words = shlex::split(&value).with_context(|| say!("open-quotation", variable = name))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// The full name of the class to run, among those compiled from `source`. A class file's constants
/// name its source and its `main`. From Java 25 on, `main` need not take strings.
fn main_class(folder: &Path, source: &Path) -> Option<String> {
    let (file, stem) = (source.file_name()?.as_encoded_bytes(), source.file_stem()?.to_str()?);
    let ranked = |path: PathBuf| {
        let bytes =
            fs::read(&path).ok().filter(|_| path.extension().is_some_and(|e| e == "class"))?;
        let name =
            path.strip_prefix(folder).ok()?.with_extension("").to_str()?.replace(['/', '\\'], ".");
        let is_named = |wanted| name.rsplit('.').next() == Some(wanted);
        let rank = [holds(&bytes, b"([Ljava/lang/String;)V"), is_named(stem), is_named("Main")];
        (holds(&bytes, file) && holds(&bytes, b"\0\x04main")).then_some((Reverse(rank), name))
    };
    let classes = WalkDir::new(folder).into_iter().flatten();
    classes.filter_map(|entry| ranked(entry.into_path())).min().map(|(_, name)| name)
}
