//! The table of the languages that `audit` can build and run.

use std::ffi::OsString;
use std::path::Path;

use fewest::messages::{Message, say};
use regex_lite::Regex;

use crate::cli::system;

/// A header that judges have and some compilers lack, and the text that stands in for it.
type StandIn = (&'static str, fn() -> String);

/// How to build and run one language's source.
///
/// A command is split into words, and never passes through a shell. These are filled in: `{tool}`,
/// `{source}`, `{others}` (sources that are built with it), `{program}` (the file to
/// make), `{folder}` (where it is built), `{bin}` (the tool's folder), and on the JVM `{class}` and `{heap}`.
pub struct Toolchain {
    pub language: &'static str,
    pub extensions: &'static [&'static str],
    /// The extensions of other files that a source may need, such as headers.
    pub companions: &'static [&'static str],
    /// The file that describes a project, and so goes with any source beside it.
    pub manifest: Option<&'static str>,
    /// A pattern for the text that is not code.
    pub comments_and_strings: &'static str,
    /// A pattern for the statements that name other files.
    pub imports: &'static str,
    /// Whether sources in other folders are among `{others}`, or the tool finds them itself.
    pub builds_subfolders: bool,
    /// A pattern that matches a program, and does not match a module.
    pub entry_point: &'static str,
    /// The first of these that is found and works is `{tool}`.
    pub tools: &'static [&'static str],
    /// The environment variables that name another tool, and more flags.
    pub overrides: Option<(&'static str, &'static str)>,
    pub install: fn() -> Message,
    /// Prints the real tool's path, where the one on the PATH may be a slow wrapper or a stub.
    pub locate: Option<&'static str>,
    pub build: &'static str,
    /// Language standards. Each is added to `build` in turn, since judges differ in theirs.
    pub standards: &'static [&'static str],
    /// Flags that change only the tool's messages or its speed.
    pub quiet_flags: &'static str,
    /// The beginnings of the names of the warnings that can explain a failure.
    pub telling_warnings: &'static str,
    /// Flags that this operating system needs.
    pub link_flags: &'static str,
    /// Flags for the build with sanitizers. The first set with which the program runs is used.
    pub sanitizers: &'static [&'static str],
    pub stand_in: Option<StandIn>,
    /// Whether it has C's preprocessor, and a linker that is a step of its own.
    pub is_like_c: bool,
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    /// An older form of the language, in which a source that seems to need it is tried again.
    pub older: Option<&'static Toolchain>,
    /// Applies to a command after `--` that begins with one of this language's runtimes.
    pub runtime: Option<Runtime>,
    pub allowance: Allowance,
    /// A program that must build and run. If it does not, the machine is at fault.
    pub canary: &'static str,
    /// A program that prints the code of its first input byte, if a runtime may change line
    /// endings.
    pub first_byte: Option<&'static str>,
}

pub struct Runtime {
    pub names: &'static [&'static str],
    pub flags: &'static str,
    /// The environment variable that lets it find code in the user's current folder.
    pub search_path: &'static str,
}

/// How much a slow language may exceed the problem's limits.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    companions: &["h", "inc"],
    manifest: None,
    comments_and_strings: r#"(?s:/\*.*?(\*/|$))|//.*|"(\\.|[^"\n])*"|'(\\.|[^'\n])'"#,
    imports: r"\binclude\b[^;\n]*",
    builds_subfolders: true,
    entry_point: r"\bmain\s*\(",
    tools: &["gcc", "cc", "clang"],
    overrides: Some(("CC", "CFLAGS")),
    install: || say!("package-or-mingw", name = "GCC", apt = "gcc"),
    locate: None,
    // A header that is supplied lies beside the source, and must hide none of the compiler's.
    build: "{tool} -O2 -DONLINE_JUDGE -idirafter. {source} {others} -o {program} -lm",
    // In C23 `bool` is a keyword, so the older standard comes first. From GCC 14 on, a call of an
    // undeclared function needs C89 or `-fpermissive`.
    standards: &["-std=gnu11", "-std=gnu2x", "-std=gnu89", "-std=gnu11 -fpermissive"],
    quiet_flags: "-Wreturn-type -Wuninitialized -Warray-bounds -Wformat",
    telling_warnings: "-Wreturn-type -Wuninit -Warray -Wformat -Waggressive-loop -Wstringop-overflow",
    link_flags: system::LINK_FLAGS,
    // An overflow does not stop the program, since a memory error may follow it.
    sanitizers: &[
        "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=bounds,null",
        "-O1 -g -fsanitize=undefined -fno-sanitize-recover=bounds,null",
    ],
    stand_in: None,
    is_like_c: true,
    run: "{program}",
    environment: &[("ASAN_OPTIONS", "detect_leaks=0")],
    older: None,
    runtime: None,
    allowance: NO_ALLOWANCE,
    canary: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
    first_byte: Some("#include <stdio.h>\nint main(void) { return !printf(\"%d\", getchar()); }\n"),
};

/// The defaults for languages other than C and C++.
const PLAIN: Toolchain = Toolchain {
    companions: &[],
    imports: r"\b(import|from)\b[^;\n]*",
    overrides: None,
    standards: &[""],
    quiet_flags: "",
    telling_warnings: "",
    link_flags: "",
    sanitizers: &[],
    is_like_c: false,
    environment: &[],
    first_byte: None,
    ..C
};

const PYTHON_2: Toolchain = Toolchain {
    language: "Python 2",
    extensions: &["py"],
    comments_and_strings: r#"(?s:""".*?"""|'''.*?''')|#.*|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'"#,
    // Outside its definitions, it makes a call or reads its input.
    entry_point: r"(?m)^([\w.]+\(|if __name__|while\b|\w.*(\binput\(|\.stdin|stdin\.))",
    tools: &["python2", "python2.7"],
    install: || Message::verbatim("Python 2.7"),
    locate: Some("{tool} -c 'import sys; print(sys.executable)'"),
    build: "{tool} -m py_compile {source}",
    run: "{tool} {source}",
    allowance: Allowance { time_factor: 4, memory_factor: 2, extra_megabytes: 32 },
    canary: "import collections\ncollections.deque()\n",
    ..PLAIN
};

pub static TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        language: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        companions: &["h", "hpp", "hh", "hxx", "inc"],
        tools: &["g++", "c++", "clang++"],
        overrides: Some(("CXX", "CXXFLAGS")),
        install: || say!("package-or-mingw", name = "G++", apt = "g++"),
        build: "{tool} -O2 -DONLINE_JUDGE -idirafter. {source} {others} -o {program}",
        stand_in: Some(("bits/stdc++.h", standard_headers)),
        standards: &[
            "-std=gnu++17",
            "-std=gnu++11",
            "-std=gnu++98",
            "-std=gnu++14",
            "-std=gnu++20",
            "-std=gnu++2b",
        ],
        canary: "#include <iostream>\n#include <map>\nint main() { std::cout << std::map<int, int>()[0]; }\n",
        ..C
    },
    C,
    Toolchain {
        language: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        imports: r"\b(mod|include)\b[^;\n]*",
        install: || say!("rust-with-rustup"),
        build: "{tool} -O --cfg=ONLINE_JUDGE {source} -o {program}",
        standards: &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
        canary: "fn main() {}\n",
        ..PLAIN
    },
    Toolchain {
        language: "Pascal",
        extensions: &["pas", "pp"],
        companions: &["inc"],
        comments_and_strings: r"(?s:\{.*?(\}|$)|\(\*.*?(\*\)|$))|//.*|'[^'\n]*'",
        entry_point: r"(?i)^\s*(program|uses|const|type|var|begin)\b",
        tools: &["fpc"],
        imports: r"\buses\b[^;]*|\{\$i[^}]*",
        install: || say!("package", name = "Free Pascal", apt = "fp-compiler"),
        build: "{tool} -O2 -dONLINE_JUDGE -l- -v0e -o{program} {source}",
        standards: &["", "-Mobjfpc", "-Mdelphi", "-Mtp"],
        canary: "begin end.\n",
        ..PLAIN
    },
    Toolchain {
        language: "Go",
        extensions: &["go"],
        companions: &["mod"],
        manifest: Some("go.mod"),
        builds_subfolders: false,
        entry_point: r"\bfunc\s+main\s*\(",
        tools: &["go"],
        install: || say!("package", name = "Go", apt = "golang-go"),
        build: "{tool} build -tags=ONLINE_JUDGE -o {program} {source} {others}",
        allowance: Allowance { time_factor: 2, memory_factor: 2, extra_megabytes: 0 },
        canary: "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }\n",
        ..PLAIN
    },
    Toolchain {
        language: "Java",
        extensions: &["java"],
        companions: &["class"],
        // It needs no import, so any word may be the name of a class or a package.
        imports: ".+",
        entry_point: r"\bvoid\s+main\s*\(",
        tools: &["javac"],
        install: || say!("package", name = "JDK", apt = "default-jdk-headless"),
        build: "{tool} -encoding UTF-8 -cp . -d . {source} {others}",
        quiet_flags: "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en",
        // With reserved pages, an overflow takes up to seven times the stack to report, and so looks
        // like a memory limit. Java 8 has neither the pages nor the flag.
        run: "{bin}java -XX:+UseSerialGC -XX:-UsePerfData -Xss32m {heap} \
              -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
              -DONLINE_JUDGE=true -cp {folder} {class}",
        // Under an ASCII locale, Java cannot work in a folder with any other name.
        environment: &[("LC_ALL", "C.UTF-8")],
        runtime: Some(Runtime {
            names: &["java"],
            flags: "-DONLINE_JUDGE=true",
            search_path: "CLASSPATH",
        }),
        allowance: Allowance { time_factor: 3, memory_factor: 2, extra_megabytes: 128 },
        canary: "class Main { public static void main(String[] arguments) {} }\n",
        ..PLAIN
    },
    Toolchain {
        language: "Python",
        tools: system::PYTHONS,
        install: || say!("package", name = "Python 3", apt = "python3"),
        locate: Some("{tool} -X utf8 -c 'import sys; print(sys.executable)'"),
        older: Some(&PYTHON_2),
        runtime: Some(Runtime {
            names: &["python", "pypy", "py"],
            flags: "",
            search_path: "PYTHONPATH",
        }),
        ..PYTHON_2
    },
    Toolchain {
        language: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        companions: &["json"],
        manifest: Some("package.json"),
        comments_and_strings: r#"(?s:/\*.*?(\*/|$)|`.*?`)|//.*|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'"#,
        imports: r"\b(import|from|require)\b[^;\n]*",
        entry_point: r"(?m)^([\w.]*\(|\w.*(stdin|readFileSync|require\.main))",
        tools: &["node", "nodejs"],
        install: || say!("package", name = "Node.js", apt = "nodejs"),
        build: "{tool} --check {source}",
        run: "{tool} {source}",
        runtime: Some(Runtime { names: &["node", "nodejs"], flags: "", search_path: "NODE_PATH" }),
        allowance: Allowance { time_factor: 3, memory_factor: 2, extra_megabytes: 128 },
        canary: "console.log()\n",
        ..PLAIN
    },
];

/// Stands in for GCC's `bits/stdc++.h`, which Apple's compiler lacks.
fn standard_headers() -> String {
    const NAMES: &str = "cassert cctype cerrno cfenv cfloat cinttypes climits clocale cmath csetjmp \
        csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype algorithm any \
        array atomic bit bitset charconv chrono compare complex concepts deque exception forward_list \
        fstream functional iomanip iostream iterator limits list locale map memory mutex new numbers \
        numeric optional queue random ranges ratio regex set span sstream stack stdexcept string \
        string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray \
        variant vector";
    let included = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    NAMES.split(' ').map(included).collect()
}

/// Compiles a regular expression that is written in the code.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// The words of one of the table's commands.
pub fn words_of(command: &str) -> Vec<OsString> {
    shlex::split(command).expect("its quotations end").into_iter().map(OsString::from).collect()
}

fn extension_of(path: &Path) -> Option<String> {
    // As for compilers, `.C` is C++.
    Some(path.extension()?.to_str()?)
        .map(|e| if e == "C" { "cpp".into() } else { e.to_ascii_lowercase() })
}

impl Toolchain {
    /// The language of a source, by its extension in upper or lower case.
    pub fn for_source(path: &Path) -> Option<&'static Toolchain> {
        TOOLCHAINS.iter().find(|toolchain| toolchain.is_source(path))
    }

    /// The language of a command that begins with a known runtime, such as `java` or `python3.12`.
    pub fn for_command(program: &Path) -> Option<&'static Toolchain> {
        let name = program.file_name()?.to_string_lossy().to_lowercase();
        let name = name.trim_end_matches(".exe").trim_end_matches(|c: char| !c.is_alphabetic());
        TOOLCHAINS
            .iter()
            .find(|t| t.runtime.as_ref().is_some_and(|runtime| runtime.names.contains(&name)))
    }

    pub fn is_source(&self, path: &Path) -> bool {
        extension_of(path).is_some_and(|extension| self.extensions.contains(&&*extension))
    }

    pub fn is_companion(&self, path: &Path) -> bool {
        extension_of(path).is_some_and(|extension| self.companions.contains(&&*extension))
    }

    /// The name of a source's copy. It keeps the extension if an interpreter may depend on that,
    /// and the stem if that may be the name of a class.
    pub fn name_of_copy(&self, path: &Path) -> String {
        let is_a_name = |stem: &&str| stem.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        let class = path.file_stem().and_then(|stem| stem.to_str()).filter(is_a_name);
        let stem = class.filter(|_| self.has_classes()).unwrap_or("main");
        let own = extension_of(path).filter(|_| !self.compiles());
        format!("{stem}.{}", own.as_deref().unwrap_or(self.extensions[0]))
    }

    /// Whether the tool makes something to run, and does not just check the source.
    pub fn compiles(&self) -> bool {
        !self.run.contains("{source}")
    }

    /// Whether the source's file must be named after its class.
    pub fn has_classes(&self) -> bool {
        self.run.contains("{class}")
    }

    /// Whether it runs with no runtime around it.
    pub fn is_native(&self) -> bool {
        self.allowance == NO_ALLOWANCE
    }
}
