//! `semirandom-gui`: starts `semirandom gui` on a double click, with no terminal behind it.
#![windows_subsystem = "windows"]

use std::env::consts::EXE_SUFFIX;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let own = std::env::current_exe().unwrap_or_default();
    let program = own.with_file_name(format!("semirandom{EXE_SUFFIX}"));
    let mut window = Command::new(&program);
    window
        .args(["gui", "--close-with-page"])
        .args(std::env::args_os().skip(1));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut window, CREATE_NO_WINDOW);
    }
    match window.status() {
        Ok(status) => ExitCode::from(status.code().map_or(1, |code| code as u8)),
        Err(cause) => {
            eprintln!(
                "error: {} cannot be started: {cause}; keep both programs in one folder",
                program.display()
            );
            ExitCode::FAILURE
        }
    }
}
