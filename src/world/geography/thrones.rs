//! Marks the places of thrones, and bars them from capitals and their rings.

use super::builder::{WorldBuilder, all_provinces};
use crate::base::rng::Stream;
use crate::fairness::{Figure, Reach, Strictness, each_bit};
use crate::game::Terrain;
use crate::world::choose::when;
use crate::world::throne_search::{ThronePlace, ThroneRequest, place_thrones};

/// The most starts that can lie equally far from one throne.
const STARTS_PER_THRONE: usize = 4;

pub(super) fn place(builder: &mut WorldBuilder, random: &mut Stream) {
    let scorer = &builder.scorer;
    let count = builder.constraints.throne_count();
    let surface = builder.len();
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
        let ways = scorer.dry.neighbours(province).len();
        let has_gate = provinces[province].gate.is_some();
        ThronePlace {
            twin: builder.twins.provinces.get(province).copied(),
            ..ThronePlace::new(province, ways, has_gate, province >= surface)
        }
    };
    let places = Vec::from_iter(places.into_iter().filter(|&it| deciding[it]).map(place));
    let walkers =
        Vec::from_iter(each_bit(scorer.kinds.walkers()).map(|start| scorer.starts[start]));
    let request = ThroneRequest {
        count,
        players: scorer.starts.len(),
        halfway: scorer.limits.rival_steps.div_ceil(2),
        targets: scorer.limits.targets,
    };
    let thrones = place_thrones(
        &scorer.foot,
        &walkers,
        &places,
        &[],
        request,
        random,
        builder.stop,
    );
    for index in thrones.provinces {
        provinces[index].terrain |= Terrain::THRONE | Terrain::NO_START;
    }
    // No other world would do better if the thrones are fewer than this.
    if count * STARTS_PER_THRONE >= scorer.starts.len() {
        let can_be_contested = request.targets.column == Strictness::Strict
            && count <= walkers.len()
            && walkers.len() > 1;
        builder.faults +=
            thrones.faults + when(can_be_contested, 0.01 * thrones.uncontested as f32);
    }
}
