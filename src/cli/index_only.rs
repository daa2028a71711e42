//! `--index-only`: offers a drafted map by a small picture and the command that makes it, and writes nothing.

use std::sync::OnceLock;

use super::delivery::{Delivery, Thumbnails};
use super::preview_file::THUMBNAIL_WIDTH;
use crate::make::Draft;
use crate::report::command_line::CommandLine;
use crate::report::summary::Summary;

pub(super) struct Offers<'a> {
    delivery: &'a Delivery<'a>,
    /// The picture, where every seed looks the same.
    shared: OnceLock<String>,
}

impl<'a> Offers<'a> {
    pub(super) fn new(delivery: &'a Delivery<'a>) -> Self {
        Self {
            delivery,
            shared: OnceLock::new(),
        }
    }

    pub(super) fn summary(&self, draft: &Draft) -> Summary {
        let mut summary = self.delivery.summary(draft);
        summary.command = Some(self.command(draft));
        summary
    }

    /// As a URL that holds the picture itself.
    pub(super) fn thumbnail(&self, draft: &Draft) -> String {
        let delivery = self.delivery;
        let draw = || {
            let paths = delivery.paths(draft.seed);
            let mut preview =
                delivery.preview(draft, &paths, vec![delivery.maker.miniature(draft)]);
            preview.starts = delivery.args.to.told.disclosure().starts();
            preview.thumbnail_url(THUMBNAIL_WIDTH)
        };
        match delivery.thumbnails {
            Thumbnails::Shared => self.shared.get_or_init(draw).clone(),
            Thumbnails::Each | Thumbnails::None => draw(),
        }
    }

    fn command(&self, draft: &Draft) -> CommandLine {
        let (seed, name) = (draft.seed, self.delivery.args.to.name.as_ref());
        let (seed, name) = match draft.world {
            Some(_) => (
                ["--seed".into(), seed.to_string()],
                name.map(|it| it.with_seed(seed)),
            ),
            // `apply` takes a name for the title too, so only a batch of one adds the seed to the name alone.
            None => (["--seeds".into(), format!("{seed}..{seed}")], name.cloned()),
        };
        let name = name
            .into_iter()
            .flat_map(|it| ["--name".into(), it.to_string()]);
        self.delivery.call.with(name.chain(seed).collect())
    }
}
