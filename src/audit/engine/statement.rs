//! What a problem says besides its inputs and answers.

use std::time::Duration;

use crate::judge::HouseRules;

/// A problem's names, its limits, and what its judge asks of a program.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its name in reports.
    pub name: String,
    /// The arguments that choose it on a command line.
    pub arguments: String,
    /// Words by which a contest's task is known to be this problem, in lower case.
    pub task_names: Vec<String>,
    pub time_limit: Duration,
    pub megabytes: u64,
    /// The most bytes that a run may write.
    pub output_limit: u64,
    /// How long generated cases are tried, unless the user says.
    pub budget: Duration,
    /// How many of the first cases a build with sanitizers runs.
    pub sanitized_runs: usize,
    /// The judge's input and output files, if it does not use the standard streams.
    pub files: Option<(&'static str, &'static str)>,
    /// The files that any judge of this problem uses.
    pub usual_files: Vec<(&'static str, &'static str)>,
    /// `None` if the problem has no judge. Its limits are then so wide that no language gets more.
    pub house_rules: Option<HouseRules>,
    /// Whether each line of the input is a query, which one line of the output answers.
    pub is_line_by_line: bool,
    /// Whether several outputs are right, so that comparing them as text would be unfair.
    pub needs_a_checker: bool,
}

impl Statement {
    /// The output limit of P6.
    pub(crate) const USUAL_OUTPUT_LIMIT: u64 = 8 << 20;
}
