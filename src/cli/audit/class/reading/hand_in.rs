//! What one student handed in, looked at alone.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use fewest::messages::{Message, say};

use super::contest::Contest;
use super::layout::Student;
use super::names::without_copy_number;
use super::names::{
    OTHER_ARCHIVES, is_a_build_file, is_an_example, is_hidden, is_in_a_test_suite, stem,
};
use crate::cli::audit::sources::{self, holds, is_any_code as is_code};
use crate::cli::audit::subject::{Kind, OwnFiles, Subject};
use crate::cli::audit::toolchains::Toolchain;
use crate::cli::folder::{Node, Unpacker, has_extension};
use crate::cli::system;

const OTHER_LANGUAGES: [&str; 9] = ["cs", "kt", "rb", "ts", "php", "hs", "lua", "swift", "ipynb"];

/// Beside a source, these were built from it or serve to run it.
const SCRIPTS_AND_JARS: [&str; 3] = ["jar", "sh", "pl"];

/// The endings of compiled programs, which many zips do not mark as executable.
const BINARIES: [&str; 3] = ["exe", "out", ""];

/// A file that is not audited.
pub(super) enum Other {
    /// It is or may hold a source, and cannot be audited for this reason.
    Unread(Message),
    /// It matters only if the student has no program.
    LastResort(Message),
    /// A header or a module.
    Part,
    /// A report, a picture or anything else, which may still hold the code.
    Document,
}

#[derive(Default)]
pub struct HandIn {
    pub student: String,
    pub(super) full_name: String,
    /// The folder or zip that the files' paths are below.
    pub place: PathBuf,
    pub programs: Vec<Subject>,
    pub(super) others: Vec<(String, Other)>,
}

impl HandIn {
    /// A program that was given by itself.
    pub(super) fn alone(path: &Path, kind: Kind) -> HandIn {
        let [student, file, folder] =
            [path.file_stem(), path.file_name(), path.parent().and_then(Path::file_name)]
                .map(|name| name.unwrap_or_default().to_string_lossy().into_owned());
        let programs = vec![Subject::new(path, file, kind)];
        HandIn { full_name: format!("{folder}/{student}"), student, programs, ..HandIn::default() }
    }

    /// What has to be unpacked or renamed is written below `room`.
    pub(super) fn read(
        student: &Student,
        contest: Option<&Contest>,
        place: &Path,
        room: &Path,
    ) -> HandIn {
        let (mut unpacker, mut files) = (Unpacker::default(), Vec::new());
        let mut build_file = None;
        for item in &student.items {
            for (own_path, node) in unpacker.files(&item.own_name, &item.node) {
                let is_anothers = contest.is_some_and(|it| it.is_anothers(inside(&own_path)));
                let name = own_path.rsplit('/').next().unwrap_or_default().to_owned();
                if is_anothers || is_hidden((&name, &node)) {
                    continue;
                }
                let below = own_path.replacen(&item.own_name, &item.name, 1).replace(".zip/", "/");
                let copy = room.join(for_any_disk(&own_path));
                let may_run = node.may_run() || has_extension(&copy, &BINARIES);
                let found = match &node {
                    Node::Unreadable(why) => Err(Other::Unread(why.clone())),
                    Node::Link => Err(unread(&copy, say!("is-a-link"))),
                    _ if has_extension(&copy, &["txt"]) && has_a_main(&mut unpacker, &node) => {
                        Err(Other::Unread(say!("saved-as-text")))
                    }
                    _ if !is_code(&copy) && !may_run => Err(by_name(&copy)),
                    Node::OnDisk(path) if item.name == item.own_name => {
                        File::open(path).map(|_| path.clone()).map_err(|e| unread(path, e.into()))
                    }
                    _ => write(&mut unpacker, &node, &copy).map_err(|why| unread(&copy, why)),
                };
                if is_a_build_file(&name) {
                    build_file.get_or_insert(name);
                }
                files.push((below, found));
            }
        }
        let on_disk: Vec<_> = files.iter().filter_map(|it| it.1.as_ref().ok().cloned()).collect();
        let (own_files, sources) = (OwnFiles::only(&on_disk), sources::programs(&on_disk));
        let (mut programs, mut others) = (Vec::new(), Vec::new());
        for (below, found) in files {
            let is_unpacked = found.as_ref().is_ok_and(|path| path.starts_with(room));
            match found.and_then(|path| as_a_program(&path, &sources)) {
                Ok(_) if contest.is_some_and(|it| !it.is_the_source(inside(&below))) => {
                    others.push((below, Other::LastResort(say!("not-the-tasks-source"))));
                }
                Ok(kind) => programs.push(Subject {
                    is_unpacked,
                    own_files: own_files.clone(),
                    task_files: contest.map(|it| it.files.clone()),
                    build_file: build_file.clone(),
                    ..Subject::new(&place.join(&below), below, kind)
                }),
                Err(other) => others.push((below, other)),
            }
        }
        others.sort_by_key(|(_, other)| match other {
            Other::Unread(_) => 0,
            Other::LastResort(_) => 1,
            Other::Part => 2,
            Other::Document => 3,
        });
        let (student, full_name) = (student.name.clone(), student.full_name.clone());
        HandIn { student, full_name, place: place.into(), programs, others }
    }

    /// Takes out unit tests, and the teacher's examples beside a student's own work, which must earn
    /// no marks.
    pub(super) fn set_aside_what_is_no_answer(&mut self) {
        let is_a_test = |program: &Subject| is_in_a_test_suite(inside(&program.below));
        let is_given = |program: &Subject| is_an_example(inside(&program.below));
        let has_an_answer = self.programs.iter().any(|it| !is_a_test(it) && !is_given(it));
        let is_no_answer = |it: &mut Subject| is_a_test(it) || has_an_answer && is_given(it);
        for program in self.programs.extract_if(.., is_no_answer) {
            self.others.insert(0, (program.below, Other::Unread(say!("seems-no-answer"))));
        }
    }

    /// The first file that may be or hold a program and cannot be audited, and why.
    pub fn unread(&self) -> Option<(&String, Message)> {
        let (file, other) = self.others.first()?;
        let why = match other {
            Other::Unread(why) => why.clone(),
            _ if !self.programs.is_empty() => return None,
            Other::LastResort(why) => why.clone(),
            Other::Part => say!("only-a-part"),
            Other::Document => say!("only-a-document"),
        };
        Some((file, why))
    }

    /// Gives the student their name. In a class many programs are called main, so it also goes into
    /// the names of their saved cases.
    pub(super) fn call(&mut self, student: String) {
        let plain = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let plain = |name: &str| String::from_iter(name.chars().take(30).map(plain));
        for program in &mut self.programs {
            let file = program.file().and_then(Path::file_stem).unwrap_or("program".as_ref());
            let stem = file.to_string_lossy();
            let is_owned = !self.place.as_os_str().is_empty() && *stem != student;
            let owner = student.rsplit_once('/').map(|it| it.0).or(is_owned.then_some(&student));
            program.case_name =
                Vec::from_iter(owner.into_iter().chain([&*stem]).map(plain)).join("-");
        }
        self.student = student;
    }
}

/// Takes off what Canvas has added to the files' names, unless the student's code uses such a name,
/// as `#include "lab-3.h"` does.
pub(super) fn restore_canvas_names(student: &mut Student) {
    let (mut unpacker, items) = (Unpacker::default(), &mut student.items);
    let code = items.iter().filter(|item| is_code(item.own_name.as_ref()));
    let code = Vec::from_iter(code.flat_map(|item| unpacker.read(&item.node)));
    for at in 0..items.len() {
        let (name, first_name) = (&items[at].own_name, without_copy_number(&items[at].own_name));
        let uses = [format!("{name}\""), format!("/{}", stem(name))];
        let is_used = code.iter().any(|code| uses.iter().any(|it| holds(code, it.as_bytes())));
        if !is_used && items.iter().all(|item| item.own_name != first_name) {
            items[at].own_name = first_name;
        }
    }
}

fn has_a_main(unpacker: &mut Unpacker, node: &Node) -> bool {
    let bytes = unpacker.read(node).unwrap_or_default();
    [&b"int main("[..], b"void main("].iter().any(|main| holds(&bytes, main))
}

/// A path without the student's own folder.
fn inside(path: &str) -> &str {
    path.split_once('/').map_or(path, |(_, rest)| rest)
}

/// The file at `path`, in a hand-in in which these `sources` are programs.
fn as_a_program(path: &Path, sources: &[&Path]) -> Result<Kind, Other> {
    match (system_of_binary(path), Kind::of(path)) {
        (_, Some(source)) if sources.contains(&path) => Ok(source),
        _ if is_code(path) => Err(Other::Part),
        // Beside a source, a binary is what was built from it, and perhaps long ago.
        (Some(std::env::consts::OS), Some(binary)) if sources.is_empty() => Ok(binary),
        (Some(_), _) => Err(Other::LastResort(say!("other-binary"))),
        (None, script) => script.ok_or_else(|| by_name(path)),
    }
}

/// A file that cannot be run may still be a program, or hold one.
fn by_name(path: &Path) -> Other {
    let hides_a_source = Toolchain::for_source(&path.with_extension("")).is_some();
    match path {
        _ if has_extension(path, &OTHER_ARCHIVES) => Other::Unread(say!("other-archive")),
        _ if has_extension(path, &["txt"]) && hides_a_source => {
            Other::Unread(say!("saved-as-text"))
        }
        _ if has_extension(path, &OTHER_LANGUAGES) => Other::Unread(say!("other-language")),
        _ if has_extension(path, &SCRIPTS_AND_JARS) => Other::LastResort(say!("other-language")),
        _ => Other::Document,
    }
}

fn unread(path: &Path, why: Message) -> Other {
    if is_code(path) { Other::Unread(why) } else { Other::LastResort(why) }
}

/// The system for which the file at `path` was compiled, by the name that Rust has for it.
fn system_of_binary(path: &Path) -> Option<&'static str> {
    let mut magic = [0; 4];
    File::open(path).ok()?.read_exact(&mut magic).ok()?;
    match &magic {
        b"\x7fELF" => Some("linux"),
        b"\xcf\xfa\xed\xfe" | b"\xca\xfe\xba\xbe" => Some("macos"),
        [b'M', b'Z', ..] if has_extension(path, &["exe"]) => Some("windows"),
        _ => None,
    }
}

fn write(unpacker: &mut Unpacker, node: &Node, path: &Path) -> Result<PathBuf, Message> {
    let bytes = unpacker.read(node)?;
    fs::create_dir_all(path.with_file_name(""))?;
    File::create_new(path).and_then(|mut file| file.write_all(&bytes))?;
    // Zips that are made on Windows mark nothing as executable.
    system::make_usable(path)?;
    Ok(path.to_owned())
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
