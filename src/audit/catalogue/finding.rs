//! One finding, and its sentence.

use std::fmt;

use super::cause::Cause;
use crate::audit::Part;
use crate::board::Board;
use crate::messages::{Message, say};
use crate::text::joined;

/// A cause of a failure, or an observation about it.
///
/// It displays as [`Finding::text`], and for a wrong move with a drawing below that.
///
/// ```
/// use fewest::audit::{Audit, Fault, Part};
///
/// let solver = Fault::named("c-anticlockwise").unwrap();
/// let report = Audit::new(solver.edition()).run(solver)?;
/// let finding = &report.counterexample.unwrap().findings[0];
/// assert!(finding.is_cause());
/// assert_eq!((finding.part(), finding.image()), (Part::Move('C'), "13645728".parse().ok()));
/// # Ok::<(), fewest::audit::Aborted>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(crate) part: Part,
    pub(crate) what: Message,
    pub(crate) kind: Kind,
    /// Of a wrong move: the solver's image, and the right one.
    pub(crate) images: Option<[Board; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Cause(Cause),
    /// Other causes, which have stood the same test.
    Alternative,
    Observation,
}

impl Finding {
    /// An observation.
    pub(crate) fn new(part: Part, what: Message) -> Finding {
        Finding { part, what, kind: Kind::Observation, images: None }
    }

    /// The part that is wrong, or to which an observation points.
    pub fn part(&self) -> Part {
        self.part
    }

    /// For a wrong move, the image that the solver gives it, if one fits all its answers.
    pub fn image(&self) -> Option<Board> {
        self.images.map(|[own, _]| own)
    }

    /// Whether a model with this mistake has predicted the solver's answers to fresh cases. If not,
    /// the finding is an observation.
    pub fn is_cause(&self) -> bool {
        matches!(self.kind, Kind::Cause(_))
    }

    /// What is wrong or was seen, on one line. It may quote the solver's own output.
    pub fn text(&self) -> String {
        self.message().to_string()
    }

    /// [`Finding::text`], for any language.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let what = self.what.clone();
        match (&self.kind, self.part) {
            (Kind::Alternative, _) => say!("fits-too", causes = what),
            (Kind::Cause(_), part) => say!("cause", part, what),
            (_, Part::Queries | Part::Cost | Part::MemoryError | Part::Unknown) => {
                say!("observation", what)
            }
            (_, part) => say!("observation-about", part, what),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())?;
        let Some([own, right]) = self.images else { return Ok(()) };
        let row = |at: usize| [Board::SOLVED, own, right].map(|b| joined(b.rows()[at], " "));
        let lines = [say!("drawing-heads").to_string(), row(0).join("    "), row(1).join("    ")];
        lines.iter().try_for_each(|line| write!(f, "\n           {line}"))
    }
}
