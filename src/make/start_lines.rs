//! The lines that put players on their capitals, and keep them off other places.

use crate::base::tokens::plain_text;
use crate::game::{NationId, Tables, Terrain};
use crate::map::{Map, Province, Start};
use crate::players::Seat;

/// These lines belong in the main file, and use map-wide numbers. What the `known` starts say is not said again.
pub(super) fn start_lines(
    seats: &[Seat],
    to_allow: &[NationId],
    known: &[Start],
    tables: &Tables,
) -> String {
    let allow = |&id: &NationId| {
        let name = plain_text(&tables.nation_name(id));
        format!("#allowedplayer {} -- {name}\n", id.0)
    };
    let mut text: String = to_allow.iter().map(allow).collect();
    for Seat { player, province } in seats {
        let start = known.iter().find(|it| it.province == *province);
        match player.id() {
            Some(id) if start.is_none_or(|it| it.nation != Some(id)) => {
                text += &format!("#specstart {} {province}\n", id.0)
            }
            None if start.is_none() => text += &format!("#start {province}\n"),
            _ => {}
        }
        if let Some(team) = player.start.team.filter(|_| tables.game().has_teams()) {
            text += &format!("#teamstart {province} {}\n", team.0);
        }
    }
    text
}

/// Where the game chooses the starts, it could put a capital on a throne that the map places as a site.
pub(super) fn throne_site_lines(map: &Map, plane: usize) -> String {
    let sites = map.throne_sites().filter(|it| it.plane == plane);
    no_start_lines(sites.filter(|it| !it.is(Terrain::NO_START)))
}

/// The game may put a player in any cavern that is not barred.
pub(super) fn cavern_lines(map: &Map, plane: usize) -> String {
    let caverns = map.playable().filter(|it| {
        it.plane == plane && it.is(Terrain::CAVE) && !map.is_start_in_any_era(it.number)
    });
    no_start_lines(caverns)
}

fn no_start_lines<'a>(provinces: impl Iterator<Item = &'a Province>) -> String {
    String::from_iter(provinces.map(|it| format!("#nostart {}\n", it.local)))
}

/// Tools disagree on how `#start` numbers a province of a further plane. The terrain bit needs no such number.
pub(super) fn start_bit_lines(map: &Map, plane: usize) -> String {
    let open = map.starts.iter().filter(|it| it.nation.is_none());
    let unmarked =
        (open.map(|it| &map[it.province])).filter(|it| it.plane == plane && !it.is(Terrain::START));
    let bit = map.game.write_terrain(Terrain::START).0;
    unmarked
        .map(|it| format!("#terrain {} {}\n", it.local, it.mask.0 | bit))
        .collect()
}
