//! What a search from some sources finds.

/// Wider than a weight, so that no sum overflows.
pub(crate) type Cost = i128;

/// A negative cycle: its nodes in order, with the first not repeated.
pub(super) type Cycle = Vec<usize>;

/// The cheapest known path to each node.
pub(in crate::graphs) struct Tree {
    pub(in crate::graphs) costs: Vec<Option<Cost>>,
    /// The node before each node on that path.
    pub(super) parents: Vec<Option<usize>>,
}

impl Tree {
    pub(super) fn new(nodes: usize, sources: &[usize]) -> Tree {
        let mut tree = Tree { costs: vec![None; nodes], parents: vec![None; nodes] };
        for &source in sources {
            tree.costs[source] = Some(0);
        }
        tree
    }

    /// Takes the edge into the tree if it makes `to` cheaper, and says whether it did.
    pub(super) fn relax(&mut self, from: usize, to: usize, weight: i64) -> bool {
        let Some(so_far) = self.costs[from] else { return false };
        let cost = so_far + Cost::from(weight);
        let is_cheaper = self.costs[to].is_none_or(|known| cost < known);
        if is_cheaper {
            self.costs[to] = Some(cost);
            self.parents[to] = Some(from);
        }
        is_cheaper
    }

    /// `node`, its parent, and so on.
    pub(super) fn way_back(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.parents[node])
    }

    /// The cycle that the way back from `node` runs into.
    pub(super) fn cycle_behind(&self, node: usize) -> Cycle {
        let on_cycle =
            self.way_back(node).nth(self.parents.len()).expect("the way back has no end");
        let mut cycle = vec![on_cycle];
        cycle.extend(self.way_back(on_cycle).skip(1).take_while(|&node| node != on_cycle));
        cycle.reverse();
        cycle
    }
}
