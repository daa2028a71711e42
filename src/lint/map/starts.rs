//! Whether the starts can be played from.

use std::collections::{BTreeMap, BTreeSet};

use super::{FaultLog, PlaneFile};
use crate::base::codes::{BAD_START, LAND_ON_START, THRONE_ON_START};
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::game::{Home, Terrain};
use crate::map::Province;
use crate::mapfile::{Command, ProvinceNumber};

/// One place where the map asks for a start.
struct StartLine<'a> {
    plane: &'a PlaneFile<'a>,
    command: Command<'a>,
    province: &'a Province,
    nation: Option<i64>,
}

pub(super) fn check(planes: &[PlaneFile], log: &mut FaultLog) {
    let start_lines: Vec<_> = planes.iter().flat_map(start_lines).collect();
    let mut judged = BTreeSet::new();
    let mut taken = BTreeMap::new();
    for start_line in &start_lines {
        if judged.insert(start_line.province.number) {
            start_line.check_ground(log);
        }
        start_line.check_nation(&mut taken, log);
    }
    for plane in planes {
        check_clearing(plane, log);
    }
}

/// The commands come first, since they say more than a terrain bit.
fn start_lines<'a>(plane: &'a PlaneFile<'a>) -> Vec<StartLine<'a>> {
    let by_command = plane.file.commands().filter_map(|command| {
        let (number, nation) = if command.is("specstart") {
            command
                .numbers()
                .map(|[nation, number]| (number, Some(nation)))?
        } else if command.is("start") || command.is("teamstart") {
            (command.numbers::<1>()?[0], None)
        } else {
            return None;
        };
        Some(StartLine {
            plane,
            command,
            province: plane.map.counted_from(plane.facts(), number)?,
            nation,
        })
    });
    let marked = plane
        .provinces()
        .zip(plane.terrain_lines())
        .filter(|(province, _)| province.is(Terrain::START));
    let by_bit = marked.filter_map(|(province, line)| {
        Some(StartLine {
            plane,
            command: line?,
            province,
            nation: None,
        })
    });
    by_command.chain(by_bit).collect()
}

impl StartLine<'_> {
    /// The province's number as the command itself gives it.
    fn number(&self) -> u32 {
        self.province.number.0 - self.plane.facts().offset
    }

    fn check_ground(&self, log: &mut FaultLog) {
        let (file, command, number) = (self.plane.file, self.command, self.number());
        if self.province.is(Terrain::CAVE_WALL) {
            let cause = format!("start {number} is a cave wall");
            let fault = file.fault(Error, BAD_START, command, cause);
            log.add(fault.help("correct the number; in the main file, a later plane's provinces count on from the earlier planes'"));
        } else if self.province.is(Terrain::NO_START) {
            let cause = format!("start {number} is marked as a no-start province");
            let fault = file.fault(Error, BAD_START, command, cause);
            log.add(
                fault.help("move the start, or remove the #nostart or the 512 in its #terrain"),
            );
        }
        if self.province.is_given_throne(self.plane.tables) {
            let cause = format!("start {number} is given a throne as a site, which stops the game");
            let fault = file.fault(Error, THRONE_ON_START, command, cause);
            log.add(fault.help("move the start, or the throne's #feature or #knownfeature"));
        } else if self.province.is(Terrain::THRONE) {
            let cause = format!("start {number} is also marked for a throne");
            let fault = file.fault(Warning, THRONE_ON_START, command, cause);
            log.add(fault.help("move one of them: a throne in a capital stops the game"));
        }
    }

    fn check_nation(&self, taken: &mut BTreeMap<ProvinceNumber, i64>, log: &mut FaultLog) {
        let Some(id) = self.nation else { return };
        let (file, number) = (self.plane.file, self.number());
        let known = |id: i64| self.plane.tables.nation_numbered(id);
        let first = *taken.entry(self.province.number).or_insert(id);
        // A map may serve several eras, whose nations never meet.
        let may_meet = known(first)
            .zip(known(id))
            .is_none_or(|(a, b)| a.era == b.era);
        if first != id && may_meet {
            let cause = format!("nations {first} and {id} both start in province {number}");
            let fault = file.fault(Warning, BAD_START, self.command, cause);
            log.add(fault.help("give each its own province, unless they never play together"));
        }
        if let Some(nation) = known(id)
            && (nation.home == Home::Sea) != self.province.is(Terrain::SEA)
        {
            let (lives, starts) = if nation.home == Home::Sea {
                ("at sea", "on land")
            } else {
                ("on land", "at sea")
            };
            let cause = format!("{nation} lives {lives} but starts {starts}, in province {number}");
            let fault = file.fault(Warning, BAD_START, self.command, cause);
            log.add(fault.help("check both numbers: the nation comes first, and each game numbers nations differently"));
        }
    }
}

fn check_clearing(plane: &PlaneFile, log: &mut FaultLog) {
    let mut commands = plane.file.commands().peekable();
    while let Some(command) = commands.next() {
        let cleared = command
            .is("land")
            .then(|| plane.province(command.numbers::<1>()?[0]))
            .flatten();
        let Some(start) = cleared.filter(|province| plane.map.is_start_in_any_era(province.number))
        else {
            continue;
        };
        let block = std::iter::from_fn(|| commands.next_if(|next| !next.selects_province()));
        // A scenario may clear a capital on purpose, to put in a god of its own.
        let severity = if block.filter(|next| next.is("god")).count() > 0 {
            Warning
        } else {
            Error
        };
        let cause = format!(
            "#land kills the god and army that start in province {}",
            start.local
        );
        let fault = plane.file.fault(severity, LAND_ON_START, command, cause);
        log.add(fault.help("use #setland, which kills nothing"));
    }
}
