//! How the user can see a failure again: a command that does what the audit did, in a new folder.
//! fewest never runs it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use fewest::audit::Counterexample;
use fewest::audit::Verdict::{MemoryLimit, OutputLimit, TimeLimit};
use fewest::messages::{Message, say};
use walkdir::WalkDir;

use super::launch::Inherit;
use super::outcome::{Concern, Evidence, Warning};
use super::program::Program;
use super::save;
use crate::cli::system::{self, REPLAY_INPUT, Replay};

/// A longer input is no use on a command line.
const LONGEST_INPUT: usize = 200;

/// The cache keeps no more scripts of earlier audits than this, and none for longer.
const MOST_SCRIPTS: usize = 20;
const LONGEST_KEPT: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// `case` with the ways to see it again. A script is saved if `--save` asks for it, or if it is for
/// the user's own program and will be shown.
pub fn evidence(mut case: Counterexample, program: &Program) -> anyhow::Result<Evidence> {
    let (args, subject) = (program.setting.args, program.subject);
    case.input = case.input.replace('\n', program.manner.line_end);
    let replay = replay(program, &case);
    let is_whole = replay.source.is_some() || program.build.is_none() && !subject.is_unpacked;
    let line = system::one_line(&replay).filter(|line| {
        // A line with an escape in it would not be the line that was meant.
        is_whole && case.input.len() <= LONGEST_INPUT && fewest::printable(line) == *line
    });
    let is_shown = line.is_none() || !args.json;
    let is_kept = args.save.is_some() || is_shown && subject.inherit == Inherit::Everything;
    let script = is_kept.then(|| save_script(replay, program).ok()).flatten();
    let call = script.as_ref().map(|saved| system::call_of_script(&saved.script));
    let whole_input = script.map(|saved| saved.input).filter(|_| !case.is_shown_whole());
    let reproduce = [line.clone().or(call.clone()), call.or(line)]
        .map(|command| command.map_or_else(|| say!("no-script"), Message::from));
    let saved = args.save.as_ref().map(|folder| save::case(folder, &subject.case_name, &case));
    Ok(Evidence { case, reproduce, saved: saved.transpose()?, whole_input })
}

pub fn warning(
    concern: Concern,
    text: Message,
    case: Counterexample,
    program: &Program,
) -> anyhow::Result<Warning> {
    Ok(Warning { concern, text, is_certain: false, evidence: Some(evidence(case, program)?) })
}

fn replay(program: &Program, case: &Counterexample) -> Replay {
    let Program { subject, build, launch, manner, limits, .. } = program;
    // The user's own file lets a change be tried. But a batch file may garble a path beyond ASCII.
    let source = build.filter(|_| !subject.is_unpacked).and_then(|build| {
        let [file] = &build.sources.files[..] else { return None };
        let path = std::path::absolute(&build.sources.path).ok()?;
        let is_nameable = cfg!(unix) || path.as_os_str().is_ascii();
        (is_nameable && !file.is_converted).then(|| (path, file.name.clone()))
    });
    let is_native = build.is_some_and(|build| build.toolchain.is_native());
    let memory = (is_native && launch.sanitizers.is_empty()).then_some(limits.memory * 8);
    let is_limit = matches!(case.verdict, TimeLimit | MemoryLimit | OutputLimit);
    let only_answer = manner.answer_files.first().filter(|_| !manner.has_stdout);
    let (build, run) =
        build.map_or((None, launch.words.clone()), |b| b.as_typed(launch.sanitizers));
    Replay {
        source,
        folder: PathBuf::new(),
        environment: launch.environment.clone(),
        build,
        run,
        input: case.input.clone(),
        has_stdin: manner.has_stdin,
        input_files: manner.input_files.clone(),
        answer_file: program.record().answer_file.clone().or(only_answer.cloned()),
        restraint: is_limit.then(|| (limits.wall().as_secs() + 1, memory)),
    }
}

struct SavedScript {
    script: PathBuf,
    input: PathBuf,
}

/// Writes the script and the input: under `--save` with a copy of the sources, or else in the
/// user's cache, where the same failure always has the same folder.
fn save_script(mut replay: Replay, program: &Program) -> anyhow::Result<SavedScript> {
    let (subject, folder) = (program.subject, program.setting.args.save.as_ref());
    replay.source.take_if(|_| folder.is_some());
    let sources = program.build.map(|build| &build.sources).filter(|_| replay.source.is_none());
    let [root] = if let Some(folder) = folder {
        save::free_paths(folder, &subject.case_name, ["-reproduce"])
    } else {
        let mut hasher = DefaultHasher::new();
        let files = sources.iter().flat_map(|s| &s.files).map(|file| (&file.name, &file.bytes));
        (&replay, Vec::from_iter(files)).hash(&mut hasher);
        let name = format!("{}-{:08x}", subject.case_name, hasher.finish() as u32);
        let cache = cache().context(say!("no-script"))?;
        fs::create_dir_all(&cache).and_then(|()| system::make_usable(&cache))?;
        [cache.join(name)]
    };
    fs::create_dir_all(&root)?;
    let is_private = folder.is_none();
    let folder = sources.map_or(Ok(root.clone()), |sources| sources.write(&root))?;
    if let (None, true, Some(file)) = (sources, subject.is_unpacked, subject.file()) {
        let name = Path::new(".").join(file.file_name().unwrap_or_default());
        fs::copy(file, folder.join(&name))?;
        replay.run = vec![name.into()];
    }
    replay.folder = folder.strip_prefix(&root)?.to_owned();
    fs::write(folder.join(REPLAY_INPUT), &replay.input)?;
    let script = std::path::absolute(root.join(system::SCRIPT_NAME))?;
    fs::write(&script, system::script(&replay))?;
    for entry in WalkDir::new(&root).into_iter().filter(|_| is_private) {
        system::make_usable(entry?.path())?;
    }
    Ok(SavedScript { script, input: folder.join(REPLAY_INPUT) })
}

fn cache() -> Option<PathBuf> {
    Some(system::cache_folder()?.join("fewest"))
}

/// Removes all but the latest scripts from the cache. What cannot be removed now may be next time.
pub fn remove_old_scripts() {
    let folders = cache().into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut scripts = Vec::from_iter(folders.filter_map(|folder| {
        let written = folder.path().join(system::SCRIPT_NAME).metadata().ok()?.modified().ok()?;
        Some((written.elapsed().unwrap_or_default(), folder.path()))
    }));
    scripts.sort();
    for (place, (age, folder)) in scripts.into_iter().enumerate() {
        if place >= MOST_SCRIPTS || age > LONGEST_KEPT {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
