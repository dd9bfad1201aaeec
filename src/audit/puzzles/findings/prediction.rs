//! A cause is a prediction.
//!
//! A theory is a list of mistakes, and its model is a solver that makes just those. The theory stands
//! only if the model foretells the replies to fresh cases on which each of its mistakes shows, and
//! agrees with every other reply of the audit.

use super::lab::Lab;
use super::reply::Reply;
use crate::audit::Part;
use crate::audit::catalogue::cause::Cause;
use crate::audit::catalogue::finding::{Finding, Kind};
use crate::judge::input::Queries;
use crate::judge::{Input, Problem};
use crate::messages::{Message, say};

/// So many fresh cases are asked for each mistake, and at least two must be answered.
const FRESH: usize = 3;

/// The replies that refute one theory may suggest the next, this many times.
const ROUNDS: usize = 4;

/// So many cases are searched for one that parts a theory from another.
const SEARCHED: usize = 100;

pub(super) trait Model {
    type Mistake: Clone + PartialEq;
    type Prediction: PartialEq;

    fn new(problem: &Problem, theory: &[Self::Mistake]) -> Self;

    /// What it prints, unless that is anybody's guess, as for a board that it never reaches.
    fn predict(&self, input: &Input) -> Option<Self::Prediction>;

    fn agrees(&self, reply: &Reply) -> bool;
}

pub(super) type Theories<M> = Vec<Vec<<M as Model>::Mistake>>;

/// The theory with the fewest mistakes that has stood the test, and then any that fit as well.
/// Fresh cases are taken from `pool`.
pub(super) fn confirmed<M: Model>(
    lab: &mut Lab,
    propose: impl Fn(&Lab) -> Theories<M>,
    pool: impl Iterator<Item = Queries> + Clone,
) -> Theories<M> {
    let problem = lab.problem.clone();
    let model = |theory: &[M::Mistake]| M::new(&problem, theory);
    for _ in 0..ROUNDS {
        if lab.session.is_out_of_time() {
            break;
        }
        let mut theories = fitting::<M>(lab, propose(lab));
        let Some((best, alternatives)) =
            theories.split_first().filter(|(best, _)| !best.is_empty())
        else {
            break;
        };
        let (own, right) = (model(best), model(&[]));
        let differs = |case: &Queries, others: &[&M]| {
            let input = problem.asking(case.clone());
            let prediction = own.predict(&input);
            others.iter().all(|other| other.predict(&input) != prediction).then_some(prediction)
        };
        let in_time = || pool.clone().take_while(|_| !lab.session.is_out_of_time());
        let fresh = || in_time().filter(|case| lab.reply(case).is_none());
        let showing = |mistake: usize| {
            let without = model(&[&best[..mistake], &best[mistake + 1..]].concat());
            let others = &[&right, &without][..best.len().min(2)];
            Vec::from_iter(fresh().filter(|c| differs(c, others).flatten().is_some()).take(FRESH))
        };
        let tests: Vec<Vec<Queries>> = (0..best.len()).map(showing).collect();
        let mut cases = tests.concat();
        for alternative in alternatives.iter().map(|alternative| model(alternative)) {
            cases.extend(
                fresh().take(SEARCHED).find(|case| differs(case, &[&alternative]).is_some()),
            );
        }
        lab.ask(cases, 2);

        let refutation = lab.recalled().find(|reply| !own.agrees(reply));
        let Some(refutation) = refutation else {
            let is_answered =
                |case: &&Queries| lab.reply(case).is_some_and(|r| r.run.ending.is_none());
            let is_tested = tests.iter().all(|cases| cases.iter().filter(is_answered).count() >= 2);
            theories.retain(|_| is_tested);
            return fitting::<M>(lab, theories);
        };
        lab.replies.push(refutation);
    }
    Vec::new()
}

/// Those of `theories` that agree with every reply and have no mistake to spare, the shortest first.
pub(super) fn fitting<M: Model>(lab: &Lab, mut theories: Theories<M>) -> Theories<M> {
    theories.sort_by_cached_key(Vec::len);
    let mut kept: Theories<M> = Vec::new();
    for theory in theories {
        if !kept.iter().any(|shorter| shorter.iter().all(|mistake| theory.contains(mistake))) {
            let model = M::new(&lab.problem, &theory);
            kept.extend(lab.replies.iter().all(|reply| model.agrees(reply)).then_some(theory));
        }
    }
    kept
}

/// The first of the `confirmed` theories as causes, and that the second fits too.
pub(super) fn causes<T: Clone>(
    confirmed: &[Vec<T>],
    cause: fn(T) -> Cause,
    told: impl Fn(&T) -> Finding,
) -> Vec<Finding> {
    let as_cause =
        |mistake: &T| Finding { kind: Kind::Cause(cause(mistake.clone())), ..told(mistake) };
    let as_causes = |theory: &Vec<T>| Vec::from_iter(theory.iter().map(as_cause));
    let mut findings = confirmed.first().map(as_causes).unwrap_or_default();
    if let Some(alternative) = confirmed.get(1).map(as_causes) {
        let all = Message::joined(alternative.iter().map(Finding::message), say!("semicolon"));
        findings.push(Finding { kind: Kind::Alternative, ..Finding::new(Part::Unknown, all) });
    }
    findings
}
