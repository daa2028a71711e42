//! The tables with the user's game data and mods.

use std::sync::Arc;

use super::{Game, Tables};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::Message;
use crate::base::rng::{hash, mix};
use crate::base::source::Source;

impl Tables {
    /// The warnings are about the mods.
    pub(crate) fn load(
        game: Game,
        game_data: Option<&[Arc<Source>]>,
        mods: &[Arc<Source>],
    ) -> Result<(Self, Vec<Diagnostic>), Message> {
        let (mut tables, mut warnings) = (Self::built_in(game), Vec::new());
        if let Some(files) = game_data {
            tables = tables.with_game_data(files)?;
        }
        for source in mods {
            let found;
            (tables, found) = tables.with_mod(source);
            warnings.extend(found);
        }
        let files = game_data.into_iter().flatten().chain(mods);
        let hashes = files.map(|file| hash(file.text.as_bytes()));
        if let Some(all) = hashes.reduce(|all, one| mix(all) ^ one) {
            Arc::make_mut(&mut tables.0).fingerprint = Some(all);
        }
        Ok((tables, warnings))
    }

    /// The names by which a host would know the mods in the game's list.
    pub(crate) fn mod_names(&self) -> &[String] {
        &self.0.mod_names
    }

    /// Whether a mod's name or file begins with these words, whatever version follows.
    pub(crate) fn has_mod(&self, name: &str) -> bool {
        let is_gap = |it: char| !it.is_alphanumeric();
        let opens = |own: &String| {
            let mut own = own.chars().flat_map(char::to_lowercase).peekable();
            let mut wanted = name
                .chars()
                .flat_map(char::to_lowercase)
                .filter(|&it| !is_gap(it));
            wanted.all(|letter| own.find(|&it| !is_gap(it)) == Some(letter))
                && own.peek().is_none_or(|it| !it.is_alphabetic())
        };
        self.mod_names().iter().chain(&self.0.mod_stems).any(opens)
    }

    pub(crate) fn has_mods(&self) -> bool {
        !self.mod_names().is_empty()
    }

    /// A hash of the user's game data and mods, if any were read.
    pub(crate) fn fingerprint(&self) -> Option<u64> {
        self.0.fingerprint
    }
}
