//! The executable specification of two shortest-path puzzles: the [digit game](digits) (Luogu
//! P1132) and the [magic board](board) (AcWing 1107, USACO "Magic Squares").
//!
//! It is differential testing of shortest-path solvers. Each puzzle has a plain reference and a fast
//! solver, which are compared on three properties: distances, move validity and lexicographic
//! minimality. A solver of your own is compared with a reference in the same way. The rules are the
//! numbered [clauses](Clause) of `spec.md`.
//!
//! | To | Use |
//! |---|---|
//! | test a search of a graph or a grid | [`graphs`] |
//! | test or prove a solver of your own game | [`harness`] |
//! | test a solver of these puzzles | [`digits::Implementation`] with [`digits::properties`]; [`board::Implementation`] with [`board::properties`] |
//! | prove it right on the judges' whole domain | [`verify`] |
//! | audit a plain function, or anything that answers a judge's input | [`audit`] |
//! | get distances, paths and words | [`digits`], [`board`] |
//! | read a judge's input | [`judge`] |
//! | answer it, or judge an answer | [`oracle`] |
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | the `fewest` command, and the feature `audit` |
//! | `audit` | the modules `audit`, `judge` and `oracle` |
//! | `proptest` | the `assert_` functions of [`harness`], [`graphs`] and the puzzles, and strategies for test cases |
//! | `arbitrary` | `Arbitrary` for test cases |
//!
//! The library starts no process. Only its `assert_` functions print, to say how much a pass checked. If
//! one test case of such a function takes a minute, a watchdog prints that case and ends the test process
//! with a failure, since nothing else can stop a solver that hangs. On Unix those functions also install
//! a handler for `SIGABRT`, which prints the case and then passes the signal on.
//!
//! # The panic hook
//!
//! The [`harness`], [`verify`] and [`audit`] report a solver's panic as a failure, with its place and
//! message. To get those, the first of them that runs installs a process-wide panic hook. It is
//! silent for a panic that it is about to catch, and hands every other panic to the hook that was there before.
//! If you set a hook of your own afterwards, a solver's panic is still caught, but without its place.

#[macro_use]
mod invariant;

#[cfg(feature = "audit")]
pub mod audit;
pub mod board;
mod clause;
pub mod digits;
mod error;
pub mod graphs;
pub mod harness;
#[cfg(feature = "audit")]
pub mod judge;
#[cfg(feature = "audit")]
#[doc(hidden)]
pub mod messages;
#[cfg(feature = "audit")]
pub mod oracle;
mod panics;
#[cfg(feature = "audit")]
#[doc(hidden)]
pub mod problems;
mod random;
mod recent;
mod text;
pub mod verify;
mod work;

pub use clause::{Clause, Violation};
pub use error::{ParseError, TooLarge};
pub use text::printable;
pub use work::{Progress, Shard};

// The command words its messages with these too. They are not a supported interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use text::{counted, grouped};

/// Runs the examples of the README, and of the manual's page on graphs.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/graphs.md")]
struct GraphsManual;

/// Runs those of its page on the library, some of which audit.
#[cfg(all(doctest, feature = "audit"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
