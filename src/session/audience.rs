//! Whom a zip is for.

use crate::document::MapName;
use crate::game::Game;

/// Whom a zip is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Audience {
    /// Only the game's files, without folders, as hosting bots take them. A mod of stories is a second zip.
    Server,
    /// The game's files in its own folders, a gazetteer, a preview without starts, and a note on where they go.
    Players,
    /// The folder that Dominions 5 or 6 uploads to the Steam Workshop. A mod of stories is a second zip.
    Workshop,
}

impl Audience {
    pub(crate) const ALL: [Self; 3] = [Self::Server, Self::Players, Self::Workshop];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Players => "players",
            Self::Workshop => "workshop",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|it| it.word().eq_ignore_ascii_case(word))
    }

    /// Whether its zip has a picture that we draw of the map.
    pub(super) fn has_picture(self) -> bool {
        self != Self::Server
    }

    pub(crate) fn suits(self, game: Game) -> bool {
        self != Self::Workshop || game.banner_side().is_some()
    }

    /// Names the zip of a map, and then any of its mod.
    pub(crate) fn zip_names(self, map: &MapName, has_mod: bool) -> Vec<String> {
        let map = map.to_send();
        let of_mod = (has_mod && self != Self::Players).then(|| map.stories_stem());
        let name = |stem| match self {
            Self::Server => format!("{stem}.zip"),
            _ => format!("{stem}_{}.zip", self.word()),
        };
        std::iter::once(map.to_string())
            .chain(of_mod)
            .map(name)
            .collect()
    }

    pub(crate) fn next_step(self) -> &'static str {
        match self {
            Self::Server => "For a server, upload each of its zips as it is.",
            Self::Players => "Send the players their zip. It tells them where the files go.",
            Self::Workshop => {
                "For the Workshop, unpack the map's zip in the game's maps folder, and upload it from the Map Editor menu."
            }
        }
    }
}
