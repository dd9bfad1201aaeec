//! Whether a solver that fails is right once it is asked another way.

use super::{lab::Lab, layout};
use crate::audit::Finding;
use crate::audit::catalogue::layers::Layers;
use crate::audit::puzzles::Exchange;
use crate::audit::puzzles::plan::{boards::query_for, digits::every_layer};
use crate::audit::{Part, Verdict};
use crate::judge::input::Queries;
use crate::judge::{Edition, Input, Problem, Puzzle};
use crate::messages::{Message, say};
use crate::oracle;
use crate::text::joined;

/// What the `reported` failure shows, if its query is answered rightly alone.
pub(super) fn in_a_batch(lab: &mut Lab, reported: &Exchange) -> Option<Finding> {
    let (input, queries) = (&reported.input, reported.input.query_count());
    // Without an output to show the query that failed, the two ends stand for all.
    let suspects = reported.query().map_or([0, queries - 1], |query| [query; 2]);
    let mut passes = |query| lab.ask_one(input.queries.only(|at| at == query)).map(|r| r.passed());
    if !suspects.into_iter().all(|query| passes(query) == Some(true)) {
        return None;
    }
    let (question, wanted) =
        (oracle::query_in_words(input, suspects[1]), oracle::answer_text(input).ok()?);
    let output = String::from_utf8_lossy(&reported.run.output);
    if reported.verdict.is_about_cost() {
        Some(Finding::new(Part::Cost, say!("costly-in-a-batch", question, queries)))
    } else if output.split_whitespace().collect::<String>() == wanted.replace(['\n', ' '], "") {
        layout::compared(output.as_bytes(), wanted.as_bytes(), true)
    } else {
        Some(Finding::new(Part::Queries, say!("wrong-in-a-batch", question, queries)))
    }
}

type Retype = fn(&str) -> String;

/// How a solver may expect its input, and the judge's text typed that way.
fn typings(puzzle: Puzzle) -> [(Message, Retype); 3] {
    match puzzle {
        Puzzle::Board => [
            (say!("cells-unspaced"), |text| text.replace(' ', "")),
            (say!("cells-on-lines"), |text| text.replace(' ', "\n")),
            (say!("cells-spaced"), |text| {
                let spaced = |line: &str| joined(line.replace(' ', "").chars(), " ") + "\n";
                text.lines().map(spaced).collect()
            }),
        ],
        Puzzle::Digits => [
            (say!("targets-on-one-line"), |text| {
                text.trim_end().replace('\n', " ").replacen(' ', "\n", 2) + "\n"
            }),
            (say!("count-beside-start"), |text| text.replacen('\n', " ", 1)),
            (say!("count-first"), |text| {
                let mut lines: Vec<&str> = text.lines().collect();
                lines.swap(0, 1);
                lines.join("\n") + "\n"
            }),
        ],
    }
}

/// An edition or a way of typing under which a solver passes that gets next to nothing right.
pub(super) fn asked_otherwise(lab: &Lab, found: &[Finding]) -> Option<Finding> {
    let count = |verdict| lab.replies.iter().filter(|reply| reply.verdict == verdict).count();
    let (problem, own, passed) = (&lab.problem, lab.problem.edition(), count(Verdict::Pass));
    // If its answers mean anything, then it does read this edition's input.
    let has_output_wrong = found.iter().any(|finding| finding.part == Part::Output);
    let reads_it = passed > 1 || has_output_wrong;
    // One that stalls often would do so again, and that is expensive.
    let mut may_stall = count(Verdict::TimeLimit) * 4 < lab.replies.len();
    if passed * 4 > lab.replies.len() {
        return None;
    }
    let mut passes = |inputs: Vec<Input>| {
        inputs.into_iter().all(|input| {
            // A solver need not take another edition's input at all, so a refusal is no error here.
            let may_run = may_stall && !lab.session.is_out_of_time();
            let run = may_run.then(|| Exchange::with(lab.session.runner, input));
            let Some(Ok(exchange)) = run else { return false };
            may_stall = exchange.verdict != Verdict::TimeLimit;
            exchange.passed()
        })
    };
    // Passing them in another form shows nothing if it passes them in this one too.
    let mut helps = |inputs: Vec<Input>| passes(inputs) && !passes(cases(problem));
    for edition in Edition::all().iter().filter(|&e| e != own && e.puzzle() == own.puzzle()) {
        let theirs = cases(&problem.in_edition(edition));
        let reads_the_same = theirs[0].to_string() == cases(problem)[0].to_string();
        // An edition that takes any word would let a mere tie-break pass.
        let is_only_laxer = reads_the_same && !has_output_wrong;
        let is_laid_out_alike = edition.input.shape() == problem.shape();
        if !is_only_laxer && (is_laid_out_alike || !reads_it) && helps(theirs) {
            let part = if reads_the_same { Part::Output } else { Part::Input };
            return Some(Finding::new(part, say!("other-edition", name = edition.name())));
        }
    }
    for (how, retype) in typings(own.puzzle()) {
        let mut inputs = cases(problem);
        let changes = retype(&inputs[0].to_string()) != inputs[0].to_string();
        inputs.iter_mut().for_each(|input| input.retyped = Some(retype(&input.to_string())));
        if changes && helps(inputs) {
            return Some(Finding::new(Part::Input, say!("other-typing", how)));
        }
    }
    None
}

/// The sample, and two more cases that no solver passes by luck.
fn cases(problem: &Problem) -> Vec<Input> {
    let more = match problem.edition().puzzle() {
        Puzzle::Digits => [351, 1234].map(every_layer),
        Puzzle::Board => [3, 5].map(|depth| {
            let layers = Layers::of(problem.moves());
            let board = layers.most_tied(layers.greatest_distance().min(depth));
            Queries::Boards(vec![query_for(problem, board)])
        }),
    };
    [problem.sample()].into_iter().chain(more.map(|queries| problem.asking(queries))).collect()
}
