//! `semirandom library use-data`

use std::path::Path;

use serde::Serialize;

use super::args::Common;
use super::console::{self, READER};
use crate::disk::kept_data::{self, KeptData};
use crate::game::Game;
use crate::session::Settings;

const NONE_KEPT: &str = "\
No tables are kept, so only the built-in units, items and sites are known.
Download the mod inspector for your game from https://github.com/larzm42/dom6inspector (Code, Download ZIP),
or dom5inspector or dom4inspector, and give this command the zip.
";

#[derive(Serialize)]
struct AllKept {
    kept: Vec<KeptData>,
}

pub(super) fn run(path: Option<&Path>, forget: bool, common: &Common) -> anyhow::Result<()> {
    let chosen = common.options().game;
    let mut kept = Vec::new();
    match path.or(common.game_data.as_deref().filter(|_| !forget)) {
        Some(path) => kept.push(kept_data::keep(path, chosen, READER)?),
        None => {
            for game in Game::ALL {
                if forget && chosen.is_none_or(|it| it == game) {
                    kept_data::forget(game)?;
                }
                let Some(file) = kept_data::find(game) else {
                    continue;
                };
                match READER.tables(&Settings::default(), game) {
                    Ok(tables) => kept.push(KeptData::of(&tables, &file)),
                    Err(damaged) => console::warn(damaged),
                }
            }
        }
    }
    console::report(&AllKept { kept }, |all| match all.kept[..] {
        [] => NONE_KEPT.into(),
        _ => all.kept.iter().map(|it| it.sentence() + "\n").collect(),
    })
}
