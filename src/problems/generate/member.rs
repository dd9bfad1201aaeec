//! A member of one of the library's families, as a recipe.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::fit::{self, QueryCount};
use crate::graphs::families::{self, Limits};
use crate::graphs::grids;
use crate::harness::source::Source;
use crate::problems::instance::Instance;
use crate::problems::rules::{GraphRules, GridRules, Rules};

/// Where SPFA must pass, a family that slows it stays within these limits. Their product bounds its work.
pub(super) const HARMLESS_LIMITS: (usize, usize) = (2_000, 10_000);

/// One shape of graph or grid, under a problem's rules.
#[derive(Clone)]
pub(crate) enum Family {
    Graph(Arc<GraphRules>, families::Family),
    Grid(Arc<GridRules>, grids::families::Family),
}

#[derive(Clone)]
pub(crate) struct Member {
    pub(crate) family: Family,
    /// The most nodes and the most edges, or the width and the height.
    pub(crate) limits: (usize, usize),
    pub(crate) seed: u64,
    query_count: QueryCount,
}

impl Hash for Member {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.family.name(), self.limits, self.seed, self.query_count).hash(state);
    }
}

impl Family {
    /// Those that have members under the rules.
    pub(crate) fn all(rules: &Rules) -> Vec<Family> {
        const PROBED_SIZE: usize = 400;
        let mut all: Vec<Family> = match rules {
            Rules::Graph(rules) => {
                let allowed = families::Family::ALL.into_iter();
                let allowed = allowed.filter(|&it| !(rules.allows_spfa && can_explode(it)));
                allowed.map(|family| Family::Graph(Arc::clone(rules), family)).collect()
            }
            Rules::Grid(rules) => {
                let all = grids::families::Family::ALL.into_iter();
                all.map(|family| Family::Grid(Arc::clone(rules), family)).collect()
            }
        };
        all.retain(|family| family.of_size(PROBED_SIZE, 0).instance().is_some());
        all
    }

    fn name(&self) -> &'static str {
        match self {
            Family::Graph(_, family) => family.name(),
            Family::Grid(_, family) => family.name(),
        }
    }

    /// The member that is as large as the statement allows.
    pub(crate) fn at_full_size(&self, seed: u64) -> Member {
        Member { query_count: QueryCount::Most, ..self.within((usize::MAX, usize::MAX), seed) }
    }

    /// The member of about so many nodes or cells.
    pub(crate) fn of_size(&self, size: usize, seed: u64) -> Member {
        const EDGES_FOR_EACH_NODE: usize = 4;
        match self {
            Family::Graph(..) => self.within((size, size * EDGES_FOR_EACH_NODE), seed),
            Family::Grid(..) => self.within((size.isqrt(), size.isqrt()), seed),
        }
    }

    /// The largest member within both these limits and the statement's.
    pub(crate) fn within(&self, (mut first, mut second): (usize, usize), seed: u64) -> Member {
        let clamped = |count: usize, allowed: &std::ops::RangeInclusive<usize>| {
            count.max(*allowed.start()).min(*allowed.end())
        };
        match self {
            Family::Graph(rules, family) => {
                if rules.allows_spfa && is_slow_for_spfa(*family) {
                    first = first.min(HARMLESS_LIMITS.0);
                    second = second.min(HARMLESS_LIMITS.1);
                }
                first = clamped(first, &rules.nodes);
                second = clamped(second, &rules.edges.with(first));
            }
            Family::Grid(rules, _) => {
                first = clamped(first, &rules.sides);
                second = clamped(second, &rules.sides);
            }
        }
        Member {
            family: self.clone(),
            limits: (first, second),
            seed,
            query_count: QueryCount::EachPair,
        }
    }
}

/// Whether a method that is quick on random graphs can take exponential time on it.
fn can_explode(family: families::Family) -> bool {
    use families::Family::{Diamonds, EqualLattice, Layers};
    matches!(family, Layers | EqualLattice | Diamonds)
}

fn is_slow_for_spfa(family: families::Family) -> bool {
    // Each small graph in a row may send another improvement through all that follow it.
    family.slows_spfa() || family == families::Family::SmallGraphsInARow
}

impl Member {
    /// A limit on the weights' sum or on a distance may allow only a smaller member, or none.
    pub(crate) fn instance(&self) -> Option<Instance> {
        let mut limits = self.limits;
        loop {
            let halved = self.family.within((limits.0 / 2, limits.1 / 2), self.seed).limits;
            match self.instance_within(limits) {
                None if halved != limits => limits = halved,
                instance => return instance,
            }
        }
    }

    fn instance_within(&self, limits: (usize, usize)) -> Option<Instance> {
        match &self.family {
            Family::Graph(rules, family) => {
                let limits = Limits { nodes: limits.0, edges: limits.1 };
                fit::graph(rules, self.seed, self.query_count, |graphs, source| {
                    family.query(graphs, rules.assertion(), limits, source)
                })
            }
            Family::Grid(rules, family) => {
                let (width, height) = limits;
                let source = &mut Source::seeded(self.seed);
                fit::grid(rules, family.query(&rules.grids, width, height, source)?)
            }
        }
    }
}
