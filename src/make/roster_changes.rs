//! Who plays on a map that exists: its own players, changed as the host asks, and the lines that must go for that.

use std::collections::BTreeSet;

use super::BaseMap;
use crate::base::edit::Edit;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, Text, message};
use crate::base::words::{counted, some_of};
use crate::game::{Home, Nation, NationId, Tables, Terrain};
use crate::map::{Map, Start};
use crate::mapfile::{Command, MapFile};
use crate::options::{MAX_PLAYERS, OptionError, Options};
use crate::players::{Pool, RequestedPlayers, Roster, Seats};

const PROVINCES_PER_PLAYER: usize = 20;

#[derive(Default)]
pub(super) struct RosterChanges {
    /// `None` where there is nobody to seat.
    pub roster: Option<Roster>,
    pub pool: Pool,
    /// Nations that need an `#allowedplayer` line.
    pub to_allow: Vec<NationId>,
    pub warnings: Vec<Message>,
}

impl RosterChanges {
    /// Takes out of `base`, whose era is chosen, the lines that no longer hold.
    pub(super) fn settle(
        base: &mut BaseMap,
        requested: &RequestedPlayers,
        options: &Options,
        tables: &Tables,
    ) -> Result<Self, Error> {
        let (map, mut changes) = (&base.document.map, Self::default());
        let keeps_starts = !map.starts.is_empty() && !options.new_starts;
        let own = map.starts.len();
        if let Some(players) = options.players
            && keeps_starts
            && players as usize != own
        {
            let cause = message!(
                "start-count-differs",
                "the map has {own} starts of its own, not {players}; add {option:new-starts} to replace them",
                own,
                players
            );
            if players as usize > own {
                return Err(base.no_room(cause));
            }
            changes.warnings.push(cause);
        }
        let players = allowed_players(map).count();
        // An earlier run may have allowed a nation in its block, which is now gone.
        let lacks_nations = base.recipe.is_some() && (1..own).contains(&players);
        if options.no_starts || keeps_starts && !requested.are_particular() && !lacks_nations {
            return Ok(changes);
        }
        let usual = (map.playable().count() / PROVINCES_PER_PLAYER).clamp(2, MAX_PLAYERS);
        let seats = if keeps_starts {
            Seats::Kept
        } else {
            Seats::New { usual }
        };
        let roster = Roster::of_map(map, tables).and_then(|own| requested.change(own, seats))?;
        let observers = &map.players.observers;
        if let Some(observer) = observers.iter().find(|it| roster.has(it.nation)) {
            let who = tables.nation_name(observer.nation);
            let cause = message!(
                "observer-named",
                "{who} is the map's observer, and keeps its own start; leave it out of {option:nations} and {option:ai}",
                who
            );
            return Err(Error::new(ErrorKind::Players, cause));
        }
        let placed = map.players.placed.iter().map(|&(nation, _)| nation);
        let gone =
            BTreeSet::from_iter(placed.filter(|&it| map.is_for(it, tables) && !roster.has(it)));
        if !gone.is_empty() {
            let names = some_of(gone.iter().map(|&it| tables.nation_name(it)));
            changes.warnings.push(message!(
                "starts-dropped",
                "the map no longer keeps a start for {names}",
                names
            ));
        }
        changes.warnings.extend(lost_homes(map, &roster, options));
        let allowed = allowed(map, &roster, &gone, requested.listed() > 0, tables);
        if allowed.is_empty() && !map.players.allowed.is_empty() {
            changes.warnings.push(message!("allowed-nations-dropped", "the map's list of allowed nations is taken out, so that the open seats can be taken"));
        }
        // The nations are in the roster's order, which is the host's.
        let seated = roster.0.iter().filter_map(|it| it.id());
        let others = allowed.iter().copied().filter(|&it| !roster.has(it));
        changes.to_allow = seated
            .chain(others)
            .filter(|it| allowed.contains(it) && !map.players.allowed.contains(it))
            .collect();
        changes.warnings.extend(roster.warnings());
        let may_play = |it: &Nation| {
            (allowed.is_empty() || allowed.contains(&it.id)) && !map.is_observer(it.id)
        };
        changes.pool = requested.pool(&roster, tables, may_play)?;
        let rewrite = Rewrite {
            map: map.clone(),
            roster: &roster,
            allowed,
            options,
            tables,
        };
        base.document
            .rewrite(|index, plane| rewrite.of(index, plane), tables)?;
        changes.roster = Some(roster);
        Ok(changes)
    }
}

/// Nations for all the open starts of a map's teams fill those in the order given, as with `--teams`.
/// The teams of a sign-up list count as that flag too.
pub(super) fn fill_open_teams(
    options: &mut Options,
    map: &Map,
    tables: &Tables,
) -> Result<(), OptionError> {
    // What is wrong with the list is told when the players are settled.
    let Ok(requested) = RequestedPlayers::new(options, tables) else {
        return Ok(());
    };
    options.teams = requested.teams().cloned();
    let open_team = |it: &Start| it.team.filter(|_| it.nation.is_none());
    let open_teams: Option<BTreeSet<_>> = map.starts.iter().map(open_team).collect();
    let count = open_teams.map_or(0, |teams| teams.len());
    if count > 1
        && options.teams.is_none()
        && requested.listed() == map.starts.len()
        && map.starts.len().is_multiple_of(count)
    {
        options.set("teams", count)?;
    }
    Ok(())
}

/// The nations that the map allows, without its observers.
fn allowed_players(map: &Map) -> impl Iterator<Item = &NationId> {
    let allowed = map.players.allowed.iter();
    allowed.filter(|&&it| !map.is_observer(it))
}

/// Warns of the map's open starts at sea and in caves that have no like in `roster`, unless the host said how many.
fn lost_homes(map: &Map, roster: &Roster, options: &Options) -> Vec<Message> {
    let kinds = [
        (Home::Sea, Terrain::SEA, options.sea_starts, "sea"),
        (Home::Cave, Terrain::CAVE, options.cave_starts, "cave"),
    ];
    let warning = |(home, terrain, asked, word): (Home, Terrain, Option<u32>, &str)| {
        let open_starts = map.starts.iter().filter(|it| it.nation.is_none());
        let open = open_starts
            .filter(|it| map[it.province].is(terrain))
            .count();
        let left = roster.0.iter().filter(|it| it.start.home == home).count();
        (asked.is_none() && left < open).then(|| {
            message!(
                "homes-lost",
                "the map had {had}, and now has {left}; add {option} {open} to keep that",
                left,
                open,
                had = counted(open, &format!("{word} start")),
                option = Text::option(format!("{word}-starts"))
            )
        })
    };
    kinds.into_iter().filter_map(warning).collect()
}

/// Gives the nations that may play from now on, or none for all. `is_named` tells that the host has said who plays.
fn allowed(
    map: &Map,
    roster: &Roster,
    gone: &BTreeSet<NationId>,
    is_named: bool,
    tables: &Tables,
) -> BTreeSet<NationId> {
    let named: BTreeSet<_> = roster.0.iter().filter_map(|it| it.id()).collect();
    let (own, mut allowed): (BTreeSet<_>, BTreeSet<_>) =
        allowed_players(map).partition(|&&it| map.is_for(it, tables));
    let has_list = !map.players.allowed.is_empty();
    let first = named.first().and_then(|&it| tables.nation(it));
    let era = first.map(|it| it.era).or(map.era);
    let nations = tables.nations();
    let of_era = || {
        nations
            .iter()
            .filter(|it| era.is_none_or(|era| it.era == era))
    };
    let can_be_taken = |at_sea: bool| {
        let open = roster.0.iter().filter(|it| it.nation.is_none());
        let open = open.filter(|it| (it.start.home == Home::Sea) == at_sea);
        let spare = of_era()
            .filter(|it| own.contains(&it.id) && !gone.contains(&it.id) && !named.contains(&it.id));
        spare.filter(|it| (it.home == Home::Sea) == at_sea).count() >= open.count()
    };
    if named.len() == roster.0.len() && is_named && (has_list || map.era.is_none()) {
        allowed.extend(named);
    } else if has_list && can_be_taken(false) && can_be_taken(true) {
        allowed.extend(own.difference(gone).chain(&named));
    } else if !allowed.is_empty() {
        // The other eras keep their lists, which would otherwise bar everyone in this one.
        allowed.extend(of_era().map(|it| it.id));
    }
    if !allowed.is_empty() {
        allowed.extend(map.players.observers.iter().map(|it| it.nation));
    }
    allowed
}

struct Rewrite<'a> {
    /// The map as it was.
    map: Map,
    roster: &'a Roster,
    allowed: BTreeSet<NationId>,
    options: &'a Options,
    tables: &'a Tables,
}

impl Rewrite<'_> {
    fn of(&self, index: usize, file: MapFile) -> MapFile {
        let commands = file.commands().filter(|it| !it.is("pb"));
        let edits = Vec::from_iter(commands.filter_map(|it| self.edit(&file, index, it)));
        file.with(edits)
    }

    fn edit(&self, file: &MapFile, plane: usize, command: Command) -> Option<Edit> {
        let (map, anew) = (&self.map, self.options.new_starts);
        let start_at = |number| map.start_at(map.counted_from(&map.planes[plane], number)?.number);
        let is_observers = |local| {
            let province = map.planes[plane].number(local);
            province.is_some_and(|it| map.is_observers_start(it))
        };
        let [first] = command.numbers()?;
        let nation = NationId(first as u32);
        let goes = match command.name.to_ascii_lowercase().as_str() {
            "start" | "nostart" => anew,
            "teamstart" => (anew || self.options.teams.is_some()) && start_at(first).is_some(),
            "allowedplayer" => !self.allowed.contains(&nation),
            "specstart" => anew && map.is_for(nation, self.tables),
            "terrain" if anew && !is_observers(first) => return self.without_marks(command),
            _ => false,
        };
        // A start that only this line made stays, open to anyone.
        let open = |number: i64| match start_at(number) {
            Some(start) if map.players.open.contains(&start.province) => file.without(&command),
            _ => Edit {
                span: command.span,
                text: format!("#start {number}"),
            },
        };
        match (goes, command.numbers()) {
            (true, _) if command.is("teamstart") && !anew && start_at(first)?.nation.is_none() => {
                Some(open(first))
            }
            (true, _) => Some(file.without(&command)),
            (false, Some([_, place]))
                if command.is("specstart") && map.is_for(nation, self.tables) =>
            {
                let is_kept = self.roster.has(nation) && start_at(place)?.nation == Some(nation);
                (!is_kept).then(|| open(place))
            }
            (false, _) => None,
        }
    }

    fn without_marks(&self, terrain: Command) -> Option<Edit> {
        let [marks, wall] = [Terrain::START | Terrain::NO_START, Terrain::CAVE_WALL]
            .map(|it| self.map.game.write_terrain(it).0 as i64);
        let token = terrain.args().nth(1)?;
        let mask = token
            .number()
            .filter(|mask| mask & marks != 0 && mask & wall == 0)?;
        Some(Edit {
            span: token.span,
            text: (mask & !marks).to_string(),
        })
    }
}
