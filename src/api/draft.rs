//! One map, before it is painted.

use super::{World, map_name};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::document::MapName;
use crate::fairness::{Figures, Miss, StartView};
use crate::make::{Draft, Maker, OutputFile};
use crate::preview::Preview;
use crate::report::summary::Summary;

/// One map, ready to be judged or turned into files.
pub struct MapDraft<'a> {
    pub(super) maker: &'a dyn Maker,
    pub(super) draft: Draft,
}

impl MapDraft<'_> {
    /// How fair it is.
    pub fn figures(&self) -> &Figures {
        &self.draft.fairness.figures
    }

    /// Whether it meets every target, with no guardian or site that the tables lack.
    pub fn is_fair(&self) -> bool {
        self.draft.fairness.is_fair()
    }

    /// One sentence for players on how fair it is. Its wording may change.
    pub fn verdict(&self) -> String {
        self.summary().verdict.with_flags()
    }

    /// The targets that it does not meet.
    pub fn missed(&self) -> &[Miss] {
        &self.draft.fairness.missed
    }

    /// Lower is fairer. `--best` ranks by this.
    pub fn unfairness(&self) -> f64 {
        self.draft.fairness.unfairness()
    }

    /// What was asked for and could not be given.
    pub fn warnings(&self) -> Vec<String> {
        self.summary()
            .warnings
            .iter()
            .map(Message::with_flags)
            .collect()
    }

    /// What the host must choose when creating the game.
    pub fn game_settings(&self) -> Vec<String> {
        self.summary().game_settings
    }

    /// The files for the game, with the main `.map` last. `name` may hold letters, digits and `_`.
    pub fn files(&self, name: &str) -> Result<Vec<OutputFile>, Error> {
        let product = self.maker.finish(&self.draft, &map_name(name)?, false);
        Ok(product.files.into_iter().map(|it| it.finished()).collect())
    }

    /// A PNG with the starts, thrones, names and a legend.
    pub fn preview(&self, title: &str) -> Vec<u8> {
        self.drawn(title).png()
    }

    /// The same as one HTML page to explore, which needs no network.
    pub fn preview_html(&self, title: &str) -> String {
        self.drawn(title).html()
    }

    /// Its land and sea, if it was generated.
    pub fn world(&self) -> Option<World> {
        self.draft.world.clone().map(World)
    }

    fn summary(&self) -> Summary {
        Summary::new(
            &self.draft,
            &MapName::world(self.draft.seed),
            self.maker,
            false,
            StartView::Shown,
        )
    }

    fn drawn<'a>(&'a self, title: &'a str) -> Preview<'a> {
        let product = self
            .maker
            .finish(&self.draft, &MapName::world(self.draft.seed), true);
        let filled = &self.draft.filled;
        Preview {
            title,
            map: &filled.map,
            tables: &self.maker.context().tables,
            fairness: &self.draft.fairness,
            planes: product.backdrops.unwrap_or_default(),
            spoilers: None,
            starts: StartView::Shown,
        }
    }
}
