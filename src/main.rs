//! The `fewest` command. Each subcommand has its own file under `cli/`.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
