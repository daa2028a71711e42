//! Answers a request to judge a map or to change it.

use std::path::Path;
use std::sync::Arc;

use super::Session;
use super::audience::Audience;
use super::inputs::Inputs;
use super::listener::Listener;
use super::opened_map::{EditStep, OpenedMap};
use super::read::Reader;
use super::reply::{MapState, Reply};
use super::request::{Origin, Output, Purpose, Request};
use crate::base::error::Error;
use crate::base::message::message;
use crate::document::Document;
use crate::edit::{Change, ChangeKind, Editor};
use crate::library::Library;
use crate::make::{Context, era_to_show};
use crate::report::Disclosure;

impl Reader<'_> {
    pub(super) fn judge(self, request: &Request, path: &Path) -> Result<Reply, Error> {
        let (settings, (mut document, inputs)) = (&request.settings, self.open(request, path)?);
        let tables = self.tables(settings, document.game())?;
        document
            .map
            .warnings
            .iter()
            .for_each(|it| self.listener.warn(it.into()));
        if settings.options.era.is_none() && !document.map.eras(&tables).is_empty() {
            self.listener.note(message!(
                "several-eras",
                "the map has starts for several eras; {option:era} chooses one, and a preview shows the first"
            ));
        }
        let (era, doubt) = era_to_show(&document.map, &settings.options, &tables)?;
        doubt.into_iter().for_each(|it| self.listener.warn(it));
        document.choose_era(era, &tables);
        // Only the players' gazetteer needs the scripts, and reading them takes longer than judging.
        let output = &request.output;
        let library =
            match output.zips.contains(&Audience::Players) || output.purpose == Purpose::View {
                true => self.library(settings, &tables)?,
                false => Library::default(),
            };
        let context =
            Context::new(settings.options.clone(), library, tables).with_record_of(&document);
        Ok(Reply::opened(
            document,
            request.name_for(request.seed),
            context,
            inputs,
        ))
    }

    fn open(self, request: &Request, path: &Path) -> Result<(Document, Arc<Inputs>), Error> {
        let (planes, game) = self.planes(path, request.settings.options.game)?;
        let inputs = self.inputs(&request.settings, &planes);
        Ok((self.document(planes, game, request)?, inputs))
    }

    fn opened_map(
        self,
        request: &Request,
        document: Document,
        inputs: Arc<Inputs>,
    ) -> Result<OpenedMap, Error> {
        let context = self.context(&request.editing_settings(), document.game())?;
        Ok(OpenedMap::new(Editor::open(document, context)?, inputs))
    }
}

impl Session {
    pub(super) fn edit(
        &self,
        request: &Request,
        changes: &[Change],
        listener: &dyn Listener,
    ) -> Result<Reply, Error> {
        let unedited = request.unedited(Output {
            purpose: Purpose::View,
            ..Output::default()
        });
        let key = self.key(request, unedited.commands().concat());
        let open = |listener: &dyn Listener| self.open_for_editing(request, &unedited, listener);
        self.opened
            .forget_if(|it| it.inputs.have_changed(&*self.files));
        let opened = self.opened.get_or_make(key, listener, open)?;
        let are_hidden = request.output.disclosure.starts().is_hidden();
        (opened.making_warnings[usize::from(are_hidden)].iter())
            .for_each(|it| listener.warn(it.clone()));
        let mut steps = Vec::from_iter(changes.iter().cloned().map(EditStep::Change));
        for later in request.later_scripts.iter().rev() {
            steps.insert(later.from, EditStep::Scripts(later.snapshot.clone()));
        }
        // The name stands for the title too, as it does when a map is filled.
        if let Some(name) = &request.output.name
            && changes.iter().all(|it| it.title().is_none())
        {
            steps.push(EditStep::Change(Change::read(
                ChangeKind::Title,
                name.as_str(),
            )?));
        }
        let edited = opened.after(&steps, self.reader(listener))?;
        Ok(Reply::edited(
            opened,
            edited,
            request.name_for(request.seed),
        ))
    }

    fn open_for_editing(
        &self,
        request: &Request,
        unedited: &Request,
        listener: &dyn Listener,
    ) -> Result<OpenedMap, Error> {
        let reader = self.reader(listener);
        if let Origin::Open(path) = &request.origin {
            let (document, inputs) = reader.open(request, path)?;
            return reader.opened_map(request, document, inputs);
        }
        let made = self.answer_and_keep(unedited, listener)?;
        let warnings =
            [Disclosure::Starts, Disclosure::NoStarts].map(|it| made.summary(it).warnings);
        let mut opened = reader.opened_map(request, made.document.clone(), made.inputs.clone())?;
        opened.making_warnings = warnings;
        Ok(opened)
    }

    /// Makes one more change to the `reply` to a request. It keeps nothing, so that any number of threads may do so at once.
    pub(crate) fn change(
        &self,
        request: &Request,
        reply: &Reply,
        change: &Change,
        listener: &dyn Listener,
    ) -> Result<Reply, Error> {
        let (opened, before) = match &reply.state {
            MapState::Edited(opened, edited) => (opened.clone(), edited.clone()),
            MapState::Opened | MapState::Made(..) => {
                let (document, inputs) = (reply.document.clone(), reply.inputs.clone());
                let opened = self
                    .reader(listener)
                    .opened_map(request, document, inputs)?;
                let unedited = opened.unedited.clone();
                (Arc::new(opened), unedited)
            }
        };
        let after = before.with(change, &listener.stop())?;
        Ok(Reply::edited(opened, Arc::new(after), reply.name.clone()))
    }
}
