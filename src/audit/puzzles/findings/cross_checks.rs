//! A check of the models behind causes, which the tests and the fuzz target share.

use super::digits::model::DigitsModel;
use super::prediction::Model;
use super::reply::Reply;
use crate::audit::catalogue::board_model::BoardModel;
use crate::audit::catalogue::cause::Cause;
use crate::audit::catalogue::finding::{Finding, Kind};
use crate::judge::Input;

/// The input of the first of `answers` that a solver with the causes among `findings` would not give.
pub fn refutation(findings: &[Finding], answers: Vec<(Input, Vec<u8>)>) -> Option<Input> {
    let (problem, mut board, mut digits) = (answers.first()?.0.problem().clone(), vec![], vec![]);
    for finding in findings {
        match finding.kind.clone() {
            Kind::Cause(Cause::Board(mistake)) => board.push(mistake),
            Kind::Cause(Cause::Digits(mistake)) => digits.push(mistake),
            _ => {}
        }
    }
    let models = (BoardModel::new(&problem, &board), DigitsModel::new(&problem, &digits));
    let refutes = |reply: &Reply| {
        !board.is_empty() && !models.0.agrees(reply)
            || !digits.is_empty() && !models.1.agrees(reply)
    };
    let mut replies = answers.into_iter().filter_map(|(input, output)| Reply::of(input, output));
    replies.find(refutes).map(|reply| reply.input.clone())
}
