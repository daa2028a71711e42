//! Lines that need another line in their province: a known site its lab or fort, and `#defence` an owner.

use std::collections::BTreeMap;

use super::{FaultLog, PlaneFile};
use crate::base::codes::{MISSING_BUILDING, NO_EFFECT};
use crate::base::diagnostic::Severity::Warning;
use crate::lint::no_effect;
use crate::mapfile::Command;

pub(super) fn check(plane: &PlaneFile, log: &mut FaultLog) {
    let mut provinces = BTreeMap::<_, Vec<_>>::new();
    for (province, command) in plane.facts().scripting(plane.file) {
        provinces.entry(province).or_default().push(command);
    }
    // A capital has an owner, a lab and a fort.
    provinces.retain(|&province, _| !plane.map.is_start_in_any_era(province));
    for commands in provinces.values() {
        check_defence(plane, commands, log);
        check_buildings(plane, commands, log);
    }
}

fn check_defence(plane: &PlaneFile, commands: &[Command], log: &mut FaultLog) {
    let last = |name| {
        let command = commands.iter().rfind(|it| it.is(name))?;
        command.numbers().map(|[number]| (*command, number))
    };
    let independents = plane.map.game.unplayed_nations();
    if let Some((command, 1..)) = last("defence")
        && last("owner").is_none_or(|(_, nation)| independents.contains(&nation))
    {
        let fault = (plane.file).fault(Warning, NO_EFFECT, command, no_effect::NO_DEFENCE);
        log.add(fault.help(no_effect::NO_DEFENCE_REMEDY));
    }
}

fn check_buildings(plane: &PlaneFile, commands: &[Command], log: &mut FaultLog) {
    for &command in commands.iter().filter(|it| it.is("knownfeature")) {
        let mut args = command.args();
        let given = args.by_ref().last();
        let Some(site) = given.and_then(|it| plane.tables.site_given(it.number(), Some(it.text)))
        else {
            continue;
        };
        let is_lacking = |building: &&str| {
            !no_effect::is_waived(args.comment(), building)
                && !commands.iter().any(|it| it.is(building))
        };
        for building in site.discovery.commands().filter(is_lacking) {
            let cause = no_effect::no_building(site, building);
            let fault = plane.file.fault(Warning, MISSING_BUILDING, command, cause);
            log.add(fault.help(no_effect::no_building_remedy(building)));
        }
    }
}
