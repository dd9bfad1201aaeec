//! A program's source and the files that it needs, converted to UTF-8.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fewest::judge::decoded;
use fewest::messages::say;
use regex_lite::NoExpand;
use walkdir::WalkDir;

use super::outline::Outline;
use super::subject::OwnFiles;
use super::toolchains::{TOOLCHAINS, Toolchain, pattern};
use crate::cli::interrupt;

const LARGEST_SOURCE: u64 = 16 << 20;

/// At most this many files are considered, in case a source lies among thousands.
const MOST_FILES: usize = 500;

pub struct Sources {
    /// The user's file.
    pub path: PathBuf,
    /// The file to build comes first. Each name is relative to that file's folder.
    pub files: Vec<File>,
    /// The files among which a missing header is sought.
    own_files: OwnFiles,
}

/// How a file is related to the program. The closer ones are offered to the linker first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    #[default]
    Named,
    Beside,
    /// It is in another folder of the submission.
    Elsewhere,
    /// It seems to have a `main` of its own, which the preprocessor may still take out.
    Program,
}

#[derive(Default)]
pub struct File {
    pub name: PathBuf,
    /// The user's file.
    pub origin: PathBuf,
    pub bytes: Vec<u8>,
    /// Whether the copy differs from the user's file.
    pub is_converted: bool,
    pub relation: Relation,
}

impl Sources {
    pub fn among(
        allowed: &OwnFiles,
        path: &Path,
        toolchain: &Toolchain,
    ) -> anyhow::Result<Sources> {
        let own = read(path, toolchain.name_of_copy(path).into(), toolchain)?;
        let folder = std::path::absolute(path)?.with_file_name("");
        let is_usable =
            |path: &PathBuf| is_code(path, toolchain) && path.is_file() && allowed.include(path);
        let mut unused = Vec::from_iter(entries(&folder, 1).filter(|e| e.is_dir() || is_usable(e)));
        if let Some(root) = package_root(&own.bytes, &folder, toolchain) {
            unused.extend(entries(&root, 1).filter(|entry| entry.is_dir()));
        }
        let is_own = |entry: &PathBuf| entry.file_name() == path.file_name();
        let (mut files, mut at) = (vec![own], 0);
        while let Some(file) = files.get(at).filter(|_| files.len() < MOST_FILES) {
            interrupt::check()?;
            // The source itself is needed under its own name only if another file names it.
            let outline = Outline::of(&file.bytes, toolchain);
            let is_needed = |entry: &mut PathBuf| {
                (at > 0 || !is_own(entry)) && needs(file, &outline, entry, toolchain)
            };
            let beside =
                unused.extract_if(.., is_needed).map(|entry| (entry.with_file_name(""), entry));
            let above = paths_above(&file.bytes, &folder, toolchain);
            let above = above.into_iter().map(|entry| (folder.clone(), entry));
            for (base, entry) in beside.chain(above).collect::<Vec<_>>() {
                let inside = entries(&entry, usize::MAX).chain([entry.clone()]);
                for path in inside.filter(is_usable).take(MOST_FILES) {
                    let name = path.strip_prefix(&base).unwrap_or(&path).to_owned();
                    if files.iter().all(|file| file.name != name) {
                        files.extend(read(&path, name, toolchain));
                    }
                }
            }
            at += 1;
        }
        let mut sources = Sources { path: path.into(), files, own_files: allowed.clone() };
        if toolchain.build.contains("{others}") {
            sources.add_spare(unused, toolchain);
        }
        Ok(sources)
    }

    /// Whether the files come from a student's submission, and not from around a single file.
    pub fn is_a_submission(&self) -> bool {
        self.own_files.listed().next().is_some()
    }

    /// Adds the sources that nothing imports: those `beside` the first, and the rest of the
    /// submission.
    fn add_spare(&mut self, beside: Vec<PathBuf>, toolchain: &Toolchain) {
        let elsewhere = self.own_files.listed().filter(|_| toolchain.builds_subfolders);
        let beside = beside.iter().map(|path| (path, Relation::Beside));
        let spare = beside.chain(elsewhere.map(|path| (path, Relation::Elsewhere)));
        let mut known =
            BTreeSet::from_iter(self.files.iter().flat_map(|it| it.origin.canonicalize()));
        for (path, relation) in spare.filter(|(path, _)| toolchain.is_source(path)).take(MOST_FILES)
        {
            if interrupt::has_come() {
                return;
            }
            let folder =
                if relation == Relation::Beside { String::new() } else { known.len().to_string() };
            let name = Path::new(&folder).join(path.file_name().unwrap_or_default());
            let is_new = path.canonicalize().is_ok_and(|path| known.insert(path));
            let Some(Ok(file)) = is_new.then(|| read(path, name, toolchain)) else { continue };
            if !Outline::of(&file.bytes, toolchain).has_entry_point {
                self.files.push(File { relation, ..file });
            } else if self.is_a_submission() && toolchain.is_like_c {
                self.files.push(File { relation: Relation::Program, ..file });
            }
        }
    }

    /// Makes the copies include another file in place of the `missing` header, and says whether
    /// that worked. The other file is the toolchain's stand-in, or else the submission's only file
    /// of that name, in any folder and in upper or lower case.
    pub fn supply(&mut self, missing: &str, toolchain: &Toolchain) -> bool {
        let name = missing.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_meant =
            |path: &&PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let found = self.own_files.listed().filter(is_meant);
        let mut found = Vec::from_iter(found.flat_map(|path| read(path, name.into(), toolchain)));
        found.dedup_by(|one, other| one.bytes == other.bytes);
        let header = match toolchain.stand_in.filter(|(header, _)| *header == missing) {
            Some((_, text)) => File { bytes: text().into(), ..File::default() },
            None if found.len() == 1 => found.remove(0),
            None => return false,
        };
        // One header has one copy, or `#pragma once` would not hold.
        let copy = self
            .files
            .iter()
            .find(|file| file.bytes == header.bytes && file.name.iter().count() == 1);
        let is_new = copy.is_none();
        let name = copy.map_or(format!("supplied-{name}").into(), |copy| copy.name.clone());
        let include = pattern(&format!(r#"[<"]{}[>"]"#, regex_lite::escape(missing)));
        let replacement = format!("\"{}\"", name.display());
        let mut has_changed = false;
        for file in &mut self.files {
            let text = String::from_utf8_lossy(&file.bytes).into_owned();
            let changed = include.replace_all(&text, NoExpand(&replacement));
            if changed != text {
                (file.bytes, file.is_converted, has_changed) =
                    (changed.into_owned().into(), true, true);
            }
        }
        self.files.extend(is_new.then_some(File { name, ..header }));
        has_changed
    }

    /// A source that fewest supplies itself.
    pub fn of_text(text: &str, toolchain: &Toolchain) -> Sources {
        let name = PathBuf::from(toolchain.name_of_copy(Path::new("")));
        let (origin, bytes) = (name.clone(), text.into());
        let files = vec![File { name: name.clone(), origin, bytes, ..File::default() }];
        Sources { path: name, files, own_files: OwnFiles::default() }
    }

    /// Writes all the files below `root`, and gives the first one's folder.
    pub fn write(&self, root: &Path) -> anyhow::Result<PathBuf> {
        let climbs = |file: &File| file.name.iter().take_while(|&part| part == "..").count();
        let depth = self.files.iter().map(climbs).max().unwrap_or(0);
        let folder = (0..depth).fold(root.to_owned(), |path, _| path.join("in"));
        fs::create_dir_all(&folder)?;
        for file in self.files.iter().rev() {
            let path = folder.join(&file.name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, &file.bytes).context(say!("cannot-write-scratch"))?;
        }
        Ok(folder)
    }

    /// The sources that may have to be built with the first, up to the `loosest` relation.
    pub fn others(&self, loosest: Relation, toolchain: &Toolchain) -> Vec<PathBuf> {
        let is_part = |file: &&File| {
            file.relation <= loosest
                && toolchain.is_source(&file.name)
                && (file.relation != Relation::Named
                    || !Outline::of(&file.bytes, toolchain).has_entry_point)
                && (file.name.parent() == Some("".as_ref()) || toolchain.builds_subfolders)
        };
        self.files[1..].iter().filter(is_part).map(|file| Path::new(".").join(&file.name)).collect()
    }
}

/// Whether the source at `path` is a program. One that cannot be read may be.
fn has_entry_point(path: &Path, toolchain: &Toolchain) -> bool {
    contents(path, toolchain).is_none_or(|bytes| Outline::of(&bytes, toolchain).has_entry_point)
}

/// The source at `path` as its compiler would get it.
pub fn contents(path: &Path, toolchain: &Toolchain) -> Option<Vec<u8>> {
    read(path, PathBuf::new(), toolchain).ok().map(|file| file.bytes)
}

/// Whether `file` needs the file or folder `entry`. Every source needs its project's manifest.
fn needs(file: &File, its_outline: &Outline, entry: &Path, toolchain: &Toolchain) -> bool {
    // `#include <map>` does not mean somebody's program map.cpp.
    let is_a_stranger = || {
        toolchain.compiles()
            && !toolchain.has_classes()
            && toolchain.is_source(entry)
            && !holds(&file.bytes, entry.file_name().unwrap_or_default().as_encoded_bytes())
            && has_entry_point(entry, toolchain)
    };
    toolchain.manifest.is_some_and(|manifest| entry.ends_with(manifest))
        || its_outline.names(entry) && !is_a_stranger()
}

pub fn is_any_code(path: &Path) -> bool {
    TOOLCHAINS.iter().any(|toolchain| is_code(path, toolchain))
}

fn is_code(path: &Path, toolchain: &Toolchain) -> bool {
    toolchain.is_source(path) || toolchain.is_companion(path)
}

/// The files and folders in `folder`, down to `depth`. Hidden ones are left out.
fn entries(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|e| !e.file_name().as_encoded_bytes().starts_with(b"."));
    visible.flatten().take(10 * MOST_FILES).map(|entry| entry.into_path())
}

/// The files that a source names by a path such as `"../common.h"`.
fn paths_above(bytes: &[u8], folder: &Path, toolchain: &Toolchain) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(bytes);
    let climbs_first =
        |path: &&str| path.starts_with("../") && !path.trim_start_matches("../").contains("..");
    let with_extension = |path: PathBuf| [path.with_extension(toolchain.extensions[0]), path];
    let paths = text.split(['"', '\'']).filter(climbs_first).map(|path| folder.join(path));
    paths.flat_map(with_extension).filter(|path| path.is_file()).collect()
}

/// For a Java source that lies in its package's folder, the folder that holds the packages.
fn package_root(bytes: &[u8], folder: &Path, toolchain: &Toolchain) -> Option<PathBuf> {
    let text = String::from_utf8_lossy(bytes);
    let package =
        text.lines().find_map(|line| line.trim().strip_prefix("package ")?.strip_suffix(';'))?;
    let package: PathBuf = package.trim().split('.').collect();
    let is_in_place = toolchain.has_classes() && folder.ends_with(&package);
    Some(folder.ancestors().nth(package.iter().count())?.to_owned()).filter(|_| is_in_place)
}

/// Reads a source as UTF-8, which every compiler accepts. In GBK, Big5 and Shift JIS a character
/// can end in the byte of a backslash, which would swallow the next line.
fn read(path: &Path, name: PathBuf, toolchain: &Toolchain) -> anyhow::Result<File> {
    ensure!(fs::metadata(path)?.len() <= LARGEST_SOURCE, say!("source-too-large"));
    let original = fs::read(path).context(say!("cannot-read-it"))?;
    let mut head = original.split(|&byte| byte == b'\n').take(2);
    let declares_its_own =
        !toolchain.compiles() && head.any(|line| line.starts_with(b"#") && holds(line, b"coding"));
    let bytes = match declares_its_own || path.extension().is_some_and(|e| e == "class") {
        true => original.clone(),
        false => {
            let text = decoded(&original, true);
            let has_zeros = text.bytes().take(8).any(|byte| byte == 0);
            ensure!(!has_zeros && !text.starts_with(r"{\rtf"), say!("not-plain-text"));
            text.trim_end_matches('\x1a').into()
        }
    };
    Ok(File {
        name,
        origin: path.into(),
        is_converted: bytes != original,
        bytes,
        relation: Relation::Named,
    })
}

pub fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
