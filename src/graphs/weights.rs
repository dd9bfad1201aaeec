//! The laws of weights. Each graph picks one, since weights that are spread evenly find little.

use std::ops::RangeInclusive;

use crate::harness::source::Source;

#[derive(Clone, Copy)]
enum Law {
    /// One, two or three values, so that ties abound.
    Few([i64; 3]),
    /// Values within this much of the plainest.
    Near(i64),
    /// Long edges are expensive, so a node gets cheaper again and again.
    SquareOfTheSpan,
    /// As that, but steeper.
    PowerOfTheSpan,
    WholeRange,
    /// Paths with equally many edges nearly tie, at the greatest costs.
    NearTheGreatest,
    /// Within 1 of the points that cut the range into so many equal parts, so that other paths nearly tie.
    NearFractions(i64),
}

/// The weights of one graph, or the costs of one grid.
pub(super) struct Weights {
    least: i64,
    greatest: i64,
    law: Law,
}

/// The weight that is nearest to 0.
pub(super) fn plainest(range: &RangeInclusive<i64>) -> i64 {
    0.clamp(*range.start(), *range.end())
}

impl Weights {
    pub(super) fn pick(range: &RangeInclusive<i64>, source: &mut Source) -> Weights {
        let (least, greatest, plain) = (*range.start(), *range.end(), plainest(range));
        let any = source.between(least, greatest);
        let below = if least < 0 { plain - 1 } else { plain + 2 };
        let law = source.weighted(&[
            (4, Law::Near(3)),
            (4, Law::Near(10)),
            (4, Law::WholeRange),
            (3, Law::SquareOfTheSpan),
            (1, Law::PowerOfTheSpan),
            (2, Law::Few([plain, plain + 1, below])),
            (1, Law::Few([plain, plain, plain + 1])),
            (2, Law::Few([plain + 1, plain + 2, plain + 3])),
            (1, Law::Few([plain + 1, plain + 1, plain + 2])),
            (1, Law::Few([plain + 1; 3])),
            (1, Law::Few([least, any, greatest])),
            (1, Law::NearTheGreatest),
            (1, Law::NearFractions(1)),
            (1, Law::NearFractions(4)),
        ]);
        Weights { least, greatest, law }
    }

    /// The weight of an edge between nodes that are `span` apart in the graph's own order.
    pub(super) fn next(&self, span: usize, source: &mut Source) -> i64 {
        let (least, greatest) = (self.least, self.greatest);
        let plain = plainest(&(least..=greatest));
        let weight = match self.law {
            Law::Few(values) => source.pick(&values),
            Law::Near(reach) => {
                source.between(least.max(plain - reach), greatest.min(plain + reach))
            }
            Law::SquareOfTheSpan => plain.max(1).saturating_mul((span * span) as i64),
            Law::PowerOfTheSpan => plain + (1 << span.min(52)) - 1,
            Law::WholeRange => source.between(least, greatest),
            Law::NearTheGreatest => greatest - source.between(0, 2),
            Law::NearFractions(parts) => {
                least
                    + (greatest - least) * source.between(0, parts) / parts
                    + source.between(-1, 1)
            }
        };
        weight.clamp(least, greatest)
    }
}
