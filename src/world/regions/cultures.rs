//! Chooses the culture of each land and sea.

use super::borders::{Area, commonest, shore};
use crate::base::climate::{Biome, Zone};
use crate::base::rng::Stream;
use crate::game::Terrain;
use crate::lists::Culture;
use crate::world::Plane;

/// How well each culture suits land that is hot, temperate or cold, and a world of ice, desert, jungle or fen.
const LIKINGS: [(&str, [u32; 3], [u32; 4]); 12] = [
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

/// One for each of `areas`. `homelands` are the named nations' capitals, and `used` holds the cultures of all lands so far.
pub(super) fn choose(
    plane: &Plane,
    areas: &[Area],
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
    let of_nation = |area: &Area| Some(homelands.iter().find(|it| it.0 == area.heart)?.1);
    let mut chosen: Vec<_> = areas.iter().map(of_nation).collect();
    used.extend(chosen.iter().flatten());
    let is_sea = |area: usize| {
        plane.provinces[areas[area].heart]
            .terrain
            .contains(Terrain::SEA)
    };
    // Lands first, since a sea is named by the people on its shores.
    let mut order: Vec<_> = (0..areas.len()).collect();
    order.sort_by_key(|&area| is_sea(area));
    for index in order {
        let area = &areas[index];
        let around: Vec<_> = shore(plane, &area.provinces)
            .filter_map(|it| chosen[area_of[it]?])
            .collect();
        // Twins get the same scripts, so they need the same culture.
        let twin = plane.provinces[area.heart].twin;
        let culture = chosen[index]
            .or_else(|| chosen[area_of[twin?.0]?])
            .or_else(|| commonest(&around).filter(|_| is_sea(index)))
            .unwrap_or_else(|| {
                let culture = fresh(plane, area, biome, &around, used, rng);
                used.push(culture);
                culture
            });
        chosen[index] = Some(culture);
    }
    chosen.into_iter().flatten().collect()
}

/// Of those that suit the area, one that is least used, and not next door if that can be helped.
fn fresh(
    plane: &Plane,
    area: &Area,
    biome: Option<Biome>,
    around: &[Culture],
    used: &[Culture],
    rng: &mut Stream,
) -> Culture {
    let zones = area.provinces.iter().map(|&it| plane.provinces[it].zone());
    let zone = commonest(&zones.collect::<Vec<_>>()).unwrap_or(Zone::Temperate);
    let liking = |(name, zones, biomes): (&str, [u32; 3], [u32; 4])| {
        let weight = biome.map_or(zones[zone as usize], |biome| biomes[biome as usize]);
        Some((Culture::named(name)?, weight)).filter(|_| weight > 0)
    };
    let mut suited: Vec<_> = LIKINGS.into_iter().filter_map(liking).collect();
    let staleness = |culture: Culture| {
        let uses = used.iter().filter(|&&it| it == culture).count();
        (around.contains(&culture), uses)
    };
    let least = suited.iter().map(|it| staleness(it.0)).min();
    suited.retain(|it| Some(staleness(it.0)) == least);
    suited[rng.weighted(suited.iter().map(|it| it.1)).unwrap_or(0)].0
}

#[cfg(test)]
mod tests {
    use super::{Culture, LIKINGS};

    #[test]
    fn every_people_has_its_likings() {
        for culture in Culture::peoples() {
            assert!(LIKINGS.iter().any(|it| it.0 == culture.name()));
        }
    }
}
