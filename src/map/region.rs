//! The named parts of a generated world, which its map keeps as comments.

use serde::{Deserialize, Serialize};

use crate::lists::Culture;
use crate::mapfile::LocalNumber;
use crate::mapfile::provenance::ProvinceNote;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RegionKind {
    Land,
    Sea,
    /// The provinces on either side of a chain of mountains. They belong to lands as well.
    Range,
}

impl RegionKind {
    const ALL: [Self; 3] = [Self::Land, Self::Sea, Self::Range];

    pub(crate) fn word(self) -> &'static str {
        ["land", "sea", "range"][self as usize]
    }
}

/// Lands and seas divide a plane between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Region {
    pub kind: RegionKind,
    pub culture: Culture,
    pub name: String,
    /// The provinces in rising order.
    pub provinces: Vec<LocalNumber>,
}

impl Region {
    /// The culture that the region gives to its provinces.
    pub(crate) fn own_culture(&self) -> Option<Culture> {
        (self.kind != RegionKind::Range).then_some(self.culture)
    }

    pub(crate) fn holds(&self, province: LocalNumber) -> bool {
        self.provinces.binary_search(&province).is_ok()
    }

    /// The name as it follows "in": "Askeland" and "Under Cranden", but "the Sea of Shadand".
    pub(crate) fn name_in_a_sentence(&self) -> String {
        match self.name.split_once(' ') {
            None | Some(("Under", _)) => self.name.clone(),
            Some(("The", rest)) => format!("the {rest}"),
            Some(_) => format!("the {}", self.name),
        }
    }

    /// The region's line in a map.
    pub(crate) fn comment(&self) -> String {
        let (kind, culture) = (self.kind.word(), self.culture.name());
        let note = ProvinceNote {
            subject: &format!("{kind} {culture} {}", self.name),
            provinces: self.provinces.clone(),
        };
        note.to_string()
    }

    /// Gives `None` if the note is about something else, or about none of a plane's `count` provinces.
    pub(super) fn read(note: &ProvinceNote, count: u32) -> Option<Self> {
        let (kind, rest) = note.subject.split_once(' ')?;
        let (culture, name) = rest.split_once(' ')?;
        let mut provinces = note.provinces.clone();
        provinces.retain(|it| (1..=count).contains(&it.0));
        provinces.sort_unstable();
        provinces.dedup();
        let region = Self {
            kind: RegionKind::ALL.into_iter().find(|it| it.word() == kind)?,
            culture: Culture::named(culture)?,
            name: name.trim().into(),
            provinces,
        };
        (!region.provinces.is_empty()).then_some(region)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Game;
    use crate::map::Map;

    #[test]
    fn lands_and_seas_give_their_culture_and_unsound_notes_are_passed_over() {
        let sea = "-- semirandom provinces, sea greek Sea of Argos: 1 2";
        let text = format!(
            "#terrain 4 0\n{sea} 9\n\
            -- semirandom provinces, range norse Fell: 2 3\n\
            -- semirandom provinces, land martian Mars: 4\n\
            -- semirandom provinces, land norse Nowhere: 0 5"
        );
        let map = Map::from_text(&text, Game::Dom5);
        let cultures = map.provinces.iter().map(|it| Some(it.culture?.name()));
        assert!(cultures.eq([Some("greek"), Some("greek"), None, None]));
        let regions = &map.planes[0].regions;
        assert_eq!((regions.len(), regions[0].comment()), (2, sea.into()));
    }
}
