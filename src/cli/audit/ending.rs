//! How a run ended, and what the end of its stderr shows.

use fewest::audit::{Aborted, Ending};
use fewest::messages::{Message, say};

use super::process::{End, Execution, Limits};
use super::symptom::Symptom;
use super::toolchains::TOOLCHAINS;
use crate::cli::system::{Crash, Exit, machine_limit};

type Ended = (Ending, Message);

/// How a run ended, or `None` if it ended normally. An error means that the machine is at fault.
pub fn of(it: &Execution, limits: Limits, is_sanitized: bool) -> Result<Option<Ended>, Aborted> {
    let (limit, megabytes) = (limits.cpu.as_secs_f64().to_string(), limits.memory >> 20);
    let time = format!("{:.2}", it.run.time.as_secs_f64());
    let wall = limits.wall().as_secs_f64().to_string();
    let unit = if it.is_clock { say!("on-the-clock") } else { say!("of-cpu-time") };
    let crash = |kind, how| crash(kind, how, &it.run.stderr, megabytes);
    Ok(Some(match (it.end.clone(), defect(&it.run.stderr).filter(|_| is_sanitized)) {
        (End::Exited(_), Some((Defect::NoReturn, place))) => {
            (Ending::Undefined, say!("does-not-return", place))
        }
        (End::Exited(_), Some((_, line))) => (Ending::Undefined, line.into()),
        (End::Exited(Exit::Code(0)), _) => return Ok(None),
        (End::Exited(Exit::Code(status)), _) => crash(Crash::Other, say!("exited", status))?,
        (End::Exited(Exit::Crash(Crash::NoLibrary, why)), _) => return Err(Aborted::new(why)),
        (End::Exited(Exit::Crash(kind, what)), _) => crash(kind, say!("ended-with", what))?,
        (End::Slow, _) => (Ending::TimeLimit, say!("took", time, unit, limit)),
        (End::OverCpu, _) => (Ending::TimeLimit, say!("was-stopped", limit, unit)),
        (End::OverWall, _) => (Ending::TimeLimit, say!("had-not-ended", time = wall)),
        (End::OverMemory, _) => (Ending::MemoryLimit, say!("used-more", limit = megabytes)),
        (End::OverStack, _) => (Ending::MemoryLimit, say!("used-more-stack", limit = megabytes)),
        (End::OverOutput, _) => {
            (Ending::OutputLimit, say!("wrote-more", limit = limits.output >> 20))
        }
        (End::Busy, _) => return Err(Aborted::new(say!("too-busy-to-time"))),
    }))
}

fn crash(kind: Crash, how: Message, stderr: &str, limit: u64) -> Result<Ended, Aborted> {
    let lacks_memory = Symptom::NoMemory.line_in(stderr);
    let may_be_a_limit = lacks_memory.is_some() || kind == Crash::MachineLimit;
    if let Some(own) = may_be_a_limit.then(|| machine_limit(lacks_memory.is_some())).flatten() {
        Err(Aborted::new(say!("under-a-limit", what = how, limit = own)))
    } else if Symptom::NoDevStdin.line_in(stderr).is_some() {
        Err(Aborted::new(say!("no-dev-stdin")))
    } else if let Some(line) = lacks_memory {
        Ok((Ending::MemoryLimit, say!("ran-out-of-memory", limit, said = clipped(line))))
    } else {
        let how = Symptom::FullStack.line_in(stderr).map_or(how, |_| say!("stack-overflowed"));
        let said = last_words(stderr).into_iter().map(|line| say!("on-stderr", line));
        let ending = if kind == Crash::BadAddress { Ending::InvalidAccess } else { Ending::Crash };
        Ok((ending, Message::joined([how].into_iter().chain(said), '\n')))
    }
}

/// What a sanitizer has found.
#[derive(PartialEq, Eq)]
pub enum Defect {
    FullStack,
    MemoryError,
    /// A C++ function ended without its value. Optimised, it runs on into whatever code follows.
    NoReturn,
    /// Other undefined behaviour, such as an overflow, which is often harmless.
    Other,
}

/// The first memory error that sanitizers report, or else their first report, with its line.
pub fn defect(stderr: &str) -> Option<(Defect, String)> {
    const OF_MEMORY: [&str; 4] =
        ["out of bounds", "null pointer", "insufficient", "AddressSanitizer"];
    let reports =
        || stderr.lines().filter(|l| l.contains("runtime error: ") || l.contains("SUMMARY: "));
    let of_memory = reports().find(|line| OF_MEMORY.iter().any(|mark| line.contains(mark)));
    if let Some(line) = reports().find(|line| line.contains("without returning a value"))
        && let Some((place, _)) = line.split_once(": runtime error")
    {
        return Some((Defect::NoReturn, clipped(place)));
    }
    let report = of_memory.or(reports().next())?.trim_start_matches("SUMMARY: ");
    // If the summary points into a library, the program's own line takes its place.
    let frames = stderr.lines().filter(|line| line.trim_start().starts_with('#'));
    let place = frames.filter_map(|frame| frame.rsplit(' ').next()).find(|end| is_own_frame(end));
    let kind = report.strip_prefix("AddressSanitizer: ").and_then(|rest| rest.split(' ').next());
    let line = kind.zip(place).map_or(clipped(report), |(kind, place)| format!("{kind} {place}"));
    Some(match (kind, of_memory) {
        (Some("stack-overflow"), _) => (Defect::FullStack, line),
        (Some("FPE"), _) | (_, None) => (Defect::Other, line),
        _ => (Defect::MemoryError, line),
    })
}

fn clipped(line: &str) -> String {
    line.trim().chars().take(300).collect()
}

/// Whether a line of a trace is in the program's own files, which are named without a folder.
fn is_own_frame(line: &str) -> bool {
    let endings = TOOLCHAINS.iter().flat_map(|t| t.extensions.iter().chain(t.companions));
    let mut places = endings.flat_map(|ending| [':', '"'].map(|end| format!(".{ending}{end}")));
    let is_foreign = line.contains(['/', '\\']) || Symptom::Library.line_in(line).is_some();
    !is_foreign && places.any(|place| line.contains(&place))
}

/// The lines of stderr that usually give the reason for a crash: the last few, or the first few of
/// a stack trace. The nearest of the program's own frames is always included.
pub fn last_words(stderr: &str) -> Vec<String> {
    const SHOWN: usize = 4;
    // A line of carets points at a column, and means nothing once the lines are trimmed.
    let has_words = |line: &&str| !line.trim_matches([' ', '\t', '^', '~']).is_empty();
    let lines: Vec<&str> = stderr.lines().filter(has_words).collect();
    // A trace without a heading has its reason last, after the lines that say where.
    let latest = lines.len().saturating_sub(SHOWN);
    let heading = lines.iter().position(|line| Symptom::Heading.line_in(line).is_some());
    let first = heading.map_or(latest, |heading| heading.min(latest));
    let mut nearest_first = (first..lines.len()).chain((0..first).rev());
    let own = nearest_first.find(|&at| is_own_frame(lines[at]));
    let shown =
        (0..lines.len()).filter(|&at| (first..first + SHOWN).contains(&at) || own == Some(at));
    shown.map(|at| clipped(lines[at])).collect()
}
