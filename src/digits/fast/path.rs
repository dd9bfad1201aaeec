//! The canonical path, recovered from distances alone.

use super::moves::{moves, origins};
use crate::digits::Number;

/// Walks back from `target` to collect every number on a shortest path, then forwards, always to
/// the least of those. Gives `None` only if the distances contradict the moves.
pub(super) fn canonical(
    start: Number,
    target: Number,
    distance: usize,
    distance_of: impl Fn(Number) -> Option<usize>,
) -> Option<Vec<Number>> {
    let mut layers = vec![vec![target]];
    for depth in (0..distance).rev() {
        let mut layer: Vec<Number> = (layers.last()?.iter())
            .flat_map(|&number| origins(number, start))
            .filter(|&origin| distance_of(origin) == Some(depth))
            .collect();
        layer.sort_unstable();
        layer.dedup();
        layers.push(layer);
    }
    let mut path = vec![start];
    for layer in layers.iter().rev().skip(1) {
        let results = moves(*path.last()?, start).into_iter().map(|(_, result)| result);
        path.push(results.filter(|result| layer.binary_search(result).is_ok()).min()?);
    }
    Some(path)
}
