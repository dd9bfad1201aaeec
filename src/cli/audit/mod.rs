//! `fewest audit`: the library's audit engine over child processes.

mod args;
mod build;
mod canary;
mod class;
mod ending;
mod examine;
mod hints;
mod house_rules;
mod launch;
mod machine;
mod manner;
mod outcome;
mod outline;
mod process;
mod program;
mod render;
mod reproduce;
mod sanitizers;
mod save;
mod score;
mod setting;
mod sources;
mod streams;
mod subject;
mod symptom;
mod toolchains;

pub use args::Args;
pub use class::run;
