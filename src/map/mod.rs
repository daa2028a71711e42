//! The province graph of a map, over all its planes. Loaded and generated maps meet here.

mod estimates;
mod garrison;
mod geography;
mod guardians;
mod latitudes;
mod observers;
mod pattern;
mod players;
mod read;
mod region;
mod sites;

pub(crate) use estimates::{Estimate, is_site_rich, people, resources, size, worth};
pub(crate) use garrison::{Garrison, HARD, LastingWorth, tier_of};
pub(crate) use geography::Geography;
pub(crate) use guardians::Guardians;
pub(crate) use observers::Observer;
pub(crate) use pattern::Pattern;
pub(crate) use players::{MapPlayers, Start};
pub(crate) use region::{Region, RegionKind};
pub(crate) use sites::GivenSite;

use crate::base::climate::{Climate, Zone};
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Pixel, Size, Wrap};
use crate::base::graph::{Flood, Graph, Linked, pieces};
use crate::game::{Border, Era, Game, NationId, RawTerrain, Route, Tables, Terrain};
use crate::lists::Culture;
use crate::mapfile::{Command, LocalNumber, MapFile, ProvinceNumber, provenance};

#[derive(Clone, Debug, Default)]
pub(crate) struct Map {
    pub game: Game,
    pub planes: Vec<Plane>,
    /// The provinces of all planes. Index the map itself with a [`ProvinceNumber`].
    pub provinces: Vec<Province>,
    /// Each `#neighbour` once, the lower number first.
    pub links: Vec<Link>,
    /// The starts, in province order.
    pub starts: Vec<Start>,
    /// The capitals in the order of their starts' numbers, where an edit has recorded that.
    start_order: Vec<ProvinceNumber>,
    /// The players of every era.
    pub players: MapPlayers,
    /// The era that `starts` are for, if the map has starts for several.
    pub era: Option<Era>,
    /// Whether semirandom generated it, so that no name is an author's and all its nations meet in one game.
    pub generated: bool,
    /// Whether the host has changed anything on it with `edit`.
    pub is_edited: bool,
    /// Slips that were passed over, and that would otherwise go unnoticed.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    /// The name that `#planename` gives.
    pub name: Option<String>,
    /// The provinces of all earlier planes.
    pub offset: u32,
    pub count: u32,
    pub wrap: Wrap,
    pub size: Option<Size>,
    /// Only a generated world has regions.
    pub regions: Vec<Region>,
}

impl Plane {
    pub(crate) fn number(&self, local: i64) -> Option<ProvinceNumber> {
        (1..=i64::from(self.count))
            .contains(&local)
            .then(|| ProvinceNumber(self.offset + local as u32))
    }

    /// Each command of the plane's file from a `#land` or `#setland` on, with the province that is active there.
    pub(crate) fn scripting<'a>(
        &self,
        file: &'a MapFile,
    ) -> impl Iterator<Item = (ProvinceNumber, Command<'a>)> {
        let mut active = None;
        let commands = file.commands().filter(|command| !command.is("pb"));
        commands.filter_map(move |command| {
            if command.selects_province() {
                active = command.numbers().and_then(|[local]| self.number(local));
            }
            Some((active?, command))
        })
    }

    /// As [`Self::scripting`], without our ordinary garrisons, which are nobody's places.
    pub(crate) fn scripting_of_places<'a>(
        &self,
        file: &'a MapFile,
    ) -> impl Iterator<Item = (ProvinceNumber, Command<'a>)> {
        let garrisons = provenance::garrison_spans(&file.source.text);
        self.scripting(file).filter(move |(_, command)| {
            let next = garrisons.partition_point(|it| it.end <= command.span.start);
            garrisons.get(next).is_none_or(|it| !it.holds(command.span))
        })
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = ProvinceNumber> + use<> {
        (self.offset + 1..=self.offset + self.count).map(ProvinceNumber)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Province {
    pub number: ProvinceNumber,
    /// An index into [`Map::planes`].
    pub plane: usize,
    pub local: LocalNumber,
    /// `NO_START` is also set by `#nostart`.
    pub terrain: Terrain,
    /// The terrain as the file has it.
    pub mask: RawTerrain,
    pub name: Option<String>,
    /// The commands, such as `poptype`, by which the author has said something of it.
    pub details: Vec<&'static str>,
    /// The sites that the map places, and does not kill again.
    pub sites: Vec<GivenSite>,
    /// One of the sites is a throne.
    pub has_throne_site: bool,
    /// How many provinces of its plane lie to its south.
    pub rank_from_south: usize,
    /// The climate, where a generated world's departs from that of the latitude.
    pub zone: Option<Zone>,
    /// The culture of the province's region.
    pub culture: Option<Culture>,
    pub gate: Option<i64>,
    /// The province that this one becomes after a half turn, in a mirrored world.
    pub twin: Option<ProvinceNumber>,
    /// The map's author placed a commander, owner or fort here.
    pub authored: bool,
    /// The map's own `#land` clears it, which would kill a god that started here.
    pub cleared: bool,
    /// An earlier run scripted it, and its block can no longer be told from the map.
    pub filled_before: bool,
    /// The host has changed it with `edit`, so nothing else may.
    pub is_edited: bool,
    /// The provinces across any border, passable or not, cave walls excepted.
    pub touching: Vec<ProvinceNumber>,
    /// The provinces one step away: across any border that is not impassable, or through a gate.
    pub walkable: Vec<ProvinceNumber>,
    /// The provinces one step away when rivers, passes and coasts are closed.
    pub dry: Vec<ProvinceNumber>,
    /// For an island of one province, the land across each sea beside it.
    pub landfalls: Vec<ProvinceNumber>,
}

impl Province {
    pub(crate) fn is(&self, terrain: Terrain) -> bool {
        self.terrain.intersects(terrain)
    }

    /// Whether the province is marked as a place for a throne, or is given one as a site.
    pub(crate) fn is_throne(&self) -> bool {
        self.has_throne_site || self.is(Terrain::THRONE)
    }

    /// The provinces across any border or through a gate.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = ProvinceNumber> {
        let by_gate = (self.walkable.iter()).filter(|it| !self.touching.contains(it));
        self.touching.iter().chain(by_gate).copied()
    }

    /// A name with its number, such as "Oakvale (12)".
    pub(crate) fn title(&self) -> String {
        match &self.name {
            Some(name) => format!("{name} ({})", self.number),
            None => format!("Province {}", self.number),
        }
    }

    /// Whether the author has said something of it that a script might undo.
    pub(crate) fn is_detailed(&self) -> bool {
        !self.details.is_empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub ends: [ProvinceNumber; 2],
    pub border: Border,
}

impl std::ops::Index<ProvinceNumber> for Map {
    type Output = Province;

    fn index(&self, number: ProvinceNumber) -> &Province {
        &self.provinces[number.index()]
    }
}

impl Map {
    pub(crate) fn get(&self, number: i64) -> Option<&Province> {
        self.provinces
            .get(usize::try_from(number).ok()?.checked_sub(1)?)
    }

    /// Every province but the cave walls.
    pub(crate) fn playable(&self) -> impl Iterator<Item = &Province> {
        self.provinces
            .iter()
            .filter(|province| !province.is(Terrain::CAVE_WALL))
    }

    pub(crate) fn thrones(&self) -> impl Iterator<Item = &Province> {
        self.provinces.iter().filter(|it| it.is_throne())
    }

    /// The land or sea that a province belongs to.
    pub(crate) fn region_of(&self, province: &Province) -> Option<&Region> {
        let mut regions = self.planes[province.plane].regions.iter();
        regions.find(|it| it.kind != RegionKind::Range && it.holds(province.local))
    }

    /// The thrones that the map places itself.
    pub(crate) fn throne_sites(&self) -> impl Iterator<Item = &Province> {
        self.thrones().filter(|it| it.has_throne_site)
    }

    /// The places that wait for a throne from the game's settings.
    pub(crate) fn throne_marks(&self) -> impl Iterator<Item = &Province> {
        self.thrones().filter(|it| !it.has_throne_site)
    }

    /// Changes both what is known of a province and the number that will be written for it.
    pub(crate) fn mark(&mut self, number: ProvinceNumber, bits: Terrain, is_set: bool) {
        let raw = self.game.write_terrain(bits).0;
        let province = &mut self.provinces[number.index()];
        province.terrain.set(bits, is_set);
        province.mask.0 = if is_set {
            province.mask.0 | raw
        } else {
            province.mask.0 & !raw
        };
    }

    /// The eras to choose from; none if all its starts are for one game.
    pub(crate) fn eras(&self, tables: &Tables) -> Vec<Era> {
        if self.generated {
            Vec::new()
        } else {
            self.players.eras(tables)
        }
    }

    /// The map with the starts of one era only, and the thrones that these `tables` know.
    pub(crate) fn in_era(&self, era: Option<Era>, tables: &Tables) -> Self {
        let mut map = Self {
            era,
            ..self.clone()
        };
        map.starts = self.players.starts(|nation| map.is_for(nation, tables));
        map.find_throne_sites(tables);
        map
    }

    /// Whether the nation is of the chosen era, and is no observer.
    pub(crate) fn is_for(&self, nation: NationId, tables: &Tables) -> bool {
        !self.is_observer(nation)
            && self
                .era
                .zip(tables.nation(nation))
                .is_none_or(|(era, it)| it.era == era)
    }

    /// A `.d6m` may number its provinces in any order, so only its centres tell how far north they lie.
    pub(crate) fn rank_by_centres(&mut self, centres: &[Option<Vec<Pixel>>]) {
        for (plane, centres) in self.planes.iter().zip(centres) {
            let whole = centres.iter().filter(|it| it.len() == plane.count as usize);
            let mut order: Vec<_> = whole.flatten().zip(plane.numbers()).collect();
            order.sort();
            for (rank, (_, number)) in order.into_iter().enumerate() {
                self.provinces[number.index()].rank_from_south = rank;
            }
        }
    }

    /// Whether a start lies on an island of one province, from which it sails.
    pub(crate) fn sails(&self, province: &Province) -> bool {
        !province.landfalls.is_empty() && self.is_start(province.number)
    }

    /// The graph's vertices are the provinces' indices. Where coasts are closed, an island start still leads to its landfalls, but not back.
    pub(crate) fn graph(&self, route: Route) -> impl Graph {
        Linked(self.provinces.len(), move |index: usize| {
            let here = &self.provinces[index];
            let sails = route != Route::Any && self.sails(here);
            let is_open = move |&other: &usize| match route {
                _ if sails => !self.sails(&self.provinces[other]),
                Route::Foot => {
                    let sides = [here.terrain, self.provinces[other].terrain];
                    route.crosses(Border::empty(), sides)
                }
                _ => true,
            };
            let others = match route {
                _ if sails => &here.landfalls,
                Route::Dry => &here.dry,
                _ => &here.walkable,
            };
            others.iter().map(|other| other.index()).filter(is_open)
        })
    }

    /// The steps to every province, by index.
    pub(crate) fn steps_from(&self, origin: ProvinceNumber, route: Route) -> Vec<u16> {
        Flood::from(&self.graph(route), [origin.index()]).steps()
    }

    /// The groups that can be walked between and that hold any of `origins`, each in province order.
    pub(crate) fn connected<'a>(
        &self,
        origins: impl IntoIterator<Item = &'a Province>,
    ) -> Vec<Vec<&Province>> {
        let region = |mut indices: Vec<usize>| {
            indices.sort_unstable();
            indices.into_iter().map(|it| &self.provinces[it]).collect()
        };
        let origins = origins.into_iter().map(|it| it.number.index());
        pieces(&self.graph(Route::Any), origins)
            .map(region)
            .collect()
    }

    /// A number in a start command, which may count on from its own plane into later ones.
    pub(crate) fn counted_from(&self, plane: &Plane, number: i64) -> Option<&Province> {
        self.get(number.checked_add(plane.offset.into())?)
            .filter(|_| number > 0)
    }

    fn find_start(&self, number: ProvinceNumber) -> Result<usize, usize> {
        self.starts.binary_search_by_key(&number, |it| it.province)
    }

    pub(crate) fn start_at(&self, number: ProvinceNumber) -> Option<&Start> {
        Some(&self.starts[self.find_start(number).ok()?])
    }

    pub(crate) fn is_start(&self, number: ProvinceNumber) -> bool {
        self.start_at(number).is_some()
    }

    pub(crate) fn is_computers_start(&self, number: ProvinceNumber) -> bool {
        let nation = self.start_at(number).and_then(|it| it.nation);
        nation.is_some_and(|it| self.players.computers.contains(&it))
    }

    /// The starts as people are shown them, from number 1 on. That is province order, until one is moved.
    pub(crate) fn numbered_starts(&self) -> Vec<&Start> {
        let recorded = self.start_order.iter().filter_map(|&it| self.start_at(it));
        let recorded = Vec::from_iter(recorded);
        let is_listed = |start: &Start| self.start_order.contains(&start.province);
        match recorded.len() == self.starts.len() && self.starts.iter().all(is_listed) {
            true => recorded,
            false => self.starts.iter().collect(),
        }
    }

    pub(crate) fn start_number(&self, province: ProvinceNumber) -> Option<usize> {
        let mut numbered = self.numbered_starts().into_iter();
        Some(1 + numbered.position(|it| it.province == province)?)
    }

    /// Whether two starts are of different sides. A side is a team, or a lone player.
    pub(crate) fn are_enemies(&self, one: ProvinceNumber, other: ProvinceNumber) -> bool {
        let [ours, theirs] = [one, other].map(|it| self.start_at(it).and_then(|it| it.team));
        one != other && (ours.is_none() || ours != theirs)
    }

    /// An observer's start counts too.
    pub(crate) fn is_start_in_any_era(&self, number: ProvinceNumber) -> bool {
        self.is_start(number)
            || self.is_observers_start(number)
            || self.players.placed.iter().any(|&(_, at)| at == number)
    }

    /// Adds a start, or tells more about one that is there.
    pub(crate) fn mark_start(&mut self, start: Start) {
        match self.find_start(start.province) {
            Ok(at) => {
                let known = &mut self.starts[at];
                known.nation = start.nation.or(known.nation);
                known.team = start.team.or(known.team);
            }
            Err(at) => self.starts.insert(at, start),
        }
    }

    /// A province's own warmer or colder bit decides, and otherwise how far north it lies.
    pub(crate) fn zone(&self, province: &Province, climate: Climate) -> Zone {
        let plane = &self.planes[province.plane];
        match (province.is(Terrain::WARMER), province.is(Terrain::COLDER)) {
            (true, false) => Zone::Hot,
            (false, true) => Zone::Cold,
            _ => province.zone.unwrap_or_else(|| {
                climate.zone(province.rank_from_south, plane.count as usize, plane.wrap)
            }),
        }
    }

    /// One plane from map text, for tests.
    #[cfg(test)]
    pub(crate) fn from_text(text: &str, game: Game) -> Self {
        Self::read(&[MapFile::read("test.map", text.into())], game).unwrap()
    }
}
