//! Who plays on a map and where, as its commands say. A map may say it anew for each era.

use std::collections::{BTreeMap, BTreeSet};

use super::Observer;
use crate::game::{Era, NationId, Tables, Team};
use crate::mapfile::ProvinceNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub province: ProvinceNumber,
    pub nation: Option<NationId>,
    pub team: Option<Team>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MapPlayers {
    /// The starts of `#specstart`, in the order written.
    pub placed: Vec<(NationId, ProvinceNumber)>,
    /// The starts of `#start` and of the terrain bit.
    pub open: BTreeSet<ProvinceNumber>,
    pub teams: BTreeMap<ProvinceNumber, Team>,
    /// The observers' starts are not among those above.
    pub observers: Vec<Observer>,
    /// The nations of `#allowedplayer`. If there are any, all others are barred.
    pub allowed: BTreeSet<NationId>,
    pub computers: BTreeSet<NationId>,
    pub gods: BTreeSet<NationId>,
}

impl MapPlayers {
    /// The starts in province order, for a game in which only the nations that `play` are placed.
    pub(crate) fn starts(&self, play: impl Fn(NationId) -> bool) -> Vec<Start> {
        let fixed: BTreeSet<_> = self.placed.iter().map(|&(_, start)| start).collect();
        let of_teams = self.teams.keys().filter(|it| !fixed.contains(it));
        let open = self.open.iter().chain(of_teams).map(|&it| (it, None));
        let placed = self
            .placed
            .iter()
            .filter(|&&(nation, _)| play(nation))
            .map(|&(nation, province)| (province, Some(nation)));
        let start = |(province, nation)| Start {
            province,
            nation,
            team: self.teams.get(&province).copied(),
        };
        BTreeMap::from_iter(open.chain(placed))
            .into_iter()
            .map(start)
            .collect()
    }

    /// The game stops, or adds the nation itself, if such a nation is left out.
    pub(crate) fn must_play(&self, nation: NationId) -> bool {
        self.gods.contains(&nation) || self.computers.contains(&nation)
    }

    /// The eras that have starts of their own; none if all nations are for one game, even one that mixes eras by a mod.
    pub(crate) fn eras(&self, tables: &Tables) -> Vec<Era> {
        let era = |nation: &NationId| Some(tables.nation(*nation)?.era);
        let mut counts = BTreeMap::<Era, usize>::new();
        let mut capitals = BTreeMap::<_, BTreeSet<Era>>::new();
        for (nation, province) in &self.placed {
            let Some(era) = era(nation) else { continue };
            *counts.entry(era).or_default() += 1;
            capitals.entry(province).or_default().insert(era);
        }
        let could_play_alone = counts.values().filter(|&&count| count >= 2).count();
        let are_apart = could_play_alone > 1 || capitals.values().any(|eras| eras.len() > 1);
        let needed: BTreeSet<_> = self.gods.union(&self.computers).filter_map(era).collect();
        counts
            .into_keys()
            .filter(|_| are_apart && needed.len() < 2)
            .collect()
    }
}
