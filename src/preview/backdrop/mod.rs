//! The picture of one plane on which a preview is drawn, made from whatever geometry the map has.

mod areas;
mod boundary;
mod chart;
mod graph;
mod key;
mod layout;
mod sketch;
mod terrain;

pub(super) use self::boundary::border_name;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::chart::Chart;
use self::key::LegendKey;
use super::draw::{resize, resize_owners};
use crate::base::geometry::{Frame, Pixel, Point, Size};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::mapfile::picture::{Decoded, Owners, Picture, Relief, each_white_pixel};
use crate::options::PictureFormat;
use crate::paint::{PaintStyle, Swatch};

/// Larger maps are scaled down, so that any viewer opens their preview.
const MAX_AREA: f32 = 16e6;
const MAX_SIDE: f32 = 8000.0;
/// Maps with closer provinces are scaled up, to make room for their names.
const LEAST_SPACING: f32 = 120.0;

/// What a backdrop was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackdropSource {
    /// A picture, with its areas.
    Picture,
    /// A picture without `#pb`: each pixel goes to the nearest centre.
    PictureAlone,
    /// Our own painting of a world that the game gets as a `.d6m`.
    OwnPainting,
    /// The heights and areas of a `.d6m`.
    Relief,
    /// The `#pb` areas alone.
    Areas,
    /// No geometry at all.
    Graph,
}

impl BackdropSource {
    /// The line above a plane. Our own painting is the usual case, so it is worth that line but no warning.
    pub(super) fn remark(self) -> Option<&'static str> {
        match self {
            Self::OwnPainting => {
                Some("shown in our colours; the game paints a .d6m world in its own way")
            }
            _ => self.caveat(),
        }
    }

    /// What a reader should know before judging the map by its preview.
    pub(crate) fn caveat(self) -> Option<&'static str> {
        match self {
            Self::Picture | Self::PictureAlone | Self::OwnPainting => None,
            Self::Relief => Some(
                "drawn from the heights in the .d6m file, which the game paints in its own way",
            ),
            Self::Areas => Some("drawn from the #pb areas, for want of a picture"),
            Self::Graph => Some(
                "drawn from the links alone, for want of a picture or #pb areas, so positions are guesses",
            ),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Backdrop {
    basis: BackdropSource,
    pub(super) picture: Picture,
    pub(super) owners: Arc<Owners>,
    /// The centre of each province of the plane; `None` if it is a cave wall or is nowhere to be seen.
    pub(super) centres: Vec<Option<Point>>,
    /// The usual distance between two centres.
    pub(super) spacing: f32,
    /// The lower left and upper right of each landmark and pass that we painted, which no name should hide.
    pub(super) sights: Vec<[Point; 2]>,
    keys: BTreeSet<LegendKey>,
}

impl Backdrop {
    /// The backdrop of a plane that we painted ourselves. `centres` are in province order.
    pub(crate) fn painted(
        picture: Picture,
        owners: Arc<Owners>,
        centres: &[Pixel],
        sights: Vec<[Point; 2]>,
        format: PictureFormat,
        look: PaintStyle,
    ) -> Self {
        let basis = match format {
            PictureFormat::Tga => BackdropSource::Picture,
            PictureFormat::D6m => BackdropSource::OwnPainting,
        };
        let centres = centres.iter().map(|centre| Some(centre.middle())).collect();
        let backdrop = Self {
            sights,
            keys: [LegendKey::Painting(look)].into(),
            ..Self::new(basis, picture, owners, centres)
        };
        backdrop.fitted()
    }

    /// A backdrop like [`Self::painted`] that is not enlarged to make room for names.
    pub(crate) fn miniature(picture: Picture, owners: Arc<Owners>, centres: &[Pixel]) -> Self {
        let centres = centres.iter().map(|centre| Some(centre.middle())).collect();
        Self::new(BackdropSource::Picture, picture, owners, centres)
    }

    /// The backdrop of plane `plane` of the map, from its file and, if there is one, its picture.
    pub(crate) fn loaded(
        map: &Map,
        plane: usize,
        file: &MapFile,
        picture: Option<Decoded>,
    ) -> Self {
        let chart = Chart::new(map, plane);
        let count = chart.terrains.len();
        let drawn = match picture {
            Some(Decoded::Relief(relief)) => Some(Self::of_relief(&chart, relief)),
            Some(Decoded::Picture(picture)) => Self::of_picture(&chart, file, picture),
            None => None,
        };
        let areas = || file.areas(file.areas_size()?, count);
        drawn
            .or_else(|| Some(Self::of_areas(&chart, areas()?)))
            .unwrap_or_else(|| graph::backdrop(&chart))
    }

    pub(crate) fn picture(&self) -> &Picture {
        &self.picture
    }

    pub(crate) fn basis(&self) -> BackdropSource {
        self.basis
    }

    fn of_picture(chart: &Chart, file: &MapFile, picture: Picture) -> Option<Self> {
        let count = chart.terrains.len();
        let white: Vec<_> = each_white_pixel(&picture)
            .take(count + 1)
            .map(Pixel::middle)
            .collect();
        let by_white = || chart.centres(white.iter().copied().map(Some));
        let same_size = file.size().is_none_or(|size| size == picture.size);
        let stored = same_size.then(|| file.areas(picture.size, count));
        let (basis, centres, owners) = match stored.flatten() {
            Some(owners) if white.len() == count => (BackdropSource::Picture, by_white(), owners),
            // One white pixel too many or too few renumbers the rest, so the areas are the better guide.
            Some(owners) => {
                let centres = chart.centres(areas::innermost(&owners, count));
                (BackdropSource::Picture, centres, owners)
            }
            None if white.is_empty() => return None,
            None => {
                let frame = Frame {
                    size: picture.size,
                    wrap: chart.wrap,
                };
                let owners =
                    areas::nearest_centre(frame, &white[..white.len().min(count)], f32::MAX);
                (BackdropSource::PictureAlone, by_white(), owners)
            }
        };
        Some(Self::new(basis, picture, owners.into(), centres).fitted())
    }

    fn of_relief(chart: &Chart, relief: Relief) -> Self {
        let centres = chart.centres(relief.centres.iter().map(|centre| Some(centre.at.middle())));
        let picture = sketch::shade(chart, &relief);
        Self::new(BackdropSource::Relief, picture, relief.owners, centres).sketched(chart)
    }

    fn of_areas(chart: &Chart, mut owners: Owners) -> Self {
        let size = scaled(owners.size, 1.0);
        if size != owners.size {
            owners = resize_owners(&owners, size);
        }
        let centres = chart.centres(areas::innermost(&owners, chart.terrains.len()));
        let picture = sketch::wash(chart, &owners, unit(areas::spacing(&owners, &centres)));
        Self::new(BackdropSource::Areas, picture, owners.into(), centres).sketched(chart)
    }

    fn new(
        basis: BackdropSource,
        picture: Picture,
        owners: Arc<Owners>,
        centres: Vec<Option<Point>>,
    ) -> Self {
        Self {
            basis,
            spacing: areas::spacing(&owners, &centres),
            picture,
            owners,
            centres,
            sights: Vec::new(),
            keys: BTreeSet::new(),
        }
    }

    fn fitted(mut self) -> Self {
        let (old, crowding) = (self.picture.size, LEAST_SPACING / self.spacing);
        let factor = if crowding > 1.15 { crowding } else { 1.0 };
        let size = scaled(old, factor.min(4.0));
        if size != old {
            let corners = self.sights.iter_mut().flatten();
            for point in self.centres.iter_mut().flatten().chain(corners) {
                point.x *= size.width as f32 / old.width as f32;
                point.y *= size.height as f32 / old.height as f32;
            }
            self.spacing *= size.width as f32 / old.width as f32;
            self.picture = rescaled(&self.picture, size);
            self.owners = resize_owners(&self.owners, size).into();
        }
        self
    }

    /// The backdrop at its final size, with symbols and borders drawn in.
    fn sketched(mut self, chart: &Chart) -> Self {
        self = self.fitted();
        let unit = unit(self.spacing);
        sketch::add_symbols(&mut self.picture, chart, &self.owners, unit);
        let borders = sketch::add_borders(&mut self.picture, chart, &self.owners, unit);
        self.keys
            .extend(chart.terrains_present().into_iter().map(LegendKey::Terrain));
        self.keys.extend(borders.into_iter().map(LegendKey::Border));
        self
    }

    /// The room that a province's own drawing takes up around its centre.
    pub(super) fn disc_radius(&self) -> f32 {
        if self.basis == BackdropSource::Graph {
            graph::DISC * self.spacing
        } else {
            0.0
        }
    }

    /// Whether the owners follow the borders that a player sees.
    pub(super) fn has_true_areas(&self) -> bool {
        !matches!(
            self.basis,
            BackdropSource::PictureAlone | BackdropSource::Graph
        )
    }

    pub(super) fn owner_at(&self, point: Point) -> u16 {
        owner_at(&self.owners, point)
    }

    /// Samples of everything that these planes show, each once.
    pub(super) fn swatches(planes: &[Self]) -> Vec<Swatch> {
        let keys: BTreeSet<_> = planes.iter().flat_map(|plane| &plane.keys).collect();
        keys.into_iter().flat_map(|key| key.swatches()).collect()
    }
}

/// A size `factor` times as large, or as near to that as the limits allow.
fn scaled(size: Size, factor: f32) -> Size {
    let (width, height) = (size.width as f32, size.height as f32);
    let factor = factor
        .min((MAX_AREA / (width * height)).sqrt())
        .min(MAX_SIDE / width.max(height));
    let side = |length: f32| (length * factor).round().max(1.0) as u32;
    Size::new(side(width), side(height))
}

/// A filter needs more memory than the picture itself. At half the size or less, plain averaging does as well.
fn rescaled(picture: &Picture, size: Size) -> Picture {
    let Size { width, height } = picture.size;
    let bytes = picture.cells.as_flattened();
    let whole = image::ImageBuffer::<image::Rgb<u8>, _>::from_raw(width, height, bytes);
    match whole.filter(|_| 2 * size.width <= width) {
        Some(whole) => {
            let small = image::imageops::thumbnail(&whole, size.width, size.height);
            let cells = small.as_chunks().0.to_vec();
            Picture { size, cells }
        }
        None => resize(picture, size),
    }
}

/// About the height of a drawn tree.
fn unit(spacing: f32) -> f32 {
    (spacing / 11.0).clamp(6.0, 22.0)
}

/// The owner of the pixel at a point; 0 outside the picture.
fn owner_at(owners: &Owners, point: Point) -> u16 {
    let pixel = Pixel::new(point.x as u32, point.y as u32);
    let inside = point.x >= 0.0
        && point.y >= 0.0
        && pixel.x < owners.size.width
        && pixel.y < owners.size.height;
    if inside { owners.at(pixel) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::{Picture, Size, rescaled, scaled};

    #[test]
    fn a_picture_of_any_shape_is_averaged_down() {
        for height in [1, 2, 3, 7] {
            let size = Size::new(32_000, height);
            let cells = (0..size.area()).map(|at| [at as u8 % 2 * 200; 3]).collect();
            let small = scaled(size, 1.0);
            let averaged = rescaled(&Picture { size, cells }, small);
            assert!(averaged == Picture::filled(small, [100; 3]), "{height}");
        }
    }
}
