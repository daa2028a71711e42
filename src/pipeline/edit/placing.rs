//! Puts a script in a province, or rolls it again.

use std::sync::Arc;

use super::sections::{self, Place};
use super::{Editor, Note, Refusal};
use crate::base::edit::Edit;
use crate::base::rng::{Seed, hash};
use crate::fairness::StartDistances;
use crate::game::Route;
use crate::gan::Script;
use crate::map::{Map, Stakes};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::pipeline::base_map::claims_of;
use crate::pipeline::block::place_lines;
use crate::pipeline::news::quest_news;
use crate::populate::{Candidate, Demand, Exclusion, Plan, Supplies, populate};

/// A roll may come out as it was, and a realm may find no room.
const TRIES: u64 = 8;

impl Editor {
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
        let scripted = sections.iter().map(|it| it.text(self.planes()));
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
        self.notes
            .extend(plan.notes.iter().cloned().map(Note::Plain));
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
            .extend(gone.map(|it| Note::Spoiler(format!("{it} makes way for it"))));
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
            String::from_iter(sections.map(|it| it.text(editor.planes())))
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
                .extend(gone.map(|it| Note::Spoiler(format!("{it} makes way for it"))));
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
}
