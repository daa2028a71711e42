//! What the map view shows. The figures are quick and the picture is slow, so the page asks for each by itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::settings::FormSettings;
use super::state::Backend;
use super::wording::{remedy, sentence};
use super::work::Work;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::source::Source;
use crate::disk::window_files::SnapshotId;
use crate::edit::{ChangeReport, Choices};
use crate::fairness::StartDistances;
use crate::map::Guardians;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::encode_png;
use crate::mapfile::provenance::own_words;
use crate::mapfile::scenario::points_to_win;
use crate::preview::Backdrop;
use crate::report::Disclosure;
use crate::session::{LaterScripts, Reply, Request, Snapshot};

#[derive(Deserialize)]
pub(super) struct PlaneView {
    #[serde(flatten)]
    work: Work,
    plane: usize,
}

#[derive(Deserialize)]
pub(super) struct ProvinceView {
    #[serde(flatten)]
    work: Work,
    province: u32,
    /// The form's files as they are now, whose scripts can be put there even if the map was made without them.
    files: Option<FormSettings>,
}

#[derive(Serialize)]
pub(super) struct ProvinceOffer {
    #[serde(flatten)]
    choices: Choices,
    /// What an edit must carry to find these scripts, if they are not those that the map has had.
    snapshot: Option<SnapshotId>,
    /// Says which scripts are not on offer, as another has their name.
    notes: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct MapFacts<F> {
    facts: F,
    /// The list is empty while the starts are hidden, as an edit may speak of them.
    history: Vec<HistoryEntry>,
    /// Each plane has a name for its picture, which changes when the picture does.
    paintings: Vec<String>,
    /// Whether edits repaint the picture.
    has_world: bool,
    /// Whether the game will show its own painting in place of these pictures.
    is_painted_by_game: bool,
    /// Whether the map has guardians or sites that only the game's full tables could weigh.
    wants_game_data: bool,
    remedy: Option<String>,
    title: Option<String>,
    description: Option<String>,
    points_to_win: Option<i64>,
    /// `None` in a game that has no events.
    has_stories: Option<bool>,
    /// For each province, the starts that can take it first in the first year.
    first_year: Vec<Vec<usize>>,
    landmarks: Vec<(ProvinceNumber, String)>,
}

#[derive(Serialize)]
struct HistoryEntry {
    what: String,
    notes: Vec<String>,
}

pub(super) fn figures(
    backend: Backend,
    work: Work,
) -> Result<MapFacts<impl Serialize + use<>>, Error> {
    let request = work.request(backend)?;
    let (reply, disclosure) = (backend.answer(&request)?, work.disclosure);
    let (document, starts) = (&reply.document, disclosure.starts());
    let landmarks = document.painted_landmarks().into_iter();
    let entry = |change: &ChangeReport| {
        let told = change
            .notes
            .iter()
            .filter(|it| disclosure.has_spoilers() || !it.is_spoiler());
        HistoryEntry {
            what: sentence(change.what.as_str()),
            notes: told.map(|it| sentence(it.text().clone())).collect(),
        }
    };
    let history = disclosure
        .starts()
        .reveal(reply.changes().iter().map(entry).collect());
    Ok(MapFacts {
        facts: (reply.preview(Vec::new(), disclosure)).facts(&|it| sentence(it.clone())),
        history: history.unwrap_or_default(),
        paintings: (0..reply.document.planes.len())
            .map(|it| reply.painting_name(it, disclosure.starts()))
            .collect(),
        has_world: reply.document.world.is_some(),
        wants_game_data: reply.fairness.unweighed > 0 && reply.context.tables.can_be_completed(),
        is_painted_by_game: document.painting_note().is_some(),
        remedy: remedy(&request, &reply),
        title: own_words(&document.planes[0], "dom2title"),
        description: own_words(&document.planes[0], "description"),
        points_to_win: points_to_win(&document.planes[0]),
        has_stories: (document.game().has_events()).then_some(document.stories.is_some()),
        first_year: starts
            .reveal(first_year(&reply, disclosure))
            .unwrap_or_default(),
        // No landmark lies beside a start, so their gaps would show the starts.
        landmarks: (starts.reveal(
            landmarks
                .map(|(at, kind)| (at, kind.word().replace('-', " ")))
                .collect(),
        ))
        .unwrap_or_default(),
    })
}

/// While the guardians are hidden they bar nothing, as the gaps would show where the hard ones are.
fn first_year(reply: &Reply, disclosure: Disclosure) -> Vec<Vec<usize>> {
    let map = &reply.document.map;
    let guardians = match disclosure.has_spoilers() {
        true => Guardians::of_map(&reply.document.planes, map, &reply.context.tables),
        false => Guardians::default(),
    };
    let open = StartDistances::in_first_year(map, &guardians);
    let numbers = Vec::from_iter(open.starts.iter().map(|&it| map.start_number(it)));
    let holders = |province| {
        open.nearest(province)
            .filter_map(|it| numbers[it])
            .collect()
    };
    map.provinces.iter().map(|it| holders(it.number)).collect()
}

pub(super) fn overlay(backend: Backend, work: Work) -> Result<impl Serialize + use<>, Error> {
    let reply = backend.answer(&work.request(backend)?)?;
    let planes = (0..reply.document.planes.len()).map(|it| {
        Ok(Backdrop::clone(
            &*reply.backdrop(it, work.disclosure.starts())?,
        ))
    });
    let planes = planes.collect::<Result<_, Error>>()?;
    Ok(reply.preview(planes, work.disclosure).overlay())
}

/// Gives a PNG.
pub(super) fn picture(backend: Backend, asked: PlaneView) -> Result<Vec<u8>, Error> {
    let PlaneView { work, plane } = asked;
    let reply = backend.answer(&work.request(backend)?)?;
    if plane >= reply.document.planes.len() {
        return Err(Error::new(
            ErrorKind::Map,
            message!("no-such-plane", "the map has no such plane"),
        ));
    }
    Ok(encode_png(
        reply.backdrop(plane, work.disclosure.starts())?.picture(),
    ))
}

/// Says what may be done to a province.
pub(super) fn province(backend: Backend, asked: ProvinceView) -> Result<ProvinceOffer, Error> {
    let (work, disclosure) = (&asked.work, asked.work.disclosure);
    let refusal = |cause| Error::new(ErrorKind::Edit, cause);
    if disclosure.starts().is_hidden() {
        return Err(refusal(message!(
            "starts-hidden",
            "what may be changed would give the starts away; show them first"
        )));
    }
    let mut request = work.request(backend)?;
    let files = asked.files.filter(|_| disclosure.has_spoilers());
    let (mut snapshot, mut notes) = (None, Vec::new());
    if let Some(mut files) = files {
        let quiet = backend.quiet();
        files.drop_missing_folders(quiet.listener);
        let mut layers = quiet.reader().layers(&files.game_and_files()?)?;
        let older = quiet.reader().keep_newest(&mut layers);
        notes.extend(older.iter().map(|it| sentence(it.message())));
        snapshot = kept_if_new(backend, layers, &request)?;
    }
    let later = snapshot.and_then(|it| backend.snapshot(it));
    let from = work.edits.len();
    (request.later_scripts).extend(later.map(|snapshot| LaterScripts { from, snapshot }));
    let choices = backend
        .answer(&request)?
        .choices(ProvinceNumber(asked.province));
    let choices = choices.ok_or(refusal(message!(
        "cave-wall",
        "nothing can be changed in a cave wall; choose another province"
    )))?;
    Ok(ProvinceOffer {
        choices: match disclosure.has_spoilers() {
            true => choices,
            false => choices.without_spoilers(),
        },
        snapshot,
        notes,
    })
}

/// Keeps a snapshot of these scripts, unless the `request` has them already.
fn kept_if_new(
    backend: Backend,
    layers: Vec<Vec<Arc<Source>>>,
    request: &Request,
) -> Result<Option<SnapshotId>, Error> {
    let last = request.later_scripts.last().map(|it| &it.snapshot);
    let in_force = last
        .or(request.settings.snapshot.as_ref())
        .map(|it| it.layers.clone());
    let [now, before] = [layers, in_force.unwrap_or_default()].map(|layers| Snapshot {
        layers,
        ..Snapshot::default()
    });
    let is_newer = SnapshotId::of(&now) != SnapshotId::of(&before);
    is_newer.then(|| backend.keep(now)).transpose()
}
