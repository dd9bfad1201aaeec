//! The settings of a run, from the caller, the environment and the defaults, in that order.

use std::str::FromStr;
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

use crate::text::quote;

const SEED: u64 = 1107;

/// Solvers and builds differ a thousandfold in speed, so a clock may end a run early.
pub(super) const MINUTE: Duration = Duration::from_secs(60);

const PATIENCE: Duration = Duration::from_secs(4 * 60);

const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub(super) struct Settings {
    /// Its `cases` and its `rng_seed` are those of the run.
    pub(super) config: Config,
    /// How long the generated cases may take, unless their count was asked for.
    pub(super) time: Option<Duration>,
    /// How long they may take if that makes a pass of a refusal, unless their time was asked for.
    pub(super) patience: Option<Duration>,
    pub(super) shrinking_time: Duration,
    /// How long one case may take, and the setting that raises this.
    pub(super) timeout: (Duration, &'static str),
    /// Whether each case is printed before it is tried.
    pub(super) traces: bool,
}

impl Settings {
    /// Takes the count from `config` if it `has_count`, and otherwise only as the default.
    ///
    /// Panics on a variable that cannot be read, where proptest would go on with a default.
    #[track_caller]
    pub(super) fn new(mut config: Config, mut has_count: bool) -> Settings {
        for name in ["PROPTEST_MAX_SHRINK_ITERS", "PROPTEST_MAX_SHRINK_TIME"] {
            variable::<u32>(name, "a whole number");
        }
        let seed = variable("PROPTEST_RNG_SEED", "a whole number").unwrap_or(SEED);
        if config.rng_seed == RngSeed::Random {
            config.rng_seed = RngSeed::Fixed(seed);
        }
        if let Some(count) = variable("PROPTEST_CASES", "a whole number, such as 100000")
            && !has_count
        {
            config.cases = count;
            has_count = true;
        }
        assert!(config.cases > 0, "a run of 0 cases shows nothing: raise their count");

        let seconds = variable("FEWEST_SECONDS", "a number of seconds");
        let patience = seconds.is_none().then_some(PATIENCE);
        let time = seconds.map_or(MINUTE, |Seconds(time)| time);
        let in_variable = variable("PROPTEST_TIMEOUT", "a whole number of milliseconds");
        let timeout = match (config.timeout(), in_variable.unwrap_or(0)) {
            (0, 0) => (time.max(MINUTE), "FEWEST_SECONDS"),
            (own, other) if own == 0 || own == other => (milliseconds(other), "PROPTEST_TIMEOUT"),
            (own, _) => (milliseconds(own), "the `timeout` of the Config"),
        };
        let shrinking_time = match config.max_shrink_time {
            0 => SHRINKING_TIME,
            own => milliseconds(own),
        };
        let traces = std::env::var_os("FEWEST_TRACE").is_some();
        Settings {
            config,
            time: (!has_count).then_some(time),
            patience,
            shrinking_time,
            timeout,
            traces,
        }
    }
}

struct Seconds(Duration);

impl FromStr for Seconds {
    type Err = ();

    fn from_str(text: &str) -> Result<Seconds, ()> {
        let seconds = text.parse().map_err(drop)?;
        Duration::try_from_secs_f64(seconds).map(Seconds).map_err(drop)
    }
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

/// The value of an environment variable, if it is set.
#[track_caller]
fn variable<T: FromStr>(name: &str, expected: &str) -> Option<T> {
    let text = std::env::var_os(name)?;
    let Some(value) = text.to_str().and_then(|text| text.parse().ok()) else {
        panic!("{name} must be {expected}, and not {}", quote(text.as_encoded_bytes()));
    };
    Some(value)
}
