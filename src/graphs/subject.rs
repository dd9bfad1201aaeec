//! What graphs and grids have in common, so that one run, one shrinker and one report serve both.

use std::fmt::Display;

use crate::harness::shrink::Forms;

/// The shape of the queries that are left to chance, beside the names of the families.
pub(super) const SMALL: &str = "small";

/// Settings, together with what the solver is asked for.
pub(super) trait Subject: Send + Sync + 'static {
    type Query: Clone + Display + Send + 'static;

    fn simpler(&self, query: &Self::Query) -> Forms<Self::Query>;

    /// Whether the answer is a path of no steps, which solvers get wrong for reasons of their own.
    fn starts_at_a_goal(&self, query: &Self::Query) -> bool;

    /// The settings, as a Rust expression.
    fn settings_as_rust(&self) -> String;

    /// The query, as a Rust expression that uses `settings`, if it lists no more than `most_items`.
    fn query_as_rust(&self, query: &Self::Query, most_items: usize) -> Option<String>;

    /// What follows `assert_` and `check_` in the methods' names.
    fn method(&self) -> &'static str;

    /// Whether one solver is asked several queries.
    fn is_prepared(&self) -> bool;

    /// The expression whose methods are called.
    fn receiver_as_rust(&self) -> &'static str {
        if self.is_prepared() { "settings.prepared(prepare)" } else { "settings" }
    }
}
