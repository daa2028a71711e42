//! What stays the same for every seed: the library, the game's tables and how to use them.

use std::sync::Arc;

use clap::ValueEnum;
use regex::Regex;

use crate::base::climate::Bands;
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::Library;
use crate::populate::{FillSettings, Supplies};

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub only: Option<Regex>,
    pub skip: Option<Regex>,
}

impl Filter {
    pub(crate) fn admits(&self, script: &Script) -> bool {
        let finds = |pattern: &Regex| {
            pattern.is_match(&script.stem)
                || script.header.themes.iter().any(|it| pattern.is_match(it))
        };
        self.only.as_ref().is_none_or(finds) && !self.skip.as_ref().is_some_and(finds)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct WorkshopSettings {
    pub fill: FillSettings,
    pub filter: Filter,
    /// From 1 to 5, for `#computerplayer`.
    pub ai_level: u8,
    pub show_need: bool,
    /// Of the game data and mods, if there are any.
    pub tables_hash: Option<u64>,
}

impl Default for WorkshopSettings {
    fn default() -> Self {
        Self {
            fill: FillSettings::default(),
            filter: Filter::default(),
            ai_level: 2,
            show_need: false,
            tables_hash: None,
        }
    }
}

pub(crate) struct Context {
    pub library: Library,
    pub tables: Tables,
    pub settings: WorkshopSettings,
    /// The library's province scripts that the filter admits.
    pub scripts: Vec<Arc<Script>>,
}

impl Context {
    pub(crate) fn new(library: Library, tables: Tables, settings: WorkshopSettings) -> Self {
        let scripts = library
            .scripts
            .iter()
            .filter(|script| settings.filter.admits(script))
            .cloned()
            .collect();
        Self {
            library,
            tables,
            settings,
            scripts,
        }
    }

    pub(crate) fn game(&self) -> Game {
        self.tables.game()
    }

    pub(super) fn supplies(&self) -> Supplies<'_> {
        let Self {
            library,
            tables,
            settings,
            scripts,
        } = self;
        Supplies {
            scripts,
            gods: &library.gods,
            resources: &library.resources,
            tables,
            settings: settings.fill,
        }
    }

    /// `flags` are the maker's own; the rest are written as on the command line.
    pub(super) fn recipe(&self, mut flags: Vec<String>) -> String {
        let WorkshopSettings {
            fill,
            filter,
            ai_level,
            show_need,
            tables_hash,
        } = &self.settings;
        let climate = fill.climate;
        flags.push(format!(
            "--percent {} --strength {}",
            fill.percent,
            word(fill.strength)
        ));
        flags.push(format!(
            "--hot {} --cold {} --ai-level {ai_level}",
            climate.hot_percent, climate.cold_percent
        ));
        flags.extend(
            climate
                .layout
                .map(|layout| format!("--climate {}", word(layout))),
        );
        flags.extend(climate.bands.map(
            |Bands {
                 southern_cold,
                 southern_temperate,
                 hot,
             }| { format!("--bands {southern_cold},{southern_temperate},{hot}") },
        ));
        flags.extend(fill.quests.map(|quests| format!("--quests {quests}")));
        for (flag, pattern) in [("only", &filter.only), ("skip", &filter.skip)] {
            flags.extend(
                pattern
                    .iter()
                    .map(|it| format!("--{flag} '{}'", it.as_str().replace(char::is_control, " "))),
            );
        }
        let switches = [
            (!self.library.bundled_scripts, "--no-bundled"),
            (!fill.names, "--no-names"),
            (!fill.experience, "--no-xp"),
            (*show_need, "--show-need"),
        ];
        flags.extend(
            switches
                .into_iter()
                .filter(|(on, _)| *on)
                .map(|(_, flag)| flag.to_owned()),
        );
        let tables = tables_hash
            .map(|hash| format!(", game data {hash:016x}"))
            .unwrap_or_default();
        format!(
            "library {:016x}{tables}, {}",
            self.library.hash,
            flags.join(" ")
        )
    }
}

/// A setting as its flag spells it.
pub(super) fn word(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}
