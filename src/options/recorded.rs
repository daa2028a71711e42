//! Options as a map's recipe records them, read back.

use std::sync::LazyLock;

use regex::Regex;

use super::{Given, OptionRow, Options};

/// One flag: its name, then its value in quotes, bare or absent.
static FLAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^ --([a-z-]+)(?: '(.*?)'| ([^ '-][^ ]*))?(?: --|$)").expect("a valid pattern")
});

impl Options {
    /// From what follows the command in a recipe. What this version cannot read is given back.
    pub(crate) fn recorded(mut flags: &str) -> (Self, Vec<&str>) {
        let (mut options, mut unread) = (Self::default(), Vec::new());
        while let Some(found) = FLAG.captures(flags) {
            let flag = found.get_match().as_str().trim_end_matches(" --");
            let value = found
                .get(2)
                .or(found.get(3))
                .map_or("true", |it| it.as_str());
            unread.extend(
                options
                    .set(&found[1], value)
                    .is_err()
                    .then_some(flag.trim()),
            );
            flags = &flags[flag.len()..];
        }
        unread.extend(Some(flags.trim()).filter(|rest| !rest.is_empty()));
        (options, unread)
    }

    pub(crate) fn is_chosen(&self, name: &str) -> bool {
        self.chosen.iter().any(|it| it == name)
    }

    /// Takes over those of `earlier` that `hold`, are not chosen here and differ. Gives them as flags.
    pub(crate) fn inherit(
        &mut self,
        earlier: &Self,
        hold: impl Fn(&OptionRow) -> bool,
    ) -> Vec<String> {
        let own: Vec<(OptionRow, Given)> = self.given().collect();
        let is_open = |row: &OptionRow, given: &Given| {
            let rules_out = |(other, value): &(OptionRow, Given)| {
                other.name == row.name && value == given
                    || other.excludes.contains(&row.name.as_str())
                    || row.excludes.contains(&other.name.as_str())
            };
            !self.is_chosen(&row.name) && !own.iter().any(rules_out)
        };
        let taken = Vec::from_iter(
            earlier
                .given()
                .filter(|(row, given)| hold(row) && is_open(row, given)),
        );
        let store = |(row, given): &(OptionRow, Given)| {
            self.store(row, given).ok().map(|()| row.typed(given))
        };
        taken.iter().filter_map(store).collect()
    }
}
