//! Checks a map with the files beside it.

use std::path::Path;

use super::paths::{folder_of, name_of};
use super::read::Reader;
use crate::base::codes::FILE_PROBLEM;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::source::Source;
use crate::game::Tables;
use crate::lint;
use crate::mapfile::MapFile;

impl Reader<'_> {
    /// `planes` are those of the map at `path`.
    pub(crate) fn map_faults(
        self,
        path: &Path,
        planes: &[MapFile],
        tables: &Tables,
    ) -> Vec<Diagnostic> {
        let (beside, mut faults) = (self.finder(folder_of(path)), Vec::new());
        let picture = |name: &str| {
            let found = beside(name)?;
            let bytes = self.picture_bytes(&found);
            bytes
                .map_err(|error| faults.push(fault_of(&found, error)))
                .ok()
        };
        let of_map = lint::map::check(planes, tables, picture);
        faults.extend(lint::map::check_letter_case(planes, |name| {
            Some(name_of(&beside(name)?))
        }));
        faults.extend(of_map);
        faults
    }
}

/// Makes a finding of an error in a file.
pub(crate) fn fault_of(path: &Path, error: Error) -> Diagnostic {
    if let Some(fault) = error.fault {
        return *fault;
    }
    let (source, mut cause) = (
        Source::decode(path.display().to_string(), b""),
        *error.message,
    );
    cause.file.take_if(|file| *file == source.name);
    let text = cause.with_flags();
    match text.rsplit_once("; ") {
        Some((cause, remedy)) => Diagnostic::error(FILE_PROBLEM, &source, cause).help(remedy),
        None => Diagnostic::error(FILE_PROBLEM, &source, text),
    }
}
