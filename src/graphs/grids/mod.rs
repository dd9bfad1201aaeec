//! Grids: the same parts as for graphs, for a search that is given cells and walls.

#[cfg(feature = "proptest")]
mod assert;
mod comparison;
pub(crate) mod families;
pub(crate) mod flaws;
pub(crate) mod generate;
mod picture;
mod prepared;
mod query;
mod question;
pub(crate) mod reference;
pub(crate) mod repair;
mod settings;
pub(crate) mod shrink;
mod steps;

pub use prepared::PreparedGrids;
pub use query::GridQuery;
pub use settings::Grids;
