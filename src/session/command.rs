//! Prints a request as the commands that make the same files, for the window and a batch's index to show.

use std::path::{Path, PathBuf};

use super::audience::Audience;
use super::request::{Folder, Origin, Output, Request};
use super::settings::{GameData, ScriptFaults, Settings};
use crate::base::words::joined;
use crate::options::Form;
use crate::report::{Detail, Disclosure};

/// Where the printed commands keep a map between making and editing it.
pub(crate) const UNEDITED_FOLDER: &str = "unedited";

impl Request {
    /// Gives the words after the program's name. A map that is made and then edited takes two commands.
    pub(crate) fn commands(&self) -> Vec<Vec<String>> {
        if self.changes.is_none() || matches!(self.origin, Origin::Open(_)) {
            return vec![self.words()];
        }
        let first = self.unedited(Output {
            folder: Folder::Given(UNEDITED_FOLDER.into()),
            no_preview: self.origin.map().is_none(),
            disclosure: self.output.disclosure,
            ..Output::default()
        });
        let (name, mut map) = (first.name_for(self.seed), PathBuf::from(UNEDITED_FOLDER));
        map.extend(
            first
                .is_nested(self.settings.game())
                .then_some(name.as_str()),
        );
        let second = Self {
            settings: self.editing_settings(),
            origin: Origin::Open(map.join(name.plane_file(0))),
            ..self.clone()
        };
        vec![first.words(), second.words()]
    }

    fn words(&self) -> Vec<String> {
        let (seed, mut words) = (self.seed, self.opening_words());
        words.extend(self.settings.words());
        words.extend(self.changes.iter().flatten().flat_map(|it| it.words()));
        words.extend(self.output.words());
        let name = self.output.name.clone();
        let (name, seeds) = match (&self.origin, self.output.is_batch()) {
            (Origin::Open(_), _) => (name, Vec::new()),
            // `apply` takes a name for the title too, so only a batch of one adds the seed to the name alone.
            (Origin::Fill(_), true) => (name, flag_words("seeds", format!("{seed}..{seed}"))),
            _ => (name.map(|_| self.name_for(seed)), flag_words("seed", seed)),
        };
        words.extend(name.into_iter().flat_map(|name| flag_words("name", name)));
        [words, seeds].concat()
    }

    /// The subcommand, and the map if there is one.
    pub(crate) fn opening_words(&self) -> Vec<String> {
        let command = match (&self.origin, &self.changes) {
            (Origin::Generate, _) => "generate",
            (Origin::Fill(_), _) => "apply",
            (Origin::Open(_), Some(_)) => "edit",
            (Origin::Open(_), None) => "inspect",
        };
        let map = self.origin.map().map(path_word);
        std::iter::once(command.into()).chain(map).collect()
    }

    /// The words for all that decides the maps of a request, but for the seed.
    pub(super) fn making_words(&self) -> Vec<String> {
        let name = self.output.name.iter().map(ToString::to_string);
        [self.opening_words(), self.settings.words(), name.collect()].concat()
    }
}

impl Settings {
    fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for (row, given) in self.options.rows() {
            match (row.form, given) {
                _ if !self.options.is_chosen(&row.name) => {}
                (_, None) if row.can_be_turned_off() => words.push(switch_off_word(&row.name)),
                (Form::Switch, given) => words.extend(given.map(|_| switch_word(&row.name))),
                (_, given) => {
                    let values = given.map(|it| it.words()).unwrap_or_default();
                    words.extend(flag_words(&row.name, values.join(",")));
                }
            }
        }
        for (name, paths) in [
            ("nations-file", self.nations_file.as_slice()),
            ("gan", &self.gan),
            ("gods", &self.gods),
            ("lists", &self.lists),
            ("mod", &self.mods),
        ] {
            words.extend(paths.iter().flat_map(|it| flag_words(name, it.display())));
        }
        match &self.game_data {
            GameData::Kept => {}
            GameData::Given(path) => words.extend(flag_words("game-data", path.display())),
            GameData::BuiltIn => words.push(switch_word("no-game-data")),
        }
        let is_strict = self.script_faults == ScriptFaults::RefuseWarnings;
        words.extend(is_strict.then(|| switch_word("strict")));
        words
    }
}

impl Output {
    /// Leaves out `force`, since a printed command must not replace what it finds.
    pub(crate) fn words(&self) -> Vec<String> {
        let switches = [
            ("install", self.folder == Folder::Game),
            ("no-preview", self.no_preview),
            ("zip", !self.zips.is_empty()),
            ("verbose", self.detail == Detail::Verbose),
            ("spoilers", self.disclosure == Disclosure::Spoilers),
            ("hide-starts", self.disclosure == Disclosure::NoStarts),
        ];
        let mut words = match &self.folder {
            Folder::Given(folder) => flag_words("output", folder.display()),
            Folder::Usual | Folder::Game => Vec::new(),
        };
        for (name, file) in [("preview", &self.preview), ("gazetteer", &self.gazetteer)] {
            words.extend(
                file.iter()
                    .flat_map(|it| flag_words(name, it.path.display())),
            );
        }
        if !matches!(self.zips[..], [] | [Audience::Server]) {
            words.extend(flag_words(
                "for",
                joined(self.zips.iter().map(|it| it.word()), ","),
            ));
        }
        let chosen = switches.into_iter().filter(|&(_, is_on)| is_on);
        words.extend(chosen.map(|(name, _)| switch_word(name)));
        words
    }
}

fn switch_word(name: &str) -> String {
    format!("--{name}")
}

pub(crate) fn switch_off_word(name: &str) -> String {
    switch_word(name) + "=false"
}

/// Such a value would be taken for a flag, or dropped by the shell.
fn cannot_stand_alone(value: &str) -> bool {
    value.starts_with('-') || value.is_empty()
}

pub(crate) fn flag_words(name: &str, value: impl ToString) -> Vec<String> {
    match value.to_string() {
        value if cannot_stand_alone(&value) => vec![format!("{}={value}", switch_word(name))],
        value => vec![switch_word(name), value],
    }
}

/// Writes a path that follows no flag.
pub(crate) fn path_word(path: &Path) -> String {
    match path.display().to_string() {
        path if cannot_stand_alone(&path) => format!("./{path}"),
        path => path,
    }
}
