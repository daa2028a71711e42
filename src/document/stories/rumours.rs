//! The few rumours that every nation hears in its first year.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::chapters::{Chapter, short_name};
use crate::document::Document;
use crate::game::Tables;
use crate::gan::story::{Retelling, Trigger};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;

const TURNS: [u32; 5] = [3, 5, 7, 9, 11];

pub(super) struct Rumour {
    pub province: ProvinceNumber,
    pub turn: u32,
    /// The game does not show regions, so this names a province near the place.
    pub heading: String,
    pub text: String,
}

impl Rumour {
    pub(super) fn retold(&self) -> Retelling {
        Retelling {
            when: format!("As a rumour, for every nation in turn {}", self.turn),
            paragraphs: vec![format!("{}: {}", self.heading, self.text)],
            effects: Vec::new(),
        }
    }
}

/// Takes every rumour out of the `chapters`, and gives those of the hardest places, one for each script.
/// The easiest of them is told first, as it can be taken first.
pub(super) fn choose(
    chapters: &mut [Chapter],
    document: &Document,
    tables: &Tables,
) -> Vec<Rumour> {
    let mut all = Vec::new();
    for chapter in chapters {
        for scene in chapter
            .scenes
            .extract_if(.., |it| it.cue.trigger == Trigger::Rumour)
        {
            all.push((
                chapter.province,
                &chapter.script,
                scene.paragraphs.join(" "),
            ));
        }
    }
    all.retain(|(.., text)| !text.is_empty());
    if all.is_empty() {
        return Vec::new();
    }
    let threats = Guardians::of_map(&document.planes, &document.map, tables).threats;
    all.sort_by_key(|(province, ..)| Reverse(threats.get(province).map(|it| it.to_bits())));
    let mut scripts = BTreeSet::new();
    all.retain(|&(_, script, _)| scripts.insert(script));
    all.truncate(TURNS.len());
    let rumour = |((province, _, text), turn)| Rumour {
        province,
        turn,
        heading: heading(&document.map, province),
        text,
    };
    all.into_iter().rev().zip(TURNS).map(rumour).collect()
}

fn heading(map: &Map, place: ProvinceNumber) -> String {
    let near = map[place]
        .neighbours()
        .filter(|&it| !map.is_start(it))
        .chain([place]);
    let mut names = near.filter_map(|it| map[it].name.as_deref().map(short_name));
    let name = names.find(|it| !it.is_empty());
    format!(
        "Word from {}",
        name.unwrap_or_else(|| format!("province {place}"))
    )
}
