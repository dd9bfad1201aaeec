//! The simpler forms of a failing trial.

use super::Trial;
use crate::board::{Board, MoveSet, reference, simpler};
use crate::harness::shrink::{Forms, Shrink, shorter};

impl Shrink for Trial {
    fn simpler(&self) -> Forms<Trial> {
        let mut forms = Vec::new();
        if self.start != Board::SOLVED {
            let targets = self.targets.iter().map(|target| target.seen_from(self.start)).collect();
            forms.push(Trial { start: Board::SOLVED, targets, ..self.clone() });
        }
        if !self.moves.is_standard() {
            let fewer = shorter(self.moves.images()).into_iter().flat_map(MoveSet::new);
            for moves in [MoveSet::standard()].into_iter().chain(fewer) {
                forms.push(Trial { moves, ..self.clone() });
            }
        }
        for walk in shorter(&self.walk) {
            forms.push(Trial { walk, ..self.clone() });
        }
        for targets in shorter(&self.targets) {
            forms.push(Trial { targets, ..self.clone() });
        }
        for letters in shorter(&Vec::from_iter(self.claimed_word.chars())) {
            forms.push(Trial { claimed_word: String::from_iter(letters), ..self.clone() });
        }
        if let [target] = self.targets[..] {
            let search = reference::Search::nearest(self.start, &self.moves, simpler::NEAREST);
            let earlier = search.boards().split(|&board| board == target).next().unwrap_or(&[]);
            let word = search.word(target).unwrap_or_default();
            for nearer in simpler::targets(self.start, &self.moves, &word, earlier) {
                forms.push(Trial { targets: vec![nearer], ..self.clone() });
            }
        }
        Box::new(forms.into_iter())
    }
}
