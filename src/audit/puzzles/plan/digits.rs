//! The digit game's cases.

use super::planned::{JUDGE_NUMBERS, Planned, Portion};
use crate::Shard;
use crate::digits::{JUDGE_LENGTH, Number, Target, fast};
use crate::judge::input::{JUDGE_QUERIES, Queries};
use crate::random::Random;

/// Of three, four and five digits: a start with the greatest distance.
const FURTHEST: [u32; 3] = [351, 3351, 33351];

/// The start that reaches the most numbers.
pub(crate) const WIDEST: u32 = 91199;

/// Of each length: equal, rising, falling and far-apart digits.
const SHAPES: [u32; 22] = [
    9, 11, 19, 91, 12, 555, 159, 951, 191, 123, 1119, 9119, 1234, 8642, 2772, 11111, 12345, 97531,
    19191, 28828, 54321, 99999,
];

/// A start with these targets, which hold no 0.
pub(crate) fn listed(start: u32, targets: &[u64]) -> Queries {
    let targets = targets.iter().map(|&target| Target::new(target).expect("no 0"));
    Queries::digits(Number::trusted(start), targets)
}

/// A start with the greatest target at each distance, furthest first.
pub(crate) fn every_layer(start: u32) -> Queries {
    let start = Number::trusted(start);
    let mut search = fast::Search::new(start).expect("a small search");
    let by_distance: std::collections::BTreeMap<usize, Target> = Number::up_to(start.length())
        .filter_map(|target| Some((search.distance(target)?, target.into())))
        .collect();
    Queries::digits(start, by_distance.into_values().rev())
}

/// A start with as many targets as the judge allows, all different, in a shuffled order.
pub(crate) fn largest_batch(start: u32) -> Queries {
    let mut targets =
        Random::new(start.into()).shuffled((0..JUDGE_NUMBERS as u64).map(Target::nth));
    targets.truncate(JUDGE_QUERIES);
    Queries::digits(Number::trusted(start), targets)
}

/// The starts that reach furthest, and starts of every shape, each with a sweep of the targets.
pub(super) fn shapes() -> Vec<Planned> {
    let sweep = |start| Planned::Sweep { start: Number::trusted(start), part: Portion::First };
    FURTHEST.into_iter().chain(SHAPES).map(sweep).collect()
}

/// Every start of up to two digits, with every target of up to three.
pub(super) fn smallest() -> impl Iterator<Item = Planned> {
    let indices = || 0..Number::count_up_to(3);
    Number::up_to(2).map(move |start| Planned::Rising {
        start,
        indices: indices(),
        then: [].into(),
    })
}

/// Targets of more than five digits: past a table, past 32 bits, and as long as 64 bits hold. Each
/// is followed by an ordinary query, which a failed read spoils.
pub(super) fn long_targets() -> Vec<Planned> {
    let inputs = [
        listed(1, &[111_111, 1, 999_999, 1, 1_111_111, 1]),
        listed(12345, &[123_456, 12345, 99_999_999, 1234, 999_999_999, 1]),
        listed(1, &[2_147_483_648, 1, 4_294_967_297, 1]),
        listed(1, &[999_999_999_999_999_999, 1]),
    ];
    inputs.map(Planned::from).to_vec()
}

/// The first part of every start, taking the lengths in turn while they last, and then the rest.
pub(super) fn whole_domain(
    random: &mut Random,
    shard: Shard,
) -> impl Iterator<Item = Planned> + use<> {
    let own = Number::up_to(JUDGE_LENGTH).filter(|start| shard.holds(start.index()));
    let mut turns = [0; JUDGE_LENGTH + 1];
    let mut starts: Vec<(usize, Number)> = (random.shuffled(own).into_iter())
        .map(|start| {
            // Starts of one or two digits allow no insertion, so their turn comes less often.
            turns[start.length()] += if start.length() < 3 { 10 } else { 1 };
            (turns[start.length()], start)
        })
        .collect();
    starts.sort_unstable();
    let sweeps = move |part| {
        starts.clone().into_iter().map(move |(_, start)| Planned::Sweep { start, part })
    };
    [Portion::First, Portion::Rest].into_iter().flat_map(sweeps)
}
