//! What can be told from the name of a file or a folder.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::cli::audit::toolchains::{Toolchain, pattern};
use crate::cli::folder::{Node, has_extension, is_zip};

/// A name and what it stands for, as a folder lists them.
pub type Entry<'a> = (&'a String, &'a Node);

pub const OTHER_ARCHIVES: [&str; 8] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zst"];

/// How the names of build systems' files end, in lower case.
const BUILD_FILES: [&str; 7] =
    ["makefile", "cmakelists.txt", "cargo.toml", "pom.xml", "build.gradle", ".vcxproj", ".cbp"];

/// Words that occur in the names of programs and folders, and not in people's names.
const WORDS_FOR_WORK: &str = "main|src|source|code|program|project|solution|solver?|sol|answer|\
    old|new|final|draft|backup|bak|copy|attempt|try|version|ver|v|fixed|first|second|my|\
    test|tool|util|lib|include|gen|script|example|build|bin|debug|release|submission|\
    hw|homework|lab|assignment|task|problem|exercise|part|week|untitled|\
    square|game|puzzle|bfs|search|c|cpp|java|python|py|\
    源|代码|程序|作业|实验|项目|第|[一二三]|新|旧|最终|修改|版本?|副本|备份|未命名";

/// Tells the names that students give their work from people's names.
#[derive(Clone)]
pub struct WorkNames(Regex);

impl WorkNames {
    /// Work may also be named after the problem, by one of its `task_names`.
    pub fn new(task_names: &[String]) -> WorkNames {
        let mut words = vec![WORDS_FOR_WORK.to_owned()];
        words.extend(task_names.iter().map(|name| regex_lite::escape(name)));
        let word = format!(r"(({})s?[-_.()（） \d]*)", words.join("|"));
        WorkNames(pattern(&format!(r"(?i)^[-_.()（） \d]*{word}+$")))
    }

    /// Whether `name` is like `main`, `old copy (2)` or `第一版`.
    pub fn include(&self, name: &str) -> bool {
        self.0.is_match(name) && !has_a_student_number(name)
    }
}

fn has_a_student_number(name: &str) -> bool {
    name.as_bytes().windows(5).any(|five| five.iter().all(u8::is_ascii_digit))
}

/// Whether `name` is like `late` or `补交`, under which a teacher gathers several students' work.
pub fn is_of_a_group(name: &str) -> bool {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)(^|[^a-z])(late|makeup|resubmi\w*|section|class|others)($|[^a-z])|补交|迟交|班$",
        )
    });
    WORDS.is_match(name)
}

/// Whether a source is named as a test of another.
pub fn is_named_as_a_test(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.starts_with("test") || ["_test", ".test", "Test"].iter().any(|end| stem.ends_with(end))
}

/// A path without the student's own folder.
pub fn inside(path: &str) -> &str {
    path.split_once('/').map_or(path, |(_, rest)| rest)
}

/// Whether `path`, in a submission, is like `tests/test_board.c`.
pub fn is_in_a_test_suite(path: &str) -> bool {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)(^|/)tests?/(.*/)?(test_[^/]+|[^/]+_test\.\w+)$"));
    FORM.is_match(path)
}

/// Whether `path`, in a submission, is named as an example that was handed out.
pub fn is_an_example(path: &str) -> bool {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)(^|[/_ -])(examples?|samples?|starter|teacher|std)[/_ .-]|老师|示例|参考|标程",
        )
    });
    WORDS.is_match(path)
}

/// The student whose name is `name` without a remark, as `2023011-吴昊` is for `2023011-吴昊-修改版`.
/// A student's number followed by a report, or by a word for work, is not another person.
pub fn without_remark<'a>(
    name: &'a str,
    students: &HashSet<&str>,
    is_a_document: bool,
    work_names: &WorkNames,
) -> &'a str {
    for (at, _) in name.match_indices(['-', '_', ' ', '(', '（']) {
        let (student, remark) = name.split_at(at);
        let is_a_person = students.contains(student)
            && has_a_student_number(student)
            && student.chars().any(char::is_alphabetic);
        if is_a_person && (is_a_document || work_names.include(remark)) {
            return student;
        }
    }
    name
}

pub fn is_a_build_file(name: &str) -> bool {
    let name = without_copy_number(name).to_lowercase();
    BUILD_FILES.iter().any(|ending| name.ends_with(ending))
}

/// The name of a file before it was renamed as a second copy. Canvas calls a second upload of
/// `solver.h` `solver-1.h`, and from the ninth on it adds a UUID. Browsers write `solver (1).h`.
pub fn without_copy_number(name: &str) -> String {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d+| ?\(\d+\))(?<extension>\.\w+)?$")
    });
    NUMBER.replace(name, "$extension").into_owned()
}

/// A file's name without its extension, or without both of `.c.txt` or `.tar.gz`.
pub fn stem(name: &str) -> &str {
    let Some((stem, extension)) = name.rsplit_once('.') else { return name };
    // The dot may be part of a person's name, as in `J. Smith`.
    if stem.is_empty() || extension.starts_with(' ') || !extension.is_ascii() {
        return name;
    }
    let has_another = stem.ends_with(".tar") || is_source(stem);
    stem.rsplit_once('.').filter(|_| has_another).map_or(stem, |(stem, _)| stem)
}

pub fn is_source(name: impl AsRef<Path>) -> bool {
    Toolchain::for_source(name.as_ref()).is_some()
}

pub fn is_a_document(entry: Entry) -> bool {
    let is_work =
        is_source(entry.0) || holds_more(entry) || has_extension(entry.0, &OTHER_ARCHIVES);
    entry.0.contains('.') && !is_work
}

pub fn holds_more((name, node): Entry) -> bool {
    is_zip(name) || matches!(node, Node::Folder(_))
}

/// Whether it is a tool's hidden file, like `.gitignore`. A student's name may begin with a dot
/// too.
pub fn is_hidden((name, node): Entry) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    name.starts_with('.')
        && name.chars().all(is_plain)
        && !name.contains("_assignsubmission")
        && !holds_a_source((name, node))
}

fn holds_a_source((name, node): Entry) -> bool {
    match node {
        Node::Folder(folder) => folder.iter().any(holds_a_source),
        _ => is_source(name) || is_zip(name),
    }
}
