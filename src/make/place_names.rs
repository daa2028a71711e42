//! Names every province of a generated world, each to suit its land, and each region in its own language.

use crate::base::climate::{Biome, Climate, Zone};
use crate::base::rng::{Seed, Stream};
use crate::base::tokens::plain_text;
use crate::game::{MAX_NAME_BYTES, Terrain};
use crate::gan::{TakenUniques, Unique};
use crate::lists::Lists;
use crate::map::{Map, Pattern, Province};

const TRIES: usize = 40;
/// For this many tries a name's first word must be new too, so that no map has five Raven-somethings.
const NEW_WORD_TRIES: usize = 12;

/// Gives the names in map-wide order, and enters each in `uniques`. Cave walls get none.
pub(super) fn place_names(
    map: &Map,
    lists: &Lists,
    climate: Climate,
    biome: Option<Biome>,
    uniques: &mut TakenUniques,
    seed: Seed,
) -> Vec<Option<String>> {
    let mut first_words = TakenUniques::default();
    let name = |province: &Province| {
        let mut rng = seed.nth(province.number.0.into()).stream();
        let culture = province.culture?;
        let zone = map.zone(province, climate);
        let list = lists.get(list_for(map, province, zone, biome, &mut rng)?);
        (0..2 * TRIES).find_map(|attempt| {
            let name = match list.filter(|_| attempt < TRIES) {
                Some(list) => plain_text(&list.draw_province(culture, &mut rng)),
                None => culture.word(&mut rng),
            };
            let first = Unique::name(name.trim_start_matches("The ").split(' ').next()?);
            let fresh = first_words.enter(first) || attempt >= NEW_WORD_TRIES;
            (fresh && name.len() <= MAX_NAME_BYTES && uniques.enter(Unique::name(&name)))
                .then_some(name)
        })
    };
    map.provinces.iter().map(name).collect()
}

fn list_for(
    map: &Map,
    province: &Province,
    zone: Zone,
    biome: Option<Biome>,
    rng: &mut Stream,
) -> Option<&'static str> {
    let is = |terrain| province.is(terrain);
    let shaped = |pattern| map.has_pattern(province, pattern);
    let zone = match biome {
        Some(Biome::Ice) => Zone::Cold,
        Some(Biome::Desert | Biome::Jungle) => Zone::Hot,
        Some(Biome::Fen) | None => zone,
    };
    let is_arid = zone == Zone::Hot && biome != Some(Biome::Jungle);
    let is_lush = zone == Zone::Hot && biome != Some(Biome::Desert);
    let is_volcanic = is(Terrain::HIGHLAND) && is(Terrain::FIRE_SITES);
    // The list is that of the first row that holds and then wins its chance in 100.
    let choices = [
        (is(Terrain::CAVE), 100, "CAVE"),
        (shaped(Pattern::Lake), 100, "LAKE"),
        (is(Terrain::DEEP), 100, "DEEPSEA"),
        (is(Terrain::SEA) && is(Terrain::FOREST), 100, "KELP"),
        (is(Terrain::SEA), 100, "SEA"),
        (shaped(Pattern::Island), 100, "ISLAND"),
        (shaped(Pattern::Peninsula), 70, "PENINSULA"),
        (is(Terrain::SWAMP), 100, "SWAMP"),
        (is(Terrain::WASTE) && is_arid, 100, "DESERT"),
        (is(Terrain::WASTE) && zone == Zone::Cold, 70, "TUNDRA"),
        (is(Terrain::WASTE), 100, "WASTE"),
        (is(Terrain::FOREST) && is_lush, 80, "JUNGLE"),
        (is(Terrain::FOREST), 100, "FOREST"),
        (is_volcanic, 100, "VOLCANO"),
        (is(Terrain::HIGHLAND), 100, "MOUNTAIN"),
        (is(Terrain::LARGE), 50, "TOWN"),
        (is(Terrain::FARM), 100, "FARMLAND"),
        (shaped(Pattern::Lost), 100, "LOST"),
        (shaped(Pattern::Valley), 50, "VALLEY"),
        (shaped(Pattern::Coast), 50, "COAST"),
        (is(Terrain::FRESH_WATER), 60, "RIVERLAND"),
        (biome == Some(Biome::Ice), 80, "TUNDRA"),
        (biome == Some(Biome::Desert), 70, "DESERT"),
        (biome == Some(Biome::Jungle), 40, "JUNGLE"),
        (biome == Some(Biome::Fen), 60, "RIVERLAND"),
        (zone == Zone::Cold, 50, "TUNDRA"),
    ];
    let chosen = choices
        .into_iter()
        .find(|&(holds, chance, _)| holds && rng.percent(chance));
    (!is(Terrain::CAVE_WALL)).then(|| chosen.map_or("PLAINS", |(.., list)| list))
}
