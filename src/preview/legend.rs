//! What the legend explains, and the words above the map.

use super::Preview;
use super::backdrop::Backdrop;
use super::draw::{FAINT_INK, PAPER, draw};
use super::marks::Mark;
use crate::base::geometry::{Grid, Point, Size, Wrap};
use crate::base::words::counted;
use crate::map::Province;
use crate::mapfile::picture::Picture;
use crate::paint::Swatch;

/// A mark by itself, on paper.
pub(super) fn sample(mark: Mark, size: Size) -> Picture {
    let mut picture = Grid::filled(size, PAPER);
    let middle = Point::new(size.width as f32, size.height as f32) * 0.5;
    draw(&mut picture, &mark.elements(middle, middle.y * 0.84));
    picture
}

impl Preview<'_> {
    /// The marks that this map has.
    pub(super) fn mark_keys(&self) -> Vec<(Mark, &'static str)> {
        let any = |test: fn(&Province) -> bool| self.map.provinces.iter().any(test);
        let has_starts = !self.starts.is_hidden() && !self.map.starts.is_empty();
        let has_scripts = self.spoilers.as_ref().is_some_and(|it| !it.is_empty());
        let start = Mark::Start {
            number: 1,
            colour: FAINT_INK,
        };
        let keys = [
            has_starts.then_some((start, "Start")),
            any(Province::is_throne).then_some((Mark::Throne, "Throne")),
            any(|province| province.gate.is_some()).then_some((Mark::Gate(None), "Gate")),
            has_scripts.then_some((Mark::Script, "Scripted")),
        ];
        keys.into_iter().flatten().collect()
    }

    /// The terrains and borders that this map may show, and that no mark stands for.
    pub(super) fn swatches(&self) -> Vec<Swatch> {
        let marks = self.mark_keys();
        let mut swatches = Backdrop::swatches(&self.planes);
        swatches.retain(|swatch| {
            (self.planes.len() > 1 || !swatch.underground)
                && marks.iter().all(|&(_, label)| label != swatch.label)
        });
        swatches
    }

    /// A line such as "Dominions 6 · 128 provinces · 8 starts · wraps both ways".
    pub(super) fn subtitle(&self) -> String {
        let counted = |count: usize, noun| (count > 0).then(|| counted(count, noun));
        let wrap = self.map.planes.first().map_or(Wrap::None, |it| it.wrap);
        let parts = [
            Some(self.map.game.to_string()),
            counted(self.fairness.figures.provinces, "province"),
            counted(self.map.starts.len(), "start"),
            counted(self.fairness.figures.thrones, "throne"),
            (wrap != Wrap::None).then(|| wrap.describe().into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// A plane's name, if there are several, and how far its picture can be trusted.
    pub(super) fn caption(&self, plane: usize) -> Option<String> {
        let name = match &self.map.planes[plane].name {
            _ if self.planes.len() == 1 => None,
            Some(name) => Some(format!("Plane {}, {name}", plane + 1)),
            None => Some(format!("Plane {}", plane + 1)),
        };
        match (name, self.planes[plane].basis().remark()) {
            (Some(name), Some(caveat)) => Some(format!("{name}: {caveat}.")),
            (None, Some(caveat)) => Some(format!("This map is {caveat}.")),
            (name, None) => name,
        }
    }
}
