//! One input of any problem, as the engine and the command see it.

use std::fmt::Display;

use crate::TooLarge;
use crate::messages::Message;
use crate::oracle::Rejection;

/// An input that can judge an output. It displays as the judge's text.
#[doc(hidden)]
pub trait TestInput: Display + Send + Sync {
    /// How many answers it asks for.
    fn query_count(&self) -> usize;

    /// A right output.
    fn answer(&self) -> Result<String, TooLarge>;

    /// Judges a program's output. The outer error means that no verdict could be reached.
    fn check(&self, output: &[u8]) -> Result<Result<(), Rejection>, TooLarge>;

    /// Judges a judge's answer file, which is read as people really save it.
    fn check_answer_file(&self, file: &[u8]) -> Result<Result<(), Rejection>, TooLarge>;

    /// All that it asks, in a few words.
    fn question(&self) -> Message;

    /// The beginning of the right `answer`, on one line.
    fn answer_in_words(&self, answer: &str) -> Message;

    /// A picture of it, where the text is hard to read.
    fn drawing(&self) -> Option<String> {
        None
    }

    /// What was read as the judge would read it, but may not be what its author meant.
    fn warnings(&self) -> &[Message] {
        &[]
    }
}
