//! What the table and the sheet say of one program, or of the lack of one.

use fewest::messages::Message;

use super::reading::Submission;
use crate::cli::audit::outcome::Outcome;

pub struct Row {
    /// The file's path from what the user gave, and from the class.
    pub name: String,
    pub below: String,
    pub mark: Mark,
}

pub enum Mark {
    Audited(Box<Outcome>),
    /// It could not be read, put together or run, for this reason. That is no score, and not a zero.
    NotAudited(Message),
    /// Nothing at all was handed in.
    NoProgram,
}

impl Row {
    /// A row for what could not be read, or else for a submission that has no program.
    pub fn without_a_run(submission: &Submission) -> Option<Row> {
        let (below, mark) = match submission.unread() {
            Some((file, why)) => (Some(file), Mark::NotAudited(why)),
            None if submission.programs.is_empty() => (None, Mark::NoProgram),
            None => return None,
        };
        let name =
            submission.place.join(below.unwrap_or(&submission.student)).display().to_string();
        Some(Row { name, below: below.cloned().unwrap_or_default(), mark })
    }
}
