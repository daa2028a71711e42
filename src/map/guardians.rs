//! The guardians and rewards of a whole map.

use std::collections::{BTreeMap, BTreeSet};

use super::{Garrison, HARD, Map, Province};
use crate::game::Tables;
use crate::mapfile::{MapFile, ProvinceNumber};

/// An unguarded province with no more reward than this is an ordinary one.
const TRIFLE: f64 = 0.01;

/// What scripts have put on a map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guardians {
    /// The strength of each guarded province.
    pub threats: BTreeMap<ProvinceNumber, f64>,
    /// The lasting reward of each province that has one.
    pub rewards: BTreeMap<ProvinceNumber, f64>,
    /// Provinces emptied, or given a site or building, with no guardians.
    pub gifts: BTreeSet<ProvinceNumber>,
    /// Provinces with an artifact, or a site that makes rituals cheaper.
    pub great_prizes: BTreeSet<ProvinceNumber>,
    /// Provinces with a unit or site that the tables lack.
    pub unweighed: BTreeSet<ProvinceNumber>,
}

impl Guardians {
    pub(crate) fn add(&mut self, province: &Province, garrison: &Garrison) {
        let (province, reward) = (province.number, garrison.reward(province.terrain));
        let least = garrison.threat().map_or(TRIFLE, |_| 0.0);
        self.rewards
            .extend((reward > least).then_some((province, reward)));
        self.threats
            .extend(garrison.threat().map(|threat| (province, threat)));
        self.gifts.extend(garrison.is_gift().then_some(province));
        self.great_prizes
            .extend(garrison.has_great_prize.then_some(province));
        self.unweighed
            .extend(garrison.is_guessed.then_some(province));
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(ProvinceNumber) -> bool) {
        self.threats.retain(|&it, _| keep(it));
        self.rewards.retain(|&it, _| keep(it));
        self.gifts.retain(|&it| keep(it));
        self.great_prizes.retain(|&it| keep(it));
        self.unweighed.retain(|&it| keep(it));
    }

    pub(crate) fn hard_places(&self) -> impl Iterator<Item = ProvinceNumber> {
        self.threats.keys().copied().filter(|&it| self.is_hard(it))
    }

    pub(crate) fn is_hard(&self, province: ProvinceNumber) -> bool {
        self.threats.get(&province).is_some_and(|&it| it >= HARD)
    }

    /// All that a map's own commands place, outside the starts.
    pub(crate) fn of_map(files: &[MapFile], map: &Map, tables: &Tables) -> Self {
        let mut guardians = Self::default();
        for (province, garrison) in Garrison::of_map(files, map, tables) {
            if !map.is_start(province) {
                guardians.add(&map[province], &garrison);
            }
        }
        guardians
    }
}
