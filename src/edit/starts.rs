//! Where the starts are, and who has them.

use super::change::TypedStart;
use super::text::{TerrainEdit, argument};
use super::{Editor, Note};
use crate::base::message::{Message, Text, message, text};
use crate::base::words::{counted, joined, some_of};
use crate::document::places;
use crate::game::Terrain;
use crate::make::scenario::capital_of;
use crate::map::Province;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::{self, START_ORDER};
use crate::populate::is_home;
use crate::world::ProvinceId;

#[derive(Clone, Copy)]
struct Move {
    from: ProvinceNumber,
    to: ProvinceNumber,
}

impl Move {
    fn both_ways([one, other]: [ProvinceNumber; 2]) -> [Self; 2] {
        [(one, other), (other, one)].map(|(from, to)| Self { from, to })
    }
}

/// The commands that name a capital, and in which of their arguments.
const START_COMMANDS: [(&str, usize); 3] = [("start", 0), ("specstart", 1), ("teamstart", 0)];

impl Editor {
    fn start_of(&self, TypedStart(who): &TypedStart) -> Result<ProvinceNumber, Message> {
        let (map, tables) = (self.map(), &self.context.tables);
        if let Ok(number) = who.parse::<usize>() {
            let found = map
                .numbered_starts()
                .get(number.wrapping_sub(1))
                .map(|it| it.province);
            return found.ok_or(message!("no-such-start", "there is no start {number}, as the map has {starts}; {command:inspect} numbers them", number, starts = counted(map.starts.len(), "start")));
        }
        let remedy = |cause: Text| {
            text!(
                "{cause}; give a start's number, or a nation that has a start",
                cause
            )
        };
        capital_of(map, who, tables).map_err(|it| it.reworded(remedy))
    }

    fn player_in(&self, capital: ProvinceNumber) -> String {
        match self.map().start_at(capital).and_then(|it| it.nation) {
            Some(nation) => self.context.tables.nation_name(nation),
            None => format!(
                "Start {}",
                self.map().start_number(capital).unwrap_or_default()
            ),
        }
    }

    fn allow_move(&self, Move { from, to }: Move) -> Result<(), Message> {
        let (old, new, player) = (&self.map()[from], &self.map()[to], self.player_in(from));
        if old.plane != new.plane {
            return Err(message!(
                "start-changes-plane",
                "{player} would come to another plane; a start stays on its own",
                player
            ));
        }
        let has_nation = self.map().players.placed.iter().any(|&(_, at)| at == from);
        let at_sea = old.is(Terrain::SEA);
        if has_nation && at_sea != new.is(Terrain::SEA) {
            let element = if at_sea { "at sea" } else { "on land" };
            return Err(message!(
                "start-changes-element",
                "{player} must start {element}; choose a province there",
                player,
                element
            ));
        }
        Ok(())
    }

    pub(super) fn move_start(
        &mut self,
        who: &TypedStart,
        to: ProvinceNumber,
    ) -> Result<String, Message> {
        let (from, map) = (self.start_of(who)?, self.map());
        let step = Move { from, to };
        let ring = Vec::from_iter(map[to].neighbours());
        let reached = &map.connected([&map[from]])[0];
        match () {
            () if to == from => Err(message!(
                "start-in-place",
                "the start is there already; choose another province"
            )),
            () if map.is_observers_start(to) => Err(message!(
                "observer-start",
                "this is an observer's start; choose another province"
            )),
            () if map.is_start_in_any_era(to) => Err(message!(
                "start-taken",
                "another start is there; swap the two instead"
            )),
            () if map[to].is_throne() => Err(message!(
                "start-on-throne",
                "this is a throne's place; take the throne away first"
            )),
            () if ring.iter().any(|&it| it != from && map.is_start(it)) => Err(message!(
                "starts-adjacent",
                "this is next to another start; choose a province further away"
            )),
            () if reached.iter().all(|it| it.number != to) => Err(message!(
                "start-cut-off",
                "no army can get there from the other starts; choose another province"
            )),
            () => self.allow_move(step),
        }?;
        let player = self.player_in(from);
        self.drop_places(&[to], "a start lies there now")?;
        self.drop_places(&ring, "it would lie beside a start")?;
        if self.map()[to].authored || self.map()[to].cleared {
            return Err(message!(
                "province-authored",
                "the map's author has scripted this province; clear it first, or choose another"
            ));
        }
        self.reseat(&[step])?;
        self.mark_capital(step, &ring)?;
        let around = ring.iter().filter(|&&it| it != from).chain([&from]);
        let guarded = some_of(
            around
                .filter(|&&it| self.map()[it].authored)
                .map(|&it| self.title_of(it)),
        );
        if !guarded.is_empty() {
            self.note(format!(
                "What the map's author has scripted stays in {guarded}"
            ));
        }
        let [from, to] = [from, to].map(|it| self.title_of(it));
        Ok(format!("{player} moves from {from} to {to}"))
    }

    pub(super) fn allow_swap(&self, capitals: [ProvinceNumber; 2]) -> Result<(), Message> {
        let [one, other] =
            capitals.map(|it| self.map().start_at(it).map(|it| (it.nation, it.team)));
        if one == other {
            return Err(message!(
                "starts-alike",
                "these starts are alike, so nothing would change; choose two with different nations or teams"
            ));
        }
        Move::both_ways(capitals)
            .into_iter()
            .try_for_each(|it| self.allow_move(it))
    }

    pub(super) fn swap(&mut self, [one, other]: &[TypedStart; 2]) -> Result<String, Message> {
        let capitals = [self.start_of(one)?, self.start_of(other)?];
        self.allow_swap(capitals)?;
        let steps = Move::both_ways(capitals);
        let [one, other] = capitals.map(|it| self.player_in(it));
        let marks = steps.map(|Move { from, to }| {
            let [old, new] = [to, from].map(|it| self.map()[it].terrain & Terrain::START);
            TerrainEdit::between(to, old, new)
        });
        self.reseat(&steps)?;
        self.edit_terrain(&marks)?;
        Ok(format!("{one} and {other} trade starts"))
    }

    /// Rewrites every line that puts a player, a team or a scripted god on a capital.
    fn reseat(&mut self, steps: &[Move]) -> Result<(), Message> {
        let moved = |at: ProvinceNumber| steps.iter().find(|it| it.from == at).map(|it| it.to);
        let numbered = self
            .map()
            .numbered_starts()
            .into_iter()
            .map(|it| it.province);
        let capitals = Vec::from_iter(numbered.map(|it| moved(it).unwrap_or(it)));
        let gods = places::sections(self.planes(), self.map());
        self.rewrite(|editor, index, file| {
            let (map, mut edits) = (editor.map(), Vec::new());
            let plane = &map.planes[index];
            for command in file.commands().filter(|it| !it.is("pb")) {
                let place =
                    |position| map.counted_from(plane, command.args().nth(position)?.number()?);
                let is_of_god = || {
                    (command.selects_province() || command.is("landname"))
                        && gods
                            .iter()
                            .any(|it| it.plane == index && it.holds(&command))
                };
                let position = match START_COMMANDS.iter().find(|(name, _)| command.is(name)) {
                    Some(&(_, position)) => position,
                    None if is_of_god() => 0,
                    None => {
                        let is_bar = command.is("nostart")
                            && place(0).is_some_and(|at| steps.iter().any(|it| it.to == at.number));
                        edits.extend(is_bar.then(|| file.without(&command)));
                        continue;
                    }
                };
                let to = place(position).and_then(|it| moved(it.number));
                edits.extend(to.and_then(|to| argument(&command, position, to.0 - plane.offset)));
            }
            edits
        })?;
        let order = format!("{START_ORDER}{}", joined(capitals, " "));
        let order = provenance::commented(&self.planes()[0], START_ORDER, order);
        self.rewrite_plane(0, vec![order])?;
        let map = &self.document.map;
        for start in self.document.world.iter_mut().flat_map(|it| &mut it.starts) {
            let at = map.planes[start.plane].offset as usize + start.province.0;
            if let Some(to) = moved(ProvinceNumber::from_index(at)) {
                start.province = ProvinceId::of(map[to].local);
            }
        }
        for Move { to, .. } in steps {
            if let Some(nation) = map.start_at(*to).and_then(|it| it.nation)
                && let Some(nation) = self.context.tables.nation(nation)
                && !is_home(map, &map[*to], nation.home)
            {
                let kind = nation.home.word();
                let note = format!("{nation} would rather have a start of the kind `{kind}`");
                self.notes.push(Note::Plain(note.into()));
            }
        }
        Ok(())
    }

    fn mark_capital(
        &mut self,
        Move { from, to }: Move,
        ring: &[ProvinceNumber],
    ) -> Result<(), Message> {
        let map = self.map();
        // A generated world keeps the game's own thrones away from its starts.
        let bar = |it: &Province| {
            let is_barred =
                map.generated && !it.is_throne() && (it.number == to || ring.contains(&it.number));
            if is_barred {
                Terrain::NO_THRONE
            } else {
                Terrain::empty()
            }
        };
        let mut left = TerrainEdit::new(from, Terrain::START, bar(&map[from]));
        // The game may put any player in a cavern that is not barred.
        left.on.set(Terrain::NO_START, map[from].plane > 0);
        let start_bit = map[from].terrain & Terrain::START;
        let taken = TerrainEdit::new(to, Terrain::NO_START, bar(&map[to]) | start_bit);
        let around = ring.iter().filter(|&&it| it != from);
        let around = around.map(|&it| TerrainEdit::new(it, Terrain::empty(), bar(&map[it])));
        self.edit_terrain(&Vec::from_iter([left, taken].into_iter().chain(around)))
    }
}
