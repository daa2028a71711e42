//! Places the scenery of one province.

use super::layers::{Layer, tree};
use super::space::{BULKY, TALL};
use super::{FreeSpace, Prop};
use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::paint::Season;
use crate::paint::palette::Conditions;
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::{lerp, ramp};

/// A round gap in the trees. Many overlap to make one clearing.
pub(super) struct Glade {
    pub middle: Point,
    pub radius: f32,
}

impl Glade {
    fn holds(&self, at: Point) -> bool {
        let offset = at - self.middle;
        offset.dot(offset) < self.radius * self.radius
    }
}

pub(super) struct ProvinceScenery<'a> {
    pub space: &'a FreeSpace<'a>,
    pub index: usize,
    pub conditions: Conditions,
    pub stream: Stream,
    pub props: Vec<Prop>,
    /// The middle and half-width of ground that is taken.
    pub taken: Vec<(Point, f32)>,
    /// The gaps where only low plants grow.
    pub glades: Vec<Glade>,
}

impl<'a> ProvinceScenery<'a> {
    /// `label` names the random stream.
    pub(super) fn new(space: &'a FreeSpace, index: usize, label: &str) -> Self {
        Self {
            space,
            index,
            conditions: Conditions::new(space.canvas, index, Season::Summer),
            stream: space.canvas.seed.child(label).nth(index as u64).stream(),
            props: Vec::new(),
            taken: Vec::new(),
            glades: Vec::new(),
        }
    }

    /// Places a motif if there is room for it.
    pub(super) fn plant(&mut self, motif: Motif, foot: Point) -> bool {
        let (half_width, height) = motif.extent();
        let crown = foot + Point::new(0.0, 0.4 * height * self.space.canvas.scale);
        let crowds = |&(middle, other): &(Point, f32)| {
            let offset = (foot - middle) * (1.0 / self.space.canvas.scale);
            Point::new(offset.x, offset.y * 1.35).length() < 0.8 * other + 0.35 * half_width
        };
        let fits = self.space.canvas.index_at(foot) == self.index
            && !self.taken.iter().any(crowds)
            && (height < TALL || !self.glades.iter().any(|glade| glade.holds(crown)))
            && self.space.fits(motif, foot);
        if fits {
            self.place(motif, foot);
        }
        fits
    }

    pub(super) fn place(&mut self, motif: Motif, foot: Point) {
        self.props
            .push(Prop::new(motif, foot, self.index, &mut self.stream));
        self.take_ground(motif, foot);
    }

    pub(super) fn take_ground(&mut self, motif: Motif, foot: Point) {
        let (half_width, height) = motif.extent();
        if half_width >= BULKY {
            let (rise, room) = if motif.must_be_seen() {
                (0.0, half_width + 12.0)
            } else {
                (0.2 * height, half_width)
            };
            self.taken
                .push((foot + Point::new(0.0, rise * self.space.canvas.scale), room));
        }
    }

    /// Puts a motif that must be seen as near the clearing as it fits, or beside the centre if it fits nowhere.
    pub(super) fn place_in_sight(&mut self, motif: Motif) {
        let canvas = self.space.canvas;
        let centre = canvas.centre(self.index);
        let mut spiral = (0..120).map(|step| {
            centre
                + Point::heading(1.57 + 2.4 * step as f32)
                    * ((24.0 + 0.35 * step as f32) * canvas.scale)
        });
        if !spiral.any(|foot| self.plant(motif, foot)) {
            self.place(motif, centre + Point::new(0.0, 10.0 * canvas.scale));
        }
    }

    pub(super) fn scatter_layer(&mut self, layer: Layer) {
        let canvas = self.space.canvas;
        let spacing = Point::new(1.1, 0.72) * (layer.spacing * canvas.scale);
        for foot in canvas.spread_over(self.index, spacing, &mut self.stream) {
            if layer.needs_water && !self.space.is_watered(foot) {
                continue;
            }
            let glade = ramp(-0.75, 0.75, self.space.clumps.at(foot));
            if lerp(self.stream.unit(), glade, layer.clumping) < layer.density {
                let motif = layer.motif.unwrap_or_else(|| {
                    // Trees read another part of the same field, so that their kinds gather apart from the glades.
                    let elsewhere = foot + Point::new(97.0, -61.0) * canvas.scale;
                    let stand = ramp(-0.6, 0.6, self.space.clumps.at(elsewhere));
                    tree(self.conditions, lerp(self.stream.unit(), stand, 0.55))
                });
                self.plant(motif, foot);
            }
        }
    }
}
