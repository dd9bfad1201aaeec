//! The digit game's generators. Nothing here searches, so generating costs next to nothing.

use super::Trial;
use super::trial::{NEAR, cut, range_of, spelt};
use crate::digits::{Number, reference};
use crate::harness::source::Source;

/// How often a start has each length. Long starts are common, because `verify` proves the rest.
const LENGTHS: [(usize, usize); 9] =
    [(3, 1), (5, 2), (40, 3), (48, 4), (48, 5), (54, 6), (48, 7), (9, 8), (1, 9)];

/// From so many digits on, most of a search's cost is its tables, and a third move adds little to that.
const LENGTH_FOR_THREE_MOVES: usize = 8;

/// More numbers than two moves reach from any start.
const THREE_MOVES: usize = 2000;

/// What a case may cost. Its size is the count of numbers that are written with its start's range of digits.
#[derive(Clone, Copy)]
struct Effort {
    /// Up to this size the reference searches the whole game.
    whole_size: usize,
    /// Otherwise it searches so many numbers.
    survey: usize,
    /// Targets and a walk take the solver to the end of its search, so they need a size and a length
    /// of at most these.
    deep_size: usize,
    deep_length: usize,
    most_targets: usize,
}

const USUAL: Effort =
    Effort { whole_size: 750, survey: NEAR, deep_size: 100_000, deep_length: 6, most_targets: 4 };
const GREATER: Effort = Effort { whole_size: 4000, deep_size: 600_000, deep_length: 7, ..USUAL };

/// The digits from which a start is made.
#[derive(Clone, Copy)]
enum Digits {
    Any,
    /// Half of them 1 or 9, which come first and last in a solver's tables.
    Outer,
    /// Five in a row, which are cheap to search to the end.
    Narrow,
    /// Five in a row, arranged like 33351, which reaches the furthest.
    Far,
}

/// A case whose start has up to `longest` digits.
#[cfg(feature = "proptest")]
fn mixed_trial(source: &mut Source, longest: usize) -> Trial {
    const GREATEST: Effort =
        Effort { whole_size: 100_000, deep_size: 5_000_000, deep_length: 8, ..USUAL };
    let longest = longest.clamp(1, Number::MAX_LENGTH);
    let length = source.weighted(&LENGTHS[..longest]);
    let effort = source.weighted(&[(206, USUAL), (48, GREATER), (2, GREATEST)]);
    trial(source, length, effort, longest)
}

/// A case of well under a millisecond, for a fuzzer. It keeps the inputs that reach the most code, so
/// costly ones must be impossible, not merely rare.
#[cfg(feature = "arbitrary")]
fn quick_trial(source: &mut Source) -> Trial {
    const LEAST: Effort =
        Effort { whole_size: 0, survey: 2, deep_size: 60_000, deep_length: 6, most_targets: 1 };
    let length = source.pick(&[3, 4, 5, 6, 2, 1]);
    trial(source, length, LEAST, Number::MAX_LENGTH)
}

/// What [`quick_trial`] leaves out.
#[cfg(feature = "arbitrary")]
pub(crate) fn costly_trial(source: &mut Source) -> Trial {
    let length = source.weighted(&[(2, 5), (1, 6), (6, 7), (2, 8), (5, 9)]);
    trial(source, length, GREATER, length)
}

/// A start of six or seven digits, which is often its own mirror image.
#[cfg(feature = "arbitrary")]
pub(crate) fn long_start(source: &mut Source) -> Number {
    let length = source.pick(&[6, 7]);
    let is_mirrored = source.chance_of(1, 2);
    let start = start(source, length);
    if is_mirrored { super::whole_search::mirror::symmetric(start) } else { start }
}

/// A start and one to four targets, of up to `longest` digits each.
pub(crate) fn start_and_targets(source: &mut Source, longest: usize) -> (Number, Vec<Number>) {
    let length = source.weighted(&LENGTHS[..longest]);
    let start = start(source, length);
    let count = 1 + source.below(USUAL.most_targets);
    (start, (0..count).map(|_| cut(target(source, start), longest)).collect())
}

/// Its parts come in the order in which a fuzzer, whose inputs grow slowly, should reach them. The
/// claimed path has up to `longest` digits.
fn trial(source: &mut Source, length: usize, effort: Effort, longest: usize) -> Trial {
    let start = start(source, length);
    let first_target = target(source, start);
    let steps = source.below(4 * length + 1);
    let claimed_path = claimed_path(source, longest);

    let (low, high) = range_of(start);
    let size = (high - low + 1).pow(length as u32);
    let nearest = if length >= LENGTH_FOR_THREE_MOVES { THREE_MOVES } else { effort.survey };
    let survey = if size <= effort.whole_size { Trial::WHOLE_TABLE } else { nearest };
    let mut trial = Trial { survey, claimed_path, ..Trial::new(start) };
    if size <= effort.deep_size && length <= effort.deep_length {
        trial.walk = source.bytes(steps);
        let more_targets = source.below(effort.most_targets);
        trial.targets.push(first_target);
        trial.targets.extend((0..more_targets).map(|_| target(source, start)));
    }
    trial
}

/// It takes nine bytes for any `length`, so that a change of length moves no later choice.
fn number_between(source: &mut Source, length: usize, low: usize, high: usize) -> Number {
    let digits: [usize; Number::MAX_LENGTH] =
        std::array::from_fn(|_| low + source.below(high - low + 1));
    spelt(length, |at| digits[at])
}

fn start(source: &mut Source, length: usize) -> Number {
    let kinds = [(3, Digits::Any), (1, Digits::Outer), (1, Digits::Narrow), (1, Digits::Far)];
    let digits = source.weighted(&kinds);
    let low = 1 + source.below(5);
    match digits {
        Digits::Any => number_between(source, length, 1, 9),
        Digits::Outer => {
            let outer = if low.is_multiple_of(2) { 1 } else { 9 };
            let rolls: [usize; Number::MAX_LENGTH] = std::array::from_fn(|_| source.below(18));
            spelt(length, |at| if rolls[at] < 9 { 1 + rolls[at] } else { outer })
        }
        Digits::Narrow => number_between(source, length, low, low + 4),
        Digits::Far => {
            // It takes as many bytes as the others.
            source.bytes(Number::MAX_LENGTH);
            spelt(length, |at| match length - at {
                1 => low,
                2 => low + 4,
                _ => low + 2,
            })
        }
    }
}

/// Mostly a number that is about as long as `start`, with digits in its range or strictly inside it.
/// Those are deep, or hard to tell from a reachable one. Otherwise any number, up to a digit too long.
fn target(source: &mut Source, start: Number) -> Number {
    let (low, high) = range_of(start);
    let (kind, any_length) = (source.below(8), 1 + source.below(start.length() + 1));
    let length = start.length().saturating_sub(kind % 2).max(1);
    match kind {
        0 | 1 => number_between(source, any_length, 1, 9),
        2..=4 if low + 1 < high => number_between(source, length, low + 1, high - 1),
        _ => number_between(source, length, low, high),
    }
}

/// Legal moves, of which one is in half of the paths a near miss.
pub(crate) fn claimed_path(source: &mut Source, longest: usize) -> Vec<Number> {
    let length = 1 + source.below(longest);
    let mut path = vec![number_between(source, length, 1, 9)];
    let most_steps = source.weighted(&[(8, 5), (7, 14), (1, 50)]);
    let steps = 1 + source.below(most_steps);
    let missed_step = source.below(2 * steps);
    for step in 0..steps {
        let last = path[step];
        let moves = reference::moves(last, path[0]);
        if step == missed_step {
            path.push(near_miss(source, last));
        } else if moves.is_empty() {
            break;
        } else {
            // The last moves are the insertions, without which a long path would run out of digits.
            let can_insert = moves[moves.len() - 1].1.length() > last.length();
            let among = if can_insert { source.pick(&[2, 2, 64]) } else { moves.len() };
            path.push(moves[moves.len() - 1 - source.below(among.min(moves.len()))].1);
        }
    }
    path
}

/// What a move would give if one of its conditions were dropped.
fn near_miss(source: &mut Source, before: Number) -> Number {
    let mut digits: Vec<usize> = before.digits_from_last().map(usize::from).collect();
    digits.reverse();
    let (at, any_digit) = (source.below(digits.len()), 1 + source.below(9));
    match source.below(8) {
        0 => {}
        1 => digits[at] = any_digit,
        2 => digits.rotate_left(at),
        3 => digits.insert(at + source.below(2), digits[at]),
        4 => digits.insert(at + source.below(2), any_digit),
        // An insertion that is legal but for the cap, if there is a gap for one.
        _ => {
            let mut uncapped = reference::moves(before, Number::trusted(999_999_999));
            uncapped.retain(|(_, result)| result.length() > before.length());
            return if uncapped.is_empty() { before } else { source.pick(&uncapped).1 };
        }
    }
    spelt(digits.len(), |at| digits[at])
}

#[cfg(feature = "proptest")]
impl Trial {
    /// A strategy for cases whose starts have up to `longest` digits. It shrinks towards short
    /// starts and one near target.
    pub fn strategy(longest: usize) -> impl proptest::strategy::Strategy<Value = Trial> {
        Trial::generated(longest)
    }

    pub(super) fn generated(longest: usize) -> crate::harness::strategy::Generated<Trial> {
        crate::harness::strategy::Generated::by(move |source| mixed_trial(source, longest))
    }
}

#[cfg(feature = "proptest")]
impl proptest::arbitrary::Arbitrary for Trial {
    type Parameters = ();
    type Strategy = proptest::strategy::BoxedStrategy<Trial>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        proptest::strategy::Strategy::boxed(Trial::strategy(Number::MAX_LENGTH))
    }
}

#[cfg(feature = "arbitrary")]
crate::harness::source::arbitrary_by!(Trial, quick_trial);
