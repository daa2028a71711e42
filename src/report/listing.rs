//! What a library holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use crate::base::words::{counted, joined};
use crate::game::{Era, Game, Home, Nation, Tables};
use crate::gan::{Flags, Script};
use crate::library::Library;
use crate::options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LibraryPart {
    Scripts,
    Quests,
    Garrisons,
    Gods,
    Lists,
    Treasures,
    Nations,
    Themes,
}

impl LibraryPart {
    pub(crate) const ALL: [(&str, Self); 8] = [
        ("scripts", Self::Scripts),
        ("quests", Self::Quests),
        ("garrisons", Self::Garrisons),
        ("gods", Self::Gods),
        ("lists", Self::Lists),
        ("treasures", Self::Treasures),
        ("nations", Self::Nations),
        ("themes", Self::Themes),
    ];

    fn of(script: &Script) -> Self {
        match () {
            () if script.is_god() => Self::Gods,
            () if script.is_garrison() => Self::Garrisons,
            () if script.header.quest => Self::Quests,
            () => Self::Scripts,
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let (_, shelf) = Self::ALL.into_iter().find(|&(own, _)| own == name)?;
        Some(shelf)
    }
}

/// A part that was not asked for is `None`.
#[derive(Serialize)]
pub(crate) struct Listing {
    #[serde(skip_serializing_if = "Option::is_none")]
    scripts: Option<Vec<ListedScript>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quests: Option<Vec<ListedScript>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    garrisons: Option<Vec<ListedScript>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gods: Option<Vec<ListedScript>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lists: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    treasures: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nations: Option<Vec<NationRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    themes: Option<Vec<ThemeRow>>,
}

#[derive(Serialize)]
struct ListedScript {
    name: String,
    file: String,
    flags: Flags,
    games: Vec<Game>,
    /// Only a garrison has eras.
    #[serde(skip_serializing_if = "Option::is_none")]
    eras: Option<Vec<Era>>,
    themes: Vec<String>,
    description: Option<String>,
}

#[derive(Serialize)]
struct NationRow {
    number: u32,
    name: String,
    era: Era,
    home: Home,
}

#[derive(Serialize)]
struct ThemeRow {
    name: String,
    /// How many scripts, quests and gods have it.
    scripts: usize,
}

impl Listing {
    /// With a game in the options, only the scripts for it are listed. The nations are those of `tables`.
    pub(crate) fn new(
        library: &Library,
        tables: &Tables,
        options: &Options,
        part: Option<LibraryPart>,
    ) -> Self {
        let wanted = |shelf| part.is_none_or(|part| part == shelf);
        let is_listed = |script: &&Arc<Script>| {
            script.is_admitted(options) && options.game.is_none_or(|it| script.is_for(it))
        };
        let waiting = || library.waiting.iter().map(|(script, _)| script);
        let rows = |part| {
            let listed = library.sound().chain(waiting()).filter(is_listed);
            let own = listed.filter(|script| LibraryPart::of(script) == part);
            wanted(part).then(|| own.map(|script| ListedScript::of(script)).collect())
        };
        let nation = |nation: &Nation| NationRow {
            number: nation.id.0,
            name: nation.name.clone(),
            era: nation.era,
            home: nation.home,
        };
        let (lists, treasury) = (&library.resources.lists, &library.resources.treasury);
        let all = library.scripts.iter().chain(&library.gods);
        Self {
            scripts: rows(LibraryPart::Scripts),
            quests: rows(LibraryPart::Quests),
            garrisons: rows(LibraryPart::Garrisons),
            gods: rows(LibraryPart::Gods),
            lists: wanted(LibraryPart::Lists).then(|| lists.names().map(Into::into).collect()),
            treasures: wanted(LibraryPart::Treasures)
                .then(|| treasury.names().map(Into::into).collect()),
            nations: wanted(LibraryPart::Nations)
                .then(|| tables.nations().iter().map(nation).collect()),
            themes: wanted(LibraryPart::Themes).then(|| themes(all.filter(is_listed))),
        }
    }

    pub(crate) fn text(&self) -> String {
        let nation = |row: &NationRow| {
            let (era, home) = (row.era.initials(), row.home.word());
            format!("{:>3}  {era} {} ({home})", row.number, row.name)
        };
        let script = |row: &ListedScript| {
            let description = row.description.as_deref().unwrap_or("");
            format!("{:<32} {:<18} {description}", row.name, row.flags)
        };
        let parts = [
            part("Province scripts", self.scripts.as_deref(), script),
            part("Quests", self.quests.as_deref(), script),
            part("Garrisons", self.garrisons.as_deref(), |row| {
                let eras = joined(row.eras.iter().flatten().map(|it| it.initials()), " ");
                format!("{eras:<8} {}", script(row))
            }),
            part("Gods", self.gods.as_deref(), script),
            part("Lists", self.lists.as_deref(), String::clone),
            part("Treasure lists", self.treasures.as_deref(), String::clone),
            part("Nations", self.nations.as_deref(), nation),
            part("Themes", self.themes.as_deref(), |it| {
                format!("{:<16} {}", it.name, counted(it.scripts, "script"))
            }),
        ];
        joined(parts.into_iter().flatten(), "\n")
    }
}

fn themes<'a>(scripts: impl Iterator<Item = &'a Arc<Script>>) -> Vec<ThemeRow> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for script in scripts {
        for theme in BTreeSet::from_iter(script.header.themes.iter().map(|it| it.to_lowercase())) {
            *counts.entry(theme).or_default() += 1;
        }
    }
    let row = |(name, scripts)| ThemeRow { name, scripts };
    counts.into_iter().map(row).collect()
}

fn part<T>(title: &str, rows: Option<&[T]>, line: impl Fn(&T) -> String) -> Option<String> {
    let rows = rows?;
    let mut text = format!("{title} ({})\n", rows.len());
    text.extend(rows.iter().map(|it| format!("  {}\n", line(it).trim_end())));
    Some(text)
}

impl ListedScript {
    fn of(script: &Script) -> Self {
        Self {
            name: script.label().to_owned(),
            file: script.source.name.clone(),
            flags: script.flags(),
            games: script.games().collect(),
            eras: script.header.garrison.clone(),
            themes: script.header.themes.clone(),
            description: script.header.description.clone(),
        }
    }
}
