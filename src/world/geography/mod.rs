//! Turns a bare world into a country, stage by stage, without making it any less fair.

mod country;
mod ranges;
mod relief;
mod rivers;
mod roads;
mod sites;
mod terrain;
mod thrones;
mod wealth;
mod weather;

use super::fairness::{Aims, FairnessScorer};
use super::{World, WorldSettings};
use crate::base::rng::Seed;
use crate::game::Home;
use country::Country;

/// Returns the faults that the finished world has.
pub(super) fn furnish(world: &mut World, settings: &WorldSettings, aims: Aims, seed: Seed) -> f32 {
    let stream = |stage: &str| seed.child(stage).stream();
    let mut scorer = FairnessScorer::of(world, settings, aims);
    for caves in &mut world.planes[1..] {
        relief::hollow(caves, &mut stream("caves"));
        weather::warm(caves, settings.climate);
    }
    let mut country = Country::new(&mut world.planes[0], &mut scorer, settings.game);
    relief::raise(&mut country, &mut stream("relief"));
    weather::warm(country.plane, settings.climate);
    weather::rain(&mut country, &mut stream("weather"));
    let missing_rivers = rivers::run(&mut country, &mut stream("rivers"));
    ranges::raise(&mut country, &mut stream("ranges"));
    terrain::cover(&mut country, &mut stream("terrain"));
    let wealth = wealth::even_out(world, &scorer, &mut stream("wealth"));
    let thrones = thrones::place(
        world,
        &scorer,
        settings.throne_count(),
        &mut stream("thrones"),
    );
    let mut country = Country::new(&mut world.planes[0], &mut scorer, settings.game);
    terrain::match_ground(&mut country);
    roads::build(&mut country, &mut stream("roads"));
    weather::mark_extremes(&mut country, &mut stream("extremes"));
    sites::water(&mut country);
    sites::scatter(world, &scorer, settings.game, &mut stream("sites"));
    let usual_seas = settings.sea_percent.is_none()
        && settings.starts_where(|start| start.home == Home::Sea) == 0;
    let rivers = if usual_seas {
        0.05 * missing_rivers as f32
    } else {
        0.0
    };
    scorer.walk_faults() + scorer.dry_faults() + wealth + thrones + rivers
}

impl World {
    /// Over all planes, numbered as the referee does.
    fn provinces_mut(&mut self) -> Vec<&mut super::Province> {
        self.planes
            .iter_mut()
            .flat_map(|plane| &mut plane.provinces)
            .collect()
    }
}
