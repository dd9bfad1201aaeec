//! Each family grows while the solver keeps up.
//!
//! The clock decides how far a family grows, which can only make a run miss a mistake. It gives one
//! verdict, on a time that explodes, and that needs several measurements that no busy machine explains.

use std::sync::Arc;
use std::time::Duration;

use super::case::{Case, Generator, Origin};
use crate::harness::runner::{Failure, Runner, Test};
use crate::harness::strategy::Shrinking;
use crate::harness::usage;
use crate::text::{grouped, joined};
use crate::{Clause, Violation};

const FIRST_SIZE: usize = 8;

/// Each family is tried up to this size whatever it takes. An all-pairs solver can still afford it.
pub(in crate::graphs) const SURE_SIZE: usize = 300;

/// Between the sure size and the modest one, a family drops out once it takes this long,
const SLOW_TIME: Duration = Duration::from_millis(20);
/// unless its time is so many times that at half the size, and may be about to explode.
const STEEP: u32 = 16;

/// A modest size is greater than the last by this part of it. So an exponential time, with the memory
/// that goes with it, grows only about tenfold in the step in which it is noticed.
const STEP_PART: usize = 6;

/// A time has exploded if it is this long,
const EXPLODED_TIME: Duration = Duration::from_millis(200);
/// and so many times the median of all families at that size,
const TIMES_THE_MEDIAN: u32 = 1_000;
/// and so many times the family's own at half the size. No polynomial of degree 6 grows so fast.
const TIMES_THE_HALF: u32 = 100;

/// So often a time is measured again before it counts against the solver. The least counts.
const REMEASUREMENTS: usize = 2;

/// A family doubles if that is foreseen to take no longer than this,
const TIME_FOR_A_CASE: Duration = Duration::from_millis(150);
/// or than this for each node or cell, since large inputs no longer fit the caches.
const TIME_FOR_EACH_UNIT: Duration = Duration::from_micros(3);

/// Doubling may take four times the memory. Once the process has held this much,
const MUCH_MEMORY: usize = 400 << 20;
/// and this much for each node or cell,
const MUCH_MEMORY_FOR_EACH_UNIT: usize = 3 << 10;
/// a family may gain only so much time beyond the linear, in which no machine fills much over a gigabyte.
const TIME_UNDER_MUCH_MEMORY: Duration = Duration::from_millis(50);

/// A slow solver whose time is linear may go further. All families together get this much for each unit
/// of the greatest size, which takes an unoptimised build to the end of the first few.
const SPARE_TIME_FOR_EACH_UNIT: Duration = Duration::from_micros(30);

struct Family {
    name: &'static str,
    seed: u64,
    greatest_size: usize,
    /// The time of each size that has passed.
    times: Vec<(usize, Duration)>,
    /// The nodes, cells or queries of its last member, whichever it has most of.
    extent: usize,
    is_stopped: bool,
}

pub(super) struct Growth<'a, G: Generator> {
    generator: &'a Arc<G>,
    test: &'a Test<'a, Case<G>>,
    families: Vec<Family>,
    /// The nodes or cells of the largest input that has passed.
    most_units: usize,
}

/// How growing can fail.
pub(super) enum Stop<G: Generator> {
    Wrong(Failure<Case<G>>),
    Exploded(Case<G>, Violation),
}

impl<'a, G: Generator> Growth<'a, G> {
    pub(super) fn new(
        generator: &'a Arc<G>,
        test: &'a Test<'a, Case<G>>,
        runner: &mut Runner,
    ) -> Self {
        let family = |(name, greatest_size)| Family {
            name,
            seed: runner.another_seed(),
            greatest_size,
            times: Vec::new(),
            extent: 0,
            is_stopped: false,
        };
        Growth {
            generator,
            test,
            families: generator.families().into_iter().map(family).collect(),
            most_units: 0,
        }
    }

    /// Tries all families side by side up to the modest size, in small steps.
    pub(super) fn up_to_the_modest_size(
        &mut self,
        runner: &mut Runner,
    ) -> Result<(), Box<Stop<G>>> {
        let next = |&size: &usize| {
            (size < G::MODEST_SIZE).then(|| (size + size.div_ceil(STEP_PART)).min(G::MODEST_SIZE))
        };
        for size in std::iter::successors(Some(FIRST_SIZE), next) {
            let mut tried = Vec::new();
            for at in 0..self.families.len() {
                let is_due = size <= SURE_SIZE || !self.families[at].is_slow_but_steady();
                if is_due && self.try_size(at, size, runner)? {
                    tried.push(at);
                }
            }
            for &at in &tried {
                self.check_for_explosion(at, &tried, runner)?;
            }
        }
        Ok(())
    }

    /// Doubles each family in turn, until it has its greatest size or the solver gets slow.
    pub(super) fn by_doubling(&mut self, runner: &mut Runner) -> Result<(), Box<Stop<G>>> {
        let greatest = self.families.iter().map(|family| family.greatest_size).max().unwrap_or(0);
        let mut spare_time = SPARE_TIME_FOR_EACH_UNIT * greatest as u32;
        for at in 0..self.families.len() {
            let mut size = self.families[at].times.last().map_or(G::MODEST_SIZE, |&(size, _)| size);
            while size < self.families[at].greatest_size {
                size = (2 * size).min(self.families[at].greatest_size);
                if !self.can_afford(at, size, &mut spare_time, runner) {
                    self.families[at].is_stopped = true;
                    break;
                }
                self.try_size(at, size, runner)?;
            }
        }
        Ok(())
    }

    /// How large the inputs got, for the summary of a pass.
    pub(super) fn summary(&self) -> String {
        let mut summary =
            format!("The largest input had {} {}.", grouped(self.most_units as u64), G::UNIT);
        let stopped = self.families.iter().filter(|family| family.is_stopped);
        let size =
            |family: &Family| format!("{} at {}", family.name, grouped(family.extent as u64));
        let sizes = joined(stopped.map(size), ", ");
        if !sizes.is_empty() {
            summary += &format!(" Time or memory stopped the growth of {sizes}.");
        }
        summary
    }

    fn case(&self, at: usize, size: usize) -> Option<Case<G>> {
        let Family { name, seed, .. } = self.families[at];
        Case::generate(self.generator, Origin { shape: name, size, seed })
    }

    /// Says whether the family had a new member to try.
    fn try_size(
        &mut self,
        at: usize,
        size: usize,
        runner: &mut Runner,
    ) -> Result<bool, Box<Stop<G>>> {
        let size = size.min(self.families[at].greatest_size);
        let is_new = self.families[at].times.last().is_none_or(|&(last, _)| last < size);
        let Some(case) = is_new.then(|| self.case(at, size)).flatten() else { return Ok(false) };
        let units = G::units(&case.query);
        let extent = units.max(G::queries(&case.query));
        let time = runner.try_fixed(Shrinking::from(case), self.test).map_err(Stop::Wrong)?;
        let family = &mut self.families[at];
        family.times.push((size, time));
        family.extent = extent;
        self.most_units = self.most_units.max(units);
        Ok(true)
    }

    /// Measures the family's last size again, and keeps the lesser time.
    fn remeasure(&mut self, at: usize, runner: &Runner) {
        let Some(&(size, time)) = self.families[at].times.last() else { return };
        let again = self.case(at, size).and_then(|case| runner.time_of_a_pass(&case, self.test));
        self.families[at].times.pop();
        self.families[at].times.push((size, again.map_or(time, |again| again.min(time))));
    }

    fn check_for_explosion(
        &mut self,
        at: usize,
        tried: &[usize],
        runner: &Runner,
    ) -> Result<(), Box<Stop<G>>> {
        let last_time = |&at: &usize| Some(self.families[at].times.last()?.1);
        let mut times: Vec<Duration> = tried.iter().filter_map(last_time).collect();
        times.sort_unstable();
        let median = times[times.len() / 2];
        for _ in 0..REMEASUREMENTS {
            if self.families[at].explosion(median).is_none() {
                return Ok(());
            }
            self.remeasure(at, runner);
        }
        let Some((size, time)) = self.families[at].explosion(median) else { return Ok(()) };
        let case = self.case(at, size).expect("it was generated before");
        let reason = format!(
            "its time on the family {:?} is over {TIMES_THE_HALF} times that at half the size, and would \
             soon have no end. If it is meant for small inputs only, set {}",
            self.families[at].name,
            G::BOUND
        );
        let expected = format!("a time near {median:.0?}, as on other shapes of this size");
        let violation = Violation::of(
            Clause::NO_EXPLOSION,
            &case.query,
            expected,
            format!("{time:.0?}"),
            reason,
        );
        Err(Box::new(Stop::Exploded(case, violation)))
    }

    /// Time that grows faster than the input may be memory that does, so it gets none of the spare time.
    fn can_afford(
        &mut self,
        at: usize,
        size: usize,
        spare_time: &mut Duration,
        runner: &Runner,
    ) -> bool {
        let allowed = TIME_FOR_A_CASE.max(TIME_FOR_EACH_UNIT * size as u32);
        let much_memory = MUCH_MEMORY.max(MUCH_MEMORY_FOR_EACH_UNIT.saturating_mul(size));
        let has_used_much = usage::peak_memory().is_some_and(|peak| peak > much_memory);
        let allowed_beyond_linear = if has_used_much { TIME_UNDER_MUCH_MEMORY } else { allowed };
        if !has_used_much && self.families[at].forecast(size).beyond_linear > allowed {
            self.remeasure(at, runner);
        }
        let Forecast { linear, beyond_linear } = self.families[at].forecast(size);
        if beyond_linear > allowed_beyond_linear {
            return false;
        }
        if linear + beyond_linear <= allowed {
            return true;
        }
        spare_time.checked_sub(linear + beyond_linear).inspect(|&left| *spare_time = left).is_some()
    }
}

/// The two parts of the time that a size is foreseen to take.
#[derive(Default)]
struct Forecast {
    linear: Duration,
    beyond_linear: Duration,
}

impl Family {
    fn time_at_half_of(&self, size: usize) -> Option<Duration> {
        Some(self.times.iter().find(|&&(earlier, _)| 2 * earlier >= size)?.1)
    }

    fn is_slow_but_steady(&self) -> bool {
        let Some(&(size, time)) = self.times.last() else { return false };
        time > SLOW_TIME && self.time_at_half_of(size).is_some_and(|at_half| time < at_half * STEEP)
    }

    /// The last size and its time, if that has exploded.
    fn explosion(&self, median: Duration) -> Option<(usize, Duration)> {
        let &(size, time) = self.times.last()?;
        let at_half = self.time_at_half_of(size)?;
        let has_exploded = time >= EXPLODED_TIME
            && time >= median * TIMES_THE_MEDIAN
            && time >= at_half * TIMES_THE_HALF;
        has_exploded.then_some((size, time))
    }

    /// The least time for each unit so far is taken as the linear part, since a busy machine can only add
    /// to a time. The rest of the last time is taken to be quadratic.
    fn forecast(&self, size: usize) -> Forecast {
        let Some(&(last_size, last_time)) = self.times.last() else { return Forecast::default() };
        let at_the_last_size =
            |&(size, time): &(usize, Duration)| time.mul_f64(last_size as f64 / size as f64);
        let linear = self.times.iter().map(at_the_last_size).fold(last_time, Duration::min);
        let factor = size as f64 / last_size as f64;
        Forecast {
            linear: linear.mul_f64(factor),
            beyond_linear: (last_time - linear).mul_f64(factor * factor),
        }
    }
}
