//! The tests of everything but the properties, the harness and the graphs.
//! A test of the rules says which clauses of `spec.md` it checks.

mod architecture;
mod board;
mod certifiers;
#[cfg(all(feature = "cli", unix))]
mod commands;
mod digits;
#[cfg(feature = "audit")]
mod inputs;
#[cfg(feature = "audit")]
mod messages;
#[cfg(feature = "audit")]
mod outputs;
#[cfg(feature = "audit")]
mod problems;
#[cfg(feature = "audit")]
mod spec;
#[path = "../support/mod.rs"]
mod support;
mod values;
