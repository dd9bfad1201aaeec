//! A row of the table and of the grade sheet.

use fewest::messages::Message;

use super::reading::Submission;
use crate::cli::audit::outcome::Outcome;

pub struct Row {
    /// The file's path, beginning with what the user gave.
    pub name: String,
    /// Its path from the folder that holds the students.
    pub below: String,
    pub grade: Grade,
}

pub enum Grade {
    Audited(Box<Outcome>),
    /// It could not be read or run, for this reason. It gets no score rather than a zero.
    NotAudited(Message),
    /// The student submitted nothing.
    NoProgram,
}

impl Row {
    /// A row for what could not be read, or else for a submission that has no program.
    pub fn without_a_run(submission: &Submission) -> Option<Row> {
        let (below, grade) = match submission.unread() {
            Some((file, why)) => (Some(file), Grade::NotAudited(why)),
            None if submission.programs.is_empty() => (None, Grade::NoProgram),
            None => return None,
        };
        let name =
            submission.place.join(below.unwrap_or(&submission.student)).display().to_string();
        Some(Row { name, below: below.cloned().unwrap_or_default(), grade })
    }
}
