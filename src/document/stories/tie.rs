//! How an event finds its province, and how it learns of a mark. Both differ between the games.

use std::collections::{BTreeMap, BTreeSet};

use super::chapters::Chapter;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::document::Document;
use crate::game::{Game, MAX_NAME_BYTES, MAX_SITES, Tables};
use crate::gan::ValueName;
use crate::gan::story::{Scene, Trigger};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::stories::MARKER_NAME;

pub(super) enum Tie {
    /// The province's number over all planes.
    Number(ProvinceNumber),
    /// The name of a site that does nothing, and that the map puts there.
    Marker(String),
}

impl Tie {
    pub(super) fn requirement(&self) -> String {
        match self {
            Self::Number(number) => format!("req_provnbr {number}"),
            Self::Marker(_) => "req_site 1".into(),
        }
    }

    /// What the event's message must end in.
    pub(super) fn ending(&self) -> String {
        match self {
            Self::Number(_) => String::new(),
            Self::Marker(name) => format!(" [{name}]"),
        }
    }
}

/// Gives the chapters that have anything to tell, and a way to tell it.
pub(super) fn tie(
    mut chapters: Vec<Chapter>,
    document: &Document,
    tables: &Tables,
    warnings: &mut Vec<Message>,
) -> Vec<(Chapter, Tie)> {
    chapters.retain(|it| !it.scenes.is_empty());
    if document.game().numbers_event_provinces() {
        let by_number = |it: Chapter| {
            let tie = Tie::Number(it.province);
            (it, tie)
        };
        return chapters.into_iter().map(by_number).collect();
    }
    let (tied, full): (Vec<_>, Vec<_>) =
        (chapters.into_iter()).partition(|it| document.map[it.province].sites.len() < MAX_SITES);
    if !full.is_empty() {
        let scripts = some_of(full.iter().map(|it| &it.script));
        warnings.push(message!("no-slot-for-story", "a province holds {MAX_SITES} sites, and a story needs one of them, so none is told by {scripts}; give it fewer", MAX_SITES, scripts));
    }
    let mut taken = BTreeSet::new();
    let by_marker = |chapter: Chapter| {
        let encoding = document.planes[document.map[chapter.province].plane]
            .source
            .encoding;
        // The mod is UTF-8, and the game compares the bytes of the two names.
        let place = match chapter.name.is_ascii() || encoding.is_plain() {
            true => chapter.name.clone(),
            false => format!("Province {}", chapter.province),
        };
        let mut names = (1..).map(|turn| marker_name(&place, turn));
        let name =
            names.find(|it| tables.site_named(it).is_none() && taken.insert(it.to_lowercase()));
        (chapter, Tie::Marker(name.unwrap_or_default()))
    };
    tied.into_iter().map(by_marker).collect()
}

/// A name is cut between words if it can be, and from the second `turn` on it is numbered.
fn marker_name(place: &str, turn: u32) -> String {
    // The game turns `%` in a site's name into `_`, which the message would not match.
    let place = place.replace('%', "");
    let place = place
        .strip_prefix("The ")
        .map_or(place.clone(), |rest| format!("the {rest}"));
    let number = if turn > 1 {
        format!(" {turn}")
    } else {
        String::new()
    };
    let room = MAX_NAME_BYTES - MARKER_NAME.len() - number.len();
    let mut kept = &place[..place.floor_char_boundary(room)];
    if !place[kept.len()..].is_empty() && !place[kept.len()..].starts_with(' ') {
        kept = kept.rsplit_once(' ').map_or(kept, |(words, _)| words);
    }
    while let Some(shorter) = [" of", " the", " and", " ", ","]
        .iter()
        .find_map(|it| kept.strip_suffix(it))
    {
        kept = shorter;
    }
    let kept = if kept.is_empty() { "a Place" } else { kept };
    format!("{MARKER_NAME}{kept}{number}")
}

/// The variable or code of each mark, by its place's seat.
pub(super) struct Memories(BTreeMap<(ProvinceNumber, ValueName), i64>);

impl Memories {
    /// The effect that sets a mark, and the requirement that it is set.
    pub(super) fn commands(
        &self,
        chapter: &Chapter,
        mark: &ValueName,
        game: Game,
    ) -> Option<[String; 2]> {
        let number = self.0.get(&(chapter.seat, mark.clone()))?;
        let commands = match game.has_event_variables() {
            true => ["incvar", "req_varpos"],
            false => ["code", "req_anycode"],
        };
        Some(commands.map(|it| format!("{it} {number}")))
    }
}

/// Numbers the marks that are both set and waited for in this roll. The others go, with the scenes that would never come.
pub(super) fn memories(
    chapters: &mut [Chapter],
    mut free: impl Iterator<Item = i64>,
    game: Game,
    warnings: &mut Vec<Message>,
) -> Memories {
    let (mut set, mut awaited) = (BTreeSet::new(), BTreeSet::new());
    for chapter in &*chapters {
        for scene in &chapter.scenes {
            set.extend(scene.marks.iter().map(|it| (chapter.seat, it.clone())));
            awaited.extend(awaited_by(scene).map(|it| (chapter.seat, it.clone())));
        }
    }
    let used = &set & &awaited;
    let numbers = BTreeMap::from_iter(used.iter().cloned().zip(&mut free));
    if numbers.len() < used.len() {
        warnings.push(message!("no-free-marks", "the mods leave too few of the numbers that {game} has for marks, so some sagas stop short; use fewer mods", game));
    }
    for chapter in chapters {
        let is_kept = |mark: &ValueName| numbers.contains_key(&(chapter.seat, mark.clone()));
        chapter
            .scenes
            .iter_mut()
            .for_each(|scene| scene.marks.retain(is_kept));
        chapter
            .scenes
            .retain(|scene| !scene.is_empty() && awaited_by(scene).is_none_or(is_kept));
    }
    Memories(numbers)
}

pub(super) fn awaited_by(scene: &Scene) -> Option<&ValueName> {
    match &scene.cue.trigger {
        Trigger::Mark(name) => Some(name),
        Trigger::Conquest | Trigger::Rumour => None,
    }
}

#[cfg(test)]
mod tests {
    use super::marker_name;

    #[test]
    fn a_markers_name_fits_and_ends_in_a_whole_word() {
        for (place, turn, name) in [
            ("Pennybridge", 1, "Tale of Pennybridge"),
            (
                "The Long Deliberation",
                2,
                "Tale of the Long Deliberation 2",
            ),
            (
                "The Observatory of the Last Astronomer",
                1,
                "Tale of the Observatory of the Last",
            ),
            (
                "The Observatory of the Astronomer",
                1,
                "Tale of the Observatory",
            ),
            (
                "Llanfairpwllgwyngyllgogerychwyrndr",
                1,
                "Tale of Llanfairpwllgwyngyllgogeryc",
            ),
            ("%", 1, "Tale of a Place"),
        ] {
            assert_eq!(marker_name(place, turn), name);
        }
    }
}
