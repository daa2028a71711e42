//! The finished map: its name and title, and saving it for the game or in a folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::commands::ShownCommands;
use super::invitation::invitation;
use super::players::PlayerRow;
use super::state::Backend;
use super::wording::sentence;
use super::work::Work;
use crate::base::error::Error;
use crate::disk::{self, game_folders, home};
use crate::document::MapName;
use crate::edit::{Change, ChangeKind};
use crate::game::Game;
use crate::mapfile::provenance::own_words;
use crate::options::{Title, Word};
use crate::report::summary::Summary;
use crate::session::paths::{folder_of, map_name, name_of};
use crate::session::{Audience, Folder, Origin, Output, Reply, Request, Silent};
use crate::trial;

#[derive(Deserialize)]
pub(super) struct SaveRequest {
    #[serde(flatten)]
    pub work: Work,
    /// Any words, of which the files get the nearest name that they can have. `None` for the usual one.
    name: Option<String>,
    /// `None` for the game's own.
    folder: Option<PathBuf>,
    #[serde(default)]
    replace: bool,
    #[serde(default)]
    no_preview: bool,
}

#[derive(Deserialize)]
pub(super) struct PlanRequest {
    #[serde(flatten)]
    map: SaveRequest,
    /// The folder under "To keep", whether or not the commands are shown for it.
    own_folder: Option<PathBuf>,
    #[serde(default)]
    players: Vec<PlayerRow>,
}

pub(super) struct FinishedMap {
    pub request: Request,
    /// What the game's list of maps will call it.
    title: String,
    /// The map as the page shows it, which differs only in its name and title.
    viewed: Reply,
}

/// What is known before anything is written.
#[derive(Serialize)]
pub(super) struct SavePlan {
    name: String,
    title: String,
    game: String,
    game_settings: Vec<String>,
    /// The message for the players' chat.
    invitation: String,
    /// The pictures that the map names in vain, which can be neither installed nor packed.
    missing_pictures: Vec<String>,
    zips: Vec<OfferedZips>,
    /// `None` in a game that has no events.
    has_stories: Option<bool>,
    /// How many stories and rumours its mod tells.
    stories: Option<String>,
    can_be_tried: bool,
    /// `None` where it cannot be known.
    maps_folder: Option<String>,
    /// Where its files go if it is saved in the user's folder.
    own_place: Option<String>,
    #[serde(flatten)]
    again: ShownCommands,
}

#[derive(Serialize)]
struct OfferedZips {
    audience: &'static str,
    /// The map's, and then any of its mod.
    names: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Saved {
    folder: String,
    files: Vec<String>,
}

/// A map of one name has one place in a folder, whatever was done to it. Dominions 3 has no known folder on Windows, so
/// there the user's may be the game's, which finds no map in a further one.
fn place_in(folder: &Path, name: &MapName, game: Game) -> Result<PathBuf, Error> {
    let mut place = home::whole(folder)?;
    place.extend((game != Game::Dom3).then_some(name.as_str()));
    Ok(place)
}

impl SaveRequest {
    pub(super) fn finished(&self, backend: Backend) -> Result<FinishedMap, Error> {
        let mut request = self.work.request(backend)?;
        let chosen = chosen_title(&request);
        let name = match self.name.as_ref().or(chosen.as_ref()) {
            Some(words) => MapName::existing(words.clone()).mended(),
            None => request.name_for(request.seed).mended(),
        };
        let viewed = backend.state.session.answer(&request, backend.listener)?;
        let game = viewed.document.game();
        let title = chosen.or_else(|| self.title_in_file(&request, &viewed));
        let title = title.or(self.name.clone()).unwrap_or(name.to_string());
        let place = self
            .folder
            .as_ref()
            .map(|it| place_in(it, &name, game))
            .transpose()?;

        let mut changes = request.changes.take().unwrap_or_default();
        // A new world always gets a folder of its own, and an edited one does not.
        let must_lie_flat = place.is_some() && game == Game::Dom3 && request.origin.map().is_none();
        if !changes.is_empty() || matches!(request.origin, Origin::Open(_)) || must_lie_flat {
            // An edit must change something, and takes the name for the title unless it is given one.
            let is_titled = changes.iter().any(|it| it.title().is_some());
            if !is_titled && (changes.is_empty() || title != name.as_str()) {
                changes.push(Change::read(ChangeKind::Title, &title)?);
            }
            request.changes = Some(changes);
        } else if request.settings.options.title.is_none() && title != name.as_str() {
            request.settings.options.set("title", &title)?;
        }
        request.output = Output {
            name: Some(name),
            force: self.replace,
            no_preview: self.no_preview,
            // A look at the guardians in the window does not put them on the preview that is saved.
            disclosure: self.work.disclosure.without_spoilers(),
            ..request.output
        };
        request.output.folder = match place {
            Some(place) if request.is_nested(game) => Folder::Given(folder_of(&place).into()),
            Some(place) => Folder::Given(place),
            None => Folder::Game,
        };
        Ok(FinishedMap {
            request,
            title,
            viewed,
        })
    }

    /// A title that only repeats the map's earlier name gives way to a new name.
    fn title_in_file(&self, request: &Request, viewed: &Reply) -> Option<String> {
        let old_name = map_name(request.origin.map()?);
        let own = own_words(&viewed.document.planes[0], "dom2title")?;
        (self.name.is_none() || own != old_name.as_str()).then_some(own)
    }
}

fn chosen_title(request: &Request) -> Option<String> {
    let edited = request
        .changes
        .iter()
        .flatten()
        .rev()
        .find_map(Change::title);
    let set = request.settings.options.title.as_ref().map(Title::word);
    edited.map(String::from).or(set)
}

pub(super) fn plan(backend: Backend, asked: PlanRequest) -> Result<SavePlan, Error> {
    let FinishedMap {
        request,
        title,
        mut viewed,
    } = asked.map.finished(backend)?;
    let (game, name) = (viewed.document.game(), request.name_for(request.seed));
    // The mod's file is named after the map.
    viewed.name = name.clone();
    let Summary {
        game_settings,
        stories,
        ..
    } = viewed.summary(request.output.disclosure);
    let game_settings = Vec::from_iter(game_settings.into_iter().map(sentence));
    let audiences = Audience::ALL.into_iter().filter(|it| it.suits(game));
    let offer = |it: Audience| OfferedZips {
        audience: it.word(),
        names: it.zip_names(&name, stories.is_some()),
    };
    let shown = |path: Result<PathBuf, Error>| Some(path.ok()?.display().to_string());
    Ok(SavePlan {
        name: name.to_string(),
        game: game.to_string(),
        invitation: invitation(&viewed, &title, &asked.players, &game_settings),
        title,
        game_settings,
        missing_pictures: (viewed.document.missing_pictures())
            .map(|(_, it)| it.name.clone())
            .collect(),
        zips: audiences.map(offer).collect(),
        has_stories: game.has_events().then_some(stories.is_some()),
        stories: stories.as_ref().map(ToString::to_string),
        can_be_tried: trial::insist_on_game(game).is_ok(),
        maps_folder: shown(game_folders::maps_folder(game, &Silent)),
        own_place: asked
            .own_folder
            .and_then(|it| shown(place_in(&it, &name, game))),
        again: ShownCommands::new(backend, &asked.map.work.origin, &request, game),
    })
}

pub(super) fn save(backend: Backend, asked: SaveRequest) -> Result<Saved, Error> {
    let request = asked.finished(backend)?.request;
    let summary = disk::save(&request, &*backend.answer(&request)?, backend.listener)?;
    (summary.warnings.into_iter()).for_each(|it| backend.listener.warn(it));
    Ok(Saved {
        folder: folder_of(Path::new(&summary.map)).display().to_string(),
        files: summary
            .files
            .iter()
            .map(|it| name_of(Path::new(it)))
            .collect(),
    })
}
