//! The right output for an input, and the judgement of any other.

mod json;
mod lines;
mod text;

use std::sync::Arc;

use super::GraphProblem;
use super::answer::Answer;
use super::instance::Instance;
use super::judgement::Breach;
use super::rules::Cases;
use crate::Clause;
use crate::messages::{Message, say};
use crate::oracle::{Complaint, Rejection};
use crate::text::{excerpt, joined, quote};
use lines::Tokens;

/// Why an answer could not be read.
enum Misread {
    /// The output ends where this was due.
    Missing(Message),
    Malformed(Message),
    /// It has the layout, but cannot be right for any input.
    Wrong(Clause, Message),
}

/// The answer key of an input.
pub(super) struct Key<'a> {
    pub(super) problem: &'a GraphProblem,
    pub(super) instances: &'a [Arc<Instance>],
    pub(super) answers: &'a [Vec<Answer>],
}

/// One query of the input.
#[derive(Clone, Copy)]
struct Asked<'a> {
    instance: &'a Instance,
    /// Its place among the instance's queries.
    index: usize,
    right: &'a Answer,
}

impl<'a> Key<'a> {
    fn queries(&self) -> impl Iterator<Item = Asked<'a>> + use<'a> {
        self.instances.iter().zip(self.answers).flat_map(|(instance, answers)| {
            answers.iter().enumerate().map(|(index, right)| Asked { instance, index, right })
        })
    }

    pub(super) fn right_output(&self) -> String {
        let mut output = String::new();
        for asked in self.queries() {
            self.write(asked, &mut output);
        }
        output
    }

    fn write(&self, asked: Asked, output: &mut String) {
        match self.problem.is_json() {
            true => json::write(asked, output),
            false => text::write(&self.problem.0.words, asked, output),
        }
    }

    /// Checks every answer, whatever white space stands between the tokens.
    pub(super) fn check_answers(&self, output: &[u8]) -> Result<(), Box<Rejection>> {
        let definition = &self.problem.0;
        let mut tokens = Tokens::new(output);
        let mut first_wrong = None;
        let mut wrong = 0;
        for (place, asked) in self.queries().enumerate() {
            let begin = tokens.offset();
            let claimed = match definition.cases {
                Cases::JsonLines => json::read(asked, &mut tokens),
                Cases::One => text::read(&definition.words, asked, true, &mut tokens),
                Cases::Counted(_) => text::read(&definition.words, asked, false, &mut tokens),
            };
            let is_readable = claimed.is_ok();
            let breach = match claimed {
                Ok(claimed) => asked.instance.breach(asked.index, asked.right, &claimed),
                Err(misread) => Some(misread.into()),
            };
            if let Some(breach) = breach {
                first_wrong.get_or_insert((place, breach, &output[begin..tokens.offset()]));
                wrong += if is_readable { 1 } else { self.queries().count() - place };
            }
            if !is_readable {
                break;
            }
        }
        if let Some((place, breach, claimed)) = first_wrong {
            return Err(self.rejection(place, breach, claimed, wrong));
        }
        let Some(extra) = tokens.rest_of_line() else { return Ok(()) };
        let reason = say!("extra-line", line = tokens.line(), text = quote(extra));
        let last = self.queries().count().saturating_sub(1);
        Err(self.rejection(last, Breach::new(Clause::NOTHING_EXTRA, || reason), output, 0))
    }

    /// Checks that right answers have the right lines, if the problem says what separates them.
    pub(super) fn check_lines(&self, output: &[u8]) -> Result<(), Box<Rejection>> {
        if self.problem.0.words.separator.is_none() {
            return Ok(());
        }
        let Some((line, expected)) = lines::first_difference(&self.right_output(), output) else {
            return Ok(());
        };
        let reason = say!("line-differs", line, expected);
        Err(self.rejection(0, Breach::new(Clause::LAYOUT, || reason), output, 0))
    }

    fn rejection(
        &self,
        place: usize,
        breach: Breach,
        claimed: &[u8],
        wrong: usize,
    ) -> Box<Rejection> {
        let asked = self.queries().nth(place);
        let mut right = String::new();
        asked.into_iter().for_each(|asked| self.write(asked, &mut right));
        let complaint = Complaint {
            input: asked.map_or(say!("no-query"), |it| it.instance.question(it.index)),
            expected: on_one_line(right.as_bytes()),
            observed: on_one_line(claimed),
            reason: (breach.reason)(),
        };
        Box::new(Rejection {
            violation: complaint.violation(breach.clause),
            query: place,
            wrong,
            queries: self.queries().count(),
            is_format: breach.clause == Clause::LAYOUT,
            complaint: Box::new(complaint),
        })
    }
}

impl From<Misread> for Breach<'_> {
    fn from(misread: Misread) -> Self {
        let (clause, reason) = match misread {
            Misread::Missing(part) => (Clause::NONE_MISSING, say!("part-is-missing", part)),
            Misread::Malformed(reason) => (Clause::LAYOUT, reason),
            Misread::Wrong(clause, reason) => (clause, reason),
        };
        Breach::new(clause, || reason)
    }
}

/// The beginning of an answer, with a slash for each line break.
pub(crate) fn on_one_line(answer: &[u8]) -> Message {
    const MOST_LINES: usize = 60;
    let lines = answer.trim_ascii().split(|&byte| byte == b'\n').take(MOST_LINES);
    let text = joined(lines.map(|line| String::from_utf8_lossy(line.trim_ascii())), " / ");
    if text.is_empty() { say!("end-of-output") } else { excerpt(text).into() }
}
