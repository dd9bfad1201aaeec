//! What a default audit of a right program costs on the problems of graphs.

use std::path::Path;
use std::process::Command;

use crate::Bench;
use crate::measure::{Job, jobs_by_turns, print};
use crate::sections::{FEWEST, job};

pub fn default_audits(bench: &Bench) {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/problems");
    let nothing = bench.file("nothing", "");
    let audit = |problem: &str, program: &Path| -> Job {
        let mut audit = job(problem, FEWEST, &format!("audit {problem} --json"), &nothing);
        audit.words.push(program.into());
        audit
    };

    let problems = ["acwing852", "p4779", "cses1672", "library-checker"];
    let sources = problems.map(|problem| audit(problem, &programs.join(format!("{problem}.cpp"))));
    print("a default audit of a right C++ source", problems, &jobs_by_turns(3, &sources));

    // The compiler would be the largest process, so it runs beforehand.
    let built = bench.scratch.path().join("built");
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-w", "-o"]).arg(&built).arg(programs.join("library-checker.cpp"));
    assert!(compiler.status().unwrap().success());
    println!(
        "the peak memory on library-checker: {:.0} MiB",
        audit("library-checker", &built).peak()
    );

    let report = audit("graph", &programs.join("graph.py")).output();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["verdict"], "pass");
    println!("graphs through a Python program in the default budget: {}", report["covered"]);
}
