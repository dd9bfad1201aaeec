//! A rough reading of a source in any language: whether it is a program, and what it imports.

use std::collections::HashSet;
use std::path::Path;

use regex_lite::Captures;

use super::toolchains::{Toolchain, pattern};

const TEST_FRAMEWORKS: [&str; 4] = ["unittest", "pytest", "gtest", "junit"];

pub struct Outline {
    /// Whether it has a `main`. A script counts if it does something when it is run.
    pub has_entry_point: bool,
    /// The words that may name a file or a folder, in lower case unless the language is Java.
    pub words: HashSet<String>,
    minds_case: bool,
}

impl Outline {
    pub fn of(bytes: &[u8], toolchain: &Toolchain) -> Outline {
        let (text, minds_case) = (String::from_utf8_lossy(bytes), toolchain.has_classes());
        let has_entry_point = pattern(toolchain.entry_point).is_match(&code_of(bytes, toolchain));
        let text = if minds_case { text.into_owned() } else { text.to_lowercase() };
        let comment = if toolchain.compiles() { "//.*" } else { "#.*" };
        let (code, imports) = (pattern(comment).replace_all(&text, ""), pattern(toolchain.imports));
        let imports = imports.find_iter(&code).map(|statement| statement.as_str());
        // Go lists its imports as paths on lines of their own.
        let paths = text.split('"').skip(1).step_by(2).filter(|string| string.contains('/'));
        let words = imports.chain(paths).flat_map(words).map(String::from).collect();
        Outline { has_entry_point, words, minds_case }
    }

    /// Whether it names the file or folder `path` by its stem. A class's inner classes go with it.
    pub fn names(&self, path: &Path) -> bool {
        self.is_stem_made_of(path, |word| self.words.contains(word))
    }

    /// Whether the stem of `path` is made of words that are all `wanted`, in this language's case.
    pub fn is_stem_made_of(&self, path: &Path, wanted: impl Fn(&str) -> bool) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = if self.minds_case { stem.into_owned() } else { stem.to_lowercase() };
        let mut parts = words(stem.split('$').next().unwrap_or_default()).peekable();
        parts.peek().is_some() && parts.all(wanted)
    }

    pub fn names_a_test_framework(&self) -> bool {
        TEST_FRAMEWORKS.iter().any(|&name| self.words.contains(name))
    }
}

/// A source without its comments and strings. Lines keep their numbers.
pub fn code_of(bytes: &[u8], toolchain: &Toolchain) -> String {
    let line_ends = |found: &Captures| found[0].replace(|c| c != '\n', "");
    pattern(toolchain.comments_and_strings)
        .replace_all(&String::from_utf8_lossy(bytes), line_ends)
        .into_owned()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
