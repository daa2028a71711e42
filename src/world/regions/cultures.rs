//! Chooses the culture of each land and sea.

use super::borders::{UnnamedRegion, commonest, shore};
use crate::base::climate::{Biome, Zone};
use crate::base::rng::Stream;
use crate::game::Terrain;
use crate::lists::Culture;
use crate::world::Plane;

/// How well each culture suits land that is hot, temperate or cold, and a world of ice, desert, jungle or fen.
const CULTURE_WEIGHTS: [(&str, [u32; 3], [u32; 4]); 12] = [
    ("norse", [0, 3, 9], [6, 0, 0, 2]),
    ("slavic", [0, 4, 7], [5, 0, 0, 5]),
    ("celtic", [0, 6, 3], [2, 0, 0, 5]),
    ("feudal", [1, 6, 2], [1, 0, 0, 4]),
    ("japanese", [1, 4, 3], [2, 0, 1, 1]),
    ("chinese", [2, 4, 2], [1, 1, 2, 2]),
    ("greek", [5, 7, 0], [0, 2, 0, 0]),
    ("roman", [3, 4, 0], [0, 2, 0, 0]),
    ("indian", [6, 2, 0], [0, 2, 5, 1]),
    ("desert", [9, 5, 0], [0, 8, 0, 0]),
    ("african", [6, 2, 0], [0, 4, 5, 0]),
    ("meso", [6, 2, 0], [0, 2, 6, 1]),
];

/// A culture for each of `areas`. `homelands` are the named nations' capitals, and `used` holds the cultures of all lands so far.
pub(super) fn choose(
    plane: &Plane,
    areas: &[UnnamedRegion],
    homelands: &[(usize, Culture)],
    biome: Option<Biome>,
    used: &mut Vec<Culture>,
    rng: &mut Stream,
) -> Vec<Culture> {
    let mut area_of = vec![None; plane.provinces.len()];
    for (index, area) in areas.iter().enumerate() {
        area.provinces
            .iter()
            .for_each(|&it| area_of[it] = Some(index));
    }
    let of_nation = |area: &UnnamedRegion| {
        let own = homelands
            .iter()
            .find(|&&(capital, _)| capital == area.origin);
        own.map(|&(_, culture)| culture)
    };
    let mut chosen: Vec<_> = areas.iter().map(of_nation).collect();
    used.extend(chosen.iter().flatten());
    let is_sea = |area: usize| plane.provinces[areas[area].origin].is(Terrain::SEA);
    // Lands come first, since a sea is named by the people on its shores.
    let mut order: Vec<_> = (0..areas.len()).collect();
    order.sort_by_key(|&area| is_sea(area));
    for index in order {
        let area = &areas[index];
        let around: Vec<_> = shore(plane, &area.provinces)
            .filter_map(|it| chosen[area_of[it]?])
            .collect();
        // Twins get the same scripts, so they need the same culture.
        let twin = plane.provinces[area.origin].twin;
        let culture = chosen[index]
            .or_else(|| chosen[area_of[twin?.0]?])
            .or_else(|| commonest(&around).filter(|_| is_sea(index)))
            .unwrap_or_else(|| {
                let culture = least_used(plane, area, biome, &around, used, rng);
                used.push(culture);
                culture
            });
        chosen[index] = Some(culture);
    }
    chosen.into_iter().flatten().collect()
}

/// The least used culture that suits the region, and not one next door if that can be helped.
fn least_used(
    plane: &Plane,
    area: &UnnamedRegion,
    biome: Option<Biome>,
    around: &[Culture],
    used: &[Culture],
    rng: &mut Stream,
) -> Culture {
    let zones = area.provinces.iter().map(|&it| plane.provinces[it].zone());
    let zone = commonest(&zones.collect::<Vec<_>>()).unwrap_or(Zone::Temperate);
    let weighted = |(name, zones, biomes): (&str, [u32; 3], [u32; 4])| {
        let weight = biome.map_or(zones[zone as usize], |biome| biomes[biome as usize]);
        Some((Culture::named(name)?, weight)).filter(|_| weight > 0)
    };
    let mut suited: Vec<_> = CULTURE_WEIGHTS.into_iter().filter_map(weighted).collect();
    let overuse = |culture: Culture| {
        let uses = used.iter().filter(|&&it| it == culture).count();
        (around.contains(&culture), uses)
    };
    let least = suited.iter().map(|&(it, _)| overuse(it)).min();
    suited.retain(|&(it, _)| Some(overuse(it)) == least);
    let weights = suited.iter().map(|&(_, weight)| weight);
    let (culture, _) = suited[rng.weighted(weights).unwrap_or(0)];
    culture
}

#[cfg(test)]
mod tests {
    use super::{CULTURE_WEIGHTS, Culture};

    #[test]
    fn every_people_has_its_likings() {
        for culture in Culture::peoples() {
            let names = CULTURE_WEIGHTS.map(|(name, ..)| name);
            assert!(names.contains(&culture.name()));
        }
    }
}
