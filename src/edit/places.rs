//! What is scripted in a province, and taking it away.

use std::sync::Arc;

use super::Editor;
use super::populations::populations_span;
use crate::base::edit::Edit;
use crate::base::message::{Message, message};
use crate::base::words::{counted, spaced};
use crate::document::places::{self, Place};
use crate::game::{CommandSpec, Scope, Terrain};
use crate::gan::{Flags, Script};
use crate::map::Map;
use crate::mapfile::{ProvinceNumber, provenance};

impl Editor {
    pub(super) fn places(&self) -> Vec<Place> {
        places::places(self.planes(), self.map())
    }

    pub(super) fn place_in(&self, province: ProvinceNumber) -> Option<Place> {
        self.places().into_iter().find(|it| it.covers(province))
    }

    /// Gives `None` if the library lacks the script.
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

    /// Removes the `places`, and what the description tells of them.
    pub(super) fn remove_places(&mut self, places: &[Place]) -> Result<(), Message> {
        let mentions = Vec::from_iter(places.iter().flat_map(|it| self.mentions(it)));
        self.rewrite(|_, index, _| {
            let sections = places.iter().flat_map(|it| &it.sections);
            let own = sections.filter(|it| it.plane == index);
            own.map(|it| Edit::remove(it.span)).collect()
        })?;
        let has_all = |sentence: &str, all: &[String]| all.iter().all(|it| sentence.contains(it));
        self.edit_description(|it| mentions.iter().any(|all| has_all(it, all)), &[])
    }

    pub(super) fn describe(&self, place: &Place) -> String {
        let (name, seat) = (spaced(&place.seat().label), place.seat().province);
        let is_saga = place
            .sections
            .iter()
            .any(|it| it.far_from(self.planes()).is_some());
        match place.sections.len() - 1 {
            0 => format!("{name} in province {seat}"),
            more => format!(
                "{name} in province {seat}, with {},",
                counted(more, if is_saga { "other part" } else { "outpost" })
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
            self.spoiler(format!("{} is gone, as {why}", self.describe(place)));
        }
        self.remove_places(&places)
    }

    /// Whether a province has changed between land and sea since `before`, or has ceased to fit a `script`.
    pub(super) fn has_become_misfit(
        &self,
        before: &Map,
        province: ProvinceNumber,
        script: Option<&Arc<Script>>,
    ) -> bool {
        let (map, climate) = (self.map(), self.context.options.zones());
        let fits = |map: &Map, script: &Script| {
            let flags = Flags::holding(map, &map[province], climate);
            script.flags().fit(flags).is_ok()
        };
        (map[province].terrain ^ before[province].terrain).contains(Terrain::SEA)
            || script.is_some_and(|it| fits(before, it) && !fits(map, it))
    }

    /// Adds each plane's `lines` to our block, before its populations. Without a block they go at the end.
    pub(super) fn add_to_block(
        &mut self,
        lines: impl Fn(&Map, usize) -> String,
    ) -> Result<(), Message> {
        self.rewrite(|editor, index, file| {
            let (text, lines) = (&file.source.text, lines(editor.map(), index));
            let at = (populations_span(file).map(|it| it.start))
                .or(provenance::block_span(text).map(|it| it.end));
            Vec::from_iter(
                (!lines.is_empty()).then(|| Edit::insert(at.unwrap_or(text.len()), lines)),
            )
        })
    }

    pub(super) fn drop_misfits(&mut self, before: &Map) -> Result<(), Message> {
        let is_misfit = |place: &Place| {
            let mut outposts = place.provinces().skip(1);
            self.has_become_misfit(before, place.seat().province, self.script_of(place))
                || outposts.any(|it| self.has_become_misfit(before, it, None))
        };
        let misfits = self.places().into_iter().filter(is_misfit);
        let seats = Vec::from_iter(misfits.map(|it| it.seat().province));
        self.drop_places(&seats, "it no longer fits the land")
    }

    pub(super) fn clear(&mut self, number: ProvinceNumber) -> Result<String, Message> {
        self.allow_clearing(number)?;
        let (sides, had_throne) = (self.with_twin(number), self.map()[number].has_throne_site);
        let gone = self.remove_scripted(number)?.ok_or(message!(
            "nothing-scripted",
            "nothing is scripted there; choose another province"
        ))?;
        for &twin in &sides[1..] {
            if let Some(gone) = self.remove_scripted(twin)? {
                self.spoiler(format!("{gone} is its twin, and goes too"));
            }
        }
        if had_throne {
            self.note(match self.map()[number].is_throne() {
                true => "The game puts a throne of its own there",
                false => "The throne there is gone with it",
            });
        }
        self.mark_as_decided(&sides)?;
        Ok(format!("{gone} is cleared away"))
    }

    /// Takes away one of our places, or else what the map's author has scripted. Gives what it was.
    pub(super) fn remove_scripted(
        &mut self,
        number: ProvinceNumber,
    ) -> Result<Option<String>, Message> {
        if let Some(place) = self.place_in(number) {
            let described = self.describe(&place);
            return self.remove_places(&[place]).map(|()| Some(described));
        }
        let plane = self.map()[number].plane;
        let file = &self.planes()[plane];
        let people = populations_span(file).unwrap_or_default();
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
