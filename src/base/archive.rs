//! Reads and writes zips.

use std::io::{Cursor, Read, Seek, Write};

use rayon::prelude::*;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::message::{Message, message};
use super::source::is_hidden;

pub(crate) struct Archive<R>(ZipArchive<R>);

/// A file in an [`Archive`]. They sort as those of the unpacked folder would.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ArchivedFile {
    /// Both these and the name are fit to be printed.
    pub folders: Vec<String>,
    pub name: String,
    index: usize,
}

fn damaged<E>(_: E) -> Message {
    message!(
        "zip-damaged",
        "the zip is damaged or cut short, or is not a zip; download it again, or ask for a new copy"
    )
}

impl<R: Read + Seek> Archive<R> {
    pub(crate) fn open(zip: R) -> Result<Self, Message> {
        ZipArchive::new(zip).map(Self).map_err(damaged)
    }

    /// Folders count too.
    pub(crate) fn entry_count(&self) -> usize {
        self.0.len()
    }

    /// Gives the files whose names are `wanted`, sorted and without hidden ones.
    pub(crate) fn files(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<ArchivedFile>, Message> {
        let mut found = Vec::new();
        for index in 0..self.0.len() {
            let entry = self.0.by_index_data(index).map_err(damaged)?;
            let mut folders = path_parts(&entry.name().map_err(damaged)?);
            let is_shown = entry.is_file() && !folders.iter().any(|part| is_hidden(part));
            if let Some(name) = folders.pop().filter(|name| is_shown && wanted(name)) {
                found.push(ArchivedFile {
                    folders,
                    name,
                    index,
                });
            }
        }
        found.sort();
        Ok(found)
    }

    /// Gives `None` if the file unpacks to more than `limit` bytes. The size that a zip declares may be false.
    pub(crate) fn contents(
        &mut self,
        file: &ArchivedFile,
        limit: u64,
    ) -> Result<Option<Vec<u8>>, Message> {
        let entry = self.0.by_index_data(file.index).map_err(damaged)?;
        if entry.encrypted() {
            return Err(message!(
                "zip-encrypted",
                "the zip is locked with a password; unpack it, and give the folder"
            ));
        }
        if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&entry.compression()) {
            return Err(message!(
                "zip-method",
                "the zip is packed by a method other than Deflate; unpack it, and give the folder"
            ));
        }
        let bytes = self.opening(file, limit + 1)?;
        Ok((bytes.len() as u64 <= limit).then_some(bytes))
    }

    pub(crate) fn opening(&mut self, file: &ArchivedFile, most: u64) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let mut file = self.0.by_index(file.index).map_err(damaged)?.take(most);
        file.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}

impl ArchivedFile {
    /// What a message calls the file, if the zip is called `zip`.
    pub(crate) fn path_in(&self, zip: &str) -> String {
        let parts = self.folders.iter().chain([&self.name]);
        parts.fold(zip.into(), |path, part| path + "/" + part)
    }
}

/// Some Windows programs part a path with backslashes.
fn path_parts(path: &str) -> Vec<String> {
    path.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | ".."))
        .map(|part| part.replace(char::is_control, "?"))
        .collect()
}

/// Packs each path with its bytes, in the order given. The zip holds no date, so the same files give the same bytes.
pub(crate) fn zipped(files: &[(String, &[u8])]) -> Result<Vec<u8>, Message> {
    let alone = |(path, bytes): &(String, &[u8])| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
        zip.finish_into_readable()
    };
    let together = || -> ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for part in files.par_iter().map(alone).collect::<Vec<_>>() {
            zip.merge_archive(part?)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    together().map_err(|cause| {
        message!(
            "unpackable",
            "the zip cannot be made: {cause}; copy the files themselves instead",
            cause
        )
    })
}
