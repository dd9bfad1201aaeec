//! Programs that are known to be right, with which a toolchain itself is tried.

use anyhow::bail;
use fewest::messages::{Message, say};

use super::build::{Build, Refusal};
use super::launch::Inherit;
use super::sources::Sources;
use super::toolchains::Toolchain;
use crate::cli::scratch::Scratch;
use crate::cli::system;

/// What a runtime must be able to reserve. A limit that the user has set lower is not the machine's.
const MEMORY: u64 = 64 << 20;

/// Fails unless the toolchain builds and runs its canary.
pub fn check(
    toolchain: &'static Toolchain,
    scratch: &Scratch,
    inherit: Inherit,
) -> anyhow::Result<()> {
    let tool = toolchain.tools[0];
    let canary = built(toolchain.canary, toolchain, scratch, inherit);
    let said = match canary.and_then(|it| output(&it, "")) {
        Ok(_) => return Ok(()),
        Err(Refusal::Error(error)) => return Err(error),
        Err(Refusal::Other(said)) => bail!(say!("tool-does-not-work", tool, said)),
        Err(Refusal::Said(said)) => said,
    };
    let said = said.lines().map(str::trim).filter(|line| !line.is_empty()).take(2);
    let trouble = say!("tool-does-not-work", tool, said = Message::joined(said, "; "));
    let limits = [true, false].into_iter().filter_map(system::machine_limit);
    bail!(limits.fold(trouble, |what, limit| say!("under-a-limit", what, limit)))
}

/// What to write so that a program reads CRLF, if anything does it. On Windows, C's runtime drops the
/// carriage return before each line feed, which a judge's does not.
pub fn crlf(toolchain: Option<&'static Toolchain>, scratch: &Scratch) -> Option<&'static str> {
    let probe = toolchain
        .and_then(|tools| built(tools.first_byte?, tools, scratch, Inherit::Everything).ok());
    let arrives = |way, probe: &Build| output(probe, way).is_ok_and(|code| code == "13");
    ["\r\n", "\r\r\n"].into_iter().find(|way| probe.as_ref().is_none_or(|it| arrives(way, it)))
}

fn built(
    source: &str,
    tools: &'static Toolchain,
    scratch: &Scratch,
    inherit: Inherit,
) -> Result<Build, Refusal> {
    Build::new(Sources::of_text(source, tools), tools, scratch, MEMORY, inherit)
}

fn output(build: &Build, input: &str) -> Result<String, Refusal> {
    build.run_tool(build.launch("").words, input)
}
