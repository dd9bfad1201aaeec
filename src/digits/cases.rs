//! Generated cases of the digit game, for property tests and fuzz targets.
//!
//! Most uniform pairs are unreachable and few are deep, so targets are drawn by distance too.
//! Proptest and `Arbitrary` each fill the same plain recipe, and one total function makes it a case.

use super::{Number, reference};

/// A start of up to five digits, with one to eight targets.
///
/// Under the `arbitrary` feature it implements `Arbitrary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The start.
    pub start: Number,
    /// The targets, of up to five digits.
    pub targets: Vec<Number>,
}

/// Three digits are the fewest that allow an insertion, and each one more costs a tenfold search.
const LENGTHS: [usize; 16] = [1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5];

/// How a target is drawn, and two numbers that pick it.
type TargetRecipe = (u8, u8, u16);

/// The start's length and digits, and the targets.
type Recipe = (u8, [u8; 9], Vec<TargetRecipe>);

/// The number whose digits are picked by the first `length` bytes.
pub(crate) fn number_from(bytes: [u8; 9], length: usize) -> Number {
    let digits = bytes[..length].iter().map(|byte| u32::from(byte % 9) + 1);
    Number::trusted(digits.fold(0, |value, digit| value * 10 + digit))
}

fn case_from((length, digits, recipes): Recipe) -> Case {
    let start = number_from(digits, LENGTHS[usize::from(length) % LENGTHS.len()]);
    let search = reference::Search::new(start).expect("five digits are within its limit");
    let mut layers: Vec<Vec<Number>> = Vec::new();
    for number in Number::up_to(start.length()) {
        if let Some(distance) = search.distance(number) {
            layers.resize(layers.len().max(distance + 1), Vec::new());
            layers[distance].push(number);
        }
    }
    let target_from = |(kind, depth, pick): TargetRecipe| {
        let pick = usize::from(pick);
        let in_layer = |depth: usize| layers[depth][pick % layers[depth].len()];
        let any_up_to = |length: usize| Number::nth(pick % Number::count_up_to(length.min(5)));
        match kind % 8 {
            0..=3 => in_layer(usize::from(depth) % layers.len()),
            4 | 5 => in_layer(layers.len() - 1),
            6 => any_up_to(start.length()),
            _ => any_up_to(start.length() + 1),
        }
    };
    Case { start, targets: recipes.into_iter().map(target_from).collect() }
}

/// A strategy for a [`Case`]. It shrinks towards short starts and few, near targets.
#[cfg(feature = "proptest")]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = Case> {
    use proptest::prelude::*;
    let targets = proptest::collection::vec((0..8_u8, 0..48_u8, any::<u16>()), 1..=8);
    (0..LENGTHS.len() as u8, proptest::array::uniform9(0..9_u8), targets).prop_map(case_from)
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Case {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let (length, digits, count) =
            (bytes.arbitrary()?, bytes.arbitrary()?, bytes.int_in_range(1..=8)?);
        let targets = (0..count).map(|_| bytes.arbitrary()).collect::<Result<_, _>>()?;
        Ok(case_from((length, digits, targets)))
    }
}
