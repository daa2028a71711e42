//! What `apply` must know of the map that it is given, and the one change that it may make to it.

use crate::base::codes::{FILE_PROBLEM, UNKNOWN_PROVINCE};
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::rng::{hash, mix};
use crate::base::source::Span;
use crate::game::{Game, NationId, Tables, Terrain};
use crate::gan::{Claim, Claims};
use crate::map::Map;
use crate::mapfile::{MapFile, detect_game, provenance};
use crate::options::PLAYERS;

/// A map without any earlier run's marks. It needs no library, so the two can be read side by side.
pub(crate) struct BaseMap {
    pub(super) planes: Vec<MapFile>,
    pub(super) map: Map,
    pub(super) fingerprint: u64,
    pub(super) had_players: bool,
}

impl BaseMap {
    pub(crate) fn read(planes: Vec<MapFile>, game: Game) -> Result<Self, Box<Diagnostic>> {
        let had_players = planes.first().is_some_and(block_seats_players);
        let planes = planes
            .into_iter()
            .map(provenance::unstamped)
            .collect::<Result<Vec<_>, _>>()?;
        let map = Map::read(&planes, game)?;
        planes.iter().try_for_each(refuse_invented_provinces)?;
        let fingerprint = planes.iter().fold(0, |all, plane| {
            mix(all) ^ hash(plane.source.text.trim_end().as_bytes())
        });
        Ok(Self {
            map,
            planes,
            fingerprint,
            had_players,
        })
    }
}

/// Whether an earlier run's block placed starts or computer players.
fn block_seats_players(main: &MapFile) -> bool {
    let Some(start) = provenance::block_start(&main.source.text) else {
        return false;
    };
    let mut commands = main.commands().filter(|command| command.span.start > start);
    commands.any(|command| {
        ["start", "specstart", "computerplayer"]
            .iter()
            .any(|name| command.is(name))
    })
}

/// The nations that the map places, if they are all of its players. New starts must suit them still.
pub(super) fn own_nations(map: &Map, tables: &Tables, players: Option<u32>) -> Vec<String> {
    let known = |start: &crate::map::Start| Some(tables.nation(start.nation?)?.id);
    let nations: std::collections::BTreeSet<_> = map.starts.iter().filter_map(known).collect();
    let count = nations.len();
    let are_all = count == map.starts.len()
        && PLAYERS.contains(&(count as u32))
        && players.is_none_or(|players| players as usize == count);
    nations
        .iter()
        .filter(|_| are_all)
        .map(|nation| nation.0.to_string())
        .collect()
}

/// A link to no province is a slip, which should be mended before the map is played.
fn refuse_invented_provinces(plane: &MapFile) -> Result<(), Box<Diagnostic>> {
    let last = plane.province_count(None);
    let is_stray = |(_, ends): &(_, [i64; 2])| ends.iter().any(|&end| end > last);
    let Some((link, ends)) = plane.numbered("neighbour").find(is_stray) else {
        return Ok(());
    };
    let cause = format!(
        "this links province {}, but the map has only {last}",
        ends[0].max(ends[1])
    );
    Err(plane
        .error(UNKNOWN_PROVINCE, cause)
        .at(link.span)
        .help("correct the number, or delete the line")
        .into())
}

/// The names, artifacts and gods that the map's author has used.
pub(super) fn claims_of(planes: &[MapFile], tables: &Tables) -> Claims {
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

pub(super) fn without_start_marks(plane: &MapFile, game: Game) -> MapFile {
    let text = &plane.source.text;
    let marks = game.write_terrain(Terrain::START | Terrain::NO_START).0 as i64;
    let wall = game.write_terrain(Terrain::CAVE_WALL).0 as i64;
    let edits = plane.commands().filter_map(|command| {
        if ["start", "nostart", "specstart", "teamstart"]
            .iter()
            .any(|name| command.is(name))
        {
            let start = text[..command.span.start]
                .rfind('\n')
                .map_or(0, |at| at + 1);
            let end = text[command.span.end..]
                .find('\n')
                .map_or(text.len(), |at| command.span.end + at + 1);
            return Some(Edit::remove(Span::new(start, end)));
        }
        let token = command.is("terrain").then(|| command.args().nth(1))??;
        let mask = token
            .number()
            .filter(|mask| mask & marks != 0 && mask & wall == 0)?;
        Some(Edit {
            span: token.span,
            text: (mask & !marks).to_string(),
        })
    });
    MapFile::read(plane.source.name.clone(), plane.edited(edits.collect()))
}

/// The game that is `given`, with a warning if the map looks like another's, or else the map's own.
pub(crate) fn game_of(
    planes: &[MapFile],
    given: Option<Game>,
) -> Result<(Game, Option<String>), Box<Diagnostic>> {
    let name = &planes[0].source.name;
    match (given, detect_game(planes)) {
        (Some(given), Some(own)) if given != own => Ok((
            given,
            Some(format!(
                "{name} looks like a map for {own}, but is read as one for {given}"
            )),
        )),
        (Some(game), _) | (_, Some(game)) => Ok((game, None)),
        (None, None) => {
            // What is no map at all should be told so, and not be asked for a flag.
            Map::read(planes, Game::Dom3)?;
            let fault = planes[0].error(FILE_PROBLEM, "this could be a map for Dominions 3 or 4");
            Err(fault.help("say which with --game 3 or --game 4").into())
        }
    }
}
