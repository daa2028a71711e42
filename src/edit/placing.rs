//! Puts a script in a province, or rolls it again.

use std::sync::Arc;

use super::Editor;
use crate::base::edit::Edit;
use crate::base::message::{Message, message};
use crate::base::rng::{Seed, hash};
use crate::document::places::{self, Place};
use crate::document::targets_of;
use crate::fairness::StartDistances;
use crate::game::{Route, Terrain};
use crate::gan::Script;
use crate::make::block::place_lines;
use crate::make::description::quest_sentences;
use crate::make::uniques_of;
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::populate::{Candidate, Demand, Exclusion, FillInputs, Plan, populate};

/// A roll may come out as it was, and a realm may find no room.
const TRIES: u64 = 8;

fn excluded(why: Exclusion) -> Message {
    message!(
        "province-excluded",
        "this province is {why}; choose another",
        why
    )
}

impl Editor {
    /// The map as a script that the host puts in the `sides` sees it, with the `freed` provinces open as well.
    fn open_at(&self, sides: &[ProvinceNumber], freed: &[ProvinceNumber]) -> Map {
        let mut map = self.map().clone();
        if sides.len() == 1 {
            map.provinces.iter_mut().for_each(|it| it.twin = None);
        }
        for number in sides.iter().chain(freed) {
            let province = &mut map.provinces[number.index()];
            province.is_edited = false;
            province.filled_before = false;
            province.authored = false;
            // A throne that one of our scripts brought goes with it, and its mark comes back.
            if province.has_throne_site && self.place_in(*number).is_some() {
                province.has_throne_site = false;
                province.terrain |= Terrain::THRONE;
            }
        }
        map
    }

    /// `sides` holds a province and any twin. A pair of twins is one use of a script.
    fn has_room_for(
        &self,
        script: &Script,
        sides: &[ProvinceNumber],
        places: &[Place],
    ) -> Result<(), Message> {
        let others = places.iter().filter(|place| {
            place.seat().label == script.label() && !sides.iter().any(|&it| place.covers(it))
        });
        let seats = Vec::from_iter(others.map(|it| it.seat().province));
        let map = self.map();
        let is_next_door = |seat| sides.iter().any(|&it| map[it].touching.contains(seat));
        match seats.first() {
            Some(seat) if seats.len().div_ceil(sides.len()) >= script.max_uses() as usize => {
                Err(message!(
                    "script-too-often",
                    "this script may not lie on a map so often; clear it in province {seat} first",
                    seat
                ))
            }
            _ if seats.iter().any(is_next_door) => Err(message!(
                "script-next-door",
                "this script lies next door already; choose another province"
            )),
            _ => Ok(()),
        }
    }

    /// The scripts that suit the province and any twin. The error says why the province takes no script at all.
    pub(super) fn scripts_for(
        &self,
        number: ProvinceNumber,
    ) -> Result<Vec<&Arc<Script>>, Exclusion> {
        let sides = self.with_twin(number);
        let (map, places) = (self.open_at(&sides, &[]), self.places());
        let exclusion = Exclusion::of(&map, &map[number]);
        (exclusion.filter(|_| !Exclusion::spares_throne_scripts(&map, &map[number])))
            .map_or(Ok(()), Err)?;
        let distances = StartDistances::new(&map, Route::Any);
        let climate = self.context.options.zones();
        let candidate = |&it| Candidate::new(&map, &distances, &map[it], climate);
        let candidates = Vec::from_iter(sides.iter().map(candidate));
        let fits = |script: &&Arc<Script>| {
            let admits = |it: &Candidate| it.admits(script, map.game).is_ok();
            !script.header.each
                && candidates.iter().all(admits)
                && self.has_room_for(script, &sides, &places).is_ok()
        };
        Ok(self.context.scripts.iter().filter(fits).collect())
    }

    /// The seed differs for each state of the map, so that a roll can be asked for again and again.
    pub(super) fn seed(&self) -> Seed {
        // The title and the picture's name follow the file's, which must not matter.
        let sections = places::sections(self.planes(), self.map());
        let scripted = sections.iter().map(|it| it.text(self.planes()));
        Seed(hash(String::from_iter(scripted).as_bytes()))
    }

    pub(super) fn plan(
        &self,
        map: &Map,
        scripts: &[Arc<Script>],
        options: &Options,
        demands: &[Demand],
        existing: &Guardians,
        seed: Seed,
    ) -> Result<Plan, Message> {
        let (library, tables) = (&self.context.library, &self.context.tables);
        let inputs = FillInputs {
            stock: &Default::default(),
            scripts,
            gods: &[],
            demands,
            resources: &library.resources,
            tables,
            options,
            targets: targets_of(&self.planes()[0]),
            stop: &self.stop,
        };
        let uniques = uniques_of(self.planes(), tables);
        populate(map, &[], existing, uniques, inputs, seed)
    }

    /// Puts a script in place of what lies in the province, and in any twin.
    fn put(&mut self, number: ProvinceNumber, name: &str, seed: Seed) -> Result<(), Message> {
        let sides = self.with_twin(number);
        // A realm may take back the provinces that it leaves.
        let (mut freed, script) = (Vec::new(), self.context.library.script_named(name).cloned());
        for &side in &sides {
            let old = self.place_in(side);
            let label = script.as_ref().map(|it| it.label());
            let old = old.filter(|old| label == Some(&old.seat().label));
            freed.extend(old.iter().flat_map(Place::provinces));
            if let Some(gone) = self.remove_scripted(side)?
                && old.is_none()
            {
                self.spoiler(format!("{gone} makes way for it"));
            }
        }

        let options = Options {
            percent: 0,
            quests: Some(0),
            guarded_thrones: None,
            ..self.context.options.clone()
        };
        let map = self.open_at(&sides, &freed);
        (script.as_ref()).map_or(Ok(()), |it| self.has_room_for(it, &sides, &self.places()))?;
        let demand = Demand::new(name, Some(number.0.into()), &self.context.library)?;
        let (scripts, existing) = (script.as_slice(), Guardians::default());
        let plan = self.plan(&map, scripts, &options, &[demand], &existing, seed)?;
        plan.notes.iter().for_each(|it| self.note(it.clone()));
        // The lines go after the block, where a later `apply` leaves it.
        self.rewrite(|_, index, file| {
            let (text, lines) = (&file.source.text, place_lines(&map, &plan, index));
            // A blank line separates them from whatever the host may add by hand.
            let edit = match () {
                () if text.ends_with("\n\n") => Edit::insert(text.len() - 1, lines.clone()),
                () if text.ends_with('\n') => Edit::insert(text.len(), format!("{lines}\n")),
                () => Edit::insert(text.len(), format!("\n{lines}\n")),
            };
            Vec::from_iter((!lines.is_empty()).then_some(edit))
        })?;
        self.edit_description(|_| false, &Vec::from_iter(quest_sentences(&plan)))?;
        for &twin in &sides[1..] {
            self.spoiler(format!("{} is its twin", self.describe_place_in(twin)));
        }
        self.mark_as_decided(&Vec::from_iter(plan.parts().map(|(_, it)| it.province)))
    }

    fn describe_place_in(&self, number: ProvinceNumber) -> String {
        let place = self.place_in(number).map(|it| self.describe(&it));
        place.unwrap_or_default()
    }

    pub(super) fn place(&mut self, number: ProvinceNumber, name: &str) -> Result<String, Message> {
        // Emptying the province would take the throne away unasked.
        if self.map()[number].has_throne_site && self.place_in(number).is_none() {
            return Err(excluded(Exclusion::Throne));
        }
        let (seed, mut paired) = (self.seed(), self.clone());
        match paired.put(number, name, seed) {
            Ok(()) => *self = paired,
            Err(cause) if self.with_twin(number).len() == 1 => return Err(cause),
            Err(_) => {
                self.note("The script can have no twin on the other side");
                self.forget_twins()?;
                self.put(number, name, seed)?;
            }
        }
        Ok(format!("{} is placed", self.describe_place_in(number)))
    }

    pub(super) fn reroll(&mut self, number: ProvinceNumber) -> Result<String, Message> {
        let (old, seed) = (self.place_in(number), self.seed().nth(number.0.into()));
        let seat = old.as_ref().map_or(number, |it| it.seat().province);
        if let Some(place) = old.as_ref().filter(|it| self.script_of(it).is_none()) {
            let label = &place.seat().label;
            return Err(message!(
                "unknown-script",
                "the library has no script {label}; give its folder with {option:gan}, or place another",
                label
            ));
        }
        // A script for every start cannot be rolled for one alone.
        let own = old.as_ref().and_then(|it| self.script_of(it));
        let own = own.filter(|it| !it.header.each).cloned();
        // A throne gets guardians of ours only where the host names the script.
        if own.is_none() && self.map()[seat].is_throne() {
            return Err(excluded(Exclusion::Throne));
        }
        // Where no place may lie, as beside a capital, there may still be a garrison.
        if self.scripts_for(seat).is_err()
            && let Some(outcome) = self.reroll_garrison(seat)
        {
            return outcome;
        }
        let mut choices = self.scripts_for(seat).map_err(excluded)?;
        let sides = self.with_twin(seat);
        choices.retain(|script| {
            let cultures = &script.header.cultures;
            let mut peoples = sides.iter().filter_map(|&it| self.map()[it].culture);
            !script.header.quest
                && !script.header.centre
                && (cultures.is_empty() || peoples.all(|it| cultures.contains(&it)))
        });
        let text = |editor: &Self| {
            let sections = editor.place_in(seat).into_iter().flat_map(|it| it.sections);
            String::from_iter(sections.map(|it| it.text(editor.planes())))
        };
        let mut outcome = Err(message!(
            "no-script-fits",
            "no script fits this province; choose another"
        ));
        for seed in (0..TRIES).map(|it| seed.nth(it)) {
            let Some(script) = own.as_ref().or(seed.stream().pick(&choices).copied()) else {
                break;
            };
            let mut tried = self.clone();
            outcome = tried.put(seat, &script.stem, seed).map(|()| tried);
            if outcome.as_ref().is_ok_and(|it| text(it) != text(self)) {
                break;
            }
        }
        *self = outcome?;
        let verb = if own.is_some() {
            "rolled again"
        } else {
            "drawn"
        };
        Ok(format!("{} is {verb}", self.describe_place_in(seat)))
    }
}
