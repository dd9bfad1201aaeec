//! How much more expensive than the cheapest a path may be.

/// The setting `within`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Factor(pub(super) f64);

impl Factor {
    pub(super) const EXACT: Factor = Factor(1.0);

    /// A factor such as 1.15 is no `f64`, so the bound is widened by this part of itself.
    const ROUNDING: f64 = 1e-14;

    pub(super) fn validate(self) -> Result<(), String> {
        if self.0 >= 1.0 {
            return Ok(());
        }
        Err(format!("within({:?}) needs a factor of at least 1", self.0))
    }

    /// Whether `cost` is near enough to `least`. Under the factor 1, nothing is rounded.
    pub(super) fn allows(self, cost: i128, least: i128) -> bool {
        if self == Factor::EXACT {
            return cost <= least;
        }
        self.0.is_infinite() || cost as f64 <= least as f64 * self.0 * (1.0 + Factor::ROUNDING)
    }

    /// Why a cost that this does not allow is wrong.
    pub(super) fn reason(self) -> String {
        if self == Factor::EXACT {
            return "another path is cheaper".to_owned();
        }
        format!("that is more than {} times the least cost", self.0)
    }

    /// The call that sets it, as Rust.
    pub(super) fn as_rust(self) -> String {
        match self {
            Factor::EXACT => String::new(),
            Factor(f64::INFINITY) => ".within(f64::INFINITY)".to_owned(),
            Factor(factor) => format!(".within({factor:?})"),
        }
    }
}
