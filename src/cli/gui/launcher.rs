//! `semirandom-gui`: the window on a double click, with no terminal behind it.
#![windows_subsystem = "windows"]

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

fn main() -> std::process::ExitCode {
    let mut given = std::env::args_os();
    // The commands that the page shows are for the program that lies beside this one.
    let own = PathBuf::from(given.next().unwrap_or_default());
    let program = own.with_file_name(format!("semirandom{EXE_SUFFIX}"));
    let call: [OsString; 3] = [program.into(), "gui".into(), "--close-with-page".into()];
    semirandom::run(call.into_iter().chain(given))
}
