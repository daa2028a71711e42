//! What is scripted in a province.

use std::sync::Arc;

use super::sections::{self, Place};
use super::{Editor, Refusal};
use crate::base::edit::Edit;
use crate::base::rng::{Seed, hash};
use crate::base::words::counted;
use crate::fairness::StartDistances;
use crate::game::{CommandSpec, Route, Scope, Terrain};
use crate::gan::{Flags, Script};
use crate::map::{Garrison, Map, Stakes};
use crate::mapfile::provenance::POPULATIONS;
use crate::mapfile::{Command, MapFile, ProvinceNumber};
use crate::options::Options;
use crate::pipeline::base_map::claims_of;
use crate::pipeline::block::{place_lines, population_lines, quest_news};
use crate::populate::{Candidate, Demand, Exclusion, Plan, Supplies, people_feeding, populate};

/// A roll may come out as it was, and a realm may find no room.
const TRIES: u64 = 8;

impl Editor {
    pub(super) fn places(&self) -> Vec<Place> {
        sections::places(self.planes(), self.map())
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
        let provinces = &mut self.base.map.provinces;
        provinces.iter_mut().for_each(|it| it.filled_before = false);
        for province in places.iter().flat_map(Place::provinces) {
            provinces[province.index()].filled_before = true;
        }
    }

    /// With what the description tells of them.
    pub(super) fn remove(&mut self, places: &[Place]) -> Result<(), Refusal> {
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

    fn told(&self, place: &Place) -> String {
        let (name, seat) = (place.seat().label.replace('_', " "), place.seat().province);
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
    ) -> Result<(), Refusal> {
        let mut places = self.places();
        places.retain(|place| provinces.iter().any(|&it| place.covers(it)));
        for place in &places {
            self.notes
                .push(format!("{} is gone, as {why}", self.told(place)));
        }
        self.remove(&places)
    }

    pub(super) fn drop_misfits(&mut self, before: &Map) -> Result<(), Refusal> {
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

    pub(super) fn clear(&mut self, number: ProvinceNumber) -> Result<String, Refusal> {
        let gone = self
            .empty(number)?
            .ok_or("nothing is scripted there; choose another province")?;
        self.keep(&[number])?;
        Ok(format!("{gone} is cleared away"))
    }

    /// Takes away one of our places, or else what the map's author has scripted. Gives what it was.
    fn empty(&mut self, number: ProvinceNumber) -> Result<Option<String>, Refusal> {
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
            if province == number
                && is_own
                && !(people.start..people.end).contains(&command.span.start)
            {
                edits.push(file.without(&command));
            }
        }
        if edits.is_empty() {
            return Ok(None);
        }
        if self.map().is_start_in_any_era(number) {
            return Err("this is a start, and what is scripted there belongs to its player; choose another province".into());
        }
        self.rewrite(|_, index, _| {
            if index == plane {
                edits.clone()
            } else {
                Vec::new()
            }
        })?;
        Ok(Some(format!(
            "What the map's author scripted in province {number}"
        )))
    }

    /// The map as one script that the host puts in a province sees it.
    fn open_at(&self, number: ProvinceNumber) -> Map {
        let mut map = self.map().clone();
        map.provinces.iter_mut().for_each(|it| it.twin = None);
        let province = &mut map.provinces[number.index()];
        (
            province.is_edited,
            province.filled_before,
            province.authored,
        ) = (false, false, false);
        map
    }

    fn has_room_for(
        &self,
        script: &Script,
        number: ProvinceNumber,
        places: &[Place],
    ) -> Result<(), Refusal> {
        let others = places
            .iter()
            .filter(|it| it.seat().label == script.label() && !it.covers(number));
        let seats = Vec::from_iter(others.map(|it| it.seat().province));
        match seats.first() {
            Some(seat) if seats.len() >= script.max_uses() as usize => Err(format!(
                "this script may not lie on a map so often; clear it in province {seat} first"
            )),
            _ if seats
                .iter()
                .any(|it| self.map()[number].touching.contains(it)) =>
            {
                Err("this script lies next door already; choose another province".into())
            }
            _ => Ok(()),
        }
    }

    /// The error says why the province takes no script at all.
    pub(super) fn scripts_for(
        &self,
        number: ProvinceNumber,
    ) -> Result<Vec<&Arc<Script>>, Exclusion> {
        let (map, places) = (self.open_at(number), self.places());
        Exclusion::of(&map, &map[number]).map_or(Ok(()), Err)?;
        let distances = StartDistances::new(&map, Route::Any);
        let candidate =
            Candidate::new(&map, &distances, &map[number], self.context.options.zones());
        let fits = |it: &&Arc<Script>| {
            !it.header.each
                && candidate.admits(it, map.game).is_ok()
                && self.has_room_for(it, number, &places).is_ok()
        };
        Ok(self.context.scripts.iter().filter(fits).collect())
    }

    /// Another for each state of the map, so that a roll can be asked for again and again.
    pub(super) fn seed(&self) -> Seed {
        // The title and the picture's name follow the file's, which must not matter.
        let sections = sections::all(self.planes(), self.map());
        let scripted = sections
            .iter()
            .map(|it| self.planes()[it.plane].source.slice(it.span));
        Seed(hash(String::from_iter(scripted).as_bytes()))
    }

    pub(super) fn plan(
        &self,
        map: &Map,
        scripts: &[Arc<Script>],
        options: &Options,
        standing: &Stakes,
        seed: Seed,
    ) -> Result<Plan, Refusal> {
        let (library, tables) = (&self.context.library, &self.context.tables);
        let supplies = Supplies {
            scripts,
            gods: &[],
            demands: &Demand::all(options, library)?,
            resources: &library.resources,
            tables,
            options,
        };
        populate(
            map,
            &[],
            standing,
            claims_of(self.planes(), tables),
            supplies,
            seed,
        )
    }

    /// The province is empty.
    fn put(&mut self, number: ProvinceNumber, name: &str, seed: Seed) -> Result<(), Refusal> {
        let demand = format!("{number}={name}");
        let flag = format!("--place {demand}: ");
        let options = Options {
            percent: 0,
            quests: Some(0),
            place: vec![demand],
            require: Vec::new(),
            ..self.context.options.clone()
        };
        let (script, map) = (
            self.context.library.script_named(name),
            self.open_at(number),
        );
        script.map_or(Ok(()), |it| self.has_room_for(it, number, &self.places()))?;
        let plan = self
            .plan(
                &map,
                script.cloned().as_slice(),
                &options,
                &Stakes::default(),
                seed,
            )
            .map_err(|cause| cause.replacen(&flag, "", 1))?;
        // After the block, where a later `apply` leaves it.
        self.rewrite(|_, index, file| {
            let (text, lines) = (&file.source.text, place_lines(&map, &plan, index));
            // A blank line parts it from whatever the host may add by hand.
            let edit = match () {
                () if text.ends_with("\n\n") => Edit::insert(text.len() - 1, lines.clone()),
                () if text.ends_with('\n') => Edit::insert(text.len(), format!("{lines}\n")),
                () => Edit::insert(text.len(), format!("\n{lines}\n")),
            };
            Vec::from_iter((!lines.is_empty()).then_some(edit))
        })?;
        self.retell(|_| false, &Vec::from_iter(quest_news(&plan)))?;
        self.keep(&Vec::from_iter(plan.parts().map(|it| it.1.province)))
    }

    fn now_holds(&self, number: ProvinceNumber) -> String {
        let place = self.place_in(number).map(|it| self.told(&it));
        place.unwrap_or_default()
    }

    pub(super) fn place(&mut self, number: ProvinceNumber, name: &str) -> Result<String, Refusal> {
        let seed = self.seed();
        let gone = self.empty(number)?;
        self.notes
            .extend(gone.map(|it| format!("{it} makes way for it")));
        self.put(number, name, seed)?;
        Ok(format!("{} is placed", self.now_holds(number)))
    }

    pub(super) fn reroll(&mut self, number: ProvinceNumber) -> Result<String, Refusal> {
        let (old, seed) = (self.place_in(number), self.seed().nth(number.0.into()));
        let seat = old.as_ref().map_or(number, |it| it.seat().province);
        if let Some(place) = old.as_ref().filter(|it| self.script_of(it).is_none()) {
            let label = &place.seat().label;
            return Err(format!(
                "the library has no script {label}; give its folder with --gan, or place another"
            ));
        }
        // A script for every start cannot be rolled for one alone.
        let own = old
            .as_ref()
            .and_then(|it| self.script_of(it))
            .filter(|it| !it.header.each)
            .cloned();
        let mut choices = self
            .scripts_for(seat)
            .map_err(|why| format!("this province is {why}; choose another"))?;
        choices.retain(|it| {
            let (cultures, culture) = (&it.header.cultures, self.map()[seat].culture);
            !it.header.quest
                && (cultures.is_empty() || culture.is_none_or(|it| cultures.contains(&it)))
        });
        let text = |editor: &Self| {
            let sections = editor.place_in(seat).into_iter().flat_map(|it| it.0);
            String::from_iter(sections.map(|it| editor.planes()[it.plane].source.slice(it.span)))
        };
        let mut outcome = Err("no script fits this province; choose another".to_owned());
        for seed in (0..TRIES).map(|it| seed.nth(it)) {
            let Some(script) = own.as_ref().or(seed.stream().pick(&choices).copied()) else {
                break;
            };
            let mut tried = self.clone();
            let gone = tried.empty(seat)?.filter(|_| own.is_none());
            tried
                .notes
                .extend(gone.map(|it| format!("{it} makes way for it")));
            outcome = tried.put(seat, script.label(), seed).map(|()| tried);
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
        Ok(format!("{} is {verb}", self.now_holds(seat)))
    }

    /// On a map made with `--populations`, they follow the terrain, the starts and the guardians.
    pub(super) fn recount_people(&mut self) -> Result<(), Refusal> {
        self.rewrite(|editor, index, file| {
            let Some(span) = people_span(file) else {
                return Vec::new();
            };
            let (map, plane) = (editor.map(), &editor.map().planes[index]);
            let garrisons = Garrison::of_map(editor.planes(), map, &editor.context.tables);
            let is_outside = |it: &Command| !(span.start..span.end).contains(&it.span.start);
            let own = plane
                .scripting(file)
                .filter(|it| it.1.is("population") && is_outside(&it.1));
            let own = Vec::from_iter(own.map(|it| it.0));
            let open = map.playable().filter(|it| {
                it.plane == index
                    && (it.filled_before || !it.authored)
                    && !map.is_start_in_any_era(it.number)
                    && !own.contains(&it.number)
            });
            let people = open.map(|it| {
                (
                    it.number,
                    people_feeding(it.terrain, garrisons.get(&it.number)),
                )
            });
            let text = population_lines(map, people);
            Vec::from_iter((text != file.source.slice(span)).then_some(Edit { span, text }))
        })
    }
}

/// Of the lines that `--populations` wrote.
pub(super) fn people_span(file: &MapFile) -> Option<crate::base::source::Span> {
    let text = &file.source.text;
    let start = memchr::memmem::find(text.as_bytes(), format!("\n\n{POPULATIONS}\n").as_bytes())?;
    Some(sections::extent(text, start + 2))
}
