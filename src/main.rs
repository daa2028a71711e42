//! The `semirandom` command.

fn main() -> std::process::ExitCode {
    semirandom::run(std::env::args_os())
}
