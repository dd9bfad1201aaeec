//! Canaries: programs that are known to be right, which show whether a toolchain works.

use anyhow::bail;
use fewest::messages::{Message, say};

use super::build::{Build, BuildError};
use super::launch::Inherit;
use super::sources::Sources;
use super::toolchains::Toolchain;
use crate::cli::scratch::Scratch;
use crate::cli::system;

/// The canary's memory limit. It ignores the user's, which may be too low for any runtime.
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
        Err(BuildError::Machine(error)) => return Err(error),
        Err(BuildError::Other(said)) => bail!(say!("tool-does-not-work", tool, said)),
        Err(BuildError::Output(said)) => said,
    };
    let said = said.lines().map(str::trim).filter(|line| !line.is_empty()).take(2);
    let trouble = say!("tool-does-not-work", tool, said = Message::joined(said, "; "));
    let limits = [true, false].into_iter().filter_map(system::machine_limit);
    bail!(limits.fold(trouble, |what, limit| say!("under-a-limit", what, limit)))
}

/// The line ending to write so that a program reads CRLF, if there is one. On Windows, C's runtime
/// drops the carriage return before each line feed. On a judge it does not.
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
) -> Result<Build, BuildError> {
    Build::new(Sources::of_text(source, tools), tools, scratch, MEMORY, inherit)
}

fn output(build: &Build, input: &str) -> Result<String, BuildError> {
    build.run_tool(build.launch("").words, input)
}
