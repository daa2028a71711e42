//! Evens a map out again with as few changes as will do, and none to what the host has decided.

use std::collections::BTreeSet;

use super::ground::{Ground, SIZE_WORDS};
use super::text::TerrainEdit;
use super::{Editor, Note};
use crate::base::message::{Message, message};
use crate::base::rng::{Seed, Stream};
use crate::base::words::counted;
use crate::document::places::Place;
use crate::document::{recorded_homelands, targets_of};
use crate::fairness::{Fairness, Figure, FigureScorer, within};
use crate::game::{Route, Terrain};
use crate::make::block::place_lines;
use crate::make::description::{quest_sentences, rumours};
use crate::map::{Guardians, Map, Province};
use crate::mapfile::{ProvinceNumber, provenance};
use crate::options::Options;
use crate::populate::throne_moves;

const LAND: [Terrain; 6] = [
    Terrain::empty(),
    Terrain::FARM,
    Terrain::FOREST,
    Terrain::HIGHLAND,
    Terrain::SWAMP,
    Terrain::WASTE,
];
const STEPS_PER_START: usize = 250;
const SCRIPT_TRIES: u64 = 4;

/// What a search must leave unharmed at every step. A search that preserves less gets further, but may end by missing a target that was met.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Preserve {
    None,
    /// The targets that are met.
    Targets,
    /// The met targets, and the land that any scripted place depends on.
    Places,
}

impl Editor {
    pub(super) fn rebalance(&mut self) -> Result<String, Message> {
        if self.map().starts.len() < 2 {
            return Err(message!(
                "no-starts",
                "the map has no starts to compare; place some with {command:apply}"
            ));
        }
        let (seed, before) = (self.seed().child("rebalance"), self.map().clone());
        let mut scripts_are_placed = false;
        let even_scripts = |editor: &mut Self, before: &Fairness| {
            // What follows from the land counts in the scripts' figures too.
            editor.check_stop()?;
            editor.recount_populations()?;
            if editor.misses(&Figure::OF_SCRIPTS)? {
                editor.place_scripts_again(before, seed.child("scripts"))?;
            }
            Ok(())
        };
        if self.misses(&Figure::OF_THRONES)? {
            // A throne is a wall in the first year, so the hard places may have to move with it.
            self.keeping_targets(
                &[Preserve::Places, Preserve::Targets],
                |it, preserve, before| {
                    it.move_thrones(seed.child("thrones"))?;
                    match preserve {
                        Preserve::Places => Ok(()),
                        _ => even_scripts(it, before),
                    }
                },
            )?;
        }
        if self.misses(&Figure::OF_LAND)? {
            let levels = [Preserve::None, Preserve::Targets, Preserve::Places];
            scripts_are_placed = self.keeping_targets(&levels, |it, preserve, before| {
                let land = it.map().clone();
                it.reshape_land(preserve, &mut seed.child("land").stream())?;
                it.drop_misfits(&land)?;
                even_scripts(it, before)
            })?;
        }
        if !scripts_are_placed {
            self.keeping_targets(&[Preserve::None], |it, _, before| even_scripts(it, before))?;
        }
        self.even_garrisons(&before)?;
        let is_changed = !self.notes.is_empty();
        if self.map().throne_sites().next().is_some() && self.misses(&Figure::OF_THRONES)? {
            self.note("The thrones that the map places as sites stay where they are");
        }
        Ok(match (is_changed, self.measured()?.missed.is_empty()) {
            (true, true) => "The rest is evened out",
            (true, false) => {
                "The rest is evened out as far as it can be without moving starts or borders"
            }
            (false, true) => "The map is even already",
            (false, false) => "Nothing could be evened out without moving starts or borders",
        }
        .into())
    }

    /// Makes a change with the first of the `levels` that leaves every met target met. If none does, nothing changes and the result is false.
    fn keeping_targets(
        &mut self,
        levels: &[Preserve],
        change: impl Fn(&mut Self, Preserve, &Fairness) -> Result<(), Message>,
    ) -> Result<bool, Message> {
        let before = self.measured()?;
        for &preserve in levels {
            let mut changed = self.clone();
            change(&mut changed, preserve, &before)?;
            if changed.measured()?.newly_missed(&before) == 0 {
                *self = changed;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn check_stop(&self) -> Result<(), Message> {
        self.stop.check().map_err(|stopped| *stopped.message)
    }

    /// Measuring a large map takes a while, so a stop is heeded first.
    fn measured(&self) -> Result<Fairness, Message> {
        self.check_stop()?;
        Ok(self.fairness())
    }

    fn misses(&self, figures: &[Figure]) -> Result<bool, Message> {
        let fairness = self.measured()?;
        Ok(figures.iter().any(|&it| fairness.misses(it)))
    }

    fn scorer(&self) -> FigureScorer {
        let homelands = recorded_homelands(&self.planes()[0], self.map(), &self.context.tables);
        FigureScorer::new(self.map(), homelands, targets_of(&self.planes()[0]))
    }

    /// Keeps each proposed terrain that brings the land nearer to its targets, then takes back those that are not needed.
    fn search_terrain(
        &self,
        preserve: Preserve,
        mut propose: impl FnMut(&Map) -> Option<(ProvinceNumber, Terrain)>,
    ) -> Map {
        let (scorer, mut map) = (self.scorer(), self.map().clone());
        let mut cost = scorer.penalty(&map, &Figure::OF_LAND);
        let mut held = scorer.met(&map, &Figure::OF_LAND);
        held.retain(|_| preserve >= Preserve::Targets);
        let mut attempt = |map: &mut Map, (at, terrain): (ProvinceNumber, _), takes_equal: bool| {
            let old = std::mem::replace(&mut map.provinces[at.index()].terrain, terrain);
            let new = scorer.penalty(map, &Figure::OF_LAND);
            if (new < cost || takes_equal && new == cost) && scorer.meets(map, &held) {
                cost = new;
            } else {
                map.provinces[at.index()].terrain = old;
            }
            cost
        };
        for _ in self.stop.interrupt(0..STEPS_PER_START * map.starts.len()) {
            if propose(&map).is_some_and(|change| attempt(&mut map, change, false) == 0.0) {
                break;
            }
        }
        for old in self.stop.interrupt(&self.map().provinces) {
            if old.terrain != map[old.number].terrain {
                attempt(&mut map, (old.number, old.terrain), true);
            }
        }
        map
    }

    fn move_thrones(&mut self, seed: Seed) -> Result<(), Message> {
        let mut terrain_changes = Vec::new();
        let guardians = Guardians::of_map(self.planes(), self.map(), &self.context.tables);
        for [from, to] in throne_moves(self.map(), &guardians, &self.scorer(), seed, &self.stop) {
            terrain_changes.push(TerrainEdit::new(from, Terrain::THRONE, Terrain::empty()));
            terrain_changes.push(self.throne_mark(to));
            let [from, to] = [from, to].map(|it| self.title_of(it));
            self.note(format!("The throne's place in {from} moves to {to}"));
        }
        self.edit_terrain(&terrain_changes)
    }

    fn reshape_land(&mut self, preserve: Preserve, rng: &mut Stream) -> Result<(), Message> {
        let old = self.map();
        // A script's place depends on its neighbours too, and the host's own must go on fitting.
        let is_chosen = |it: ProvinceNumber| {
            (old[it].is_edited || preserve == Preserve::Places) && old[it].filled_before
        };
        let is_free = |it: &&Province| {
            !it.is_edited && !it.filled_before && !it.authored && !old.is_start(it.number)
        };
        let near = [1, 2].map(|steps| {
            let starts = old.starts.iter();
            let all = starts.flat_map(|it| within(old, it.province, Route::Foot, steps));
            Vec::from_iter(all.filter(is_free).map(|it| it.number))
        });
        let mut turn = 0;
        let new = self.search_terrain(preserve, |map| {
            // Sizes come first, since they leave the picture and the names true.
            turn += 1;
            let ring = rng.below(near.len());
            let province = &map[*rng.pick(&near[ring])?];
            let may_repaint = self.has_world()
                && turn > STEPS_PER_START * map.starts.len() / 4
                && !province.is(Terrain::SEA)
                && !province.neighbours().any(is_chosen);
            let ground = Ground {
                size: rng.pick(&SIZE_WORDS).map(|&(_, size)| size),
                cover: rng
                    .pick(&LAND)
                    .map(|&it| it | (province.terrain & Terrain::CAVE))
                    .filter(|_| may_repaint),
            };
            Some((province.number, ground.on(province.terrain)))
        });
        self.check_stop()?;
        let mut terrain_changes = Vec::new();
        for (was, is) in self.document.map.provinces.iter().zip(&new.provinces) {
            if was.terrain != is.terrain {
                terrain_changes.push(TerrainEdit::between(was.number, was.terrain, is.terrain));
                let note = format!("{} is now {}", was.title(), is.terrain.describe(new.game));
                self.notes.push(Note::Plain(note.into()));
            }
        }
        self.edit_terrain(&terrain_changes)
    }

    /// Places the scripts of our block again, round those that the host has chosen. The targets that were met `before` come first.
    fn place_scripts_again(&mut self, before: &Fairness, seed: Seed) -> Result<(), Message> {
        let demands = self.context.demands.iter().flatten();
        let demanded = BTreeSet::from_iter(demands.map(|it| it.script.label()));
        let is_free = |place: &Place| {
            let seat = place.seat();
            let block = provenance::block_span(&self.planes()[seat.plane].source.text);
            block.is_some_and(|it| it.holds(seat.span))
                && !place.provinces().any(|it| self.map()[it].is_edited)
                && !self.map()[seat.province].is_throne()
                && !demanded.contains(&*seat.label)
                // A script that the library lacks could not come back.
                && self.script_of(place).is_some()
        };
        let (free, kept): (Vec<_>, Vec<_>) = self.places().into_iter().partition(is_free);
        if free.is_empty() {
            return Ok(());
        }
        let is_quest = |it: &&Place| self.script_of(it).is_some_and(|it| it.header.quest);
        let options = Options {
            quests: Some(free.iter().filter(is_quest).count() as u32),
            guarded_thrones: None,
            ..self.context.options.clone()
        };
        let mut scripts = self.context.scripts.clone();
        scripts.retain(|script| kept.iter().all(|it| it.seat().label != script.label()));
        let mut bare = self.clone();
        bare.remove_places(&free)?;
        let mut existing = Guardians::of_map(bare.planes(), bare.map(), &self.context.tables);
        existing.retain(|it| bare.map()[it].filled_before || bare.map()[it].authored);
        let rank = |editor: &Self| {
            let fairness = editor.measured()?;
            Ok::<_, Message>((fairness.newly_missed(before), fairness.unfairness()))
        };
        // The map's own seed draws much the same scripts again.
        let own = self.document.recipe().map(|it| it.seed);
        let others = (0..SCRIPT_TRIES).map(|it| seed.nth(it));
        for seed in own.into_iter().chain(others) {
            let plan = bare.plan(bare.map(), &scripts, &options, &[], &existing, seed)?;
            self.check_stop()?;
            let mut refilled = bare.clone();
            refilled.add_to_block(|map, plane| place_lines(map, &plan, plane))?;
            let fresh = Vec::from_iter(quest_sentences(&plan).chain(rumours(&plan, seed)));
            refilled.edit_description(|_| false, &fresh)?;
            refilled.recount_populations()?;
            if rank(&refilled)? < rank(self)? {
                let places = counted(plan.placements.len(), "scripted place");
                refilled.note(format!("{places} are placed again"));
                *self = refilled;
            }
            if !self.misses(&Figure::OF_SCRIPTS)? {
                break;
            }
        }
        Ok(())
    }
}
