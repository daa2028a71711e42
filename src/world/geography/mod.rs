//! Turns a bare world into a country, stage by stage, without making it any less fair.

mod country;
mod ranges;
mod relief;
mod rivers;
mod roads;
mod sites;
mod tally;
mod terrain;
mod thrones;
mod twins;
mod wealth;
mod weather;

use super::scoring::Aims;
use super::shape::Lie;
use super::{Constraints, World};
use crate::base::rng::{Seed, Stream};
use crate::base::stop::Stop;
use country::Country;

type Stage = fn(&mut Country, &mut Stream);

/// In order. Each finds the constraints in the country, and has a random stream of its own, which its name decides.
const STAGES: [(&str, Stage); 22] = [
    ("stock", |country, _| country.take_stock()),
    ("caves", relief::hollow),
    ("relief", relief::raise),
    ("warmth", |country, _| weather::warm(country)),
    ("weather", weather::rain),
    ("walls", ranges::wall),
    ("rivers", rivers::run),
    ("ranges", ranges::raise),
    ("thrones", thrones::place),
    ("homelands", terrain::plant_homelands),
    ("terrain", terrain::cover),
    ("growth", sites::overgrow_caves),
    ("many sites", sites::enrich),
    ("wealth", wealth::even_out),
    ("gorges", sites::cut_gorges),
    ("stock", |country, _| country.take_stock()),
    ("ground", |country, _| terrain::match_ground(country)),
    ("roads", roads::build),
    ("extremes", weather::mark_extremes),
    ("water", |country, _| sites::water(country)),
    ("sites", sites::scatter),
    ("kelp", sites::grow_kelp),
];

/// Returns the faults that the finished world has.
pub(super) fn furnish(
    world: &mut World,
    constraints: &Constraints,
    lie: &Lie,
    aims: Aims,
    seed: Seed,
    stop: &Stop,
) -> f32 {
    let mut country = Country::new(world, constraints, lie, aims, stop);
    for (name, stage) in stop.interrupt(STAGES) {
        stage(&mut country, &mut seed.child(name).stream());
        country.reflect();
    }
    country.scorer.walk_faults()
        + country.scorer.foot_faults(false)
        + country.scorer.dry_faults()
        + country.faults
}
