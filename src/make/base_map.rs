//! The map that `apply` is given, without any earlier run's marks.

use std::collections::BTreeSet;

use super::convert::{converted, overrule};
use crate::base::codes::FILE_PROBLEM;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, ErrorKind};
use crate::base::geometry::Pixel;
use crate::base::message::{Message, message, text};
use crate::base::rng::{hash, mix};
use crate::base::words::counted;
use crate::document::Document;
use crate::game::{Game, NationId, Tables, Terrain};
use crate::gan::{Claim, Claims};
use crate::map::Map;
use crate::mapfile::{Command, MapFile, detect_game, provenance};
use crate::options::Options;

/// It needs no library, so the two can be read side by side.
#[derive(Clone)]
pub(crate) struct BaseMap {
    pub(crate) planes: Vec<MapFile>,
    pub map: Map,
    /// Names the map in a recipe, so that a batch never takes a result made from another for its own.
    pub(crate) identity: String,
    /// What an earlier run recorded.
    pub(crate) recipe: Option<String>,
    /// The names of the scripts in that run's block.
    pub(crate) earlier_scripts: BTreeSet<String>,
    pub(crate) warnings: Vec<Message>,
}

impl BaseMap {
    pub(crate) fn read(
        Document { planes, game, .. }: Document,
        centres: &[Option<Vec<Pixel>>],
        options: &Options,
    ) -> Result<Self, Box<Diagnostic>> {
        let (name, other_game) = (
            planes[0].source.name.clone(),
            detect_game(&planes).filter(|&own| own != game),
        );
        let recipe = provenance::recipe_of(&planes[0].source.text).map(String::from);
        let filled_before = provenance::has_lost_block(&planes[0]);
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
            .collect::<Result<Vec<_>, _>>()?;
        let fingerprint = planes.iter().fold(0, |all, plane| {
            mix(all) ^ hash(plane.source.text.trim_end().as_bytes())
        });
        let identity = format!(
            "map {fingerprint:016x}{}",
            if filled_before {
                provenance::FILLED_BEFORE
            } else {
                ""
            }
        );
        let mut warnings = Vec::new();
        if let Some(own) = other_game {
            planes = converted(planes, own, game)?;
            warnings.push(
                message!(
                    "map-converted",
                    "its terrain is converted from {own} to {game}; {remedy}",
                    own,
                    game,
                    remedy = overrule(game)
                )
                .in_file(&name),
            );
        }
        let mut map = Map::read(&planes, game)?;
        map.place_by(centres);
        warnings.extend(map.warnings.iter().map(Message::from));
        // Nations have other numbers in another game.
        let recipe = recipe.filter(|_| other_game.is_none());
        if filled_before {
            let places = counted(mark_earlier_places(&mut map, &planes), "place");
            warnings.push(message!("filled-before", "{name} was filled before, and then saved without the comments that mark what was added. It keeps {places} from then, counted towards {option:percent}; to fill it anew, use the original map", name, places));
        }
        Ok(Self {
            planes,
            map,
            identity,
            recipe,
            earlier_scripts,
            warnings,
        })
    }

    pub(crate) fn no_room(&self, cause: Message) -> Error {
        let name = &self.planes[0].source.name;
        Error::new(ErrorKind::NoRoom, cause.in_file(name))
    }

    /// Changes the map's own lines, and reads it again.
    pub(crate) fn edit(
        &mut self,
        change: impl Fn(usize, MapFile) -> MapFile,
        tables: &Tables,
    ) -> Result<(), Box<Diagnostic>> {
        let planes = std::mem::take(&mut self.planes).into_iter().enumerate();
        self.planes = planes.map(|(index, plane)| change(index, plane)).collect();
        let map = Map::read(&self.planes, self.map.game)?.in_era(self.map.era, tables);
        let before = std::mem::replace(&mut self.map, map);
        for (now, then) in self.map.provinces.iter_mut().zip(before.provinces) {
            (now.rank_from_south, now.filled_before) = (then.rank_from_south, then.filled_before);
        }
        Ok(())
    }
}

/// Gives their number. Every place of ours is scripted, and barred as a start.
fn mark_earlier_places(map: &mut Map, planes: &[MapFile]) -> usize {
    for (file, plane) in planes.iter().zip(&map.planes) {
        // --populations selects every province.
        let is_of_a_place = |it: &Command| !it.is("setland") && !it.is("population");
        for (province, _) in plane.scripting(file).filter(|it| is_of_a_place(&it.1)) {
            let province = &mut map.provinces[province.index()];
            province.filled_before = province.is(Terrain::NO_START);
        }
    }
    map.provinces.iter().filter(|it| it.filled_before).count()
}

/// The names, artifacts and gods that the map's author has used.
pub(crate) fn claims_of(planes: &[MapFile], tables: &Tables) -> Claims {
    let mut claims = Claims::default();
    for command in planes.iter().flat_map(MapFile::commands) {
        let last = || command.args().last().map(|token| token.text);
        let claim = if command.is("landname") {
            last().map(Claim::name)
        } else if command.is("additem") {
            let item = last()
                .and_then(|name| tables.item(name))
                .filter(|item| item.artifact);
            item.map(|item| Claim::Artifact(item.name.clone()))
        } else if command.is("god") {
            command
                .numbers()
                .and_then(|[nation]| Some(Claim::God(NationId(nation.try_into().ok()?))))
        } else {
            None
        };
        claims.enter_all(claim.as_slice());
    }
    claims
}

/// The game that is `given`, with a warning if the map looks like another's, or else the map's own.
pub(crate) fn game_of(
    planes: &[MapFile],
    given: Option<Game>,
) -> Result<(Game, Option<Message>), Box<Diagnostic>> {
    let name = &planes[0].source.name;
    match (given, detect_game(planes)) {
        (Some(given), Some(own)) if given != own => Ok((
            given,
            Some(message!(
                "other-game",
                "{name} looks like a map for {own}, not {given}",
                name,
                own,
                given
            )),
        )),
        (Some(game), _) | (_, Some(game)) => Ok((game, None)),
        (None, None) => {
            // What is no map at all should be told so, and not be asked for a flag.
            Map::read(planes, Game::Dom3)?;
            let fault = planes[0].error(FILE_PROBLEM, "this could be a map for Dominions 3 or 4");
            Err(fault
                .help(text!("say which with {option:game} 3 or {option:game} 4"))
                .into())
        }
    }
}
