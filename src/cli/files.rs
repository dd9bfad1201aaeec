//! Reading a file or stdin, within the limit on size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use fewest::judge::{Edition, Input, MAX_BYTES};

use super::terminal::shown;

/// The path of a file, or `None` for stdin, which `-` means too.
fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

pub fn name(path: Option<&Path>) -> String {
    named(path).map_or_else(|| "stdin".to_owned(), shown)
}

/// All the bytes. Too many, even endless ones, are an error of the kind `FileTooLarge`.
pub fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, "it passes the limit of 256 MiB");
    let (source, size): (Box<dyn Read>, _) = match named(path) {
        Some(path) => {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        }
        None => (Box::new(io::stdin().lock()), 0),
    };
    if size > MAX_BYTES as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    let mut source = source.take(MAX_BYTES as u64);
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 && source.into_inner().read(&mut [0])? > 0 {
        return Err(too_large());
    }
    Ok(bytes)
}

pub fn read_named(path: Option<&Path>) -> anyhow::Result<Vec<u8>> {
    read(path).with_context(|| format!("cannot read {}", name(path)))
}

pub fn read_input(edition: &'static Edition, path: Option<&Path>) -> anyhow::Result<Input> {
    edition.read(&read_named(path)?).with_context(|| name(path))
}
