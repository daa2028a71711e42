//! What a printed command calls the program.

use std::path::Path;

/// Gives the shortest name that finds the program from here. PowerShell gives its whole path, however it was called.
pub(super) fn callable(program: &Path) -> String {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let is_found = std::env::split_paths(&search_path).any(|it| Some(&*it) == program.parent());
    let nearby = std::env::current_dir()
        .ok()
        .and_then(|here| program.strip_prefix(here).ok());
    match (program.file_stem(), nearby) {
        (Some(name), _) if is_found => name.to_string_lossy().into(),
        (_, Some(rest)) => format!("./{}", rest.display()),
        _ => program.display().to_string(),
    }
}
