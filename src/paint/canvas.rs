//! A plane with its final shapes, ready to be painted or turned into heights.

use std::sync::Arc;

use super::PaintStyle;
use super::shape::{BorderFeature, Curve, rasterise, roughen};
use super::tools::maths::{floor, fold};
use super::tools::noise::Noise;
use super::tools::stroke::Stroke;
use crate::base::climate::Biome;
use crate::base::geometry::{Frame, Point, Wrap, bounds};
use crate::base::rng::{Seed, Stream};
use crate::game::{Terrain, TerrainKind};
use crate::mapfile::picture::{Owners, Sheet};
use crate::world::{Edge, PIXELS_PER_PROVINCE, Plane, PlaneKind, ProvinceId, World};

#[derive(Clone)]
pub(crate) struct Canvas {
    pub(super) plane: Plane,
    pub(super) seed: Seed,
    pub(super) look: PaintStyle,
    /// How much larger to draw everything. Lengths in this module are for provinces of the usual area.
    pub(super) scale: f32,
    /// Whether to rule the sides that do not wrap.
    pub(super) has_margin: bool,
    /// The terrain of each province.
    pub(super) terrains: Vec<TerrainKind>,
    /// The curve of each edge.
    pub(super) curves: Vec<Curve>,
    /// The owner of each pixel, shared with the relief and the preview as it may take hundreds of megabytes.
    pub(super) owners: Arc<Owners>,
}

impl Canvas {
    pub(super) fn of(world: &World, plane: usize) -> Self {
        Self {
            look: PaintStyle {
                biome: world.biome,
                borders: world.borders,
            },
            ..Self::new(&world.planes[plane], world.scenery.nth(plane as u64))
        }
    }

    pub(super) fn new(plane: &Plane, seed: Seed) -> Self {
        let area = plane.frame.size.area() as f32 / plane.provinces.len() as f32;
        let scale = (area / PIXELS_PER_PROVINCE).sqrt().clamp(0.3, 4.0);
        Self::at_scale(plane, seed, scale)
    }

    pub(super) fn at_scale(plane: &Plane, seed: Seed, scale: f32) -> Self {
        let curves = roughen(plane, scale, seed.child("borders"));
        Self {
            plane: plane.clone(),
            seed,
            look: PaintStyle::default(),
            scale,
            has_margin: plane.frame.wrap != Wrap::Both,
            terrains: (plane.provinces.iter())
                .map(|province| TerrainKind::underfoot(province.terrain))
                .collect(),
            owners: Arc::new(rasterise(plane, &curves)),
            curves,
        }
    }

    /// The same shapes, with all land turned into the terrain of a sheet. The sea stays, and only its kelp comes and goes.
    pub(super) fn in_sheet(&self, sheet: Sheet) -> Self {
        let mut canvas = self.clone();
        for (province, kind) in canvas.plane.provinces.iter_mut().zip(&mut canvas.terrains) {
            province.terrain = match *kind {
                TerrainKind::Wall => continue,
                _ if !kind.is_sea() => {
                    (province.terrain - (Terrain::COVER - Terrain::CAVE)) | sheet.cover
                }
                _ if sheet.cover.contains(Terrain::FOREST) => province.terrain | Terrain::FOREST,
                _ => province.terrain - Terrain::FOREST,
            };
            *kind = TerrainKind::underfoot(province.terrain);
        }
        canvas
    }

    /// No weather reaches the caves.
    pub(super) fn biome(&self) -> Option<Biome> {
        (self.look.biome).filter(|_| self.plane.kind == PlaneKind::Surface)
    }

    pub(super) fn borders(&self) -> impl Iterator<Item = (&Edge, &Curve)> {
        self.plane.edges.iter().zip(&self.curves)
    }

    /// All borders of one kind, in pieces about `length` long.
    pub(super) fn strokes(&self, feature: BorderFeature, length: f32) -> Vec<Stroke> {
        let curves = self.curves.iter().filter(|curve| curve.feature == feature);
        curves
            .flat_map(|curve| curve.strokes(length * self.scale))
            .collect()
    }

    pub(super) fn centre(&self, index: usize) -> Point {
        self.plane.provinces[index].centre.middle()
    }

    /// The index of the province at a point, which may lie outside the frame.
    #[inline]
    pub(super) fn index_at(&self, point: Point) -> usize {
        let Frame { size, wrap } = self.plane.frame;
        let x = fold(floor(point.x), size.width as usize, wrap.x());
        let y = fold(floor(point.y), size.height as usize, wrap.y());
        usize::from(self.owners.cells[y * size.width as usize + x]) - 1
    }

    /// The lower left and upper right of a box round a province, which may reach past a seam.
    pub(super) fn bounds(&self, index: usize) -> [Point; 2] {
        let centre = self.centre(index);
        let bulges = (self.borders())
            .filter(|(edge, _)| edge.sides.contains(&ProvinceId(index)))
            .flat_map(|(_, curve)| curve.points.iter().step_by(4).copied());
        let points = (self.plane.provinces[index].outline.iter())
            .map(|corner| self.plane.corners[corner.0].at)
            .chain(bulges)
            .map(|point| centre + self.plane.frame.delta(centre, point));
        bounds(centre, points)
    }

    /// Points all over a province, about `spacing` apart each way but in no visible rows.
    pub(super) fn spread_over(
        &self,
        index: usize,
        spacing: Point,
        stream: &mut Stream,
    ) -> Vec<Point> {
        let [low, high] = self.bounds(index);
        let centre = self.centre(index);
        let mut points = Vec::new();
        for row in 0..((high.y - low.y) / spacing.y) as usize + 1 {
            for column in 0..((high.x - low.x) / spacing.x) as usize + 1 {
                let x = column as f32 + 0.5 * (row % 2) as f32 + stream.range(-0.36, 0.36);
                let y = row as f32 + stream.range(-0.42, 0.42);
                let at = low + Point::new(x * spacing.x, y * spacing.y);
                // The box may hold the province twice on a narrow map.
                let is_nearest_copy =
                    || (centre + self.plane.frame.delta(centre, at) - at).length() < 1.0;
                if self.index_at(at) == index && is_nearest_copy() {
                    points.push(at);
                }
            }
        }
        points
    }

    /// A noise whose bumps are about `width` by `height` at the usual scale.
    pub(super) fn noise(&self, label: &str, width: f32, height: f32) -> Noise {
        let wavelength = Point::new(width, height) * self.scale;
        Noise::stretched(self.seed.child(label), self.plane.frame.size, wavelength)
    }

    /// Ever finer noises, each `fade` times as strong as the one before.
    pub(super) fn octaves(
        &self,
        label: &str,
        wavelength: f32,
        count: u64,
        fade: f32,
    ) -> Vec<(Noise, f32)> {
        let (mut wavelength, mut weight) = (wavelength * self.scale, 1.0);
        let (seed, size) = (self.seed.child(label), self.plane.frame.size);
        let octave = |index| {
            let octave = (Noise::new(seed.nth(index), size, wavelength), weight);
            (wavelength, weight) = (wavelength / 2.13, weight * fade);
            octave
        };
        (0..count).map(octave).collect()
    }
}
