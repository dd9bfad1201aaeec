//! The edges at each node, so that a search takes time in proportion to what it touches.

/// From, to and weight.
pub(crate) type Edge = (usize, usize, i64);

/// The ends of an edge, in a form that is equal for parallel edges.
pub(super) fn pair(is_directed: bool, from: usize, to: usize) -> (usize, usize) {
    if is_directed { (from, to) } else { (from.min(to), from.max(to)) }
}

/// Which edges count as a node's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    Leaving,
    Arriving,
    Both,
}

impl Direction {
    /// The other end of `edge` and its weight, if the edge is one of `node`'s own.
    pub(super) fn across(self, (from, to, weight): Edge, node: usize) -> Option<(usize, i64)> {
        if from == node && self != Direction::Arriving {
            Some((to, weight))
        } else if to == node && self != Direction::Leaving {
            Some((from, weight))
        } else {
            None
        }
    }

    /// The nodes whose own `edge` is. A loop counts once.
    fn owners(self, (from, to, _): Edge) -> impl Iterator<Item = usize> {
        let first = if self == Direction::Arriving { to } else { from };
        let second = (self == Direction::Both && from != to).then_some(to);
        std::iter::once(first).chain(second)
    }
}

/// One item for each edge of each node, in the order of the edges.
pub(super) struct Adjacency<T> {
    /// Where each node's items begin, and then where the last one's end.
    offsets: Vec<usize>,
    items: Vec<T>,
}

/// The node at the other end of each edge, with the edge's weight.
pub(super) type Neighbours = Adjacency<(usize, i64)>;

impl<T: Copy + Default> Adjacency<T> {
    /// `item` is given a node, and the position in `edges` of one of its edges.
    pub(super) fn new(
        nodes: usize,
        edges: &[Edge],
        direction: Direction,
        item: impl Fn(usize, usize) -> T,
    ) -> Self {
        let owners = |edge: Edge| direction.owners(edge).filter(|&node| node < nodes);
        let mut offsets = vec![0; nodes + 1];
        for node in edges.iter().flat_map(|&edge| owners(edge)) {
            offsets[node] += 1;
        }
        for node in 0..nodes {
            offsets[node + 1] += offsets[node];
        }
        // Each node's items are filled in from their end, which leaves its offset at their beginning.
        let mut items = vec![T::default(); offsets[nodes]];
        for (position, &edge) in edges.iter().enumerate().rev() {
            for node in owners(edge) {
                offsets[node] -= 1;
                items[offsets[node]] = item(node, position);
            }
        }
        Adjacency { offsets, items }
    }

    pub(super) fn nodes(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn of(&self, node: usize) -> &[T] {
        &self.items[self.offsets[node]..self.offsets[node + 1]]
    }
}

impl Neighbours {
    pub(super) fn along(nodes: usize, edges: &[Edge], direction: Direction) -> Neighbours {
        Adjacency::new(nodes, edges, direction, |node, position| {
            let (from, to, weight) = edges[position];
            (if from == node { to } else { from }, weight)
        })
    }

    /// The nodes that `roots` reach and that are not yet `seen`, each after all that a depth-first search
    /// finds from it.
    pub(super) fn postorder(&self, roots: &[usize], seen: &mut [bool]) -> Vec<usize> {
        let mut order = Vec::new();
        let mut stack = Vec::new();
        for &root in roots {
            if !std::mem::replace(&mut seen[root], true) {
                stack.push((root, self.of(root).iter()));
            }
            while let Some((node, untried)) = stack.last_mut() {
                if let Some(&(next, _)) = untried.find(|&&(next, _)| !seen[next]) {
                    seen[next] = true;
                    stack.push((next, self.of(next).iter()));
                } else {
                    order.push(*node);
                    stack.pop();
                }
            }
        }
        order
    }
}
