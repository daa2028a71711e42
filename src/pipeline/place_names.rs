//! Names every province of a generated world, each to suit its land, and each region in its own tongue.

use crate::base::climate::{Climate, Zone};
use crate::base::rng::{Seed, Stream};
use crate::base::tokens::plain_text;
use crate::game::Route;
use crate::game::{MAX_NAME_BYTES, Terrain};
use crate::gan::{Claim, Claims};
use crate::lists::{Culture, Lists};
use crate::map::{Map, Pattern, Province};

const PROVINCES_PER_REGION: usize = 30;
const TRIES: usize = 40;
/// For this many tries a name's first word must be new too, so that no map has five Raven-somethings.
const PARTICULAR_TRIES: usize = 12;

/// In map-wide order; cave walls get none. Each is entered in `claims`.
pub(super) fn place_names(
    map: &Map,
    lists: &Lists,
    climate: Climate,
    claims: &mut Claims,
    seed: Seed,
) -> Vec<Option<String>> {
    let cultures = cultures(map, &mut seed.child("regions").stream());
    let mut first_words = Claims::default();
    let name = |province: &Province| {
        let mut rng = seed.nth(province.number.0.into()).stream();
        let culture = cultures[province.number.index()];
        let list = lists.get(list_for(
            map,
            province,
            map.zone(province, climate),
            &mut rng,
        )?);
        (0..2 * TRIES).find_map(|attempt| {
            let name = match list.filter(|_| attempt < TRIES) {
                Some(list) => plain_text(&list.draw_in(culture, &mut rng)),
                None => culture.word(&mut rng),
            };
            let first = Claim::name(name.trim_start_matches("The ").split(' ').next()?);
            let fresh = first_words.enter(first) || attempt >= PARTICULAR_TRIES;
            (fresh && name.len() <= MAX_NAME_BYTES && claims.enter(Claim::name(&name)))
                .then_some(name)
        })
    };
    map.provinces.iter().map(name).collect()
}

fn cultures(map: &Map, rng: &mut Stream) -> Vec<Culture> {
    let mut tongues = Culture::HUMAN;
    rng.shuffle(&mut tongues);
    let regions = map.provinces.len().div_ceil(PROVINCES_PER_REGION);
    let hearts: Vec<_> = (0..regions)
        .filter_map(|_| rng.pick(&map.provinces))
        .collect();
    let steps: Vec<_> = hearts
        .iter()
        .map(|heart| map.steps_from(heart.number, Route::Any))
        .collect();
    let nearest = |province: usize| {
        (0..steps.len())
            .min_by_key(|&region| steps[region][province])
            .unwrap_or(0)
    };
    (0..map.provinces.len())
        .map(|province| tongues[nearest(province) % tongues.len()])
        .collect()
}

fn list_for(map: &Map, province: &Province, zone: Zone, rng: &mut Stream) -> Option<&'static str> {
    let is = |terrain| province.is(terrain);
    let shaped = |pattern| map.has_pattern(province, pattern);
    // The first that holds, and then wins its chance in 100.
    let choices = [
        (is(Terrain::CAVE), 100, "CAVE"),
        (shaped(Pattern::Lake), 100, "LAKE"),
        (is(Terrain::DEEP), 100, "DEEPSEA"),
        (is(Terrain::SEA) && is(Terrain::FOREST), 100, "KELP"),
        (is(Terrain::SEA), 100, "SEA"),
        (shaped(Pattern::Island), 100, "ISLAND"),
        (shaped(Pattern::Peninsula), 70, "PENINSULA"),
        (is(Terrain::SWAMP), 100, "SWAMP"),
        (is(Terrain::WASTE) && zone == Zone::Hot, 100, "DESERT"),
        (is(Terrain::WASTE) && zone == Zone::Cold, 70, "TUNDRA"),
        (is(Terrain::WASTE), 100, "WASTE"),
        (is(Terrain::FOREST) && zone == Zone::Hot, 80, "JUNGLE"),
        (is(Terrain::FOREST), 100, "FOREST"),
        (
            is(Terrain::HIGHLAND) && is(Terrain::FIRE_SITES),
            100,
            "VOLCANO",
        ),
        (is(Terrain::HIGHLAND), 100, "MOUNTAIN"),
        (is(Terrain::LARGE), 50, "TOWN"),
        (is(Terrain::FARM), 100, "FARMLAND"),
        (shaped(Pattern::Lost), 100, "LOST"),
        (shaped(Pattern::Valley), 50, "VALLEY"),
        (shaped(Pattern::Coast), 50, "COAST"),
        (is(Terrain::FRESH_WATER), 60, "RIVERLAND"),
        (zone == Zone::Cold, 50, "TUNDRA"),
    ];
    let chosen = choices
        .into_iter()
        .find(|&(holds, chance, _)| holds && rng.percent(chance));
    (!is(Terrain::CAVE_WALL)).then(|| chosen.map_or("PLAINS", |(.., list)| list))
}
