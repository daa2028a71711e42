//! Adds geography to a bare world, stage by stage, without making it any less fair.

mod builder;
mod ranges;
mod relief;
mod rivers;
mod roads;
mod sites;
mod snow;
mod start_sums;
mod terrain;
mod thrones;
mod twins;
mod wealth;
mod weather;

use crate::base::rng::{Seed, Stream};
pub(super) use builder::WorldBuilder;

type GeographyStage = fn(&mut WorldBuilder, &mut Stream);

/// The stages in order. A stage's name seeds its random stream, so the names must not change.
const STAGES: [(&str, GeographyStage); 24] = [
    ("stock", |builder, _| builder.record_fairness()),
    ("caves", relief::shape_caves),
    ("relief", relief::raise),
    ("warmth", |builder, _| weather::set_temperature(builder)),
    ("weather", weather::set_moisture),
    ("walls", ranges::raise_from_shape),
    ("rivers", rivers::run),
    ("ranges", ranges::raise),
    ("thrones", thrones::place),
    ("homelands", terrain::plant_homelands),
    ("terrain", terrain::cover),
    ("growth", sites::overgrow_caves),
    ("many sites", sites::add_many_sites),
    ("wealth", wealth::equalise),
    ("gorges", sites::cut_gorges),
    ("stock", |builder, _| builder.record_fairness()),
    ("ground", |builder, _| terrain::match_ground(builder)),
    ("roads", roads::build),
    ("extremes", weather::mark_extremes),
    ("snow", snow::freeze),
    ("sand", |builder, _| weather::mark_deserts(builder)),
    ("water", |builder, _| sites::mark_fresh_water(builder)),
    ("sites", sites::add_path_biases),
    ("kelp", sites::grow_kelp),
];

/// Returns the faults that the finished world has, or gives up as soon as it has as many as `too_many`.
pub(super) fn add_geography(mut builder: WorldBuilder, too_many: f32, seed: Seed) -> Option<f32> {
    for (name, stage) in builder.stop.interrupt(STAGES) {
        stage(&mut builder, &mut seed.child(name).stream());
        builder.copy_to_twins();
        if builder.faults >= too_many {
            return None;
        }
    }
    let scorer = &mut builder.scorer;
    Some(scorer.walk_faults() + scorer.foot_faults(false) + scorer.dry_faults() + builder.faults)
}
