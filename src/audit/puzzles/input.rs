//! An input of either puzzle, as a test of the audit.

use crate::TooLarge;
use crate::audit::TestInput;
use crate::judge::Input;
use crate::judge::input::QueryShape;
use crate::messages::{Message, say};
use crate::oracle::{self, Rejection};
use crate::text::joined;

impl TestInput for Input {
    fn query_count(&self) -> usize {
        Input::query_count(self)
    }

    fn answer(&self) -> Result<String, TooLarge> {
        oracle::answer_text(self)
    }

    fn check(&self, output: &[u8]) -> Result<Result<(), Rejection>, TooLarge> {
        oracle::check(self, output)
    }

    fn check_answer_file(&self, file: &[u8]) -> Result<Result<(), Rejection>, TooLarge> {
        oracle::check_answer_file(self, file)
    }

    fn question(&self) -> Message {
        let first = oracle::query_in_words(self, 0);
        match self.query_count() {
            1 => first,
            count => say!("and-more-queries", first, count = count - 1),
        }
    }

    fn answer_in_words(&self, answer: &str) -> Message {
        oracle::answers_in_words(self, answer)
    }

    fn drawing(&self) -> Option<String> {
        let is_one_board = self.problem().shape() == QueryShape::OneBoard;
        let query = self.queries.boards().first().filter(|_| is_one_board)?;
        Some(joined(query.target.rows().map(|row| joined(row, " ")), "\n"))
    }

    fn warnings(&self) -> &[Message] {
        Input::warnings(self)
    }
}
