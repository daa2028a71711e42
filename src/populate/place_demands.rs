//! Places the scripts that the host insists on, before any other.

use super::copies::Copies;
use super::fill_state::FillState;
use super::first_fill::FirstFill;
use super::placed_script::{Protection, ScriptId};
use super::{Demand, Exclusion, Refusal};
use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::base::words::counted;

/// A realm may roll more outposts than there is room for.
const ROLLS: u64 = 8;

impl Demand {
    /// Gives what the host should know of the placing.
    pub(super) fn meet(
        &self,
        state: &mut FillState,
        seed: Seed,
    ) -> Result<Option<Message>, Message> {
        let script = state
            .id_of_script(&self.script)
            .expect("the inputs hold what is demanded");
        let outcome = match self.province {
            Some(_) if self.script.header.each => Err(message!(
                "script-chooses-provinces",
                "this script has @EACH, which chooses its own provinces; use {option:require}"
            )),
            Some(province) => self.pin(state, script, province, seed).map(|()| None),
            None if state.uses(script) > 0 => Ok(None),
            None => self.place_anywhere(state, script, seed),
        };
        outcome.map_err(|cause| Self::blame(self.origin.as_ref(), cause))
    }

    fn pin(
        &self,
        state: &mut FillState,
        script: ScriptId,
        number: i64,
        seed: Seed,
    ) -> Result<(), Message> {
        let (map, other) = (state.map, "choose another province");
        let province = map.get(number).ok_or(message!(
            "no-such-province",
            "the map has only {provinces}; {other}",
            other,
            provinces = counted(map.provinces.len(), "province")
        ))?;
        let Some(anchor) = state.id_of(province.number) else {
            let why = Exclusion::of(map, province)
                .map_or("the twin of a province that gets no script".into(), |it| {
                    it.to_string()
                });
            return Err(message!(
                "province-excluded",
                "this province is {why}; {other}",
                why,
                other
            ));
        };
        if let Some(refusal) = state
            .with_twin(anchor)
            .find_map(|it| it.suits(&self.script, map.game).err())
        {
            return Err(message!(
                "script-does-not-fit",
                "the script {refusal}; {other}, or see {command:explain}",
                refusal,
                other
            ));
        }
        if state.uses(script) >= self.script.max_uses() {
            return Err(message!(
                "script-too-often",
                "this script may not lie on a map so often; add M to its file's name, or raise its @MAX"
            ));
        }
        if !state.is_free(anchor) {
            return Err(message!(
                "province-taken",
                "an earlier {option:place} has taken this province; {other}",
                other
            ));
        }
        let placed = (0..ROLLS)
            .find_map(|turn| state.roll(script, anchor, Protection::Pinned, seed.nth(turn)));
        placed.map(|it| state.put(anchor, it)).ok_or(message!(
            "no-room-for-script",
            "{obstacle}; {other}",
            other,
            obstacle = self.obstacle()
        ))
    }

    fn place_anywhere(
        &self,
        state: &mut FillState,
        script: ScriptId,
        seed: Seed,
    ) -> Result<Option<Message>, Message> {
        let remedy = "try another seed or map, or give the script fewer flags";
        if let Some(refusal) = Refusal::of_all(&state.candidates, &self.script, state.map.game) {
            return Err(message!(
                "script-does-not-fit",
                "no province fits, as the script {refusal}; {remedy}",
                refusal,
                remedy
            ));
        }
        if self.script.header.each {
            let copies = Copies::find(state, script, seed);
            // Naming these starts would give hidden ones away.
            let lacking = copies.lacking * state.provinces_per_candidate();
            let note = (lacking > 0).then(|| {
                message!("uneven-copies", "{script} found no place for {starts} as far out as for the others, so this map is uneven", script = self.script.label(), starts = counted(lacking, "start"))
            });
            return (!copies.put(state, Protection::Pinned).is_empty())
                .then_some(note)
                .ok_or(message!(
                    "no-room-for-script",
                    "no start has a province of its own that fits; {remedy}",
                    remedy
                ));
        }
        let mut filling = FirstFill::new(state, usize::MAX, seed);
        let is_placed = filling.place(script, Protection::Required, |it| {
            it.suits_culture(&self.script)
        }) || filling.place(script, Protection::Required, |_| true);
        is_placed.then_some(None).ok_or(message!(
            "no-room-for-script",
            "{obstacle}; {remedy}",
            remedy,
            obstacle = self.obstacle()
        ))
    }

    fn obstacle(&self) -> &'static str {
        if self.script.header.throne.is_some() {
            "its throne is on the map already, or no place that is marked for one is free"
        } else if self.script.header.afar.is_some() {
            "its @AFAR finds no free province that fits"
        } else if self.script.header.realm {
            "its @AROUND finds too few free neighbours that fit"
        } else {
            "no province that fits is free, or on a mirrored map its artifact or unique site has no equal"
        }
    }
}
