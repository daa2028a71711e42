//! What a scenario's author sets: the description, how the game is won, the names of capitals, and the stories.

use crate::base::message::{Message, message, text};
use crate::base::tokens::plain_text;
use crate::base::words::joined;
use crate::game::{Game, MAX_NAME_BYTES, Nation, Tables};
use crate::map::{Map, Province, Start};
use crate::mapfile::provenance::stories::StoriesNote;
use crate::mapfile::scenario::won_by_thrones;
use crate::mapfile::{MapFile, ProvinceNumber, provenance};
use crate::options::{CapitalName, OptionError, Options};

use super::Context;

/// Refuses what the game cannot do.
pub(super) fn validate(options: &Options, game: Game) -> Result<(), OptionError> {
    if options.stories {
        allow_stories(game)?;
    }
    if options.victory_thrones.is_some() || options.guarded_thrones > Some(0) {
        allow_thrones(game)?;
    }
    Ok(())
}

pub(crate) fn allow_stories(game: Game) -> Result<(), Message> {
    game.has_events().then_some(()).ok_or(message!(
        "game-has-no-events",
        "{game} has no events that a mod can add, so it cannot tell stories; leave out {option:stories}, or choose a later game",
        game
    ))
}

pub(crate) fn allow_thrones(game: Game) -> Result<(), Message> {
    game.has_thrones().then_some(()).ok_or(message!(
        "game-has-no-thrones",
        "{game} has no thrones",
        game
    ))
}

/// The main file with those settings that are the map's own from now on, and so stand outside our block.
pub(super) fn with_settings(mut main: MapFile, context: &Context) -> MapFile {
    let options = &context.options;
    if let Some(description) = &options.description {
        let edit = provenance::described(&main, &description.0);
        main = main.with(vec![edit]);
    }
    if let Some(points) = options.victory_thrones {
        let edits = won_by_thrones(&main, points);
        main = main.with(edits);
    }
    let note = options.stories.then(|| stories_note(&context.tables));
    let edit = StoriesNote::put(note, &main);
    main.with(Vec::from_iter(edit))
}

pub(crate) fn stories_note(tables: &Tables) -> StoriesNote {
    StoriesNote {
        first_memory: tables.first_free_memory(),
    }
}

/// Gives each capital that the host has named, with its name. `map` has its starts.
pub(super) fn capital_names(
    map: &Map,
    context: &Context,
) -> Result<Vec<(ProvinceNumber, String)>, Message> {
    if context.options.rename.0.is_empty() {
        return Ok(Vec::new());
    }
    let (mut named, mut all) = (map.clone(), Vec::new());
    for CapitalName { nation, name } in &context.options.rename.0 {
        let blame = |cause: Message| {
            cause.reworded(|cause| {
                text!(
                    "{option:rename} {nation}={name}: {cause}",
                    nation,
                    name,
                    cause
                )
            })
        };
        let capital = capital_of(map, nation, &context.tables).map_err(|cause| {
            blame(
                cause.reworded(|cause| text!("{cause}; it must be among {option:nations}", cause)),
            )
        })?;
        let name = province_name(&named, capital, name).map_err(blame)?;
        named.provinces[capital.index()].name = Some(name.clone());
        all.retain(|&(it, _)| it != capital);
        all.push((capital, name));
    }
    Ok(all)
}

/// The start of the one nation on the map that `who` means.
pub(crate) fn capital_of(map: &Map, who: &str, tables: &Tables) -> Result<ProvinceNumber, Message> {
    let seat = |it: &Start| Some((it.province, tables.nation(it.nation?)?));
    let seated = || map.starts.iter().filter_map(seat);
    let is_meant = |(_, nation): &(_, &Nation)| {
        let found = tables.find_nation(who, Some(nation.era));
        found.is_ok_and(|it| it.id == nation.id)
    };
    match Vec::from_iter(seated().filter(is_meant))[..] {
        [(province, _)] => Ok(province),
        _ if seated().next().is_none() => Err(message!(
            "no-nation-starts",
            "no nation has a start of its own on this map"
        )),
        _ => Err(message!(
            "unclear-nation",
            "`{who}` is not just one of the nations here, which are {nations}",
            who,
            nations = joined(seated().map(|(_, nation)| nation), ", ")
        )),
    }
}

/// The `name` as it is written, if this province can have it.
pub(crate) fn province_name(
    map: &Map,
    number: ProvinceNumber,
    name: &str,
) -> Result<String, Message> {
    let plain = plain_text(name);
    if plain.is_empty() {
        return Err(message!("empty-name", "the name is empty; give some words"));
    }
    if plain.len() > MAX_NAME_BYTES {
        return Err(message!(
            "name-too-long",
            "the game has room for {MAX_NAME_BYTES} letters, and fewer with accents; shorten the name",
            MAX_NAME_BYTES
        ));
    }
    let is_namesake = |it: &&Province| {
        let name = it.name.as_ref();
        it.number != number && name.is_some_and(|it| it.eq_ignore_ascii_case(&plain))
    };
    match map.provinces.iter().find(is_namesake) {
        Some(other) => Err(message!(
            "name-taken",
            "province {province} has this name; choose another",
            province = other.number
        )),
        None => Ok(plain),
    }
}
