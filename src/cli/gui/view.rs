//! What the map view shows. The figures are quick and the picture is slow, so the page asks for each by itself.

use std::sync::Arc;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::opened::{Opened, Stage, Work};
use super::wording::sentence;
use super::workshop::Workshop;
use crate::cli::disclosure::Disclosure;
use crate::edit::Choices;
use crate::make::{Draft, Maker};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::encode_png;
use crate::preview::{Backdrop, Preview};
use crate::report::spoilers;

#[derive(Deserialize)]
pub(super) struct View {
    #[serde(flatten)]
    work: Work,
    disclosure: Disclosure,
}

#[derive(Deserialize)]
pub(super) struct OfPlane {
    #[serde(flatten)]
    work: Work,
    plane: usize,
}

#[derive(Deserialize)]
pub(super) struct OfProvince {
    #[serde(flatten)]
    view: View,
    province: u32,
}

#[derive(Serialize)]
pub(super) struct Figures<F> {
    facts: F,
    /// Empty while the starts are hidden, as an edit may speak of them.
    history: Vec<Step>,
    /// One for each plane, which changes when its picture does.
    paintings: Vec<String>,
    /// Whether edits repaint the picture.
    has_world: bool,
}

#[derive(Serialize)]
struct Step {
    what: String,
    notes: Vec<String>,
}

struct Shown {
    opened: Arc<Opened>,
    stage: Arc<Stage>,
    draft: Draft,
}

impl Shown {
    fn of(workshop: &Workshop, work: &Work) -> anyhow::Result<Self> {
        let opened = workshop.opened(&work.origin)?;
        let stage = opened.after(&work.edits)?;
        let draft = stage.editor.current();
        Ok(Self {
            opened,
            stage,
            draft,
        })
    }

    fn planes(&self) -> std::ops::Range<usize> {
        0..self.draft.filled.map.planes.len()
    }

    fn shown<T>(
        &self,
        disclosure: Disclosure,
        planes: Vec<Backdrop>,
        show: fn(&Preview) -> T,
    ) -> T {
        let (filled, tables) = (&self.draft.filled, &self.stage.editor.context().tables);
        let spoilers = (disclosure.has_spoilers())
            .then(|| spoilers::for_preview(&spoilers::reveal(filled, tables)));
        show(&Preview {
            title: "",
            map: &filled.map,
            tables,
            fairness: &self.draft.fairness,
            planes,
            spoilers: spoilers.as_ref(),
            starts: disclosure.starts(),
        })
    }
}

pub(super) fn figures(
    workshop: &Workshop,
    view: View,
) -> anyhow::Result<Figures<impl Serialize + use<>>> {
    let standing = Shown::of(workshop, &view.work)?;
    let Stage { editor, history } = &*standing.stage;
    let steps = history.iter().map(|done| {
        let notes = done.notes.iter();
        let told = notes.filter(|it| view.disclosure.has_spoilers() || !it.is_spoiler());
        Step {
            what: sentence(&done.what),
            notes: told.map(|it| sentence(it.text())).collect(),
        }
    });
    let painting = |plane| format!("{}-{plane}-{}", standing.opened.id, editor.painting(plane));
    Ok(Figures {
        facts: standing.shown(view.disclosure, Vec::new(), |it| {
            it.facts(&crate::base::message::Text::with_flags)
        }),
        history: view
            .disclosure
            .starts()
            .reveal(steps.collect())
            .unwrap_or_default(),
        paintings: standing.planes().map(painting).collect(),
        has_world: editor.has_world(),
    })
}

pub(super) fn overlay(workshop: &Workshop, view: View) -> anyhow::Result<impl Serialize + use<>> {
    let standing = Shown::of(workshop, &view.work)?;
    let backdrop = |plane| {
        Ok(Backdrop::clone(
            &*standing.opened.backdrop(&standing.stage.editor, plane)?,
        ))
    };
    let planes = standing
        .planes()
        .map(backdrop)
        .collect::<anyhow::Result<_>>()?;
    Ok(standing.shown(view.disclosure, planes, |it| it.overlay()))
}

/// A PNG.
pub(super) fn picture(workshop: &Workshop, asked: OfPlane) -> anyhow::Result<Vec<u8>> {
    let standing = Shown::of(workshop, &asked.work)?;
    ensure!(
        standing.planes().contains(&asked.plane),
        "the map has no such plane"
    );
    let backdrop = standing
        .opened
        .backdrop(&standing.stage.editor, asked.plane)?;
    Ok(encode_png(backdrop.picture()))
}

/// What may be done to a province.
pub(super) fn province(workshop: &Workshop, asked: OfProvince) -> anyhow::Result<Choices> {
    let View { work, disclosure } = asked.view;
    ensure!(
        !disclosure.starts().is_hidden(),
        "what may be changed would give the starts away; show them first"
    );
    let stage = workshop.opened(&work.origin)?.after(&work.edits)?;
    let choices = stage.editor.choices(ProvinceNumber(asked.province));
    let choices =
        choices.context("nothing can be changed in a cave wall; choose another province")?;
    Ok(match disclosure.has_spoilers() {
        true => choices,
        false => choices.without_spoilers(),
    })
}
