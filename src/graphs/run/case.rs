//! One test case of a run: a query, and how to generate it again.

use std::fmt;
use std::sync::Arc;

use crate::graphs::report;
use crate::graphs::subject::Subject;
use crate::harness::shrink::{Forms, Shrink};

/// A regression test writes no longer list down.
const MOST_ITEMS: usize = 120;

/// What a run needs of graphs or of grids, besides what a report does. A size counts nodes or cells, but
/// for a small grid it is the longest side, and for a sequence it counts queries.
pub(in crate::graphs) trait Generator: Subject {
    /// What a shrinker lowers.
    type Complexity: Ord;

    /// What the sizes of families count.
    const UNIT: &str;

    /// The setting that bounds them.
    const BOUND: &str;

    /// Up to this size the families grow in small steps. No small query is larger.
    const MODEST_SIZE: usize;

    /// The size of the first small queries.
    const TINY_SIZE: usize;

    /// After a failure, small queries of up to this size are still tried.
    const SAFE_SIZE: usize;

    /// The name of each family, with the size that it grows to.
    fn families(&self) -> Vec<(&'static str, usize)>;

    /// `None` if the settings allow no such query.
    fn generate(&self, origin: Origin) -> Option<Self::Query>;

    /// The arguments of the public `generate` that come before the origin.
    fn leading_arguments(&self) -> String;

    fn complexity(query: &Self::Query) -> Self::Complexity;

    /// Its nodes or its cells.
    fn units(query: &Self::Query) -> usize;

    /// How many queries a prepared solver is asked.
    fn queries(query: &Self::Query) -> usize;

    /// The least size at which a small query can be as large as this one.
    fn small_size(query: &Self::Query) -> usize;

    /// Whether a move leads from the start to anywhere else.
    fn has_moves(query: &Self::Query) -> bool;
}

/// All that a query is generated from.
#[derive(Clone, Copy)]
pub(in crate::graphs) struct Origin {
    pub(in crate::graphs) shape: &'static str,
    pub(in crate::graphs) size: usize,
    pub(in crate::graphs) seed: u64,
}

pub(super) struct Case<G: Generator> {
    generator: Arc<G>,
    pub(super) query: G::Query,
    origin: Origin,
    is_shrunk: bool,
}

impl<G: Generator> Case<G> {
    pub(super) fn generate(generator: &Arc<G>, origin: Origin) -> Option<Case<G>> {
        let query = generator.generate(origin)?;
        Some(Case { generator: Arc::clone(generator), query, origin, is_shrunk: false })
    }

    /// The query as a Rust expression. If it is long, this is the one that it was shrunk from.
    pub(super) fn as_rust(&self) -> String {
        self.written_down().unwrap_or_else(|| self.origin_as_rust())
    }

    pub(super) fn regression_test(&self) -> String {
        let mut statements = report::check_as_rust(&*self.generator, &self.as_rust());
        if self.written_down().is_none() {
            let remark =
                "// The query is too long to write down, so this is the one before shrinking.";
            statements = format!("{remark}\n{statements}");
        }
        report::regression_test(&*self.generator, &statements)
    }

    /// What is printed if the solver hangs or aborts. `settings` are the generator's, as Rust.
    pub(super) fn name(&self, settings: &str) -> String {
        let what = if self.is_shrunk { "the query that it was shrunk from" } else { "it" };
        let statements = report::check_as_rust(&*self.generator, &self.origin_as_rust());
        format!(
            "{}\nTo rerun {what}:\nlet settings = fewest::graphs::{settings};\n{statements}",
            self.query
        )
    }

    fn written_down(&self) -> Option<String> {
        self.generator.query_as_rust(&self.query, MOST_ITEMS)
    }

    fn origin_as_rust(&self) -> String {
        let Origin { shape, size, seed } = self.origin;
        let (receiver, leading) =
            (self.generator.receiver_as_rust(), self.generator.leading_arguments());
        format!("{receiver}.generate({leading}{shape:?}, {size}, {seed})")
    }
}

impl<G: Generator> Clone for Case<G> {
    fn clone(&self) -> Self {
        Case { generator: Arc::clone(&self.generator), query: self.query.clone(), ..*self }
    }
}

impl<G: Generator> fmt::Debug for Case<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.query, f)
    }
}

impl<G: Generator> Shrink for Case<G> {
    fn simpler(&self) -> Forms<Self> {
        let (generator, origin) = (Arc::clone(&self.generator), self.origin);
        let case =
            move |query| Case { generator: Arc::clone(&generator), query, origin, is_shrunk: true };
        Box::new(self.generator.simpler(&self.query).map(case))
    }
}
