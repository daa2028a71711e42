//! `semirandom-gui`: starts `semirandom gui` on a double click, with no terminal behind it.
#![windows_subsystem = "windows"]

use std::env::consts::EXE_SUFFIX;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

fn main() -> ExitCode {
    let own = std::env::current_exe().unwrap_or_default();
    let program = own.with_file_name(format!("semirandom{EXE_SUFFIX}"));
    match run(&program) {
        Ok(status) => ExitCode::from(status.code().map_or(1, |code| code as u8)),
        Err(cause) => {
            let program = program.display();
            tell(&format!(
                "error: {program} cannot be started: {cause}; unpack the whole zip, and keep both programs in one folder"
            ));
            ExitCode::FAILURE
        }
    }
}

fn run(program: &Path) -> io::Result<ExitStatus> {
    let mut window = Command::new(program);
    window
        .args(["gui", "--close-with-page"])
        .args(std::env::args_os().skip(1))
        .stderr(Stdio::piped());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut window, CREATE_NO_WINDOW);
    }
    let mut window = window.spawn()?;
    let complaints = BufReader::new(window.stderr.take().expect("it is piped"));
    for line in complaints.lines().map_while(Result::ok) {
        match line.starts_with("error: ") || line.starts_with("warning: ") {
            true => tell(&line),
            false => eprintln!("{line}"),
        }
    }
    window.wait()
}

/// On Windows nobody would see what is printed.
fn tell(complaint: &str) {
    eprintln!("{complaint}");
    #[cfg(windows)]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Warning)
        .set_title("semirandom")
        .set_description(format!("{complaint}\n\nCtrl+C copies this message."))
        .show();
}
