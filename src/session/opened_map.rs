//! Keeps a map that is being changed, so that one more edit or an undo need not begin again.

use std::sync::Arc;

use super::inputs::Inputs;
use super::listener::{Listener, Silent};
use super::read::Reader;
use super::recent::Recent;
use super::seed_or_fresh;
use super::settings::Settings;
use super::snapshot::Snapshot;
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::Document;
use crate::edit::{Change, ChangeReport, Editor};
use crate::fairness::{Figures, StartView};
use crate::make::Context;
use crate::preview::Backdrop;

/// A map that is being changed, with what its last edits made of it.
pub(super) struct OpenedMap {
    /// Tells its paintings from those of any other map.
    pub id: Seed,
    pub inputs: Arc<Inputs>,
    /// The figures before any edit.
    pub figures: Figures,
    /// What its making warned of: with the starts shown, and with them hidden.
    pub making_warnings: [Vec<Message>; 2],
    pub unedited: Arc<EditedMap>,
    edited: Recent<Vec<EditStep>, EditedMap, 24>,
    /// The key is a plane, its appearance, and whether its landmarks are hidden.
    backdrops: Recent<(usize, u64, bool), Backdrop, 6>,
}

#[derive(Clone, PartialEq)]
pub(super) enum EditStep {
    Change(Change),
    /// The changes after it choose from these scripts.
    Scripts(Arc<Snapshot>),
}

#[derive(Clone)]
pub(super) struct EditedMap {
    pub editor: Editor,
    pub reports: Vec<ChangeReport>,
}

impl EditedMap {
    pub(super) fn with(&self, change: &Change, stop: &Stop) -> Result<Self, Error> {
        let mut next = self.clone();
        next.reports.push(next.editor.change(change, stop)?);
        Ok(next)
    }

    fn with_scripts(&self, snapshot: &Arc<Snapshot>, reader: Reader) -> Result<Self, Error> {
        let Context {
            options, tables, ..
        } = &**self.editor.context();
        let settings = Settings {
            options: options.clone(),
            snapshot: Some(snapshot.clone()),
            ..Settings::default()
        };
        Ok(Self {
            editor: self.editor.with_library(reader.library(&settings, tables)?),
            reports: self.reports.clone(),
        })
    }
}

impl OpenedMap {
    pub(super) fn new(editor: Editor, inputs: Arc<Inputs>) -> Self {
        let (figures, reports) = (editor.fairness().figures, Vec::new());
        Self {
            id: seed_or_fresh(None),
            inputs,
            figures,
            making_warnings: Default::default(),
            unedited: Arc::new(EditedMap { editor, reports }),
            edited: Recent::new(),
            backdrops: Recent::new(),
        }
    }

    /// Goes on from the longest run of these steps that is at hand.
    pub(super) fn after(
        &self,
        steps: &[EditStep],
        reader: Reader,
    ) -> Result<Arc<EditedMap>, Error> {
        let at_hand = |count| Some((count, self.edited.get(&steps[..count].to_vec())?));
        let longest = (1..=steps.len()).rev().find_map(at_hand);
        let (done, mut map) = longest.unwrap_or((0, self.unedited.clone()));
        for (index, step) in steps.iter().enumerate().skip(done) {
            let make = |listener: &dyn Listener| match step {
                EditStep::Change(change) => map.with(change, &listener.stop()),
                EditStep::Scripts(snapshot) => {
                    map.with_scripts(snapshot, Reader { listener, ..reader })
                }
            };
            let next = self
                .edited
                .get_or_make(steps[..=index].to_vec(), reader.listener, make);
            map = next.map_err(|error| error.of_change(map.reports.len()))?;
        }
        Ok(map)
    }

    /// A plane is painted again only if it looks different.
    pub(super) fn backdrop(
        &self,
        document: &Document,
        plane: usize,
        starts: StartView,
    ) -> Result<Arc<Backdrop>, Error> {
        let key = (
            plane,
            document.appearance(plane),
            document.hides_landmarks(plane, starts),
        );
        self.backdrops
            .get_or_make(key, &Silent, |_| Ok(document.backdrop(plane, starts)))
    }
}
