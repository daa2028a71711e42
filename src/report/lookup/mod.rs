//! Looks up the game's units, sites, items and population types for an author.

mod things;
mod traits;

use serde::Serialize;

use super::layout::{Align, TextColumn, paragraph, table};
use crate::base::message::{Message, message, text};
use crate::base::words::joined;
use crate::game::{Game, Tables};
pub(crate) use things::Kind;
use things::Thing;
pub(crate) use traits::Trait;

/// A thing must match all that is given.
pub(crate) struct Query<'a> {
    /// A part of the thing's name, or its number.
    pub text: &'a str,
    pub kind: Option<Kind>,
    pub traits: &'a [Trait],
}

#[derive(Serialize)]
pub(crate) struct Found {
    game: Game,
    /// Whether what is not found does not exist.
    complete: bool,
    things: Vec<Thing>,
}

impl Found {
    pub(crate) fn matching(query: &Query, tables: &Tables) -> Self {
        let text = query.text.trim().to_lowercase();
        Self::all_that(tables, |it| {
            (it.name.to_lowercase().contains(&text) || it.has_number(&text))
                && query.kind.is_none_or(|kind| kind == it.kind)
                && query.traits.iter().all(|each| it.traits.contains(each))
        })
    }

    /// Finds things by a whole name or a number, which several may share.
    pub(crate) fn called(name: &str, tables: &Tables) -> Self {
        // An item is found under any game's name for it.
        let name = tables.item(name).map_or(name, |it| &it.name).to_lowercase();
        Self::all_that(tables, |it| {
            it.name.to_lowercase() == name || it.has_number(&name)
        })
    }

    fn all_that(tables: &Tables, wanted: impl Fn(&Thing) -> bool) -> Self {
        Self {
            game: tables.game(),
            complete: tables.is_complete(),
            things: things::all(tables).filter(wanted).collect(),
        }
    }

    /// Keeps the first `most`, and says how many more there were.
    pub(crate) fn shorten(&mut self, most: usize) -> usize {
        self.things.drain(most.min(self.things.len())..).count()
    }

    /// How a script names each thing: by number where that is sure, as many units share a name.
    pub(crate) fn as_written(&self) -> Vec<String> {
        let written = |it: &Thing| match (it.kind, it.number) {
            (Kind::Unit | Kind::Poptype, Some(number)) => number.to_string(),
            _ => format!("\"{}\"", it.name),
        };
        self.things.iter().map(written).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.things.is_empty()
    }

    /// Why something may be missing.
    pub(crate) fn caveat(&self) -> Option<Message> {
        let remedy = match self.game {
            Game::Dom3 => text!("there are no full ones for this game"),
            _ => text!("add {option:game-data} for the full ones"),
        };
        (!self.complete).then(|| {
            message!("tables-partial", "the built-in tables of {game} are partial, with few units and sites beyond those of the bundled library; {remedy}", remedy, game = self.game)
        })
    }

    pub(crate) fn text(&self) -> String {
        if self.is_empty() {
            return paragraph(&format!("Nothing matches in {}.", self.game));
        }
        let parts = Kind::ALL.into_iter().filter_map(|kind| self.part(kind));
        joined(parts, "\n")
    }

    fn part(&self, kind: Kind) -> Option<String> {
        let things = Vec::from_iter(self.things.iter().filter(|it| it.kind == kind));
        let column = |heading, align, cell: fn(&Thing) -> String| TextColumn {
            heading,
            align,
            cells: things.iter().map(|it| cell(it)).collect(),
        };
        let rows = table([
            column("Number", Align::Right, |it| or_blank(it.number)),
            column("Name", Align::Left, |it| it.name.clone()),
            column("Might", Align::Right, |it| or_blank(it.might)),
            column("Tier", Align::Right, |it| or_blank(it.tier.map(|it| it.0))),
            column("Worth", Align::Right, |it| or_blank(it.worth)),
            column("Magic", Align::Left, |it| or_blank(it.magic.as_ref())),
            column("Gives", Align::Left, |it| it.gives.join(", ")),
            column("Traits", Align::Left, |it| {
                joined(it.traits.iter().map(|it| it.word()), " ")
            }),
        ]);
        (!things.is_empty()).then(|| format!("{} ({})\n{rows}", kind.title(), things.len()))
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}
