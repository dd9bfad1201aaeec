//! Differential testing of a shortest-path solver against a plain search of its game.
//!
//! Write the rules plainly as a [`Game`], which the harness searches itself. For a search of a graph or
//! a grid, [`graphs`](crate::graphs) is less work.
//!
//! | Your solver gives | On hundreds of games | On one game |
//! |---|---|---|
//! | the cost of reaching a goal | `assert_distance` | [`check_distance`] |
//! | a path to a goal | `assert_path` | [`check_path`] |
//! | a route to any state, as an [`Implementation`] | `assert_all` | a [`Trial`], or [`prove`] for every reachable state |
//!
//! A target that is too far for the reference is checked against three equations instead. A violation
//! of those is real, but meeting them does not count towards a pass of `assert_all`.
//!
//! 1. The route to the start is empty ([G1](crate::Clause::EMPTY_ROUTE)).
//! 2. A route replays to its target, and the distance is its cost ([G2](crate::Clause::ROUTE)).
//! 3. No move leads to a cheaper or an earlier route ([G3](crate::Clause::BEST_ROUTE)).
//!
//! ```
//! use fewest::harness::{Game, Implementation, prove};
//!
//! /// Stairs with this many steps, which are climbed one or two at a time.
//! #[derive(Clone, Debug)]
//! struct Stairs(usize);
//!
//! impl Game for Stairs {
//!     type State = usize;
//!     type Step = usize;
//!     fn start(&self) -> usize {
//!         0
//!     }
//!     fn moves(&self, from: &usize) -> Vec<(usize, usize)> {
//!         [(1, from + 1), (2, from + 2)].into_iter().filter(|&(_, to)| to <= self.0).collect()
//!     }
//! }
//!
//! struct OddStepFirst;
//!
//! impl Implementation<Stairs> for OddStepFirst {
//!     fn new(_: &Stairs) -> Self {
//!         OddStepFirst
//!     }
//!     fn route(&mut self, target: &usize) -> Option<Vec<usize>> {
//!         Some([vec![1; target % 2], vec![2; target / 2]].concat())
//!     }
//! }
//!
//! assert_eq!(prove::<Stairs, OddStepFirst>(&Stairs(99)), Ok(100));
//! ```

#[cfg(feature = "proptest")]
pub(crate) mod assert;
pub(crate) mod checker;
pub(crate) mod comparison;
pub(crate) mod equations;
mod game;
mod goal;
pub(crate) mod messages;
mod proof;
pub(crate) mod reference;
#[cfg(feature = "proptest")]
pub(crate) mod runner;
#[cfg(feature = "proptest")]
mod settings;
pub(crate) mod shrink;
pub(crate) mod source;
#[cfg(feature = "proptest")]
pub(crate) mod strategy;
mod trial;
#[cfg(feature = "proptest")]
pub(crate) mod usage;
#[cfg(feature = "proptest")]
mod watchdog;

#[cfg(feature = "proptest")]
pub use assert::{Property, assert_all, assert_all_with, assert_distance, assert_path};
pub use comparison::Evidence;
pub use game::{Game, Implementation};
pub use goal::{check_distance, check_path};
pub use proof::{ProofError, prove, prove_with};
pub use reference::MOST_STATES;
pub use trial::{Comparison, Trial};

/// Panics unless `verdict` blames one of `wrong` with its clause, or both are clean.
#[cfg(feature = "self-check")]
#[track_caller]
pub(crate) fn blames(
    verdict: Result<(), crate::Violation>,
    wrong: &std::collections::HashMap<String, crate::Clause>,
) {
    match verdict {
        Ok(()) => assert!(wrong.is_empty(), "the certifier let through {wrong:?}"),
        Err(violation) => assert!(
            wrong.get(&violation.input) == Some(&violation.clause),
            "the wrong entries are {wrong:?}, but the certifier says that the table {violation}"
        ),
    }
}
