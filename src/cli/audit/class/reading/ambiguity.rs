//! Ambiguous folders: one may be a single student's project, or a section of several students.

use std::collections::BTreeSet;
use std::path::Path;

use super::names::{WorkNames, is_named_as_a_test, is_of_a_group, stem};
use super::submission::{MOST_PROGRAMS, Submission};
use super::unpacking::Skipped;
use crate::cli::audit::sources::{Relation, Sources, is_any_code};
use crate::cli::audit::subject::Subject;
use crate::cli::audit::toolchains::Toolchain;

/// A folder with more code than this is not taken for one project.
const MOST_BYTES: u64 = 4 << 20;

/// Whether `whole`, a folder that was read as one submission, is one program with its parts and tests.
pub fn is_one_project(whole: &Submission, is_wrapped: bool) -> bool {
    if whole.skipped.iter().any(|(_, why)| matches!(why, Skipped::Unread(_))) {
        return false;
    }
    // Following imports is slow, so only the likeliest few programs of a small folder are tried.
    let Some(any) = whole.programs.first() else { return false };
    let code = any.own_files.listed().filter(|path| is_any_code(path));
    if code.flat_map(|path| path.metadata()).map(|file| file.len()).sum::<u64>() > MOST_BYTES {
        return false;
    }
    let mut likeliest = Vec::from_iter(&whole.programs);
    likeliest.sort_by_cached_key(|it| (!is_main(it), it.file().is_some_and(is_named_as_a_test)));
    likeliest.into_iter().take(MOST_PROGRAMS).any(|it| is_all_there_is(it, whole, is_wrapped))
}

fn is_main(program: &Subject) -> bool {
    program.below.to_lowercase().starts_with("main.")
}

/// Whether `whole` is the project of `program`, and every other program in it is a module or a test.
fn is_all_there_is(program: &Subject, whole: &Submission, is_wrapped: bool) -> bool {
    let Some(path) = program.file() else { return false };
    let toolchain = Toolchain::for_source(path);
    let sources = toolchain.and_then(|it| Sources::among(&program.own_files, path, it).ok());
    let imported =
        sources.iter().flat_map(|it| &it.files).filter(|file| file.relation == Relation::Named);
    let imported = BTreeSet::from_iter(imported.flat_map(|file| file.origin.canonicalize()));

    // A classmate's program may have a module's name, so only a `main` can claim another.
    let is_claimed = |file: &Path| {
        is_main(program) && file.canonicalize().is_ok_and(|it| imported.contains(&it))
    };
    let belongs = |file: &Path| file == path || is_named_as_a_test(file) || is_claimed(file);

    let depth = program.below.matches('/').count();
    let its_item = path.ancestors().nth(depth).and_then(|item| item.canonicalize().ok());
    let is_spread = its_item.is_some_and(|item| imported.iter().any(|it| !it.starts_with(&item)));
    let is_all_code = whole.skipped.iter().all(|(_, why)| matches!(why, Skipped::Part));
    let is_flat = depth == 0 && is_wrapped && is_all_code;
    whole.programs.iter().all(|other| other.file().is_some_and(belongs))
        && (is_main(program) || is_spread || is_flat || program.below.starts_with("src/"))
}

/// A folder that may be a section instead of one student, with the names of its possible students.
pub fn possible_section<'a>(
    submissions: &'a [Submission],
    work_names: &WorkNames,
) -> Option<(&'a str, Vec<&'a str>)> {
    let has_a_folder = |it: &&Submission| it.programs.iter().any(|it| it.below.contains('/'));
    let folders = submissions.iter().filter(has_a_folder).count();
    let mut of_files = Vec::new();
    // A few huge submissions get rows of their own, and must not hold up the rest of the class.
    let is_huge = |submission: &&Submission| submission.programs.len() > MOST_PROGRAMS;
    let are_most_huge = 2 * submissions.iter().filter(is_huge).count() > submissions.len();
    for submission in submissions.iter().filter(|it| are_most_huge || !is_huge(it)) {
        let (of_folders, all) = possible_students(submission, work_names);
        if of_folders > 1 || all.len() > 1 && is_of_a_group(&submission.student) {
            return Some((&submission.student, all));
        } else if all.len() > 1 {
            of_files.push((&*submission.student, all));
        }
    }
    // Many students submit two sources, so that suggests a section only if most folders have
    // several.
    (2 * of_files.len() >= folders).then(|| of_files.into_iter().next())?
}

/// Looks at the depth where the paths to a submission's programs diverge. Returns the number of
/// folders there that may be named after people, and all such names.
fn possible_students<'a>(
    submission: &'a Submission,
    work_names: &WorkNames,
) -> (usize, Vec<&'a str>) {
    let unread = submission.skipped.iter().filter(|(_, why)| matches!(why, Skipped::Unread(_)));
    let works = submission.programs.iter().map(|it| &it.below).chain(unread.map(|(path, _)| path));
    let paths = works.map(|path| Vec::from_iter(path.split('/')));
    let paths = Vec::from_iter(paths.filter(|path| path.len() > 1));
    let parts_at = |&depth: &usize| paths.iter().any(|path| path.get(depth) != paths[0].get(depth));
    let deepest = paths.iter().map(Vec::len).min().unwrap_or(0);
    let Some(depth) = (1..deepest).find(parts_at) else { return (0, Vec::new()) };
    let (mut folders, mut all) = (BTreeSet::new(), BTreeSet::new());
    for path in &paths {
        let is_a_folder = depth + 1 < path.len();
        let name = if is_a_folder { path[depth] } else { stem(path[depth]) };
        // A second entry of one name is called `NAME (2)`, and is no second student.
        let name = name.split(" (").next().unwrap_or(name);
        if !work_names.include(&name.replace(&submission.student, "my")) {
            folders.extend(is_a_folder.then_some(name));
            all.insert(name);
        }
    }
    (folders.len(), Vec::from_iter(all))
}
