//! The shape that a sketch stands for.

use std::sync::Arc;

use super::file::{Between, Number, Shape};
use super::sketch::{Paint, Sketch};
use crate::base::geometry::{Point, Size};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::game::Terrain;
use crate::mapfile::picture::Picture;
use crate::options::MOST_SEA;
use crate::world::{Plane, Province, ProvinceId, Start, World};

/// The greatest fraction of a sketch in unknown colours, and the least that is land.
const MOST_UNKNOWN: f32 = 0.34;
const LEAST_LAND: f32 = 0.05;
/// The percentage of a picture that outlines and lettering may cover without a warning.
const OUTLINES: usize = 3;
const LONGEST_ASPECT: f32 = 3.0;
/// The shape's settings that a sketch does not give.
const BASE: &str = "wrap = 'none'\nsea = 0\n[[step]]\ndo = 'raise'\nwhere = 'ripples'\nprovinces = 4\nheight = 0.15";

impl Shape {
    pub(crate) fn sketched(name: &str, picture: &Picture) -> Result<Self, Message> {
        let sketch = Sketch::of(picture);
        let (sea, unknown) = (sketch.part(Paint::Sea), sketch.part(Paint::Unknown));
        let colours = "paint the sea blue, the land green, and mountains grey or brown";
        if unknown > MOST_UNKNOWN {
            return Err(message!(
                "sketch-colours",
                "{percent}% of this picture is in colours that mean nothing here; {colours}",
                colours,
                percent = format!("{:.0}", 100.0 * unknown)
            ));
        }
        if 1.0 - sea < LEAST_LAND {
            return Err(message!(
                "sketch-all-sea",
                "this picture is all sea, or nearly; {colours}",
                colours
            ));
        }
        if sketch.open_land() < LEAST_LAND {
            return Err(message!(
                "sketch-no-start-land",
                "this picture has next to no land to start on, as nobody starts on magenta, or on grey in the game's colours; paint more of it green"
            ));
        }
        // The more sea, the larger its provinces.
        let sea_size = (1.0 + 1.5 * sea).min(2.0);
        let percent = (100.0 * sea / (sea + sea_size * (1.0 - sea))).min(MOST_SEA as f32);
        let mountains = sketch.part(Paint::Mountains) / (1.0 - sea);
        let highland = (6.0 + 70.0 * mountains).min(45.0);
        let ranges = (3.0 + 30.0 * mountains).min(16.0);
        Ok(Self {
            name: name.into(),
            sea: Between([percent; 2]),
            sea_size: Number(sea_size),
            highland: Some(Between([highland; 2])),
            ranges: Some(Between([ranges; 2])),
            sketch: Some(Arc::new(sketch)),
            ..Self::read(&Source::plain("", BASE.into()))?
        })
    }

    /// Width over height, if a sketch says.
    pub(in crate::world) fn aspect(&self) -> Option<f32> {
        let Size { width, height } = self.sketch.as_ref()?.paints.size;
        Some((width as f32 / height as f32).clamp(1.0 / LONGEST_ASPECT, LONGEST_ASPECT))
    }

    /// Whether a half turn would change little. Only a sketch can fail this.
    pub(in crate::world) fn can_be_turned(&self) -> bool {
        self.sketch.as_ref().is_none_or(|it| {
            let seas = || it.paints.cells.iter().map(|&it| it == Paint::Sea);
            4 * seas().zip(seas().rev()).filter(|(a, b)| a != b).count() <= it.paints.cells.len()
        })
    }

    /// Whether a sketch keeps the starts off any ground.
    pub(in crate::world) fn bars_starts(&self) -> bool {
        (self.sketch.as_ref()).is_some_and(|it| it.barred.cells.contains(&true))
    }

    /// Whether nobody may start there. `at` runs from 0 to 1 each way.
    pub(super) fn bars(&self, at: Point) -> bool {
        (self.sketch.as_ref()).is_some_and(|it| it.barred.at_relative(at))
    }

    /// Marks the provinces on no-start ground, and gives the number of starts that lie there all the same.
    pub(in crate::world) fn bar_starts(&self, world: &mut World) -> usize {
        for id in Vec::from_iter(self.barred_provinces(world)) {
            if !starts_in(world, id) {
                world.planes[0].provinces[id.0].terrain |= Terrain::NO_START;
            }
        }
        self.barred_starts(world)
    }

    pub(in crate::world) fn barred_starts(&self, world: &World) -> usize {
        let barred = self.barred_provinces(world);
        barred.filter(|&id| starts_in(world, id)).count()
    }

    /// A province is barred along with its twin.
    fn barred_provinces(&self, world: &World) -> impl Iterator<Item = ProvinceId> {
        let Plane {
            frame, provinces, ..
        } = &world.planes[0];
        let lies_there =
            |id: ProvinceId| self.bars(frame.relative(provinces[id.0].centre.middle()));
        (0..provinces.len())
            .map(ProvinceId)
            .filter(move |&id| lies_there(id) || provinces[id.0].twin.is_some_and(lies_there))
    }

    /// `None` unless it is a sketch.
    pub(in crate::world) fn likeness(&self, surface: &Plane) -> Option<SketchMatch> {
        let sketch = self.sketch.as_ref()?;
        let is_sea = |it: &Province| it.is(Terrain::SEA);
        // A colour that means nothing may have been meant for sea, so nothing is like it.
        let is_like = |it: &&Province| match (sketch.paints)
            .at_relative(surface.frame.relative(it.centre.middle()))
        {
            Paint::Unknown => false,
            paint => (paint == Paint::Sea) == is_sea(it),
        };
        let provinces = &surface.provinces;
        let unknown = (100.0 * sketch.part(Paint::Unknown)).round() as usize;
        let unknown = Some(unknown).filter(|&it| it > OUTLINES);
        let lost_sea = sketch.part(Paint::Sea) > 0.0 && !provinces.iter().any(is_sea);
        // Narrow water can pass between all the centres.
        let most = if lost_sea || unknown.is_some() {
            99
        } else {
            100
        };
        Some(SketchMatch {
            percent: (100 * provinces.iter().filter(is_like).count() / provinces.len()).min(most),
            unknown,
            lost_sea,
        })
    }
}

fn starts_in(world: &World, province: ProvinceId) -> bool {
    world.starts.contains(&Start { plane: 0, province })
}

/// How near a world has come to its sketch.
pub(in crate::world) struct SketchMatch {
    /// The percentage of provinces that are land or sea as the sketch has them.
    pub percent: usize,
    /// The percentage of the sketch in colours that mean nothing, if that is more than its outlines.
    pub unknown: Option<usize>,
    /// The sketch has sea, and the world has none.
    pub lost_sea: bool,
}
