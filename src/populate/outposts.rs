//! The provinces that the other parts of a realm or saga could lie in.

use std::ops::RangeInclusive;

use super::Candidate;
use super::fill_state::FillState;
use super::placed_script::{CandidateId, ScriptId};
use crate::base::graph::Flood;
use crate::base::rng::Seed;
use crate::game::{Route, Terrain};
use crate::gan::Neighbour;
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

#[derive(Clone, Copy)]
pub(crate) struct WithinReach {
    pub province: ProvinceNumber,
    pub touches: bool,
    /// The steps from the seat, if they are among those of the script's `@AFAR` blocks.
    pub steps: Option<u32>,
}

/// Gives the provinces that touch the `seat`, and then those that lie `afar`.
pub(crate) fn within_reach(
    map: &Map,
    seat: ProvinceNumber,
    afar: Option<&RangeInclusive<u32>>,
) -> Vec<WithinReach> {
    let touching = &map[seat].touching;
    let far = afar
        .map(|it| steps_within(map, seat, it))
        .unwrap_or_default();
    let beside = touching.iter().map(|&province| WithinReach {
        province,
        touches: true,
        steps: far
            .iter()
            .find(|it| it.province == province)
            .and_then(|it| it.steps),
    });
    let others = far
        .iter()
        .filter(|it| it.province != seat && !touching.contains(&it.province));
    beside.chain(others.copied()).collect()
}

/// Steps are counted on foot, as land that only the sea leads to is no part of a story on land. They cross the shore only to the other element.
fn steps_within(map: &Map, seat: ProvinceNumber, wanted: &RangeInclusive<u32>) -> Vec<WithinReach> {
    let mut found = Vec::new();
    for (route, is_other_element) in [(Route::Foot, false), (Route::Any, true)] {
        let graph = map.graph(route);
        let all = Flood::from(&graph, [seat.index()])
            .map(|(at, steps)| (ProvinceNumber::from_index(at), u32::from(steps)));
        let near = all.take_while(|(_, steps)| steps <= wanted.end());
        let fitting = near.filter(|&(at, steps)| {
            wanted.contains(&steps)
                && (map[at].is(Terrain::SEA) != map[seat].is(Terrain::SEA)) == is_other_element
        });
        found.extend(fitting.map(|(province, steps)| WithinReach {
            province,
            touches: false,
            steps: Some(steps),
        }));
    }
    found.sort_unstable_by_key(|it| it.province);
    found
}

impl FillState<'_> {
    /// The provinces that a realm or saga may take beside its main one, the best first: those that the author has said
    /// nothing of, and for a far part those that do not lie in the same side's land alone, and then those of its own culture.
    pub(super) fn free_for_outposts(
        &self,
        script: ScriptId,
        anchor: CandidateId,
        seed: Seed,
    ) -> Vec<(ProvinceNumber, Neighbour)> {
        let seat = self.candidate(anchor).province;
        // Twins are one candidate.
        let mut seen = vec![false; self.candidates.len()];
        seen[anchor.0] = true;
        let mut free = Vec::new();
        for WithinReach {
            province,
            touches,
            steps,
        } in within_reach(self.map, seat, self.script(script).header.afar.as_ref())
        {
            let is_open = |&it: &CandidateId| {
                !seen[it.0] && !self.candidate(it).is_throne && self.has_room(script, it)
            };
            if let Some((id, side)) = self
                .id_of(province)
                .filter(is_open)
                .zip(self.candidate_at(province))
            {
                seen[id.0] = true;
                free.push((province, side.as_neighbour(self.map, touches, steps)));
            }
        }
        let is_far_and_own = |province, it: &Neighbour| {
            let owners = |it| self.territories.nearest(it);
            !it.touches && self.owned[seat.index()] && owners(province).eq(owners(seat))
        };
        free.sort_by_cached_key(|&(at, it)| {
            (
                self.map[at].is_detailed(),
                is_far_and_own(at, &it),
                self.id_of(at)
                    .is_some_and(|it| !self.suits_culture(script, it)),
                seed.nth(at.0.into()),
            )
        });
        free
    }

    /// The candidate of this very province, and not of its twin.
    pub(super) fn candidate_at(&self, number: ProvinceNumber) -> Option<&Candidate> {
        self.with_twin(self.id_of(number)?)
            .find(|it| it.province == number)
    }
}
