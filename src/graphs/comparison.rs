//! A solver's answer for one graph, compared with the reference's.

use super::flaws::{Flaw, first_repeat, path_cost};
use super::question::Question;
use super::reference::{self, Cost};
use super::{Assertion, Graphs, Query};
use crate::harness::messages::{first_difference, guarded, listed, listed_around};
use crate::text::counted;
use crate::{Clause, Violation};

/// `check_k_paths` asks for these many, until it has asked for more than there are.
const COUNTS_OF_PATHS: [usize; 9] = [1, 2, 3, 4, 5, 7, 10, 16, 40];

/// Each `check_` method puts one query to a solver. The solver's panic is a violation too.
///
/// They panic themselves only if the settings or the query cannot be used.
impl Graphs {
    /// The distance is the cost of a cheapest path, and `None` if no goal is reachable (S2, S3).
    #[track_caller]
    pub fn check_distance(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Option<i64>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::Distance, query, &|query| {
            self.judge_distance(query, answer(query, &solver)?)
        })
    }

    /// A path is its nodes, with both ends; from a node to itself, that one node. Of parallel edges it
    /// takes the cheapest. Any cheapest path passes, even if it goes round a cycle that costs nothing
    /// (S1, S2, S4).
    #[track_caller]
    pub fn check_path(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Option<Vec<usize>>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::Path, query, &|query| {
            self.judge_path(query, answer(query, &solver)?.as_deref())
        })
    }

    /// The path as for [`check_path`](Graphs::check_path), and the cost that the solver reports for it
    /// (S11).
    #[track_caller]
    pub fn check_path_and_cost(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Option<(Vec<usize>, i64)>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::PathAndCost, query, &|query| {
            let actual = answer(query, &solver)?;
            self.judge_path(query, actual.as_ref().map(|(path, _)| &path[..]))?;
            actual.map_or(Ok(()), |(path, cost)| judge_cost(query, &path, cost))
        })
    }

    /// Of the cheapest paths, the least as a list of nodes. Weights are at least 1 (S5).
    #[track_caller]
    pub fn check_first_path(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Option<Vec<usize>>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::FirstPath, query, &|query| {
            let path = answer(query, &solver)?;
            self.judge_path(query, path.as_deref())?;
            path.map_or(Ok(()), |path| judge_order(query, &path))
        })
    }

    /// Every cheapest path once, as a list of nodes, in any order. Weights are at least 1 (S6).
    #[track_caller]
    pub fn check_all_paths(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Vec<Vec<usize>>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::AllPaths, query, &|query| {
            judge_all_paths(query, &answer(query, &solver)?)
        })
    }

    /// The k cheapest paths that repeat no node, cheapest first, or all of them if there are fewer.
    /// Ties may fall either way. The solver is asked several times, with k from 1 to 40 (S7).
    #[track_caller]
    pub fn check_k_paths(
        &self,
        query: &Query,
        solver: impl Fn(&Query, usize) -> Vec<Vec<usize>>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::KPaths, query, &|query| compare_k_paths(query, &solver))
    }

    /// A negative cycle that the start reaches, if there is one: its nodes in order, with the first not
    /// repeated (S8). Under [`cycles_anywhere`](Graphs::cycles_anywhere), any negative cycle (S10).
    #[track_caller]
    pub fn check_negative_cycle(
        &self,
        query: &Query,
        solver: impl Fn(&Query) -> Option<Vec<usize>>,
    ) -> Result<(), Violation> {
        Question::check(self, Assertion::NegativeCycle, query, &|query| {
            self.judge_negative_cycle(query, answer(query, &solver)?.as_deref())
        })
    }

    fn judge_distance(&self, query: &Query, actual: Option<i64>) -> Result<(), Violation> {
        let expected = reference::cheapest_path(query);
        let least = expected.as_ref().map(|&(_, least)| least);
        let Some(flaw) = self.flaw_of_distance(least, actual.map(Cost::from)) else {
            return Ok(());
        };
        let expected = match expected {
            Some((path, least)) => format!("{least}, by {}", listed(&path)),
            None => "no distance".to_owned(),
        };
        let actual = actual.map_or("no distance".to_owned(), |distance| distance.to_string());
        Err(Violation::of(flaw.clause(), query, expected, actual, self.reason(flaw)))
    }

    fn judge_path(&self, query: &Query, actual: Option<&[usize]>) -> Result<(), Violation> {
        let expected = reference::cheapest_path(query);
        let least = expected.as_ref().map(|&(_, least)| least);
        let Some(flaw) = self.flaw_of_path(query, least, actual) else { return Ok(()) };
        let expected = expected.as_ref().map(|(path, _)| &path[..]);
        let parting = expected.zip(actual).map_or(0, |(one, other)| first_difference(one, other));
        let shown = |path: Option<&[usize]>| match path {
            Some(path) => priced(query, path, flaw.position().unwrap_or(parting)),
            None => "no path".to_owned(),
        };
        Err(Violation::of(flaw.clause(), query, shown(expected), shown(actual), self.reason(flaw)))
    }

    fn judge_negative_cycle(
        &self,
        query: &Query,
        actual: Option<&[usize]>,
    ) -> Result<(), Violation> {
        let Some(flaw) = self.flaw_of_cycle(query, actual) else { return Ok(()) };
        let shown = |cycle: Option<&[usize]>| cycle.map_or("no cycle".to_owned(), listed);
        let expected = shown(self.negative_cycle(query).as_deref());
        Err(Violation::of(
            self.clause_of_cycles(),
            query,
            expected,
            shown(actual),
            self.reason(flaw),
        ))
    }

    fn reason(&self, flaw: Flaw) -> String {
        match flaw {
            Flaw::DistanceTooGreat | Flaw::PathTooExpensive { .. } => self.within.reason(),
            Flaw::MissedCycle if !self.has_cycles_anywhere => {
                "the start reaches a negative cycle".to_owned()
            }
            _ => flaw.to_string(),
        }
    }
}

fn answer<T>(query: &Query, solver: &dyn Fn(&Query) -> T) -> Result<T, Violation> {
    query.lent_to(|query| guarded(|| query.to_string(), || solver(query)))
}

/// `path` is known to be right.
fn judge_cost(query: &Query, path: &[usize], reported: i64) -> Result<(), Violation> {
    if path_cost(query, path) == Ok(reported.into()) {
        return Ok(());
    }
    let observed = format!("that path, with a reported cost of {reported}");
    let reason = "the path is right, and the cost is not the sum of its weights";
    Err(Violation::of(Clause::REPORTED_COST, query, priced(query, path, 0), observed, reason))
}

/// `actual` is known to be a cheapest path.
fn judge_order(query: &Query, actual: &[usize]) -> Result<(), Violation> {
    let expected = reference::first_path(query).unwrap_or_default();
    if actual == expected {
        return Ok(());
    }
    let at = first_difference(actual, &expected);
    let reason = format!("a path as cheap has {} where this has {}", expected[at], actual[at]);
    let (expected, actual) = (priced(query, &expected, at), priced(query, actual, at));
    Err(Violation::of(Clause::LEAST_PATH, query, expected, actual, reason))
}

fn judge_all_paths(query: &Query, actual: &[Vec<usize>]) -> Result<(), Violation> {
    let expected = reference::cheapest_paths(query);
    let refuse = |clause, reason: String| {
        Err(Violation::of(
            clause,
            query,
            all_priced(query, &expected),
            all_priced(query, actual),
            reason,
        ))
    };
    let mut is_listed = vec![false; expected.len()];
    for path in actual {
        if let Err(flaw) = path_cost(query, path) {
            return refuse(Clause::ALONG_EDGES, format!("in {}, {flaw}", listed(path)));
        }
        let Ok(place) = expected.binary_search(path) else {
            return refuse(Clause::ALL_PATHS, format!("{} is not a cheapest path", listed(path)));
        };
        if std::mem::replace(&mut is_listed[place], true) {
            return refuse(Clause::ALL_PATHS, format!("{} is listed twice", listed(path)));
        }
    }
    match is_listed.iter().position(|&is_listed| !is_listed) {
        Some(place) => {
            refuse(Clause::ALL_PATHS, format!("{} is missing", listed(&expected[place])))
        }
        None => Ok(()),
    }
}

fn compare_k_paths(
    query: &Query,
    solver: &dyn Fn(&Query, usize) -> Vec<Vec<usize>>,
) -> Result<(), Violation> {
    let all = reference::simple_paths(query);
    for k in COUNTS_OF_PATHS {
        let input = || format!("{query}\nk: {k}");
        let expected = &all[..k.min(all.len())];
        let actual = query.lent_to(|query| guarded(input, || solver(query, k)))?;
        if let Some((clause, reason)) = flaw_of_k_paths(query, expected, &actual) {
            let expected: Vec<Vec<usize>> = expected.iter().map(|(path, _)| path.clone()).collect();
            let (expected, actual) = (all_priced(query, &expected), all_priced(query, &actual));
            return Err(Violation::of(clause, input(), expected, actual, reason));
        }
        if k > all.len() {
            break;
        }
    }
    Ok(())
}

fn flaw_of_k_paths(
    query: &Query,
    expected: &[(Vec<usize>, Cost)],
    actual: &[Vec<usize>],
) -> Option<(Clause, String)> {
    for (place, (path, (_, least))) in actual.iter().zip(expected).enumerate() {
        let (clause, why) = match path_cost(query, path) {
            Err(flaw) => (Clause::ALONG_EDGES, flaw.to_string()),
            Ok(_) if first_repeat(query, path).is_some() => {
                (Clause::K_PATHS, "a node is repeated".to_owned())
            }
            Ok(_) if actual[..place].contains(path) => {
                (Clause::K_PATHS, "an earlier path is repeated".to_owned())
            }
            Ok(cost) if cost != *least => {
                (Clause::K_PATHS, format!("the cost is {cost}, and should be {least}"))
            }
            Ok(_) => continue,
        };
        return Some((clause, format!("in path number {}, {}, {why}", place + 1, listed(path))));
    }
    let wrong_count =
        format!("it gives {}, and not {}", counted(actual.len(), "path"), expected.len());
    (actual.len() != expected.len()).then_some((Clause::K_PATHS, wrong_count))
}

/// The part of `path` around index `at`, with its cost if it has one.
fn priced(query: &Query, path: &[usize], at: usize) -> String {
    match path_cost(query, path) {
        Ok(cost) => format!("{} at a cost of {cost}", listed_around(path, at)),
        Err(_) => listed_around(path, at),
    }
}

/// A line for each of the first paths.
fn all_priced(query: &Query, paths: &[Vec<usize>]) -> String {
    const SHOWN: usize = 10;
    if paths.is_empty() {
        return "no paths".to_owned();
    }
    let mut lines: Vec<String> =
        paths.iter().take(SHOWN).map(|path| priced(query, path, 0)).collect();
    if paths.len() > SHOWN {
        lines.push(format!("and {} more", paths.len() - SHOWN));
    }
    lines.join("\n")
}
