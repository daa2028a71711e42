//! Finds and reads the files to check. A file that cannot be read is a finding, and the rest are still checked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::Source;
use crate::cli::console::{self, READER};
use crate::gan::Script;
use crate::library::{Library, LibrarySize, MAX_FILE_BYTES, bundled_files};
use crate::options::Options;
use crate::session::paths::{folder_of, is_map, name_of};
use crate::session::{Settings, fault_of};

/// A library file of the user's, which `--fix` may change.
pub(super) struct OwnFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// An index into [`Inputs::sources`].
    pub index: usize,
}

#[derive(Default)]
pub(super) struct Inputs {
    /// The library files to check.
    pub sources: Vec<Arc<Source>>,
    pub own: Vec<OwnFile>,
    /// The zips from which some of the sources come.
    pub packs: Vec<PathBuf>,
    /// The main file of each map.
    pub maps: Vec<PathBuf>,
    /// Layers of lists and fragments that are used but not checked.
    pub resources: Vec<Vec<Arc<Source>>>,
    pub faults: Vec<Diagnostic>,
    library_size: LibrarySize,
}

impl Inputs {
    pub(super) fn gather(paths: &[PathBuf], settings: &Settings) -> anyhow::Result<Self> {
        let (mut inputs, options) = (Self::default(), &settings.options);
        let named_by_flags = Vec::from_iter(settings.library_folders().cloned());
        let paths = if paths.is_empty() {
            inputs.sources = bundled_files();
            inputs.sources.retain(|file| {
                let name = file.file_name();
                Library::wants(name) && !options.no_bundled && is_admitted(file, options)
            });
            &named_by_flags
        } else {
            inputs.resources = vec![beside(paths)];
            inputs.resources.extend(READER.layers(settings)?);
            paths
        };
        let mut seen = BTreeSet::new();
        for path in paths {
            for file in inputs.files_at(path).into_iter().map(main_plane) {
                if seen.insert(std::fs::canonicalize(&file).unwrap_or_else(|_| file.clone())) {
                    inputs.add(file, options);
                }
            }
        }
        if inputs.count() == 0 && inputs.faults.is_empty() {
            let cause = message!(
                "nothing-to-check",
                "there is nothing to check; give a .map, {kinds} file, or a folder or .zip that holds one",
                kinds = Library::KINDS
            );
            return Err(Error::of_script(cause).into());
        }
        Ok(inputs)
    }

    pub(super) fn count(&self) -> usize {
        self.sources.len() + self.maps.len()
    }

    fn files_at(&mut self, path: &Path) -> Vec<PathBuf> {
        let is_checked = |name: &str| Library::wants(name) || is_map(name);
        let found = if path.is_dir() {
            READER.files_in(path, usize::MAX, |it| Library::may_want(it) || is_map(it))
        } else if !path.exists() {
            Err(Error::of_file(
                path,
                message!(
                    "no-such-file",
                    "there is no such file or folder; check its name"
                ),
            ))
        } else if is_checked(&name_of(path))
            || READER.is_pack(path)
            || READER.misnamed(path).is_some()
        {
            Ok(vec![path.to_owned()])
        } else {
            console::warn(format_args!(
                "{} is skipped, as it is not a .map, {} file",
                path.display(),
                Library::KINDS
            ));
            Ok(Vec::new())
        };
        found.unwrap_or_else(|error| {
            self.faults.push(fault_of(path, error));
            Vec::new()
        })
    }

    fn add(&mut self, path: PathBuf, options: &Options) {
        if is_map(&name_of(&path)) {
            return self.maps.push(path);
        }
        if READER.is_pack(&path) {
            return self.add_pack(path, options);
        }
        if !Library::wants(&name_of(&path)) {
            return self.sources.extend(READER.misnamed(&path));
        }
        let bytes = match READER.bytes(&path, "a script or list", MAX_FILE_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => return self.faults.push(fault_of(&path, error)),
        };
        let source = Source::decode(path.display().to_string(), &bytes);
        if let Err(excess) = self.library_size.admit(std::slice::from_ref(&source)) {
            self.faults.push(fault_of(&path, Error::of_script(excess)));
        } else if is_admitted(&source, options) {
            let index = self.sources.len();
            self.sources.push(source);
            self.own.push(OwnFile { path, bytes, index });
        }
    }

    fn add_pack(&mut self, path: PathBuf, options: &Options) {
        match READER.pack(&path, &mut self.library_size) {
            Ok(files) => {
                let admitted = files.into_iter().filter(|it| is_admitted(it, options));
                self.sources.extend(admitted);
                self.packs.push(path);
            }
            Err(error) => self.faults.push(fault_of(&path, error)),
        }
    }
}

/// `--only` and `--skip` choose among scripts and gods, and leave other files alone.
fn is_admitted(file: &Arc<Source>, options: &Options) -> bool {
    let has_filter = options.only.is_some() || options.skip.is_some();
    !has_filter
        || !Script::is_whole_script_file(file.file_name())
        || Script::parse(file).0.is_admitted(options)
}

/// A further plane means nothing without its map, so that is checked in its place. Any other path is returned as it is.
fn main_plane(path: PathBuf) -> PathBuf {
    let main = READER.main_plane(&path);
    main.filter(|main| main.is_file()).unwrap_or(path)
}

/// Gives the lists and fragments that lie beside the files among `paths`.
fn beside(paths: &[PathBuf]) -> Vec<Arc<Source>> {
    let files = paths
        .iter()
        .filter(|path| path.is_file() && Library::wants(&name_of(path)));
    let folders: BTreeSet<_> = files.map(|path| folder_of(path)).collect();
    folders
        .into_iter()
        .flat_map(|it| READER.resources_in(it))
        .collect()
}

/// Gives what a path with `*` or `?` in it stands for, since Windows leaves that to the program. Any other stands for itself.
pub(super) fn matching(path: &Path) -> Vec<PathBuf> {
    // Brackets are common in the names of folders, and mean nothing to Windows.
    let pattern = path.to_string_lossy().replace('[', "[[]");
    let rules = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let is_pattern = pattern.contains(['*', '?']) && !path.exists();
    let matches = is_pattern.then(|| glob::glob_with(&pattern, rules).ok());
    let found = Vec::from_iter(matches.flatten().into_iter().flatten().flatten());
    if found.is_empty() {
        vec![path.to_owned()]
    } else {
        found
    }
}
