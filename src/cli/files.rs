//! Reading a file or stdin, within the limit on size.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use anyhow::Context;
use fewest::judge::{Edition, Input, MAX_BYTES};

use super::terminal::shown;

/// A file's contents, read or mapped.
pub type Bytes = Box<dyn Deref<Target = [u8]>>;

/// The path of a file, or `None` for stdin, which `-` means too.
fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

pub fn name(path: Option<&Path>) -> String {
    named(path).map_or_else(|| "stdin".to_owned(), shown)
}

/// Stdin as a file, which can tell its size and is read without a second buffer.
fn stdin() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// A large file that nobody has read from yet. For the judge's largest input, mapping takes an
/// eighth off the whole of `solve`.
#[allow(unsafe_code)]
fn mapped(mut file: &File, size: u64) -> Option<Bytes> {
    if size < 64 << 10 || file.stream_position().ok()? != 0 {
        return None;
    }
    // SAFETY: sound unless another process changes the file meanwhile. The map is only read, and is
    // dropped as soon as it has been parsed or judged.
    Some(Box::new(unsafe { memmap2::Mmap::map(file) }.ok()?))
}

/// All the bytes. Too many, even endless ones, are an error of the kind `FileTooLarge`.
pub fn read(path: Option<&Path>) -> io::Result<Bytes> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, "it passes the limit of 256 MiB");
    let source = named(path).map_or_else(stdin, File::open)?;
    // A pipe has no size, and then the buffer grows as it fills.
    let size = source.metadata().map_or(0, |metadata| metadata.len());
    if size > MAX_BYTES as u64 {
        return Err(too_large());
    }
    if let Some(map) = mapped(&source, size) {
        return Ok(map);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    let mut source = source.take(MAX_BYTES as u64);
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 && source.into_inner().read(&mut [0])? > 0 {
        return Err(too_large());
    }
    Ok(Box::new(bytes))
}

pub fn read_named(path: Option<&Path>) -> anyhow::Result<Bytes> {
    read(path).with_context(|| format!("cannot read {}", name(path)))
}

pub fn read_input(edition: &'static Edition, path: Option<&Path>) -> anyhow::Result<Input> {
    edition.read(&read_named(path)?).with_context(|| name(path))
}
