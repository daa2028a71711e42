//! The `semirandom` command.

/// With the allocator of musl, which the Linux download is built on, a map takes over half as long again.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    semirandom::run(std::env::args_os())
}
