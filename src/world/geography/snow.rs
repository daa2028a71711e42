//! Makes more than half of an ice world's land colder, and so snowy all year in the game's own painting.

use super::builder::WorldBuilder;
use super::twins::both;
use super::weather::{MILD, make_extreme};
use crate::base::climate::Biome;
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::Terrain;
use crate::world::choose::sorted_by;

/// Half of every capital's ring is colder, and the starts then take turns. Capitals and warm homelands are spared.
pub(super) fn freeze(builder: &mut WorldBuilder, random: &mut Stream) {
    let constraints = builder.constraints;
    if constraints.options.biome != Some(Biome::Ice) || !constraints.game.has_bit(Terrain::COLDER) {
        return;
    }
    let (lands, reach) = (builder.lands(), &builder.reach);
    let provinces = &mut builder.plane.provinces;
    let fits = |&it: &usize| reach.steps[it] > 0 && provinces[it].temperature < MILD;
    let highest_first = |it: usize| random.range(0.0, 0.6) - provinces[it].elevation;
    let mut snow = Snowfall {
        reach,
        twins: &builder.twins.provinces,
        open: sorted_by(lands.iter().copied().filter(fits), highest_first),
        frozen: Vec::new(),
    };
    let starts = builder.scorer.starts.len();
    (0..starts).for_each(|start| snow.freeze_half_ring(start, &lands));
    while 2 * snow.frozen.len() <= lands.len() && snow.freeze_in_turn(starts) {}
    for index in snow.frozen {
        make_extreme(&mut provinces[index], Terrain::COLDER, -1.0);
    }
}

struct Snowfall<'a> {
    reach: &'a Reach,
    twins: &'a [usize],
    /// The provinces that may still be frozen, the best first.
    open: Vec<usize>,
    frozen: Vec<usize>,
}

impl Snowfall<'_> {
    /// Freezes the best province that is `wanted`, and its twin. Gives false if there is none.
    fn freeze_first(&mut self, wanted: impl Fn(usize) -> bool) -> bool {
        let first = self.open.iter().copied().find(|&it| wanted(it));
        let pair = Vec::from_iter(first.into_iter().flat_map(|it| both(self.twins, it)));
        self.open.retain(|it| !pair.contains(it));
        self.frozen.extend(pair);
        first.is_some()
    }

    fn freeze_half_ring(&mut self, start: usize, lands: &[usize]) {
        let reach = self.reach;
        let is_in_ring = |it: usize| is_nearest(reach, start, it) && reach.steps[it] == 1;
        let count = |all: &[usize]| all.iter().filter(|&&it| is_in_ring(it)).count();
        // On a mirrored map, the twin's turn has done it already.
        for _ in count(&self.frozen)..count(lands) / 2 {
            self.freeze_first(is_in_ring);
        }
    }

    /// The start with the least snow goes first. Rings are touched again only once all other land is frozen.
    fn freeze_in_turn(&mut self, starts: usize) -> bool {
        let reach = self.reach;
        let share = |start: usize| {
            let own = (self.frozen.iter()).filter(|&&it| is_nearest(reach, start, it));
            own.map(|&it| 1.0 / reach.nearest[it].count_ones() as f32)
                .sum()
        };
        let is_outside_rings = |it: usize| reach.steps[it] > 1;
        let is_own = |start, it| is_nearest(reach, start, it) && is_outside_rings(it);
        let mut in_turn = sorted_by(0..starts, share).into_iter();
        in_turn.any(|start| self.freeze_first(|it| is_own(start, it)))
            || self.freeze_first(is_outside_rings)
            || self.freeze_first(|_| true)
    }
}

fn is_nearest(reach: &Reach, start: usize, province: usize) -> bool {
    (reach.nearest[province] >> start) & 1 == 1
}
