//! Finds capitals for a roster on a map that we did not make.

use std::cmp::Reverse;

use super::seas::SeaSizes;
use super::start_search::{StartChoices, StartPlace, search};
use crate::base::climate::Climate;
use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::base::words::counted;
use crate::fairness::{Figure, HomelandLack, Lineup, StartKind, Targets};
use crate::game::{Home, Homeland, Tables, Terrain};
use crate::map::{Map, Pattern, Province, Start};
use crate::mapfile::ProvinceNumber;
use crate::players::{Player, Roster, Seat};
use crate::world::StartRequest;

/// How many places to choose from for each player, before poorer ones are let in.
const CHOICE: usize = 3;

fn no_sea(player: &Player) -> Message {
    message!(
        "no-sea-start",
        "{who} must start at sea, but the map has no sea province for it; leave it out, or use a map with more sea",
        who = player.name()
    )
}

fn crowded(roster: &Roster) -> Message {
    message!(
        "starts-crowded",
        "the map has no room for {count} players to start apart; lower {option:players}, or use a larger map, or one with fewer no-start marks",
        count = roster.0.len()
    )
}

fn can_be_capital(province: &Province) -> bool {
    !province.is(Terrain::NO_START)
        && !province.is_throne()
        && !province.filled_before
        && !province.cleared
        && !province.walkable.is_empty()
}

fn are_apart(map: &Map, capitals: &[ProvinceNumber]) -> bool {
    let mut beside = capitals.iter().flat_map(|&it| &map[it].walkable);
    beside.all(|it| !capitals.contains(it))
}

/// Places the fairest set of starts that it can find.
pub(crate) fn seat_on_new_starts(
    map: &Map,
    roster: &Roster,
    climate: Climate,
    seed: Seed,
    stop: &Stop,
) -> Result<Vec<Seat>, Message> {
    let is_open = |it: &&Province| can_be_capital(it) && !it.authored;
    // Starts go only in the largest connected region, so that nobody is cut off.
    let mut regions = map.connected(map.playable().filter(is_open));
    regions.iter_mut().for_each(|region| region.retain(is_open));
    let open = regions
        .into_iter()
        .min_by_key(|region| Reverse(region.len()))
        .unwrap_or_default();
    let seas = SeaSizes::of(map);
    let at_sea = roster.0.iter().filter(|it| it.is_at_sea());
    let least = seas.smallest_needed(&open, at_sea.count());
    let mut roomy = open.clone();
    roomy.retain(|it| !it.is(Terrain::SEA) || seas.size_at(it) >= least);
    let seat = |places| seat_among(map, places, roster, climate, seed, stop);
    // The largest seas may be too tight to keep their starts apart.
    match seat(&roomy) {
        Err(_) if roomy.len() < open.len() => seat(&open),
        seated => seated,
    }
}

fn seat_among(
    map: &Map,
    open: &[&Province],
    roster: &Roster,
    climate: Climate,
    seed: Seed,
    stop: &Stop,
) -> Result<Vec<Seat>, Message> {
    let mut choices = Vec::new();
    for player in &roster.0 {
        let home = player.start.home;
        let alike = roster.0.iter().filter(|it| it.start.home == home).count();
        let of_kind =
            |home| Vec::from_iter(open.iter().copied().filter(|it| is_home(map, it, home)));
        let mut places = of_kind(home);
        if places.len() < alike && home == Home::Island {
            places = of_kind(Home::Coast);
        }
        if places.len() < alike && home == Home::Sea {
            return Err(no_sea(player));
        } else if places.len() < alike {
            places = open.to_vec();
            places.retain(|it| !it.is(Terrain::SEA));
        }
        let roomy = |ring: usize| places.iter().filter(|it| it.walkable.len() >= ring).count();
        // A capital with fewer neighbours is hemmed in. Poorer places are used only where these run short.
        let ring = (2..=Targets::ANY_MAP
            .limits(Lineup::default())
            .of(Figure::RingMin) as usize)
            .rev()
            .find(|&ring| roomy(ring) >= CHOICE * alike)
            .unwrap_or(1);
        places.retain(|it| it.walkable.len() >= ring);
        choices.push(choices_for(map, player, &places, climate));
    }
    let capitals = search(map, choices, seed, stop).filter(|it| are_apart(map, it));
    Ok(seats(roster, capitals.ok_or_else(|| crowded(roster))?))
}

/// Seats everyone on the `old` starts, which `map` no longer has. `None` unless they would do as new starts for this roster.
pub(crate) fn seat_on_old_starts(
    map: &Map,
    old: &[Start],
    roster: &Roster,
    tables: &Tables,
    climate: Climate,
    seed: Seed,
    stop: &Stop,
) -> Option<Vec<Seat>> {
    let capitals = Vec::from_iter(old.iter().map(|it| it.province));
    let are_sound = old.len() == roster.0.len()
        && capitals.iter().all(|&it| can_be_capital(&map[it]))
        && are_apart(map, &capitals)
        && map.connected(capitals.iter().map(|&it| &map[it])).len() == 1;
    if !are_sound {
        return None;
    }
    let has_same_teams = old.iter().all(|start| {
        let members = roster.0.iter().filter(|it| it.start.team == start.team);
        members.count() == old.iter().filter(|it| it.team == start.team).count()
    });
    let suits = |player: &Player, start: &Start| {
        let (home, capital) = (player.start.home, &map[start.province]);
        // A nation that misses its usual home costs a target, but a home that the host asks for is a must.
        let usual = player.id().and_then(|it| tables.nation(it));
        let is_of_kind = match usual {
            Some(nation) if nation.home == home => player.is_at_sea() == capital.is(Terrain::SEA),
            _ => is_home(map, capital, home),
        };
        let can_expand = home == Home::Island || StartKind::of(map, start.province).is_some();
        is_of_kind && can_expand && (!has_same_teams || start.team == player.start.team)
    };
    let is_own = |player: &Player, start: &Start| {
        start.nation.is_some() && start.nation == player.id() && has_same_teams
    };
    let choices = |player: &Player| {
        let has_own = old.iter().any(|it| is_own(player, it));
        let is_free = |start| roster.0.iter().all(|it| !is_own(it, start));
        let places = old.iter().filter(|&start| {
            suits(player, start) && (is_own(player, start) || !has_own && is_free(start))
        });
        let places = Vec::from_iter(places.map(|it| &map[it.province]));
        choices_for(map, player, &places, climate)
    };
    let choices = Vec::from_iter(roster.0.iter().map(choices));
    Some(seats(roster, search(map, choices, seed, stop)?))
}

/// Shares out the map's own starts. A nation that the map already places stays there.
pub(crate) fn seat_on_kept_starts(
    map: &Map,
    roster: &Roster,
    climate: Climate,
    seed: Seed,
    stop: &Stop,
) -> Result<Vec<Seat>, Message> {
    // An open seat of no team can stay wherever it is.
    let has_needs = |it: &&Player| {
        it.nation.is_some() || it.start.team.is_some() || it.start.home != Home::Land
    };
    let roster = &Roster(roster.0.iter().filter(has_needs).cloned().collect());
    if roster.0.is_empty() {
        return Ok(Vec::new());
    }
    let own = |player: &Player| {
        let nation = player.nation.as_ref()?.id;
        let start = map.starts.iter().find(|it| it.nation == Some(nation))?;
        Some(start.province)
    };
    let taken: Vec<_> = roster.0.iter().filter_map(own).collect();
    let mut choices = Vec::new();
    for player in &roster.0 {
        let at_sea = player.is_at_sea();
        // A player of no stated kind may be a sea nation, so any start will do.
        let anyone = player.nation.is_none() && player.start.home == Home::Land;
        let mut places = Vec::from_iter(map.starts.iter().map(|start| &map[start.province]));
        places.retain(|it| !taken.contains(&it.number));
        places.retain(|it| anyone || it.is(Terrain::SEA) == at_sea);
        let rivals = roster.0.iter().filter(|other| own(other).is_none());
        let particular = |other: &&Player| other.nation.is_some() || other.start.home != Home::Land;
        let needed = rivals
            .filter(|other| anyone || particular(other) && other.is_at_sea() == at_sea)
            .count();
        if let Some(province) = own(player) {
            places = vec![&map[province]];
        } else if at_sea && !map.playable().any(|it| it.is(Terrain::SEA)) {
            return Err(no_sea(player));
        } else if places.len() < needed {
            let place = match (anyone, at_sea) {
                (true, _) => "in all",
                (_, true) => "at sea",
                _ => "on land",
            };
            return Err(message!(
                "too-few-starts",
                "the map has {free} {place} for {needed}; add {option:new-starts} to place new ones",
                place,
                free = counted(places.len(), "free start"),
                needed = counted(needed, "player")
            ));
        }
        choices.push(choices_for(map, player, &places, climate));
    }
    let capitals = search(map, choices, seed, stop).ok_or_else(|| crowded(roster))?;
    Ok(seats(roster, capitals))
}

fn seats(roster: &Roster, capitals: Vec<ProvinceNumber>) -> Vec<Seat> {
    let seat = |(player, province)| Seat { player, province };
    roster.0.iter().cloned().zip(capitals).map(seat).collect()
}

pub(crate) fn is_home(map: &Map, province: &Province, home: Home) -> bool {
    let on_surface = !province.is(Terrain::SEA | Terrain::CAVE);
    match home {
        Home::Land => on_surface,
        Home::Coast => on_surface && map.has_pattern(province, Pattern::Coast),
        Home::Island => {
            let likes = Terrain::empty();
            on_surface && HomelandLack::of(map, province.number, Homeland { home, likes }).is_none()
        }
        Home::Sea => province.is(Terrain::SEA),
        Home::Cave => province.is(Terrain::CAVE) && !province.is(Terrain::SEA),
    }
}

fn choices_for(map: &Map, player: &Player, places: &[&Province], climate: Climate) -> StartChoices {
    // A named nation gets the larger of the seas that the map's starts lie in.
    let seas = (player.nation.is_some() && player.is_at_sea()).then(|| SeaSizes::of(map));
    let sea = |place: &Province| seas.as_ref().map_or(0, |it| it.size_at(place));
    let largest = places.iter().map(|it| sea(it)).max().unwrap_or(0);
    let drawback = |province: &Province| {
        let at_sea = province.is(Terrain::SEA);
        let neighbours = || province.walkable.iter().map(|&other| &map[other]);
        let alike = neighbours()
            .filter(|it| it.is(Terrain::SEA) == at_sea)
            .count();
        let zone = map.zone(province, climate);
        let StartRequest { home, likes, .. } = player.start;
        let is_at_home = is_home(map, province, home);
        let lacks = HomelandLack::of(map, province.number, Homeland { home, likes }).is_some();
        let is_beside_liked = neighbours().any(|it| it.terrain.intersects(likes));
        [
            (!is_at_home, 3.0),
            // A coast is the next best thing.
            (
                home == Home::Island && !is_home(map, province, Home::Coast),
                1.0,
            ),
            (alike == 0 && !(home == Home::Island && is_at_home), 2.0),
            (player.nation.is_some() && lacks, 0.5),
            (lacks && !likes.is_empty() && !is_beside_liked, 0.2),
            (sea(province) < largest, 1.0),
            (alike < 3, 0.1),
            (neighbours().any(|other| other.is_throne()), 0.03),
            (player.start.climate.is_some_and(|it| it != zone), 0.03),
        ]
        .into_iter()
        .filter_map(|(holds, cost)| holds.then_some(cost))
        .sum()
    };
    let place = |province: &&Province| StartPlace {
        province: province.number,
        drawback: drawback(province),
    };
    StartChoices {
        places: places.iter().map(place).collect(),
        team: player.start.team,
    }
}
