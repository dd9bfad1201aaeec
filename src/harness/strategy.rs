//! A generator as a proptest strategy. Proptest's own shrinking could only change the seed.

use std::fmt::Debug;

use proptest::prelude::{Rng, Strategy};
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::{Forms, Shrink};
use super::source::Source;

/// Generates a test case from a seeded source, and shrinks it with [`Shrink`].
pub(crate) struct Generated<T>(Box<dyn Fn(&mut Source) -> T>);

impl<T> Generated<T> {
    pub(crate) fn by(generate: impl Fn(&mut Source) -> T + 'static) -> Self {
        Generated(Box::new(generate))
    }
}

impl<T> Debug for Generated<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("generated cases")
    }
}

impl<T: Shrink> Strategy for Generated<T> {
    type Tree = Shrinking<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = runner.rng().next_u64();
        Ok(Shrinking::from(self.0(&mut Source::seeded(seed))))
    }
}

/// The descent of [`shrink`](super::shrink::shrink), one step at a time, as proptest asks for it.
pub(crate) struct Shrinking<T> {
    failing: T,
    being_tried: Option<T>,
    /// The rest of its simpler forms, once they have been asked for.
    untried: Option<Forms<T>>,
}

impl<T> From<T> for Shrinking<T> {
    fn from(failing: T) -> Self {
        Shrinking { failing, being_tried: None, untried: None }
    }
}

impl<T: Shrink> Shrinking<T> {
    fn try_the_next(&mut self) {
        let untried = self.untried.get_or_insert_with(|| self.failing.simpler());
        self.being_tried = untried.next();
    }
}

impl<T: Shrink> ValueTree for Shrinking<T> {
    type Value = T;

    fn current(&self) -> T {
        self.being_tried.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(failing) = self.being_tried.take() {
            *self = Shrinking::from(failing);
        }
        self.try_the_next();
        self.being_tried.is_some()
    }

    /// After the last form it goes back to the failing case, which is a change too.
    fn complicate(&mut self) -> bool {
        let was_trying = self.being_tried.is_some();
        if was_trying {
            self.try_the_next();
        }
        was_trying
    }
}
