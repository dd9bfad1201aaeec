//! How an output that says the right thing is laid out wrongly.

use super::reply::{Reply, are_among, quoted};
use crate::audit::Part;
use crate::audit::catalogue::finding::Finding;
use crate::audit::puzzles::Exchange;
use crate::judge::output::Lines;
use crate::messages::say;

/// How the layout of the `reported` output is off, or else that of several others. A difference that
/// has no name may be a wrong answer in disguise, so it is told only `as_a_last_resort`.
pub(super) fn of(
    replies: &[Reply],
    reported: &Exchange,
    as_a_last_resort: bool,
) -> Option<Finding> {
    let off = |reply: &Reply| compared(&reply.run.output, &reply.tidied()?, as_a_last_resort);
    let own = replies.iter().find(|reply| reply.input == reported.input).and_then(off);
    own.or_else(|| replies.iter().filter_map(off).nth(1))
}

/// How `output` differs from `wanted`, which says the same in the edition's layout, if it does.
pub(super) fn compared(output: &[u8], wanted: &[u8], even_unnamed: bool) -> Option<Finding> {
    // How many spaces follow a count is free in the editions that have any.
    let [output, wanted] = [output, wanted].map(|text| String::from_utf8_lossy(text).into_owned());
    let [own, right] = [&output, &wanted].map(|text| text.replace("  ", " "));
    if Lines::new(own.as_bytes()).eq(Lines::new(right.as_bytes())) {
        return None;
    }
    let [own, right] = [own, right].map(|text| text.split_whitespace().collect::<String>());
    let [own_words, right_words] = [&output, &wanted].map(|text| text.split_whitespace().count());
    let is_number = |c: char| c.is_ascii_digit() || c == '-';
    let is_line_by_line = wanted.lines().count() == output.lines().count();
    // The answer 1 also begins the line "12 states", and only whole lines tell where it stands.
    let [own_lines, right_lines] =
        [&output, &wanted].map(|text| Vec::from_iter(Lines::new(text.as_bytes())));
    let is_at_the_top = own_lines.starts_with(&right_lines);
    let is_at_the_end = own_lines.ends_with(&right_lines);
    let is_within = are_among(&right_lines, &own_lines);
    let mut part = Part::Output;
    let how = match own.strip_suffix(&right) {
        _ if output.starts_with('\u{feff}') => say!("begins-with-a-mark"),
        Some("") if output.lines().any(|line| line.starts_with([' ', '\t'])) => {
            say!("leading-space")
        }
        Some("") if own_words > right_words => say!("spaced-letters"),
        Some("") => say!("line-breaks"),
        _ if own.to_uppercase() == right => say!("lower-case-letters"),
        _ if own == right.trim_start_matches(is_number) => say!("no-count"),
        _ if right.is_empty() || is_within && !is_at_the_top && !is_at_the_end => {
            say!("text-around")
        }
        _ if is_at_the_top || own.starts_with(&right) && !is_at_the_end => say!("text-after"),
        Some("-1") => {
            part = Part::Input;
            say!("extra-answer")
        }
        Some(before) if is_line_by_line && !before.starts_with(is_number) => say!("prompt"),
        Some(_) => say!("text-before"),
        None => even_unnamed.then(|| say!("other-layout"))?,
    };
    // Of a long output, the first line that differs is shown.
    let mut lines = output.split_inclusive('\n').zip(wanted.split_inclusive('\n'));
    let differing = lines.find(|(a, b)| a != b).filter(|_| is_line_by_line && right_words > 3);
    let (output, wanted) = differing.unwrap_or((&output, &wanted));
    let [output, wanted] = [output, wanted].map(quoted);
    Some(Finding::new(part, say!("prints-for", how, output, wanted)))
}
