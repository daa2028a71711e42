//! Reads the user's files, within our limits.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{FileKind, Files, OpenFile};
use super::listener::Listener;
use super::paths::name_of;
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::library::pack::{self, MAX_PACK_BYTES};
use crate::library::{LibrarySize, MAX_FILE_BYTES, misnamed};

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub files: &'a dyn Files,
    pub listener: &'a dyn Listener,
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let cause = match cause.kind() {
        io::ErrorKind::NotFound => message!(
            "no-such-file",
            "there is no such file; check the name and the folder"
        ),
        _ => message!(
            "unreadable",
            "cannot be opened: {cause}; check that you may read it",
            cause
        ),
    };
    Error::of_file(path, cause)
}

impl<'a> Reader<'a> {
    pub(super) fn is(self, kind: FileKind, path: &Path) -> bool {
        self.files.facts(path).is_some_and(|it| it.kind == kind)
    }

    /// Gives the file with its length.
    pub(super) fn open_file(self, path: &Path) -> Result<(Box<dyn OpenFile + 'a>, u64), Error> {
        let file = self.files.open(path).map_err(|it| unreadable(path, &it))?;
        Ok((file, self.files.facts(path).map_or(0, |it| it.length)))
    }

    /// `kind` names the file in a message, such as "a map".
    pub(crate) fn bytes(self, path: &Path, kind: &str, limit: u64) -> Result<Vec<u8>, Error> {
        let refusal = |cause: Message| Error::of_file(path, cause);
        if self.is(FileKind::Folder, path) {
            let cause = message!("not-a-file", "this is a folder; give {kind} in it", kind);
            return Err(refusal(cause));
        }
        let ((file, length), mut bytes) = (self.open_file(path)?, Vec::new());
        if length <= limit {
            bytes.reserve(length as usize + 1);
            // A pipe has no length, so the limit is kept while reading too.
            (file.take(limit + 1).read_to_end(&mut bytes)).map_err(|it| unreadable(path, &it))?;
        }
        if length.max(bytes.len() as u64) > limit {
            return Err(refusal(message!(
                "too-large",
                "the file is over the limit of {most} MiB for {kind}; use a smaller one",
                most = limit >> 20,
                kind
            )));
        }
        Ok(bytes)
    }

    pub(crate) fn text(self, path: &Path, kind: &str, limit: u64) -> Result<Arc<Source>, Error> {
        let bytes = self.bytes(path, kind, limit)?;
        Ok(Source::decode(path.display().to_string(), &bytes))
    }

    /// Reads a script, list or settings file.
    pub(crate) fn source(self, path: &Path) -> Result<Arc<Source>, Error> {
        self.counted_source(path, &mut LibrarySize::default())
    }

    /// Reads one of several files that share a `library_size`.
    pub(super) fn counted_source(
        self,
        path: &Path,
        library_size: &mut LibrarySize,
    ) -> Result<Arc<Source>, Error> {
        let source = self.text(path, "a script or list", MAX_FILE_BYTES)?;
        library_size
            .admit(std::slice::from_ref(&source))
            .map_err(Error::of_script)?;
        Ok(source)
    }

    /// Gives the opening of a file that is plainly a script, though its name says otherwise.
    pub(crate) fn misnamed(self, path: &Path) -> Option<Arc<Source>> {
        let mut opening = Vec::new();
        let file = (self
            .is(FileKind::File, path)
            .then(|| self.files.open(path))?)
        .ok()?;
        (file.take(misnamed::OPENING_BYTES).read_to_end(&mut opening)).ok()?;
        misnamed::recognised(path.display().to_string(), &opening)
    }

    /// A folder that is named like a zip is still a folder.
    pub(crate) fn is_pack(self, path: &Path) -> bool {
        let is_zip = path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        is_zip && !self.is(FileKind::Folder, path)
    }

    /// Gives the library files in a zip.
    pub(crate) fn pack(
        self,
        path: &Path,
        library_size: &mut LibrarySize,
    ) -> Result<Vec<Arc<Source>>, Error> {
        let zip = self.bytes(path, "a pack", MAX_PACK_BYTES)?;
        let files = pack::unpack(&path.display().to_string(), &zip).map_err(Error::of_script)?;
        library_size.admit(&files).map_err(Error::of_script)?;
        Ok(files)
    }

    /// Gives the files whose names are `wanted`, down to `depth` folders, sorted.
    pub(crate) fn files_in(
        self,
        folder: &Path,
        depth: usize,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<PathBuf>, Error> {
        if self.files.facts(folder).is_none() {
            let cause = message!("no-such-folder", "there is no such folder; check its name");
            return Err(Error::of_file(folder, cause));
        }
        let skip = |cause: io::Error| {
            (self.listener).warn(message!("unreadable", "{cause}; it is skipped", cause))
        };
        let found = self.files.list(folder, depth).into_iter();
        let mut paths: Vec<PathBuf> =
            Vec::from_iter(found.filter_map(|path| path.map_err(skip).ok()));
        paths.retain(|path| wanted(&name_of(path)));
        paths.sort();
        Ok(paths)
    }

    /// Finds a file of `folder` in the letter case that it has there, on any system.
    pub(crate) fn find(self, folder: &Path, name: &str) -> Option<PathBuf> {
        self.finder(folder)(name)
    }

    /// Lists a folder once, to [find](Self::find) many files in it.
    pub(super) fn finder(self, folder: &Path) -> impl Fn(&str) -> Option<PathBuf> {
        let listed = Vec::from_iter(self.files.list(folder, 1).into_iter().flatten());
        move |name| {
            let exact = folder.join(name);
            let is_alike = |path: &&PathBuf| {
                path.file_name()
                    .is_some_and(|it| it.eq_ignore_ascii_case(name))
            };
            let nearest = listed
                .iter()
                .filter(is_alike)
                .min_by_key(|&path| (*path != exact, path));
            nearest
                .cloned()
                .or(self.is(FileKind::File, &exact).then_some(exact))
        }
    }
}
