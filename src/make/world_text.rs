//! Writes a generated world as the text of its `.map` files.

use crate::base::climate::{Climate, Zone};
use crate::document::{PlanePainter, targets_note};
use crate::game::Terrain;
use crate::map::Region;
use crate::mapfile::provenance::{GENERATED, ProvinceNote, TWINS};
use crate::mapfile::{plane_stem, wrap_command};
use crate::world::{Plane, PlaneKind, ProvinceId};

/// Writes all that a `Map` is read from: the header, terrain, gates and links.
pub(super) fn bare_text(painter: &PlanePainter, climate: Climate) -> String {
    let (game, plane) = (painter.world.game, &painter.world.planes[painter.plane]);
    let mut lines = header(painter);
    lines.push("\n-- Provinces".into());
    for (province, number) in plane.provinces.iter().zip(1..) {
        let bits = game.write_terrain(province.terrain).0;
        lines.push(format!("#terrain {number} {bits}"));
        if let Some(gate) = province.gate {
            lines.push(format!("#gate {number} {}", gate.0));
        }
    }
    lines.extend(zone_exceptions(plane, climate).map(|note| note.to_string()));
    lines.extend(plane.regions.iter().map(Region::comment));
    let twins = plane.provinces.iter().map(|it| Some(it.twin?.local()));
    if let Some(provinces) = twins.collect() {
        let subject = TWINS;
        lines.push(ProvinceNote { subject, provinces }.to_string());
    }
    lines.push("\n-- Borders".into());
    let mut edges = Vec::from_iter(plane.edges.iter().map(|edge| {
        let [one, other] = edge.sides.map(|side| side.0 + 1);
        ([one.min(other), one.max(other)], edge.border)
    }));
    edges.sort_by_key(|&(sides, _)| sides);
    for ([low, high], border) in edges {
        lines.push(format!("#neighbour {low} {high}"));
        let bits = (border & game.borders()).bits();
        lines.extend((bits != 0).then(|| format!("#neighbourspec {low} {high} {bits}")));
    }
    lines.join("\n") + "\n"
}

/// Gives the provinces whose climate is not that of their latitude.
fn zone_exceptions(plane: &Plane, climate: Climate) -> impl Iterator<Item = ProvinceNote<'static>> {
    let note = move |zone: Zone| {
        let count = plane.provinces.len();
        let is_exception = |&rank: &usize| {
            plane.provinces[rank].zone() == zone
                && climate.zone(rank, count, plane.frame.wrap) != zone
        };
        let ranks = (0..count).filter(is_exception);
        ProvinceNote {
            subject: zone.name(),
            provinces: ranks.map(|rank| ProvinceId(rank).local()).collect(),
        }
    };
    let notes = Zone::ALL.map(note).into_iter();
    notes.filter(|note| !note.provinces.is_empty())
}

fn header(painter: &PlanePainter) -> Vec<String> {
    let (world, index, name) = (painter.world, painter.plane, painter.name);
    let (game, plane, stem) = (world.game, &world.planes[index], plane_stem(name, index));
    let all = world.planes.iter().flat_map(|plane| &plane.provinces);
    let provinces = all
        .filter(|it| !it.terrain.contains(Terrain::CAVE_WALL))
        .count();
    let (players, winter) = (world.starts.len(), painter.winter_name());
    let (size, below) = (plane.frame.size, plane.kind == PlaneKind::Caves);
    let has_areas = game.has_areas();
    let ink = match below {
        true => "0.90 0.88 0.80",
        false => "0.12 0.08 0.05",
    };
    let description = format!("A world of {provinces} provinces for {players} players.");
    let lines = [
        Some(format!("-- A world for {game}{GENERATED}\n")),
        Some(format!("#dom2title {stem}")),
        Some(format!("#imagefile {}", painter.main_name())),
        winter.map(|name| format!("#winterimagefile {name}")),
        has_areas.then(|| format!("#mapsize {} {}", size.width, size.height)),
        Some(format!("#domversion {}", game.domversion())),
        wrap_command(plane.frame.wrap).map(|name| format!("#{name}")),
        Some(format!("#maptextcol {ink} 1.00")),
        has_areas.then(|| "#mapdomcol 255 242 160 30".into()),
        below.then(|| "#planename The Deep Ways".into()),
        // The game's own random caves would undo the balance.
        game.has_planes()
            .then(|| "#nodeepcaves\n#nodeepchoice".into()),
        (index == 0).then(|| targets_note(world.targets)),
        (index == 0).then(|| format!("#description \"{description}\"")),
    ];
    lines.into_iter().flatten().collect()
}

pub(super) fn name_lines(plane: &Plane) -> String {
    let named = (1..)
        .zip(&plane.provinces)
        .filter_map(|(local, it)| Some((local, it.name.as_ref()?)));
    named.fold("\n-- Names\n".into(), |text, (local, name)| {
        text + &format!("#landname {local} \"{name}\"\n")
    })
}
