//! Which of a submission's sources are programs, and which are only modules or tests.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::names::is_named_as_a_test;
use crate::cli::audit::outline::Outline;
use crate::cli::audit::sources::contents;
use crate::cli::audit::toolchains::{TOOLCHAINS, Toolchain};
use crate::cli::interrupt;

/// At most this much of one language's sources is read, so that a huge submission is listed quickly.
const MOST_BYTES: u64 = 2 << 20;

struct Source<'a> {
    path: &'a Path,
    outline: Outline,
    is_blank: bool,
}

/// The sources among `files` that are programs. A source that leaves any doubt counts as a program,
/// because a needless row does no harm and a missing row does.
pub fn programs_among(files: &[PathBuf]) -> HashSet<&Path> {
    TOOLCHAINS.iter().flat_map(|toolchain| programs_in_language(files, toolchain)).collect()
}

fn programs_in_language<'a>(files: &'a [PathBuf], toolchain: &Toolchain) -> Vec<&'a Path> {
    let mut sources = Vec::new();
    let mut unread = Vec::new();
    let mut bytes_left = MOST_BYTES;
    for path in files.iter().filter(|path| toolchain.is_source(path)) {
        let size = path.metadata().map_or(0, |file| file.len());
        let may_read = size <= bytes_left && !interrupt::has_come();
        match may_read.then(|| contents(path, toolchain)).flatten() {
            Some(bytes) => {
                bytes_left -= size;
                let outline = Outline::of(&bytes, toolchain);
                sources.push(Source { path, outline, is_blank: bytes.trim_ascii().is_empty() });
            }
            None => unread.push(path.as_path()),
        }
    }

    // For each word, the number of sources that may name a file by it.
    let mut mentions = HashMap::<&str, usize>::new();
    for word in sources.iter().flat_map(|source| &source.outline.words) {
        *mentions.entry(word).or_default() += 1;
    }
    let is_a_part = |Source { path, outline, is_blank }: &Source| {
        if outline.has_entry_point {
            return is_named_as_a_test(path) && outline.names_a_test_framework();
        }
        let is_in_another = |word: &str| {
            let own_mentions = usize::from(outline.words.contains(word));
            mentions.get(word).is_some_and(|&all| all > own_mentions)
        };
        toolchain.compiles()
            || *is_blank
            || is_named_as_a_test(path)
            || outline.is_stem_made_of(path, is_in_another)
    };
    let has_a_program =
        !unread.is_empty() || sources.iter().any(|it| it.outline.has_entry_point && !is_a_part(it));
    let programs = sources.iter().filter(|source| !(has_a_program && is_a_part(source)));
    programs.map(|source| source.path).chain(unread).collect()
}
