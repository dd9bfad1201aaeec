//! Putting an export in place whole, or not at all, and never over anything.
//!
//! It is built in a hidden folder beside its destination, and then renamed.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use fewest::messages::say;
use tempfile::{TempDir, TempPath};
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::cli::interrupt;

/// Files by their paths inside the folder or zip.
pub type Files = Vec<(String, String)>;

/// A file of more bytes is compressed, since judges limit the size of an upload.
const LARGE: usize = 1 << 20;

fn workshop(destination: &Path) -> anyhow::Result<TempDir> {
    destination.file_name().context(say!("name-something-new"))?;
    let parent = std::path::absolute(destination)?.with_file_name("");
    fs::create_dir_all(&parent)?;
    Ok(tempfile::Builder::new().prefix(".fewest-").tempdir_in(parent)?)
}

pub fn folder(destination: &Path, files: &Files) -> anyhow::Result<()> {
    let is_empty_folder =
        fs::read_dir(destination).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_empty_folder || destination.symlink_metadata().is_err(), say!("taken"));
    let workshop = workshop(destination)?;
    let draft = workshop.path().join("draft");
    for (name, text) in files {
        let path = draft.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }
    interrupt::check()?;
    // A rename replaces an empty folder, and nothing else that has appeared meanwhile.
    Ok(fs::rename(draft, destination)?)
}

pub fn zip(destination: &Path, files: &Files) -> anyhow::Result<()> {
    ensure!(destination.symlink_metadata().is_err(), say!("taken"));
    let workshop = workshop(destination)?;
    let draft = workshop.path().join("draft");
    let mut archive = ZipWriter::new(File::create(&draft)?);
    // The default date is fixed, so the same tests give the same bytes.
    let options = SimpleFileOptions::default();
    for (name, text) in files {
        let method = if text.len() > LARGE {
            CompressionMethod::Deflated
        } else {
            CompressionMethod::Stored
        };
        archive.start_file(name, options.compression_method(method))?;
        archive.write_all(text.as_bytes())?;
    }
    archive.finish()?.sync_all()?;
    interrupt::check()?;
    Ok(TempPath::try_from_path(draft)?.persist_noclobber(destination)?)
}
