//! Reading a file or stdin, within the limit on size.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::Deref;
use std::path::Path;

use anyhow::Context;
use fewest::audit::{AnyProblem, TestInput};
use fewest::judge::MAX_BYTES;
use fewest::messages::{Message, say};

/// A file's contents.
pub type Bytes = Box<dyn Deref<Target = [u8]>>;

/// The path of a file, or `None` for stdin, which `-` means too.
fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

pub fn name(path: Option<&Path>) -> Message {
    named(path).map_or_else(|| say!("stdin"), Message::from)
}

/// A large file, in memory that is set up in one call and not a page at a time. For the judge's
/// largest input that takes a tenth off the whole of `solve`. Mapping the file itself would too, but
/// ends in a bus error if the file shrinks meanwhile.
fn read_at_once(file: &mut File, size: u64) -> Option<Bytes> {
    if size < 64 << 10 || file.stream_position().ok()? != 0 {
        return None;
    }
    let mut memory = memmap2::MmapOptions::new().len(size as usize).populate().map_anon().ok()?;
    if file.read_exact(&mut memory).is_ok() && file.read(&mut [0]).is_ok_and(|more| more == 0) {
        return Some(Box::new(memory));
    }
    file.rewind().ok().and(None)
}

/// All the bytes. Too many, even endless ones, are an error of the kind `FileTooLarge`.
pub fn read(path: Option<&Path>) -> io::Result<Bytes> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, say!("over-size-limit"));
    let mut source = named(path).map_or_else(super::system::stdin, File::open)?;
    // A pipe has no size, and then the buffer grows as it fills.
    let size = source.metadata().map_or(0, |metadata| metadata.len());
    if size > MAX_BYTES as u64 {
        return Err(too_large());
    }
    if let Some(bytes) = read_at_once(&mut source, size) {
        return Ok(bytes);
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
    read(path).with_context(|| say!("cannot-read", name = name(path)))
}

pub fn read_input(
    problem: &dyn AnyProblem,
    path: Option<&Path>,
) -> anyhow::Result<Box<dyn TestInput>> {
    problem.read(&read_named(path)?).with_context(|| name(path))
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes.as_ref()));
    written.with_context(|| say!("cannot-write", name = path))
}
