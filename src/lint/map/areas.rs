//! Whether the provinces' areas, the picture and the links agree.

use std::collections::{BTreeMap, BTreeSet};

use super::pictures::{Centres, of_another_map};
use super::{FaultLog, PlaneFile, nearness};
use crate::base::codes::{AREA_OUT_OF_RANGE, AREAS_DISAGREE};
use crate::base::diagnostic::Diagnostic;
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::base::geometry::{Size, Wrap};
use crate::base::words::some_of;
use crate::game::Terrain;
use crate::mapfile::Command;
use crate::mapfile::picture::Owners;

/// A border of fewer pixels than this may go without a link.
const VISIBLE_BORDER: u32 = 20;
const REDO: &str = "export the map again, or redo the areas in the game's editor";

pub(super) fn check(plane: &PlaneFile, centres: Option<&Centres>, log: &mut FaultLog) {
    let file = plane.file;
    let size = file.areas_size().filter(|_| plane.map.game.has_areas());
    // The game takes a .d6m map's areas from that file.
    let size = size.filter(|_| file.is_relief() != Some(true));
    size.inspect(|&size| check_bounds(plane, size, log));
    let Some(owners) = size.and_then(|size| file.areas(size, plane.count() as usize)) else {
        let whole = centres.filter(|it| it.count as i64 == plane.count());
        if let Some(sign) = whole.and_then(|it| sign_against_links(plane, it)) {
            log.add(wrong_picture(plane, &sign));
        }
        return;
    };
    let comparison = Comparison::of(plane, &owners);
    check_links(plane, &comparison, log);
    if let Some(centres) = centres.filter(|centres| centres.size == owners.size) {
        check_centres(plane, &owners, centres, !comparison.is_hopeless, log);
    }
}

/// Without `#pb`, only the links can tell that a picture is another map's.
fn sign_against_links(plane: &PlaneFile, centres: &Centres) -> Option<String> {
    let Some(owners) = &centres.owners else {
        return nearness::sign_against_links(plane, centres);
    };
    let comparison = Comparison::of(plane, owners);
    let (apart, links) = (comparison.apart.len(), comparison.links);
    (comparison.is_hopeless)
        .then(|| format!("{apart} of the {links} links join provinces that do not touch in it"))
}

fn wrong_picture(plane: &PlaneFile, sign: &str) -> Diagnostic {
    let file = plane.file;
    let name = file.picture_name("imagefile").unwrap_or_default();
    of_another_map(file, file.first("imagefile"), name, sign)
}

fn check_bounds(plane: &PlaneFile, size: Size, log: &mut FaultLog) {
    let mut outside = plane.file.named("pb").filter(|command| {
        command.numbers().is_some_and(|[x, y, length]| {
            x.saturating_add(length) > size.width.into() || y >= size.height.into()
        })
    });
    if let Some(first) = outside.next() {
        let others = match outside.count() {
            0 => String::new(),
            count => format!(", as do {count} more"),
        };
        let cause = format!("this #pb reaches outside the map's {size} pixels{others}");
        let fault = plane.file.fault(Error, AREA_OUT_OF_RANGE, first, cause);
        log.add(fault.help(format!("correct #mapsize, or {REDO}")));
    }
}

/// A plane's links beside the borders of some areas. A pair of provinces has the lower first.
struct Comparison<'a> {
    links: usize,
    /// Links between provinces that do not touch, with the line of each.
    apart: BTreeMap<[u16; 2], Command<'a>>,
    /// Borders between open provinces that have no link.
    unlinked: Vec<[u16; 2]>,
    /// Open provinces without an area.
    absent: Vec<u16>,
    /// So many links disagree that the areas must be those of another map.
    is_hopeless: bool,
}

impl<'a> Comparison<'a> {
    fn of(plane: &PlaneFile<'a>, owners: &Owners) -> Self {
        let borders = borders(owners, plane.facts().wrap);
        let links = plane.links();
        // Where pixels belong to nobody, as on a painted mountain range, a link may well cross the gap.
        let beside_gap = |province: u16| borders.contains_key(&[0, province]);
        let mut apart = links.clone();
        apart.retain(|ends, _| {
            !borders.contains_key(ends) && !ends.iter().all(|&end| beside_gap(end))
        });
        let is_open = |&end: &u16| {
            plane
                .province(end.into())
                .is_some_and(|province| !province.is(Terrain::CAVE_WALL))
        };
        let mut unlinked: Vec<_> = (borders.iter())
            .filter(|&(ends, &length)| length >= VISIBLE_BORDER && !links.contains_key(ends))
            .map(|(&ends, _)| ends)
            .collect();
        // Some maps link their cave walls, and others do not.
        let linked: BTreeSet<_> = links.keys().flatten().collect();
        unlinked.retain(|ends| ends.iter().all(|end| is_open(end) || linked.contains(end)));
        // An author may add a few long links or close a few borders, but not many of both.
        let is_hopeless = apart.len().min(unlinked.len()) * 10 > links.len().max(20);
        unlinked.retain(|ends| ends.iter().all(is_open));
        let present: BTreeSet<_> = borders.keys().flatten().collect();
        Self {
            absent: (1..=plane.count() as u16)
                .filter(|province| is_open(province) && !present.contains(province))
                .collect(),
            links: links.len(),
            apart,
            unlinked,
            is_hopeless,
        }
    }
}

fn check_links(plane: &PlaneFile, comparison: &Comparison, log: &mut FaultLog) {
    let file = plane.file;
    let Comparison {
        links,
        apart,
        unlinked,
        absent,
        is_hopeless,
    } = comparison;
    if plane.count() > 1 && !absent.is_empty() {
        let cause = format!("these provinces have no #pb area: {}", some_of(absent));
        log.add(file.fault(Warning, AREAS_DISAGREE, None, cause).help(REDO));
    }
    let pair = |[a, b]: &[u16; 2]| format!("{a}-{b}");
    if let Some(&first) = apart.values().next() {
        let examples = some_of(apart.keys().map(pair));
        let cause = format!(
            "{} of the {links} links join provinces whose #pb areas do not touch: {examples}",
            apart.len()
        );
        if *is_hopeless {
            return log.add(file.fault(Error, AREAS_DISAGREE, first, cause).help(REDO));
        }
        let fault = file.fault(Warning, AREAS_DISAGREE, first, cause);
        log.add(fault.help("unless that is meant, remove them: players cannot see these links"));
    }
    if !unlinked.is_empty() {
        let cause = format!(
            "some provinces share a border in #pb but are not linked: {}",
            some_of(unlinked.iter().map(pair))
        );
        let fault = file.fault(Warning, AREAS_DISAGREE, None, cause);
        log.add(fault.help("unless that is meant, add a #neighbour for each pair"));
    }
}

/// The length of each border, by its two owners with the lower first.
fn borders(owners: &Owners, wrap: Wrap) -> BTreeMap<[u16; 2], u32> {
    let mut lengths = BTreeMap::new();
    let mut meet = |a: u16, b: u16| {
        if a != b {
            *lengths.entry([a.min(b), a.max(b)]).or_default() += 1;
        }
    };
    let mut below = owners.rows().next_back().filter(|_| wrap.y());
    for row in owners.rows() {
        row.windows(2).for_each(|pair| meet(pair[0], pair[1]));
        if wrap.x() {
            meet(row[0], row[row.len() - 1]);
        }
        row.iter()
            .zip(below.unwrap_or_default())
            .for_each(|(&a, &b)| meet(a, b));
        below = Some(row);
    }
    lengths
}

/// If the areas `fit_links`, it is the picture that is wrong where the two disagree.
fn check_centres(
    plane: &PlaneFile,
    owners: &Owners,
    centres: &Centres,
    fit_links: bool,
    log: &mut FaultLog,
) {
    let file = plane.file;
    let holders: Vec<_> = centres
        .pixels
        .iter()
        .map(|&pixel| i64::from(owners.at(pixel)))
        .collect();
    let (cause, remedy) = if centres.count as i64 == plane.count() {
        let astray: Vec<_> = (1..)
            .zip(holders)
            .filter(|&(province, holder)| holder != province && holder != 0)
            .collect();
        if astray.is_empty() {
            return;
        }
        if fit_links && astray.len() > (centres.count / 4).max(2) {
            let sign = format!(
                "{} of its {} white pixels lie in the #pb area of another province",
                astray.len(),
                centres.count
            );
            return log.add(wrong_picture(plane, &sign));
        }
        let examples = some_of(
            astray
                .iter()
                .map(|(province, holder)| format!("{province} in {holder}")),
        );
        (
            format!("some provinces have their white pixel in another's #pb area: {examples}"),
            REDO,
        )
    } else {
        // The count is reported already; the areas can tell where to look.
        let mut seen = BTreeSet::new();
        let doubled: BTreeSet<_> = holders
            .into_iter()
            .filter(|&holder| holder != 0 && !seen.insert(holder))
            .collect();
        let lacking: Vec<_> = (1..=plane.count())
            .filter(|province| !seen.contains(province))
            .collect();
        let cause = match (lacking.is_empty(), doubled.is_empty()) {
            (false, _) => format!(
                "these provinces have no white pixel in their #pb area: {}",
                some_of(lacking)
            ),
            (true, false) => format!(
                "these provinces have several white pixels in their #pb area: {}",
                some_of(doubled)
            ),
            (true, true) => return,
        };
        (cause, "look there first")
    };
    let fault = file.fault(Warning, AREAS_DISAGREE, file.first("imagefile"), cause);
    log.add(fault.help(remedy));
}
