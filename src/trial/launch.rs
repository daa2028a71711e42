//! The launch options that create a game on a map, with a computer player in every seat.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::GAME_NAME;
use crate::game::{Era, Home, Nation, NationId, Tables, Terrain};
use crate::map::Map;
use crate::mapfile::scenario::points_to_win;
use crate::options::Thrones;
use crate::session::paths::with_slashes;
use crate::session::{GameFiles, Reply, installed};

/// `-d` is not among them, as it writes a log into the game's own folder.
const WITHOUT_WINDOW: &str = "--textonly --nosteam --nosound --nocrashbox --newgame";
const FEWEST_PLAYERS: usize = 2;

pub(crate) fn launch_options(reply: &Reply, files: &GameFiles, mods: &[PathBuf]) -> Vec<String> {
    let (map, tables) = (&reply.document.map, &reply.context.tables);
    let era = map.era.or_else(|| {
        named(map, tables)
            .iter()
            .find_map(|&it| Some(tables.nation(it)?.era))
    });
    let first_allowed = map.players.allowed.iter().find_map(|&it| tables.nation(it));
    let usual = first_allowed.map_or(Era::Middle, |it| it.era);
    let era = era.or(reply.context.options.era).unwrap_or(usual);
    let mut words = Vec::from_iter(WITHOUT_WINDOW.split(' ').map(String::from));
    let mut add = |flag: &str, values: &[&dyn ToString]| {
        words.push(format!("--{flag}"));
        words.extend(values.iter().map(|it| it.to_string()));
    };
    add("era", &[&(era as u8)]);
    add("mapfile", &[&files.name.plane_file(0)]);
    let own = files.stories.iter().map(|it| PathBuf::from(&it.name));
    let mods = Vec::from_iter(mods.iter().cloned().chain(own));
    for file in &mods {
        add(
            "enablemod",
            &[&with_slashes(&installed::mod_path(files.game, file))],
        );
    }
    if mods.is_empty() {
        add("nomods", &[]);
    }
    let to_win = points_to_win(&reply.document.planes[0]);
    match reply
        .context
        .thrones_to_set(map)
        .map(|it| by_level(it, to_win))
    {
        Some([one, two, three]) => {
            let most = i64::from(one + 2 * two + 3 * three);
            add("thrones", &[&one, &two, &three]);
            add("requiredap", &[&to_win.unwrap_or(most / 2 + 1).min(most)]);
        }
        None if map.throne_sites().next().is_some() => {
            add("thrones", &[&0, &0, &0]);
            add("conqall", &[]);
        }
        None => {}
    }
    (players(map, era, tables).iter()).for_each(|it| add("easyai", &[&it.0]));
    words.push(GAME_NAME.into());
    words
}

/// Where the host may choose, the level is the lowest with which the game can be won.
fn by_level(thrones: Thrones, to_win: Option<i64>) -> [u32; 3] {
    match thrones {
        Thrones::ByLevel(counts) => counts,
        Thrones::AnyLevel(count) => match to_win.unwrap_or(0) {
            points if points > 2 * i64::from(count) => [0, 0, count],
            points if points > i64::from(count) => [0, count, 0],
            _ => [count, 0, 0],
        },
    }
}

/// The nations that the map places, or gives a god or a computer.
fn named(map: &Map, tables: &Tables) -> BTreeSet<NationId> {
    let placed = map.starts.iter().filter_map(|it| it.nation);
    let needed = map
        .players
        .gods
        .iter()
        .chain(&map.players.computers)
        .copied();
    placed
        .chain(needed.filter(|&it| map.is_for(it, tables)))
        .collect()
}

/// Each open start gets a nation that can live there.
fn players(map: &Map, era: Era, tables: &Tables) -> BTreeSet<NationId> {
    let mut players = named(map, tables);
    let allowed = &map.players.allowed;
    let may_play = |it: &&Nation| it.era == era && (allowed.is_empty() || allowed.contains(&it.id));
    let is_at_sea = |it: &Nation| it.home == Home::Sea;
    let is_placed = |id| map.starts.iter().any(|it| it.nation == Some(id));
    let unplaced = players.iter().filter(|&&it| !is_placed(it));
    let mut unplaced = Vec::from_iter(unplaced.filter_map(|&it| tables.nation(it)).map(is_at_sea));
    let open = map.starts.iter().filter(|it| it.nation.is_none());
    let mut seats = Vec::from_iter(open.map(|it| map[it.province].is(Terrain::SEA)));
    seats.extend((map.starts.len()..FEWEST_PLAYERS).map(|_| false));
    for at_sea in seats {
        if let Some(index) = unplaced.iter().position(|&it| it == at_sea) {
            unplaced.swap_remove(index);
            continue;
        }
        let free = tables.nations().iter().filter(may_play);
        let free = free.filter(|it| !players.contains(&it.id) && is_at_sea(it) == at_sea);
        // A nation that needs a cave or an island might find none.
        let nation = free.min_by_key(|it| it.home != Home::Land).map(|it| it.id);
        players.extend(nation);
    }
    players
}
