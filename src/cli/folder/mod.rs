//! A folder or a zip as a tree. Nothing is unpacked until it is needed, and a file that cannot be
//! read does not affect the others.

mod encoding;
mod zips;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fewest::messages::{Message, say};

use super::{files, interrupt, system};
use encoding::as_text;

/// No real path is deeper than this. The limit protects the recursive walks of a tree.
const DEEPEST_FOLDER: usize = 100;

/// Files and folders that operating systems and tools create, and that are nobody's work.
const JUNK: &str = "__MACOSX .DS_Store Thumbs.db desktop.ini .Trash .Trashes \
    .git .hg .svn .idea .vs .history .metadata .cache .gradle .mvn .ipynb_checkpoints \
    CMakeFiles __pycache__ node_modules site-packages gradlew mvnw";

/// What Python puts in a virtual environment. Students put their own sources beside these.
const IN_A_VENV: [&str; 7] = ["bin", "Scripts", "lib", "Lib", "lib64", "include", "Include"];

/// A folder's entries by name, without junk. Names that differ in their bytes differ here too.
pub type Folder = BTreeMap<String, Node>;

#[derive(Clone)]
pub enum Node {
    Folder(Folder),
    OnDisk(PathBuf),
    Zipped(zips::Entry),
    /// A link in a zip, a special file, or a link to a folder, which could form a cycle.
    Link,
    Unreadable(Message),
}

/// Unpacks one owner's files, and enforces the limits on their size and number.
#[derive(Default)]
pub struct Unpacker {
    bytes: u64,
    files: usize,
}

pub fn has_extension(path: impl AsRef<Path>, extensions: &[&str]) -> bool {
    let extension = path.as_ref().extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn is_zip(path: impl AsRef<Path>) -> bool {
    has_extension(path, &["zip"])
}

/// The folder or zip at `path`, without what `is_left_out`.
pub fn open(path: &Path, is_left_out: &dyn Fn(&Path) -> bool) -> Result<Folder, Message> {
    match fs::metadata(path)? {
        found if found.is_dir() => list_folder(path, is_left_out),
        _ if is_zip(path) => list_zip(File::open(path)?, path),
        _ => Err(say!("not-a-folder")),
    }
}

fn is_junk(name: &str) -> bool {
    let is_listed = JUNK.split(' ').any(|junk| name.eq_ignore_ascii_case(junk));
    // Word, LibreOffice and Emacs keep such a lock file beside an open document.
    let is_a_lock = ["~$", ".~", ".#"].iter().any(|mark| name.starts_with(mark));
    is_listed || is_a_lock || name.starts_with("._") || name.ends_with("Zone.Identifier")
}

fn list_folder(path: &Path, is_left_out: &dyn Fn(&Path) -> bool) -> Result<Folder, Message> {
    let entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    let names = Vec::from_iter(entries.iter().map(|entry| entry.file_name()));
    let others = names.iter().filter(|name| name.to_str().is_none());
    let texts = as_text(others.map(|name| name.as_encoded_bytes()), path);
    let mut folder = Folder::new();
    for (entry, name) in entries.iter().zip(&names) {
        interrupt::check()?;
        let name = name.to_str().unwrap_or_else(|| &texts[name.as_encoded_bytes()]);
        let path = entry.path();
        if is_junk(name) || is_left_out(&path) {
            continue;
        }
        let node = match (entry.file_type()?.is_dir(), fs::metadata(&path)) {
            (true, _) => list_folder(&path, is_left_out).map(Node::Folder),
            (_, Ok(file)) if file.is_file() => Ok(Node::OnDisk(path)),
            (_, Ok(_)) => Ok(Node::Link),
            (_, Err(error)) => Err(error.into()),
        };
        place(&mut folder, &[name], node.unwrap_or_else(Node::Unreadable));
    }
    Ok(folder)
}

fn list_zip(file: File, path: &Path) -> Result<Folder, Message> {
    let entries = zips::entries(file).map_err(|_| say!("no-zip"))?;
    let is_unicode = |entry: &zips::Entry| entry.is_marked && str::from_utf8(&entry.name).is_ok();
    let is_slash = |byte: &u8| *byte == b'/';
    let others = entries.iter().filter(|entry| !is_unicode(entry));
    let texts = as_text(others.flat_map(|entry| entry.name.split(is_slash)), path);
    let mut top = Folder::new();
    for entry in &entries {
        interrupt::check()?;
        let name = match is_unicode(entry) {
            true => String::from_utf8_lossy(&entry.name).into_owned(),
            false => Vec::from_iter(entry.name.split(is_slash).map(|it| &*texts[it])).join("/"),
        };
        let name = name.replace('\\', "/");
        // A folder's entry ends in a slash, and so has a last part that is empty.
        let parts = name.split('/').filter(|part| !matches!(part.trim_end(), "" | "." | ".."));
        let path: Vec<_> =
            parts.take(DEEPEST_FOLDER).chain(name.ends_with('/').then_some("")).collect();
        let node = match name.split('/').any(|part| part.trim_end() == "..") {
            true => Node::Unreadable(say!("points-outside")),
            _ if path.len() >= DEEPEST_FOLDER => Node::Unreadable(say!("too-deep")),
            _ if entry.is_link => Node::Link,
            _ => Node::Zipped(entry.clone()),
        };
        place(&mut top, &path, node);
    }
    Ok(top)
}

/// Puts a file where its `path` says, and makes the folders on the way. A second file of one name
/// becomes `NAME (2)`, so that neither is lost.
fn place(folder: &mut Folder, path: &[&str], node: Node) {
    match path {
        [] | [""] => {}
        [name, ..] if is_junk(name) => {}
        [name] => {
            let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
            let mut free = name.to_string();
            // Counting up from 2 each time would take quadratic time for many files of one name.
            let mut numbers = [2].into_iter().chain(folder.len() + 1..);
            while folder.contains_key(&free) {
                let number = numbers.next().expect("the numbers never end");
                free = format!("{stem} ({number}){extension}");
            }
            folder.insert(free, node);
        }
        [name, rest @ ..] => {
            let (mut inner, file) = match folder.remove(*name) {
                Some(Node::Folder(inner)) => (inner, None),
                // Some tools list a folder as an empty file first.
                Some(Node::Zipped(entry)) if entry.size() == 0 => (Folder::new(), None),
                file => (Folder::new(), file),
            };
            place(&mut inner, rest, node);
            folder.insert(name.to_string(), Node::Folder(inner));
            file.into_iter().for_each(|file| place(folder, &[name], file));
        }
    }
}

impl Node {
    /// Whether it is a file that is marked as one to run.
    pub fn may_run(&self) -> bool {
        match self {
            Node::OnDisk(path) => system::is_executable(path),
            Node::Zipped(entry) => entry.may_run,
            _ => false,
        }
    }
}

impl Unpacker {
    const MOST_BYTES: u64 = 512 << 20;
    const MOST_FILES: usize = 20_000;
    const DEEPEST_ZIP: usize = 4;

    /// Each file at or below `node`, with its path from `path` on. A zip counts as a folder.
    pub fn files(&mut self, path: &str, node: &Node) -> Vec<(String, Node)> {
        let is_a_file = matches!(node, Node::OnDisk(_) | Node::Zipped(..));
        if !(is_a_file && is_zip(path) || matches!(node, Node::Folder(_))) {
            return vec![(path.to_owned(), node.clone())];
        }
        let mut folder = match self.list(path.as_ref(), node) {
            Ok(folder) => folder,
            Err(why) => return vec![(path.to_owned(), Node::Unreadable(why))],
        };
        if folder.contains_key("pyvenv.cfg") || path.ends_with("/venv") {
            folder.retain(|name, _| !IN_A_VENV.contains(&name.as_str()));
        }
        folder.iter().flat_map(|(name, node)| self.files(&format!("{path}/{name}"), node)).collect()
    }

    /// What is in the folder or zip `node`, which lies at `path`.
    pub fn list(&mut self, path: &Path, node: &Node) -> Result<Folder, Message> {
        interrupt::check()?;
        match node {
            Node::Folder(folder) => Ok(folder.clone()),
            _ if path.iter().filter(|name| is_zip(name)).count() > Self::DEEPEST_ZIP => {
                Err(say!("too-deep"))
            }
            Node::OnDisk(file) => list_zip(File::open(file)?, path),
            _ => {
                let (bytes, mut copy) = (self.read(node)?, tempfile::tempfile()?);
                copy.write_all(&bytes)?;
                list_zip(copy, path)
            }
        }
    }

    /// Writes the contents of the file `node` to the new file `path`, and makes it executable.
    pub fn copy(&mut self, node: &Node, path: &Path) -> Result<(), Message> {
        if let Node::OnDisk(original) = node {
            self.count(original.metadata()?.len())?;
        }
        let bytes = self.read(node)?;
        fs::create_dir_all(path.with_file_name(""))?;
        File::create_new(path)?.write_all(&bytes)?;
        // Zips that are made on Windows mark nothing as executable.
        Ok(system::make_usable(path)?)
    }

    /// The contents of the file `node`.
    pub fn read(&mut self, node: &Node) -> Result<Vec<u8>, Message> {
        interrupt::check().map_err(|_| say!("interrupted"))?;
        let entry = match node {
            Node::Zipped(entry) => entry,
            Node::OnDisk(path) => return Ok(files::read(Some(path))?.to_vec()),
            Node::Unreadable(why) => return Err(why.clone()),
            Node::Link | Node::Folder(_) => return Err(say!("is-a-link")),
        };
        self.count(entry.size())?;
        entry.read()
    }

    /// Counts one more file of this size towards the limits.
    fn count(&mut self, size: u64) -> Result<(), Message> {
        if size > Self::MOST_BYTES - self.bytes || self.files == Self::MOST_FILES {
            return Err(say!("too-much"));
        }
        self.bytes += size;
        self.files += 1;
        Ok(())
    }
}
