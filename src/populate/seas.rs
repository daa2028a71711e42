//! The bodies of water that sea nations could start in.

use std::collections::BTreeMap;

use crate::base::graph::pieces;
use crate::game::{Route, Terrain};
use crate::map::{Map, Province};

pub(super) struct SeaSizes {
    /// The size of each sea, in provinces.
    sizes: Vec<usize>,
    /// The sea that each province is part of, by the province's index.
    of_province: Vec<Option<usize>>,
}

impl SeaSizes {
    pub(super) fn of(map: &Map) -> Self {
        let (mut sizes, mut of_province) = (Vec::new(), vec![None; map.provinces.len()]);
        let waters = map.playable().filter(|it| it.is(Terrain::SEA));
        for sea in pieces(&map.graph(Route::Foot), waters.map(|it| it.number.index())) {
            sea.iter()
                .for_each(|&it| of_province[it] = Some(sizes.len()));
            sizes.push(sea.len());
        }
        Self { sizes, of_province }
    }

    /// The size of the province's sea, or 0 on land.
    pub(super) fn size_at(&self, province: &Province) -> usize {
        self.of_province[province.number.index()].map_or(0, |sea| self.sizes[sea])
    }

    /// The size of the smallest sea that is used, if each player in turn goes to the `open` place with the most water for it.
    pub(super) fn smallest_needed(&self, open: &[&Province], players: usize) -> usize {
        let mut places = BTreeMap::<usize, usize>::new();
        let waters = open.iter();
        for sea in waters.filter_map(|it| self.of_province[it.number.index()]) {
            *places.entry(sea).or_default() += 1;
        }
        let mut seats = Vec::new();
        for (sea, count) in places {
            let size = self.sizes[sea];
            seats.extend((1..=count).map(|sharers| (size as f64 / sharers as f64, size)));
        }
        seats.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let used = seats.into_iter().take(players);
        used.map(|(_, size)| size).min().unwrap_or(0)
    }
}
