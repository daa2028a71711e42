//! Finds what each script wrote in a map, by the comment above it.

use crate::base::landmark::Landmark;
use crate::base::source::Span;
use crate::gan::story::StoryLine;
use crate::gan::{ScriptLine, description_in};
use crate::map::Map;
use crate::mapfile::provenance::STORY;
use crate::mapfile::{Command, MapFile, ProvinceNumber, provenance};

/// One script's lines for one province.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub label: String,
    pub province: ProvinceNumber,
    pub plane: usize,
    /// The span has the blank line above it too.
    pub span: Span,
}

impl Section {
    pub(crate) fn holds(&self, command: &Command) -> bool {
        self.span.holds(command.span)
    }

    pub(crate) fn text<'a>(&self, planes: &'a [MapFile]) -> &'a str {
        planes[self.plane].source.slice(self.span)
    }

    /// Gives the script's description with its values filled in, as its comment has it.
    pub(crate) fn description<'a>(&self, planes: &'a [MapFile]) -> Option<&'a str> {
        let comments = self
            .text(planes)
            .lines()
            .filter_map(|it| it.strip_prefix("--"));
        description_in(comments.filter(|it| !it.starts_with('>')).map(str::trim))
    }

    /// Gives the commands and comments below the heading, as the roll gave them.
    pub(crate) fn lines(&self, planes: &[MapFile]) -> Vec<ScriptLine> {
        let read = |line: &str| match line.strip_prefix("--") {
            Some(comment) => {
                (!line.starts_with(STORY)).then(|| ScriptLine::Comment(comment.trim().into()))
            }
            None => ScriptLine::read(line),
        };
        self.text(planes)
            .trim_start()
            .lines()
            .skip(1)
            .filter_map(read)
            .collect()
    }

    /// Gives each line of the story with where it stands, or `None` for one that is damaged.
    pub(crate) fn story_lines(
        &self,
        planes: &[MapFile],
    ) -> impl Iterator<Item = (Span, Option<StoryLine>)> {
        let text = self.text(planes);
        provenance::starts_of(STORY, text).map(move |at| {
            let line = text[at..].lines().next().unwrap_or_default();
            let start = self.span.start + at;
            (
                Span::new(start, start + line.len()),
                StoryLine::read(&line[STORY.len()..]),
            )
        })
    }

    /// The seat that this is a far part of.
    pub(crate) fn far_from(&self, planes: &[MapFile]) -> Option<ProvinceNumber> {
        self.story_lines(planes).find_map(|(_, line)| match line? {
            StoryLine::Seat(seat) => Some(seat),
            _ => None,
        })
    }

    pub(crate) fn landmark(&self, planes: &[MapFile]) -> Option<Landmark> {
        self.story_lines(planes).find_map(|(_, line)| match line? {
            StoryLine::Landmark(kind) => Some(kind),
            _ => None,
        })
    }

    pub(crate) fn commands<'a>(&self, planes: &'a [MapFile]) -> impl Iterator<Item = Command<'a>> {
        planes[self.plane].commands_in(self.span)
    }
}

/// One use of a script: its seat, and then any outposts and far parts.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub sections: Vec<Section>,
}

impl Place {
    fn at(seat: Section) -> Self {
        Self {
            sections: vec![seat],
        }
    }

    pub(crate) fn seat(&self) -> &Section {
        &self.sections[0]
    }

    pub(crate) fn provinces(&self) -> impl Iterator<Item = ProvinceNumber> {
        self.sections.iter().map(|it| it.province)
    }

    pub(crate) fn covers(&self, province: ProvinceNumber) -> bool {
        self.provinces().any(|it| it == province)
    }
}

/// Gives the gods' sections too.
pub(crate) fn sections(planes: &[MapFile], map: &Map) -> Vec<Section> {
    sections_under(provenance::SCRIPT, planes, map)
}

/// Gives the ordinary garrisons, which are no places.
pub(crate) fn garrisons(planes: &[MapFile], map: &Map) -> Vec<Section> {
    sections_under(provenance::GARRISON, planes, map)
}

fn sections_under(mark: &'static str, planes: &[MapFile], map: &Map) -> Vec<Section> {
    let mut all = Vec::new();
    for (plane, file) in planes.iter().enumerate() {
        let text = &file.source.text;
        let section = |start: usize| {
            let span = provenance::extent(text, start);
            let [local] = file
                .commands_in(span)
                .find(Command::selects_province)?
                .numbers()?;
            Some(Section {
                label: provenance::script_label(text, start).into(),
                province: map.planes[plane].number(local)?,
                plane,
                span,
            })
        };
        all.extend(provenance::starts_of(mark, text).filter_map(section));
    }
    all
}

pub(crate) fn places(planes: &[MapFile], map: &Map) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    let sections = sections(planes, map).into_iter();
    let mut far_parts = Vec::new();
    for section in sections.filter(|it| !map.is_start_in_any_era(it.province)) {
        if let Some(seat) = section.far_from(planes) {
            far_parts.push((seat, section));
            continue;
        }
        // No script is placed beside itself, but for a realm's outposts and a mirrored map's twins.
        let is_outpost = |place: &&mut Place| {
            let seat = place.seat();
            seat.label == section.label
                && map[seat.province].twin != Some(section.province)
                && map[seat.province].touching.contains(&section.province)
        };
        match places.last_mut().filter(is_outpost) {
            Some(place) => place.sections.push(section),
            None => places.push(Place::at(section)),
        }
    }
    // A far part may stand in another plane's file, and so before its seat.
    for (seat, section) in far_parts {
        match places
            .iter_mut()
            .find(|it| it.seat().province == seat && it.seat().label == section.label)
        {
            Some(place) => place.sections.push(section),
            None => places.push(Place::at(section)),
        }
    }
    places
}
