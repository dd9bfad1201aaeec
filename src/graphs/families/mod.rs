//! Families of large graphs. Each is one shape at any size, and shows mistakes that small graphs hide.

mod builder;
mod joined;
mod shapes;

use std::ops::RangeInclusive;

use self::builder::Builder;
pub(crate) use self::builder::Limits;
use super::estimates::{self, Law};
use super::reference::{self, Cost};
use super::weights::plainest;
use super::{Assertion, Graphs, Query, generate, repair};
use crate::harness::source::Source;

/// Under the default weights no path costs more, so that every cost is exact as an `f32`.
const GREATEST_DEFAULT_COST: i64 = (1 << 24) - 1;

/// Under any weights no path costs more, so that the sum of two costs fits an `i64`.
const GREATEST_COST: i64 = i64::MAX / 2;

/// One shape of graph. The comment on each says which mistakes it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Limits on expansions, narrow indices, deep recursion, and sums that overflow.
    Path,
    /// Sums that overflow downwards, and rounds that end too soon.
    NegativePath,
    /// A bounded queue, and a narrow count of edges.
    Star,
    /// Costs that are rounded.
    NearTie,
    /// Queueing a node again on a tie, which takes time for each cheapest path.
    Layers,
    /// The same, and a walk back along tight edges where weights may be 0.
    EqualLattice,
    /// SPFA, and a heap in the wrong order.
    Lattice,
    /// SPFA.
    NarrowLattice,
    /// Stale heap entries that are not skipped, and SPFA.
    Fan,
    /// SPFA with small label first or large label last, and a key that is not lowered.
    FanWithDetours,
    /// A stack in place of a queue.
    Diamonds,
    /// Anything else. It has as many nodes and as many edges as the limits allow.
    Random,
    /// A search that must visit everything to find that the goal is unreachable.
    Unreachable,
    /// Many improvements of each node, and scans that are quadratic in a node's edges.
    Complete,
    /// Rare mistakes on small graphs, in a table of all distances.
    SmallGraphsAtTheStart,
    /// Rare mistakes on small graphs, in one distance.
    SmallGraphsInARow,
    /// A search for negative cycles that gives up early.
    LongCycle,
}

impl Family {
    pub(crate) const ALL: [Family; 17] = [
        Family::Path,
        Family::NegativePath,
        Family::Star,
        Family::NearTie,
        Family::Layers,
        Family::EqualLattice,
        Family::Lattice,
        Family::NarrowLattice,
        Family::Fan,
        Family::FanWithDetours,
        Family::Diamonds,
        Family::Random,
        Family::Unreachable,
        Family::Complete,
        Family::SmallGraphsAtTheStart,
        Family::SmallGraphsInARow,
        Family::LongCycle,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Family::Path => "path",
            Family::NegativePath => "negative-path",
            Family::Star => "star",
            Family::NearTie => "near-tie",
            Family::Layers => "layers",
            Family::EqualLattice => "equal-lattice",
            Family::Lattice => "lattice",
            Family::NarrowLattice => "narrow-lattice",
            Family::Fan => "fan",
            Family::FanWithDetours => "fan-with-detours",
            Family::Diamonds => "diamonds",
            Family::Random => "random",
            Family::Unreachable => "unreachable",
            Family::Complete => "complete",
            Family::SmallGraphsAtTheStart => "small-graphs-at-the-start",
            Family::SmallGraphsInARow => "small-graphs-in-a-row",
            Family::LongCycle => "long-cycle",
        }
    }

    /// So many edges for each node let it have about all the nodes of its limits, unless it is complete.
    pub(super) fn edges_for_each_node(self) -> usize {
        use Family::*;
        match self {
            EqualLattice | Lattice | NarrowLattice | Complete => 4,
            _ => 2,
        }
    }

    /// Whether a right SPFA may take far more than linear time on it.
    #[cfg(feature = "audit")]
    pub(crate) fn slows_spfa(self) -> bool {
        use Family::*;
        matches!(
            self,
            Lattice
                | NarrowLattice
                | Fan
                | FanWithDetours
                | Diamonds
                | Complete
                | SmallGraphsInARow
        )
    }

    /// The family's largest member within the limits, or `None` if the settings allow none.
    ///
    /// With the same seed, members of different sizes are alike in all else. So a solver's time on one
    /// foretells its time on the next.
    pub(crate) fn query(
        self,
        graphs: &Graphs,
        assertion: Assertion,
        limits: Limits,
        source: &mut Source,
    ) -> Option<Query> {
        let weights = affordable_weights(graphs, assertion, limits.nodes)?;
        if !self.suits(graphs, assertion, &weights) {
            return None;
        }
        let law = self.law_of_estimates(source);
        let cycle = source.pick(&[Planted::Nothing, Planted::Reachable, Planted::Unreachable]);
        let plants_cycle = assertion == Assertion::NegativeCycle
            && self != Family::LongCycle
            && cycle != Planted::Nothing;
        let spare = usize::from(plants_cycle);
        let limits = Limits {
            nodes: limits.nodes.checked_sub(spare)?,
            edges: limits.edges.checked_sub(spare)?,
        };

        let mut query = self.graph(graphs, &weights, limits, source)?;
        if plants_cycle {
            plant_negative_cycle(&mut query, &weights);
            if cycle == Planted::Unreachable && !graphs.is_connected {
                let (lone, goal) = (query.nodes, query.goal);
                query.nodes += 1;
                query = query.with_ends(&[lone], &[goal]);
            }
        }
        let query = repair::structure(graphs, with_enough_ends(graphs, query))?;
        let mut query = generate::with_shuffled_names(&query, source);
        source.shuffle(&mut query.edges);
        generate::turn_undirected_edges(&mut query, source);
        if *weights.start() >= 0 {
            estimates::generate(graphs, law, &mut query, source);
        }
        Some(query)
    }

    fn suits(self, graphs: &Graphs, assertion: Assertion, weights: &RangeInclusive<i64>) -> bool {
        // The others have too many paths to list.
        let has_few_paths = matches!(self, Family::Path | Family::Star | Family::NearTie);
        match self {
            _ if matches!(assertion, Assertion::AllPaths | Assertion::KPaths) => has_few_paths,
            Family::Path | Family::SmallGraphsAtTheStart | Family::SmallGraphsInARow => true,
            Family::NegativePath => *weights.start() < 0,
            Family::LongCycle => assertion == Assertion::NegativeCycle && *weights.end() >= 0,
            Family::Unreachable => !graphs.is_connected && *weights.end() >= 0,
            _ => *weights.end() >= 0,
        }
    }

    /// A right A* can take exponential time under estimates that are not consistent, so only shapes that
    /// are left to chance get those.
    fn law_of_estimates(self, source: &mut Source) -> Law {
        match self {
            Family::Random => Law::ExactOrZero,
            Family::Path | Family::Lattice => source.pick(&[Law::Half, Law::Exact]),
            _ => Law::Zero,
        }
    }

    /// The graph with its nodes and edges in their own order, and no negative cycle but the long one.
    fn graph(
        self,
        graphs: &Graphs,
        weights: &RangeInclusive<i64>,
        limits: Limits,
        source: &mut Source,
    ) -> Option<Query> {
        // These take negative weights as they come. The others are built without, and then tilted.
        let takes_any_weight = matches!(
            self,
            Family::Path
                | Family::NegativePath
                | Family::SmallGraphsAtTheStart
                | Family::SmallGraphsInARow
        );
        let (least, greatest) = (*weights.start(), *weights.end());
        let tilt = if takes_any_weight { 0 } else { (-least).min((greatest + 1) / 2).max(0) };
        let own_weights =
            if takes_any_weight { least..=greatest } else { least.max(0)..=greatest - tilt };
        let mut builder = Builder::new(graphs, own_weights, limits, source);
        let goal = match self {
            Family::Path => shapes::path(&mut builder),
            Family::NegativePath => shapes::negative_path(&mut builder),
            Family::Star => shapes::star(&mut builder),
            Family::NearTie => shapes::near_tie(&mut builder),
            Family::Layers => shapes::layers(&mut builder),
            Family::EqualLattice => shapes::equal_lattice(&mut builder),
            Family::Lattice => shapes::square_lattice(&mut builder),
            Family::NarrowLattice => shapes::narrow_lattice(&mut builder),
            Family::Fan => shapes::fan(&mut builder),
            Family::FanWithDetours => shapes::fan_with_detours(&mut builder),
            Family::Diamonds => shapes::diamonds(&mut builder),
            Family::Random => shapes::random(&mut builder),
            Family::Unreachable => shapes::unreachable(&mut builder),
            Family::Complete => shapes::complete(&mut builder),
            Family::SmallGraphsAtTheStart => joined::at_the_start(&mut builder),
            Family::SmallGraphsInARow => joined::in_a_row(&mut builder),
            Family::LongCycle => shapes::long_cycle(&mut builder),
        }?;
        let mut query = builder.finish(goal)?;
        if tilt > 0 {
            tilt_weights(&mut query, tilt, source);
        }
        if self == Family::LongCycle {
            let edge = query.edges.iter_mut().find(|edge| edge.2 > least)?;
            edge.2 -= 1;
        }
        Some(query)
    }
}

/// Which negative cycle a graph gets, where one is asked about.
#[derive(Clone, Copy, PartialEq)]
enum Planted {
    Nothing,
    Reachable,
    Unreachable,
}

/// The part of the settings' weights with which no path through so many nodes costs too much.
fn affordable_weights(
    graphs: &Graphs,
    assertion: Assertion,
    nodes: usize,
) -> Option<RangeInclusive<i64>> {
    let greatest_cost =
        if graphs.weights.is_some() { GREATEST_COST } else { GREATEST_DEFAULT_COST };
    let bound = greatest_cost.checked_div(nodes as i64)?;
    let weights = graphs.weights_for(assertion);
    let affordable = (-bound).max(*weights.start())..=bound.min(*weights.end());
    affordable.contains(&plainest(&weights)).then_some(affordable)
}

/// Gives each node a height of up to `tilt`, and adds to each edge its climb. That makes many weights
/// negative, and changes no cycle's cost and no choice between paths.
fn tilt_weights(query: &mut Query, tilt: i64, source: &mut Source) {
    let heights: Vec<i64> = (0..query.nodes).map(|_| source.between(0, tilt)).collect();
    for (from, to, weight) in &mut query.edges {
        *weight += heights[*to] - heights[*from];
    }
}

/// Adds an edge back over a late step of the cheapest path, so that the two cost -1 together.
fn plant_negative_cycle(query: &mut Query, weights: &RangeInclusive<i64>) {
    let Some((path, _)) = reference::cheapest_path(query) else { return };
    let distances = reference::distances(query);
    for step in path.windows(2).rev() {
        let (from, to) = (step[0], step[1]);
        let cost: Cost = distances[to].zip(distances[from]).map_or(0, |(to, from)| to - from);
        let back = (-1 - cost as i64).min(*weights.end());
        if weights.contains(&back) {
            // It comes first, so that it is the one that stays in a simple graph.
            query.edges.insert(0, (to, from, back));
            return;
        }
    }
}

/// Further starts are the first nodes, and further goals are the last.
fn with_enough_ends(graphs: &Graphs, query: Query) -> Query {
    let others = (0..query.nodes).filter(|&node| node != query.start && node != query.goal);
    let mut starts = vec![query.start];
    starts.extend(others.clone().take(graphs.starts.start() - 1));
    let mut goals = vec![query.goal];
    goals.extend(others.rev().take(graphs.goals.start() - 1));
    query.with_ends(&starts, &goals)
}
