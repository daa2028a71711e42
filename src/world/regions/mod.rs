//! Gives a generated world its named lands, seas and ranges.

mod borders;
mod cultures;

use self::borders::{commonest, divide, ranges};
use crate::base::climate::Biome;
use crate::base::rng::{Seed, Stream};
use crate::game::{Nation, Terrain};
use crate::gan::{TakenUniques, Unique};
use crate::lists::Culture;
use crate::map::{Region, RegionKind};
use crate::world::{PlaneKind, ProvinceId, World};

/// The length of the shortest named range, in borders.
const SHORTEST_RANGE: usize = 3;
/// More names than this would crowd a preview.
const PROVINCES_PER_RANGE: usize = 30;
/// A sea of this many provinces may be an ocean.
const OCEAN: usize = 20;
const NAME_TRIES: usize = 40;

/// `nations` are in the order of the starts. Only a named nation's start bears on the regions, so they betray no other.
pub(crate) fn add_regions(
    world: &mut World,
    nations: &[Option<&Nation>],
    uniques: &mut TakenUniques,
    seed: Seed,
) {
    let mut used = Vec::new();
    for (index, plane) in world.planes.iter_mut().enumerate() {
        let seed = seed.nth(index as u64);
        let rng = &mut seed.child("cultures").stream();
        let homelands: Vec<_> = (world.starts.iter().zip(nations))
            .filter(|(start, _)| start.plane == index)
            .filter_map(|(start, nation)| {
                let culture = Culture::of_nation((*nation)?)?;
                Some((start.province.0, culture))
            })
            .collect();
        let capitals: Vec<_> = homelands.iter().map(|&(capital, _)| capital).collect();
        let areas = divide(plane, &capitals, seed);
        let cultures = cultures::choose(plane, &areas, &homelands, world.biome, &mut used, rng);

        let mut parts = Vec::new();
        for (area, &culture) in areas.iter().zip(&cultures) {
            let kind = if plane.provinces[area.origin].is(Terrain::SEA) {
                RegionKind::Sea
            } else {
                RegionKind::Land
            };
            parts.push((kind, culture, area.provinces.clone()));
        }
        let most = plane.provinces.len().div_ceil(PROVINCES_PER_RANGE);
        for range in ranges(plane, SHORTEST_RANGE).into_iter().take(most) {
            let area_of = |it| areas.iter().position(|area| area.provinces.contains(it));
            let area = commonest(&Vec::from_iter(range.iter().filter_map(area_of)));
            parts.extend(area.map(|area| (RegionKind::Range, cultures[area], range)));
        }
        let region = |(kind, culture, provinces): (_, _, Vec<usize>)| {
            let patterns = patterns(kind, plane.kind, world.biome, provinces.len());
            let local = |it| ProvinceId(it).local();
            Region {
                kind,
                culture,
                name: name(culture, patterns, uniques, rng),
                provinces: provinces.into_iter().map(local).collect(),
            }
        };
        plane.regions = parts.into_iter().map(region).collect();
    }
}

/// `*` stands for a word of the region's tongue.
fn patterns(
    kind: RegionKind,
    plane: PlaneKind,
    biome: Option<Biome>,
    size: usize,
) -> &'static [&'static str] {
    match (kind, biome) {
        (RegionKind::Range, _) => &["* Mountains", "* Range", "* Peaks"],
        (RegionKind::Sea, _) if plane == PlaneKind::Caves => &["* Waters"],
        (RegionKind::Sea, _) if size >= OCEAN => &["* Ocean", "* Ocean", "Sea of *"],
        (RegionKind::Sea, _) => &["* Sea", "Sea of *"],
        _ if plane == PlaneKind::Caves => &["Under *", "* Deeps"],
        (_, Some(Biome::Ice)) => &["*", "* Snows", "* Tundra"],
        (_, Some(Biome::Desert)) => &["*", "* Sands", "* Desert"],
        (_, Some(Biome::Jungle)) => &["*", "* Wilds", "* Jungle"],
        (_, Some(Biome::Fen)) => &["*", "* Fens", "* Marshes"],
        (_, None) => &["*"],
    }
}

fn name(
    culture: Culture,
    patterns: &[&str],
    uniques: &mut TakenUniques,
    rng: &mut Stream,
) -> String {
    let mut words = (0..NAME_TRIES).map(|_| culture.word(rng));
    let word = words.find(|word| uniques.enter(Unique::name(word)));
    let word = word.unwrap_or_else(|| culture.word(rng));
    let name = patterns[rng.below(patterns.len())].replace('*', &word);
    uniques.enter(Unique::name(&name));
    name
}
