//! One player of the table, as the host has typed it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::{Era, Home, Nation, NationError, Tables};
use crate::players::SignUp;

/// What stands between a nation's name and its number, where the name alone would mean another.
const BEFORE_NUMBER: &str = " #";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerRow {
    pub name: String,
    /// It is empty until the player has chosen.
    pub nation: String,
    pub team: String,
    pub home: Option<Home>,
    pub computer: bool,
    pub level: Option<u32>,
    /// What tells its line in a pasted list from the others; `None` for a row that was added by hand.
    pub listed_as: Option<String>,
    /// The next paste leaves these as they are.
    pub by_hand: BTreeSet<Column>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Column {
    Name,
    Nation,
    Team,
    Home,
    /// Who plays the nation, with the level.
    Computer,
}

impl PlayerRow {
    /// What a note calls it.
    pub(super) fn title(&self) -> &str {
        let known = [&self.name, &self.nation]
            .into_iter()
            .find(|it| !it.is_empty());
        known.map_or("an open seat", String::as_str)
    }

    pub(crate) fn of(seat: &SignUp, era: Option<Era>, tables: &Tables) -> Self {
        let named = seat.named.as_ref();
        Self {
            name: seat.player.clone().unwrap_or_default(),
            nation: named.map_or(String::new(), |it| nation_word(&it.nation, era, tables)),
            team: seat.team.clone().unwrap_or_default(),
            home: named.and_then(|it| it.home()),
            computer: seat.is_computer,
            level: named.and_then(|it| Some(it.level?.0)),
            ..Self::default()
        }
    }
}

impl Column {
    pub(super) fn word(self) -> &'static str {
        ["name", "nation", "team", "home", "computer"][self as usize]
    }
}

/// What a row calls a nation. It names the era too, unless that is the game's `era`.
pub(crate) fn nation_word(nation: &Nation, era: Option<Era>, tables: &Tables) -> String {
    let name = match era == Some(nation.era) {
        true => nation.name.clone(),
        false => nation.to_string(),
    };
    match tables
        .find_nation(&name, Some(nation.era))
        .is_ok_and(|it| it.id == nation.id)
    {
        true => name,
        false => format!("{name}{BEFORE_NUMBER}{}", nation.id.0),
    }
}

pub(crate) fn find_nation<'a>(
    word: &str,
    era: Option<Era>,
    tables: &'a Tables,
) -> Result<&'a Nation, NationError> {
    let number = word.rsplit_once(BEFORE_NUMBER).map(|(_, it)| it.trim());
    tables.find_nation(
        number
            .filter(|it| it.parse::<u32>().is_ok())
            .unwrap_or(word),
        era,
    )
}
