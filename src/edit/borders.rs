//! What lies between two provinces.

use std::collections::BTreeSet;

use super::text::TerrainEdit;
use super::{Editor, Note, SAME_PICTURE};
use crate::base::message::{Message, message};
use crate::base::words::joined;
use crate::game::{Border, Crossing, Terrain};
use crate::map::{Link, Map};
use crate::mapfile::ProvinceNumber;
use crate::world::{Edge, Plane, ProvinceId};

impl Editor {
    /// The crossing that a link has now, which may be a bridge that only the picture shows.
    pub(super) fn crossing(&self, link: &Link) -> Crossing {
        let flows = (self.drawn_border(link.ends)).is_some_and(|(_, edge)| edge.flow.is_some());
        match Crossing::of(link.border) {
            Crossing::Open | Crossing::Road if flows => Crossing::Bridge,
            crossing => crossing,
        }
    }

    /// A border as the saved world has it, with its plane.
    fn drawn_border(&self, ends: [ProvinceNumber; 2]) -> Option<(&Plane, &Edge)> {
        let sides = ends.map(|it| &self.map()[it]);
        let plane = &self.document.world.as_ref()?.planes[sides[0].plane];
        Some((plane, plane.edge(sides.map(|it| ProvinceId::of(it.local)))?))
    }

    pub(super) fn allow_border(
        &self,
        ends: [ProvinceNumber; 2],
        crossing: Crossing,
    ) -> Result<(), Message> {
        let (game, sides) = (self.map().game, ends.map(|it| &self.map()[it]));
        let is_wet = sides.iter().any(|it| it.is(Terrain::SEA));
        let is_painted = crossing == Crossing::Bridge && self.has_world();
        let is_relief = self.planes()[sides[0].plane].is_relief() == Some(true);
        let meets_seam =
            || (self.drawn_border(ends)).is_some_and(|(plane, edge)| plane.meets_seam(edge));
        match crossing {
            Crossing::Open => Ok(()),
            _ if !game.borders().contains(crossing.bit()) && !is_painted => Err(message!(
                "game-has-no-such-border",
                "{game} has no such border; choose another kind",
                game
            )),
            Crossing::Impassable if !is_wet || !self.has_world() => Ok(()),
            _ if is_wet => Err(message!(
                "border-at-sea",
                "such a border needs land on both sides; choose another"
            )),
            _ if self.has_world() && self.is_underground(sides[0]) => Err(message!(
                "border-in-caves",
                "a border in the caves is open or impassable; choose one of those"
            )),
            Crossing::Bridge if is_relief && meets_seam() => Err(message!(
                "bridge-at-seam",
                "the game would draw a bridge over the map's edge in the wrong place; choose another border, or make this one open"
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn change_border(
        &mut self,
        ends: [ProvinceNumber; 2],
        crossing: Crossing,
    ) -> Result<String, Message> {
        let [one, other] = ends.map(|it| self.title_of(it));
        let neighbours = &self.map()[ends[0]].touching;
        if !neighbours.contains(&ends[1]) {
            let all = joined(neighbours, ", ");
            return Err(message!(
                "not-neighbours",
                "{one} does not border {other}; its neighbours are {all}",
                one,
                other,
                all
            ));
        }
        self.allow_border(ends, crossing)?;
        if self.lay_borders(&[ends], crossing)? && !self.has_world() {
            self.note(SAME_PICTURE);
        }
        let kind = match crossing {
            Crossing::Open | Crossing::Impassable => crossing.word().to_owned(),
            _ => format!("a {}", crossing.word()),
        };
        Ok(format!("The border of {one} and {other} is now {kind}"))
    }

    /// Gives false if the borders were of that kind already.
    pub(super) fn lay_borders(
        &mut self,
        all: &[[ProvinceNumber; 2]],
        crossing: Crossing,
    ) -> Result<bool, Message> {
        let Some(&[first, _]) = all.first() else {
            return Ok(false);
        };
        let map = &self.document.map;
        let border = |ends: [ProvinceNumber; 2]| {
            let is_open_air = |it| !map[it].is(Terrain::SEA) && !self.is_underground(&map[it]);
            let mut border = crossing.bit();
            if crossing.has_mountains() && ends.into_iter().all(is_open_air) {
                border |= Border::MOUNTAINS;
            }
            border
        };
        let borders = Vec::from_iter(all.iter().map(|&ends| (ends, border(ends))));
        let (links, plane) = (map.links.clone(), map[first].plane);
        let painting = self.document.appearance(plane);
        let mut terrain_changes = Vec::new();
        if let Some(world) = &mut self.document.world {
            let drawn = &mut world.planes[plane];
            let id = |it: ProvinceNumber| ProvinceId::of(map[it].local);
            let sides = BTreeSet::from_iter(all.iter().flatten().copied());
            let before = Vec::from_iter(sides.iter().map(|&it| drawn.marks_of_borders(id(it))));
            for &(ends, border) in &borders {
                let known = border & (map.game.borders() | Border::MOUNTAINS);
                drawn.set_border(ends.map(id), known, crossing.has_water());
            }
            for (side, old) in sides.into_iter().zip(before) {
                let new = drawn.marks_of_borders(id(side));
                terrain_changes.push(TerrainEdit::between(side, old, new));
            }
        }
        self.write_borders(&borders)?;
        let before = self.map().clone();
        self.edit_terrain(&terrain_changes)?;
        self.note_border_terrain(&before);
        let is_rewritten = !have_same_borders(&links, &self.map().links);
        Ok(is_rewritten || painting != self.document.appearance(plane))
    }

    fn note_border_terrain(&mut self, before: &Map) {
        for (old, new) in before.provinces.iter().zip(&self.document.map.provinces) {
            for (bit, words) in [
                (Terrain::MOUNTAIN, "mountains"),
                (Terrain::FRESH_WATER, "fresh water"),
            ] {
                let verb = match (old.is(bit), new.is(bit)) {
                    (false, true) => "now has",
                    (true, false) => "no longer has",
                    _ => continue,
                };
                let note = format!("{} {verb} {words}", new.title());
                self.notes.push(Note::Plain(note.into()));
            }
        }
    }
}

pub(super) fn have_same_borders(old: &[Link], new: &[Link]) -> bool {
    std::iter::zip(old, new).all(|(old, new)| old.border == new.border)
}
