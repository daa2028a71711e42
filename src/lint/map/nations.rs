//! The nations that a map names, and whether they will be in the game.

use std::collections::BTreeSet;

use super::{FaultLog, PlaneFile};
use crate::base::codes::{ABSENT_NATION, BARRED_NATION, NEEDS_MOD};
use crate::base::diagnostic::Severity::Warning;
use crate::base::words::counted;
use crate::game::{CommandSpec, NationId, Param};

pub(super) fn check(planes: &[PlaneFile], log: &mut FaultLog) {
    let players = &planes[0].map.players;
    let holds = |nations: &BTreeSet<NationId>, id: i64| {
        id.try_into()
            .is_ok_and(|id| nations.contains(&NationId(id)))
    };
    check_seats(&planes[0], log);
    let mut seen = BTreeSet::new();
    for plane in planes {
        let (file, game) = (plane.file, plane.map.game);
        for command in file.commands() {
            let spec = CommandSpec::find(command.name)
                .filter(|spec| spec.params.first() == Some(&Param::Nation));
            let Some((spec, [id])) = spec.and_then(|spec| Some((spec, command.numbers()?))) else {
                continue;
            };
            let nation = plane.tables.nation_numbered(id);
            let name = nation.map_or_else(
                || format!("nation {id}"),
                |nation| format!("{nation} ({id})"),
            );
            let independent = spec.name == "owner" && game.unplayed_nations().contains(&id);
            let mut warn = |code, cause: String, remedy: String| {
                log.add(file.fault(Warning, code, command, cause).help(remedy))
            };
            if nation.is_none() && !independent && seen.insert(id) {
                warn(
                    NEEDS_MOD,
                    format!("{game} has no playable nation {id}"),
                    "unless a mod adds it, correct the number".into(),
                );
            }
            let barred = !players.allowed.is_empty() && !holds(&players.allowed, id);
            match spec.name {
                "god" | "computerplayer" if barred => {
                    let cause = format!("{name} is not among the allowed players");
                    warn(BARRED_NATION, cause, format!("add `#allowedplayer {id}`"));
                }
                "owner" if barred && !independent => {
                    let cause = format!("{name} owns a province, but may not play");
                    let remedy = format!("remove the line, or add `#allowedplayer {id}`");
                    warn(BARRED_NATION, cause, remedy);
                }
                "god" if !holds(&players.computers, id) => warn(
                    ABSENT_NATION,
                    format!("the game stops if {name} is not playing, since it has a #god"),
                    format!("add `#computerplayer {id} 2`, or tell the host that it must play"),
                ),
                "allowedplayer" if players.allowed.len() == 1 => warn(
                    BARRED_NATION,
                    format!("only {name} is allowed to play"),
                    "list the other nations too, or remove this line".into(),
                ),
                _ => {}
            }
        }
    }
}

/// A start that no allowed nation is left for stays empty.
fn check_seats(main: &PlaneFile, log: &mut FaultLog) {
    let (eras, tables) = (main.map.eras(main.tables), main.tables);
    let games = eras
        .iter()
        .map(|&era| Some(era))
        .chain(eras.is_empty().then_some(None));
    for map in games.map(|era| main.map.in_era(era, tables)) {
        let allowed = map
            .players
            .allowed
            .iter()
            .filter(|&&it| map.is_for(it, tables))
            .count();
        let (starts, era) = (
            map.starts.len(),
            map.era.map(|era| format!(" in {era}")).unwrap_or_default(),
        );
        if map.players.allowed.len() > 1 && allowed < starts {
            let cause = format!(
                "the map has {starts} starts{era}, but allows only {}",
                counted(allowed, "nation")
            );
            let fault = main.file.fault(
                Warning,
                BARRED_NATION,
                main.file.first("allowedplayer"),
                cause,
            );
            log.add(
                fault.help("allow more nations, or remove every #allowedplayer to let anyone play"),
            );
        }
    }
}
