//! What hosting bots take.

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::session::game_files::GameFiles;

/// A bot passes over any other file, and over these in capitals.
const ENDINGS: [&str; 5] = [".map", ".d6m", ".tga", ".rgb", ".png"];

/// The main `.map` comes first, since a bot names the map's folder after the first `.map` or `.d6m` that it meets.
pub(super) fn entries(files: &GameFiles) -> Result<Vec<(String, &[u8])>, Error> {
    let is_taken = |name: &str| {
        !name.starts_with('_')
            && !name.contains(char::is_whitespace)
            && ENDINGS.iter().any(|it| name.ends_with(it))
    };
    if let Some(file) = files.of_map.iter().find(|it| !is_taken(&it.name)) {
        let cause = message!(
            "refused-by-servers",
            "servers would not take the picture {name}; make it a .tga with no space in its name and no `_` in front, and name that in the map",
            name = file.name
        );
        return Err(Error::new(ErrorKind::Name, cause));
    }
    Ok(files
        .main_first()
        .into_iter()
        .map(|it| it.within(""))
        .collect())
}
