//! The guide's text: a chapter for each region, with an entry for each place.

use std::collections::BTreeSet;

use crate::base::words::counted;
use crate::map::{Map, Province, Region, RegionKind};
use crate::mapfile::ProvinceNumber;
use crate::preview::Preview;

/// What the players may know of one use of a script.
pub(crate) struct GazetteerEntry {
    /// The entry's heading, if its seat has no name.
    pub label: String,
    /// The script's description, which may be empty.
    pub description: String,
    pub is_quest: bool,
    /// The seat first, then any outposts.
    pub parts: Vec<GazetteerPart>,
}

pub(crate) struct GazetteerPart {
    pub province: ProvinceNumber,
    /// Whether the script gave the province its name.
    pub is_named: bool,
    pub tales: Vec<String>,
}

pub(super) struct Chapter<'a> {
    pub heading: String,
    /// A line such as "A land of 24 provinces".
    pub about: Option<String>,
    pub entries: Vec<NumberedEntry<'a>>,
}

pub(super) struct NumberedEntry<'a> {
    /// The entry's number, counted through the guide and shown on the map.
    pub number: usize,
    pub place: &'a GazetteerEntry,
    pub seat: EntryProvince<'a>,
    pub outposts: Vec<EntryProvince<'a>>,
}

/// One province of an entry.
pub(super) struct EntryProvince<'a> {
    pub province: &'a Province,
    pub name: Option<&'a str>,
    /// A line such as "Forest by the Grey Teeth · province 57".
    pub whereabouts: String,
    pub tales: &'a [String],
}

impl NumberedEntry<'_> {
    pub(super) fn heading(&self) -> &str {
        self.seat.name.unwrap_or(&self.place.label)
    }
}

/// The chapters plane by plane. The places that lie in no region close their plane.
pub(super) fn chapters<'a>(preview: &'a Preview, places: &'a [GazetteerEntry]) -> Vec<Chapter<'a>> {
    let mut left = Vec::from_iter(places.iter().filter_map(|it| entry(preview, it)));
    left.sort_by_cached_key(|it| (it.heading().to_owned(), it.seat.province.number));
    let mut chapters = Vec::new();
    for plane in 0..preview.map.planes.len() {
        let mut here = Vec::from_iter(left.extract_if(.., |it| it.seat.province.plane == plane));
        let mut regions = Vec::from_iter(lands_and_seas(preview, plane));
        regions.sort_by_key(|&it| (it.kind == RegionKind::Sea, &it.name));
        for region in &regions {
            let inside = here.extract_if(.., |it| region.holds(it.seat.province.local));
            chapters.push(Chapter {
                heading: region.name.clone(),
                about: Some(about(region)),
                entries: inside.collect(),
            });
        }
        if !here.is_empty() {
            let heading = match &preview.map.planes[plane].name {
                _ if !regions.is_empty() => "Elsewhere".into(),
                _ if plane == 0 => "Places of note".into(),
                Some(name) => name.clone(),
                None => format!("Plane {}", plane + 1),
            };
            chapters.push(Chapter {
                heading,
                about: None,
                entries: here,
            });
        }
    }
    let entries = chapters.iter_mut().flat_map(|it| &mut it.entries);
    entries.zip(1..).for_each(|(it, number)| it.number = number);
    chapters
}

/// No place lies beside a start. So on a crowded map, the few provinces with no place beside them are the starts.
pub(super) fn would_show_starts(map: &Map, places: &[GazetteerEntry]) -> bool {
    let parts = places.iter().flat_map(|it| &it.parts);
    let taken = BTreeSet::from_iter(parts.map(|it| it.province));
    let is_clear = |it: &&Province| {
        !taken.contains(&it.number) && !it.neighbours().any(|it| taken.contains(&it))
    };
    !places.is_empty() && map.playable().filter(is_clear).count() < 2 * map.starts.len()
}

/// One chapter, which says of no place where it lies or what its province is called.
pub(super) fn without_whereabouts<'a>(
    preview: &'a Preview,
    places: &'a [GazetteerEntry],
) -> Vec<Chapter<'a>> {
    let mut entries = Vec::from_iter(places.iter().filter_map(|it| entry(preview, it)));
    entries.sort_by_key(|it| (&it.place.label, &it.place.description));
    for (entry, number) in entries.iter_mut().zip(1..) {
        entry.number = number;
        for part in std::iter::once(&mut entry.seat).chain(&mut entry.outposts) {
            (part.name, part.whereabouts) = (None, "somewhere on this map".into());
        }
    }
    vec![Chapter {
        heading: "Places of note".into(),
        about: Some("They are so many that pins would show where everyone starts, so you must find them yourself".into()),
        entries,
    }]
}

/// A range lies within lands, so it has no chapter and no border.
pub(super) fn lands_and_seas<'a>(
    preview: &'a Preview,
    plane: usize,
) -> impl Iterator<Item = &'a Region> {
    let regions = preview.public_regions(plane).iter();
    regions.filter(|it| it.kind != RegionKind::Range)
}

fn about(region: &Region) -> String {
    let provinces = counted(region.provinces.len(), "province");
    format!("A {} of {provinces}", region.kind.word())
}

fn entry<'a>(preview: &'a Preview, place: &'a GazetteerEntry) -> Option<NumberedEntry<'a>> {
    let mut provinces = place.parts.iter().map(|part| entry_province(preview, part));
    Some(NumberedEntry {
        number: 0,
        place,
        seat: provinces.next()?,
        outposts: provinces.collect(),
    })
}

fn entry_province<'a>(preview: &'a Preview, part: &'a GazetteerPart) -> EntryProvince<'a> {
    let province = &preview.map[part.province];
    let mut regions = preview.public_regions(province.plane).iter();
    let range = regions.find(|it| it.kind == RegionKind::Range && it.holds(province.local));
    let range = range
        .map(|it| format!(" by the {}", it.name))
        .unwrap_or_default();
    let terrain = province.terrain.describe(preview.map.game);
    // A script's name is no capital's, but it may have the sound of a homeland's culture.
    let name = if part.is_named && !preview.regions_reveal_starts() {
        province.name.as_deref()
    } else {
        preview.public_name(province)
    };
    EntryProvince {
        province,
        name: name.filter(|it| !it.trim().is_empty()),
        whereabouts: format!("{terrain}{range} · province {}", province.number),
        tales: &part.tales,
    }
}
