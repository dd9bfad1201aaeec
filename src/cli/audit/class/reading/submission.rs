//! One student's submission: its programs, and the files that cannot be audited.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use fewest::messages::{Message, say};
use fewest::printable;

use super::candidates::programs_among;
use super::contest::Contest;
use super::layout::Student;
use super::names::{inside, is_a_build_file, is_an_example, is_in_a_test_suite};
use super::unpacking::{Packed, Skipped};
use crate::cli::audit::sources::is_any_code as is_code;
use crate::cli::audit::subject::{Kind, OwnFiles, Subject};
use crate::cli::folder::has_extension;
use crate::cli::scratch::Scratch;

/// A submission with more programs than this is not audited, since each takes seconds.
pub(super) const MOST_PROGRAMS: usize = 5;

#[derive(Default)]
pub struct Submission {
    pub student: String,
    /// The student's name with whatever tells namesakes apart.
    pub(super) full_name: String,
    /// The folder or zip that the files' paths are below.
    pub place: PathBuf,
    pub programs: Vec<Subject>,
    /// The other files, by their paths.
    pub(super) skipped: Vec<(String, Skipped)>,
    packed: Packed,
}

impl Submission {
    /// A program that was given by itself.
    pub(super) fn alone(path: &Path, kind: Kind) -> Submission {
        let [student, file, folder] =
            [path.file_stem(), path.file_name(), path.parent().and_then(Path::file_name)]
                .map(|name| name.unwrap_or_default().to_string_lossy().into_owned());
        let programs = vec![Subject::new(path, file, kind)];
        Submission {
            full_name: format!("{folder}/{student}"),
            student,
            programs,
            ..Submission::default()
        }
    }

    /// Finds the programs among a student's files. Their copies replace all that `scratch` holds.
    pub(super) fn read(
        student: &Student,
        contest: Option<&Contest>,
        place: &Path,
        scratch: &Scratch,
    ) -> std::io::Result<Submission> {
        scratch.clear()?;
        let destination = scratch.path().join("submission");
        let packed =
            Packed { items: student.items.clone(), contest: contest.cloned(), destination };
        let files = packed.unpack_code();
        let mut names = files.iter().filter_map(|(file, _)| file.copy.file_name()?.to_str());
        let build_file = names.find(|name| is_a_build_file(name)).map(String::from);
        let code = Vec::from_iter(files.iter().filter_map(|(_, path)| path.as_ref().ok().cloned()));
        let own_files = OwnFiles::only(&code);
        let sources = programs_among(&code);

        let mut programs = Vec::new();
        let mut skipped = Vec::new();
        for (file, on_disk) in files {
            let is_unpacked = on_disk.as_ref().is_ok_and(|path| *path == file.copy);
            match on_disk.and_then(|path| as_a_program(&path, &sources)) {
                Ok(_) if contest.is_some_and(|it| !it.is_the_source(inside(&file.below))) => {
                    skipped.push((file.below, Skipped::LastResort(say!("not-the-tasks-source"))));
                }
                Ok(kind) => programs.push(Subject {
                    is_unpacked,
                    own_files: own_files.clone(),
                    task_files: contest.map(|it| it.files.clone()),
                    build_file: build_file.clone(),
                    private_copy: matches!(kind, Kind::Command(_)).then_some(file.copy),
                    ..Subject::new(&place.join(&file.below), file.below, kind)
                }),
                Err(why) => skipped.push((file.below, why)),
            }
        }
        skipped.sort_by_key(|(_, why)| why.rank());
        Ok(Submission {
            student: student.name.clone(),
            full_name: student.full_name.clone(),
            place: place.into(),
            programs,
            skipped,
            packed,
        })
    }

    /// Empties `scratch` and unpacks this submission there, so that its programs are built and run
    /// with nothing of another student's near them.
    pub fn unpack_alone(&self, scratch: &Scratch) -> std::io::Result<()> {
        scratch.clear()?;
        self.packed.unpack_code();
        if self.programs.iter().any(|program| program.private_copy.is_some()) {
            self.packed.unpack_the_rest();
        }
        Ok(())
    }

    /// Takes out unit tests, and the teacher's examples beside a student's own work. They must earn
    /// no marks.
    pub(super) fn skip_tests_and_examples(&mut self) {
        let is_a_test = |program: &Subject| is_in_a_test_suite(inside(&program.below));
        let is_given = |program: &Subject| is_an_example(inside(&program.below));
        let has_an_answer = self.programs.iter().any(|it| !is_a_test(it) && !is_given(it));
        let is_no_answer = |it: &mut Subject| is_a_test(it) || has_an_answer && is_given(it);
        let taken_out = self.programs.extract_if(.., is_no_answer);
        let skipped = taken_out.map(|it| (it.below, Skipped::Unread(say!("seems-no-answer"))));
        self.skipped.splice(0..0, skipped);
    }

    /// If there are too many programs to try them all, puts one reason in their place.
    pub(super) fn limit_programs(&mut self) {
        if self.programs.len() <= MOST_PROGRAMS {
            return;
        }
        let programs = std::mem::take(&mut self.programs);
        let nearest_the_top = programs.iter().min_by_key(|it| it.below.matches('/').count());
        let example = &nearest_the_top.expect("there are many").below;
        let why = say!(
            "too-many-programs",
            count = programs.len(),
            most = MOST_PROGRAMS,
            example = printable(inside(example))
        );
        let top = example.split('/').next().unwrap_or_default();
        self.skipped.insert(0, (top.to_owned(), Skipped::Unread(why)));
    }

    /// The first file that may be or hold a program and cannot be audited, and why.
    pub fn unread(&self) -> Option<(&String, Message)> {
        let (file, skipped) = self.skipped.first()?;
        let why = match skipped {
            Skipped::Unread(why) => why.clone(),
            _ if !self.programs.is_empty() => return None,
            Skipped::LastResort(why) => why.clone(),
            Skipped::Part => say!("only-a-part"),
            Skipped::Document => say!("only-a-document"),
        };
        Some((file, why))
    }

    /// Gives the student their name. In a class many programs are called main, so it also goes into
    /// the names of their saved cases.
    pub(super) fn set_name(&mut self, student: String) {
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

/// The file at `path` as a program, given the `sources` of its submission that are programs.
fn as_a_program(path: &Path, sources: &HashSet<&Path>) -> Result<Kind, Skipped> {
    match (system_of_binary(path), Kind::of(path)) {
        (_, Some(source)) if sources.contains(path) => Ok(source),
        _ if is_code(path) => Err(Skipped::Part),
        // Beside a source, a binary is what was built from it, and perhaps long ago.
        (Some(std::env::consts::OS), Some(binary)) if sources.is_empty() => Ok(binary),
        (Some(_), _) => Err(Skipped::LastResort(say!("other-binary"))),
        (None, script) => script.ok_or_else(|| Skipped::by_name(path)),
    }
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
