//! A nation that the host names, with the home and the level that go with it.

use super::problem::Problem;
use crate::base::message::message;
use crate::game::{AiLevel, Era, Home, Nation, Tables};

#[derive(Clone, Debug)]
pub(crate) struct NamedNation {
    /// The nation, with any home that the host chose.
    pub nation: Nation,
    pub has_own_home: bool,
    pub level: Option<AiLevel>,
}

impl NamedNation {
    pub(crate) fn new(
        nation: &Nation,
        home: Option<Home>,
        level: Option<AiLevel>,
        tables: &Tables,
    ) -> Result<Self, Problem> {
        let moved = match home {
            Some(home) => nation.moved_to(home, tables.game()),
            None => Some(nation.clone()),
        };
        match moved {
            Some(nation) => Ok(Self {
                nation,
                has_own_home: home.is_some(),
                level,
            }),
            None if home == Some(Home::Sea) => Err(Problem::Other(message!(
                "land-nation-at-sea",
                "{nation} lives on land, and would drown at sea; give it a home on land, or name a sea nation",
                nation
            ))),
            None => Err(Problem::Other(message!(
                "sea-nation-on-land",
                "{nation} lives at sea, and cannot start on land; leave out its home, or name another nation",
                nation
            ))),
        }
    }

    /// Reads back what [`Self::in_numbers`] wrote, such as `16:cave:4`.
    pub(crate) fn find(text: &str, era: Option<Era>, tables: &Tables) -> Result<Self, Problem> {
        let mut parts = text.split(':');
        let nation = tables.find_nation(parts.next().unwrap_or_default(), era)?;
        let home = parts.clone().find_map(Home::from_word);
        let level = parts.find_map(|it| AiLevel::new(it.parse().ok()?));
        Self::new(nation, home, level, tables)
    }

    /// The home that the host chose.
    pub(crate) fn home(&self) -> Option<Home> {
        self.has_own_home.then_some(self.nation.home)
    }

    /// The nation as a recipe has it.
    pub(crate) fn in_numbers(&self) -> String {
        let parts = [
            Some(self.nation.id.0.to_string()),
            self.home().map(|it| it.word().into()),
            self.level.map(|it| it.to_string()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(":")
    }
}
