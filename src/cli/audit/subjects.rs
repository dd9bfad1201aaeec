//! From paths, or a command, to the programs to audit.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::toolchains::Toolchain;
use crate::cli::terminal::{self, shown};

const KNOWN: &str = "C, C++, Rust, Java or Python source, or an executable";

pub struct Subject {
    /// As the user gave it. It is foreign text.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Source(PathBuf, &'static Toolchain),
    /// As the user gave it, so its paths may be relative.
    Command(Vec<OsString>),
}

impl Subject {
    /// The file that holds the program's code, as far as that can be told.
    pub fn file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Source(path, _) => Some(path),
            Kind::Command(words) => words.iter().rev().map(Path::new).find(|path| path.is_file()),
        }
    }

    /// A name for files that belong to it, which any shell and file system takes.
    pub fn stem(&self) -> String {
        let stem =
            self.file().and_then(Path::file_stem).unwrap_or("program".as_ref()).to_string_lossy();
        stem.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
    }
}

pub fn find(paths: &[PathBuf], command: &[OsString]) -> anyhow::Result<Vec<Subject>> {
    if !command.is_empty() {
        let name = command.join(" ".as_ref()).to_string_lossy().into_owned();
        return Ok(vec![Subject { name, kind: Kind::Command(command.to_vec()) }]);
    }
    let mut subjects = Vec::new();
    for path in paths {
        if fs::metadata(path).with_context(|| format!("cannot read {}", shown(path)))?.is_dir() {
            let before = subjects.len();
            add_folder(path, &mut subjects)
                .with_context(|| format!("cannot read {}", shown(path)))?;
            ensure!(subjects.len() > before, "{} holds no {KNOWN}", shown(path));
        } else if let Some(subject) = from_file(path) {
            subjects.push(subject);
        } else {
            bail!(
                "{} is not a {KNOWN}; for another language, give the command that runs it after --",
                shown(path)
            );
        }
    }
    Ok(subjects)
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
    Some(Subject { name: path.to_string_lossy().into_owned(), kind })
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
