//! The folder that the game uploads to the Steam Workshop.

use std::path::Path;

use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::words::listed;
use crate::document::OutputFile;
use crate::game::Game;
use crate::preview::Preview;
use crate::session::paths::name_of;
use crate::session::read::Reader;

const BANNER: &str = "banner.png";
const PRIVATE: &str = "Visibility = \"Private\"\n";

/// A map or a mod in the Workshop.
pub(super) struct Item {
    /// The name of its folder, and of its `.map` or `.dm`.
    stem: String,
    extras: Vec<OutputFile>,
}

pub(super) fn doubt_about_mods(game: Game) -> Option<Message> {
    (!game.nests_mods()).then(|| {
        message!(
            "workshop-mod-unknown",
            "how {game} uploads a mod is not known to us, so the mod's zip has the layout of Dominions 6",
            game
        )
    })
}

impl Item {
    /// An item keeps the id, banner and visibility in its `folder`. A folder of another name holds another item's.
    pub(super) fn new(
        stem: String,
        folder: Option<&Path>,
        preview: &Preview,
        reader: Reader,
    ) -> Result<Self, Error> {
        let (game, folder) = (preview.map.game, folder.filter(|it| name_of(it) == stem));
        let (id, visibility) = (
            game.workshop_id_file(),
            format!("dom{}ws.txt", game.number()),
        );
        let mut extras = Vec::new();
        for name in [BANNER, &visibility, &id] {
            if let Some(path) = folder.and_then(|it| reader.find(it, name)) {
                let (name, bytes) = (name.into(), reader.picture_bytes(&path)?);
                extras.push(OutputFile { name, bytes });
            }
        }
        if !extras.is_empty() {
            let names = listed(extras.iter().map(|it| &it.name));
            (reader.listener).note(message!(
                "workshop-files-kept",
                "{stem} keeps its own {names}",
                stem,
                names
            ));
        }
        let mut add = |name: String, bytes: &dyn Fn() -> Vec<u8>| {
            if extras.iter().all(|it| it.name != name) {
                extras.push(OutputFile {
                    name,
                    bytes: bytes(),
                });
            }
        };
        add(BANNER.into(), &|| {
            preview.banner(game.banner_side().unwrap_or_default())
        });
        add(visibility, &|| PRIVATE.into());
        Ok(Self { stem, extras })
    }

    pub(super) fn entries<'a>(&'a self, own: Vec<&'a OutputFile>) -> Vec<(String, &'a [u8])> {
        let (all, folder) = (
            own.into_iter().chain(&self.extras),
            format!("{}/", self.stem),
        );
        all.map(|it| it.within(&folder)).collect()
    }
}
