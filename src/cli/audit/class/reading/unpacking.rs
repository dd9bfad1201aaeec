//! One student's files, and the copies of them that are written to the scratch folder.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use fewest::messages::{Message, say};

use super::contest::Contest;
use super::layout::{Item, Student};
use super::names::{OTHER_ARCHIVES, inside, is_hidden, stem, without_copy_number};
use crate::cli::audit::sources::{holds, is_any_code as is_code};
use crate::cli::audit::toolchains::Toolchain;
use crate::cli::folder::{Node, Unpacker, has_extension};
use crate::cli::interrupt;

const OTHER_LANGUAGES: [&str; 9] = ["cs", "kt", "rb", "ts", "php", "hs", "lua", "swift", "ipynb"];

/// Beside a source, these were built from it or serve to run it.
const SCRIPTS_AND_JARS: [&str; 3] = ["jar", "sh", "pl"];

/// The endings of compiled programs, which many zips do not mark as executable.
const BINARIES: [&str; 3] = ["exe", "out", ""];

/// Why a file is not audited. The reasons that matter most to the teacher come first.
pub enum Skipped {
    /// It is or may hold a source, and it cannot be audited for this reason.
    Unread(Message),
    /// It matters only if the student has no program.
    LastResort(Message),
    /// It is a header or a module.
    Part,
    /// It is a report, a picture or anything else, which may still hold the code.
    Document,
}

/// A student's files where they were found. They can be unpacked again and again, always to the
/// same paths, so that no copy has to stay while another student's program runs.
#[derive(Default)]
pub struct Packed {
    pub items: Vec<Item>,
    pub contest: Option<Contest>,
    /// The folder for the copies.
    pub destination: PathBuf,
}

pub struct StudentFile {
    /// Its path from the folder that holds the students.
    pub below: String,
    /// Where its copy is written, if it needs one.
    pub copy: PathBuf,
    /// Whether a course site has put the student's name in front of its own.
    is_renamed: bool,
    node: Node,
}

impl Packed {
    /// Lists the files, each with the path at which it can now be read if it may be part of a program.
    pub fn unpack_code(&self) -> Vec<(StudentFile, Result<PathBuf, Skipped>)> {
        let mut unpacker = Unpacker::default();
        let mut unpacked = Vec::new();
        for file in self.files(&mut unpacker) {
            if interrupt::has_come() {
                break;
            }
            let on_disk = file.unpack_if_code(&mut unpacker);
            unpacked.push((file, on_disk));
        }
        unpacked
    }

    /// Copies every file that has no copy yet, since an executable may read any file beside it.
    pub fn unpack_the_rest(&self) {
        let mut unpacker = Unpacker::default();
        let mut files = self.files(&mut unpacker);
        // The limit on size must not be used up before the executables have been copied.
        files.sort_by_key(|file| !file.node.may_run());
        for file in files.iter().filter(|file| !file.copy.exists()) {
            // A file that cannot be copied is reported by the program that needs it.
            let _ = unpacker.copy(&file.node, &file.copy);
        }
    }

    fn files(&self, unpacker: &mut Unpacker) -> Vec<StudentFile> {
        let mut files = Vec::new();
        for item in &self.items {
            for (own_path, node) in unpacker.files(&item.own_name, &item.node) {
                let is_for_another_task = |it: &Contest| it.is_for_another_task(inside(&own_path));
                let name = own_path.rsplit('/').next().unwrap_or_default().to_owned();
                if self.contest.as_ref().is_some_and(is_for_another_task)
                    || is_hidden((&name, &node))
                {
                    continue;
                }
                files.push(StudentFile {
                    below: own_path.replacen(&item.own_name, &item.name, 1).replace(".zip/", "/"),
                    copy: self.destination.join(for_any_disk(&own_path)),
                    is_renamed: item.name != item.own_name,
                    node,
                });
            }
        }
        files
    }
}

impl StudentFile {
    fn unpack_if_code(&self, unpacker: &mut Unpacker) -> Result<PathBuf, Skipped> {
        let copy = &self.copy;
        let may_run = self.node.may_run() || has_extension(copy, &BINARIES);
        let unread =
            |why| if is_code(copy) { Skipped::Unread(why) } else { Skipped::LastResort(why) };
        match &self.node {
            Node::Unreadable(why) => Err(Skipped::Unread(why.clone())),
            Node::Link => Err(unread(say!("is-a-link"))),
            node if has_extension(copy, &["txt"]) && has_a_main(unpacker, node) => {
                Err(Skipped::Unread(say!("saved-as-text")))
            }
            _ if !is_code(copy) && !may_run => Err(Skipped::by_name(copy)),
            Node::OnDisk(path) if !self.is_renamed => {
                File::open(path).map(|_| path.clone()).map_err(|error| unread(error.into()))
            }
            node => unpacker.copy(node, copy).map(|()| copy.clone()).map_err(unread),
        }
    }
}

impl Skipped {
    /// A file that cannot be run may still be a program, or hold one.
    pub fn by_name(path: &Path) -> Skipped {
        let hides_a_source = Toolchain::for_source(&path.with_extension("")).is_some();
        match path {
            _ if has_extension(path, &OTHER_ARCHIVES) => Skipped::Unread(say!("other-archive")),
            _ if has_extension(path, &["txt"]) && hides_a_source => {
                Skipped::Unread(say!("saved-as-text"))
            }
            _ if has_extension(path, &OTHER_LANGUAGES) => Skipped::Unread(say!("other-language")),
            _ if has_extension(path, &SCRIPTS_AND_JARS) => {
                Skipped::LastResort(say!("other-language"))
            }
            _ => Skipped::Document,
        }
    }

    pub fn rank(&self) -> u8 {
        match self {
            Skipped::Unread(_) => 0,
            Skipped::LastResort(_) => 1,
            Skipped::Part => 2,
            Skipped::Document => 3,
        }
    }
}

/// Takes off what Canvas has added to the files' names, unless the student's code uses such a name,
/// as `#include "lab-3.h"` does.
pub fn restore_canvas_names(student: &mut Student) {
    let mut unpacker = Unpacker::default();
    let mut quoted = HashSet::new();
    for item in student.items.iter().filter(|item| is_code(item.own_name.as_ref())) {
        let bytes = unpacker.read(&item.node).unwrap_or_default();
        quoted.extend(
            String::from_utf8_lossy(&bytes).split(['"', '\'', '/', '\\']).map(String::from),
        );
    }
    let mut taken = HashSet::<_>::from_iter(student.items.iter().map(|item| item.own_name.clone()));
    for item in &mut student.items {
        let is_used = quoted.contains(&item.own_name) || quoted.contains(stem(&item.own_name));
        let first_name = without_copy_number(&item.own_name);
        if !is_used && taken.insert(first_name.clone()) {
            item.own_name = first_name;
        }
    }
}

fn has_a_main(unpacker: &mut Unpacker, node: &Node) -> bool {
    let bytes = unpacker.read(node).unwrap_or_default();
    [&b"int main("[..], b"void main("].iter().any(|main| holds(&bytes, main))
}

/// A path that every file system takes. A long name keeps its end, where its extension is.
fn for_any_disk(path: &str) -> PathBuf {
    let safe = |c: char| if c.is_control() || r#"\:*?"<>|"#.contains(c) { '_' } else { c };
    let name = |name: &str| {
        let kept = name.chars().skip(name.chars().count().saturating_sub(60));
        String::from_iter(kept.skip_while(|&c| c == '.').map(safe))
    };
    path.split('/').map(name).collect()
}
