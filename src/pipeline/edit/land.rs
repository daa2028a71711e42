//! Terrain, borders and thrones.

use super::crossing::Crossing;
use super::ground::{COVER, Ground};
use super::text::Remark;
use super::{Editor, Refusal};
use crate::game::{Border, Terrain};
use crate::map::{Link, Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::{self, TWINS};
use crate::world::{PlaneKind, ProvinceId};

const SAME_PICTURE: &str = "The picture stays as it is, as the map has no saved world";
/// What a province has from its borders.
const OF_BORDERS: Terrain = Terrain::MOUNTAIN.union(Terrain::FRESH_WATER);

impl Editor {
    fn is_underground(&self, province: &Province) -> bool {
        match &self.world {
            Some(world) => world.planes[province.plane].kind == PlaneKind::Caves,
            None => province.plane > 0 && province.is(Terrain::CAVE),
        }
    }

    /// The terrain that a province would have.
    pub(super) fn with_ground(
        &self,
        province: &Province,
        ground: Ground,
    ) -> Result<Terrain, Refusal> {
        let mut new = ground.on(province.terrain);
        let changes_element = (new ^ province.terrain).contains(Terrain::SEA);
        if self.is_underground(province) {
            new |= Terrain::CAVE;
        }
        let refusal = match () {
            () if !changes_element => return Ok(new),
            () if self.world.is_none() => {
                "land and sea must be as the picture has them, and only a map with its saved world can be painted again; choose another terrain"
            }
            () if self.map().is_start_in_any_era(province.number) => {
                "a start must stay on land or at sea, as it is; move the start first"
            }
            () if self.is_underground(province) => "the caves have no sea; choose another terrain",
            () if province.gate.is_some() => {
                "a gate to the caves lies here; choose another province"
            }
            () => return Ok(new - OF_BORDERS),
        };
        Err(refusal.into())
    }

    pub(super) fn change_ground(
        &mut self,
        number: ProvinceNumber,
        ground: Ground,
    ) -> Result<String, Refusal> {
        let province = &self.map()[number];
        let (old, new, called) = (
            province.terrain,
            self.with_ground(province, ground)?,
            self.called(number),
        );
        self.remark(&[Remark::between(number, old, new)])?;
        if (old ^ new).contains(Terrain::SEA) {
            let links = self
                .map()
                .links
                .iter()
                .filter(|it| it.ends.contains(&number));
            let ends = Vec::from_iter(links.map(|it| it.ends));
            if self.lay_borders(&ends, Crossing::Open)? {
                self.notes
                    .push("The rivers, roads and mountains on its borders are gone".into());
            }
        } else if self.world.is_none() && (old ^ new).intersects(COVER) {
            self.notes.push(SAME_PICTURE.into());
        }
        self.keep(&[number])?;
        Ok(format!("{called} is now {}", new.describe(self.map().game)))
    }

    /// What is there now, with a bridge that only the picture has.
    pub(super) fn crossing(&self, link: &Link) -> Crossing {
        let [one, other] = link.ends.map(|it| &self.map()[it]);
        let flows = self.world.as_ref().is_some_and(|world| {
            let sides = [one, other].map(|it| ProvinceId(it.local.index()));
            world.planes[one.plane]
                .edge(sides)
                .is_some_and(|it| it.flow.is_some())
        });
        match Crossing::of(link.border) {
            Crossing::Open | Crossing::Road if flows => Crossing::Bridge,
            crossing => crossing,
        }
    }

    pub(super) fn allow_border(
        &self,
        ends: [ProvinceNumber; 2],
        crossing: Crossing,
    ) -> Result<(), Refusal> {
        let (game, sides) = (self.map().game, ends.map(|it| &self.map()[it]));
        let is_wet = sides.iter().any(|it| it.is(Terrain::SEA));
        let is_painted = crossing == Crossing::Bridge && self.world.is_some();
        match crossing {
            Crossing::Open => Ok(()),
            _ if !game.borders().contains(crossing.bit()) && !is_painted => {
                Err(format!("{game} has no such border; choose another kind"))
            }
            Crossing::Impassable if !is_wet || self.world.is_none() => Ok(()),
            _ if is_wet => Err("such a border needs land on both sides; choose another".into()),
            _ if self.world.is_some() && self.is_underground(sides[0]) => {
                Err("a border in the caves is open or impassable; choose one of those".into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn change_border(
        &mut self,
        ends: [ProvinceNumber; 2],
        crossing: Crossing,
    ) -> Result<String, Refusal> {
        let [one, other] = ends.map(|it| self.called(it));
        let neighbours = &self.map()[ends[0]].touching;
        if !neighbours.contains(&ends[1]) {
            let all = Vec::from_iter(neighbours.iter().map(ToString::to_string)).join(", ");
            return Err(format!(
                "{one} does not border {other}; its neighbours are {all}"
            ));
        }
        self.allow_border(ends, crossing)?;
        if self.lay_borders(&[ends], crossing)? && self.world.is_none() {
            self.notes.push(SAME_PICTURE.into());
        }
        Ok(format!(
            "The border of {one} and {other} is now {}",
            match crossing {
                Crossing::Open | Crossing::Impassable => crossing.word().to_owned(),
                _ => format!("a {}", crossing.word()),
            }
        ))
    }

    /// False if they were so already.
    fn lay_borders(
        &mut self,
        all: &[[ProvinceNumber; 2]],
        crossing: Crossing,
    ) -> Result<bool, Refusal> {
        let map = &self.base.map;
        let border = |ends: [ProvinceNumber; 2]| {
            let is_open_air = |it| !map[it].is(Terrain::SEA) && !self.is_underground(&map[it]);
            let has_range = crossing.has_mountains() && ends.into_iter().all(is_open_air);
            crossing.bit()
                | if has_range {
                    Border::MOUNTAINS
                } else {
                    Border::empty()
                }
        };
        let borders = Vec::from_iter(all.iter().map(|&ends| (ends, border(ends))));
        let (links, plane) = (map.links.clone(), map[all[0][0]].plane);
        let painting = self.painting(plane);
        let mut remarks = Vec::new();
        if let Some(world) = &mut self.world {
            let drawn = &mut world.planes[plane];
            let id = |it: ProvinceNumber| ProvinceId(map[it].local.index());
            let sides = std::collections::BTreeSet::from_iter(all.iter().flatten().copied());
            let before = Vec::from_iter(sides.iter().map(|&it| drawn.marks_of_borders(id(it))));
            for &(ends, border) in &borders {
                let known = border & (map.game.borders() | Border::MOUNTAINS);
                drawn.set_border(ends.map(id), known, crossing.has_water());
            }
            for (side, old) in sides.into_iter().zip(before) {
                remarks.push(Remark::between(side, old, drawn.marks_of_borders(id(side))));
            }
        }
        self.write_borders(&borders)?;
        let before = self.map().clone();
        self.remark(&remarks)?;
        self.tell_of_marks(&before);
        let is_rewritten = links
            .iter()
            .zip(&self.map().links)
            .any(|(old, new)| old.border != new.border);
        Ok(is_rewritten || painting != self.painting(plane))
    }

    fn tell_of_marks(&mut self, before: &Map) {
        for (old, new) in before.provinces.iter().zip(&self.base.map.provinces) {
            for (bit, words) in [
                (Terrain::MOUNTAIN, "mountains"),
                (Terrain::FRESH_WATER, "fresh water"),
            ] {
                let verb = if new.is(bit) {
                    "now has"
                } else {
                    "no longer has"
                };
                let note =
                    (old.is(bit) != new.is(bit)).then(|| format!("{} {verb} {words}", new.title()));
                self.notes.extend(note);
            }
        }
    }

    pub(super) fn allow_throne(&self, number: ProvinceNumber) -> Result<(), Refusal> {
        let map = self.map();
        match () {
            () if !map.game.has_thrones() => Err(format!("{} has no thrones", map.game)),
            () if map.is_start_in_any_era(number) => {
                Err("this is a start; choose another province".into())
            }
            () => Ok(()),
        }
    }

    pub(super) fn throne_mark(&self, number: ProvinceNumber) -> Remark {
        let mut mark = Remark::new(number, Terrain::NO_THRONE, Terrain::THRONE);
        // A generated world keeps the game's own starts off its thrones.
        mark.on.set(Terrain::NO_START, self.map().generated);
        mark
    }

    pub(super) fn add_throne(&mut self, number: ProvinceNumber) -> Result<String, Refusal> {
        self.allow_throne(number)?;
        self.drop_places(&[number], "a throne has guardians of its own")?;
        self.remark(&[self.throne_mark(number)])?;
        self.keep(&[number])?;
        Ok(format!("{} is now a throne's place", self.called(number)))
    }

    pub(super) fn remove_throne(&mut self, number: ProvinceNumber) -> Result<String, Refusal> {
        if !self.map()[number].is(Terrain::THRONE) {
            let all = Vec::from_iter(self.map().thrones().map(|it| it.number.to_string()));
            return Err(match &all[..] {
                [] => "the map has no throne's place".into(),
                all => format!(
                    "this province is not marked for a throne; these are: {}",
                    all.join(", ")
                ),
            });
        }
        self.remark(&[Remark::new(number, Terrain::THRONE, Terrain::empty())])?;
        self.keep(&[number])?;
        Ok(format!(
            "{} is no longer a throne's place",
            self.called(number)
        ))
    }

    /// A later filling must not take a map for mirrored when its sides have come to differ.
    pub(super) fn break_mirror(&mut self, before: &Map) -> Result<(), Refusal> {
        let map = self.map();
        let lie = |it: &Province| {
            (
                it.terrain - Terrain::NO_START - Terrain::NO_THRONE,
                map.is_start(it.number),
            )
        };
        let old_lie = |it: &Province| {
            (
                it.terrain - Terrain::NO_START - Terrain::NO_THRONE,
                before.is_start(it.number),
            )
        };
        let is_same = before
            .provinces
            .iter()
            .zip(&map.provinces)
            .all(|(old, new)| old_lie(old) == lie(new))
            && before
                .links
                .iter()
                .zip(&map.links)
                .all(|(old, new)| old.border == new.border);
        if is_same || map.provinces.iter().all(|it| it.twin.is_none()) {
            return Ok(());
        }
        self.notes
            .push("The two sides no longer mirror each other".into());
        let planes = self.world.iter_mut().flat_map(|it| &mut it.planes);
        planes
            .flat_map(|it| &mut it.provinces)
            .for_each(|it| it.twin = None);
        self.rewrite(|_, _, file| Vec::from_iter(provenance::without_note(file, TWINS)))
    }
}
