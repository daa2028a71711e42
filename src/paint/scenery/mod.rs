//! Decides where every tree, hill and field goes.

mod farmland;
mod glades;
mod layers;
mod province;
mod ranges;
mod road_ends;
mod scatter;
mod space;

use std::ops::Range;

use rayon::prelude::*;

pub(super) use space::FreeSpace;

use super::lines::Waypoint;
use super::sprites::{Motif, VARIANTS, margins};
use super::tools::maths::appearances;
use crate::base::geometry::{Frame, Point};
use crate::base::rng::Stream;
use farmland::Plot;

/// A sprite and where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prop {
    pub foot: Point,
    pub motif: Motif,
    pub variant: usize,
    pub tint: f32,
    /// The index of the province whose climate colours it.
    pub province: usize,
}

impl Prop {
    fn new(motif: Motif, foot: Point, province: usize, stream: &mut Stream) -> Self {
        Self {
            foot,
            motif,
            variant: stream.below(VARIANTS),
            tint: stream.unit(),
            province,
        }
    }

    /// Whether a point lies within about the triangle that the prop fills.
    pub(super) fn covers(&self, at: Point, frame: Frame, scale: f32) -> bool {
        let (half_width, height) = self.motif.extent();
        let offset = frame.delta(self.foot, at) * (1.0 / scale);
        offset.y > -6.0 && offset.x.abs() / half_width + offset.y.max(0.0) / height < 1.1
    }

    /// How far its drawing and shadow may reach from its foot, in pixels.
    fn reach(&self, scale: f32) -> f32 {
        let [side, _, above] = margins(self.motif.extent());
        side.max(above) * scale + 2.0
    }

    fn bridge(crossing: &Waypoint) -> Self {
        let half_turns = libm::atan2f(crossing.along.y, crossing.along.x) / std::f32::consts::PI;
        Self {
            foot: crossing.at,
            motif: Motif::Bridge,
            variant: ((half_turns + 1.0) * VARIANTS as f32).round() as usize % VARIANTS,
            tint: 0.0,
            province: crossing.province,
        }
    }
}

/// Whatever lies across a seam is here once for each side.
pub(super) struct Scenery {
    /// The props from north to south, the order in which they are stamped.
    pub props: Vec<Prop>,
    pub plots: Vec<Plot>,
    /// How far any prop reaches from its foot, in pixels.
    reach: f32,
}

/// The props that are the same in every terrain: ranges, bridges, gates and cave mouths.
pub(super) fn fixtures(space: &FreeSpace) -> Vec<Prop> {
    let provinces = 0..space.canvas.terrains.len();
    (provinces.flat_map(|index| scatter::place_fixtures(space, index)))
        .chain(ranges::raise(space))
        .chain(space.lines.roadways.bridges.iter().map(Prop::bridge))
        .collect()
}

impl Scenery {
    /// Props that are `displaced` are left out only once all is placed, so that no other moves.
    pub(super) fn new(
        space: &FreeSpace,
        fixtures: &[Prop],
        displaced: impl Fn(&Prop) -> bool + Sync,
    ) -> Self {
        let canvas = space.canvas;
        let of_province = |index| {
            let (mut props, plots) = scatter::place_scenery(space, fixtures, index);
            props.retain(|it| !displaced(it));
            (props, plots)
        };
        let (props, plots): (Vec<_>, Vec<_>) = (0..canvas.terrains.len())
            .into_par_iter()
            .map(of_province)
            .unzip();
        let frame = canvas.plane.frame;
        let mut props: Vec<Prop> = (props.into_iter().flatten())
            .chain(fixtures.iter().copied())
            .flat_map(|prop| {
                // The foot is on a whole pixel, so that both sides of a seam round the same way.
                let foot = Point::new(prop.foot.x.floor(), prop.foot.y.floor());
                appearances(frame, foot, prop.reach(canvas.scale))
                    .map(move |foot| Prop { foot, ..prop })
            })
            .collect();
        props.sort_by(|a, b| b.foot.y.total_cmp(&a.foot.y));
        let plots = (plots.iter().flatten())
            .flat_map(|plot| plot.across_seams(frame))
            .collect();
        let reach = (props.iter().map(|it| it.reach(canvas.scale))).fold(0.0, f32::max);
        Self {
            props,
            plots,
            reach,
        }
    }

    /// The props that may reach into some rows.
    pub(super) fn props_near(&self, rows: &Range<usize>) -> &[Prop] {
        let north_of = |y: f32| self.props.partition_point(|it| it.foot.y > y);
        &self.props
            [north_of(rows.end as f32 + self.reach)..north_of(rows.start as f32 - self.reach - 1.0)]
    }
}
