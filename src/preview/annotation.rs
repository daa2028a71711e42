//! Everything that a preview draws over one plane.

use super::Preview;
use super::backdrop::Backdrop;
use super::draw::{
    CREAM, Element, INK, Lettering, RED_INK, TextBacking, TextStyle, Typeface, circle, mix,
};
use super::label::Label;
use super::label_space::{LabelSpace, Rectangle};
use super::marks::Mark;
use super::outline::trace;
use super::region_label::region_names;
use super::start_marker::StartMarker;
use crate::base::geometry::{Pixel, Point, Size};
use crate::game::Terrain;
use crate::map::Province;

pub(super) struct Annotation {
    /// The capitals' borders, then the marks.
    pub elements: Vec<Element>,
    pub names: Vec<Element>,
    /// The size of the provinces' names, and the room that they leave.
    em: f32,
    room: LabelSpace,
}

pub(super) struct Annotator<'a> {
    preview: &'a Preview<'a>,
    markers: Vec<StartMarker>,
    plane: usize,
}

impl<'a> Annotator<'a> {
    pub(super) fn new(preview: &'a Preview<'a>, plane: usize) -> Self {
        Self {
            preview,
            markers: StartMarker::all(preview),
            plane,
        }
    }

    pub(super) fn annotate(&self) -> Annotation {
        let backdrop = self.backdrop();
        let em = (backdrop.spacing * 0.115).clamp(10.0, 26.0);
        let mut room = LabelSpace::new(backdrop.picture.size);
        for &[low, high] in &backdrop.sights {
            let (middle, half) = ((low + high) * 0.5, (high - low) * 0.5);
            room.take(Rectangle { middle, half });
        }
        let mut elements = self.capitals(em);
        let is_dark = self.is_dark(em);
        let mut labels = Vec::new();
        for (province, centre) in self.provinces() {
            let marks = self.marks(province);
            let parts = self.label_texts(province, is_dark, em);
            let mut anchor = row_of(&marks, centre, em);
            let disc = backdrop.disc_radius();
            if !marks.is_empty() {
                anchor.middle.y += if disc > 0.0 {
                    // The marks sit on the disc's shoulder, so that its terrain still shows.
                    disc * 0.2 + anchor.half.y
                } else {
                    // Marks and name together sit on the centre.
                    0.55 * em * parts.len() as f32
                };
                anchor = room.inside(anchor);
                elements.extend(row_elements(&marks, anchor, em));
                room.take(anchor);
            }
            if disc > 0.0 {
                anchor = Rectangle {
                    middle: centre,
                    half: Point::new(disc, disc),
                };
                room.take(anchor);
            }
            let label = Label {
                owner: province.local.0 as u16,
                anchor,
                parts,
            };
            labels.push((marks.is_empty(), province.number, label));
        }
        labels.sort_by_key(|&(unmarked, number, _)| (unmarked, number));
        let mut names = Vec::new();
        for (_, number, mut label) in labels {
            let placed = label.place(backdrop, &mut room).or_else(|| {
                let (_, style) = label.parts.pop()?;
                label.parts = vec![(number.to_string(), style)];
                label.place(backdrop, &mut room)
            });
            for line in placed.into_iter().flatten() {
                names.extend(line.plaque());
                names.push(Element::Text(line));
            }
        }
        Annotation {
            elements,
            names,
            em,
            room,
        }
    }

    /// Names the regions, in the room that an `annotation` has left.
    pub(super) fn region_names(&self, annotation: &mut Annotation) -> Vec<Lettering> {
        let (regions, em) = (self.preview.regions(self.plane), annotation.em);
        region_names(
            regions,
            self.backdrop(),
            em,
            self.is_dark(em),
            &mut annotation.room,
        )
    }

    /// Gives only the marks, for a small copy of the plane.
    pub(super) fn small_marks(&self, size: Size) -> Vec<Element> {
        let scale = size.width as f32 / self.backdrop().picture.size.width as f32;
        let room = LabelSpace::new(size);
        // A further plane is shown smaller, and its marks should not be.
        let share = if self.plane == 0 { 0.24 } else { 0.42 };
        let em = (self.backdrop().spacing * scale * share).clamp(3.0, 12.0);
        let row = |(province, centre): (&Province, Point)| {
            let mut marks = self.marks(province);
            marks.retain(|mark| matches!(mark, Mark::Start { .. } | Mark::Throne));
            row_elements(&marks, room.inside(row_of(&marks, centre * scale, em)), em)
        };
        self.provinces().flat_map(row).collect()
    }

    fn backdrop(&self) -> &Backdrop {
        &self.preview.planes[self.plane]
    }

    fn provinces(&self) -> impl Iterator<Item = (&Province, Point)> {
        let map = self.preview.map;
        let placed = map.planes[self.plane]
            .numbers()
            .zip(&self.backdrop().centres);
        placed
            .filter_map(|(number, centre)| Some((&map[number], (*centre)?)))
            .filter(|(province, _)| !province.is(Terrain::CAVE_WALL))
    }

    fn marks(&self, province: &Province) -> Vec<Mark> {
        let marks = [
            StartMarker::at(&self.markers, province.number).map(StartMarker::mark),
            province.is_throne().then_some(Mark::Throne),
            province.gate.map(|gate| Mark::Gate(Some(gate))),
            self.preview.spoiler(province.number).map(|_| Mark::Script),
        ];
        marks.into_iter().flatten().collect()
    }

    fn capitals(&self, em: f32) -> Vec<Element> {
        let plane = &self.preview.map.planes[self.plane];
        let marker = |owner: u16| StartMarker::at(&self.markers, plane.number(owner.into())?);
        if !self.backdrop().has_true_areas() {
            return Vec::new();
        }
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for ring in trace(&self.backdrop().owners, |owner| marker(owner).is_some()) {
            let Some(marker) = marker(ring.owner) else {
                continue;
            };
            let pale = mix(CREAM, marker.colour, 30);
            for stretch in ring.stretches.into_iter().filter(|it| it.beyond.is_some()) {
                under.push(Element::line(stretch.points.clone(), pale, em * 0.3));
                over.push(Element::line(stretch.points, marker.colour, em * 0.16));
            }
        }
        [under, over].concat()
    }

    fn label_texts(&self, province: &Province, is_dark: bool, em: f32) -> Vec<(String, TextStyle)> {
        let at_sea = province.is(Terrain::SEA);
        let on_dark = is_dark || (at_sea && self.backdrop().disc_radius() == 0.0);
        let (colour, halo) = match (on_dark, at_sea) {
            (true, true) => ([240, 248, 252], [20, 48, 76]),
            (true, false) => (CREAM, [28, 22, 22]),
            (false, _) => (INK, CREAM),
        };
        let face = if at_sea {
            Typeface::Italic
        } else {
            Typeface::Bold
        };
        let halo = TextBacking::Halo(halo);
        let mut texts = Vec::new();
        if let Some(marker) = StartMarker::at(&self.markers, province.number)
            && let Some(player) = &marker.row.player
        {
            let plaque = TextBacking::Plaque(mix(marker.colour, INK, 40));
            let style = TextStyle::new(Typeface::Bold, em * 0.95, CREAM);
            texts.push((player.clone(), style.backed_by(plaque)));
        }
        let spoiler = self.preview.spoiler(province.number);
        let name = match self.preview.name(province).map(str::trim) {
            None | Some("") => province.number.to_string(),
            Some(name) if spoiler.is_some() => format!("{}\u{A0}{name}", province.number),
            Some(name) => name.to_owned(),
        };
        texts.push((name, TextStyle::new(face, em, colour).backed_by(halo)));
        if let Some(spoiler) = spoiler {
            let red = if on_dark { [255, 190, 170] } else { RED_INK };
            let style = TextStyle::new(Typeface::Italic, em * 0.82, red);
            texts.push((spoiler.label.clone(), style.backed_by(halo)));
        }
        texts
    }

    /// Whether the land is so dark that names read better in light letters.
    pub(super) fn is_dark(&self, em: f32) -> bool {
        let picture = &self.backdrop().picture;
        let brightness = |at: Point| {
            let [red, green, blue] = picture.at(Pixel::new(
                (at.x as u32).min(picture.size.width - 1),
                (at.y as u32).min(picture.size.height - 1),
            ));
            (3 * usize::from(red) + 6 * usize::from(green) + usize::from(blue)) / 10
        };
        let lands = self
            .provinces()
            .filter(|(province, _)| !province.is(Terrain::SEA));
        let samples: Vec<_> = lands
            .flat_map(|(_, centre)| circle(centre, 1.5 * em))
            .map(brightness)
            .collect();
        samples.iter().sum::<usize>() < 112 * samples.len()
    }
}

/// The room that marks take up side by side.
fn row_of(marks: &[Mark], middle: Point, em: f32) -> Rectangle {
    let radii = || marks.iter().map(|mark| mark.radius(em) * 1.1);
    Rectangle {
        middle,
        half: Point::new(radii().sum(), radii().fold(0.0, f32::max)),
    }
}

fn row_elements(marks: &[Mark], row: Rectangle, em: f32) -> Vec<Element> {
    let mut left = row.middle.x - row.half.x;
    let elements = |mark: &Mark| {
        let radius = mark.radius(em);
        left += 2.2 * radius;
        mark.elements(Point::new(left - 1.1 * radius, row.middle.y), radius)
    };
    marks.iter().flat_map(elements).collect()
}
