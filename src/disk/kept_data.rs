//! The game's full tables, which we keep for the user as one zip for each game. That is a stored format.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::guard::Guard;
use super::home;
use super::write::{self, Existing};
use crate::base::archive::zipped;
use crate::base::error::Error;
use crate::game::{Game, Tables};
use crate::session::{Reader, bad_game_data};

#[derive(Serialize)]
pub(crate) struct KeptData {
    game: Game,
    file: String,
    units: usize,
    items: usize,
    sites: usize,
}

fn path(game: Game) -> Result<PathBuf, Error> {
    Ok(home::own_folder()?.join(format!("tables_dominions{}.zip", game.number())))
}

pub(crate) fn find(game: Game) -> Option<PathBuf> {
    path(game).ok().filter(|it| it.is_file())
}

/// Keeps a copy of the tables in the mod inspector's zip or folder, once they are known to be sound and for any `wanted` game.
pub(crate) fn keep(given: &Path, wanted: Option<Game>, reader: Reader) -> Result<KeptData, Error> {
    let (files, refusal) = (reader.game_data(given)?, |it| bad_game_data(it, given));
    let game = wanted
        .map_or_else(|| Tables::game_of_data(&files), Ok)
        .map_err(refusal)?;
    let (tables, _) = Tables::load(game, Some(&files), &[]).map_err(refusal)?;
    let entries = files
        .iter()
        .map(|it| (it.file_name().to_owned(), it.text.as_bytes()));
    let (zip, path) = (
        zipped(&Vec::from_iter(entries)).map_err(refusal)?,
        path(game)?,
    );
    write::file(&Guard::default(), &path, &zip[..], Existing::Replace)?;
    Ok(KeptData::of(&tables, &path))
}

pub(crate) fn forget(game: Game) -> Result<(), Error> {
    find(game).map_or(Ok(()), |path| write::remove(&Guard::default(), &path))
}

impl KeptData {
    pub(crate) fn of(tables: &Tables, file: &Path) -> Self {
        Self {
            game: tables.game(),
            file: file.display().to_string(),
            units: tables.units().len(),
            items: tables.items().len(),
            sites: tables.sites().len(),
        }
    }

    pub(crate) fn sentence(&self) -> String {
        let Self {
            game,
            file,
            units,
            items,
            sites,
        } = self;
        format!(
            "All {units} units, {items} items and {sites} sites of {game} are known. The tables are kept in {file}"
        )
    }
}
