//! Lesser targets, or a lesser start. One run can try thousands of targets, so they come in batches.

use std::sync::Arc;

use super::FEW_QUERIES;
use crate::audit::puzzles::plan::planned::{JUDGE_NUMBERS, Planned};
use crate::digits::{Number, Target, simpler};
use crate::harness::shrink::{Forms, nearer};
use crate::judge::input::{JUDGE_QUERIES, Queries};

/// Where targets must be tried one at a time, so many of the least are.
const LEAST_TARGETS: u64 = 90;

pub(super) fn lesser(start: Number, targets: Vec<Target>) -> Forms<Planned> {
    let with_lesser_targets = with_lesser_targets(start, &targets).into_iter();
    let starts = simpler::starts(start).into_iter().chain((0..start.index()).map(Number::nth));
    let targets: Arc<[Target]> = targets.into();
    Box::new(with_lesser_targets.chain(starts.flat_map(move |start| batches(start, &targets))))
}

fn with_lesser_targets(start: Number, targets: &[Target]) -> Vec<Planned> {
    let least = Target::nth(0);
    let mut forms = Vec::new();
    if targets.len() > FEW_QUERIES {
        if targets.iter().any(|&target| target != least) {
            forms.push(Queries::digits(start, vec![least; targets.len()]).into());
        }
        return forms;
    }
    for &target in targets {
        // A copy of the target is lowered with it, since the failure may need it to stay a copy.
        let lowered = |index: u64| {
            let lower = |&other: &Target| if other == target { Target::nth(index) } else { other };
            Planned::from(Queries::digits(start, targets.iter().map(lower)))
        };
        let is_alone = targets.len() == 1;
        let tried = target.index().min(if is_alone { JUDGE_NUMBERS as u64 } else { LEAST_TARGETS });
        if is_alone {
            forms.extend(rising(start, tried as usize));
        } else {
            forms.extend((0..tried).map(lowered));
        }
        for index in nearer(target.index() as i64, tried as i64) {
            forms.push(lowered(index as u64));
        }
    }
    forms
}

/// Inputs that ask `start` for all the targets within its cap, and then for the `present` targets.
fn batches(start: Number, present: &Arc<[Target]>) -> Vec<Planned> {
    // The shortest starts can afford the targets that are too long.
    let longest = match start.length() {
        1 => present.iter().flat_map(|it| it.number()).map(Number::length).fold(2, usize::max),
        2 => 3,
        length => length,
    };
    let end = Number::count_up_to(longest).min(JUDGE_NUMBERS);
    let mut batches = rising(start, end);
    if matches!(present[..], [target] if target.index() < end as u64) {
        return batches;
    }
    match batches.last_mut() {
        Some(Planned::Rising { indices, then, .. })
            if indices.len() + present.len() <= JUDGE_QUERIES =>
        {
            *then = Arc::clone(present);
        }
        _ => batches.push(Planned::Rising { start, indices: 0..0, then: Arc::clone(present) }),
    }
    batches
}

/// The targets below index `end`, in as many inputs as they need.
fn rising(start: Number, end: usize) -> Vec<Planned> {
    let batch = |first| Planned::Rising {
        start,
        indices: first..end.min(first + JUDGE_QUERIES),
        then: [].into(),
    };
    (0..end).step_by(JUDGE_QUERIES).map(batch).collect()
}
