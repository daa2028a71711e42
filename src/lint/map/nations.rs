//! The nations that a map names, and whether they will be in the game.

use std::collections::BTreeSet;

use super::{FaultLog, PlaneFile};
use crate::base::codes::{ABSENT_NATION, BARRED_NATION, NEEDS_MOD};
use crate::base::diagnostic::Severity::Warning;
use crate::game::{CommandSpec, Param};

pub(super) fn check(planes: &[PlaneFile], log: &mut FaultLog) {
    let listed = |name: &str| -> BTreeSet<i64> {
        let commands = planes.iter().flat_map(|plane| plane.file.named(name));
        commands
            .filter_map(|command| Some(command.numbers::<1>()?[0]))
            .collect()
    };
    let (allowed, computers) = (listed("allowedplayer"), listed("computerplayer"));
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
            let barred = !allowed.is_empty() && !allowed.contains(&id);
            match spec.name {
                "god" | "computerplayer" if barred => {
                    let cause = format!("{name} is not among the allowed players");
                    warn(BARRED_NATION, cause, format!("add `#allowedplayer {id}`"));
                }
                "god" if !computers.contains(&id) => warn(
                    ABSENT_NATION,
                    format!("the game stops if {name} is not playing, since it has a #god"),
                    format!("add `#computerplayer {id} 2`, or tell the host that it must play"),
                ),
                "allowedplayer" if allowed.len() == 1 => warn(
                    BARRED_NATION,
                    format!("only {name} is allowed to play"),
                    "list the other nations too, or remove this line".into(),
                ),
                _ => {}
            }
        }
    }
}
