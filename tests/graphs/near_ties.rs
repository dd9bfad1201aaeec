//! Costs that nearly tie, and great weights.

use fewest::graphs::{Graphs, Grids};

use crate::searches::{self, Dijkstra};
use crate::{alarm, assert_says};

fn great_weights() -> Graphs {
    Graphs::directed().weights(0..=1_000_000_000).trials(1_000)
}

#[test]
fn sums_that_are_compared_as_f32_are_found_at_the_least_weight_that_they_round() {
    let in_f32 = Dijkstra { rounded: |cost| cost as f32 as i64, ..Dijkstra::RIGHT };
    let alarm = alarm(|| great_weights().assert_distance(|query| in_f32.distance(query)));
    assert_says(&alarm, &["breaks S3", "expected  16777216, by", "got       16777217"]);
}

#[test]
fn a_small_infinity_shrinks_to_exactly_its_value() {
    let small = Dijkstra { infinity: 0x3f3f_3f3f, ..Dijkstra::RIGHT };
    let alarm = alarm(|| great_weights().assert_distance(|query| small.distance(query)));
    assert_says(&alarm, &["in a directed graph of 3 nodes", "expected  1061109567, by [0, 1, 2]"]);
    assert!(!alarm.contains("cut short"), "{alarm}");
}

/// Checks S9.
#[test]
fn a_near_tie_tells_a_rounded_diagonal_from_the_root_of_two_on_either_side() {
    for grids in [Grids::eight_way(), Grids::eight_way().cut_corners()] {
        for (shape, rounded) in [("diagonals-just-win", 1.415), ("diagonals-just-lose", 1.414)] {
            let query = grids.generate(shape, 131_072, 0);
            let verdict = |factor| {
                grids.check_path(&query, |grid| searches::with_a_diagonal_of(factor, grid))
            };
            assert_eq!(verdict(std::f64::consts::SQRT_2), Ok(()));
            assert_eq!(verdict(rounded).unwrap_err().clause.id(), "S4");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_diagonal_of_one_and_a_half_or_of_seven_fifths_is_found_on_every_seed() {
    for (seed, factor) in (0..6).zip([1.5, 1.4].into_iter().cycle()) {
        let grids = Grids::eight_way().seed(seed).trials(500);
        let alarm = alarm(|| grids.assert_path(|grid| searches::with_a_diagonal_of(factor, grid)));
        assert_says(&alarm, &["breaks S4"]);
    }
}
