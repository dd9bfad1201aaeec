//! The folder in which fewest builds, runs and unpacks. It is removed whatever was done to it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::Context;
use fewest::messages::say;
use walkdir::WalkDir;

use super::{system, terminal};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> anyhow::Result<Scratch> {
        system::temporary_folder()
            .and_then(|root| made(&root, "fewest-"))
            .context(say!("no-scratch"))
    }

    /// A new folder inside this one. Its name is short and plain, for any compiler's sake.
    pub fn inner(&self) -> io::Result<Scratch> {
        made(&self.0, "")
    }

    /// Removes all that the folder holds.
    pub fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            match entry.file_type()?.is_dir() {
                true => remove(&entry.path())?,
                false => fs::remove_file(entry.path())?,
            }
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

fn made(root: &Path, prefix: &str) -> io::Result<Scratch> {
    Ok(Scratch(tempfile::Builder::new().prefix(prefix).tempdir_in(root)?.keep()))
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Err(error) = remove(&self.0) {
            terminal::warn(say!("cannot-remove", path = &self.0, why = error));
        }
    }
}

/// Removes a folder, even if a program has taken the rights to parts of it away.
fn remove(folder: &Path) -> io::Result<()> {
    let removed = fs::remove_dir_all(folder).or_else(|_| {
        unlock(folder);
        patiently(|| fs::remove_dir_all(folder))
    });
    removed.or_else(|error| if folder.exists() { Err(error) } else { Ok(()) })
}

fn unlock(path: &Path) {
    if path.symlink_metadata().is_ok_and(|it| it.is_dir()) && system::make_usable(path).is_ok() {
        fs::read_dir(path).into_iter().flatten().flatten().for_each(|entry| unlock(&entry.path()));
    }
}

/// Tries `action` again, for up to two seconds, while it finds a file locked.
pub fn patiently<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for doubling in 0..10 {
        match action() {
            Err(error) if system::is_briefly_locked(&error) => {
                std::thread::sleep(Duration::from_millis(2 << doubling));
            }
            outcome => return outcome,
        }
    }
    action()
}

/// The bytes in all the files below `folder`. On Windows a listing may have an open file's old size.
pub fn size_of(folder: &Path) -> u64 {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files
        .map(|file| fs::metadata(file.path()).map_or(0, |file| file.len()))
        .fold(0, u64::saturating_add)
}
