//! From a violation to what the user reads: its kind, its smallest query and its regression test.

use super::subject::Subject;
use crate::harness::shrink::shrink;
use crate::{Clause, Violation};

/// Failures of different kinds are taken for different mistakes, so shrinking keeps the kind.
pub(super) fn kind<S: Subject>(subject: &S, query: &S::Query, violation: &Violation) -> String {
    let detail = match violation.clause {
        // The place of the panic.
        Clause::ENDS_NORMALLY => violation.reason.split(": ").next().unwrap_or_default(),
        _ if violation.observed.starts_with("no ") => "no answer",
        _ => "",
    };
    format!("{} {detail} {}", violation.clause.id(), subject.starts_at_a_goal(query))
}

/// The violation on the simplest form of a fuzzer's `query`, with its regression test after the reason.
pub(super) fn shrunk<S: Subject>(
    subject: &S,
    query: &S::Query,
    violation: Violation,
    check: &dyn Fn(&S::Query) -> Result<(), Violation>,
) -> Violation {
    let own_kind = kind(subject, query, &violation);
    let fails_alike = |form: S::Query| {
        let violation = check(&form).err()?;
        (kind(subject, &form, &violation) == own_kind).then_some((form, violation))
    };
    let (smallest, mut violation) = shrink(
        (query.clone(), violation),
        |(query, _)| subject.simpler(query),
        |mut forms| forms.find_map(&fails_alike),
    );
    let query = subject.query_as_rust(&smallest, usize::MAX).expect("any length will do");
    violation.reason +=
        &format!("\n\n{}", regression_test(subject, &check_as_rust(subject, &query)));
    violation
}

/// The statements that check the solver on `query`, which is a Rust expression.
pub(super) fn check_as_rust(subject: &impl Subject, query: &str) -> String {
    let (receiver, method) = (subject.receiver_as_rust(), subject.method());
    format!(
        "let query = {query};\n\
         {receiver}.check_{method}(&query, solver).unwrap_or_else(|why| panic!(\"{{why}}\"));"
    )
}

pub(super) fn regression_test(subject: &impl Subject, statements: &str) -> String {
    let closures = match subject.is_prepared() {
        true => "`prepare` and `solver` are your closures",
        false => "`solver` is your closure",
    };
    format!(
        "As a regression test, in which {closures}:\n\n\
         #[test]\nfn regression() {{\n    let settings = fewest::graphs::{};\n    {}\n}}",
        subject.settings_as_rust(),
        statements.replace('\n', "\n    ")
    )
}

/// A list as Rust, unless it has more than `most_items`.
pub(super) fn slice_as_rust(items: &[impl std::fmt::Debug], most_items: usize) -> Option<String> {
    (items.len() <= most_items).then(|| format!("&{items:?}"))
}
