//! One map in memory.

use std::marker::PhantomData;
use std::sync::Arc;

use super::{UserFiles, World, warnings};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::stop::Stop;
use crate::document::{MapName, OutputFile};
use crate::edit::Change;
use crate::fairness::{Figures, Miss, StartView};
use crate::options::Options;
use crate::preview::Preview;
use crate::report::Disclosure;
use crate::report::summary::Summary;
use crate::session::{Audience, Collector, Origin, Reply, Request, Session, Silent};

/// One map, ready to be judged, changed or turned into files.
pub struct MapDraft<'a> {
    session: Arc<Session>,
    request: Request,
    stop: Stop,
    reply: Reply,
    /// The warnings about the files of a map that was opened, and those of a draft before its edits.
    earlier_warnings: Vec<String>,
    /// Programs name the type with a lifetime, which ties a draft to its `MapMaker`.
    lifetime: PhantomData<&'a ()>,
}

impl MapDraft<'_> {
    /// Opens any map as it is, as `semirandom inspect` and `edit` do. `file` names its main `.map` among the
    /// [map files](UserFiles::add_map_file). Of the options, `game` and `era` count, and those that choose scripts.
    pub fn open(file: &str, options: &Options, files: &UserFiles) -> Result<Self, Error> {
        let (session, request) = files.session(Origin::Open(file.into()), options);
        Self::new(session, request, Stop::default())
    }

    pub(super) fn new(session: Arc<Session>, request: Request, stop: Stop) -> Result<Self, Error> {
        let collector = Collector::new(stop.clone());
        let reply = session.answer(&request, &collector)?;
        let is_opened = matches!(request.origin, Origin::Open(_));
        Ok(Self {
            session,
            request,
            stop,
            reply,
            earlier_warnings: if is_opened {
                warnings(collector)
            } else {
                Vec::new()
            },
            lifetime: PhantomData,
        })
    }

    /// Makes a change as the flag of `semirandom edit` would: `edit("terrain", "17=forest,large")` or `edit("rebalance", "")`.
    ///
    /// It gives a sentence on what was done, and then one on each thing that changed with it, which may name a script.
    /// A change that is refused leaves the map as it was.
    pub fn edit(&mut self, change: &str, value: &str) -> Result<Vec<String>, Error> {
        let (change, listener) = (
            Change::named(change, value)?,
            Collector::new(self.stop.clone()),
        );
        let changed = self
            .session
            .change(&self.request, &self.reply, &change, &listener)?;
        if self.reply.draft().is_some() {
            self.earlier_warnings = self.warnings();
        }
        self.reply = changed;
        let report = self.reply.changes().last().into_iter();
        Ok(report.flat_map(|it| it.sentences()).collect())
    }

    /// How fair it is.
    pub fn figures(&self) -> &Figures {
        &self.reply.fairness.figures
    }

    /// Whether it meets every target, with no guardian or site that the tables lack.
    pub fn is_fair(&self) -> bool {
        self.reply.fairness.is_fair()
    }

    /// One sentence for players on how fair it is. Its wording may change.
    pub fn verdict(&self) -> String {
        self.summary().verdict.with_flags()
    }

    /// The targets that it does not meet.
    pub fn missed(&self) -> &[Miss] {
        &self.reply.fairness.missed
    }

    /// Lower is fairer. `--best` ranks by this.
    pub fn unfairness(&self) -> f64 {
        self.reply.fairness.unfairness()
    }

    /// What was asked for and could not be given.
    pub fn warnings(&self) -> Vec<String> {
        let mut all = self.earlier_warnings.clone();
        all.extend(self.summary().warnings.iter().map(Message::with_flags));
        all
    }

    /// What the host must choose when creating the game.
    pub fn game_settings(&self) -> Vec<String> {
        self.summary().game_settings
    }

    /// The files for the game, with the main `.map` last. `name` may hold letters, digits and `_`.
    pub fn files(&self, name: &str) -> Result<Vec<OutputFile>, Error> {
        let mut files =
            (self.reply).game_files(&MapName::new(name)?, self.session.reader(&Silent))?;
        let at = files.of_map.len() - self.reply.document.planes.len();
        files.of_map.splice(at..at, files.stories);
        Ok(files.of_map)
    }

    /// The zip of the map, and after it any of its mod, as `semirandom pack` makes them.
    /// A map that lacks a picture or a plane is refused.
    pub fn zips(&self, name: &str, audience: Audience) -> Result<Vec<OutputFile>, Error> {
        let reader = self.session.reader(&Silent);
        let zips = (self.reply).zips(&MapName::new(name)?, &[audience], None, reader)?;
        Ok(zips.into_iter().map(|it| it.file).collect())
    }

    /// A PNG with the starts, thrones, names and a legend.
    pub fn preview(&self, title: &str) -> Vec<u8> {
        self.drawn(title).png()
    }

    /// The preview as one HTML page to explore, which needs no network.
    pub fn preview_html(&self, title: &str) -> String {
        self.drawn(title).html()
    }

    /// Its land and sea, if it was generated or opened with its saved world.
    pub fn world(&self) -> Option<World> {
        self.reply.document.world.clone().map(World)
    }

    fn summary(&self) -> Summary {
        self.reply.summary(Disclosure::Starts)
    }

    fn drawn(&self, title: &str) -> Preview<'_> {
        let preview = self.reply.preview(
            self.reply.document.backdrops(StartView::Shown),
            Disclosure::Starts,
        );
        Preview {
            title: title.into(),
            ..preview
        }
    }
}
