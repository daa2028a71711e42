//! Terrain, links and gates, and whether armies can get everywhere.

use std::collections::{BTreeMap, BTreeSet};

use super::{FaultLog, PlaneFile};
use crate::base::codes::{BAD_LINK, BAD_TERRAIN, UNREACHABLE_PROVINCE};
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::base::words::{plural, some_of};
use crate::game::Terrain;
use crate::mapfile::LocalNumber;

const MOST_LINKS: usize = 20;

pub(super) fn check(plane: &PlaneFile, log: &mut FaultLog) {
    check_terrain(plane, log);
    let file = plane.file;
    let mut links = BTreeSet::new();
    let mut neighbours = BTreeMap::new();
    for (command, [a, b]) in file.numbered("neighbour") {
        if a == b {
            let cause = format!("province {a} is linked to itself");
            let fault = file.fault(Error, BAD_LINK, command, cause);
            log.add(fault.help("correct one number, or remove the link"));
        } else if links.insert([a.min(b), a.max(b)]) {
            for end in [a, b] {
                let count: &mut usize = neighbours.entry(end).or_default();
                *count += 1;
                if *count == MOST_LINKS + 1 {
                    let cause = format!(
                        "province {end} has more than {MOST_LINKS} neighbours, and the game drops the rest"
                    );
                    let fault = file.fault(Warning, BAD_LINK, command, cause);
                    log.add(fault.help("split the province, or remove links"));
                }
            }
        }
    }
    for (command, [a, b]) in file.numbered("neighbourspec") {
        if plane.province(a).and(plane.province(b)).is_some()
            && !links.contains(&[a.min(b), a.max(b)])
        {
            let cause = format!("{a} and {b} have a special border but are not neighbours");
            let fault = file.fault(Warning, BAD_LINK, command, cause);
            log.add(fault.help(format!("add `#neighbour {a} {b}`, or remove this line")));
        }
    }
}

fn check_terrain(plane: &PlaneFile, log: &mut FaultLog) {
    let file = plane.file;
    let mut undescribed = Vec::new();
    for (province, line) in plane.provinces().zip(plane.terrain_lines()) {
        if line.is_none() {
            undescribed.push(province.local);
        } else if province.terrain.contains(Terrain::SIZES) {
            let cause = format!("province {} is both small and large", province.local);
            let fault = file.fault(Warning, BAD_TERRAIN, line, cause);
            log.add(fault.help("subtract 1 to make it large, or 2 to make it small"));
        }
    }
    if let Some(first) = undescribed.first() {
        let cause = format!("there is no #terrain for {}", provinces(&undescribed));
        let fault = file.fault(Warning, BAD_TERRAIN, None, cause);
        log.add(fault.help(format!(
            "write `#terrain {first} 0` for a plain, or look for a mistyped number"
        )));
    }
}

fn provinces(numbers: &[LocalNumber]) -> String {
    let noun = plural("province", numbers.len() != 1);
    format!("{noun} {}", some_of(numbers))
}

pub(super) fn check_reach(planes: &[PlaneFile], log: &mut FaultLog) {
    if planes[0].map.game.has_planes() {
        check_gates(planes, log);
    }
    let map = planes[0].map;
    let mut regions = map.connected(map.playable());
    regions.retain(|region| !map.is_observers_start(region[0].number));
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    let lines: Vec<_> = planes.iter().map(PlaneFile::terrain_lines).collect();
    for region in regions.iter().skip(1) {
        let first = region[0];
        let numbers: Vec<_> = region
            .iter()
            .filter(|it| it.plane == first.plane)
            .map(|it| it.local)
            .collect();
        let has_start = region.iter().any(|it| map.is_start(it.number));
        let cause = format!(
            "no army can walk between {} and the rest of the map{}",
            provinces(&numbers),
            if has_start {
                ", and a nation starts there"
            } else {
                ""
            }
        );
        let line = lines[first.plane][first.local.index()];
        let fault = planes[first.plane]
            .file
            .fault(Warning, UNREACHABLE_PROVINCE, line, cause);
        log.add(fault.help("unless that is meant, add a #neighbour or open an impassable border"));
    }
}

fn check_gates(planes: &[PlaneFile], log: &mut FaultLog) {
    let mut gates: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for plane in planes {
        for (command, [local, gate]) in plane.file.numbered("gate") {
            gates
                .entry(gate)
                .or_default()
                .insert((plane.index, local), command);
        }
    }
    for (gate, ends) in gates.into_iter().filter(|(_, ends)| ends.len() == 1) {
        for ((index, _), command) in ends {
            let cause = format!("gate {gate} leads nowhere");
            let fault = planes[index].file.fault(Warning, BAD_LINK, command, cause);
            log.add(fault.help(
                "give a second province the same gate, or put the missing plane beside the map",
            ));
        }
    }
}
