//! Thrones that the host asks for on a map that exists, in place of its own.

use std::collections::BTreeSet;

use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::game::Terrain;
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::populate::throne_places;

#[derive(Clone, Default)]
pub(super) struct NewThrones {
    /// Those that lost or gained the mark.
    pub remarked: BTreeSet<ProvinceNumber>,
    pub note: Option<String>,
    /// `None` where the map's own stay.
    count: Option<usize>,
}

impl NewThrones {
    /// Takes the map's own marks off, so that new starts need not keep clear of them.
    pub(super) fn make_room(map: &mut Map, options: &Options) -> Self {
        let own = BTreeSet::from_iter(map.thrones().map(|it| it.number));
        // A generated map records the thrones that it has.
        let are_there = |count| {
            count == own.len()
                && !options.is_chosen("thrones")
                && !options.new_starts
                && map.generated
        };
        let Some(count) = options
            .thrones
            .map(|it| it.count())
            .filter(|&it| !are_there(it))
        else {
            return Self::default();
        };
        if !map.game.has_thrones() || options.no_starts && map.starts.is_empty() {
            let cause = if map.game.has_thrones() {
                "they can be fair only to starts".into()
            } else {
                format!("{} has none", map.game)
            };
            return Self {
                note: (count > 0).then(|| format!("no thrones are marked, as {cause}")),
                ..Self::default()
            };
        }
        own.iter()
            .for_each(|&it| map.mark(it, Terrain::THRONE, false));
        Self {
            note: (!own.is_empty()).then(|| {
                format!(
                    "the map's own marks for {} are replaced",
                    counted(own.len(), "throne")
                )
            }),
            remarked: own,
            count: Some(count),
        }
    }

    /// `map` has its starts by now.
    pub(super) fn place(mut self, map: &mut Map, seed: Seed) -> Self {
        let Some(count) = self.count else { return self };
        let places = throne_places(map, count, seed);
        if places.len() < count {
            self.note = Some(format!(
                "only {} of {count} thrones found a place away from the starts; ask for fewer",
                places.len()
            ));
        }
        for place in places {
            map.mark(place, Terrain::NO_THRONE, false);
            map.mark(place, Terrain::THRONE, true);
            self.remarked.insert(place);
        }
        self
    }
}
