//! A map's companion mod, which tells each place's story in the game. It is made from the map's text alone.

mod chapters;
mod damage;
mod events;
mod gifts;
mod rumours;
mod tie;

use std::collections::BTreeMap;

use self::chapters::chapters;
use self::events::ModEvent;
use self::tie::Tie;
use super::{Document, MapName};
use crate::base::edit::Edit;
use crate::base::message::{Message, message};
use crate::base::rng::hash;
use crate::game::{Game, MAX_EVENTS, MAX_MOD_NAME_BYTES, Tables};
use crate::gan::story::Retelling;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::stories::{StoriesNote, with_markers, with_need_told};

/// The first line of every such mod, by which we know our own.
pub(crate) const MOD_WARNING: &str =
    "-- Reading on spoils the game: this file holds the stories of a map by semirandom.";
/// The first version whose events can name a province.
const DOM6_VERSION: &str = "6.36";

#[derive(Clone)]
pub(crate) struct Stories {
    game: Game,
    /// The mod's sites and events, which do not depend on the map's name.
    blocks: String,
    /// The site that ties each province to its events, in the games that need one.
    markers: BTreeMap<ProvinceNumber, String>,
    /// What happens in each province, with the gifts as they were trimmed.
    pub told: BTreeMap<ProvinceNumber, Vec<Retelling>>,
    pub rumours: usize,
    /// The least and the most that a start's territory gives, in gems.
    pub gifts: Option<[f64; 2]>,
    pub warnings: Vec<Message>,
}

impl Document {
    /// Makes the mod, if the map's text asks for one. It must be made anew after any change.
    pub(crate) fn with_stories(mut self, tables: &Tables) -> Self {
        let note = StoriesNote::of(&self.planes[0]).filter(|_| self.game().has_events());
        self.stories = note.map(|note| Stories::new(&self, note, tables).into());
        self
    }

    /// What a plane's file gains from the mod, if the map is called `name`.
    pub(super) fn story_edits(&self, plane: usize, name: &MapName) -> Vec<Edit> {
        let Some(stories) = self.stories.as_ref().filter(|it| it.is_needed()) else {
            return Vec::new();
        };
        let file = &self.planes[plane];
        let markers = stories
            .markers
            .iter()
            .map(|(&at, name)| (&self.map[at], name));
        let own = markers.filter(|(it, _)| it.plane == plane);
        let markers = with_markers(file, own.map(|(it, name)| (it.local, name.as_str())));
        let need = (plane == 0).then(|| with_need_told(file, &name.stories_file()));
        need.into_iter().chain(markers).collect()
    }
}

impl Stories {
    fn new(document: &Document, note: StoriesNote, tables: &Tables) -> Self {
        let (game, mut warnings) = (document.game(), Vec::new());
        let mut chapters = chapters(document, tables);
        let rumours = rumours::choose(&mut chapters, document, tables);
        let memories = tie::memories(
            &mut chapters,
            tables.free_memories(note.first_memory),
            game,
            &mut warnings,
        );
        let mut tied = tie::tie(chapters, document, tables, &mut warnings);
        let gifts = gifts::trim_all(&mut tied, &document.map);

        let (mut blocks, mut count) = (String::new(), rumours.len());
        let mut markers = BTreeMap::new();
        for (chapter, tie) in &tied {
            if let Tie::Marker(name) = tie {
                blocks += &events::marker_site(name);
                markers.insert(chapter.province, name.clone());
            }
        }
        for (chapter, tie) in &tied {
            let events = events::of_chapter(chapter, tie, &memories, game);
            count += events.len();
            blocks += &format!("\n-- {}\n", chapter.name);
            blocks.extend(events.iter().map(ModEvent::text));
        }
        blocks.extend((!rumours.is_empty()).then_some("\n-- Rumours\n"));
        blocks.extend(rumours.iter().map(|it| events::of_rumour(it, game).text()));
        if count > MAX_EVENTS {
            warnings.push(message!("too-many-events", "the stories take {count} events, and the game keeps about {MAX_EVENTS} for all mods; lower {option:percent}", count, MAX_EVENTS));
        }

        if tied.is_empty() {
            warnings.push(message!(
                "no-stories",
                "no place on this map has a story, so its mod is empty; {command:apply} adds places"
            ));
        }

        let mut told = BTreeMap::<_, Vec<_>>::new();
        for rumour in &rumours {
            told.entry(rumour.province)
                .or_default()
                .push(rumour.retold());
        }
        for (chapter, _) in &tied {
            let scenes = chapter.scenes.iter().map(|it| it.retold(game));
            told.entry(chapter.province).or_default().extend(scenes);
        }
        Self {
            game,
            blocks,
            markers,
            told,
            rumours: rumours.len(),
            gifts,
            warnings,
        }
    }

    /// Whether the map names the mod's sites, and so may not load without it.
    pub(crate) fn is_needed(&self) -> bool {
        !self.markers.is_empty()
    }

    /// What the game's list of mods calls it. Its last word tells it from the mod of another map of the same name.
    pub(crate) fn mod_name(&self, map: &MapName) -> String {
        let tag = hash(format!("{map}{}", self.blocks).as_bytes()) & 0xFF_FFFF;
        let (mut stem, ending) = (map.picture_stem(), format!(" stories {tag:06x}"));
        stem.truncate(MAX_MOD_NAME_BYTES - ending.len());
        stem + &ending
    }

    pub(crate) fn mod_text(&self, map: &MapName) -> String {
        let (name, stem) = (self.mod_name(map), map.picture_stem());
        let version = match self.game.numbers_event_provinces() {
            true => format!("#domversion {DOM6_VERSION}\n"),
            false => String::new(),
        };
        format!(
            "{MOD_WARNING}\n\n#modname \"{name}\"\n\
             #description \"Tells the stories of the places on the map {stem}. Turn it on for that map alone. Made by semirandom.\"\n\
             #version 1.00\n{version}{}",
            self.blocks
        )
    }
}
