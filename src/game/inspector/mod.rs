//! The full tables, from the user's copy of the community mod inspector's `gamedata` folder.

mod armour;
pub(crate) mod download;
mod god_rules;
mod homelands;
mod items;
mod sites;
mod table;
#[cfg(test)]
mod tests;
mod units;

use std::sync::Arc;

use super::table_data::TableData;
use super::{Era, Game, Home, Nation, NationId, Tables};
use crate::base::codes::BAD_GAME_DATA;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message, text};
use crate::base::source::Source;
use table::DataTable;

/// The columns that came with Dominions 5 and 6, which tell which game a file is for.
type ColumnsSince = [&'static str; 2];
const UNIT_COLUMNS_SINCE: ColumnsSince = ["crownonly", "G"];

fn game_of(table: &DataTable, [since_5, since_6]: ColumnsSince) -> Game {
    match (table.has(since_5), table.has(since_6)) {
        (_, true) => Game::Dom6,
        (true, _) => Game::Dom5,
        _ => Game::Dom4,
    }
}

impl Tables {
    /// What [`Self::with_game_data`] needs of the folder.
    pub(super) const GAME_DATA_FILES: [&str; 5] = [
        "BaseU.csv",
        "protections_by_armor.csv",
        "BaseI.csv",
        "MagicSites.csv",
        "nations.csv",
    ];

    /// The files that are needed, and the files that are read if they are there.
    pub(crate) fn game_data_files() -> impl Iterator<Item = &'static str> {
        Self::GAME_DATA_FILES
            .into_iter()
            .chain(homelands::FILES)
            .chain(god_rules::FILES)
            .chain([armour::NAMES_FILE])
    }

    pub(crate) fn is_game_data_file(name: &str) -> bool {
        Self::game_data_files().any(|it| it.eq_ignore_ascii_case(name))
    }

    /// The folder of tables is found by this one.
    pub(crate) fn is_units_file(name: &str) -> bool {
        Self::GAME_DATA_FILES[0].eq_ignore_ascii_case(name)
    }

    /// The game that an inspector's files are for.
    pub(crate) fn game_of_data(files: &[Arc<Source>]) -> Result<Game, Message> {
        let units = DataTable::new(find_file(files, Self::GAME_DATA_FILES[0])?, &units::NEEDED)?;
        Ok(game_of(&units, UNIT_COLUMNS_SINCE))
    }

    /// Replaces the units, items and sites, so call it before [`Self::with_mod`]. Files are told apart by name.
    pub(crate) fn with_game_data(&self, files: &[Arc<Source>]) -> Result<Self, Message> {
        let [units, protections, items, sites, nations] =
            Self::GAME_DATA_FILES.map(|name| find_file(files, name));
        let units = DataTable::new(units?, &units::NEEDED)?;
        let items = DataTable::new(items?, &items::NEEDED)?;
        self.check_game(&units, UNIT_COLUMNS_SINCE)?;
        self.check_game(&items, ["nofind", "G"])?;
        let mut nations = self.with_newer_nations(&DataTable::new(nations?, &["id", "name"])?)?;
        homelands::read(&mut nations, files, self.game())?;
        let armours = armour::read(&DataTable::new(protections?, &armour::NEEDED)?, files, self)?;
        let units = units::read(&units, &armours, self)?;
        let god_rules = god_rules::read(files, units.all(), self)?;
        Ok(Self(Arc::new(TableData {
            complete: true,
            items: items::read(&items, self)?,
            sites: sites::read(&DataTable::new(sites?, &sites::NEEDED)?, &units, self)?,
            units,
            armours,
            nations,
            god_rules,
            ..TableData::clone(&self.0)
        })))
    }

    fn check_game(&self, table: &DataTable, since: ColumnsSince) -> Result<(), Message> {
        let found = game_of(table, since);
        let remedy = match self.game() {
            game if game == found => return Ok(()),
            Game::Dom3 => {
                text!("leave out {option:game-data}, as Dominions 3 has no mod inspector")
            }
            game => text!(
                "use the {game} inspector, or {option:game} {number}",
                game,
                number = found.number()
            ),
        };
        let cause = format!("this is the data of {found}, not {}", self.game());
        Err(Diagnostic::error(BAD_GAME_DATA, table.source, cause)
            .help(remedy)
            .into())
    }

    /// The file gives no homes, and in Dominions 4 no eras, so it only adds nations that a patch has brought.
    fn with_newer_nations(&self, table: &DataTable) -> Result<Vec<Nation>, Message> {
        let [id, name, era] = ["id", "name", "era"].map(|name| table.column(name));
        let mut nations = self.nations().to_vec();
        for row in table.rows() {
            let id = NationId(row.number(id)?);
            if let Some(era) =
                Era::from_number(row.number(era)?).filter(|_| self.nation(id).is_none())
            {
                nations.push(Nation::new(id, era, row.name(name)?, Home::Land));
            }
        }
        nations.sort_by_key(|nation| nation.id);
        Ok(nations)
    }
}

fn find_file<'a>(files: &'a [Arc<Source>], name: &'static str) -> Result<&'a Arc<Source>, Message> {
    let found = files
        .iter()
        .find(|file| file.file_name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| message!("game-data-missing", "the game data has no {name}; give the mod inspector's zip as GitHub hands it out, or its folder", name))
}
