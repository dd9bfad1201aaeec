//! Answers any edition's input, and judges anybody's answer to it by the rules.
//!
//! ```
//! use fewest::{Clause, judge::Edition, oracle};
//!
//! let input = Edition::named("board")?.read(b"4 7 2 5 8 3 6 1\n")?;
//! let mut output = Vec::new();
//! oracle::solve(&input, &oracle::Settings::default(), &mut output)?;
//! assert_eq!(output, b"6\nBBCBBC\n");
//!
//! let rejection = oracle::check(&input, b"6\nCBBCBB\n")?.unwrap_err();
//! assert_eq!(rejection.violation.clause, Clause::FIRST_WORD);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certified;
mod check;
mod complaint;
#[cfg(feature = "self-check")]
#[doc(hidden)]
pub mod cross_checks;
mod rules;
mod solve;

#[doc(hidden)]
pub use certified::certify;
pub use check::{Rejection, check, check_answer_file};
pub(crate) use check::{answers_in_words, query_in_words};
#[doc(hidden)]
pub use complaint::Complaint;
pub use solve::{Engine, Settings, SolveError, solve};
pub(crate) use solve::{answer_text, written};
