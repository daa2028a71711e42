//! Marks the places of thrones, and bars them from capitals and their rings.

use super::builder::{WorldBuilder, all_provinces};
use crate::base::rng::Stream;
use crate::fairness::{Figure, Reach};
use crate::game::Terrain;
use crate::options::ThroneLayout;
use crate::world::{ThronePlace, ThroneRequest, keep_central, place_thrones};

/// The most starts that can lie equally far from one throne.
const STARTS_PER_THRONE: usize = 4;

pub(super) fn place(builder: &mut WorldBuilder, random: &mut Stream) {
    let scorer = &builder.scorer;
    let count = builder.constraints.throne_count();
    let (surface, frame) = (builder.len(), builder.plane.frame);
    let deciding = Vec::from_iter((0..scorer.walk.len()).map(|it| builder.decides_for_twin(it)));
    let mut provinces = all_provinces(builder.plane, builder.below);
    let reach = Reach::from(&scorer.walk, &scorer.starts);
    let (homes, places): (Vec<usize>, Vec<usize>) = reach
        .order
        .iter()
        .partition(|&&index| reach.steps[index] < scorer.limits.steps(Figure::ThroneMin));
    for index in homes {
        provinces[index].terrain |= Terrain::NO_THRONE;
    }
    let place = |province: usize| {
        let [all, on_foot, dry] =
            [&scorer.walk, &scorer.foot, &scorer.dry].map(|it| it.neighbours(province).len());
        ThronePlace {
            twin: builder.twins.provinces.get(province).copied(),
            is_underground: province >= surface,
            is_sea: provinces[province].is(Terrain::SEA),
            is_by_shore: on_foot < all,
            ..ThronePlace::new(province, dry, provinces[province].gate.is_some())
        }
    };
    let mut places = Vec::from_iter(places.into_iter().filter(|&it| deciding[it]).map(place));
    let layout = builder.constraints.targets().throne_layout;
    if layout == ThroneLayout::Centre {
        keep_central(&mut places, count, |it| match it < surface {
            true => frame.distance(frame.middle(), provinces[it].centre.middle()),
            false => f32::MAX,
        });
    }
    let to_enemy = match builder.constraints.has_teams() {
        true => scorer.limits.foe_steps,
        false => scorer.limits.rival_steps,
    };
    let request = ThroneRequest {
        count,
        places: &places,
        fixed: &[],
        walls: &[],
        contestants: builder.constraints.contestants(scorer.starts.clone()),
        halfway: to_enemy.div_ceil(2),
        layout,
        limits: scorer.limits.figures,
    };
    let thrones = place_thrones(&scorer.foot, &scorer.dry, request, random, builder.stop);
    for &index in &thrones.provinces {
        provinces[index].terrain |= Terrain::THRONE | Terrain::NO_START;
    }
    // No other world would do better if the thrones are fewer than this.
    if count * STARTS_PER_THRONE >= scorer.starts.len() {
        builder.faults += thrones.faults;
    }
    builder.effort.spend(thrones.steps);
    builder.scorer.thrones = thrones.provinces;
}
