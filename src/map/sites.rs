//! The magic sites that a map's own commands place, and which of them are thrones.

use super::{Map, Province};
use crate::game::{Site, Tables};
use crate::mapfile::Command;

/// A site as a command gives it. Only the tables can tell what it is.
#[derive(Clone, Debug)]
pub(crate) enum GivenSite {
    Number(i64),
    Name(String),
}

impl GivenSite {
    /// Gives `None` for a command that places no site.
    pub(crate) fn of(command: &Command) -> Option<Self> {
        if !command.is("feature") && !command.is("knownfeature") {
            return None;
        }
        let site = command.args().next()?;
        let by_name = || Self::Name(site.text.into());
        Some(site.number().map_or_else(by_name, Self::Number))
    }

    pub(crate) fn in_tables<'a>(&self, tables: &'a Tables) -> Option<&'a Site> {
        match self {
            Self::Number(number) => tables.site_given(Some(*number), None),
            Self::Name(name) => tables.site_named(name),
        }
    }

    pub(crate) fn is_throne(&self, tables: &Tables) -> bool {
        self.in_tables(tables).is_some_and(Site::is_throne)
    }
}

impl Province {
    pub(crate) fn is_given_throne(&self, tables: &Tables) -> bool {
        self.sites.iter().any(|it| it.is_throne(tables))
    }
}

impl Map {
    /// Reading knows only the game's own thrones, and a mod may add or unmake some.
    pub(crate) fn find_throne_sites(&mut self, tables: &Tables) {
        for province in &mut self.provinces {
            province.has_throne_site = province.is_given_throne(tables);
        }
    }
}
