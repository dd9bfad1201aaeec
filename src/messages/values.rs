//! Values as messages. The core's and the system's own words are their English.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Message, say};
use crate::board::Board;
use crate::digits::{Number, Obstacle, Target};
use crate::error::{Mistake, REFERENCE_ENGINE};
use crate::{Clause, ParseError, TooLarge, printable};

macro_rules! from {
    ($($kind:ty),* => |$value:ident| $message:expr) => {$(
        impl From<$kind> for Message {
            fn from($value: $kind) -> Message {
                $message
            }
        }
    )*};
}

from!(u8, u32, u64, usize => |count| Message::count(count as _));
from!(char, i32, i64, u128, &str, String, &String, Board, Number => |it| Message::verbatim(it));
from!(&Path, &PathBuf => |path| printable(&path.to_string_lossy()).into());
from!(&Message => |message| message.clone());
from!(io::Error => |error| Message::from(&error));
from!(Target => |target| of_target(target).with_english(target.to_string()));
from!(Clause => |clause| of_clause(clause).with_english(clause.to_string()));
from!(Obstacle => |obstacle| of_obstacle(obstacle).with_english(obstacle.to_string()));
from!(TooLarge => |error| of_too_large(&error).with_english(error.to_string()));
from!(ParseError => |error| of_mistake(error.0.clone()).with_english(error.to_string()));

/// An edition's judges, as each language calls them.
pub fn judge_names(names: &str) -> Message {
    if names.is_empty() {
        return say!("the-judge");
    }
    Message::joined(names.split("Luogu"), say!("luogu"))
}

fn of_target(target: Target) -> Message {
    match target {
        Target::WITH_ZERO => say!("target-with-zero"),
        Target::HUGE => say!("huge-target"),
        _ => Message::verbatim(target),
    }
}

fn of_clause(clause: Clause) -> Message {
    say!("clause", id = clause.id(), title = Message::new(clause.id(), Vec::new()))
}

fn of_obstacle(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Zero => say!("no-move-makes-zero"),
        Obstacle::TooLong => say!("longer-than-start"),
        Obstacle::Digit(digit) => say!("digit-cannot-be-made", digit),
    }
}

fn of_too_large(error: &TooLarge) -> Message {
    match *error {
        TooLarge::Memory { length, mebibytes } => say!("search-too-large", length, mebibytes),
        TooLarge::Start { job, length, limit } => {
            // Every other job has a name, which is the same in all languages.
            let job = if job == REFERENCE_ENGINE { say!("reference-engine") } else { job.into() };
            say!("start-too-long", job, limit, length)
        }
    }
}

fn of_mistake(mistake: Mistake) -> Message {
    match mistake {
        Mistake::Number(text, cause) => say!("not-a-number", text, cause = of_mistake(*cause)),
        Mistake::NotDigits => say!("only-digits"),
        Mistake::Zero => say!("holds-zero"),
        Mistake::TooLong => say!("over-nine-digits"),
        Mistake::Target(text) => say!("not-a-target", text),
        Mistake::Board(text, cause) => say!("not-a-board", text, cause = of_mistake(*cause)),
        Mistake::NotCells => say!("cells-are-digits"),
        Mistake::CellCount(count) => say!("cell-count", count),
        Mistake::RepeatedCell { repeated, missing } => say!("cell-for-another", repeated, missing),
        Mistake::StrayCell(cell) => say!("stray-cell", cell),
        Mistake::Move(text) => say!("not-a-move", text),
        Mistake::MoveCount(count) => say!("move-count", count),
        Mistake::MoveName(name) => say!("move-name", name),
        Mistake::MoveTwice(letter) => say!("move-twice", letter),
        Mistake::Shard(text) => say!("not-a-shard", text),
        Mistake::Edition(text, names) => {
            say!("not-an-edition", text, names = Message::joined(names, say!("comma")))
        }
        Mistake::Judge { text, judges, edition } => {
            say!("only-a-judge", text, judges = judge_names(judges), edition)
        }
        Mistake::NoOtherMoves => say!("no-other-moves"),
        Mistake::OwnStarts(edition) => say!("own-starts", edition),
    }
}

/// A rare error is the system's own text in any language.
impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Message {
        if let Some(inner) = error.get_ref() {
            return inner.downcast_ref().cloned().unwrap_or(Message::verbatim(inner));
        }
        let mut cause = match error.kind() {
            ErrorKind::NotFound => say!("not-found"),
            ErrorKind::PermissionDenied => say!("permission-denied"),
            ErrorKind::AlreadyExists => say!("already-exists"),
            ErrorKind::IsADirectory => say!("is-a-folder"),
            ErrorKind::NotADirectory => say!("not-a-directory"),
            ErrorKind::DirectoryNotEmpty => say!("folder-not-empty"),
            ErrorKind::ReadOnlyFilesystem => say!("read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("disk-full"),
            ErrorKind::FileTooLarge => say!("file-too-large"),
            ErrorKind::InvalidFilename => say!("bad-file-name"),
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => say!("in-use"),
            ErrorKind::OutOfMemory => say!("out-of-memory"),
            ErrorKind::BrokenPipe => say!("broken-pipe"),
            _ => return Message::verbatim(error),
        };
        if let Some(code) = error.raw_os_error() {
            cause = say!("system-error", cause, code);
        }
        cause.with_english(error.to_string())
    }
}
