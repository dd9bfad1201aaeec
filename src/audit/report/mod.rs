//! What an audit found, as data.

mod wording;

use super::{Aborted, Fault, Finding, Run, TestInput, Verdict};
use crate::Violation;
use crate::messages::{Message, say};
use crate::oracle::{Complaint, Rejection};
use crate::text::quote;

/// The outcome of an audit. It displays as a report for a person to read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The cases that were tried, up to the first failure.
    pub runs: u64,
    /// The different pairs of a start and a target that were answered rightly in those runs.
    pub covered: u64,
    /// How many such pairs an exhaustive audit tries. `docs/audit.md` gives each edition's.
    pub domain: u64,
    /// The seed of the random cases.
    pub seed: u64,
    /// The smallest failing case, unless the solver passed.
    pub counterexample: Option<Counterexample>,
    /// A failure only on targets that are longer than the judge's, if the audit was not strict.
    pub warning: Option<Counterexample>,
    /// What was covered, in words.
    #[doc(hidden)]
    pub extent: Message,
    /// The verdict on each test, if the solver was scored.
    #[doc(hidden)]
    pub verdicts: Vec<Verdict>,
}

/// How much of a problem a solver has answered rightly.
pub(crate) struct Coverage {
    pub(crate) covered: u64,
    /// `None` if there is no end to the problem's inputs.
    pub(crate) domain: Option<u64>,
    pub(crate) in_words: Message,
}

impl Report {
    /// A pass, until a counterexample is added.
    pub(super) fn new(
        runs: usize,
        coverage: Coverage,
        seed: u64,
        verdicts: Vec<Verdict>,
    ) -> Report {
        Report {
            runs: runs as u64,
            covered: coverage.covered,
            domain: coverage.domain.unwrap_or(u64::MAX),
            seed,
            counterexample: None,
            warning: None,
            extent: coverage.in_words,
            verdicts,
        }
    }

    /// The verdict on the counterexample, or a pass.
    pub fn verdict(&self) -> Verdict {
        self.counterexample.as_ref().map_or(Verdict::Pass, |case| case.verdict)
    }
}

/// A case on which a solver fails. It displays as indented lines, with foreign text made safe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// How it fails.
    pub verdict: Verdict,
    /// The input, as the judge's text.
    pub input: String,
    /// A right output, as the judge's text.
    pub expected: String,
    /// The solver's own output, raw. It is empty if the run did not end normally.
    pub actual: String,
    /// The broken clause, which is a fact, with the query that breaks it.
    pub violation: Violation,
    /// Whether shrinking ran to its end. If not, a smaller case may fail too.
    pub is_smallest: bool,
    /// Whether the solver failed each time that this input was run again. If not, it fails at random.
    pub repeats: bool,
    /// What experiments show: the causes, if any, and then observations, the most telling first.
    pub findings: Vec<Finding>,
    /// The catalogued faults that have predicted the solver's whole output on fresh cases.
    pub hypotheses: Vec<&'static Fault>,
    /// The violation, for any language.
    #[doc(hidden)]
    pub complaint: Complaint,
    /// The failing run.
    #[doc(hidden)]
    pub run: Run,
    /// Whether the time ended before the experiments did, with no cause found.
    pub(super) is_cut_short: bool,
    queries: usize,
    /// The wrong query's place in a batch, from 1.
    query: Option<usize>,
    drawing: Option<String>,
}

impl Counterexample {
    /// The failure of `run`, which either has a `rejection` or did not end normally.
    pub(super) fn new(
        input: &dyn TestInput,
        run: &Run,
        rejection: Option<&Rejection>,
        wrong_query: Option<usize>,
    ) -> Result<Self, Aborted> {
        let expected = input.answer().map_err(Aborted::new)?;
        let (verdict, clause, complaint) = match (rejection, &run.ending) {
            (Some(rejection), _) if rejection.is_format => {
                let complaint = Complaint {
                    input: input.question(),
                    expected: quote(&expected).into(),
                    observed: quote(&run.output).into(),
                    reason: rejection.complaint.reason.clone(),
                };
                (Verdict::WrongFormat, rejection.violation.clause, complaint)
            }
            (Some(rejection), _) => {
                (Verdict::WrongAnswer, rejection.violation.clause, *rejection.complaint.clone())
            }
            (None, Some((ending, reason))) => {
                let complaint = Complaint {
                    input: input.question(),
                    expected: input.answer_in_words(&expected),
                    observed: say!("no-answer"),
                    reason: reason.clone(),
                };
                let (verdict, clause) = ending.judged();
                (verdict, clause, complaint)
            }
            (None, None) => unreachable!("a run that ends normally fails by its output"),
        };
        let actual = if run.ending.is_none() { &run.output[..] } else { &[] };
        let queries = input.query_count();
        Ok(Counterexample {
            verdict,
            input: input.to_string(),
            expected,
            actual: String::from_utf8_lossy(actual).into_owned(),
            violation: complaint.violation(clause),
            complaint,
            is_smallest: false,
            repeats: true,
            findings: Vec::new(),
            hypotheses: Vec::new(),
            run: run.clone(),
            is_cut_short: false,
            queries,
            query: wrong_query.filter(|_| queries > 1).map(|query| query + 1),
            drawing: input.drawing(),
        })
    }
}
