//! What a program's judge would reject though its answers are right (P8).
//!
//! The main pass is lenient about where the input is, how its lines end, and how slow a language may
//! be. Here each leniency is taken away in turn, and the program is run again.

use fewest::audit::Verdict;
use fewest::judge::HouseRules;
use fewest::messages::{Message, judge_names, say};

use super::build::Build;
use super::canary;
use super::manner::Manner;
use super::outcome::Concern::{self, AnswerPlace, HouseRule};
use super::outcome::{Outcome, Warning};
use super::outline::code_of;
use super::program::Program;
use super::reproduce::{evidence, warning};
use super::toolchains::pattern;

pub fn apply(program: &Program, outcome: &mut Outcome) -> anyhow::Result<()> {
    let (setting, args) = (program.setting, program.setting.args);
    let statement = &setting.statement;
    let Some(rules) = statement.house_rules else { return Ok(()) };
    let lenient = || program.manner.clone();
    outcome.judge = rules.judge;
    let judge = &judge_names(rules.judge);
    outcome.warnings.extend(program.build.iter().flat_map(|build| refusals(build, rules, judge)));

    let mut trials = Vec::from_iter(without_allowance(program, rules, judge));
    let trial = |concern, text, manner, is_certain| {
        let (program, input) = (program.in_manner(manner), setting.problem.sample());
        Trial { concern, text, is_certain, program, input }
    };
    // A contest has places of its own. So may the judge of a user who names a file.
    if program.subject.task_files.is_none() {
        let (input, answer) = statement.files.unwrap_or(("stdin", "stdout"));
        let text = say!("reads-elsewhere", place = input, judge);
        let manner = lenient().giving_as(statement);
        trials.push(trial(HouseRule, text, manner, args.input_file.is_none()));
        let used = program.record().answer_file.clone().unwrap_or("stdout".to_owned());
        let text = say!("answers-in", used = &used, edition = &statement.name, place = answer);
        let manner = lenient().taking_as(statement);
        trials.push(trial(AnswerPlace, text, manner, args.output_file.is_none()));
    }
    let mut try_line_end = |line_end, text| {
        trials.push(trial(HouseRule, text, Manner { line_end, ..lenient() }, false));
    };
    match rules.has_crlf.then(|| canary::crlf(program.toolchain, setting.scratch)) {
        Some(Some(line_end)) => try_line_end(line_end, say!("fails-on-crlf", judge)),
        Some(None) => outcome.remarks.push(say!("crlf-untried", judge)),
        None => {}
    }
    if rules.has_trailing_spaces {
        try_line_end(" \n", say!("fails-on-spaces", judge));
    }
    for Trial { concern, text, is_certain, program, input } in trials {
        match program.try_on(&input) {
            Ok(None) => {}
            // The rule is not to blame then. But only a limit can be exceeded by chance.
            Ok(Some(case)) if !case.repeats => {
                if !matches!(case.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
                    outcome.failure = Some(evidence(case, &program)?);
                    return Ok(());
                }
            }
            Ok(Some(case)) => {
                let warning = warning(concern, text, case, &program)?;
                outcome.warnings.push(Warning { is_certain, ..warning });
            }
            Err(error) if is_certain => return Err(error.into()),
            Err(_) => outcome.remarks.push(say!("rule-untried", judge)),
        }
    }
    Ok(())
}

/// A warning that is due if the program fails on the input.
struct Trial<'a> {
    concern: Concern,
    text: Message,
    is_certain: bool,
    program: Program<'a>,
    input: String,
}

/// Why the judge would not compile the source.
fn refusals(build: &Build, rules: HouseRules, judge: &Message) -> Vec<Warning> {
    let refusal =
        |text, is_certain| Warning { concern: HouseRule, text, is_certain, evidence: None };
    let mut refusals = Vec::new();
    if let Some(class) =
        rules.java_class.filter(|&c| build.toolchain.has_classes() && c != build.class)
    {
        let text = say!("other-class", own = &build.class, judge, class);
        refusals.push(refusal(text, !rules.java_class_is_inferred));
    }
    if rules.refuses_optimize_pragma && build.toolchain.is_like_c {
        let codes = build.sources.files.iter().map(|file| code_of(&file.bytes, build.toolchain));
        let surest = codes.filter_map(|code| surely_asks_to_optimize(&code)).max();
        refusals.extend(surest.map(|is_certain| refusal(say!("pragma", judge), is_certain)));
    }
    refusals
}

/// The program under the judge's limits for its language, if a run has needed more.
fn without_allowance<'a>(
    it: &Program<'a>,
    rules: HouseRules,
    judge: &Message,
) -> Option<Trial<'a>> {
    let toolchain = it.toolchain.filter(|toolchain| !toolchain.is_native())?;
    let factor = if toolchain.has_classes() { rules.java_factor } else { rules.others_factor }?;
    // A limit that the user gives stays as it is.
    let (args, mut strict, record) =
        (it.setting.args, it.in_manner(it.manner.clone()), it.record());
    let time = it.setting.statement.time_limit * factor;
    let memory = (it.setting.statement.megabytes << 20) * u64::from(factor);
    let (limit, input) = if args.time_limit.is_none() && record.slowest.0 > time {
        strict.limits.cpu = time;
        (format!("{} s", time.as_secs_f64()), record.slowest.1.clone()?)
    } else {
        // How much memory the JVM holds depends on the heap that it is given, so that says nothing.
        let counts = args.memory_limit.is_none() && !toolchain.has_classes();
        strict.limits.memory = (counts && record.largest.0 > memory).then_some(memory)?;
        (format!("{} MB", memory >> 20), record.largest.1.clone()?)
    };
    let text = say!("needed-allowance", language = toolchain.language, judge, limit);
    // The judge's machine and runtime are not this one's.
    Some(Trial { concern: HouseRule, text, is_certain: false, program: strict, input })
}

/// If C or C++ `code` has the pragma or the attribute, whether one of them is outside every `#if`.
fn surely_asks_to_optimize(code: &str) -> Option<bool> {
    let code = String::from_iter(code.split_whitespace());
    let requests = pattern(r"#pragmaGCCoptimize|__attribute__\(\(optimize|gnu::optimize");
    let befores = requests.find_iter(&code).map(|request| &code[..request.start()]);
    befores.map(|before| before.matches("#if").count() == before.matches("#endif").count()).max()
}
