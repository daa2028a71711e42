//! What the map view shows. The figures are quick and the picture is slow, so the page asks for each by itself.

use serde::{Deserialize, Serialize};

use super::state::Backend;
use super::wording::sentence;
use super::work::Work;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::edit::{ChangeReport, Choices};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::encode_png;
use crate::preview::Backdrop;
use crate::report::Disclosure;

#[derive(Deserialize)]
pub(super) struct View {
    #[serde(flatten)]
    work: Work,
    disclosure: Disclosure,
}

#[derive(Deserialize)]
pub(super) struct PlaneView {
    #[serde(flatten)]
    view: View,
    plane: usize,
}

#[derive(Deserialize)]
pub(super) struct ProvinceView {
    #[serde(flatten)]
    view: View,
    province: u32,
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
    /// Says so if the game will not show these pictures.
    painting_note: Option<String>,
    /// Whether the map has guardians or sites that only the game's full tables could weigh.
    wants_game_data: bool,
}

#[derive(Serialize)]
struct HistoryEntry {
    what: String,
    notes: Vec<String>,
}

pub(super) fn figures(
    backend: Backend,
    view: View,
) -> Result<MapFacts<impl Serialize + use<>>, Error> {
    let (reply, disclosure) = (backend.answer(&view.work.request()?)?, view.disclosure);
    let entry = |change: &ChangeReport| {
        let told = change
            .notes
            .iter()
            .filter(|it| disclosure.has_spoilers() || !it.is_spoiler());
        HistoryEntry {
            what: sentence(change.what.as_str()),
            notes: told.map(|it| sentence(it.text())).collect(),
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
        painting_note: reply.document.painting_note().map(sentence),
    })
}

pub(super) fn overlay(backend: Backend, view: View) -> Result<impl Serialize + use<>, Error> {
    let reply = backend.answer(&view.work.request()?)?;
    let planes = (0..reply.document.planes.len()).map(|it| {
        Ok(Backdrop::clone(
            &*reply.backdrop(it, view.disclosure.starts())?,
        ))
    });
    let planes = planes.collect::<Result<_, Error>>()?;
    Ok(reply.preview(planes, view.disclosure).overlay())
}

/// Gives a PNG.
pub(super) fn picture(backend: Backend, asked: PlaneView) -> Result<Vec<u8>, Error> {
    let PlaneView { view, plane } = asked;
    let reply = backend.answer(&view.work.request()?)?;
    if plane >= reply.document.planes.len() {
        return Err(Error::new(
            ErrorKind::Map,
            message!("no-such-plane", "the map has no such plane"),
        ));
    }
    Ok(encode_png(
        reply.backdrop(plane, view.disclosure.starts())?.picture(),
    ))
}

/// Says what may be done to a province.
pub(super) fn province(backend: Backend, asked: ProvinceView) -> Result<Choices, Error> {
    let View { work, disclosure } = asked.view;
    let cause = match backend
        .answer(&work.request()?)?
        .choices(ProvinceNumber(asked.province))
    {
        _ if disclosure.starts().is_hidden() => {
            message!(
                "starts-hidden",
                "what may be changed would give the starts away; show them first"
            )
        }
        None => message!(
            "cave-wall",
            "nothing can be changed in a cave wall; choose another province"
        ),
        Some(choices) if disclosure.has_spoilers() => return Ok(choices),
        Some(choices) => return Ok(choices.without_spoilers()),
    };
    Err(Error::new(ErrorKind::Edit, cause))
}
