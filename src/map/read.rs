//! Builds the map from a map's commands. Lines that make no sense are passed over here; `check` reports them.

use std::collections::{BTreeMap, BTreeSet};

use super::latitudes::Latitudes;
use super::{GivenSite, Link, Map, Plane, Province, Region};
use crate::base::climate::Zone;
use crate::base::codes::{NO_PROVINCES, TOO_LARGE, UNKNOWN_PROVINCE};
use crate::base::diagnostic::Diagnostic;
use crate::base::tokens::TokenKind;
use crate::game::{Border, Game, NationId, RawTerrain, Route, Tables, Team, Terrain};
use crate::mapfile::{Command, LocalNumber, MapFile, ProvinceNumber, provenance};

const MAX_PROVINCES: u32 = 20_000;
/// Every two provinces with one gate number are joined, so a huge gate would take quadratic memory.
const MAX_GATE_ENDS: usize = 256;
/// What an author may set in a province, short of taking it for their own, and a script may undo.
const DETAILS: [&str; 5] = ["poptype", "population", "unrest", "feature", "knownfeature"];

impl Map {
    /// `files` holds the main file, then each further plane.
    pub(crate) fn read(files: &[MapFile], game: Game) -> Result<Self, Box<Diagnostic>> {
        Self::read_pictured(files, game, |_| None)
    }

    /// `pictured` gives the number of provinces in a plane's picture, if that has been read.
    pub(crate) fn read_pictured(
        files: &[MapFile],
        game: Game,
        pictured: impl Fn(usize) -> Option<usize>,
    ) -> Result<Self, Box<Diagnostic>> {
        let mut map = Self {
            game,
            generated: files.first().is_some_and(provenance::is_generated),
            is_edited: files.iter().any(provenance::is_edited),
            ..Self::default()
        };
        for (index, file) in files.iter().enumerate() {
            map.add_plane(file, pictured(index))?;
        }
        let (mut gates, mut no_start) = (BTreeMap::new(), Vec::new());
        for (index, file) in files.iter().enumerate() {
            map.read_plane(file, index, &mut gates, &mut no_start)?;
        }
        // This step comes last, as a `#nostart` may name a province whose `#terrain` stands in a later file.
        for province in no_start {
            map.provinces[province.index()].terrain |= Terrain::NO_START;
        }
        map.connect(&gates);
        let marked = map.provinces.iter().filter(|it| it.is(Terrain::START));
        map.players.open.extend(marked.map(|it| it.number));
        map.set_observers_apart();
        map.starts = map.players.starts(|_| true);
        let order = files
            .first()
            .and_then(|it| provenance::comment(it, provenance::START_ORDER));
        let capitals = order.into_iter().flat_map(str::split_whitespace);
        map.start_order = Vec::from_iter(capitals.flat_map(str::parse).map(ProvinceNumber));
        // Most maps place no site, and need not wait for the tables.
        if map.provinces.iter().any(|it| !it.sites.is_empty()) {
            map.find_throne_sites(&Tables::built_in(game));
        }
        Ok(map)
    }

    fn add_plane(
        &mut self,
        file: &MapFile,
        pictured: Option<usize>,
    ) -> Result<(), Box<Diagnostic>> {
        let offset = self.provinces.len() as u32;
        for command in file.commands() {
            let highest = if command.is("terrain") {
                command.numbers().map(|[province, _]| province)
            } else if command.is("neighbour") {
                command.numbers().map(|[first, second]| first.max(second))
            } else {
                continue;
            };
            let count = highest.unwrap_or(0);
            if count > i64::from(MAX_PROVINCES - offset) {
                let cause =
                    format!("province {count} takes the map over the limit of 20,000 provinces");
                let fault = file.error(TOO_LARGE, cause).at(command.span);
                return Err(fault
                    .help("correct the number, or use a smaller map")
                    .into());
            }
        }
        let count = file.province_count(pictured);
        if count == 0 {
            return Err(no_provinces(file).into());
        }
        let plane = Plane {
            name: file.first("planename").map(|it| it.text().to_owned()),
            offset,
            count: count as u32,
            wrap: file.wrap(),
            size: file.size(),
            regions: Vec::new(),
        };
        let index = self.planes.len();
        self.provinces
            .extend(plane.numbers().map(|number| Province {
                number,
                plane: index,
                local: LocalNumber(number.0 - offset),
                ..Province::default()
            }));
        self.planes.push(plane);
        Ok(())
    }

    fn read_plane(
        &mut self,
        file: &MapFile,
        index: usize,
        gates: &mut BTreeMap<i64, Vec<ProvinceNumber>>,
        no_start: &mut Vec<ProvinceNumber>,
    ) -> Result<(), Box<Diagnostic>> {
        let plane = self.planes[index].clone();
        let mut latitudes = Latitudes::new(&plane);
        let mut links = BTreeSet::new();
        let mut borders = BTreeMap::new();

        let pair = |a: i64, b: i64| Some([plane.number(a.min(b))?, plane.number(a.max(b))?]);
        for command in file.commands() {
            if command.is("pb") {
                // A generated world's climate goes by its numbering, which its painted areas follow only roughly.
                if !self.generated {
                    latitudes.add(&command);
                }
                continue;
            }
            let first = command.numbers().map(|[first]| first);
            let subject = first.and_then(|local| plane.number(local));
            let second = command.numbers().map(|[_, second]| second);
            match (command.name.to_ascii_lowercase().as_str(), subject, second) {
                ("terrain", Some(province), Some(mask)) => {
                    let province = &mut self.provinces[province.index()];
                    province.mask = RawTerrain(mask as u64);
                    province.terrain = self.game.read_terrain(province.mask);
                }
                ("neighbour", ..) => links.extend(command.numbers().and_then(|[a, b]| pair(a, b))),
                ("neighbourspec", ..) => {
                    borders.extend(command.numbers().and_then(|[a, b, bits]| {
                        Some((pair(a, b)?, Border::from_bits_retain(bits as u32)))
                    }))
                }
                ("landname", Some(province), _) => {
                    let name = command
                        .args()
                        .nth(1)
                        .filter(|name| name.kind != TokenKind::Word);
                    self.provinces[province.index()].name = name.map(|name| name.text.to_owned());
                }
                ("gate", Some(province), Some(gate)) => {
                    self.provinces[province.index()].gate = Some(gate);
                    let ends = gates.entry(gate).or_default();
                    ends.push(province);
                    if ends.len() > MAX_GATE_ENDS {
                        let cause = format!(
                            "gate {gate} joins more than the limit of {MAX_GATE_ENDS} provinces"
                        );
                        let fault = file.error(TOO_LARGE, cause).at(command.span);
                        return Err(fault.help("use several gate numbers").into());
                    }
                }
                ("nostart", ..) => {
                    let province = first.and_then(|it| self.counted_from(&plane, it));
                    no_start.extend(province.map(|it| it.number));
                }
                (name, ..) => _ = self.read_player_line(&plane, name, &command),
            }
        }
        self.read_authors_work(file, &plane);
        self.read_notes(file, index);
        self.warnings.extend(stray_link(file, &plane));
        for ends in links.into_iter().filter(|[a, b]| a != b) {
            let border = borders.get(&ends).copied().unwrap_or_default();
            self.links.push(Link { ends, border });
        }
        for (rank, local) in latitudes.south_to_north().into_iter().enumerate() {
            self.provinces[plane.offset as usize + local].rank_from_south = rank;
        }
        Ok(())
    }

    /// Call this once the provinces have their names.
    fn read_authors_work(&mut self, file: &MapFile, plane: &Plane) {
        for (province, command) in plane.scripting_of_places(file) {
            let province = &mut self.provinces[province.index()];
            let detail = DETAILS.into_iter().find(|name| command.is(name));
            province.details.extend(detail);
            province.cleared |= command.is("land");
            province.authored |=
                command.is("commander") || command.is("owner") || command.is("fort");
            if command.is("killfeatures") {
                province.sites.clear();
            }
            province.sites.extend(GivenSite::of(&command));
        }
        for province in &mut self.provinces[plane.offset as usize..][..plane.count as usize] {
            if province.name.is_some() && !self.generated {
                province.details.push("landname");
            }
        }
    }

    fn read_notes(&mut self, file: &MapFile, index: usize) {
        let plane = &mut self.planes[index];
        for note in provenance::province_notes(file) {
            if note.subject == provenance::TWINS && note.provinces.len() == plane.count as usize {
                for (number, twin) in plane.numbers().zip(&note.provinces) {
                    self.provinces[number.index()].twin = plane.number(twin.0.into());
                }
            }
            let region = Region::read(&note, plane.count);
            let culture = region.as_ref().and_then(Region::own_culture);
            plane.regions.extend(region);
            let zone = Zone::ALL.into_iter().find(|it| it.name() == note.subject);
            let noted = note.provinces.iter();
            for number in noted.filter_map(|it| plane.number(it.0.into())) {
                let province = &mut self.provinces[number.index()];
                province.is_edited |= note.subject == provenance::EDITED;
                province.zone = zone.or(province.zone);
                province.culture = culture.or(province.culture);
            }
        }
    }

    fn read_player_line(&mut self, plane: &Plane, name: &str, command: &Command) -> Option<()> {
        let small = |position| u32::try_from(command.args().nth(position)?.number()?).ok();
        let place =
            small((name == "specstart").into()).and_then(|it| self.counted_from(plane, it.into()));
        let (place, nation) = (place.map(|it| it.number), small(0).map(NationId));
        let map_players = &mut self.players;
        match name {
            "start" => _ = map_players.open.insert(place?),
            "specstart" => map_players.placed.push((nation?, place?)),
            "teamstart" => {
                _ = map_players
                    .teams
                    .insert(place?, Team(small(1)?.try_into().ok()?))
            }
            "allowedplayer" => _ = map_players.allowed.insert(nation?),
            "computerplayer" => _ = map_players.computers.insert(nation?),
            "god" => _ = map_players.gods.insert(nation?),
            _ => {}
        }
        Some(())
    }

    fn connect(&mut self, gates: &BTreeMap<i64, Vec<ProvinceNumber>>) {
        let mut joins = Vec::from_iter(self.links.iter().map(|it| (it.ends, Some(it.border))));
        for ends in gates.values() {
            for &a in ends {
                joins.extend(ends.iter().filter(|&&b| a < b).map(|&b| ([a, b], None)));
            }
        }
        for ([a, b], border) in joins {
            let sides = [self[a].terrain, self[b].terrain];
            let touches = border.is_some() && Route::Any.crosses(Border::empty(), sides);
            let crosses = |route: Route| route.crosses(border.unwrap_or_default(), sides);
            for (here, there) in [(a, b), (b, a)] {
                let here = &mut self.provinces[here.index()];
                here.touching.extend(touches.then_some(there));
                here.walkable.extend(crosses(Route::Any).then_some(there));
                here.dry.extend(crosses(Route::Dry).then_some(there));
            }
        }
        for province in &mut self.provinces {
            for neighbours in [&mut province.walkable, &mut province.dry] {
                neighbours.sort_unstable();
                neighbours.dedup();
            }
        }
        for index in 0..self.provinces.len() {
            self.provinces[index].landfalls = self.landfalls(&self.provinces[index]);
        }
    }

    fn landfalls(&self, island: &Province) -> Vec<ProvinceNumber> {
        let is_sea = |&it: &ProvinceNumber| self[it].is(Terrain::SEA);
        if island.is(Terrain::SEA) || !island.walkable.iter().all(is_sea) {
            return Vec::new();
        }
        let across = island.walkable.iter().flat_map(|&sea| &self[sea].walkable);
        let mut landfalls = Vec::from_iter(across.copied());
        landfalls.retain(|it| !is_sea(it) && *it != island.number);
        landfalls.sort_unstable();
        landfalls.dedup();
        landfalls
    }
}

/// The first link to a province that the plane lacks.
fn stray_link(file: &MapFile, plane: &Plane) -> Option<Diagnostic> {
    let lacks = |&end: &i64| plane.number(end).is_none();
    let mut strays = file
        .numbered::<2>("neighbour")
        .filter_map(|(link, ends)| Some((link, ends.into_iter().find(lacks)?)));
    let (link, end) = strays.next()?;
    let cause = format!(
        "this links province {end}, but the map has only {}, so the link is ignored",
        plane.count
    );
    let fault = Diagnostic::warning(UNKNOWN_PROVINCE, &file.source, cause).at(link.span);
    Some(fault.help("correct the number, or delete the line"))
}

fn no_provinces(file: &MapFile) -> Diagnostic {
    let text = &file.source.text;
    let (cause, remedy) = if text.trim().is_empty() {
        (
            "the file is empty",
            "give a .map file from the game's maps folder",
        )
    } else if text.contains('\0') {
        (
            "this is a picture or other binary file, not a map",
            "give the .map text file that goes with it",
        )
    } else {
        (
            "there are no provinces: no #terrain or #neighbour line",
            "give a .map file, or open and save this one in the game's map editor",
        )
    };
    file.error(NO_PROVINCES, cause).help(remedy)
}

#[cfg(test)]
mod tests {
    use super::{Game, Map, MapFile, NationId, ProvinceNumber, Terrain};

    #[test]
    fn later_planes_count_on_and_gates_join_them() {
        let surface = "#terrain 2 0\n#neighbour 1 2\n#gate 2 9\n#specstart 15 4";
        let caves = "#terrain 3 68719476736\n#neighbour 1 2\n#neighbour 2 3\n#gate 1 9";
        let map = Map::read(
            &[surface, caves].map(|text| MapFile::read("a.map", text.into())),
            Game::Dom6,
        )
        .unwrap();
        assert_eq!(map[ProvinceNumber(3)].walkable, [2, 4].map(ProvinceNumber));
        assert_eq!(map[ProvinceNumber(4)].walkable, [ProvinceNumber(3)]);
        assert_eq!(
            (map.starts[0].province, map.starts[0].nation),
            (ProvinceNumber(4), Some(NationId(15)))
        );
        assert_eq!(map.playable().count(), 4);
    }

    #[test]
    fn a_nostart_outlasts_the_terrain_of_its_own_plane_or_a_later_one() {
        let surface = "#nostart 1\n#nostart 4\n#terrain 1 0\n#terrain 2 0";
        let caves = "#terrain 1 0\n#terrain 2 0";
        let files = [surface, caves].map(|text| MapFile::read("a.map", text.into()));
        let map = Map::read(&files, Game::Dom6).unwrap();
        let barred = Vec::from_iter(map.provinces.iter().map(|it| it.is(Terrain::NO_START)));
        assert_eq!(barred, [true, false, false, true]);
    }

    #[test]
    fn south_is_low_y_where_the_map_gives_positions() {
        let map = Map::from_text("#neighbour 1 2\n#pb 0 90 5 1\n#pb 0 10 5 2", Game::Dom5);
        assert_eq!(
            map.provinces
                .iter()
                .map(|it| it.rank_from_south)
                .collect::<Vec<_>>(),
            [1, 0]
        );
    }

    #[test]
    fn a_generated_world_is_numbered_from_the_south_whatever_its_areas() {
        let text = "-- A world, made by semirandom\n#neighbour 1 2\n#pb 0 90 5 1\n#pb 0 10 5 2";
        let provinces = Map::from_text(text, Game::Dom5).provinces;
        assert_eq!([0, 1].map(|it| provinces[it].rank_from_south), [0, 1]);
    }

    #[test]
    fn too_many_provinces_are_refused_on_their_line() {
        let fault = Map::read(
            &[MapFile::read("a.map", "\n#terrain 20001 0".into())],
            Game::Dom6,
        )
        .unwrap_err();
        assert!(
            fault
                .to_string()
                .starts_with("a.map:2: province 20001 takes the map over the limit of 20,000")
        );
    }

    #[test]
    fn a_noted_climate_overrules_the_latitude() {
        let text =
            "#terrain 4 0\n-- semirandom provinces, cold: 1 9 x\n-- semirandom provinces, new: 1 2";
        let (map, climate) = (
            Map::from_text(text, Game::Dom5),
            crate::options::Options::default().zones(),
        );
        let zones = Vec::from_iter(map.provinces.iter().map(|it| map.zone(it, climate).name()));
        assert_eq!(zones, ["cold", "temperate", "temperate", "cold"]);
    }
}
