//! Names that the game can load a map under, and those of its files.

use std::fmt;

use super::pictures::{MapPicture, PictureRole};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::{Seed, hash};
use crate::base::words::capitalised;
use crate::mapfile::picture::reserved_suffix_in;
use crate::mapfile::plane_stem;

/// Windows has devices of these names, and of COM and LPT with a digit.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
const MAX_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MapName(String);

#[derive(Debug, thiserror::Error)]
#[error("{cause}; try `{proposal}`")]
pub(crate) struct BadName {
    pub cause: String,
    pub proposal: String,
}

impl MapName {
    pub(crate) fn new(name: &str) -> Result<Self, BadName> {
        match fault(name) {
            None => Ok(Self(name.to_owned())),
            Some(cause) => Err(BadName {
                cause,
                proposal: mended(name),
            }),
        }
    }

    /// The stem of a map that exists is the user's own, so it is kept whatever it holds.
    pub(crate) fn existing(stem: String) -> Self {
        Self(stem)
    }

    /// The name of a copy.
    pub(crate) fn of_copy(&self) -> Self {
        Self(format!("{self}_SR"))
    }

    pub(crate) fn world(seed: Seed) -> Self {
        Self(format!("world_{seed}"))
    }

    pub(crate) fn with_seed(&self, seed: Seed) -> Self {
        Self(format!("{self}_{seed}"))
    }

    /// Gives the nearest name that the game can load.
    pub(crate) fn mended(&self) -> Self {
        Self::new(&self.0).unwrap_or_else(|bad| Self(bad.proposal))
    }

    /// Gives the nearest name that servers take too. They cut `_` off the front of a file's name.
    pub(crate) fn to_send(&self) -> Self {
        Self(self.0.trim_start_matches('_').into()).mended()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn plane_file(&self, plane: usize) -> String {
        plane_stem(self.as_str(), plane) + ".map"
    }

    pub(crate) fn world_file(&self) -> String {
        format!("{self}.world.json")
    }

    /// The game cannot load a mod whose name has spaces or special characters.
    pub(crate) fn stories_stem(&self) -> String {
        self.picture_stem() + "_stories"
    }

    pub(crate) fn stories_file(&self) -> String {
        self.stories_stem() + ".dm"
    }

    /// Names the files that a map of this name may have besides its planes, pictures and mod.
    pub(crate) fn fixed_files(&self) -> Vec<String> {
        vec![self.world_file()]
    }

    pub(crate) fn preview_file(&self) -> String {
        format!("{self}_preview.png")
    }

    pub(crate) fn gazetteer_file(&self) -> String {
        format!("{self}_gazetteer.html")
    }

    /// Names a picture of one of this map's planes, unless it is no single map's.
    pub(crate) fn picture_file(&self, plane: usize, picture: &MapPicture) -> Option<String> {
        let stem = plane_stem(&self.picture_stem(), plane);
        let extension = (picture.name.rsplit_once('.'))
            .map(|(_, extension)| format!(".{}", extension.to_ascii_lowercase()))
            .unwrap_or_default();
        match &picture.role {
            PictureRole::Main => Some(stem + &extension),
            PictureRole::Winter => Some(stem + "_winter" + &extension),
            PictureRole::Sheet(ending) => Some(stem + ending),
            PictureRole::Scenery => None,
        }
    }

    /// A copy is named after the user's own file, which may hold what a picture's name must not.
    pub(crate) fn picture_stem(&self) -> String {
        let name = self.as_str();
        match Self::new(name) {
            Ok(_) => name.into(),
            // Two names may be mended to the same one.
            Err(bad) => format!("{}_{:04x}", bad.proposal, hash(name.as_bytes()) & 0xFFFF),
        }
    }
}

impl fmt::Display for MapName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn fault(name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    let is_port = matches!(
        lower.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    if name.is_empty()
        || !name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '_')
    {
        Some("a map's name may hold only letters, digits and `_`, or multiplayer games cannot load it".into())
    } else if name.len() > MAX_LENGTH {
        Some(format!(
            "a map's name may be at most {MAX_LENGTH} characters long"
        ))
    } else if is_port || DEVICES.contains(&lower.as_str()) {
        Some("Windows cannot hold a file of this name".into())
    } else {
        reserved_suffix_in(&lower)
            .map(|trap| format!("Dominions 6 reserves `{trap}` in file names"))
    }
}

/// Gives the words of `name`, run together with capitals.
fn mended(name: &str) -> String {
    let words = name
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut joined: String = words.map(capitalised).collect();
    joined.truncate(MAX_LENGTH);
    if fault(&joined).is_some() {
        joined + "World"
    } else {
        joined
    }
}

impl From<BadName> for Error {
    fn from(bad: BadName) -> Self {
        Self::new(ErrorKind::Name, message!("bad-name", "{bad}", bad))
    }
}

#[cfg(test)]
mod tests {
    use super::MapName;

    #[test]
    fn a_copys_pictures_get_a_name_that_the_game_does_not_cut() {
        let stems = ["Dark Forest", "dark_forest", "Île -- #2", "Карта", "Земля"]
            .map(|it| MapName::existing(it.into()).of_copy().picture_stem());
        assert!(stems.iter().all(|it| MapName::new(it).is_ok()), "{stems:?}");
        assert_eq!(std::collections::BTreeSet::from(stems).len(), 5);
    }

    #[test]
    fn a_refused_name_comes_with_one_that_works() {
        for (name, proposal) in [
            ("my map!", "MyMap"),
            ("dark_Forest", "DarkForest"),
            ("../x", "X"),
            ("nul", "NulWorld"),
            ("", "World"),
        ] {
            assert_eq!(MapName::new(name).unwrap_err().proposal, proposal);
            assert!(MapName::new(proposal).is_ok());
        }
        assert!(MapName::new("Friday_game_2").is_ok());
    }
}
