//! `--moves` and `--from`, which every command that has an edition takes.

use anyhow::Context;
use fewest::board::{Board, MoveSet};
use fewest::judge::{Edition, Problem};
use fewest::messages::say;

use super::explain::typed;

#[derive(clap::Args)]
pub struct Variation {
    /// Other moves for the board, like A=87654321,B=41236785; an unreachable board is -1
    #[arg(long, value_name = "SET", value_parser = typed::<MoveSet>)]
    moves: Option<MoveSet>,
    /// Another start for the board, written clockwise, like 12348765
    #[arg(long, value_name = "BOARD", value_parser = typed::<Board>)]
    from: Option<Board>,
}

impl Variation {
    pub fn of(&self, edition: &'static Edition) -> anyhow::Result<Problem> {
        let mut problem = Problem::from(edition);
        if let Some(moves) = self.moves.clone() {
            problem = problem.with_moves(moves).with_context(|| say!("moves-are-for-the-board"))?;
        }
        if let Some(start) = self.from {
            problem = problem.with_start(start).with_context(|| say!("from-is-for-one-start"))?;
        }
        Ok(problem)
    }

    /// The problem, for a command that judges others by the fast solver's answers.
    pub fn certified(&self, edition: &'static Edition) -> anyhow::Result<Problem> {
        let problem = self.of(edition)?;
        fewest::oracle::certify(&problem)?;
        Ok(problem)
    }
}
