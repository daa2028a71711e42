//! Regions, and all that follows them, in whole worlds.

use std::collections::BTreeMap;

use crate::base::climate::Biome;
use crate::base::graph::{Linked, pieces};
use crate::base::rng::Seed;
use crate::game::{Border, Game, Tables, Terrain};
use crate::gan::TakenUniques;
use crate::library::Library;
use crate::lists::Culture;
use crate::make::{Context, Draft, Generator, Maker};
use crate::map::{Map, Pattern, Province, RegionKind};
use crate::mapfile::{LocalNumber, ProvinceNumber};
use crate::options::Options;
use crate::world::add_regions;
use crate::world::{self, Edge, ProvinceId, World};

fn generator(settings: &[(&str, &str)]) -> Generator {
    let mut options = Options::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    let (library, tables) = (Library::load(&[], true), Tables::built_in(Game::Dom6));
    Generator::new(Context::new(options, library, tables)).unwrap()
}

fn draft(settings: &[(&str, &str)]) -> Draft {
    generator(settings)
        .draft(Seed(1), &Default::default())
        .unwrap()
}

/// Bordering provinces that both have a culture.
#[derive(Debug, Default)]
struct Pairs {
    alike: usize,
    all: usize,
}

impl Pairs {
    fn count(&mut self, map: &Map, cultures: impl Fn(&Province) -> Vec<Culture>) {
        for link in &map.links {
            let [one, other] = link.ends.map(|it| cultures(&map[it]));
            self.all += usize::from(!one.is_empty() && !other.is_empty());
            self.alike += usize::from(one.iter().any(|it| other.contains(it)));
        }
    }
}

/// Cultures are told from what a player sees, which is the scripts and the names' words, and not from the regions.
#[test]
fn most_neighbours_that_have_a_culture_share_it() {
    let words = |culture: Culture| culture.every_word().map(move |word| (word, culture));
    let tongues: BTreeMap<_, _> = Culture::peoples().flat_map(words).collect();
    let generator = generator(&[("players", "6")]);
    let (mut names, mut places) = (Pairs::default(), Pairs::default());
    let (mut strangers, mut themed) = (0, 0);
    for seed in 1..=150 {
        let filled = generator
            .draft(Seed(seed), &Default::default())
            .unwrap()
            .filled;
        let scripted: BTreeMap<ProvinceNumber, _> = (filled.plan.parts())
            .map(|(script, part)| (part.province, &script.header.cultures))
            .filter(|(_, cultures)| !cultures.is_empty())
            .collect();
        let of_script = |it: &Province| scripted.get(&it.number).map(|&it| it.clone());
        let of_name = |it: &Province| {
            let (word, _) = it.name.as_ref()?.split_once(' ')?;
            Some(vec![*tongues.get(word)?])
        };
        places.count(&filled.map, |it| of_script(it).unwrap_or_default());
        names.count(&filled.map, |it| {
            of_script(it).or(of_name(it)).unwrap_or_default()
        });
        for (&number, cultures) in &scripted {
            let province = &filled.map[number];
            let is_apart =
                filled.map.has_pattern(province, Pattern::Island) || province.is(Terrain::CAVE);
            strangers += usize::from(!is_apart && !cultures.contains(&province.culture.unwrap()));
            themed += 1;
        }
    }
    println!("names {names:?}, places {places:?}, {strangers} strangers in {themed}");
    for pairs in [names, places] {
        assert!(
            pairs.all >= 200 && pairs.alike * 100 >= pairs.all * 60,
            "{pairs:?}"
        );
    }
    // A realm's outposts may cross a border. Little else goes abroad.
    assert!(strangers * 20 <= themed, "{strangers} of {themed}");
}

#[test]
fn every_province_lies_in_one_unbroken_land_or_sea() {
    for settings in [
        [("players", "4"), ("sea", "50")],
        [("players", "4"), ("cave-starts", "1")],
    ] {
        let map = draft(&settings).filled.map;
        let mut homes = vec![0; map.provinces.len()];
        for plane in &map.planes {
            for region in plane
                .regions
                .iter()
                .filter(|it| it.kind != RegionKind::Range)
            {
                let own = region.provinces.iter().map(|it| plane.number(it.0.into()));
                let own: Vec<_> = own.flatten().map(|it| it.index()).collect();
                let within = Linked(map.provinces.len(), |it: usize| {
                    let touching = map.provinces[it].touching.iter().map(|it| it.index());
                    touching.filter(|it| own.contains(it))
                });
                assert_eq!(pieces(&within, own.clone()).count(), 1, "{region:?}");
                own.iter().for_each(|&it| homes[it] += 1);
            }
        }
        assert!(
            map.playable()
                .all(|it| homes[it.number.index()] == 1 && it.name.is_some())
        );
    }
}

#[test]
fn a_homeland_has_its_nations_culture() {
    let filled = draft(&[("nations", "Vanheim,Mictlan,Shinuyama,Ys"), ("era", "ma")]).filled;
    for (seat, culture) in filled
        .seats
        .iter()
        .zip(["norse", "meso", "japanese", "celtic"])
    {
        let capital = &filled.map[seat.province];
        let ring = capital.touching.iter().map(|&it| &filled.map[it]);
        let ring = ring.filter(|it| it.is(Terrain::SEA) == capital.is(Terrain::SEA));
        for province in ring.chain([capital]) {
            assert_eq!(province.culture, Culture::named(culture));
        }
    }
}

#[test]
fn regions_are_saved_suit_the_biome_and_ignore_open_starts() {
    let world = draft(&[("players", "3")]).abridged.world.unwrap();
    let opened = World::load(str::from_utf8(&world.save()).unwrap()).unwrap();
    assert!(world.planes[0].regions.len() > 1);
    assert_eq!(opened.planes[0].regions, world.planes[0].regions);

    let regions = |mut world: World| {
        let players = vec![Default::default(); world.starts.len()];
        add_regions(&mut world, &players, &mut TakenUniques::default(), Seed(5));
        world.planes.swap_remove(0).regions
    };
    let starts = Vec::new();
    assert_eq!(
        regions(world.clone()),
        regions(World {
            starts,
            ..world.clone()
        })
    );
    let biome = Some(Biome::Jungle);
    for region in regions(World { biome, ..world }) {
        let tropical = ["meso", "indian", "african", "chinese", "japanese"];
        assert!(tropical.contains(&region.culture.name()), "{region:?}");
    }
}

/// A square of plains that is the same after a half turn, with a range down its middle.
fn mirrored_square(side: usize) -> World {
    let mut world = draft(&[("players", "2")]).abridged.world.unwrap();
    let (plane, count) = (&mut world.planes[0], side * side);
    let plain = |at: usize| world::Province {
        terrain: Terrain::empty(),
        twin: Some(ProvinceId(count - 1 - at)),
        ..plane.provinces[0].clone()
    };
    let edge = |(from, to): (usize, usize)| Edge {
        sides: [from, to].map(ProvinceId),
        border: if from % side < side / 2 && to % side >= side / 2 {
            Border::MOUNTAINS
        } else {
            Border::empty()
        },
        flow: None,
        ..plane.edges[0]
    };
    let across = (0..count)
        .map(|at| (at, at + 1))
        .filter(|(_, next)| next % side > 0);
    let up = (side..count).map(|at| (at - side, at));
    let edges = across.chain(up).map(edge).collect();
    (plane.provinces, plane.edges) = ((0..count).map(plain).collect(), edges);
    world
}

#[test]
fn twins_share_a_culture_but_no_name_and_borders_follow_a_range() {
    let square = mirrored_square(8);
    for seed in 0..10 {
        let mut world = square.clone();
        add_regions(&mut world, &[], &mut TakenUniques::default(), Seed(seed));
        let regions = &world.planes[0].regions;
        let land = |local| {
            regions
                .iter()
                .find(|it| it.holds(LocalNumber(local)))
                .unwrap()
        };
        for local in 1..=64 {
            let (own, twin) = (land(local), land(65 - local));
            assert!(
                own.culture == twin.culture && own.name != twin.name,
                "{regions:?}"
            );
        }
        let on_range = (0..8).filter(|row| land(8 * row + 4) != land(8 * row + 5));
        assert!(on_range.count() >= 6, "{regions:?}");
        assert_eq!(regions.last().unwrap().kind, RegionKind::Range);
    }
}
