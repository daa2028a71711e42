//! Starts that are walled in on purpose, for someone who watches the game and does not play it.

use super::Map;
use crate::game::{NationId, Tables, Terrain};
use crate::mapfile::ProvinceNumber;

/// The nation of the Omniscience mod, which sees the whole map.
const OMNISCIENCE: NationId = NationId(499);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Observer {
    pub nation: NationId,
    pub province: ProvinceNumber,
}

impl Map {
    /// Takes the observers out of the players' starts. Call this once the provinces are connected.
    pub(super) fn set_observers_apart(&mut self) {
        let placed = self.players.placed.iter();
        let observers = placed.map(|&(nation, province)| Observer { nation, province });
        let observers = Vec::from_iter(observers.filter(|&it| self.is_walled_in_to_watch(it)));
        let map_players = &mut self.players;
        for observer in &observers {
            map_players
                .placed
                .retain(|&seat| seat != (observer.nation, observer.province));
            map_players.open.remove(&observer.province);
            map_players.teams.remove(&observer.province);
        }
        map_players.observers = observers;
    }

    /// A start that merely lacks its links is a mistake, and so is a walled-in nation of the game's own.
    fn is_walled_in_to_watch(&self, Observer { nation, province }: Observer) -> bool {
        let is_among_cave_walls = || {
            let links = self.links.iter().filter(|it| it.ends.contains(&province));
            let beside = links.flat_map(|it| it.ends).filter(|&it| it != province);
            let mut beside = beside.peekable();
            beside.peek().is_some() && beside.all(|it| self[it].is(Terrain::CAVE_WALL))
        };
        let is_of_a_mod = || Tables::built_in(self.game).nation(nation).is_none();
        self[province].walkable.is_empty()
            && (nation == OMNISCIENCE || is_of_a_mod() && is_among_cave_walls())
    }

    pub(crate) fn is_observer(&self, nation: NationId) -> bool {
        self.players.observers.iter().any(|it| it.nation == nation)
    }

    pub(crate) fn is_observers_start(&self, number: ProvinceNumber) -> bool {
        self.players
            .observers
            .iter()
            .any(|it| it.province == number)
    }
}
