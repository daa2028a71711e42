//! Which of a map's sets of starts is meant.

use std::collections::BTreeSet;

use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::base::words::joined;
use crate::game::{Era, Tables};
use crate::map::Map;
use crate::options::Options;
use crate::players::RequestedPlayers;

/// Gives `None` where all the map's starts are for one game. The warning is about an era that goes unused.
pub(crate) fn chosen_era(
    map: &Map,
    requested: &RequestedPlayers,
    tables: &Tables,
) -> Result<(Option<Era>, Option<Message>), Error> {
    let eras = map.eras(tables);
    let refusal = |cause: Message| Err(Error::new(ErrorKind::Players, cause));
    let listed = joined(eras.iter().map(|it| it.initials()), " and ");
    match requested.era() {
        Some(era) if eras.contains(&era) => Ok((Some(era), None)),
        Some(era) if !eras.is_empty() && requested.are_particular() => Ok((Some(era), None)),
        Some(era) if !eras.is_empty() => refusal(message!(
            "no-starts-for-era",
            "the map has starts for {listed}, and none for {era}; choose another {option:era}, or name the {option:nations}",
            listed,
            era
        )),
        None if !eras.is_empty() && !requested.mix_eras() => refusal(message!(
            "needs-era",
            "the map has starts for {listed}; choose one with {option:era}, or name the {option:nations} if a mod lets them meet",
            listed
        )),
        wanted => {
            let nations = map.starts.iter().filter_map(|it| tables.nation(it.nation?));
            let own = nations.map(|it| it.era);
            let other = wanted
                .filter(|_| !requested.are_particular())
                .and_then(|era| own.clone().all(|it| it != era).then(|| own.min())?);
            Ok((None, other.map(|own| message!("era-unused", "{option:era} is not used, as the map places nations of {own}; name the {option:nations} to replace them", own))))
        }
    }
}

/// Chooses an era as [`chosen_era`] does, but takes the map's first if the options name none.
pub(crate) fn era_to_show(
    map: &Map,
    options: &Options,
    tables: &Tables,
) -> Result<(Option<Era>, Option<Message>), Error> {
    match (map.eras(tables).first(), options.era) {
        (Some(&first), None) => Ok((Some(first), None)),
        _ => chosen_era(map, &RequestedPlayers::new(options, tables)?, tables),
    }
}

/// A name that fits nations of several eras means the one that can meet the map's own nations.
pub(super) fn assume_own_era(options: &mut Options, map: &Map, tables: &Tables) {
    let placed = map.players.placed.iter();
    let placed = placed.filter_map(|&(nation, _)| Some(tables.nation(nation)?.era));
    if let [era] = Vec::from_iter(BTreeSet::from_iter(placed))[..]
        && options.era.is_none()
        && RequestedPlayers::new(options, tables).is_err()
    {
        options.era = Some(era);
        if RequestedPlayers::new(options, tables).is_err() {
            options.era = None;
        }
    }
}
