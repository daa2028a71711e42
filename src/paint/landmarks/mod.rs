//! Paints the landmarks of scripted places. They are laid over the scenery, so that one more or less moves nothing else.

mod drawing;
mod spot;

use std::sync::OnceLock;

use rayon::prelude::*;

use super::palette::Conditions;
use super::scenery::{FreeSpace, Prop};
use super::sprites::{Sprite, margins};
use super::tools::colour::Colour;
use super::tools::maths::appearances;
use super::tools::stroke::RowWindow;
use crate::base::geometry::{Frame, Point};
use crate::base::landmark::{Landmark, Setting};
use crate::game::Terrain;
use crate::world::ProvinceId;
use drawing::EXTENT;

/// A landmark and where it stands.
pub(crate) struct StandingLandmark {
    kind: Landmark,
    pub(super) province: usize,
    foot: Point,
    /// Pixels to the drawing's unit.
    scale: f32,
    /// The drawing on land and at sea, bare and under snow. Each is made when it is first needed.
    sprites: [[OnceLock<Sprite<Colour>>; 2]; 2],
}

/// `fixtures` are the props that no landmark may hide.
pub(super) fn stand(
    space: &FreeSpace,
    fixtures: &[Prop],
    landmarks: &[(ProvinceId, Landmark)],
) -> Vec<StandingLandmark> {
    let stand = |&(ProvinceId(province), kind): &(ProvinceId, Landmark)| {
        let spot = spot::find(space, fixtures, province, kind.setting());
        StandingLandmark {
            kind,
            province,
            // The foot is on a whole pixel, so that both sides of a seam round the same way.
            foot: Point::new(spot.foot.x.floor(), spot.foot.y.floor()),
            scale: spot.scale,
            sprites: Default::default(),
        }
    };
    landmarks.par_iter().map(stand).collect()
}

impl StandingLandmark {
    /// The lower left and upper right of what the drawing covers, without its ground.
    pub(super) fn bounds(&self) -> [Point; 2] {
        let (half_width, height) = EXTENT;
        [
            Point::new(-half_width, -6.0),
            Point::new(half_width, height),
        ]
        .map(|it| self.foot + it * (0.9 * self.scale))
    }

    /// Whether a prop would stand in the landmark, or in front of it.
    pub(super) fn displaces(&self, prop: &Prop, frame: Frame, prop_scale: f32) -> bool {
        let (half_width, height) = prop.motif.extent();
        let body = Point::new(0.6 * half_width, 0.4 * height) * prop_scale;
        let middle = self.foot + Point::new(0.0, 12.0 * self.scale);
        let offset = frame.delta(middle, prop.foot + Point::new(0.0, body.y));
        let reach = Point::new(27.0, 24.0) * self.scale + body;
        Point::new(offset.x / reach.x, offset.y / reach.y).length() < 1.0
    }

    pub(super) fn stamp(
        &self,
        conditions: Conditions,
        frame: Frame,
        window: &RowWindow,
        out: &mut [Colour],
    ) {
        let [side, below, above] = margins(EXTENT).map(|length| length * self.scale + 2.0);
        let rows = window.rows.start as f32 - above..window.rows.end as f32 + below;
        for foot in appearances(frame, self.foot, side.max(above)) {
            if rows.contains(&foot.y) {
                self.sprite(conditions).stamp(foot, |it| *it, window, out);
            }
        }
    }

    fn sprite(&self, conditions: Conditions) -> &Sprite<Colour> {
        let (is_at_sea, is_frozen) = (
            conditions.terrain.contains(Terrain::SEA),
            conditions.is_frozen(),
        );
        let ground = match (self.kind.setting(), is_at_sea) {
            (Setting::Land, true) => "islet",
            (Setting::Water, false) => "pool",
            (Setting::Shore | Setting::Water, true) => "foam",
            (Setting::Land | Setting::Shore, false) if is_frozen => "drift",
            (Setting::Land | Setting::Shore, false) => "clearing",
        };
        self.sprites[usize::from(is_at_sea)][usize::from(is_frozen)]
            .get_or_init(|| drawing::draw([ground, self.kind.word()], self.scale, is_frozen))
    }
}
