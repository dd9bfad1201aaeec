//! The one integration binary. A test of the rules says which clauses of `spec.md` it checks.

mod architecture;
mod board;
mod certifiers;
mod digits;
mod generators;
mod inputs;
mod outputs;
mod spec;
mod support;
mod values;
