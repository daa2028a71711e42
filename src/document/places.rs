//! Finds what each script wrote in a map, by the comment above it.

use crate::base::source::Span;
use crate::map::Map;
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
            .filter_map(|it| it.strip_prefix("--")?.split_once(':'));
        let mut descriptions =
            comments.filter(|(key, _)| key.trim().eq_ignore_ascii_case("description"));
        descriptions.next().map(|(_, text)| text.trim())
    }

    pub(crate) fn commands<'a>(&self, planes: &'a [MapFile]) -> impl Iterator<Item = Command<'a>> {
        planes[self.plane].commands_in(self.span)
    }
}

/// One use of a script: its seat, and then any outposts.
#[derive(Clone, Debug)]
pub(crate) struct Place(pub Vec<Section>);

impl Place {
    pub(crate) fn seat(&self) -> &Section {
        &self.0[0]
    }

    pub(crate) fn provinces(&self) -> impl Iterator<Item = ProvinceNumber> {
        self.0.iter().map(|it| it.province)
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
    for section in sections.filter(|it| !map.is_start_in_any_era(it.province)) {
        // No script is placed beside itself, but for a realm's outposts and a mirrored map's twins.
        let is_outpost = |place: &&mut Place| {
            let seat = place.seat();
            seat.label == section.label
                && map[seat.province].twin != Some(section.province)
                && map[seat.province].touching.contains(&section.province)
        };
        match places.last_mut().filter(is_outpost) {
            Some(place) => place.0.push(section),
            None => places.push(Place(vec![section])),
        }
    }
    places
}
