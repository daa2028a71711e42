//! Finds what each script wrote in a map, by the comment above it.

use crate::base::source::Span;
use crate::map::Map;
use crate::mapfile::{Command, MapFile, ProvinceNumber, provenance};

/// One script's lines for one province.
#[derive(Clone, Debug)]
pub(super) struct Section {
    pub label: String,
    pub province: ProvinceNumber,
    pub plane: usize,
    /// With the blank line above it.
    pub span: Span,
}

impl Section {
    pub(super) fn holds(&self, command: &Command) -> bool {
        self.span.holds(command.span)
    }

    pub(super) fn text<'a>(&self, planes: &'a [MapFile]) -> &'a str {
        planes[self.plane].source.slice(self.span)
    }

    pub(super) fn commands<'a>(&self, planes: &'a [MapFile]) -> impl Iterator<Item = Command<'a>> {
        planes[self.plane].commands_in(self.span)
    }
}

/// One use of a script: its seat, and then any outposts.
#[derive(Clone, Debug)]
pub(super) struct Place(pub Vec<Section>);

impl Place {
    pub(super) fn seat(&self) -> &Section {
        &self.0[0]
    }

    pub(super) fn provinces(&self) -> impl Iterator<Item = ProvinceNumber> {
        self.0.iter().map(|it| it.province)
    }

    pub(super) fn covers(&self, province: ProvinceNumber) -> bool {
        self.provinces().any(|it| it == province)
    }
}

/// The lines from the comment at `start` up to a blank line, or to the end of our block.
pub(super) fn extent(text: &str, start: usize) -> Span {
    let lines = text[start..].split_inclusive('\n').enumerate();
    let own = lines.take_while(|&(index, line)| {
        index == 0 || !line.trim().is_empty() && !provenance::ends_section(line)
    });
    let length: usize = own.map(|it| it.1.len()).sum();
    let blank = usize::from(text[..start].ends_with("\n\n"));
    Span::new(start - blank, start + length)
}

/// Those of gods too.
pub(super) fn all(planes: &[MapFile], map: &Map) -> Vec<Section> {
    let mut sections = Vec::new();
    for (plane, file) in planes.iter().enumerate() {
        let text = &file.source.text;
        let section = |start: usize| {
            let span = extent(text, start);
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
        sections.extend(provenance::script_starts(text).filter_map(section));
    }
    sections
}

pub(super) fn places(planes: &[MapFile], map: &Map) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    let sections = all(planes, map).into_iter();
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
