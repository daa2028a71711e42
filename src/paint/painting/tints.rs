//! The colours of one sheet in one season, before any pixel is painted.

use super::{Cover, Scene};
use crate::game::TerrainKind;
use crate::paint::Season;
use crate::paint::palette::{self, Conditions, Inks};
use crate::paint::tools::colour::Colour;
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::ease;

/// How deep drowned land lies, where 1 is the open sea.
const DROWNED_DEPTH: f32 = 0.75;

pub(super) struct Tints<'a> {
    pub cover: &'a Cover,
    /// The conditions of each province.
    pub all_conditions: Vec<Conditions>,
    pub inks: Inks,
    pub ground: Field<Colour>,
    pub water: Field<Colour>,
}

impl<'a> Tints<'a> {
    pub(super) fn new(scene: &Scene, cover: &'a Cover, season: Season) -> Self {
        let (canvas, landform) = (&cover.canvas, scene.landform);
        let (washes, clouds) = (&scene.washes, &scene.clouds);
        let scale = canvas.scale;
        let all_conditions: Vec<Conditions> = (0..canvas.terrains.len())
            .map(|index| Conditions::new(canvas, index, season))
            .collect();
        let mut inks = Inks::new(canvas, season);
        if cover.is_drowned {
            inks = inks.drowned();
        }
        let mist = inks.mist.map(|mist| (mist, mist_banks(scene)));
        let misted = |colour: Colour, cell: usize| match &mist {
            Some((mist, banks)) => colour.under(*mist * banks[cell]),
            None => colour,
        };
        let oases = inks.oasis.map(|green| (green, oases(scene)));
        // Water and walls weigh next to nothing in the blend, so the land's colour runs true to its edge.
        let grounds: Vec<Colour> = (all_conditions.iter().zip(&canvas.terrains))
            .map(|(&conditions, &kind)| {
                let is_faint = kind.is_sea() || kind == TerrainKind::Wall;
                let wash = match cover.is_drowned {
                    true => inks
                        .sea(DROWNED_DEPTH)
                        .under(palette::water_tint(conditions)),
                    false => palette::ground(conditions),
                };
                wash * if is_faint { 0.01 } else { 1.0 }
            })
            .collect();
        let blended = washes.spread(&grounds, 15.0 * scale);
        let [damp, dry] = palette::weathering(&all_conditions);
        let ground = blended.changed(|cell, blend| {
            let cloud = clouds[cell];
            let glaze = if cloud < 0.0 { damp } else { dry };
            let mut wash = blend.opaque();
            if let Some((green, oases)) = &oases {
                wash = wash.under(*green * oases[cell]);
            }
            let wash = wash.glazed(glaze, cloud.abs().min(1.0));
            misted(wash.lit(0.025 * cloud.max(0.0)), cell)
        });
        let tints = Vec::from_iter(all_conditions.iter().copied().map(palette::water_tint));
        let tint = washes.spread(&tints, 24.0 * scale);
        let water = tint.changed(|cell, tint| {
            let sea = inks.sea(scene.seabed.depth[cell]);
            let inland = ease(-8.0, 22.0, landform.inland[cell] / scale);
            let water = sea.mix(inks.river, inland).under(tint);
            misted(water.lit(0.025 * clouds[cell]), cell)
        });
        Self {
            cover,
            all_conditions,
            inks,
            ground,
            water,
        }
    }
}

/// Mist from 0 to 1 in long banks, which thin out at sea so that its depths still show.
fn mist_banks(scene: &Scene) -> Field {
    let (canvas, landform) = (scene.canvas, scene.landform);
    let noise = canvas.noise("mist", 110.0, 26.0);
    let banks = landform.lattice.noise(&[(noise, 1.0)]);
    landform.lattice.field(|cell, _| {
        ease(-0.05, 0.8, banks[cell] + 0.3 * scene.clouds[cell])
            * ease(-110.0, 0.0, landform.inland[cell] / canvas.scale)
    })
}

/// A field that is 1 beside rivers and lakes, and 0 where their water does not reach.
fn oases(scene: &Scene) -> Field {
    const REACH: f32 = 36.0;
    let (scale, landform) = (scene.canvas.scale, scene.landform);
    let from_lake = landform
        .lattice
        .distance(&scene.lines.waters.lakes, REACH * scale);
    landform.lattice.field(|cell, _| {
        let from_water = landform.from_river[cell].min(1.2 * from_lake[cell]) / scale;
        let stray = 5.0 * scene.clouds[cell].clamp(-1.0, 1.0);
        ease(REACH - 6.0, 17.0, from_water + stray)
    })
}
