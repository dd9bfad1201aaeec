//! Tests a search of a graph or a grid. You write the call, and this module brings the graphs, the
//! [`reference`](mod@reference) and the smallest failing case.
//!
//! ```
//! use fewest::graphs::{Graphs, Query};
//! use pathfinding::prelude::astar;
//!
//! fn search(q: &Query) -> Option<(Vec<usize>, i64)> {
//!     astar(&q.start, |&n| q.successors(n), |&n| q.estimate(n), |&n| n == q.goal)
//! }
//!
//! Graphs::directed().max_nodes(500).assert_path_and_cost(search);
//! ```
//!
//! [`Graphs`] and [`Grids`] hold the settings. Their `assert_` methods try thousands of queries, and
//! need the feature `proptest`. Each has a `check_` method for one query, which serves regression tests
//! and fuzz targets, and needs no feature. The rules are the clauses S1 to S15 of `spec.md`.

mod adjacency;
#[cfg(feature = "proptest")]
mod assert;
mod comparison;
mod estimates;
mod factor;
pub(crate) mod families;
pub(crate) mod flaws;
pub(crate) mod generate;
pub(crate) mod grids;
mod index;
mod prepared;
mod query;
mod question;
pub mod reference;
pub(crate) mod repair;
mod report;
#[cfg(feature = "proptest")]
mod run;
mod sequence;
mod settings;
pub(crate) mod shrink;
mod subject;
mod validation;
mod weights;

pub use grids::{GridQuery, Grids, PreparedGrids};
pub use prepared::Prepared;
pub use query::Query;
pub use settings::{Assertion, Graphs};
