//! How much room there is at each place. Distances are in pixels at the usual scale.

use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::paint::Canvas;
use crate::paint::landform::Landform;
use crate::paint::lines::Lines;
use crate::paint::rock::WALL_HEIGHT;
use crate::paint::seabed::Seabed;
use crate::paint::shape::BorderFeature;
use crate::paint::sprites::Motif;
use crate::paint::tools::field::Field;
use crate::paint::tools::stroke::Stroke;

/// Nothing asks for more room than this.
const REACH: f32 = 12.0;
/// Motifs of at least this half-width cover ground, rather than just stand on it.
pub(super) const BULKY: f32 = 10.0;
/// Motifs of at least this height hide what lies behind them.
pub(super) const TALL: f32 = 12.0;
/// The radius of the clearing in which the game draws armies.
const CLEARING: f32 = 12.0;

#[derive(Clone)]
pub(crate) struct FreeSpace<'a> {
    pub canvas: &'a Canvas,
    pub(in crate::paint) lines: &'a Lines,
    pub(in crate::paint) landform: &'a Landform,
    pub(in crate::paint) seabed: &'a Seabed,
    /// The distance from what nothing may hide: rivers, roads, trails, clearings and the middle of each open border.
    from_kept_clear: Field,
    from_frontier: Field,
    from_pond: Field,
    /// A field that gathers plants into groves and leaves glades between them.
    pub clumps: Field,
}

impl<'a> FreeSpace<'a> {
    pub(crate) fn new(
        canvas: &'a Canvas,
        landform: &'a Landform,
        seabed: &'a Seabed,
        lines: &'a Lines,
    ) -> Self {
        let scale = canvas.scale;
        let (waters, roadways) = (&lines.waters, &lines.roadways);
        let mut sights = [&waters.rivers[..], &roadways.roads, &roadways.trails].concat();
        for province in &canvas.plane.provinces {
            let centre = province.centre.middle();
            sights.push(Stroke::level(centre, 4.0 * scale, CLEARING * scale));
        }
        for bridge in &roadways.bridges {
            sights.push(Stroke::dot(bridge.at, 13.0 * scale));
        }
        // Open borders are kept clear, or a range would spill over a short one and make it look closed.
        let open = (canvas.curves.iter()).filter(|curve| curve.feature == BorderFeature::Open);
        sights.extend(open.map(|curve| Stroke::new(curve.at(0.42), curve.at(0.58), 0.0)));
        let distance = |strokes: &[Stroke]| landform.lattice.distance(strokes, REACH * scale);
        Self {
            canvas,
            lines,
            landform,
            seabed,
            from_kept_clear: distance(&sights),
            from_frontier: distance(&lines.frontiers),
            from_pond: distance(&[&waters.lakes[..], &waters.gorges].concat()),
            clumps: landform
                .lattice
                .noise(&canvas.octaves("clumps", 46.0, 2, 0.5)),
        }
    }

    /// The same room under the terrains of another `canvas`, with the `pools` of its swamps.
    pub(crate) fn under(&self, canvas: &'a Canvas, pools: &[Stroke]) -> Self {
        let from_pool = self.landform.lattice.distance(pools, REACH * canvas.scale);
        Self {
            canvas,
            from_pond: from_pool.changed(|cell, it| it.min(self.from_pond[cell])),
            ..self.clone()
        }
    }

    pub(crate) fn to_kept_clear(&self, at: Point) -> f32 {
        self.from_kept_clear.at(at) / self.canvas.scale
    }

    pub(super) fn to_range(&self, at: Point) -> f32 {
        match self.landform.from_rock.as_ref() {
            Some(_) => f32::MAX,
            None => self.landform.from_range.at(at) / self.canvas.scale,
        }
    }

    /// The distance from the coast, negative at sea.
    pub(crate) fn inland(&self, at: Point) -> f32 {
        self.seabed.inland.at(at) / self.canvas.scale
    }

    pub(crate) fn to_pond(&self, at: Point) -> f32 {
        self.from_pond.at(at) / self.canvas.scale
    }

    /// Whether a river or a pond is near enough to water a tree.
    pub(super) fn is_watered(&self, at: Point) -> bool {
        self.landform.from_river.at(at) < 23.0 * self.canvas.scale || self.to_pond(at) < REACH - 1.0
    }

    pub(crate) fn to_border(&self, at: Point) -> f32 {
        (self.from_frontier.at(at) / self.canvas.scale).min(self.inland(at).abs() - 1.0)
    }

    fn in_rock(&self, at: Point) -> f32 {
        self.landform
            .from_rock
            .as_ref()
            .map_or(f32::MAX, |rock| -rock.at(at) / self.canvas.scale)
    }

    pub(crate) fn to_rock(&self, at: Point) -> f32 {
        let scale = self.canvas.scale;
        let behind = at + Point::new(0.0, WALL_HEIGHT * scale);
        self.landform
            .from_rock
            .as_ref()
            .map_or(f32::MAX, |rock| rock.at(at).min(rock.at(behind)) / scale)
    }

    /// Points that between them stand for all that a motif covers.
    pub(super) fn silhouette(
        &self,
        motif: Motif,
        foot: Point,
    ) -> impl Iterator<Item = Point> + use<> {
        const SMALL: [(f32, f32); 2] = [(0.0, 0.2), (0.0, 0.6)];
        const TREE: [(f32, f32); 4] = [(0.0, 0.2), (-0.3, 0.6), (0.3, 0.6), (0.0, 0.8)];
        const LARGE: [(f32, f32); 8] = [
            (0.0, -0.05),
            (0.0, 0.8),
            (-0.6, 0.0),
            (0.6, 0.0),
            (0.0, 0.3),
            (-0.3, 0.35),
            (0.3, 0.35),
            (0.0, 0.55),
        ];
        let ((half_width, height), scale) = (motif.extent(), self.canvas.scale);
        let shares: &[(f32, f32)] = if half_width >= BULKY {
            &LARGE
        } else if height >= TALL {
            &TREE
        } else {
            &SMALL
        };
        shares
            .iter()
            .map(move |(x, y)| foot + Point::new(x * half_width, y * height) * scale)
    }

    /// The faint outermost slopes of a hill may touch a border, but would wash out a river.
    fn skirts_are_clear(&self, motif: Motif, foot: Point) -> bool {
        let half_width = motif.half_width();
        let is_clear = |(x, y): (f32, f32)| {
            self.to_kept_clear(foot + Point::new(x, y) * (half_width * self.canvas.scale)) > 1.5
        };
        half_width < BULKY
            || [(-0.9, -0.05), (0.9, -0.05), (-0.45, -0.3), (0.45, -0.3)]
                .into_iter()
                .all(is_clear)
    }

    /// Whether a motif can stand here without hiding a border or anything else that matters.
    pub(super) fn fits(&self, motif: Motif, foot: Point) -> bool {
        if self.canvas.terrains[self.canvas.index_at(foot)] == TerrainKind::Wall {
            return self
                .silhouette(motif, foot)
                .all(|at| self.in_rock(at) > 16.0);
        }
        let margin = motif.half_width().min(4.5);
        // A wandering margin keeps woods from tracing the outline of their province.
        let verge = if margin > 4.0 && motif.half_width() < BULKY {
            (4.0 * self.clumps.at(foot)).clamp(0.0, 3.0)
        } else {
            0.0
        };
        let wades = matches!(motif, Motif::Reeds | Motif::DeadTree);
        // A range hides what stands just north of it.
        let hidden = if motif.must_be_seen() { 22.0 } else { 0.0 };
        let in_front = foot - Point::new(0.0, hidden * self.canvas.scale);
        self.to_range(foot).min(self.to_range(in_front)) > 13.0 + margin
            && self.to_rock(foot) > margin
            && self.skirts_are_clear(motif, foot)
            && self.silhouette(motif, foot).all(|at| {
                self.to_border(at) > margin + 1.5 + verge
                    && self.to_kept_clear(at) > margin + verge
                    && self.to_pond(at) > if wades { -1.5 } else { margin * 0.7 }
            })
    }
}
