//! Reads each scripted province's story from a map's text.

use std::cmp::Reverse;

use crate::base::words::spaced;
use crate::document::Document;
use crate::document::places::{Place, Section, places};
use crate::game::{MAX_NAME_BYTES, Tables, message_text};
use crate::gan::story::{Act, Beat, Scene, StoryLine, scenes};
use crate::mapfile::{MapFile, ProvinceNumber};

/// One province's part of a place's story.
pub(super) struct Chapter {
    pub province: ProvinceNumber,
    /// The place's main province. All chapters of one place share their marks and their limit on gifts.
    pub seat: ProvinceNumber,
    pub script: String,
    /// What the messages call the province, which is safe to write in them.
    pub name: String,
    pub scenes: Vec<Scene>,
}

/// A part without a description of its own has its seat's.
pub(super) fn chapters(document: &Document, tables: &Tables) -> Vec<Chapter> {
    let (planes, map, mut all) = (&document.planes, &document.map, Vec::new());
    for place in &places(planes, map) {
        let true_names = TrueNames::of(place, document);
        for section in &place.sections {
            let province = &map[section.province];
            let description = section
                .description(planes)
                .or(place.seat().description(planes));
            let region = map.region_of(province).map(|it| it.name_in_a_sentence());
            let description = description.map(|it| true_names.put_in(it));
            let mut beats = beats(section, planes);
            for beat in &mut beats {
                if let Act::Tell(text) = &mut beat.act {
                    *text = true_names.put_in(text);
                }
            }
            let names = province
                .name
                .iter()
                .cloned()
                .chain([spaced(&section.label), province.title()]);
            all.push(Chapter {
                province: province.number,
                seat: place.seat().province,
                script: section.label.clone(),
                name: names
                    .map(|it| short_name(&it))
                    .find(|it| !it.is_empty())
                    .unwrap_or_default(),
                scenes: scenes(description.as_deref(), &beats, region.as_deref(), tables),
            });
        }
    }
    all.sort_by_key(|it| it.province);
    all
}

/// A saga's names for its parts, the longest first, each with the name that a player can find on the map.
struct TrueNames(Vec<(String, String)>);

impl TrueNames {
    fn of(place: &Place, document: &Document) -> Self {
        let pair = |section: &Section| {
            let called =
                section
                    .story_lines(&document.planes)
                    .find_map(|(_, line)| match line? {
                        StoryLine::Called(name) => Some(name).filter(|it| !it.is_empty()),
                        _ => None,
                    })?;
            let own = document.map[section.province]
                .name
                .as_deref()
                .map(short_name);
            Some((
                called,
                own.unwrap_or_else(|| format!("province {}", section.province)),
            ))
        };
        let mut pairs = Vec::from_iter(place.sections.iter().filter_map(pair));
        pairs.sort_by_key(|(called, _)| Reverse(called.len()));
        Self(pairs)
    }

    /// Only whole words are replaced. A name that begins with "The" is found after a small "the" too.
    fn put_in(&self, text: &str) -> String {
        let (mut done, mut rest) = (String::new(), text);
        while let Some(next) = rest.chars().next() {
            let replaced = self
                .0
                .iter()
                .filter(|(called, own)| called != own)
                .find_map(|(called, own)| {
                    let small = || {
                        rest.strip_prefix("the ")?
                            .strip_prefix(called.strip_prefix("The ")?)
                    };
                    let after = rest.strip_prefix(called).or_else(small)?;
                    let is_whole = !done.ends_with(char::is_alphanumeric)
                        && !after.starts_with(char::is_alphanumeric);
                    is_whole.then_some((own.as_str(), after))
                });
            let (written, after) = replaced.unwrap_or(rest.split_at(next.len_utf8()));
            done += written;
            rest = after;
        }
        done
    }
}

/// A map's author may give a longer name than a message has room for.
pub(super) fn short_name(name: &str) -> String {
    message_text(&name[..name.floor_char_boundary(MAX_NAME_BYTES)])
}

fn beats(section: &Section, planes: &[MapFile]) -> Vec<Beat> {
    let beats = section
        .story_lines(planes)
        .filter_map(|(_, line)| match line? {
            StoryLine::Beat(beat) => Some(beat),
            _ => None,
        });
    beats.collect()
}
