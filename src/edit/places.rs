//! What is scripted in a province, and taking it away.

use std::sync::Arc;

use super::people::people_span;
use super::{Editor, Note};
use crate::base::edit::Edit;
use crate::base::message::{Message, message};
use crate::base::words::{counted, spaced};
use crate::document::places::{self, Place};
use crate::game::{CommandSpec, Scope, Terrain};
use crate::gan::{Flags, Script};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

impl Editor {
    pub(super) fn places(&self) -> Vec<Place> {
        places::places(self.planes(), self.map())
    }

    pub(super) fn place_in(&self, province: ProvinceNumber) -> Option<Place> {
        self.places().into_iter().find(|it| it.covers(province))
    }

    /// `None` if the library lacks it.
    pub(super) fn script_of(&self, place: &Place) -> Option<&Arc<Script>> {
        self.context.library.script_named(&place.seat().label)
    }

    pub(super) fn mark_places(&mut self) {
        let places = self.places();
        let provinces = &mut self.document.map.provinces;
        provinces.iter_mut().for_each(|it| it.filled_before = false);
        for province in places.iter().flat_map(Place::provinces) {
            provinces[province.index()].filled_before = true;
        }
    }

    /// With what the description tells of them.
    pub(super) fn remove(&mut self, places: &[Place]) -> Result<(), Message> {
        let traces = Vec::from_iter(places.iter().flat_map(|it| self.traces(it)));
        self.rewrite(|_, index, _| {
            let own = places
                .iter()
                .flat_map(|it| &it.0)
                .filter(|it| it.plane == index);
            own.map(|it| Edit::remove(it.span)).collect()
        })?;
        self.retell(
            |it| {
                traces
                    .iter()
                    .any(|all| all.iter().all(|words| it.contains(words)))
            },
            &[],
        )
    }

    pub(super) fn told(&self, place: &Place) -> String {
        let (name, seat) = (spaced(&place.seat().label), place.seat().province);
        match place.0.len() - 1 {
            0 => format!("{name} in province {seat}"),
            more => format!(
                "{name} in province {seat}, with {},",
                counted(more, "outpost")
            ),
        }
    }

    /// Takes away the places that lie in any of these provinces, and says why.
    pub(super) fn drop_places(
        &mut self,
        provinces: &[ProvinceNumber],
        why: &str,
    ) -> Result<(), Message> {
        let mut places = self.places();
        places.retain(|place| provinces.iter().any(|&it| place.covers(it)));
        for place in &places {
            self.notes.push(Note::Spoiler(format!(
                "{} is gone, as {why}",
                self.told(place)
            )));
        }
        self.remove(&places)
    }

    pub(super) fn drop_misfits(&mut self, before: &Map) -> Result<(), Message> {
        let (map, climate) = (self.map(), self.context.options.zones());
        let has_changed =
            |it: ProvinceNumber| (map[it].terrain ^ before[it].terrain).contains(Terrain::SEA);
        let is_misfit = |place: &Place| {
            let seat = place.seat().province;
            let fits = |map: &Map, script: &Script| {
                script
                    .flags()
                    .fit(Flags::holding(map, &map[seat], climate))
                    .is_ok()
            };
            place.provinces().any(has_changed)
                || self
                    .script_of(place)
                    .is_some_and(|it| fits(before, it) && !fits(map, it))
        };
        let seats = Vec::from_iter(
            self.places()
                .iter()
                .filter(|it| is_misfit(it))
                .map(|it| it.seat().province),
        );
        self.drop_places(&seats, "it no longer fits the land")
    }

    pub(super) fn clear(&mut self, number: ProvinceNumber) -> Result<String, Message> {
        let (sides, had_throne) = (self.sides(number), self.map()[number].has_throne_site);
        let gone = self.empty(number)?.ok_or(message!(
            "nothing-scripted",
            "nothing is scripted there; choose another province"
        ))?;
        for &twin in &sides[1..] {
            let gone = self.empty(twin)?;
            self.notes
                .extend(gone.map(|it| Note::Spoiler(format!("{it} is its twin, and goes too"))));
        }
        self.notes
            .extend(had_throne.then(|| Note::Plain("The throne there is gone with it".into())));
        self.keep(&sides)?;
        Ok(format!("{gone} is cleared away"))
    }

    /// Takes away one of our places, or else what the map's author has scripted. Gives what it was.
    pub(super) fn empty(&mut self, number: ProvinceNumber) -> Result<Option<String>, Message> {
        if let Some(place) = self.place_in(number) {
            let told = self.told(&place);
            return self.remove(&[place]).map(|()| Some(told));
        }
        let plane = self.map()[number].plane;
        let file = &self.planes()[plane];
        let people = people_span(file).unwrap_or_default();
        let (mut edits, mut is_god) = (Vec::new(), false);
        for (province, command) in self.map().planes[plane].scripting(file) {
            is_god = command.is("god") || is_god && !command.is("commander");
            let is_own = match CommandSpec::find(command.name).map(|it| it.scope) {
                Some(Scope::Province) => true,
                Some(Scope::Commander) => !is_god,
                _ => command.selects_province(),
            };
            if province == number && is_own && !people.holds(command.span) {
                edits.push(file.without(&command));
            }
        }
        if edits.is_empty() {
            return Ok(None);
        }
        if self.map().is_start_in_any_era(number) {
            return Err(message!(
                "province-is-start",
                "this is a start, and what is scripted there belongs to its player; choose another province"
            ));
        }
        self.rewrite_plane(plane, edits)?;
        Ok(Some(format!(
            "What the map's author scripted in province {number}"
        )))
    }
}
