//! The test of [`distances`](super::distances) on many tables at once, one in each byte lane.

use super::UNREACHED;
use crate::digits::{Number, reference};

/// Tables that are checked together.
pub(crate) const LANES: usize = 32;

/// One number's entry in each table.
pub(crate) type Entries = [u8; LANES];

/// The reference's moves under one length cap, evaluated once.
pub(crate) struct Graph {
    /// For each number, the indices of those that lead to it.
    origins: Vec<Vec<u32>>,
}

impl Graph {
    /// The graph for every start that is as long as `start`.
    pub(crate) fn new(start: Number) -> Graph {
        let mut origins = vec![Vec::new(); Number::count_up_to(start.length())];
        for (index, number) in (0..).zip(Number::up_to(start.length())) {
            for (_, next) in reference::moves(number, start) {
                origins[next.index()].push(index);
            }
        }
        // Copying lays the lists side by side in memory, in the order in which they are read.
        Graph { origins: origins.clone() }
    }

    /// The first lane whose table is wrong, given each lane's start in rising order.
    pub(crate) fn first_wrong_lane(&self, starts: &[Number], tables: &[Entries]) -> Option<usize> {
        let mut starts_ahead = starts.iter().map(|start| start.index()).enumerate().peekable();
        let mut differences = [0; LANES];
        for (index, origins) in self.origins.iter().enumerate() {
            let mut implied = [UNREACHED; LANES];
            for &origin in origins {
                let entries = &tables[origin as usize];
                implied = std::array::from_fn(|lane| implied[lane].min(entries[lane]));
            }
            implied = implied.map(|least| least.saturating_add(1));
            if let Some((lane, _)) = starts_ahead.next_if(|&(_, start)| start == index) {
                implied[lane] = 0;
            }
            let claimed = &tables[index];
            differences =
                std::array::from_fn(|lane| differences[lane].max(implied[lane] ^ claimed[lane]));
        }
        (0..starts.len()).find(|&lane| differences[lane] != 0)
    }
}
