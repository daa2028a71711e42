//! The map that a request asked for, and all that can be had of it.

use std::sync::Arc;

use super::inputs::Inputs;
use super::making::PreparedMaker;
use super::opened_map::{EditedMap, OpenedMap};
use super::preview_file::{DrawnPreview, PreviewFile, THUMBNAIL_WIDTH};
use crate::base::error::Error;
use crate::base::rng::Seed;
use crate::document::{Document, MapName};
use crate::edit::{ChangeReport, Choices};
use crate::fairness::{Fairness, StartView};
use crate::make::{Context, Draft};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::own_words;
use crate::preview::{Backdrop, Preview};
use crate::report::summary::Summary;
use crate::report::{Disclosure, gazetteer, spoilers};

pub(crate) struct Reply {
    pub name: MapName,
    pub document: Document,
    pub fairness: Fairness,
    pub context: Arc<Context>,
    pub inputs: Arc<Inputs>,
    pub(super) state: MapState,
}

/// What was last done to the document, with what that has left.
pub(super) enum MapState {
    Opened,
    Made(Arc<PreparedMaker>, Box<Draft>),
    Edited(Arc<OpenedMap>, Arc<EditedMap>),
}

impl Reply {
    pub(super) fn opened(
        document: Document,
        name: MapName,
        context: Context,
        inputs: Arc<Inputs>,
    ) -> Self {
        Self {
            name,
            fairness: document.fairness(&context.tables),
            document: document.with_stories(&context.tables),
            context: Arc::new(context),
            inputs,
            state: MapState::Opened,
        }
    }

    pub(super) fn made(prepared: Arc<PreparedMaker>, name: MapName, draft: Draft) -> Self {
        Self {
            document: (prepared.maker.document(&draft, &name))
                .with_landmarks()
                .with_stories(&prepared.maker.context().tables),
            name,
            fairness: draft.fairness.clone(),
            context: prepared.maker.context().clone(),
            inputs: prepared.inputs.clone(),
            state: MapState::Made(prepared, Box::new(draft)),
        }
    }

    pub(super) fn edited(opened: Arc<OpenedMap>, edited: Arc<EditedMap>, name: MapName) -> Self {
        Self {
            name,
            document: (edited.editor.document().clone())
                .with_landmarks()
                .with_stories(&edited.editor.context().tables),
            fairness: edited.editor.fairness(),
            context: edited.editor.context().clone(),
            inputs: opened.inputs.clone(),
            state: MapState::Edited(opened, edited),
        }
    }

    /// What was decided while the map was made, unless it was opened or edited.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        match &self.state {
            MapState::Made(_, draft) => Some(draft),
            MapState::Opened | MapState::Edited(..) => None,
        }
    }

    pub(crate) fn changes(&self) -> &[ChangeReport] {
        match &self.state {
            MapState::Edited(_, edited) => &edited.reports,
            MapState::Opened | MapState::Made(..) => &[],
        }
    }

    /// Says what may be changed in a province of a map that is being edited.
    pub(crate) fn choices(&self, province: ProvinceNumber) -> Option<Choices> {
        match &self.state {
            MapState::Edited(_, edited) => edited.editor.choices(province),
            MapState::Opened | MapState::Made(..) => None,
        }
    }

    /// The summary names no files, as none is written yet.
    pub(crate) fn summary(&self, disclosure: Disclosure) -> Summary {
        let (name, context) = (&self.name, &self.context);
        let mut summary = Summary::new(
            name,
            &self.document,
            &self.fairness,
            self.draft(),
            context,
            disclosure,
        );
        let (warnings, before) = match &self.state {
            MapState::Opened => (&[][..], None),
            MapState::Made(prepared, _) => {
                (prepared.maker.warnings(), prepared.maker.figures_before())
            }
            MapState::Edited(opened, edited) => (edited.editor.warnings(), Some(&opened.figures)),
        };
        summary.warnings.splice(..0, warnings.iter().cloned());
        summary.warnings.extend(self.document.landmark_warnings());
        summary.figures_before = before.cloned();
        summary.changes = self.changes().to_vec();
        summary
    }

    pub(crate) fn backdrop(&self, plane: usize, starts: StartView) -> Result<Arc<Backdrop>, Error> {
        match &self.state {
            MapState::Edited(opened, _) => opened.backdrop(&self.document, plane, starts),
            MapState::Opened | MapState::Made(..) => {
                Ok(Arc::new(self.document.backdrop(plane, starts)))
            }
        }
    }

    /// Gives a name for a plane's picture, which changes when an edit changes the picture.
    pub(crate) fn painting_name(&self, plane: usize, starts: StartView) -> String {
        let id = match &self.state {
            MapState::Edited(opened, _) => opened.id,
            MapState::Opened | MapState::Made(..) => Seed(0),
        };
        let hides = self.document.hides_landmarks(plane, starts);
        format!("{id}-{plane}-{}-{hides}", self.document.appearance(plane))
    }

    /// Judges the map in each era that it has starts for, unless the request chose one.
    pub(crate) fn in_each_era(&self) -> Result<Vec<(Map, Fairness)>, Error> {
        if self.document.map.era.is_none() || self.context.options.era.is_some() {
            return Ok(vec![(self.document.map.clone(), self.fairness.clone())]);
        }
        let (mut whole, tables) = (self.document.clone(), &self.context.tables);
        whole.read_again(tables.game())?;
        let judged = |era| {
            let mut document = whole.clone();
            document.choose_era(Some(era), tables);
            (document.map.clone(), document.fairness(tables))
        };
        Ok(whole.map.eras(tables).into_iter().map(judged).collect())
    }

    /// `planes` holds a backdrop for each plane, if the preview is to be drawn.
    pub(crate) fn preview(&self, planes: Vec<Backdrop>, disclosure: Disclosure) -> Preview<'_> {
        let mut preview = Preview {
            title: own_words(&self.document.planes[0], "dom2title")
                .unwrap_or_else(|| self.name.to_string()),
            map: &self.document.map,
            tables: &self.context.tables,
            fairness: &self.fairness,
            planes,
            spoilers: None,
            starts: disclosure.starts(),
        };
        self.disclose(&mut preview, disclosure);
        preview
    }

    fn disclose(&self, preview: &mut Preview, disclosure: Disclosure) {
        preview.starts = disclosure.starts();
        let spoilers = || spoilers::for_preview(&self.document, &self.context);
        preview.spoilers = disclosure.has_spoilers().then(spoilers);
    }

    /// Paints the map small and quickly, and gives it as a URL that holds the picture.
    pub(crate) fn thumbnail_url(&self, disclosure: Disclosure) -> String {
        let preview = self.preview(
            self.document.miniatures(disclosure.starts()),
            disclosure.without_spoilers(),
        );
        preview.thumbnail_url(THUMBNAIL_WIDTH)
    }

    /// `preview` is one of this reply, and is made to tell as much as is `asked` and the file may.
    pub(crate) fn draw(
        &self,
        file: &PreviewFile,
        preview: &mut Preview,
        asked: Disclosure,
    ) -> DrawnPreview {
        let shown = file.limited(asked);
        self.disclose(preview, shown);
        file.draw(preview, shown, || {
            gazetteer::entries(&self.document, &self.context)
        })
    }
}
