//! Every language that `audit` builds. A new one is a row here.

use std::path::Path;

/// How to build and run one language's source.
///
/// A command is a list of words, and never passes through a shell. These words are filled in:
/// `{tool}`, `{source}`, `{program}` (the file or folder to make), `{headers}` (the source's own
/// folder), and for Java `{encoding}`, `{class}` and `{heap}`.
pub struct Toolchain {
    pub language: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these on the PATH is `{tool}`.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// Prints the real tool's path, where the one on the PATH may be a slow wrapper.
    pub locate: Option<&'static [&'static str]>,
    pub build: &'static [&'static str],
    /// Added to `build` in turn until one compiles, since judges differ in their standard.
    pub dialects: &'static [&'static [&'static str]],
    /// Added to `build` for the second pass, if the language has one.
    pub sanitize: Option<&'static [&'static str]>,
    pub run: &'static [&'static str],
    pub allowance: Allowance,
}

/// What a slow runtime gets beyond the edition's limits.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time_factor: u32,
    pub memory_factor: u64,
    pub extra_megabytes: u64,
}

pub const NO_ALLOWANCE: Allowance =
    Allowance { time_factor: 1, memory_factor: 1, extra_megabytes: 0 };

const C: Toolchain = Toolchain {
    language: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    install: "GCC (on Debian or Ubuntu: apt install gcc)",
    locate: None,
    build: &[
        "{tool}",
        "-O2",
        "-DONLINE_JUDGE",
        "-iquote",
        "{headers}",
        "{source}",
        "-o",
        "{program}",
        "-lm",
    ],
    // In C23 `bool` is a keyword, so the older standard comes first.
    dialects: &[&["-std=gnu11"], &["-std=gnu2x"]],
    sanitize: Some(&["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]),
    run: &["{program}"],
    allowance: NO_ALLOWANCE,
};

static TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        language: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        install: "G++ (on Debian or Ubuntu: apt install g++)",
        dialects: &[&["-std=gnu++17"], &["-std=gnu++11"], &["-std=gnu++14"], &["-std=gnu++20"]],
        ..C
    },
    C,
    Toolchain {
        language: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (with rustup)",
        build: &["{tool}", "-O", "--crate-name=main", "{source}", "-o", "{program}"],
        dialects: &[&["--edition=2021"], &["--edition=2024"]],
        sanitize: None,
        ..C
    },
    Toolchain {
        language: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK (on Debian or Ubuntu: apt install default-jdk-headless)",
        locate: None,
        build: &[
            "{tool}",
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-J-Duser.language=en",
            "-encoding",
            "{encoding}",
            "-d",
            "{program}",
            "{source}",
        ],
        dialects: &[&[]],
        sanitize: None,
        run: &[
            "java",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xss256m",
            "{heap}",
            "-cp",
            "{program}",
            "{class}",
        ],
        allowance: Allowance { time_factor: 3, memory_factor: 2, extra_megabytes: 128 },
    },
    Toolchain {
        language: "Python",
        extensions: &["py"],
        tools: &["python3"],
        install: "Python 3 (on Debian or Ubuntu: apt install python3)",
        locate: Some(&["{tool}", "-c", "import sys; print(sys.executable)"]),
        build: &["{tool}", "-m", "py_compile", "{source}"],
        dialects: &[&[]],
        sanitize: None,
        run: &["{tool}", "{source}"],
        allowance: Allowance { time_factor: 4, memory_factor: 2, extra_megabytes: 32 },
    },
];

impl Toolchain {
    /// By the file's extension, in any case. As for compilers, `.C` is C++.
    pub fn for_source(path: &Path) -> Option<&'static Toolchain> {
        let extension = match path.extension()?.to_str()? {
            "C" => "cpp".to_owned(),
            extension => extension.to_ascii_lowercase(),
        };
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.contains(&extension.as_str()))
    }

    /// Whether the tool makes something to run, and does not just check the source.
    pub fn compiles(&self) -> bool {
        self.build.contains(&"{program}")
    }

    /// Whether the source's file must be named after its class.
    pub fn has_classes(&self) -> bool {
        self.run.contains(&"{class}")
    }
}

/// The allowance for a command that begins with a known runtime, such as `java` or `python3.12`.
pub fn allowance_of_command(program: &Path) -> Allowance {
    let name = program.file_name().unwrap_or_default().to_string_lossy().replace("pypy", "python");
    let runs_it = |toolchain: &&Toolchain| {
        name.trim_end_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case(toolchain.language)
    };
    TOOLCHAINS.iter().find(runs_it).map_or(NO_ALLOWANCE, |toolchain| toolchain.allowance)
}
