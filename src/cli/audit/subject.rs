//! One program to audit.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::launch::Inherit;
use super::toolchains::Toolchain;
use crate::cli::system;

pub struct Subject {
    /// The path to show, which begins with what the user gave. It may hold control characters.
    pub name: String,
    /// Its path from the folder that holds the students.
    pub below: String,
    pub kind: Kind,
    /// The name under which its cases are saved.
    pub case_name: String,
    /// Whether its file is a temporary copy, as when it came out of a zip.
    pub is_unpacked: bool,
    pub own_files: OwnFiles,
    /// The input file and the answer file that its contest prescribes.
    pub task_files: Option<(String, String)>,
    /// The name of a Makefile or another build system's file in its submission.
    pub build_file: Option<String>,
    pub inherit: Inherit,
    /// For an executable in a class, the copy that is run, away from the other students' files.
    pub private_copy: Option<PathBuf>,
}

/// The files with which a program may be built: those of its submission, or by default any.
#[derive(Clone, Default)]
pub struct OwnFiles(Option<Arc<BTreeSet<PathBuf>>>);

impl OwnFiles {
    pub fn only(paths: &[PathBuf]) -> OwnFiles {
        OwnFiles(Some(Arc::new(paths.iter().flat_map(|path| path.canonicalize()).collect())))
    }

    /// The files of its submission. A program that was given by itself has none.
    pub fn listed(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter().flat_map(|own| own.iter())
    }

    pub fn include(&self, path: &Path) -> bool {
        self.0.as_ref().is_none_or(|own| path.canonicalize().is_ok_and(|path| own.contains(&path)))
    }
}

pub enum Kind {
    Source(PathBuf, &'static Toolchain),
    /// A command as the user gave it, so its paths may be relative.
    Command(Vec<OsString>),
}

impl Kind {
    /// `None` for a file that is neither a source nor an executable.
    pub fn of(path: &Path) -> Option<Kind> {
        let source =
            Toolchain::for_source(path).map(|toolchain| Kind::Source(path.into(), toolchain));
        let is_bare = matches!(path.components().next(), Some(Component::Normal(_)));
        let command = if is_bare { Path::new(".").join(path) } else { path.into() };
        source.or_else(|| {
            (path.is_file() && system::is_executable(path))
                .then(|| Kind::Command(vec![command.into()]))
        })
    }
}

impl Subject {
    pub fn new(name: &Path, below: String, kind: Kind) -> Subject {
        Subject {
            name: name.to_string_lossy().into_owned(),
            below,
            kind,
            case_name: String::new(),
            is_unpacked: false,
            own_files: OwnFiles::default(),
            task_files: None,
            build_file: None,
            inherit: Inherit::Everything,
            private_copy: None,
        }
    }

    /// The file that holds the program's code, as far as that can be told.
    pub fn file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Source(path, _) => Some(path),
            // An executable from a zip is on the disk only during its student's turn.
            Kind::Command(words) if self.is_unpacked => Some(words[0].as_ref()),
            Kind::Command(words) => words.iter().rev().map(Path::new).find(|path| path.is_file()),
        }
    }
}
