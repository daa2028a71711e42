//! Sets broken scripts aside before a library is used. Ours are checked by the tests instead, unless a mod may break them.

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::game::Tables;
use crate::library::{Library, bundled_path};

/// Gives every error in the library, and then every warning.
pub(crate) fn set_aside(library: &mut Library, tables: &Tables) -> Vec<Diagnostic> {
    let (mut faults, mut broken) = (library.diagnostics.clone(), Vec::new());
    library.set_aside_for_missing_mods(tables);
    for script in library.sound() {
        let is_own = bundled_path(&script.source).is_none();
        if (is_own || tables.has_mods()) && script.is_for(tables.game()) {
            let findings = super::script::check(script, &library.resources, tables);
            broken.extend(findings.has_errors().then(|| script.source.name.clone()));
            // The user can do nothing about ours.
            faults.extend(findings.diagnostics.into_iter().filter(|_| is_own));
        }
    }
    library.reject(|script| broken.contains(&script.source.name));
    faults.retain(|fault| fault.severity > Severity::Note);
    faults.sort_by_key(|fault| !fault.is_error());
    faults
}
