//! `--save`: a failing case as a pair of files.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use fewest::audit::Counterexample;

use crate::cli::terminal::shown;

/// `STEM`, `STEM-2`, `STEM-3` and so on.
pub fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2_u64..).map(move |turn| format!("{stem}-{turn}")))
}

/// Writes `STEM.in` and `STEM.out`, under the first stem that is free. Gives the first.
pub fn case(folder: &Path, stem: &str, case: &Counterexample) -> anyhow::Result<PathBuf> {
    let mut pairs = numbered(stem)
        .map(|stem| ["in", "out"].map(|extension| folder.join(format!("{stem}.{extension}"))));
    let is_free = |pair: &[PathBuf; 2]| pair.iter().all(|path| path.symlink_metadata().is_err());
    let [input, answer] = pairs.find(is_free).expect("the names never end");
    for (path, text) in [(&input, &case.input), (&answer, &case.expected)] {
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", shown(path)))?;
    }
    Ok(input)
}
