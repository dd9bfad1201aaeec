//! From paths, or a command, to the programs to audit.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::toolchains::Toolchain;
use crate::cli::terminal::{self, shown};

const KNOWN: &str = "C, C++, Rust, Java or Python source, or an executable";

pub struct Subject {
    /// As the user gave it. It is foreign text.
    pub name: String,
    pub kind: Kind,
    /// The name under which its cases are saved.
    pub case_name: String,
}

pub enum Kind {
    Source(PathBuf, &'static Toolchain),
    /// As the user gave it, so its paths may be relative.
    Command(Vec<OsString>),
}

impl Subject {
    fn new(name: String, kind: Kind) -> Subject {
        let subject = Subject { name, kind, case_name: String::new() };
        Subject { case_name: subject.stem(), ..subject }
    }

    /// The file that holds the program's code, as far as that can be told.
    pub fn file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Source(path, _) => Some(path),
            Kind::Command(words) => words.iter().rev().map(Path::new).find(|path| path.is_file()),
        }
    }

    /// A name for files that belong to it.
    pub fn stem(&self) -> String {
        plain_name(self.file().and_then(Path::file_stem).unwrap_or("program".as_ref()))
    }
}

/// The programs, and what was wrong with the paths that gave none.
pub fn find(paths: &[PathBuf], command: &[OsString]) -> (Vec<Subject>, Vec<anyhow::Error>) {
    if !command.is_empty() {
        let name = command.join(" ".as_ref()).to_string_lossy().into_owned();
        return (vec![Subject::new(name, Kind::Command(command.to_vec()))], Vec::new());
    }
    let mut subjects = Vec::new();
    let errors = paths.iter().filter_map(|path| add_path(path, &mut subjects).err()).collect();
    // In a class, many programs are called main, and their folders tell them apart.
    let stems: Vec<String> = subjects.iter().map(Subject::stem).collect();
    for subject in &mut subjects {
        let folder = Path::new(&subject.name).parent().and_then(Path::file_name);
        if let Some(folder) =
            folder.filter(|_| stems.iter().filter(|&s| *s == subject.case_name).count() > 1)
        {
            subject.case_name = format!("{}-{}", plain_name(folder), subject.case_name);
        }
    }
    (subjects, errors)
}

fn add_path(path: &Path, subjects: &mut Vec<Subject>) -> anyhow::Result<()> {
    let unreadable = || format!("cannot read {}", shown(path));
    if fs::metadata(path).with_context(unreadable)?.is_dir() {
        let before = subjects.len();
        add_folder(path, subjects).with_context(unreadable)?;
        ensure!(subjects.len() > before, "{} holds no {KNOWN}", shown(path));
    } else {
        let other = "for another language, give the command that runs it after --";
        subjects.push(
            from_file(path)
                .with_context(|| format!("{} is not a {KNOWN}; {other}", shown(path)))?,
        );
    }
    Ok(())
}

/// A name that any shell and file system takes.
fn plain_name(name: &OsStr) -> String {
    name.to_string_lossy()
        .chars()
        .take(30)
        .map(|c| if c.is_alphanumeric() { c } else { '_' })
        .collect()
}

/// Goes into folders, but not into hidden ones or through links, which could lead in a circle.
fn add_folder(folder: &Path, subjects: &mut Vec<Subject>) -> std::io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            if let Err(error) = add_folder(&path, subjects) {
                terminal::warn(format_args!("skipped {}: {error}", shown(&path)));
            }
        } else if let Some(subject) = from_file(&path) {
            subjects.push(subject);
        } else {
            terminal::warn(format_args!("skipped {}, which is not a {KNOWN}", shown(&path)));
        }
    }
    Ok(())
}

fn from_file(path: &Path) -> Option<Subject> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let kind = match Toolchain::for_source(path) {
        Some(toolchain) => Kind::Source(path.to_owned(), toolchain),
        // Files from Windows often have the executable bit, so the first bytes must agree.
        None if metadata.permissions().mode() & 0o111 != 0 && begins_as_a_program(path) => {
            Kind::Command(vec![Path::new(".").join(path).into()])
        }
        None => return None,
    };
    Some(Subject::new(path.to_string_lossy().into_owned(), kind))
}

/// Whether it is a script, ELF or Mach-O.
fn begins_as_a_program(path: &Path) -> bool {
    let mut magic = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && matches!(
            &magic,
            [b'#', b'!', ..] | b"\x7fELF" | b"\xcf\xfa\xed\xfe" | b"\xca\xfe\xba\xbe"
        )
}
