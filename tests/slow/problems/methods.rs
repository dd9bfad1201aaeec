//! The exported tests against methods that are right and slow. Steps are counted, so no clock decides.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use fewest::audit::AnyProblem;

use super::numbers;
use crate::support::graph_problem;

/// A fast core takes about two seconds to scan so many edges.
const TOO_MANY: u64 = 1_500_000_000;

/// Any machine scans so many in a tenth of a second.
const FEW: u64 = 20_000_000;

/// A step that uses a heap takes as long as so many that only compare.
const STEPS_OF_A_HEAP: u64 = 30;

/// The same for a step that takes a node from a queue.
const STEPS_OF_A_QUEUE: u64 = 3;

struct Search {
    successors: Vec<Vec<(u32, i64)>>,
    distances: Vec<i64>,
    start: usize,
    steps: u64,
}

impl Search {
    /// Scans the edges of `node`, and hands on each node that gets cheaper, or also that ties.
    fn relax(&mut self, node: usize, on_a_tie: bool, mut queue: impl FnMut(usize, &[i64])) {
        self.steps += self.successors[node].len() as u64;
        let so_far = self.distances[node];
        for &(next, weight) in &self.successors[node] {
            if so_far + weight - i64::from(on_a_tie) < self.distances[next as usize] {
                self.distances[next as usize] = so_far + weight;
                queue(next as usize, &self.distances);
            }
        }
    }

    fn dijkstra(&mut self, skips_stale_entries: bool, on_a_tie: bool) {
        let mut heap = BinaryHeap::from([Reverse((0, self.start))]);
        while let Some(Reverse((cost, node))) = heap.pop().filter(|_| self.steps < TOO_MANY) {
            let before = heap.len();
            if !skips_stale_entries || cost == self.distances[node] {
                self.relax(node, on_a_tie, |next, all| heap.push(Reverse((all[next], next))));
            }
            self.steps += (heap.len() - before) as u64 * STEPS_OF_A_HEAP;
        }
    }

    fn spfa(&mut self, small_label_first: bool) {
        let mut queue = VecDeque::from([self.start]);
        let mut is_queued = vec![false; self.distances.len()];
        while let Some(node) = queue.pop_front().filter(|_| self.steps < TOO_MANY) {
            is_queued[node] = false;
            self.steps += STEPS_OF_A_QUEUE;
            self.relax(node, false, |next, all| {
                if std::mem::replace(&mut is_queued[next], true) {
                } else if small_label_first && queue.front().is_some_and(|&it| all[next] < all[it])
                {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            });
        }
    }
}

/// The most steps that `method` takes on one of `tests`, or the first count that is too many.
fn most_steps(tests: &[Vec<Vec<i64>>], method: fn(&mut Search)) -> u64 {
    let mut most = 0;
    for lines in tests {
        let nodes = lines[0][0] as usize + 1;
        let start = lines[0].get(2).map_or(1, |&start| start as usize);
        let mut search = Search {
            successors: vec![Vec::new(); nodes],
            distances: vec![i64::MAX; nodes],
            start,
            steps: 0,
        };
        for edge in &lines[1..] {
            search.successors[edge[0] as usize].push((edge[1] as u32, edge[2]));
        }
        search.distances[start] = 0;
        method(&mut search);
        most = most.max(search.steps);
        if most >= TOO_MANY {
            break;
        }
    }
    most
}

fn tests_of(name: &str) -> Vec<Vec<Vec<i64>>> {
    graph_problem(name, &[]).tests().map(|test| numbers(&test.input.to_string())).collect()
}

#[test]
fn the_tests_of_p4779_defeat_the_slow_methods_and_not_a_good_dijkstra() {
    let mut tests = tests_of("p4779");
    assert!(most_steps(&tests, |it| it.dijkstra(true, false)) < FEW);
    assert!(most_steps(&tests, |it| it.dijkstra(true, true)) >= TOO_MANY, "queueing on a tie");
    // The fans come late, and the lattices before them take SPFA seconds.
    tests.reverse();
    assert!(most_steps(&tests, |it| it.dijkstra(false, false)) >= TOO_MANY, "stale entries");
    assert!(most_steps(&tests, |it| it.spfa(false)) >= TOO_MANY, "SPFA");
    assert!(most_steps(&tests, |it| it.spfa(true)) >= TOO_MANY, "SPFA with small label first");
}

#[test]
fn spfa_is_quick_where_the_judge_accepts_it() {
    for name in ["p3371", "acwing851"] {
        assert!(most_steps(&tests_of(name), |it| it.spfa(false)) < FEW, "{name}");
    }
}
