//! A pack of library files in a zip, read in memory.

use std::io::Cursor;
use std::sync::Arc;

use super::{Library, MAX_FILE_BYTES, misnamed};
use crate::base::archive::Archive;
use crate::base::message::{Message, message};
use crate::base::source::Source;

/// The limit for the zip itself, and for all its library files together once unpacked.
pub(crate) const MAX_PACK_BYTES: u64 = 64 << 20;
/// Folders and files of any kind count.
const MAX_ENTRIES: usize = 10_000;

fn too_large() -> Message {
    message!(
        "pack-too-large",
        "the pack is over the limit of {limit} MiB, zipped or unpacked; split it into smaller ones",
        limit = MAX_PACK_BYTES >> 20
    )
}

/// The library files in the zip called `name`, in the order that its unpacked folder would give. Those that are misnamed come last.
pub(crate) fn unpack(name: &str, zip: &[u8]) -> Result<Vec<Arc<Source>>, Message> {
    if zip.len() as u64 > MAX_PACK_BYTES {
        return Err(too_large().in_file(name));
    }
    let mut archive = Archive::open(Cursor::new(zip)).map_err(|it| it.in_file(name))?;
    if archive.entry_count() > MAX_ENTRIES {
        let cause = message!(
            "pack-too-many-files",
            "the zip holds over {MAX_ENTRIES} files and folders; split it into smaller ones",
            MAX_ENTRIES
        );
        return Err(cause.in_file(name));
    }
    let (mut files, mut total, mut strays) = (Vec::new(), 0, Vec::new());
    for file in (archive.files(Library::may_want)).map_err(|it| it.in_file(name))? {
        let path = file.path_in(name);
        if !Library::wants(&file.name) {
            let opening = archive.opening(&file, misnamed::OPENING_BYTES);
            strays.extend(opening.ok().and_then(|it| misnamed::recognised(path, &it)));
            continue;
        }
        let oversized = message!(
            "file-too-large",
            "the file unpacks to over the limit of {limit} MiB for a script or list; take it out of the zip",
            limit = MAX_FILE_BYTES >> 20
        );
        let bytes = archive.contents(&file, MAX_FILE_BYTES);
        let bytes = (bytes.and_then(|it| it.ok_or(oversized))).map_err(|it| it.in_file(&path))?;
        total += bytes.len() as u64;
        if total > MAX_PACK_BYTES {
            return Err(too_large().in_file(name));
        }
        files.push((path, bytes));
    }
    // Decoding is the slow part, so it waits until nothing can be refused.
    let decode = |(path, bytes): (String, Vec<u8>)| Source::decode(path, &bytes);
    Ok(files.into_iter().map(decode).chain(strays).collect())
}

#[cfg(test)]
mod tests {
    use super::{MAX_ENTRIES, MAX_FILE_BYTES, unpack};
    use crate::tests::zipped;

    /// Overwrites a field of the only file, which its own header has at `at`, and the directory two bytes later.
    fn patched(mut zip: Vec<u8>, at: usize, field: &[u8]) -> Vec<u8> {
        let directory = memchr::memmem::rfind(&zip, b"PK\x01\x02").unwrap();
        for start in [at, directory + at + 2] {
            zip[start..][..field.len()].copy_from_slice(field);
        }
        zip
    }

    fn refusal(zip: &[u8]) -> &'static str {
        unpack("p.zip", zip).unwrap_err().code.0
    }

    #[test]
    fn library_files_are_found_as_in_a_folder() {
        let names = [
            "b\\deep\\Den_R.gan",
            "./a/Åsgård_R.GAN.txt",
            "../\u{1B}Up_R.gan",
            "__MACOSX/a/Den_R.gan",
            "a/._Den_R.gan",
            ".git\\Old_R.gan",
            "Folder.gan/",
            "readme.txt",
        ];
        let files = unpack("p.zip", &zipped(names.map(|it| (it, "#lab\r\n")))).unwrap();
        assert_eq!(
            Vec::from_iter(files.iter().map(|it| it.name.as_str())),
            [
                "p.zip/?Up_R.gan",
                "p.zip/a/Åsgård_R.GAN.txt",
                "p.zip/b/deep/Den_R.gan"
            ]
        );
        assert!(files.iter().all(|it| it.text == "#lab\n"));
    }

    #[test]
    fn a_name_in_the_old_code_page_of_windows_is_read() {
        let mut zip = zipped([("H?hle_R.gan", "#lab")]);
        for at in Vec::from_iter(memchr::memmem::find_iter(&zip, b"H?hle")) {
            zip[at + 1] = 0x94;
        }
        assert_eq!(unpack("p.zip", &zip).unwrap()[0].name, "p.zip/Höhle_R.gan");
    }

    #[test]
    fn what_cannot_be_read_is_refused_with_its_cause() {
        let sound = || zipped([("Den_R.gan", "#lab")]);
        let (flags, method, checksum) = (6, 8, 14);
        assert_eq!(refusal(b""), "zip-damaged");
        assert_eq!(refusal(&sound()[..60]), "zip-damaged");
        assert_eq!(refusal(&patched(sound(), checksum, &[1; 4])), "zip-damaged");
        assert_eq!(refusal(&patched(sound(), flags, &[1])), "zip-encrypted");
        assert_eq!(refusal(&patched(sound(), method, &[14])), "zip-method");
    }

    #[test]
    fn the_limits_hold_whatever_size_is_declared() {
        let full = vec![b' '; MAX_FILE_BYTES as usize];
        let over = zipped([("Big_R.gan", [&full[..], b" "].concat())]);
        assert_eq!(refusal(&over), "file-too-large");
        let understated = refusal(&patched(over, 22, &[9, 0, 0, 0]));
        assert!(matches!(understated, "file-too-large" | "zip-damaged"));
        let heavy = zipped((0..17).map(|it| (format!("{it}.gan"), &full)));
        assert_eq!(refusal(&heavy), "pack-too-large");
        let crowded = zipped((0..=MAX_ENTRIES).map(|it| (format!("{it}.txt"), "")));
        assert_eq!(refusal(&crowded), "pack-too-many-files");
    }
}
