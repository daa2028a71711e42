//! The map that `apply` is given, without any earlier run's marks.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::base::rng::{hash, mix};
use crate::base::words::counted;
use crate::document::{Document, Recipe, converted, overrule};
use crate::game::{NationId, Tables, Terrain};
use crate::gan::{TakenUniques, Unique, is_garrison_command};
use crate::map::{GivenSite, Map};
use crate::mapfile::provenance::stories::StoriesNote;
use crate::mapfile::{Command, MapFile, detect_game, provenance};
use crate::options::Options;

/// A base map needs no library, so the two can be read side by side.
pub(crate) struct BaseMap {
    pub document: Document,
    /// A hash of the text, so that a batch never takes a result made from another map for its own.
    pub(super) fingerprint: u64,
    /// Whether places of an earlier run stay, as their marks are lost.
    pub(super) was_filled: bool,
    pub(super) has_stories: bool,
    /// What an earlier run recorded.
    pub(super) recipe: Option<Recipe>,
    /// The names of the scripts in that run's block.
    pub(super) earlier_scripts: BTreeSet<String>,
    pub(super) warnings: Vec<Message>,
}

impl BaseMap {
    pub(crate) fn new(mut document: Document, options: &Options) -> Result<Self, Error> {
        let (recipe, game) = (document.recipe(), document.game());
        let planes = std::mem::take(&mut document.planes);
        let name = planes[0].source.name.clone();
        let other_game = detect_game(&planes).filter(|&own| own != game);
        let was_filled = provenance::has_lost_block(&planes[0]);
        let has_stories = StoriesNote::of(&planes[0]).is_some();
        let earlier_scripts = planes.iter().flat_map(provenance::block_scripts).collect();
        // The host's edits were made for these starts and thrones, and may have moved them.
        let holds_edits = !options.no_starts && planes.iter().any(provenance::is_edited);
        let mut planes = planes
            .into_iter()
            .map(|plane| match holds_edits {
                true => provenance::with_starts_and_thrones_kept(plane),
                false => plane,
            })
            .map(provenance::unstamped)
            .collect::<Result<Vec<_>, _>>()
            .map_err(Error::of_map)?;
        let note = StoriesNote::put(None, &planes[0]);
        planes[0] = planes[0].clone().with(Vec::from_iter(note));
        let fingerprint = planes.iter().fold(0, |all, plane| {
            mix(all) ^ hash(plane.source.text.trim_end().as_bytes())
        });
        let mut warnings = Vec::new();
        if let Some(own) = other_game {
            planes = converted(planes, own, game).map_err(Error::of_map)?;
            let warning = message!(
                "map-converted",
                "its terrain is converted from {own} to {game}; {remedy}",
                own,
                game,
                remedy = overrule(game)
            );
            warnings.push(warning.in_file(&name));
        }
        document.planes = planes;
        document.read_again(game)?;
        warnings.extend(document.map.warnings.iter().map(Message::from));
        // Nations have other numbers in another game.
        let recipe = recipe.filter(|_| other_game.is_none());
        if was_filled {
            let count = mark_earlier_places(&mut document.map, &document.planes);
            let places = counted(count, "place");
            warnings.push(message!("filled-before", "{name} was filled before, and then saved without the comments that mark what was added. It keeps {places} from then, counted towards {option:percent}; to fill it anew, use the original map", name, places));
        }
        Ok(Self {
            document,
            fingerprint,
            was_filled,
            has_stories,
            recipe,
            earlier_scripts,
            warnings,
        })
    }

    pub(super) fn no_room(&self, cause: Message) -> Error {
        let name = &self.document.planes[0].source.name;
        Error::new(ErrorKind::NoRoom, cause.in_file(name))
    }
}

/// Marks and counts the places of an earlier run. Every place of ours is scripted, and barred as a start.
fn mark_earlier_places(map: &mut Map, planes: &[MapFile]) -> usize {
    for (file, plane) in planes.iter().zip(&map.planes) {
        // --populations selects every province.
        let is_of_a_place = |it: &Command| !it.is("setland") && !it.is("population");
        let mut commands = BTreeMap::<_, Vec<_>>::new();
        for (province, line) in plane.scripting(file).filter(|(_, it)| is_of_a_place(it)) {
            commands.entry(province).or_default().push(line);
        }
        for (province, commands) in commands {
            let province = &mut map.provinces[province.index()];
            province.filled_before = province.is(Terrain::NO_START) && !is_garrison(&commands);
        }
    }
    map.provinces.iter().filter(|it| it.filled_before).count()
}

/// Whether a province's commands are those of an ordinary garrison, which then stays as if it were the author's.
fn is_garrison(commands: &[Command]) -> bool {
    // The lines that open the next province stand before its `#land`.
    let is_opening = |it: &Command| {
        ["land", "terrain", "nostart"]
            .iter()
            .any(|name| it.is(name))
    };
    ["land", "poptype", "units"]
        .iter()
        .all(|name| commands.iter().any(|it| it.is(name)))
        && (commands.iter()).all(|it| is_opening(it) || is_garrison_command(it.name))
}

/// Gives the names, artifacts, thrones and gods that the map's author has used.
pub(crate) fn uniques_of(planes: &[MapFile], tables: &Tables) -> TakenUniques {
    let mut uniques = TakenUniques::default();
    for command in planes.iter().flat_map(MapFile::commands) {
        let last = || command.args().last().map(|token| token.text);
        let unique = if command.is("landname") {
            last().map(Unique::name)
        } else if command.is("additem") {
            let item = last().and_then(|name| tables.item(name));
            item.filter(|item| item.artifact)
                .map(|item| Unique::Artifact(item.name.clone()))
        } else if let Some(site) = GivenSite::of(&command) {
            let throne = site.in_tables(tables).filter(|it| it.is_throne());
            throne.map(|it| Unique::Throne(it.name.clone()))
        } else if command.is("god") {
            command
                .numbers()
                .and_then(|[nation]| Some(Unique::God(NationId(nation.try_into().ok()?))))
        } else {
            None
        };
        uniques.enter_all(unique.as_slice());
    }
    uniques
}
