//! Options as a map's recipe records them, read back.

use super::{Given, OptionRow, Options};

/// A flag of a recipe as it is written there: the name with its dashes, and the value with any quotes.
pub(crate) struct RecordedFlag<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

/// What comes before a recipe's flags, and the flags.
pub(crate) fn split_recipe(recipe: &str) -> (&str, Vec<RecordedFlag<'_>>) {
    // Dashes between quotes begin no flag.
    let is_open = |piece: &str| piece.contains(" '") && !piece.ends_with('\'');
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in recipe.match_indices(" --") {
        if !is_open(&recipe[start..at]) {
            pieces.push(&recipe[start..at]);
            start = at + 1;
        }
    }
    pieces.push(&recipe[start..]);
    let flags = pieces[1..].iter().map(|&flag| {
        let (name, value) = flag.split_once(' ').unwrap_or((flag, ""));
        RecordedFlag { name, value }
    });
    (pieces[0], flags.collect())
}

impl Options {
    /// Reads the `flags`, and gives back those that this version cannot read.
    pub(crate) fn recorded(flags: &[RecordedFlag]) -> (Self, Vec<String>) {
        let (mut options, mut unread) = (Self::default(), Vec::new());
        for RecordedFlag { name, value } in flags {
            let word = match value.strip_prefix('\'') {
                _ if value.is_empty() => "true",
                Some(rest) => rest.strip_suffix('\'').unwrap_or(value),
                None => value,
            };
            if options.set(&name[2..], word).is_err() {
                unread.push(format!("{name} {value}").trim_end().into());
            }
        }
        (options, unread)
    }

    pub(crate) fn is_chosen(&self, name: &str) -> bool {
        self.chosen.iter().any(|it| it == name)
    }

    /// Takes over the options of `earlier` that `hold`, are not chosen here and differ, and gives them as flags.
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
        let mut taken = Vec::from_iter(earlier.given());
        taken.retain(|(row, given)| hold(row) && is_open(row, given));
        let store = |(row, given): &(OptionRow, Given)| {
            self.store(row, given).ok().map(|()| row.typed(given))
        };
        taken.iter().filter_map(store).collect()
    }
}
